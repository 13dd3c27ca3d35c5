"""Runs a program as `python FILE` would, and tells how it ended."""

from __future__ import annotations

import ast
import builtins
import codecs
import gc
import io
import linecache
import os
import sys
import threading
import types
from typing import TYPE_CHECKING, Any, Callable, Iterator, NoReturn

import ariane_process as process
import ariane_rewriting as rewriting
from ariane_calls import CALL_FILE, CallRecorder
from ariane_causes import LONGEST_MESSAGE, Failure
from ariane_console import Keyboard, Screen
from ariane_imports import LibraryFirst, needs_numpy
from ariane_stream import Stream, well_formed
from ariane_waiting import Background

if TYPE_CHECKING:
    from ariane_staging import StagedCase

# Jupyter allows this many calls at once, where Python allows 1000.
DEPTH_IN_A_NOTEBOOK = 3000


class Unanswered(BaseException):
    """Leaves a file that asks a question, so that the user's call can be made."""


def functions_in(code: types.CodeType) -> Iterator[types.CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            if constant.co_name.isidentifier():
                yield constant
            yield from functions_in(constant)


class Run:
    def __init__(
        self, request: dict[str, Any], stream: Stream, tree: ast.Module, case: StagedCase | None
    ) -> None:
        self.case = case
        self.request = request
        self.stream = stream
        self.tree = tree
        self.file: str = request["file"]
        self.plain_code = compile(tree, self.file, "exec", dont_inherit=True)
        prepared = rewriting.prepare(
            case.tree() if case else ast.parse(request["source"], self.file), request, stream
        )
        self.recorded_code = prepared.code
        self.module = types.ModuleType("__main__")
        self.program = vars(self.module)
        self.recorder = CallRecorder(stream, self.program, prepared, request)
        self.screen = Screen(self.recorder, request["most_output"])
        self.background = Background(self.recorder, self.note_crash_in_background)
        self.may_leave_file = False
        # The first exception of another thread that has not ended the run.
        self.raised_in_background: dict[str, Any] | None = None

    def set_up(self) -> None:
        self.module.__file__ = self.file
        self.program["__builtins__"] = builtins
        sys.modules["__main__"] = self.module
        sys.argv = [self.file]
        LibraryFirst(os.getcwd(), self.background.amendments()).install()
        setattr(builtins, rewriting.HOOK, self.recorder)
        self.screen.plug_in()
        Keyboard(self.recorder, self.request["answers"], self.lack_answer).plug_in()
        self.background.watch_threads()
        process.allow_for_recorder()
        if self.request["is_notebook"]:
            vars(builtins)["display"] = print
            sys.setrecursionlimit(DEPTH_IN_A_NOTEBOOK)
        if sys.platform != "win32":
            # A child's calls go nowhere, and must not count against the limit.
            os.register_at_fork(after_in_child=lambda: self.switch_to(self.plain_code))

    def switch_to(self, code: types.CodeType) -> None:
        """Gives the functions that the program has defined their code from that compilation."""
        by_place = {(it.co_name, it.co_firstlineno): it for it in functions_in(code)}
        for function in gc.get_objects():
            if type(function) is types.FunctionType and function.__code__.co_filename == self.file:
                old = function.__code__
                function.__code__ = by_place.get((old.co_name, old.co_firstlineno), old)

    def lack_answer(self) -> NoReturn:
        if self.may_leave_file and threading.current_thread() is threading.main_thread():
            # A program that catches it and asks again is not left a second time.
            self.may_leave_file = False
            raise Unanswered
        with self.recorder.lock:
            self.stream.abort("needs_input")

    def attempt(self, action: Callable[[], object]) -> BaseException | None:
        """The exception that ends the action, if any. `sys.exit` is an ordinary end."""
        try:
            action()
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                self.recorder.note_output(well_formed(leaving.code[:LONGEST_MESSAGE]) + "\n")
        except BaseException as exception:
            return exception
        return None

    def described(self, exception: BaseException, cause: object = None) -> dict[str, Any]:
        recorder = self.recorder
        call = recorder.call_of_last_exception if exception is recorder.last_exception else None
        failure = Failure(exception, self.file, self.tree)
        cause = cause or failure.cause(call is not None, recorder.count > 0)
        return failure.described(cause, call)

    def raised(self, exception: BaseException, cause: object = None) -> dict[str, Any]:
        self.recorder.note_crash(exception)
        return {"raised": self.described(exception, cause)}

    def note_crash_in_background(self, exception: BaseException) -> None:
        """A true crash ends the run, since the main thread might wait for ever for its result."""
        if isinstance(exception, SystemExit) or self.stream.is_closed:
            return
        with self.recorder.lock:
            description = self.described(exception)
            if description["cause"] == "program":
                self.stream.abort(self.raised(exception))
            self.raised_in_background = self.raised_in_background or {"raised": description}

    def run_file(self) -> object:
        """Returns the ending, or None if all has gone well."""
        exception = self.attempt(lambda: exec(self.recorded_code, self.program))
        return self.raised(exception) if exception is not None else None

    def run_given_call(self, call: str) -> object:
        """The file runs first, unrecorded. However it ends, the call is then made."""
        self.may_leave_file = True
        of_file = self.attempt(self.run_unrecorded)
        self.may_leave_file = False
        self.switch_to(self.recorded_code)
        with self.recorder.lock:
            self.screen.catch_up()
            self.recorder.send('"given_call"')
        of_call = self.attempt(lambda: self.make_call(call))

        # The call then lacks something that the rest of the file would have defined.
        if of_file is not None and isinstance(of_call, NameError):
            return "needs_input" if isinstance(of_file, Unanswered) else self.raised(of_file)
        if of_call is not None:
            is_in_program = Failure(of_call, self.file, self.tree).line is not None
            return self.raised(of_call, None if is_in_program else "given_call")
        if of_file is not None and not isinstance(of_file, Unanswered):
            return self.raised(of_file, "before_given_call")
        return None

    def run_unrecorded(self) -> None:
        if self.case:
            self.case.load(self.program)
        else:
            exec(self.plain_code, self.program)

    def make_call(self, call: str) -> None:
        if self.case:
            result = self.case.call(self.program)
        else:
            result = eval(compile(call.strip(), CALL_FILE, "eval", dont_inherit=True), self.program)
        # A generator makes no call until it is asked for its values.
        if isinstance(result, types.GeneratorType):
            result = list(result)
        if result is not None:
            self.recorder.show_result(result)

    def flush(self) -> None:
        """The program may have opened buffered streams of its own, on the screen or on files."""
        for stream in (sys.stdout, *self.program.values()):
            if issubclass(type(stream), (io.IOBase, codecs.StreamWriter)):
                try:
                    stream.flush()
                except (OSError, ValueError):
                    # The stream has been closed or detached.
                    continue
        with self.recorder.lock:
            self.screen.catch_up()

    def ordinary_ending(self) -> object:
        if self.raised_in_background:
            return self.raised_in_background
        if self.background.has_failed_process():
            return "process_failed"
        if self.recorder.count > 0:
            return "finished"
        # Most runs have no use for this module, and it takes some time to compile.
        from ariane_suggesting import suggested_call

        self.switch_to(self.plain_code)
        try:
            suggestion = suggested_call(self.tree, self.program, self.request["function"])
        except Exception:
            # A guess that goes wrong must not cost the run its ending.
            suggestion = None
        follows_given_call = self.request["call"] is not None
        return {"idle": {"suggested_call": suggestion, "follows_given_call": follows_given_call}}

    def execute(self) -> None:
        self.set_up()
        call = self.request["call"]
        ending = self.run_file() if call is None else self.run_given_call(call)
        if ending is None:
            self.background.wait()
        self.flush()
        if ending is not None and threading.active_count() > 1:
            # Python would wait for threads that the crash has left without work.
            with self.recorder.lock:
                self.stream.abort(ending)
        ending = ending or self.ordinary_ending()
        with self.recorder.lock:
            self.stream.end(ending)


def run(request: dict[str, Any]) -> None:
    process.guard_lifetime()
    stream = process.take_streams()
    # Python may have printed something as it started, with no end of line.
    stream.send('\n"start"')
    file, source = request["file"], request["source"]
    # Tracebacks and `inspect` then show the text that is run, which a notebook's file is not.
    linecache.cache[file] = (len(source), None, [f"{it}\n" for it in source.split("\n")], file)
    tree = ast.Module([], [])
    try:
        case = None
        if request["case"]:
            from ariane_staging import StagedCase

            case = StagedCase(request["case"], source, file)
        tree = case.tree() if case else ast.parse(source, file)
        has_arrays = "array(" in str(request["case"])
        if request["leaves_numpy_to_another"] and (has_arrays or needs_numpy(tree, os.getcwd())):
            stream.send_value("needs_numpy")
            return
        program_run = Run(request, stream, tree, case)
    except (SyntaxError, ValueError, RecursionError) as error:
        failure = Failure(error, file, tree)
        stream.abort({"unreadable": failure.described(failure.cause_in_version() or "program")})
    program_run.execute()

"""Runs a program as `python FILE` would, and tells how it ended."""

from __future__ import annotations

import builtins
import os
import signal
import sys
import threading
import traceback
import types
from typing import Any

import ariane_rewriting as rewriting
from ariane_calls import CALL_FILE, CallRecorder
from ariane_console import Keyboard, Screen
from ariane_stream import Stream, well_formed

# The recorder's own frames must not use up the depth that the program is allowed.
FRAMES_OF_RECORDER = 40
LONGEST_MESSAGE = 300


def guard_lifetime() -> None:
    """Ends the program and its children once Ariane closes standard input, or dies.

    A process of its own does it, because a thread could not run while the program holds the
    interpreter's lock. On Windows, Ariane uses a job object.
    """
    if sys.platform == "win32":
        return
    os.setsid()
    if os.fork() == 0:
        while os.read(0, 1):
            pass
        os.killpg(os.getpgrp(), signal.SIGKILL)


def take_streams() -> Stream:
    """Whatever the program starts must neither write in the recording nor wait for a keyboard."""
    stream = Stream(os.dup(1))
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=stream.close)
    return stream


def allow_for_recorder() -> None:
    set_limit = sys.setrecursionlimit

    def set_higher_limit(limit: int) -> None:
        set_limit(min(limit + FRAMES_OF_RECORDER, 2**31 - 1))

    set_higher_limit(sys.getrecursionlimit())
    vars(sys)["setrecursionlimit"] = set_higher_limit


def message_of(exception: BaseException) -> str:
    try:
        message = exception.msg if isinstance(exception, SyntaxError) else exception
        return well_formed(str(message)[:LONGEST_MESSAGE])
    except Exception:
        # The program's own `__str__` has failed.
        return ""


def described(exception: BaseException, file: str) -> dict[str, Any]:
    """Its line is the innermost one of the program's own."""
    frames = traceback.walk_tb(exception.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    if isinstance(exception, SyntaxError) and exception.filename == file and exception.lineno:
        lines.append(exception.lineno)
    return {
        "kind": type(exception).__name__,
        "message": message_of(exception),
        "line": lines[-1] if lines else None,
    }


def execute(code: types.CodeType, call: str | None, recorder: CallRecorder) -> None:
    program = recorder.program
    exec(code, program)
    if call is not None:
        recorder.send('"given_call"')
        result = eval(compile(call.strip(), CALL_FILE, "eval", dont_inherit=True), program)
        # A generator makes no call until it is asked for its values.
        if isinstance(result, types.GeneratorType):
            result = list(result)
        if result is not None:
            recorder.show_result(result)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()


def run(request: dict[str, Any]) -> None:
    guard_lifetime()
    stream = take_streams()
    # Python may have printed something as it started, with no end of line.
    stream.send('\n"start"')
    file = request["file"]
    try:
        prepared = rewriting.prepare(request, stream)
    except (SyntaxError, ValueError, RecursionError) as error:
        stream.abort({"unreadable": described(error, file)})

    module = types.ModuleType("__main__")
    module.__file__ = file
    sys.modules["__main__"] = module
    sys.argv = [file]
    sys.path.insert(0, os.getcwd())
    recorder = CallRecorder(stream, vars(module), prepared, request["most_calls"])
    setattr(builtins, rewriting.HOOK, recorder)
    screen = Screen(recorder, request["most_output"])
    sys.stdout = sys.stderr = screen.as_text()
    vars(sys)["stdin"] = Keyboard(recorder, request["answers"])
    allow_for_recorder()

    ending: object = "finished"
    try:
        execute(prepared.code, request["call"], recorder)
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            recorder.note_output(well_formed(leaving.code[:LONGEST_MESSAGE]) + "\n")
    except BaseException as exception:
        recorder.note_crash(exception)
        is_from_call = exception is recorder.last_exception
        call = recorder.call_of_last_exception if is_from_call else None
        ending = {"raised": {**described(exception, file), "call": call}}
    # The program may have put a buffered stream in the place of ours.
    if not getattr(sys.stdout, "closed", True):
        sys.stdout.flush()
    stream.end(ending)

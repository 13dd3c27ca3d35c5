"""What the rewritten functions report to: each call and return, with the variables around it."""

from __future__ import annotations

import json
import sys
import threading
import traceback
from types import FrameType
from typing import Any, Callable, NamedTuple, TypeVar

from ariane_answers import EVERY_FUNCTION, LINE_OF_GIVEN_CALL, Position, PrintRecorder
from ariane_flow import FunctionSet
from ariane_helpers import Allowance, HelperRecorder
from ariane_rewriting import Prepared
from ariane_stream import Stream
from ariane_templates import Piece
from ariane_values import CODE, ROOM_FOR_ANSWERS, USUAL_ROOM, ValueTable

Value = TypeVar("Value")

# What the call that the user gives is compiled as. Its one line is not a line of the program.
CALL_FILE = "<call>"

# This many answers, of first calls and of their callers, are described in full.
MOST_FULL_ANSWERS = 40

FEWEST_EXCHANGED = 3
SCALARS = (int, float, str, tuple, type(None))


class Origin(NamedTuple):
    """Where a call is made, and the variables that its caller has there."""

    line: int | None
    variables: dict[str, Any]


class OpenCall:
    def __init__(self, number: int, frame: FrameType) -> None:
        self.number = number
        self.parent: OpenCall | None = None
        # How many of the program's own frames are open, with this one.
        self.depth = 0
        # This is None unless the call's helpers are being recorded.
        self.allowance: Allowance | None = None
        # The call's parameters, and the variables that it takes from an enclosing function.
        self.variables = dict(frame.f_locals)
        self.outcome = "returned"
        self.result: object = None
        self.last_line: int | None = None
        # The site of the call that this one is about to make, as the end of that call's line.
        self.site = ""


class CallRecorder:
    any_exception = BaseException

    def __init__(
        self, stream: Stream, program: dict[str, Any], prepared: Prepared, request: dict[str, Any]
    ) -> None:
        self.stream = stream
        self.values = ValueTable(stream)
        self.program = program
        self.used_names = sorted(prepared.used_names)
        self.assigned = prepared.assigned_names
        # Those of the used names that may be global data, and how many globals there were then.
        self.shared_names: list[str] = []
        self.globals_at_listing = 0
        self.no_variables = self.values.scope({})
        self.prints = PrintRecorder(stream, prepared.outlets)
        self.helpers = HelperRecorder(self, prepared.helpers, prepared.roles, request["inside"])
        self.may_have_helpers = prepared.may_have_helpers
        self.most_calls: int = request["most_calls"]
        self.count = 0
        self.full_answers_left = MOST_FULL_ANSWERS
        # The calls are kept by frame and not as a stack, because generators take turns.
        self.open_calls: dict[FrameType, OpenCall] = {}
        # The program's functions that led to the first call. They often hold the board.
        self.outer_frames: list[FrameType] = []
        # All the frames that led to the first call, which are kept after that call has ended.
        self.starters: list[FrameType] = []
        self.exchanged: dict[str, Any] = {}
        self.is_printing = False
        self.last_exception: BaseException | None = None
        self.call_of_last_exception: int | None = None
        self.lock = threading.RLock()

    def enter(self, function: int) -> None:
        frame = sys._getframe(1)
        with self.lock:
            if self.count == self.most_calls:
                self.stream.abort({"limit": "calls"})
            call = OpenCall(self.count, frame)
            caller: Any = frame.f_back
            call.parent = self.open_calls.get(caller)
            if call.parent:
                call.depth = call.parent.depth + 1
                line, caller_variables = caller.f_lineno, caller.f_locals
            else:
                line, caller_variables = self.find_parent(call, caller)
            if call.depth > sys.getrecursionlimit():
                self.check_depth(call, frame)
            self.values.begin_instant()
            of_caller = self.values.scope(caller_variables)
            state = self.state(call.variables)
            parent, site = "null", ""
            if call.parent:
                parent, site, call.parent.site = str(call.parent.number), call.parent.site, ""
            self.send(f'{{"call":[{function},{parent},{or_null(line)},{of_caller},{state}{site}]}}')
            self.open_calls[frame] = call
            self.count += 1
            if self.may_have_helpers[function]:
                call.allowance = self.helpers.allowance_for(call.number)
            if call.allowance:
                self.stream.add(f'{{"helpers_follow":{call.number}}}')
            self.helpers.trace(call.allowance is not None)

    def check_depth(self, call: OpenCall, frame: FrameType) -> None:
        """Python allows the recorder some more frames, which the program must not use."""
        # They are counted anew, since a generator may go on higher up than where it began.
        call.depth = sum(it.f_globals is self.program for it, _ in traceback.walk_stack(frame))
        if call.depth > sys.getrecursionlimit():
            raise RecursionError("maximum recursion depth exceeded")

    def find_parent(self, call: OpenCall, caller: FrameType | None) -> Origin:
        """For a call that is not made directly by another. It may be the first of a tree."""
        callers = self.frames_up_to_call(caller)
        call.parent = self.open_calls.get(callers[-1]) if callers else None
        call.depth = len(callers) + (call.parent.depth if call.parent else 1)
        variables: dict[str, Any] = {}
        if call.parent is None:
            self.begin_tree(call, callers)
        else:
            # A call that is made in a comprehension has its loop variable in a frame between.
            for frame in reversed(callers):
                variables.update(frame.f_locals)
            variables.pop(".0", None)
        return Origin(callers[0].f_lineno if callers else None, variables)

    def note_site(self, value: Value, site: int) -> Value:
        self.open_calls[sys._getframe(1)].site = f",{site}"
        return value

    def note_return(self, value: Value, line: int) -> Value:
        call = self.open_calls[sys._getframe(1)]
        call.result = value
        call.last_line = line
        return value

    def note_yield(self, value: Value, line: int) -> Value:
        frame = sys._getframe(1)
        with self.lock:
            call = self.open_calls[frame]
            number = self.values.value(value)
            state = self.state_now(call, frame)
            self.send(f'{{"yield":[{call.number},{line},{number},{state}]}}')
            # Any of the calls that wait may be the one that takes the value and goes on.
            self.helpers.trace(any(it.allowance for it in self.open_calls.values()))
        return value

    def note_exception(self) -> None:
        _, exception, trace = sys.exc_info()
        call = self.open_calls[sys._getframe(1)]
        call.outcome = "raised"
        call.result = type(exception).__name__
        call.last_line = trace.tb_lineno if trace else None
        if exception is not self.last_exception:
            self.last_exception = exception
            self.call_of_last_exception = call.number

    def note_crash(self, exception: BaseException) -> None:
        """Records the variables of the function that raised the exception, even a mere helper."""
        if isinstance(exception, RecursionError):
            # The innermost frame is then a call that has never begun.
            return
        frames = [frame for frame, _ in traceback.walk_tb(exception.__traceback__)]
        variables: dict[str, Any] = {}
        for frame in reversed(frames):
            if frame.f_globals is not self.program:
                continue
            variables = {**frame.f_locals, **variables}
            variables.pop(".0", None)
            # A comprehension or a lambda has a name such as `<lambda>`, and counts as its function.
            if frame.f_code.co_name.isidentifier():
                with self.lock:
                    self.values.begin_instant()
                    scope = int(self.values.scope(variables))
                    self.stream.send_value({"crash": [frame.f_code.co_name, scope]})
                return

    def leave(self) -> None:
        frame = sys._getframe(1)
        with self.lock:
            call = self.open_calls.pop(frame)
            if call.parent is None:
                self.make_room_for_answer()
            outcome = f'{{"{call.outcome}":{self.values.value(call.result)}}}'
            state = self.state_now(call, frame)
            self.values.room = USUAL_ROOM
            self.send(f'{{"leave":[{call.number},{or_null(call.last_line)},{outcome},{state}]}}')
            if call.parent is None:
                self.outer_frames = []
            self.helpers.trace(call.parent is not None and call.parent.allowance is not None)

    def make_room_for_answer(self) -> None:
        if self.full_answers_left > 0:
            self.full_answers_left -= 1
            self.values.room = ROOM_FOR_ANSWERS

    def note_result(self, value: Value, line: int, functions: FunctionSet) -> Value:
        with self.lock:
            if sys._getframe(1) in self.starters:
                self.make_room_for_answer()
                number = self.values.value(value)
                self.values.room = USUAL_ROOM
                self.send(f'{{"result":[{line},{functions},{number}]}}')
        return value

    def printer(self, index: int) -> Callable[..., None]:
        """What the program calls in place of its `print` with that index."""

        def print_and_note(*values: object, **options: Any) -> None:
            texts = self.prints.print(values, options)
            with self.lock:
                self.prints.note_print(index, texts, options, self.position())

        return print_and_note

    def position(self) -> Position:
        lines = []
        frame: FrameType | None = sys._getframe(1)
        while frame is not None:
            if frame.f_code.co_filename == CALL_FILE:
                lines.append(LINE_OF_GIVEN_CALL)
            elif frame.f_globals is self.program or frame in self.open_calls:
                lines.append(frame.f_lineno)
            if frame in self.open_calls:
                return Position(self.open_calls[frame].number, tuple(lines))
            frame = frame.f_back
        return Position(None, tuple(lines))

    def note_output(self, text: str) -> None:
        """Pieces that are printed with no call in between are one printing."""
        with self.lock:
            if not self.is_printing:
                frames = self.frames_up_to_call(sys._getframe(1))
                call = self.open_calls.get(frames[-1]) if frames else None
                if call:
                    state = self.state_now(call, frames[-1])
                    self.stream.add(f'{{"print":[{call.number},{frames[-1].f_lineno},{state}]}}')
            self.stream.send(f'{{"output":{json.dumps(text)}}}')
            self.is_printing = True
            if not self.prints.is_in_print():
                self.prints.note_write(text, self.position())

    def show_result(self, result: object) -> None:
        """Prints what the user's own call has returned."""
        (text,) = self.prints.print((result,), {})
        pieces = [Piece(text, EVERY_FUNCTION), Piece("\n", None)]
        with self.lock:
            self.prints.note(pieces, Position(None, ()), 0)

    def send(self, line: str) -> None:
        self.stream.send(line)
        self.is_printing = False

    def frames_up_to_call(self, frame: FrameType | None) -> list[FrameType]:
        """The program's own frames, from this one up to the nearest recorded call, if any."""
        frames = []
        while frame is not None:
            if frame.f_globals is self.program and frame.f_code.co_filename != CALL_FILE:
                frames.append(frame)
                if frame in self.open_calls:
                    break
            frame = frame.f_back
        return frames

    def begin_tree(self, call: OpenCall, callers: list[FrameType]) -> None:
        self.list_globals()
        self.starters = callers
        self.outer_frames = [frame for frame in callers[:3] if frame.f_code.co_name != "<module>"]
        # Several objects of one type may exchange their names from call to call. Only the first
        # call's names tell which is which.
        kinds = [type(value) for value in call.variables.values()]
        self.exchanged = {
            name: value
            for name, value in call.variables.items()
            if type(value) not in SCALARS and kinds.count(type(value)) >= FEWEST_EXCHANGED
        }

    def state_now(self, call: OpenCall, frame: FrameType) -> str:
        """The arguments are the objects that were passed, whatever their names now stand for."""
        variables = call.variables
        if frame.f_code.co_freevars:
            now = frame.f_locals
            taken = {name: now[name] for name in frame.f_code.co_freevars if name in now}
            variables = {**variables, **taken}
        self.values.begin_instant()
        return self.state(variables)

    def state(self, own: dict[str, Any]) -> str:
        program = self.program
        if len(program) != self.globals_at_listing:
            self.list_globals()
        shared = {name: program[name] for name in self.shared_names if name in program}
        for frame in reversed(self.outer_frames):
            shared.update(frame.f_locals)
        for name, value in self.exchanged.items():
            shared.setdefault(name, value)
        of_shared = self.values.scope(shared) if shared else self.no_variables
        return f"[{self.values.scope(own)},{of_shared}]"

    def list_globals(self) -> None:
        """Most of the names that the functions use are local, or are those of functions."""
        self.globals_at_listing = len(self.program)
        self.shared_names = [
            name
            for name in self.used_names
            if name in self.program
            and (name in self.assigned or type(self.program[name]) not in CODE)
        ]


def or_null(number: int | None) -> str:
    return "null" if number is None else str(number)

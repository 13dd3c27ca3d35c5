"""Records the helpers that a call uses: the program's own functions that do not recur.

Python's tracing sees them with no change to their code. It is slow, and a search may use millions
of helpers. So it is only on in the first calls of a run, and in those that Ariane asks for.
"""

from __future__ import annotations

import dis
import inspect
import json
import sys
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any

from ariane_roles import Site, Use

if TYPE_CHECKING:
    from ariane_calls import CallRecorder, OpenCall

# A call is traced unasked if it begins before there have been this many calls and helpers.
FIRST_CALLS = 500
FIRST_HELPERS = 3000
# The limit for all those calls together, and for each call that Ariane asks for.
MOST_HELPERS = 10_000


class Allowance:
    """How many more helpers may be recorded for the calls that share this."""

    def __init__(self) -> None:
        self.left = MOST_HELPERS


class OpenHelper:
    def __init__(self, number: int, call: OpenCall) -> None:
        self.number = number
        self.call = call
        # The name of the latest exception that has been raised in the helper, caught or not.
        self.exception: str | None = None


def parameters_of(code: CodeType) -> list[str]:
    """In the order in which they are written, which is not that of Python's own list."""
    names, starred, keywords = inspect.getargs(code)
    by_position, by_name = names[: code.co_argcount], names[code.co_argcount :]
    return [name for name in (*by_position, starred, *by_name, keywords) if name]


def is_returning(frame: FrameType) -> bool:
    """Tracing tells of a return too when a function yields, or is left by an exception."""
    return dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN_")


class HelperRecorder:
    def __init__(
        self,
        recorder: CallRecorder,
        helpers: dict[Site, int],
        roles: dict[Site, Use],
        asked_calls: list[int],
    ) -> None:
        self.recorder = recorder
        # The line of each helper's `def`, by the line that Python gives as its first.
        self.helpers = helpers
        self.roles = roles
        self.asked_calls = set(asked_calls)
        self.first_allowance = Allowance()
        self.count = 0
        self.open_helpers: dict[FrameType, OpenHelper] = {}
        # A method is another object at each use, and this one must be known again.
        self.tracer = self.note_start

    def allowance_for(self, call: int) -> Allowance | None:
        """None if the helpers of the call that begins are not to be recorded."""
        if call in self.asked_calls:
            return Allowance()
        is_early = call < FIRST_CALLS and self.count < FIRST_HELPERS
        return self.first_allowance if is_early else None

    def trace(self, is_wanted: bool) -> None:
        """A tracer that the program has set is left alone."""
        present = sys.gettrace()
        if is_wanted and present is None:
            sys.settrace(self.tracer)
        elif not is_wanted and present is self.tracer:
            sys.settrace(None)

    def note_start(self, frame: FrameType, _event: str, _argument: object) -> Any:
        recorder = self.recorder
        if frame.f_globals is not recorder.program:
            return None
        code = frame.f_code
        first_line = self.helpers.get(Site(code.co_name, code.co_firstlineno))
        if first_line is None:
            return None
        with recorder.lock:
            call, parent = self.user_of(frame)
            if call is None or call.allowance is None:
                return None
            if call.allowance.left == 0:
                call.allowance = None
                recorder.stream.add(f'{{"too_many_helpers":{call.number}}}')
                return None
            call.allowance.left -= 1
            variables = frame.f_locals
            given = {name: variables[name] for name in parameters_of(code) if name in variables}
            line = self.line_of_call(frame)
            # A lambda's helper is on the same line, and may only serve to sort the candidates.
            is_in_lambda = frame.f_back is not None and frame.f_back.f_code.co_name == "<lambda>"
            use = json.dumps(None if is_in_lambda else self.roles.get(Site(code.co_name, line)))
            recorder.values.begin_instant()
            name, arguments = recorder.values.name(code.co_name), recorder.values.scope(given)
            users = f"{call.number},{json.dumps(parent)}"
            recorder.stream.send(
                f'{{"helper":[{users},{name},{first_line},{line},{use},{arguments}]}}'
            )
            self.open_helpers[frame] = OpenHelper(self.count, call)
            self.count += 1
        frame.f_trace_lines = False
        return self.note_end

    def user_of(self, helper: FrameType) -> tuple[OpenCall | None, int | None]:
        """The call that the helper serves, and the other helper that has called it, if any."""
        frame = helper.f_back
        while frame is not None:
            if frame in self.open_helpers:
                parent = self.open_helpers[frame]
                return parent.call, parent.number
            if frame in self.recorder.open_calls:
                return self.recorder.open_calls[frame], None
            frame = frame.f_back
        return None, None

    def line_of_call(self, helper: FrameType) -> int:
        """A decorator's frames stand between a helper and the line that calls it."""
        frame = helper
        while frame.f_back is not None:
            frame = frame.f_back
            is_anonymous = not frame.f_code.co_name.isidentifier()
            if is_anonymous or frame in self.open_helpers or frame in self.recorder.open_calls:
                break
        return frame.f_lineno

    def note_end(self, frame: FrameType, event: str, argument: Any) -> Any:
        # A generator keeps this tracer, even if it is resumed by a call that is not traced.
        helper = self.open_helpers.get(frame)
        if helper is not None and event == "exception":
            helper.exception = argument[0].__name__
        elif helper is not None and event == "return":
            if is_returning(frame):
                is_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
                outcome, result = "exhausted" if is_generator else "returned", argument
            elif argument is None and helper.exception:
                outcome, result = "raised", helper.exception
            else:
                outcome, result = "yielded", argument
            with self.recorder.lock:
                del self.open_helpers[frame]
                value = self.recorder.values.value(result)
                line = f'{{"helper_end":[{helper.number},{{"{outcome}":{value}}}]}}'
                self.recorder.stream.send(line)
        return self.note_end

"""Notes some of the calls of a program's functions, with all that comes of them."""

from __future__ import annotations

import ast
import copy
import functools
import inspect
import sys
from types import CodeType
from typing import Any, Callable, Iterator

from ariane_cases import UNWRITABLE, Outcome, or_unwritable
from ariane_clock import Clock, TooSlow
from ariane_notation import Arguments, Unwritable, written_arguments, written_result

# The name of the decorator, among the program's globals.
WATCHER = "__watched__"
# In characters. A board of 25 by 25 fits, and a list of words or a full memo does not.
LONGEST_GLOBAL = 5000


class Sighting:
    """A call that has been noted."""

    def __init__(self, function: str, arguments: str, variables: dict[str, str]) -> None:
        self.function = function
        self.arguments = arguments
        # The written values of the globals, as the call begins and as it ends.
        self.variables = variables
        self.variables_after = variables
        self.outcome: Outcome | None = None
        self.callees: list[Sighting] = []


def watched(function: ast.FunctionDef) -> ast.FunctionDef:
    """The decorator comes innermost, so that it sees no call that a cache has answered."""
    decorated = copy.copy(function)
    decorator = ast.copy_location(ast.Name(WATCHER, ast.Load()), function)
    decorated.decorator_list = [*function.decorator_list, decorator]
    return decorated


def as_globals(variables: dict[str, str]) -> str:
    return ", ".join(f"{name}={text}" for name, text in variables.items())


class Watcher:
    """A subclass tells which calls to note, and keeps them."""

    def __init__(self, clock: Clock, program: dict[str, Any], global_names: list[str]) -> None:
        self.clock = clock
        self.program = program
        self.global_names = global_names
        self.open_sightings: list[Sighting] = []
        program[WATCHER] = self.decorate

    def wants(self, function: str, caller: CodeType, line: int) -> bool:
        raise NotImplementedError

    def keep(self, sighting: Sighting) -> None:
        """Is given each call that is wanted, as it begins, unless it cannot be written."""
        raise NotImplementedError

    def decorate(self, function: Callable[..., Any]) -> Callable[..., Any]:
        name = function.__name__

        @functools.wraps(function)
        def call(*by_position: Any, **by_name: Any) -> Any:
            caller = sys._getframe(1)
            if not self.wants(name, caller.f_code, caller.f_lineno):
                return function(*by_position, **by_name)
            return self.note(function, Arguments(by_position, by_name))

        return call

    def note(self, function: Callable[..., Any], arguments: Arguments) -> Any:
        try:
            # A student's parameters may have other names.
            if arguments.by_name:
                bound = inspect.signature(function).bind(*arguments[0], **arguments[1])
                arguments = Arguments(bound.args, bound.kwargs)
            text: str | None = written_arguments(arguments)
        except (Unwritable, TypeError):
            text = None
        if text is None:
            return function(*arguments.by_position, **arguments.by_name)
        sighting = Sighting(function.__name__, text, self.variables())
        self.keep(sighting)
        self.open_sightings.append(sighting)
        try:
            return self.follow(sighting, function, arguments)
        finally:
            self.open_sightings.pop()
            sighting.variables_after = self.variables()

    def variables(self) -> dict[str, str]:
        """A global that is no data, or that has grown too large, is left out from then on."""
        variables = {}
        for name in [it for it in self.global_names if it in self.program]:
            value = self.program[name]
            text = or_unwritable(functools.partial(written_result, value, may_consume=False))
            if text == UNWRITABLE or len(text) > LONGEST_GLOBAL:
                self.global_names.remove(name)
            else:
                variables[name] = text
        return variables

    def follow(self, sighting: Sighting, function: Callable[..., Any], arguments: Arguments) -> Any:
        screen = self.clock.screen
        start = screen.tell()
        try:
            result = function(*arguments.by_position, **arguments.by_name)
        except (Exception, TooSlow) as exception:
            sighting.outcome = Outcome(None, exception, "", "")
            raise
        # A generator has not run yet, and belongs to the caller.
        if not isinstance(result, Iterator):
            text = or_unwritable(lambda: written_result(result, may_consume=False))
            after = or_unwritable(lambda: written_arguments(arguments))
            screen.seek(start)
            sighting.outcome = Outcome(text, None, after, screen.read())
        return result

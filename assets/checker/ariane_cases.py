"""A lab's questions and cases, and what comes of making one call.

`src/lab/cases.rs` has the same fields, and explains them.
"""

from __future__ import annotations

from typing import Any, Callable, NamedTuple

from ariane_clock import Clock, TooSlow
from ariane_notation import (
    Arguments,
    Unwritable,
    changeable_parts,
    written_arguments,
    written_result,
)

# Stands for a value that cannot be written. It is no expression, so it agrees with nothing.
UNWRITABLE = "<…>"


class Case(NamedTuple):
    arguments: str
    globals: str = ""
    returns: str | None = None
    raises: str | None = None
    leaves: str | None = None
    prints: str | None = None
    milliseconds: int = 0


class Outcome(NamedTuple):
    # This is None if the call has raised an exception, or if the result has not been looked at.
    result: str | None
    exception: BaseException | None
    # The arguments after the call, and then the globals whose changes are compared.
    arguments: str
    printed: str
    # Whether the result reads like the argument, but is no copy of it.
    is_alias: bool = False


class Compared(NamedTuple):
    """What is compared in the cases of one question."""

    result: bool
    arguments: bool
    prints: bool

    def case(self, arguments: str, given: str, outcome: Outcome, seconds: float) -> Case:
        case = Case(arguments, given, milliseconds=round(1000 * seconds))
        if outcome.exception is not None:
            return case._replace(raises=type(outcome.exception).__name__)
        return case._replace(
            returns=outcome.result if self.result else None,
            leaves=outcome.arguments if self.arguments else None,
            prints=outcome.printed if self.prints else None,
        )


class Question(NamedTuple):
    function: str
    comparison: str
    # The other questions that its solution uses.
    uses: list[str]
    # The globals that its solution uses, and those whose changes are compared.
    reads: list[str]
    changes: list[str]
    # What its solution does that no case compares.
    unchecked: str | None
    # Whether the solution has a function that tells which results are right.
    has_judge: bool
    # Whether all that its solution does is to copy its argument.
    makes_copy: bool
    is_recursive: bool
    cases: list[Case]

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Question:
        return cls(**{**fields, "cases": [Case(**case) for case in fields["cases"]]})

    def to_json(self) -> dict[str, Any]:
        return {**self._asdict(), "cases": [case._asdict() for case in self.cases]}

    def compared(self) -> Compared:
        return Compared(
            result=any(case.returns is not None for case in self.cases),
            arguments=any(case.leaves is not None for case in self.cases),
            prints=any(case.prints is not None for case in self.cases),
        )


def judge_of(function: str) -> str:
    return f"accept_{function}"


def or_unwritable(write: Callable[[], str]) -> str:
    try:
        return write()
    except Unwritable:
        return UNWRITABLE


def with_globals(outcome: Outcome, names: list[str], program: dict[str, Any]) -> Outcome:
    if not names:
        return outcome
    values = Arguments((), {name: program.get(name) for name in names})
    parts = (outcome.arguments, or_unwritable(lambda: written_arguments(values)))
    return outcome._replace(arguments=", ".join(filter(None, parts)))


def outcome_of(function: Any, arguments: Arguments, clock: Clock, seconds: float) -> Outcome:
    def call() -> tuple[object, str]:
        # The program stops once it has printed a solution.
        try:
            value = function(*arguments.by_position, **arguments.by_name)
        except SystemExit:
            value = None
        return value, or_unwritable(lambda: written_result(value))

    try:
        value, result = clock.run(call, seconds)
    except (Exception, TooSlow) as exception:
        return Outcome(None, exception, "", "")
    after = or_unwritable(lambda: written_arguments(arguments))
    shared = result == after and changeable_parts(value) & changeable_parts(arguments.by_position)
    return Outcome(result, None, after, clock.printed(), bool(shared))

"""The teacher's solution, as one that can be asked about any call."""

from __future__ import annotations

import ast
import time
from typing import Any, Callable, Iterable, NamedTuple

from ariane_cases import Case, Outcome, judge_of, outcome_of
from ariane_clock import Clock
from ariane_loading import Loader, Part, Reading, Runner
from ariane_notation import Arguments, built_arguments
from ariane_statements import DEFINITIONS, IMPORTS, File

# No path, so that nothing can show its lines.
SOLUTION_FILE = "<solution>"
# The parameter by which a judge gets the arguments as they are after the call.
AFTER = "after"


class Answer(NamedTuple):
    outcome: Outcome
    seconds: float
    # The globals as the call leaves them.
    program: dict[str, Any]


class Solution:
    def __init__(self, source: str, run: Runner) -> None:
        self.file = File(source, SOLUTION_FILE)
        self.loader = Loader(self.file, run)
        self.parts: dict[frozenset[str], Part] = {}

    def part(self, functions: Iterable[str]) -> Part:
        names = frozenset(functions)
        if names not in self.parts:
            self.parts[names] = self.loader.part(names | class_names(self.file), Reading())
        return self.parts[names]

    def lend(self, functions: list[str], given: str, borrower: dict[str, Any]) -> None:
        """Puts these functions among a student's globals. They work on the student's board."""
        if not functions:
            return
        part = self.part(functions)
        program = part.load(given, {})
        data = (it for it in part.statements if not isinstance(it.node, DEFINITIONS + IMPORTS))
        # A dictionary is taken for a memo, whose keys may not be those of the student's.
        shared = [n for it in data for n in it.changes if not isinstance(program.get(n), dict)]

        def lent(function: Callable[..., object]) -> Callable[..., object]:
            def call(*by_position: object, **by_name: object) -> object:
                common = [name for name in shared if name in borrower and name in program]
                program.update({name: borrower[name] for name in common})
                try:
                    return function(*by_position, **by_name)
                finally:
                    borrower.update({name: program[name] for name in common})

            return call

        borrower.update({name: lent(program[name]) for name in functions})

    def answer(
        self, function: str, arguments: str, given: str, clock: Clock, limit: float
    ) -> Answer:
        program = self.part([function]).load(given, {})
        values = built_arguments(arguments, program)
        start = time.process_time()
        outcome = outcome_of(program[function], values, clock, limit)
        return Answer(outcome, time.process_time() - start, program)

    def judges_changes(self, function: str) -> bool:
        """Whether the function's judge also takes the arguments as the call leaves them."""
        judges = (it.node for it in self.file.definitions_of(judge_of(function)))
        return any(getattr(it, "arg", "") == AFTER for judge in judges for it in ast.walk(judge))

    def accepts(self, function: str, case: Case, outcome: Outcome, clock: Clock) -> bool:
        """A result that makes the judge crash is not of the right form."""
        seconds = 5.0
        program = self.part([judge_of(function)]).load(case.globals, {})

        def judge() -> bool:
            before, by_name = built_arguments(case.arguments, program)
            result = built_arguments(outcome.result or "None", program).by_position
            if self.judges_changes(function):
                by_name[AFTER] = built_arguments(outcome.arguments, program).by_position
            return bool(program[judge_of(function)](*before, *result, **by_name))

        return outcome_of(judge, Arguments((), {}), clock, seconds).result == "True"


def class_names(file: File) -> set[str]:
    """The arguments of a case may be objects of any of these, and of named tuples."""
    classes = (it for it in file.statements if isinstance(it.node, DEFINITIONS) and not it.function)
    tuples = (it for it in file.statements if "namedtuple" in it.uses and not it.function)
    return {name for it in (*classes, *tuples) for name in it.changes}

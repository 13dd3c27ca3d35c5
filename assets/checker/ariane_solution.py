"""The teacher's solution, as one that can be asked about any call."""

from __future__ import annotations

import time
from typing import Any, Iterable, NamedTuple

from ariane_cases import Outcome, judge_of, outcome_of
from ariane_clock import Clock
from ariane_loading import Loader, Part, Reading, Runner
from ariane_notation import Arguments, built_arguments
from ariane_statements import DEFINITIONS, File

# No path, so that nothing can show its lines.
SOLUTION_FILE = "<solution>"


class Answer(NamedTuple):
    outcome: Outcome
    seconds: float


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

    def functions(self, names: list[str], given: str) -> dict[str, Any]:
        program = self.part(names).load(given, {}) if names else {}
        return {name: program[name] for name in names}

    def answer(
        self, function: str, arguments: str, given: str, clock: Clock, limit: float
    ) -> Answer:
        program = self.part([function]).load(given, {})
        values = built_arguments(arguments, program)
        start = time.process_time()
        outcome = outcome_of(program[function], values, clock, limit)
        return Answer(outcome, time.process_time() - start)

    def accepts(self, function: str, arguments: str, given: str, result: str, clock: Clock) -> bool:
        """A result that makes the judge crash is not of the right form."""
        seconds = 5.0
        program = self.part([judge_of(function)]).load(given, {})

        def judge() -> bool:
            values = built_arguments(arguments, program)
            found = built_arguments(result, program).by_position
            return bool(program[judge_of(function)](*values.by_position, *found, **values.by_name))

        return outcome_of(judge, Arguments((), {}), clock, seconds).result == "True"


def class_names(file: File) -> set[str]:
    """The arguments of a case may be objects of any of these, and of named tuples."""
    classes = (it for it in file.statements if isinstance(it.node, DEFINITIONS) and not it.function)
    tuples = (it for it in file.statements if "namedtuple" in it.uses and not it.function)
    return {name for it in (*classes, *tuples) for name in it.changes}

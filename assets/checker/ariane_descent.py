"""Finds the first wrong call under a case that fails: Shapiro's algorithmic debugging."""

from __future__ import annotations

import ast
from types import CodeType
from typing import Any, NamedTuple

from ariane_attempts import USUAL_PATIENCE, Attempt, Mismatch
from ariane_cases import UNWRITABLE
from ariane_clock import TooSlow
from ariane_notation import MissingClass, globals_in, plain_arguments
from ariane_solution import Solution
from ariane_statements import compiled
from ariane_watching import Sighting, Watcher, as_globals, watched

MOST_CALLS = 3000
DEEPEST = 200
# The solution gives up on a call sooner than on a case, since many may be out of its domain.
SECONDS_TO_ANSWER = 0.2
MOST_QUESTIONS = 300
# Noting the calls takes far longer than making them.
PATIENCE = USUAL_PATIENCE._replace(seconds=3.0)


class WrongCall(NamedTuple):
    # Its rank among the calls of the function, from 0.
    rank: int
    mismatch: Mismatch


class CallTree(Watcher):
    def __init__(self, attempt: Attempt, global_names: list[str]) -> None:
        super().__init__(attempt.clock, {}, global_names)
        self.count = 0
        self.ranks: dict[Sighting, int] = {}

    def wants(self, function: str, caller: CodeType, line: int) -> bool:
        self.count += 1
        return self.count <= MOST_CALLS and len(self.open_sightings) < DEEPEST

    def keep(self, sighting: Sighting) -> None:
        self.ranks[sighting] = self.count - 1
        if self.open_sightings:
            self.open_sightings[-1].callees.append(sighting)


def kinds_of(arguments: str) -> set[tuple[int, str]]:
    """The kind of each argument, by its rank. A negative number is a kind of its own."""

    def kind(value: Any) -> str:
        return "negative" if isinstance(value, int) and value < 0 else type(value).__name__

    return set(enumerate(map(kind, plain_arguments(arguments))))


class Descent:
    def __init__(self, attempt: Attempt, solution: Solution) -> None:
        self.attempt = attempt
        self.solution = solution
        self.usual_kinds: set[tuple[int, str]] = set()
        for case in attempt.question.cases:
            self.usual_kinds |= kinds_of(case.arguments)
        self.asked: set[tuple[str, str]] = set()

    def mismatch_of(self, call: Sighting) -> Mismatch | None:
        """None if the call is right, is a repeat, or is one that the solution cannot answer."""
        given = as_globals(call.variables)
        if call.outcome is None or (call.arguments, given) in self.asked:
            return None
        self.asked.add((call.arguments, given))
        # The solution may answer such a call, but only by chance. A leaf's child is always None.
        strange = {kind for _, kind in kinds_of(call.arguments) - self.usual_kinds} - {"NoneType"}
        if strange or len(self.asked) > MOST_QUESTIONS:
            return None
        question, clock = self.attempt.question, self.attempt.clock
        try:
            answer = self.solution.answer(
                question.function, call.arguments, given, clock, SECONDS_TO_ANSWER
            )
        except MissingClass:
            return None
        if answer.outcome.exception is not None or answer.outcome.result == UNWRITABLE:
            return None
        return self.attempt.compare(
            question.compared().case(call.arguments, given, answer.outcome, answer.seconds),
            call.outcome,
        )

    def first_wrong_call(self, failure: Mismatch) -> WrongCall | None:
        """None if the failure is one of time or of globals, which no one call is blamed for."""
        attempt, case = self.attempt, failure.case
        if isinstance(failure.outcome.exception, TooSlow) or attempt.question.changes:
            return None
        tree = CallTree(attempt, list(globals_in(case.globals)))
        changed_code = {
            it: compiled(watched(it.node), attempt.part.loader.file.name)
            for it in attempt.part.statements
            if isinstance(it.node, ast.FunctionDef) and it.function == attempt.question.function
        }
        program = attempt.load(attempt.part.with_code(changed_code), case, tree.program)
        outcome = attempt.run(case, program, PATIENCE)
        if not tree.ranks or isinstance(outcome.exception, TooSlow):
            return None
        call = next(iter(tree.ranks))
        self.asked.add((call.arguments, as_globals(call.variables)))
        wrong = WrongCall(0, failure)
        while True:
            mismatches = ((callee, self.mismatch_of(callee)) for callee in call.callees)
            callee, mismatch = next((it for it in mismatches if it[1]), (call, None))
            if mismatch is None:
                return wrong
            call, wrong = callee, WrongCall(tree.ranks[callee], mismatch)

"""One question, as a student has written it, tried on its cases."""

from __future__ import annotations

import inspect
from contextlib import suppress
from typing import Any, Iterator, NamedTuple

from ariane_agreement import prints_agree, telling_words, values_agree, words_in
from ariane_cases import Case, Outcome, Question, outcome_of, with_globals
from ariane_clock import Clock
from ariane_loading import Part
from ariane_notation import Arguments, MissingClass, built_arguments
from ariane_solution import Solution


class Patience(NamedTuple):
    """A call is too slow once it takes longer than both of these."""

    seconds: float
    times_the_solution: int

    def for_case(self, case: Case) -> float:
        return max(self.seconds, self.times_the_solution * case.milliseconds / 1000)


USUAL_PATIENCE = Patience(seconds=1.0, times_the_solution=20)
CASES_IN_A_ROW = 30


class Mismatch(NamedTuple):
    case: Case
    outcome: Outcome
    # The field of the case that the outcome does not agree with, or "judge".
    aspect: str
    # Whether only the solution's judge could tell, and the lab has no solution.
    is_in_doubt: bool = False


class Obstacle(Exception):
    """The question cannot be checked. `Obstacle`, in `src/lab/finding.rs`, lists the reasons."""

    def __init__(self, reason: object) -> None:
        self.reason = reason


class Attempt:
    def __init__(
        self, question: Question, part: Part, solution: Solution | None, clock: Clock
    ) -> None:
        self.question = question
        self.part = part
        self.solution = solution
        self.clock = clock
        # The other questions whose solutions stand in for the student's.
        self.lent: list[str] = []

    def load(self, part: Part, case: Case, program: dict[str, Any]) -> dict[str, Any]:
        if self.solution:
            self.solution.lend(self.lent, case.globals, program)
        return part.load(case.globals, program)

    def run(self, case: Case, program: dict[str, Any], patience: Patience) -> Outcome:
        try:
            arguments = built_arguments(case.arguments, program)
        except MissingClass as missing:
            raise Obstacle({"no_class": missing.args[0]}) from None
        function = program.get(self.question.function)
        outcome = outcome_of(function, arguments, self.clock, patience.for_case(case))
        if isinstance(outcome.exception, TypeError) and not can_take(function, arguments):
            raise Obstacle({"other_parameters": case.arguments})
        return with_globals(outcome, self.question.changes, program)

    def mismatch(self, case: Case, part: Part, patience: Patience) -> Mismatch | None:
        return self.compare(case, self.run(case, self.load(part, case, {}), patience))

    def mismatch_after_others(self) -> Mismatch | None:
        """Makes some cases one after the other, as a true program would, and not each afresh."""
        cases = self.question.cases
        alike = [case for case in cases if case.globals == cases[-1].globals]
        # A call may be meant to change a board that is global.
        if self.question.changes or self.question.unchecked == "changes" and self.question.reads:
            return None
        program = self.load(self.part, alike[0], {})
        with suppress(Obstacle):
            for case in 2 * alike[:CASES_IN_A_ROW]:
                if mismatch := self.compare(case, self.run(case, program, USUAL_PATIENCE)):
                    return mismatch
        return None

    def passing_outcomes(self) -> Iterator[tuple[Case, Outcome]]:
        """Makes the smallest cases once more, to look at what they do not compare."""
        with suppress(Obstacle):
            for case in self.question.cases[:CASES_IN_A_ROW]:
                outcome = self.run(case, self.load(self.part, case, {}), USUAL_PATIENCE)
                if outcome.result is not None:
                    yield case, outcome

    def mismatch_of_words(self) -> Mismatch | None:
        """A print whose digits agree, and whose words do not come as the solution's do."""
        if self.question.unchecked != "signs":
            return None
        telling = telling_words([case.prints or "" for case in self.question.cases])
        for case, outcome in self.passing_outcomes():
            expected, got = (
                [word for word in words_in(text) if word in telling]
                for text in (case.prints or "", outcome.printed)
            )
            if expected != got:
                return Mismatch(case, outcome, "prints")
        return None

    def changes_arguments_needlessly(self) -> bool:
        """Whether it changes arguments that the solution leaves alone."""
        if self.question.unchecked == "changes" or self.question.compared().arguments:
            return False
        outcomes = self.passing_outcomes()
        return any(not values_agree(case.arguments, it.arguments) for case, it in outcomes)

    def compare(self, case: Case, outcome: Outcome) -> Mismatch | None:
        aspect = self.aspect_that_differs(case, outcome)
        if aspect in ("returns", "leaves") and self.question.has_judge and outcome.result:
            return self.judged(Mismatch(case, outcome, "judge" if aspect == "returns" else aspect))
        return Mismatch(case, outcome, aspect) if aspect else None

    def aspect_that_differs(self, case: Case, outcome: Outcome) -> str | None:
        comparison = self.question.comparison
        if case.raises is not None:
            kinds = [kind.__name__ for kind in type(outcome.exception).__mro__]
            return None if case.raises in kinds else "raises"
        if outcome.result is None:
            expected = ("returns", "leaves", "prints")
            return next((it for it in expected if getattr(case, it) is not None), "returns")
        if case.returns is not None:
            if not values_agree(case.returns, outcome.result, comparison):
                return "returns"
            if self.question.makes_copy and outcome.is_alias:
                return "returns"
        if case.leaves is not None and not values_agree(case.leaves, outcome.arguments):
            return "leaves"
        if case.prints is not None:
            if not prints_agree(case.prints, outcome.printed, comparison == "exact_prints"):
                return "prints"
        return None

    def judged(self, mismatch: Mismatch) -> Mismatch | None:
        """Of an outcome that is not the solution's own, and may be right all the same."""
        function, (case, outcome, aspect, _) = self.question.function, mismatch
        if self.solution is None:
            is_printed = aspect == "judge" and outcome.result == "None" and outcome.printed
            return mismatch._replace(is_in_doubt=not is_printed)
        if case.leaves is not None and not self.solution.judges_changes(function):
            if not values_agree(case.leaves, outcome.arguments):
                return mismatch._replace(aspect="leaves")
        return None if self.solution.accepts(function, case, outcome, self.clock) else mismatch


def can_take(function: Any, arguments: Arguments) -> bool:
    try:
        inspect.signature(function).bind(*arguments.by_position, **arguments.by_name)
    except (TypeError, ValueError):
        return False
    return True

"""Gives each question of a student's file its verdict, as `docs/labs.md` defines them."""

from __future__ import annotations

import time
from typing import Any, Iterator, NamedTuple

from ariane_attempts import USUAL_PATIENCE, Attempt, Mismatch, Obstacle
from ariane_cases import Outcome, Question
from ariane_clock import Clock, TooSlow
from ariane_loading import Loader, Part, Reading
from ariane_solution import Solution, class_names
from ariane_statements import ANY_NAME, File, has_recursion
from ariane_stream import Stream

# For all the cases of one question, besides twenty times the solution's time.
QUESTION_SECONDS = 15.0
# How long the other cases are tried after one has failed, only to count those that fail.
COUNTING_SECONDS = 0.2
COUNTING_PATIENCE = USUAL_PATIENCE._replace(seconds=COUNTING_SECONDS)


class Trial(NamedTuple):
    """What has come of trying one question on its cases."""

    attempt: Attempt
    # The smallest case that fails.
    mismatch: Mismatch | None = None
    # How many fail, if all were tried.
    failing: int | None = None
    obstacle: object = None

    def has_passed(self) -> bool:
        return self.mismatch is None and self.obstacle is None


class Journal:
    """Tells Ariane what is under way, in case it ends the whole process."""

    def __init__(self, stream: Stream, fatal: list[dict[str, Any]]) -> None:
        self.stream = stream
        # For each task that has ended an earlier process, the rank of its case.
        self.fatal: dict[str, int] = {it["task"]: it["case"] for it in fatal}

    def may_begin(self, task: str, case: int = 0) -> bool:
        if self.fatal.get(task) == case:
            return False
        self.stream.send_value({"trying": {"task": task, "case": case}})
        return True


class Examination:
    def __init__(
        self,
        file: File,
        questions: list[Question],
        solution: Solution | None,
        clock: Clock,
        journal: Journal,
    ) -> None:
        self.file = file
        self.questions = {question.function: question for question in questions}
        self.solution = solution
        self.clock = clock
        self.journal = journal
        self.loader = Loader(file, clock.run)
        self.trials: dict[object, Trial] = {}

    def part(self, function: str, reading: Reading, lent: list[str]) -> Part:
        return self.loader.part([function, *class_names(self.file)], reading, lent)

    def is_written(self, function: str) -> bool:
        """It may also be assigned, or imported from another of the student's files."""
        defining = [it for it in self.file.statements if it.changes & {function, ANY_NAME}]
        if any(it.function for it in defining) or not defining:
            return bool(self.file.definitions_of(function))
        return callable(self.part(function, Reading(), []).load("", {}).get(function))

    def trial(self, question: Question, reading: Reading, lent: list[str]) -> Trial:
        part = self.part(question.function, reading, lent)
        has_own_globals = reading.keeps_globals and any(
            f"{name}=" in case.globals
            for statement in part.statements
            for name in statement.changes
            for case in question.cases[:1]
        )
        # Most readings change nothing for most questions.
        key = (question.function, *part.statements, has_own_globals, *lent)
        if key not in self.trials:
            attempt = Attempt(question, part, self.solution, self.clock)
            attempt.lent = lent
            try:
                self.trials[key] = self.try_cases(attempt)
            except Obstacle as obstacle:
                self.trials[key] = Trial(attempt, obstacle=obstacle.reason)
        return self.trials[key]

    def try_cases(self, attempt: Attempt) -> Trial:
        cases = attempt.question.cases
        task = " ".join([attempt.question.function, *attempt.lent])
        allowed = QUESTION_SECONDS + 20 * sum(case.milliseconds for case in cases) / 1000
        deadline = time.process_time() + allowed
        first, in_doubt, failing = None, None, 0
        for rank, case in enumerate(cases):
            if time.process_time() > deadline:
                return Trial(attempt, first, obstacle=None if first else "too_long")
            if self.journal.may_begin(task, rank):
                patience = COUNTING_PATIENCE if first else USUAL_PATIENCE
                mismatch = attempt.mismatch(case, attempt.part, patience)
            else:
                mismatch = attempt.compare(case, Outcome(None, TooSlow(), "", ""))
            if mismatch and mismatch.is_in_doubt:
                in_doubt = in_doubt or mismatch
                continue
            if mismatch and not first:
                first, deadline = mismatch, time.process_time() + COUNTING_SECONDS
            if mismatch and isinstance(mismatch.outcome.exception, TooSlow):
                return Trial(attempt, first)
            failing += mismatch is not None
        return Trial(attempt, first or in_doubt, failing)

    def other_readings(self, reading: Reading) -> Iterator[Reading]:
        """Those that differ from this one in a single choice."""
        yield reading._replace(keeps_globals=not reading.keeps_globals)
        yield reading._replace(runs_all=not reading.runs_all)
        for function in sorted({it.function or "" for it in self.file.statements}):
            lines = {it.node.lineno for it in self.file.definitions_of(function)}
            for kept in sorted(lines) if len(lines) > 1 else []:
                ignored = (reading.ignored_lines | lines) - {kept}
                yield reading._replace(ignored_lines=ignored)

    def best_reading(self) -> Reading:
        """Starts from Python's own, and changes one thing at a time while more questions pass."""
        written = [
            it for it in self.questions.values() if it.cases and self.is_written(it.function)
        ]

        def passes(reading: Reading) -> int:
            return sum(self.trial(question, reading, []).has_passed() for question in written)

        # A placeholder that is left from the starter hides no true definition.
        replaced = (
            it for it in self.file.statements if self.file.definitions_of(it.function or "")
        )
        best = Reading(frozenset(it.node.lineno for it in replaced if it.is_placeholder()))
        while passes(best) < len(written):
            other = max(self.other_readings(best), key=passes)
            if passes(other) <= passes(best):
                break
            best = other
        return best

    def questions_used_by(self, trial: Trial) -> list[str]:
        own = trial.attempt.question.function
        return [name for name in self.questions if name != own and name in trial.attempt.part.uses]

    def serves_other_exercise(self, function: str) -> bool:
        """Whether only a search that is not of this lab uses the function."""
        users = [it.function for it in self.questions.values() if function in it.uses]
        if not users or any(map(self.is_written, users)):
            return False
        of_lab = self.loader.part(self.questions, Reading()).statements
        others = (it for it in self.file.statements if it not in of_lab)
        return any(function in it.uses and has_recursion([it]) for it in others)

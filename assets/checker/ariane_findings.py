"""Puts what the trials have shown in the form of `Finding`, in `src/lab/finding.rs`."""

from __future__ import annotations

import difflib

from ariane_agreement import values_agree
from ariane_cases import Question, or_unwritable
from ariane_clock import TooSlow
from ariane_failures import described, failure_of, fixed_tables
from ariane_loading import Reading
from ariane_notation import globals_in, written_result
from ariane_statements import has_recursion
from ariane_verdicts import Examination, Trial

# With any other cause, the function might be right on another PC.
CAUSES_OF_FAULTS = ("program", "deliberate", "input", "clock")


def has_new_type_error(lent: Trial, own: Trial) -> bool:
    """The solution's helpers may give a list, where the student's give a set that is as right."""
    with_lent, with_own = (
        it.mismatch and type(it.mismatch.outcome.exception) for it in (lent, own)
    )
    return with_lent in (TypeError, AttributeError) and with_lent != with_own


class Findings:
    def __init__(self, examination: Examination) -> None:
        self.examination = examination
        self.file = examination.file
        self.reading: Reading = examination.best_reading()
        # The trial that shows the fault, for each question that has one.
        self.faults: dict[str, Trial] = {}

    def has_passed(self, function: str) -> bool:
        question = self.examination.questions[function]
        is_tried = bool(question.cases) and self.examination.is_written(function)
        return is_tried and self.examination.trial(question, self.reading, []).has_passed()

    def unreadable(self, names: set[str]) -> object:
        """The obstacle, if one of these does not compile."""
        errors = [it.error for it in self.file.unreadable if it.name in names]
        return {"unknown": {"unreadable": described(errors[0], self.file)}} if errors else None

    def absence(self, function: str) -> object:
        if error := self.file.error_after(function):
            return {"unknown": {"unreadable": described(error, self.file)}}
        return "missing"

    def excuse(self, trial: Trial) -> object:
        """The obstacle, if the failure may not be the function's own."""
        if trial.mismatch is None:
            return {"unknown": trial.obstacle}
        if trial.mismatch.is_in_doubt:
            return {"unknown": {"needs_solution": failure_of(trial.mismatch, trial.attempt)}}
        exception = trial.mismatch.outcome.exception
        if isinstance(exception, NameError):
            part = trial.attempt.part
            failures = (part.loader.failures.get(it) for it in part.statements)
            exception = next((it for it in failures if isinstance(it, ImportError)), exception)
            if broken := self.unreadable(part.uses - set(trial.attempt.lent)):
                return broken
        if exception is not None and not isinstance(exception, TooSlow):
            description = described(exception, self.file)
            if description["cause"] not in CAUSES_OF_FAULTS:
                return {"unknown": {"stopped": description}}
        if self.examination.serves_other_exercise(trial.attempt.question.function):
            return {"unknown": "other_exercise"}
        return None

    def blocked_by_right_helpers(self, own: Trial, used: list[str]) -> object:
        """Names the helper whose solution is enough by itself, and that uses the fewest others."""
        examination, question = self.examination, own.attempt.question
        by_depth = sorted(used, key=lambda name: len(examination.questions[name].uses))
        enough = (
            it for it in by_depth if examination.trial(question, self.reading, [it]).has_passed()
        )
        culprit = next(enough, None)
        failure = failure_of(own.mismatch, own.attempt) if own.mismatch else None
        return {
            "blocked": {
                "waits_for": [culprit] if culprit else used,
                "cause": {"other_input": failure},
            }
        }

    def wrong_table(self, question: Question) -> str | None:
        """A table of the student's, such as the moves, that fails where the solution's passes."""
        tables = fixed_tables(question)
        with_own = self.reading._replace(keeps_globals=True)
        if not tables or self.examination.trial(question, with_own, []).has_passed():
            return None
        program = self.examination.part(question.function, with_own, []).load("", {})

        def differs(name: str, text: str) -> bool:
            return not values_agree(text, or_unwritable(lambda: written_result(program[name])))

        given = globals_in(question.cases[0].globals).items()
        differing = [name for name, text in given if name in program and differs(name, text)]
        # With another size, the student is only trying other data.
        return differing[0] if differing and tables.keys() >= set(differing) else None

    def note(self, question: Question) -> object:
        """What a verdict of `ok` or `missing` would hide."""
        if not self.examination.is_written(question.function):
            others = {it.function or "" for it in self.file.statements} - {
                *self.examination.questions
            }
            alike = difflib.get_close_matches(question.function, sorted(others), cutoff=0.8)
            return {"other_name": alike[0]} if alike else None
        if not self.has_passed(question.function):
            return None
        lines = [it.node.lineno for it in self.file.definitions_of(question.function)]
        kept = [line for line in lines if line not in self.reading.ignored_lines]
        if kept and kept[-1] != lines[-1]:
            return {"redefined": {"checked": kept[-1], "last": lines[-1]}}
        if table := self.wrong_table(question):
            return {"wrong_table": table}
        attempt = self.examination.trial(question, self.reading, []).attempt
        if self.examination.journal.may_begin(f"{question.function} again"):
            if mismatch := attempt.mismatch_after_others():
                return {"keeps_state": failure_of(mismatch, attempt)}
            if mismatch := attempt.mismatch_of_words():
                return {"other_words": failure_of(mismatch, attempt)}
            if attempt.changes_arguments_needlessly():
                return "changes_arguments"
        if question.is_recursive and not has_recursion(attempt.part.statements):
            return "no_recursion"
        return None

    def verdict(self, question: Question) -> object:
        examination = self.examination
        if not examination.is_written(question.function):
            return self.unreadable({question.function}) or self.absence(question.function)
        if not question.cases:
            return {"unknown": "no_case"}
        own = trial = examination.trial(question, self.reading, [])
        if trial.has_passed():
            return "ok"
        used = examination.questions_used_by(trial)
        unready = [name for name in used if not self.has_passed(name)]
        if unready and examination.solution is None and trial.mismatch:
            return {"blocked": {"waits_for": unready, "cause": "perhaps"}}
        if used and examination.solution:
            trial = examination.trial(question, self.reading, used)
            if trial.has_passed() and unready:
                return {"blocked": {"waits_for": unready, "cause": "unready"}}
            if trial.has_passed():
                return self.blocked_by_right_helpers(own, used)
            if has_new_type_error(trial, own):
                if unready:
                    return {"blocked": {"waits_for": unready, "cause": "perhaps"}}
                trial = own
        excuse = self.excuse(trial)
        if excuse or trial.mismatch is None:
            return excuse
        self.faults[question.function] = trial
        # A student would sooner watch their own helpers, if these change nothing.
        is_same = own.mismatch is not None and own.mismatch.case == trial.mismatch.case
        fault = {
            "failure": failure_of(trial.mismatch, trial.attempt),
            "failing": trial.failing,
            "setting": {
                "ignored_lines": sorted(self.reading.ignored_lines),
                "keeps_globals": self.reading.keeps_globals,
                "runs_all": self.reading.runs_all,
                "lent": [] if is_same and not unready else trial.attempt.lent,
            },
            "also_unready": unready,
        }
        return {"fault": fault}

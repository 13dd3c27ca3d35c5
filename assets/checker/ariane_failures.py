"""Describes a call that fails, in the form of `Failure`, in `src/lab/finding.rs`."""

from __future__ import annotations

import ast
from typing import Any

from ariane_agreement import prints_agree
from ariane_attempts import Attempt, Mismatch
from ariane_cases import Case, Question
from ariane_causes import Failure
from ariane_clock import TooSlow
from ariane_difference import first_changed, of_prints, of_values
from ariane_notation import globals_in, plain_arguments
from ariane_statements import File
from ariane_stream import well_formed

# A call that prints without end would fill the recording.
LONGEST_TEXT = 20_000


def abridged(text: str) -> str:
    return well_formed(text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…")


def described(exception: BaseException, file: File) -> dict[str, Any]:
    failure = Failure(exception, file.name, file.tree)
    # A function that asks a question, or fills the memory, would do so anywhere.
    is_own = isinstance(exception, (EOFError, MemoryError)) or not failure.innermost
    cause = failure.cause_in_version() if is_own else failure.cause(True, True)
    description = failure.described("program" if cause in (None, "recorder") else cause)
    # Python's words and line for this one only tell where it happened to notice.
    return (
        {**description, "message": "", "line": None}
        if isinstance(exception, RecursionError)
        else description
    )


def what_came(mismatch: Mismatch, file: File) -> object:
    case, outcome = mismatch.case, mismatch.outcome
    if isinstance(outcome.exception, TooSlow):
        return "too_slow"
    if outcome.exception is not None or outcome.result is None:
        return {"raised": described(outcome.exception or Exception(), file)}
    if mismatch.aspect == "prints" and outcome.result != "None":
        if not outcome.printed and case.prints:
            return {"returned_in_place_of_printing": abridged(outcome.result)}
    if mismatch.aspect == "leaves" and outcome.result != "None" and case.returns is None:
        if outcome.arguments == case.arguments:
            return {"returned_in_place_of_changing": abridged(outcome.result)}
    if mismatch.aspect in ("returns", "judge") and outcome.result == "None" and outcome.printed:
        if prints_agree(case.returns or "", outcome.printed):
            return {"printed_in_place_of_returning": abridged(outcome.printed)}
    text = {"leaves": outcome.arguments, "prints": outcome.printed}.get(mismatch.aspect)
    return {"value": abridged(outcome.result if text is None else text)}


def may_run_off(block: list[ast.stmt]) -> bool:
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        return may_run_off(last.body) or may_run_off(last.orelse)
    return not isinstance(last, (ast.Return, ast.Raise))


def difference_in(mismatch: Mismatch, attempt: Attempt) -> object:
    case, outcome, comparison = mismatch.case, mismatch.outcome, attempt.question.comparison
    if outcome.result is None:
        return None
    if mismatch.aspect == "prints":
        return of_prints(case.prints or "", outcome.printed, comparison == "exact_prints")
    if attempt.question.makes_copy and outcome.is_alias:
        return "not_a_copy"
    own = (it.node for it in attempt.part.statements if it.function == attempt.question.function)
    if outcome.result == "None" and any(may_run_off(getattr(it, "body", [])) for it in own):
        return "no_return"
    if mismatch.aspect == "returns" and case.returns:
        return of_values(case.returns, outcome.result, comparison)
    return None


def telling_globals(case: Case, attempt: Attempt) -> str:
    """A table that is the same in every case is in the starter file, and would only be noise."""
    used = {*attempt.question.reads, *attempt.part.uses}
    fixed = fixed_tables(attempt.question)
    given = globals_in(case.globals).items()
    return ", ".join(f"{name}={text}" for name, text in given if name in used - fixed.keys())


def fixed_tables(question: Question) -> dict[str, str]:
    """The globals that hold the same collection in every case."""
    first, *others = map(globals_in, {case.globals for case in question.cases})
    tables = {name: text for name, text in first.items() if text.startswith(("[", "(", "{"))}
    return {
        name: text for name, text in tables.items() if all(it.get(name) == text for it in others)
    }


def argument_names(case: Case, attempt: Attempt) -> list[str]:
    """One for each of the values that the case's `leaves` holds."""
    own = (it.node for it in attempt.part.statements if it.function == attempt.question.function)
    parameters = [
        it.arg for node in own if isinstance(node, ast.FunctionDef) for it in node.args.args
    ]
    count = len(plain_arguments(case.arguments))
    return parameters[:count] + attempt.question.changes if len(parameters) >= count else []


def failure_of(mismatch: Mismatch, attempt: Attempt) -> dict[str, Any]:
    case, file = mismatch.case, attempt.part.loader.file
    expected = case.returns if mismatch.aspect == "judge" else getattr(case, mismatch.aspect)
    got, difference = what_came(mismatch, file), difference_in(mismatch, attempt)
    if mismatch.aspect == "leaves" and isinstance(got, dict) and "value" in got:
        names = argument_names(case, attempt)
        if changed := first_changed(expected or "", mismatch.outcome.arguments, names):
            expected = f"{changed.name} = {changed.expected}"
            got = {"value": abridged(f"{changed.name} = {changed.got}")}
            difference = of_values(changed.expected, changed.got, "usual", changed.name)
    return {
        "arguments": case.arguments,
        "globals": case.globals,
        "telling_globals": telling_globals(case, attempt),
        "aspect": mismatch.aspect,
        "expected": abridged(expected or ""),
        "got": got,
        "difference": difference,
    }

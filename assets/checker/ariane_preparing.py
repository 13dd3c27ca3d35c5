"""Turns a solution into questions with their cases, or says why it cannot make a lab."""

from __future__ import annotations

import ast
import sys
from types import FrameType
from typing import Any, Iterator

from ariane_agreement import has_uncompared_signs, values_agree
from ariane_cases import UNWRITABLE, Case, Compared, Outcome, Question, judge_of, with_globals
from ariane_causes import Failure
from ariane_clock import Clock, TooSlow
from ariane_harvest import Harvest
from ariane_outline import Outline, Refusal
from ariane_solution import SOLUTION_FILE, Answer, Solution
from ariane_statements import File, has_recursion
from ariane_watching import Sighting, as_globals

# For the whole file, and so for any one of its calls.
SOLUTION_SECONDS = 20.0


def is_repeated(first: Outcome | None, second: Outcome) -> bool:
    """The first is None if it was not seen, as for a generator."""
    if first is None:
        return True
    if first.exception or second.exception:
        return type(first.exception) is type(second.exception)
    return first.printed == second.printed and (
        values_agree(f"{first.result}, {first.arguments}", f"{second.result}, {second.arguments}")
    )


def compared_in(calls: list[tuple[str, Outcome]], comparison: str) -> Compared:
    """`calls` are the arguments of each case, with its outcome."""
    if comparison == "only_arguments":
        return Compared(result=False, arguments=True, prints=False)
    if comparison == "result_and_changes":
        return Compared(result=True, arguments=True, prints=False)
    if comparison in ("only_prints", "exact_prints"):
        return Compared(result=False, arguments=False, prints=True)
    ended = [(before, it) for before, it in calls if it.exception is None]
    if any(it.result != "None" for _, it in ended):
        return Compared(result=True, arguments=False, prints=False)
    changes = any(before != it.arguments for before, it in ended)
    return Compared(result=False, arguments=changes, prints=any(it.printed for _, it in ended))


def unchecked_in(
    calls: list[tuple[str, Outcome]], compared: Compared, comparison: str, hides_globals: bool
) -> str | None:
    """`Unchecked`, in `src/lab/cases.rs`, lists the answers."""
    ended = [(before, it) for before, it in calls if it.exception is None]
    changes_arguments = any(before != it.arguments for before, it in ended)
    if hides_globals or (changes_arguments and not compared.arguments):
        return "changes"
    is_loose = compared.prints and comparison != "exact_prints"
    return "signs" if is_loose and has_uncompared_signs([it.printed for _, it in ended]) else None


def tells_something(case: Case) -> bool:
    expected = [
        it for it in (case.returns, case.raises, case.leaves, case.prints) if it is not None
    ]
    return bool(expected) and UNWRITABLE not in expected


def size_of(case: Case) -> tuple[int, int, str]:
    """Less work makes a smaller case than fewer signs do. The times of quick ones are noise."""
    return (case.milliseconds // 20, len(case.arguments) + len(case.globals), case.arguments)


class Preparation:
    def __init__(self, source: str, clock: Clock) -> None:
        self.clock = clock
        self.solution = Solution(source, clock.run)
        for unreadable in self.solution.file.unreadable:
            raise Refusal({"unreadable": self.described(unreadable.error)})
        self.outline = Outline(source, self.solution.file)
        self.harvest = self.harvested()
        if not any(map(self.harvest.sightings, self.outline.questions)):
            last = self.solution.file.tree.body[-1]
            raise Refusal({"no_call": {"line": last.end_lineno}})

    def described(self, exception: BaseException) -> dict[str, Any]:
        failure = Failure(exception, SOLUTION_FILE, self.solution.file.tree)
        return failure.described(failure.cause(is_in_call=False, has_made_calls=False))

    def harvested(self) -> Harvest:
        harvest = Harvest(self.outline, self.clock)
        try:
            harvest.run(SOLUTION_SECONDS)
        except TooSlow as interruption:
            raise Refusal({"endless": {"line": self.described(interruption)["line"]}}) from None
        except Exception as exception:
            raise Refusal({"crashed": self.described(exception)}) from None
        return harvest

    def unsteady(self, function: str, arguments: str) -> Refusal:
        line = self.outline.functions[function].lineno
        return Refusal({"unsteady": {"function": function, "arguments": arguments, "line": line}})

    def answers(self, function: str, hidden: set[str]) -> dict[tuple[str, str], Answer] | Sighting:
        """Makes each call again, afresh and without the `hidden` globals.

        Returns the answers by arguments and globals, or else a call that has come out otherwise.
        """
        answers: dict[tuple[str, str], Answer] = {}
        for sighting in self.harvest.sightings(function):
            variables = sighting.variables.items()
            call = (
                sighting.arguments,
                as_globals({n: it for n, it in variables if n not in hidden}),
            )
            if call not in answers:
                answers[call] = self.solution.answer(function, *call, self.clock, SOLUTION_SECONDS)
            if not is_repeated(sighting.outcome, answers[call].outcome):
                return sighting
        return answers

    def question(self, function: str, comparison: str, asked: list[str]) -> Question:
        if comparison == "usual" and self.solution.judges_changes(function):
            comparison = "result_and_changes"
        compares_globals = comparison in ("only_arguments", "result_and_changes")
        used = self.solution.part([function]).uses
        # A memo is left out. A global board changes the answers, and so is part of each case.
        hidden = self.harvest.changed - used if compares_globals else self.harvest.changed
        answers = self.answers(function, hidden)
        if isinstance(answers, Sighting):
            answers = self.answers(function, self.harvest.changed - used)
        if isinstance(answers, Sighting):
            raise self.unsteady(function, answers.arguments)
        changed = self.globals_changed_by(function)
        changes = changed if compares_globals else []
        outcomes = {
            call: with_globals(it.outcome, changes, it.program) for call, it in answers.items()
        }
        calls = [(arguments, outcome) for (arguments, _), outcome in outcomes.items()]
        compared = compared_in(calls, comparison)
        cases = [compared.case(*call, it, answers[call].seconds) for call, it in outcomes.items()]
        return Question(
            function,
            comparison,
            uses=[name for name in asked if name in used and name != function],
            reads=sorted(used.intersection(self.harvest.global_names)),
            changes=changes,
            unchecked=unchecked_in(calls, compared, comparison, len(changed) > len(changes)),
            has_judge=judge_of(function) in self.outline.functions,
            is_recursive=has_recursion(
                self.solution.part([function]).own_statements(function, asked)
            ),
            makes_copy=all(it.result == before and not it.is_alias for before, it in calls),
            cases=sorted(filter(tells_something, cases), key=size_of),
        )

    def globals_changed_by(self, function: str) -> list[str]:
        """A dictionary that a function fills is taken for a memo, which is its own affair."""
        return sorted(
            {
                name
                for call in self.harvest.sightings(function)
                for name, text in call.variables.items()
                if call.variables_after.get(name, text) != text and not text.startswith("{")
            }
        )

    def check_steadiness(self, questions: list[Question]) -> None:
        """A second run must make the same calls, and each judge must accept the solution."""
        again = self.harvested()
        for question in questions:
            function = question.function
            first = {it.arguments for it in self.harvest.sightings(function)}
            for arguments in first ^ {it.arguments for it in again.sightings(function)}:
                raise self.unsteady(function, arguments)
            for case in question.cases if question.has_judge else []:
                expected = Outcome(case.returns or "None", None, case.leaves or case.arguments, "")
                if not case.raises and not self.solution.accepts(
                    function, case, expected, self.clock
                ):
                    line = self.outline.functions[judge_of(function)].lineno
                    where = {"function": function, "arguments": case.arguments, "line": line}
                    raise Refusal({"rejected": where})

    def unreached_lines(self, questions: list[Question]) -> list[int]:
        """The statements of the questions that none of the cases runs."""
        functions = [self.outline.functions[it.function] for it in questions if it.cases]
        spans = [span for function in functions for span in statement_spans(function)]
        left = {line: span for span in spans for line in span}

        def trace(frame: FrameType, _event: str, _argument: object) -> Any:
            for line in left.get(frame.f_lineno, ()) if _event == "line" else ():
                del left[line]
            return trace if frame.f_code.co_filename == SOLUTION_FILE else None

        for question in questions:
            own = self.outline.functions[question.function]
            for case in question.cases:
                if any(own.lineno <= line <= (own.end_lineno or 0) for line in left):
                    sys.settrace(trace)
                    call = (question.function, case.arguments, case.globals)
                    self.solution.answer(*call, self.clock, SOLUTION_SECONDS)
                    sys.settrace(None)
        return sorted({span.start for span in left.values()})


def statement_spans(function: ast.FunctionDef) -> Iterator[range]:
    """The lines of each simple statement that does something."""
    idle = (ast.Global, ast.Nonlocal, ast.Pass)
    for node in ast.walk(function):
        is_simple = isinstance(node, ast.stmt) and not hasattr(node, "body")
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, ast.stmt) and is_simple and not is_text and not isinstance(node, idle):
            yield range(node.lineno, (node.end_lineno or node.lineno) + 1)


def prepared(request: dict[str, Any], clock: Clock) -> dict[str, Any]:
    """`asked` is the comparison of each question, or None to go by the solution's comments."""
    source = request["source"]
    if request["scrutiny"] == "text_only":
        outline = Outline(source, File(source, SOLUTION_FILE)).described()
        return {"outline": outline, "cases": [], "unreached_lines": []}
    preparation = Preparation(source, clock)
    outline = preparation.outline.described()
    asked: dict[str, str] | None = request["asked"]
    if asked is None:
        asked = {it["function"]: it["comparison"] for it in outline["questions"] if it["is_asked"]}
    for function in asked.keys() - preparation.outline.questions:
        raise Refusal({"lacks_function": {"function": function}})
    names = [name for name in preparation.outline.questions if name in asked]
    questions = [preparation.question(name, asked[name], names) for name in names]
    unreached = []
    if request["scrutiny"] == "review":
        preparation.check_steadiness(questions)
        unreached = preparation.unreached_lines(questions)
    cases = [question.to_json() for question in questions]
    return {"outline": outline, "cases": cases, "unreached_lines": unreached}

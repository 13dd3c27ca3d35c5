"""Looks for a line on which one small edit makes every case pass."""

from __future__ import annotations

import ast
import itertools
import time
from typing import Iterator

from ariane_attempts import Attempt, Mismatch, Obstacle, Patience
from ariane_edits import edits_of
from ariane_loading import Part
from ariane_statements import Statement, compiled

# Many edits make a loop endless, so each gets far less time than a student's own code does.
PATIENCE = Patience(seconds=0.02, times_the_solution=10)
SEARCH_SECONDS = 2.0


def edited_parts(part: Part, statements: list[Statement]) -> Iterator[tuple[int, Part]]:
    """The part with each edit of those definitions in turn, and the line of the edit."""
    functions = [(it, it.node) for it in statements if isinstance(it.node, ast.FunctionDef)]
    rounds = zip(*(zip(itertools.repeat(it), edits_of(node)) for it, node in functions))
    for statement, edits in itertools.chain.from_iterable(rounds):
        for edit in edits:
            try:
                with edit.applied():
                    code = compiled(statement.node, part.loader.file.name)
            except (SyntaxError, ValueError, TypeError):
                # A `break` outside any loop, for one.
                continue
            yield edit.line, part.with_code({statement: code})


class Mender:
    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        # A case that has caught one edit is likely to catch the next, and so goes first.
        self.cases = list(attempt.question.cases)

    def passes(self, part: Part) -> bool:
        for rank, case in enumerate(self.cases):
            try:
                has_failed = self.attempt.mismatch(case, part, PATIENCE) is not None
            except Obstacle:
                has_failed = True
            if has_failed:
                self.cases.insert(0, self.cases.pop(rank))
                return False
        return True

    def line_to_mend(self, failure: Mismatch, questions: list[str]) -> int | None:
        """Only the function and its private helpers are edited."""
        part = self.attempt.part
        self.cases.sort(key=lambda case: case != failure.case)
        deadline = time.process_time() + SEARCH_SECONDS
        own = part.own_statements(self.attempt.question.function, questions)
        for line, edited in edited_parts(part, own):
            if self.passes(edited):
                return line
            if time.process_time() > deadline:
                break
        return None

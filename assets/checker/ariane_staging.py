"""Sets one case of a lab up for the recorder, exactly as it was checked."""

from __future__ import annotations

import ast
import copy
from typing import Any, Callable

from ariane_loading import Loader, Reading
from ariane_notation import built_arguments
from ariane_solution import Solution, class_names
from ariane_statements import File


def run_plainly(action: Callable[[], object], _seconds: float) -> object:
    """The recorder has limits of its own."""
    return action()


class StagedCase:
    """`CaseToWatch`, in `src/program/running/mod.rs`, explains the fields of `case`."""

    def __init__(self, case: dict[str, Any], source: str, file_name: str) -> None:
        self.case = case
        setting = case["setting"]
        self.lent: list[str] = setting["lent"]
        file = File(source, file_name)
        reading = Reading(
            frozenset(setting["ignored_lines"]), setting["keeps_globals"], setting["runs_all"]
        )
        names = [case["function"], *class_names(file)]
        self.part = Loader(file, run_plainly).part(names, reading, self.lent)

    def tree(self) -> ast.Module:
        """A new copy of the statements that the case needs."""
        return ast.Module([copy.deepcopy(it.node) for it in self.part.statements], [])

    def load(self, program: dict[str, Any]) -> None:
        solution = Solution(self.case["solution"] or "", run_plainly)
        solution.lend(self.lent, self.case["globals"], program)
        self.part.load(self.case["globals"], program)

    def call(self, program: dict[str, Any]) -> object:
        arguments = built_arguments(self.case["arguments"], program)
        return program[self.case["function"]](*arguments.by_position, **arguments.by_name)

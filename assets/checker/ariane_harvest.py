"""Runs a solution's file, and gathers the calls that will be its cases."""

from __future__ import annotations

import ast
import builtins
import functools
from contextlib import suppress
from types import CodeType
from typing import Any

from ariane_clock import Clock
from ariane_outline import Outline, first_line_of
from ariane_solution import SOLUTION_FILE
from ariane_watching import Sighting, Watcher, watched

MOST_INNER_CASES = 200
# The multiples of this number are spread evenly between whole numbers, and have no period that
# could fall in step with a loop of the program.
GOLDEN_RATIO = 0.6180339887498949


class Sample:
    """An even share of the calls that other functions make to one question."""

    def __init__(self) -> None:
        self.count = 0
        self.share = 1.0
        # Each distinct call, with the draw that has let it in.
        self.kept: dict[object, tuple[float, Sighting]] = {}

    def draw(self) -> float:
        return self.count * GOLDEN_RATIO % 1

    def wants_next(self) -> bool:
        self.count += 1
        return self.draw() < self.share

    def keep(self, key: object, sighting: Sighting) -> None:
        self.kept.setdefault(key, (self.draw(), sighting))
        if len(self.kept) > 2 * MOST_INNER_CASES:
            self.share /= 2
            self.kept = {key: it for key, it in self.kept.items() if it[0] < self.share}

    def sightings(self) -> list[Sighting]:
        by_draw = sorted(self.kept.values(), key=lambda it: it[0])
        return [sighting for _, sighting in by_draw[:MOST_INNER_CASES]]


class Harvest(Watcher):
    def __init__(self, outline: Outline, clock: Clock) -> None:
        statements = outline.file.statements
        definitions = [it for it in statements if it.function or isinstance(it.node, ast.ClassDef)]
        used: set[str] = set().union(*(it.uses for it in definitions))
        program: dict[str, Any] = {"__name__": "__main__", "__builtins__": builtins}
        # What a function uses of the globals, but for code and for what is imported.
        names = (it for it in ast.walk(outline.file.tree) if isinstance(it, ast.Name))
        assigned = {it.id for it in names if isinstance(it.ctx, ast.Store)}
        super().__init__(clock, program, sorted(used & assigned))
        self.outline = outline
        self.owners = {
            line: name
            for name, node in outline.functions.items()
            for line in range(first_line_of(node), (node.end_lineno or node.lineno) + 1)
        }
        self.of_body: dict[str, dict[object, Sighting]] = {it: {} for it in outline.questions}
        self.samples = {name: Sample() for name in outline.questions}
        self.is_from_body = False
        # The globals that the functions change, such as a memo.
        self.changed: set[str] = set()

    def run(self, seconds: float) -> None:
        body = [
            watched(it) if isinstance(it, ast.FunctionDef) and it.name in self.samples else it
            for it in self.outline.file.tree.body
        ]
        code = compile(ast.Module(body, []), SOLUTION_FILE, "exec", dont_inherit=True)
        with suppress(SystemExit):
            self.clock.run(functools.partial(exec, code, self.program), seconds)
        for function in self.samples:
            for call in self.sightings(function):
                self.note_changes(call.variables, call.variables_after)

    def wants(self, function: str, caller: CodeType, line: int) -> bool:
        owner = self.owners.get(line) if caller.co_filename == SOLUTION_FILE else None
        self.is_from_body = owner is None and not self.open_sightings
        return self.is_from_body or (owner != function and self.samples[function].wants_next())

    def keep(self, sighting: Sighting) -> None:
        # A board that is put back in the end only shows as changed in the calls between.
        for outermost in self.open_sightings[:1]:
            self.note_changes(outermost.variables, sighting.variables)
        key = (sighting.arguments, *sighting.variables.items())
        if self.is_from_body:
            self.of_body[sighting.function].setdefault(key, sighting)
        else:
            self.samples[sighting.function].keep(key, sighting)

    def note_changes(self, before: dict[str, str], now: dict[str, str]) -> None:
        self.changed.update(it for it in {*before, *now} if before.get(it) != now.get(it))

    def sightings(self, function: str) -> list[Sighting]:
        return [*self.of_body[function].values(), *self.samples[function].sightings()]

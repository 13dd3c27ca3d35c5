"""Runs, afresh for each case, only those statements of a file that one function needs."""

from __future__ import annotations

import builtins
import functools
from contextlib import suppress
from types import CodeType
from typing import Any, Callable, Iterable, Mapping, NamedTuple

from ariane_clock import TooSlow
from ariane_notation import MissingClass, built_arguments
from ariane_statements import ANY_NAME, IMPORTS, File, Statement

# Runs some code for at most that many seconds.
Runner = Callable[[Callable[[], object], float], object]

STATEMENT_SECONDS = 1.0
# Importing numpy takes long on an old PC.
IMPORT_SECONDS = 30.0


class Reading(NamedTuple):
    """One way to read a student's file."""

    # The lines of the definitions that do not count, of functions that have several.
    ignored_lines: frozenset[int] = frozenset()
    # Whether the file's own globals count, in place of the solution's.
    keeps_globals: bool = False
    # Whether statements of any kind are run, such as a `while` that fills a table.
    runs_all: bool = False


def statements_for(names: Iterable[str], candidates: list[Statement]) -> list[Statement]:
    """Those that give the names their values, and all that these need in turn."""
    needed = {*names, ANY_NAME}
    found: set[Statement] = set()
    while more := [it for it in candidates if it not in found and it.changes & needed]:
        found.update(more)
        needed.update(*(it.uses for it in more))
    return [it for it in candidates if it in found]


class Loader:
    """Loads the parts of one file, and remembers those that have failed."""

    def __init__(self, file: File, run: Runner) -> None:
        self.file = file
        self.run = run
        self.failures: dict[Statement, BaseException] = {}
        self.imported: dict[Statement, dict[str, Any]] = {}

    def part(self, names: Iterable[str], reading: Reading, replaced: Iterable[str] = ()) -> Part:
        """All that the names need, but for the functions that are `replaced` by the solution's."""
        left_out = set(replaced)
        candidates = [
            it
            for it in (self.file.all_statements if reading.runs_all else self.file.statements)
            if it.node.lineno not in reading.ignored_lines and not it.changes & left_out
        ]
        return Part(self, statements_for(names, candidates), reading.keeps_globals)

    def execute(self, statement: Statement, code: CodeType, program: dict[str, Any]) -> None:
        if statement in self.failures:
            return
        try:
            if isinstance(statement.node, IMPORTS):
                program.update(self.names_imported_by(statement))
            else:
                self.run(functools.partial(exec, code, program), STATEMENT_SECONDS)
        except (Exception, SystemExit, TooSlow) as failure:
            self.failures[statement] = failure

    def names_imported_by(self, statement: Statement) -> dict[str, Any]:
        if statement not in self.imported:
            names: dict[str, Any] = {}
            self.run(functools.partial(exec, statement.code, names), IMPORT_SECONDS)
            self.imported[statement] = names
        return self.imported[statement]


class Part:
    """The statements that one question needs."""

    def __init__(self, loader: Loader, statements: list[Statement], keeps_globals: bool) -> None:
        self.loader = loader
        self.statements = statements
        self.keeps_globals = keeps_globals
        self.uses: set[str] = set().union(*(it.uses for it in statements))
        # Other code for some of the statements: an edit on trial, or a function that is watched.
        self.changed_code: Mapping[Statement, CodeType] = {}

    def own_statements(self, function: str, questions: Iterable[str]) -> list[Statement]:
        """All but the definitions of the other questions."""
        others = set(questions) - {function}
        return [it for it in self.statements if it.function not in others]

    def with_code(self, changed_code: Mapping[Statement, CodeType]) -> Part:
        part = Part(self.loader, self.statements, self.keeps_globals)
        part.changed_code = changed_code
        return part

    def load(self, given: str, program: dict[str, Any]) -> dict[str, Any]:
        """`given` is the solution's globals, written like arguments. `program` is filled in."""
        program.update(__name__="__main__", __builtins__=builtins, __file__=self.loader.file.name)
        given_names: set[str] = set()

        def give() -> None:
            # An object can only be made once its class is defined.
            with suppress(MissingClass):
                values = built_arguments(given, program).by_name
                given_names.update(values)
                kept = program.keys() if self.keeps_globals else ()
                program.update({name: it for name, it in values.items() if name not in kept})

        if given:
            give()
        functions: dict[str, Any] = {}
        for statement in self.statements:
            if statement.changes and statement.changes <= given_names and not self.keeps_globals:
                continue
            code = self.changed_code.get(statement, statement.code)
            self.loader.execute(statement, code, program)
            if statement.function in program:
                functions[statement.function] = program[statement.function]
            elif given:
                give()
        # A test such as `total = total([1, 2])` does not take the function away.
        program.update({name: it for name, it in functions.items() if not callable(program[name])})
        return program

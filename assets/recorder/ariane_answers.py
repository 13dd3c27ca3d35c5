"""Records what a program says of its searches: what it prints, and what their callers return.

A `print` is recorded wherever it writes, so `redirect_stdout` and `doctest` hide no answer.
"""

from __future__ import annotations

import ast
import collections
import functools
import json
import threading
from typing import Any, Callable, NamedTuple

from ariane_flow import LAST_BIT, Context, Flow, FunctionSet, expressions_of
from ariane_stream import Stream, well_formed
from ariane_templates import Piece, Template, is_literal

EVERY_FUNCTION = (2 << LAST_BIT) - 1
# The call that the user gives is on no line of the program.
LINE_OF_GIVEN_CALL = 0


class Position(NamedTuple):
    """Where the program stands as it prints."""

    # The innermost recorded call, if one is open.
    call: int | None
    # The line of each function that is running, from the innermost up to that call.
    lines: tuple[int, ...]


class PrintCall:
    """A call of `print` in the program's text."""

    def __init__(self, call: ast.Call, depends_on: Callable[[ast.AST], FunctionSet]) -> None:
        self.templates = [Template(argument, depends_on) for argument in call.args]
        stars = [rank for rank, it in enumerate(call.args) if isinstance(it, ast.Starred)]
        self.star = stars[0] if stars else 0

    def templates_for(self, count: int) -> list[Template]:
        """A starred argument stands for as many values as it takes to make up the count."""
        templates = list(self.templates)
        if templates:
            templates[self.star : self.star + 1] *= count - len(templates) + 1
        return templates


class Outlets:
    """What the program's text tells of the places where it can give an answer."""

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.prints: list[PrintCall] = []
        # For each line, the functions that decide whether it runs.
        self.conditions: dict[int, FunctionSet] = collections.defaultdict(int)
        # For each line that writes values, as with `pprint`, the functions behind them.
        self.written: dict[int, FunctionSet] = {LINE_OF_GIVEN_CALL: EVERY_FUNCTION}
        for statement, context in flow.contexts.items():
            self.conditions[statement.lineno] |= flow.functions_behind(context.conditions)
            calls = [it for it in expressions_of(statement) if isinstance(it, ast.Call)]
            for call in calls:
                for argument in call.args:
                    if not is_literal(argument):
                        known = self.written.get(call.lineno, 0)
                        self.written[call.lineno] = known | self.depends_on(context, argument)

    def depends_on(self, context: Context, node: ast.AST) -> FunctionSet:
        return self.flow.functions_behind(self.flow.read_by(node, context))

    def add_print(self, call: ast.Call, context: Context) -> int:
        self.prints.append(PrintCall(call, functools.partial(self.depends_on, context)))
        return len(self.prints) - 1


class PrintRecorder:
    def __init__(self, stream: Stream, outlets: Outlets) -> None:
        self.stream = stream
        self.outlets = outlets
        # A function that shows a board is another site for each line that calls it.
        self.sites: dict[tuple[int | None, tuple[int, ...]], int] = {}
        self.threads_in_print: set[int] = set()

    def print(self, values: tuple[object, ...], options: dict[str, Any]) -> list[str]:
        """Does the printing itself, and returns the text of each value."""
        texts = list(map(str, values))
        self.threads_in_print.add(threading.get_ident())
        try:
            print(*texts, **options)
        finally:
            self.threads_in_print.discard(threading.get_ident())
        return texts

    def is_in_print(self) -> bool:
        return threading.get_ident() in self.threads_in_print

    def note_print(
        self, index: int, texts: list[str], options: dict[str, Any], position: Position
    ) -> None:
        separator, end = options.get("sep"), options.get("end")
        pieces = []
        chosen_by = 0
        templates = self.outlets.prints[index].templates_for(len(texts))
        for template, text in zip(templates, texts):
            pieces += [*template.pieces(text), Piece(" " if separator is None else separator, None)]
            if text in template.choices:
                chosen_by |= template.depends_on
        pieces[-1:] = [Piece("\n" if end is None else end, None)]
        self.note(pieces, position, chosen_by, index)

    def note_write(self, text: str, position: Position) -> None:
        """Takes what reaches the screen by any other way than the program's own `print`."""
        if position.lines:
            self.note([Piece(text, self.outlets.written.get(position.lines[0]))], position, 0)

    def note(
        self,
        pieces: list[Piece],
        position: Position,
        conditions: FunctionSet,
        index: int | None = None,
    ) -> None:
        for line in position.lines:
            conditions |= self.outlets.conditions[line]
        site = self.sites.setdefault((index, position.lines), len(self.sites))
        line = position.lines[0] if position.lines else LINE_OF_GIVEN_CALL
        written = [(well_formed(text), depends_on) for text, depends_on in pieces if text]
        printing = [site, line, position.call, conditions, written]
        self.stream.send(f'{{"printed":{json.dumps(printing, separators=(",", ":"))}}}')

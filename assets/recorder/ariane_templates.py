"""Splits what a `print` writes into the program's own words and the values that it computes."""

from __future__ import annotations

import ast
import re
from typing import Callable, NamedTuple

from ariane_flow import FunctionSet

PERCENT_FIELD = re.compile(r"%(?:\(\w+\))?[-+ #0]*\d*(?:\.\d+)?[a-z]")
BRACE_FIELD = re.compile(r"\{[^{}]*\}")
# These characters may as well be inside a value, so they cannot mark where one ends.
PUNCTUATION = " ,()[]"


class Piece(NamedTuple):
    text: str
    # This is None for words that stand in the program as they are printed.
    depends_on: FunctionSet | None


def is_literal(node: ast.AST) -> bool:
    return not any(isinstance(part, ast.Name) for part in ast.walk(node))


def string_in(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def filled(words: list[str], values: list[ast.expr], whole: ast.expr) -> list[str | ast.expr]:
    """The words of a format, with what goes between them."""
    if len(values) != len(words) - 1:
        values = [whole] * (len(words) - 1)
    return [words[0], *(part for pair in zip(values, words[1:]) for part in pair)]


def parts_of(node: ast.expr) -> list[str | ast.expr]:
    """An f-string, a format or a concatenation, as its words and its expressions in order."""
    text = string_in(node)
    if text is not None:
        return [text]
    if isinstance(node, ast.JoinedStr):
        return [part for value in node.values for part in parts_of(value)]
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return parts_of(node.left) + parts_of(node.right)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
        text = string_in(node.left)
        if text is not None:
            values = node.right.elts if isinstance(node.right, ast.Tuple) else [node.right]
            return filled(PERCENT_FIELD.split(text), values, node)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        text = string_in(node.func.value)
        if text is not None and node.func.attr == "format":
            is_in_order = not re.search(r"\{\w", text)
            return filled(BRACE_FIELD.split(text), node.args if is_in_order else [], node)
    return [node]


def choices_of(node: ast.expr) -> set[str | None]:
    """The fixed words among which an expression such as `grid if found else "none"` chooses."""
    if isinstance(node, ast.IfExp):
        return choices_of(node.body) | choices_of(node.orelse)
    if isinstance(node, ast.BoolOp):
        return {choice for value in node.values for choice in choices_of(value)}
    return {string_in(node)}


class Template:
    """One argument of a `print`."""

    def __init__(self, node: ast.expr, depends_on: Callable[[ast.AST], FunctionSet]) -> None:
        self.depends_on = depends_on(node)
        self.is_literal = is_literal(node)
        self.choices = choices_of(node)
        # What each group of the pattern depends on, or None for the program's own words.
        self.groups: list[FunctionSet | None] = []
        pattern = ""
        for part in parts_of(node):
            if isinstance(part, str) and part.strip(PUNCTUATION):
                pattern += f"({re.escape(part)})"
                self.groups.append(None)
                continue
            functions = 0 if isinstance(part, str) else depends_on(part)
            if not self.groups or self.groups[-1] is None:
                pattern += "(.*?)"
                self.groups.append(0)
            self.groups[-1] = (self.groups[-1] or 0) | functions
        self.pattern = re.compile(pattern, re.DOTALL)

    def pieces(self, text: str) -> list[Piece]:
        if self.is_literal or text in self.choices:
            return [Piece(text, None)]
        match = self.pattern.fullmatch(text)
        if match is None:
            return [Piece(text, self.depends_on)]
        return [Piece(*group) for group in zip(match.groups(), self.groups)]

"""Finds the expressions in which a function waits for its own calls, such as `n * fact(n - 1)`."""

from __future__ import annotations

import ast
from typing import Iterator, NamedTuple

from ariane_flow import name_of, own_nodes
from ariane_stream import Stream

# A call in one of these may be made many times, or later. Before Python 3.12, the parts of an
# f-string do not know their places either.
CLOSED = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.JoinedStr)


class Expression(NamedTuple):
    # The text goes from the start of one node to the end of another, as in `if test`.
    first: ast.stmt | ast.expr
    last: ast.stmt | ast.expr
    # Whether its value is what the function returns.
    is_result: bool = False


def results_in(value: ast.expr) -> Iterator[Expression]:
    if isinstance(value, ast.IfExp):
        yield Expression(value.test, value.test)
        yield from results_in(value.body)
        yield from results_in(value.orelse)
    else:
        yield Expression(value, value, is_result=True)


def expressions_in(function: ast.FunctionDef) -> Iterator[Expression]:
    for node in own_nodes(function):
        if isinstance(node, ast.Return) and node.value:
            yield from results_in(node.value)
        elif isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr)):
            yield Expression(node, node)
        elif isinstance(node, (ast.If, ast.While)):
            yield Expression(node, node.test)
        elif isinstance(node, ast.For):
            yield Expression(node, node.iter)


def parts_of(node: ast.AST) -> Iterator[ast.AST]:
    if not isinstance(node, CLOSED):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from parts_of(child)


def is_written_into(node: ast.AST) -> bool:
    return isinstance(node, (ast.Subscript, ast.Attribute)) and isinstance(node.ctx, ast.Store)


def holder_of(node: ast.AST) -> ast.AST:
    """The variable of `table[i][j]`."""
    return holder_of(node.value) if isinstance(node, (ast.Subscript, ast.Attribute)) else node


def span(first: ast.stmt | ast.expr, last: ast.stmt | ast.expr) -> list[int | None]:
    return [first.lineno, first.col_offset, last.end_lineno, last.end_col_offset]


def describe_expressions(recorded: list[ast.FunctionDef], stream: Stream) -> list[ast.Call]:
    """Returns the calls that they hold. A call's rank there is the number of its site."""
    names = {function.name for function in recorded}
    sites: list[ast.Call] = []
    for first, last, is_result in (it for function in recorded for it in expressions_in(function)):
        parts = list(parts_of(last))
        calls = [it for it in parts if isinstance(it, ast.Call) and name_of(it.func) in names]
        if not calls:
            continue
        written = {holder_of(it) for it in parts if is_written_into(it)}
        read = [it for it in parts if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Load)]
        expression = {
            "span": span(first, last),
            "is_result": is_result,
            "calls": [[site, span(it, it)] for site, it in enumerate(calls, len(sites))],
            "variables": [span(it, it) for it in read if it not in written],
        }
        stream.send_value({"expression": expression})
        sites += calls
    return sites

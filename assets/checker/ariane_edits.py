"""The small edits of a function: each changes one line, or adds one. The likeliest come first."""

from __future__ import annotations

import ast
import itertools
from contextlib import contextmanager
from typing import Any, Callable, Iterator, NamedTuple

from ariane_rewordings import REWORDINGS, Scope


class Edit(NamedTuple):
    """Gives one field of one node another value."""

    # For a line to add, this is the line before.
    line: int
    holder: ast.AST
    field: str
    value: Any

    @contextmanager
    def applied(self) -> Iterator[None]:
        for node in self.value if isinstance(self.value, list) else [self.value]:
            if node is not None:
                ast.fix_missing_locations(node)
        original = getattr(self.holder, self.field)
        setattr(self.holder, self.field, self.value)
        try:
            yield
        finally:
            setattr(self.holder, self.field, original)


class Place(NamedTuple):
    """Where a node stands in its holder. `rank` is None unless the field is a list."""

    node: Any
    holder: ast.AST
    field: str
    rank: int | None

    def replaced_by(self, *nodes: ast.AST, line: int | None = None) -> Edit:
        line = line or self.node.lineno
        if self.rank is None:
            return Edit(line, self.holder, self.field, nodes[0])
        old = getattr(self.holder, self.field)
        return Edit(
            line, self.holder, self.field, [*old[: self.rank], *nodes, *old[self.rank + 1 :]]
        )

    def is_last(self) -> bool:
        return bool(getattr(self.holder, self.field)[-1] is self.node)


def places_in(holder: ast.AST) -> Iterator[Place]:
    for field, value in ast.iter_fields(holder):
        if field in ("annotation", "returns", "decorator_list") or isinstance(
            holder, ast.JoinedStr
        ):
            continue
        for rank, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(node, ast.AST):
                yield Place(node, holder, field, rank)
                yield from places_in(node)


def changed(node: Any, **fields: Any) -> Any:
    return type(node)(**{**dict(ast.iter_fields(node)), **fields})


def slips_of_form(place: Place, scope: Scope) -> Iterator[Edit]:
    """A missing `return`, a line at the wrong depth, or an `elif` for an `if`."""
    node = place.node
    if isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
        yield place.replaced_by(ast.Return(node.value))
        if isinstance(node.value, ast.Call) and getattr(node.value.func, "id", "") == "print":
            yield from (place.replaced_by(ast.Return(it)) for it in node.value.args[-1:])
        for first in getattr(node.value, "args", [])[:1]:
            if isinstance(first, (ast.Name, ast.Attribute, ast.Subscript)):
                yield place.replaced_by(ast.Assign([changed(first, ctx=ast.Store())], node.value))
        if isinstance(node.value, ast.Compare) and isinstance(node.value.ops[0], ast.Eq):
            target = changed(node.value.left, ctx=ast.Store())
            yield place.replaced_by(ast.Assign([target], node.value.comparators[0]))
    if isinstance(node, ast.Return) and node.value:
        yield place.replaced_by(ast.Expr(ast.Call(ast.Name("print", ast.Load()), [node.value], [])))
        yield place.replaced_by(ast.Expr(node.value))
    if isinstance(node, (ast.For, ast.While, ast.If)) and len(node.body) > 1 and not node.orelse:
        *kept, last = node.body
        yield place.replaced_by(changed(node, body=kept), last, line=last.lineno)
    if isinstance(node, ast.If) and node.orelse and node.orelse[0].col_offset == node.col_offset:
        second = node.orelse[0]
        yield place.replaced_by(changed(node, orelse=[]), second, line=second.lineno)
    if isinstance(node, ast.If) and not node.orelse:
        yield place.replaced_by(ast.While(node.test, node.body, []))
    if isinstance(node, ast.Assign) and isinstance(node.targets[0], (ast.Name, ast.Subscript)):
        yield place.replaced_by(ast.AugAssign(node.targets[0], ast.Add(), node.value))
    if isinstance(node, ast.AugAssign):
        yield place.replaced_by(ast.Assign([node.target], node.value))
        for operator in scope.operators_like(node.op):
            yield place.replaced_by(changed(node, op=operator))
    if isinstance(node, (ast.Break, ast.Continue)):
        yield place.replaced_by(ast.Continue() if isinstance(node, ast.Break) else ast.Break())
    if place.rank:
        siblings = getattr(place.holder, place.field)
        before = siblings[place.rank - 1]
        if isinstance(before, (ast.For, ast.While, ast.If)) and not hasattr(node, "body"):
            longer = changed(before, body=[*before.body, node])
            moved = [*siblings[: place.rank - 1], longer, *siblings[place.rank + 1 :]]
            yield Edit(node.lineno, place.holder, place.field, moved)


def undoings(statement: ast.stmt) -> Iterator[ast.stmt]:
    """The statements that could take this one back."""
    if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Subscript):
        for empty in (0, False, True, None, -1):
            yield ast.Assign(statement.targets, ast.Constant(empty))
    if isinstance(statement, ast.AugAssign) and isinstance(statement.op, ast.Add):
        yield changed(statement, op=ast.Sub())
    call = getattr(statement, "value", None)
    if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
        if call.func.attr == "append":
            yield ast.Expr(ast.Call(changed(call.func, attr="pop"), [], []))
        if call.func.attr == "add":
            yield ast.Expr(changed(call, func=changed(call.func, attr="remove")))


def missing_lines(place: Place, scope: Scope) -> Iterator[Edit]:
    """What is often forgotten at the end of a block: an undoing, a step, or a result."""
    node = place.node
    if not place.is_last() or isinstance(node, (ast.Return, ast.Raise, ast.Break, ast.Continue)):
        return
    block = getattr(place.holder, place.field)
    added = [undoing for earlier in block[:-1] for undoing in undoings(earlier)]
    if isinstance(place.holder, ast.FunctionDef):
        results = [*map(ast.Constant, (True, False, 0, -1)), *scope.variables()]
        added.extend(map(ast.Return, results))
    else:
        for counter, step in itertools.product(scope.counters, (ast.Add(), ast.Sub())):
            added.append(ast.AugAssign(ast.Name(counter, ast.Store()), step, ast.Constant(1)))
        added.extend([ast.Return(None), ast.Break()])
    for statement in added:
        yield place.replaced_by(node, statement, line=node.end_lineno)


def needless_lines(place: Place, _scope: Scope) -> Iterator[Edit]:
    if not hasattr(place.node, "body"):
        yield place.replaced_by(ast.Pass())


def edits_of(function: ast.FunctionDef) -> Iterator[Iterator[Edit]]:
    """The edits in rounds, each less likely than the one before."""
    scope = Scope(function)
    places = list(places_in(function))
    statements = [it for it in places if isinstance(it.node, ast.stmt)]
    is_read = [isinstance(getattr(it.node, "ctx", ast.Load()), ast.Load) for it in places]
    expressions = [
        it for it, read in zip(places, is_read) if read and isinstance(it.node, ast.expr)
    ]

    def of_statements(edits: Callable[[Place, Scope], Iterator[Edit]]) -> Iterator[Edit]:
        return (edit for place in statements for edit in edits(place, scope))

    def of_expressions(rewording: Callable[[Any, ast.AST, Scope], Iterator[Any]]) -> Iterator[Edit]:
        for place in expressions:
            if not (isinstance(place.holder, ast.Expr) and isinstance(place.node, ast.Constant)):
                yield from map(place.replaced_by, rewording(place.node, place.holder, scope))

    first, *others = REWORDINGS
    yield of_expressions(first)
    yield of_statements(slips_of_form)
    yield of_statements(missing_lines)
    yield from map(of_expressions, others)
    yield of_statements(needless_lines)

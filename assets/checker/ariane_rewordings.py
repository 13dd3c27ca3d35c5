"""The expressions that a student may have meant, in the place of the one that is written."""

from __future__ import annotations

import ast
import itertools
from typing import Any, Iterator

# An operator may have been meant for any other of its family. A power is never tried, since a
# wrong one can take hours.
FAMILIES: list[list[Any]] = [
    [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq],
    [ast.In, ast.NotIn],
    [ast.Is, ast.IsNot],
    [ast.Add, ast.Sub, ast.Mult],
    [ast.Div, ast.FloorDiv, ast.Mod, ast.Mult],
    [ast.BitAnd, ast.BitOr, ast.BitXor],
    [ast.And, ast.Or],
]
NAMESAKES = [("min", "max"), ("any", "all"), ("append", "extend"), ("list", "tuple")]


class Scope:
    """What a function has to hand."""

    def __init__(self, function: ast.FunctionDef) -> None:
        nodes = list(ast.walk(function))
        parameters = [it.arg for it in nodes if isinstance(it, ast.arg)]
        names = [it for it in nodes if isinstance(it, ast.Name)]
        assigned = [it.id for it in names if isinstance(it.ctx, ast.Store)]
        self.names = list(dict.fromkeys(parameters + assigned))
        self.attributes = sorted({it.attr for it in nodes if isinstance(it, ast.Attribute)})
        tests = [part for it in nodes if isinstance(it, ast.While) for part in ast.walk(it.test)]
        # The variables on which a `while` depends.
        self.counters = [it for it in self.names if it in {getattr(t, "id", "") for t in tests}]

    def variables(self) -> list[ast.expr]:
        return [ast.Name(name, ast.Load()) for name in self.names]

    def operators_like(self, operator: ast.AST) -> list[Any]:
        kinds = [kind for family in FAMILIES if type(operator) in family for kind in family]
        return [kind() for kind in dict.fromkeys(kinds) if kind is not type(operator)]


def call_of(function: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(function, ast.Load()), list(arguments), [])


def namesakes_of(name: str) -> list[str]:
    return [other for pair in NAMESAKES if name in pair for other in pair if other != name]


def other_signs(node: Any, holder: ast.AST, scope: Scope) -> Iterator[ast.expr]:
    """Another operator or another constant."""
    if isinstance(node, ast.Compare):
        for rank, operator in enumerate(node.ops):
            for other in scope.operators_like(operator):
                operators = [*node.ops[:rank], other, *node.ops[rank + 1 :]]
                yield ast.Compare(node.left, operators, node.comparators)
    elif isinstance(node, ast.BinOp):
        if isinstance(node.right, ast.Constant):
            yield node.left
        yield from (ast.BinOp(node.left, it, node.right) for it in scope.operators_like(node.op))
    elif isinstance(node, ast.BoolOp):
        yield from (ast.BoolOp(it, node.values) for it in scope.operators_like(node.op))
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        near = dict.fromkeys([node.value + 1, node.value - 1, 0, 1])
        yield from (ast.Constant(it) for it in near if it != node.value)
    elif isinstance(node, ast.List) and not node.elts:
        yield ast.List([node], ast.Load())
    elif isinstance(node, ast.Name):
        yield from (ast.Name(it, ast.Load()) for it in namesakes_of(node.id))
    elif isinstance(node, ast.Attribute):
        yield from (ast.Attribute(node.value, it, ast.Load()) for it in namesakes_of(node.attr))


def swapped(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    for one, other in itertools.combinations(range(min(len(items), 6)), 2):
        result = list(items)
        result[one], result[other] = items[other], items[one]
        yield result


def other_orders(node: Any, holder: ast.AST, scope: Scope) -> Iterator[ast.expr]:
    """Two parts that are the wrong way round, or a list that should be a copy."""
    if isinstance(node, ast.Call):
        yield from (ast.Call(node.func, it, node.keywords) for it in swapped(node.args))
    elif isinstance(node, ast.Tuple):
        yield from (ast.Tuple(it, ast.Load()) for it in swapped(node.elts))
    elif isinstance(node, ast.BinOp) and not isinstance(node.op, ast.Pow):
        yield ast.BinOp(node.right, node.op, node.left)
    elif isinstance(node, ast.IfExp):
        yield ast.IfExp(node.test, node.orelse, node.body)
    elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        row = ast.Subscript(node.value.value, node.slice, ast.Load())
        yield ast.Subscript(row, node.value.slice, ast.Load())
    elif isinstance(node, ast.Name) and (is_passed(node, holder) or isinstance(holder, ast.List)):
        yield call_of("list", node)
    if isinstance(holder, (ast.If, ast.While)) and holder.test is node:
        yield ast.UnaryOp(ast.Not(), node)


def is_passed(node: ast.expr, holder: ast.AST) -> bool:
    return isinstance(holder, ast.Call) and node in holder.args


def off_by_one(node: Any, holder: ast.AST, scope: Scope) -> Iterator[ast.expr]:
    may_be_number = isinstance(node, (ast.Name, ast.Call, ast.BinOp, ast.Subscript))
    is_owner = any(getattr(holder, field, None) is node for field in ("func", "test", "iter"))
    is_indexed = isinstance(holder, (ast.Subscript, ast.Attribute)) and holder.value is node
    if may_be_number and not is_owner and not is_indexed and not isinstance(holder, ast.Expr):
        yield ast.BinOp(node, ast.Add(), ast.Constant(1))
        yield ast.BinOp(node, ast.Sub(), ast.Constant(1))


def other_variables(node: Any, holder: ast.AST, scope: Scope) -> Iterator[ast.expr]:
    is_variable = isinstance(node, ast.Name) and node.id in scope.names
    is_result = isinstance(holder, ast.Return) and isinstance(node, (ast.Constant, ast.List))
    if is_variable or is_result:
        yield from (it for it in scope.variables() if ast.dump(it) != ast.dump(node))
    if isinstance(node, ast.Attribute):
        others = (it for it in scope.attributes if it != node.attr)
        yield from (ast.Attribute(node.value, it, ast.Load()) for it in others)
    if isinstance(node, ast.List) and not node.elts:
        yield from (ast.List([it], ast.Load()) for it in scope.variables())


def other_extents(node: Any, holder: ast.AST, scope: Scope) -> Iterator[ast.expr]:
    """A part too many, or one that is lacking."""
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
        if isinstance(node.op, ast.Sub):
            yield call_of("abs", node)
    elif isinstance(node, ast.BoolOp):
        yield from node.values
    elif isinstance(node, ast.Call):
        yield from node.args[:1]
    elif isinstance(node, ast.Subscript):
        yield node.value
    elif isinstance(node, ast.Name) and (is_passed(node, holder) or isinstance(holder, ast.For)):
        yield ast.Subscript(node, ast.Slice(ast.Constant(1), None, None), ast.Load())
        yield ast.Subscript(node, ast.Slice(None, ast.Constant(-1), None), ast.Load())
    if isinstance(holder, (ast.Return, ast.BinOp)):
        yield ast.List([node], ast.Load())
    if isinstance(holder, ast.Return):
        yield from (ast.BinOp(node, ast.Add(), it) for it in scope.variables())
        yield from (ast.BinOp(it, ast.Add(), node) for it in scope.variables())


REWORDINGS = [other_signs, other_orders, off_by_one, other_variables, other_extents]

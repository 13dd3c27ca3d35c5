"""Which names of a program may hold a value that comes from a given source, such as the clock.

It goes by names alone, whatever their scope and the order of the statements. So it finds too many
rather than too few.
"""

from __future__ import annotations

import ast
from typing import Iterable, Iterator, NamedTuple

from ariane_flow import name_of


class Flow(NamedTuple):
    origins: set[str]
    destinations: set[str]


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    names = (name_of(part) for node in nodes for part in ast.walk(node))
    return {name for name in names if name}


def assigned_by(target: ast.AST) -> set[str]:
    if isinstance(target, (ast.Tuple, ast.List)):
        return {name for part in target.elts for name in assigned_by(part)}
    if isinstance(target, (ast.Subscript, ast.Starred)):
        return assigned_by(target.value)
    name = name_of(target)
    return {name} if name else set()


def parameters_given(call: ast.Call, function: ast.FunctionDef) -> dict[str, ast.expr]:
    """What the call gives to each of the function's parameters."""
    names = [parameter.arg for parameter in (*function.args.posonlyargs, *function.args.args)]
    if names[:1] in (["self"], ["cls"]):
        del names[0]
    given = dict(zip(names, call.args))
    given.update((keyword.arg, keyword.value) for keyword in call.keywords if keyword.arg)
    return given


def flows(tree: ast.Module) -> Iterator[Flow]:
    functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            for target in node.targets:
                yield Flow(names_in([node.value]), assigned_by(target))
        elif isinstance(node, (ast.AugAssign, ast.AnnAssign, ast.NamedExpr)) and node.value:
            yield Flow(names_in([node.value]), assigned_by(node.target))
        elif isinstance(node, (ast.For, ast.comprehension)):
            yield Flow(names_in([node.iter]), assigned_by(node.target))
        elif isinstance(node, ast.alias) and node.asname:
            yield Flow({node.name}, {node.asname})
        elif isinstance(node, ast.FunctionDef):
            returns = [part for part in ast.walk(node) if isinstance(part, ast.Return)]
            yield Flow(names_in(returns), {node.name})
        elif isinstance(node, ast.Call):
            called = name_of(node.func)
            if called in functions:
                for parameter, value in parameters_given(node, functions[called]).items():
                    yield Flow(names_in([value]), {parameter})
            elif called == "append" and isinstance(node.func, ast.Attribute):
                yield Flow(names_in(node.args), assigned_by(node.func.value))


def fed_by(sources: set[str], tree: ast.Module) -> set[str]:
    """The sources, and all the names that they flow into."""
    all_flows = list(flows(tree))
    reached: set[str] = set()
    added = sources
    while added:
        reached |= added
        fed = [flow.destinations for flow in all_flows if flow.origins & added]
        added = {name for names in fed for name in names} - reached
    return reached

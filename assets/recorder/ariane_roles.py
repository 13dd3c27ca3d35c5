"""Reads, in a recursive function's text, what it does with the answer of each helper."""

from __future__ import annotations

import ast
from typing import Iterator, Literal, NamedTuple

from ariane_flow import name_of, own_nodes
from ariane_functions import names_in

# `HelperRole`, in `src/program/recording/helpers.rs`, explains these.
Role = Literal["candidates", "guard", "filter", "test"]

LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Site(NamedTuple):
    """A function's name, on one line of the program."""

    name: str
    line: int


class Use(NamedTuple):
    """What a helper's answer is for, at one site."""

    role: Role
    # Whether an `and` or an `or` joins it to a test that no helper makes.
    has_own_test: bool


def uses(function: ast.FunctionDef, looped: set[ast.AST]) -> Iterator[tuple[ast.expr, Role]]:
    """The expressions that decide what the function does."""
    for node in own_nodes(function):
        if isinstance(node, (ast.For, ast.comprehension)):
            yield node.iter, "candidates"
        if isinstance(node, ast.comprehension):
            yield from ((test, "guard") for test in node.ifs)
        if isinstance(node, (ast.If, ast.IfExp)):
            yield node.test, "guard" if node in looped else "test"
        if isinstance(node, ast.Return) and node.value and node not in looped:
            yield node.value, "test"


def deciding_parts(node: ast.AST, helpers: set[str]) -> Iterator[ast.AST]:
    """What a helper is given decides nothing: its answer does."""
    yield node
    if isinstance(node, ast.comprehension):
        # Its tests have a role of their own.
        yield from deciding_parts(node.iter, helpers)
    elif not (isinstance(node, ast.Call) and name_of(node.func) in helpers):
        for child in ast.iter_child_nodes(node):
            yield from deciding_parts(child, helpers)


def is_collection_in(variable: ast.Name, expression: ast.expr) -> bool:
    """Whether the expression looks in the variable, as `digit not in taken` does."""
    comparisons = (node for node in ast.walk(expression) if isinstance(node, ast.Compare))
    return any(
        operand is variable and isinstance(operator, (ast.In, ast.NotIn))
        for comparison in comparisons
        for operator, operand in zip(comparison.ops, comparison.comparators)
    )


def asked_in_bulk(nodes: list[ast.AST], callers: set[str]) -> set[ast.AST]:
    """All that is in a loop which makes no recursive call, as when it lists the candidates."""
    loops = (list(ast.walk(node)) for node in nodes if isinstance(node, LOOPS))
    return {part for parts in loops if not callers & names_in(parts) for part in parts}


def has_own_test(test: ast.expr, functions: set[str]) -> bool:
    operators = (node for node in ast.walk(test) if isinstance(node, ast.BoolOp))
    return any(not functions & names_in(ast.walk(part)) for it in operators for part in it.values)


def roles_in(function: ast.FunctionDef, helpers: set[str], callers: set[str]) -> dict[Site, Use]:
    """`callers` are the names of the functions that lead back to this one."""
    nodes = list(own_nodes(function))
    in_bulk = asked_in_bulk(nodes, callers)
    looped = {part for node in nodes if isinstance(node, LOOPS) for part in ast.walk(node)}
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]
    roles: dict[Site, Use] = {}
    waiting = list(uses(function, looped))
    followed: set[ast.Assign] = set()
    for expression, role in waiting:
        for part in deciding_parts(expression, helpers):
            if isinstance(part, ast.Call):
                own_role: Role = "filter" if role == "guard" and part in in_bulk else role
                use = Use(own_role, has_own_test(expression, helpers))
                for line in range(part.lineno, (part.end_lineno or part.lineno) + 1):
                    roles.setdefault(Site(name_of(part.func), line), use)
            if not isinstance(part, ast.Name):
                continue
            for assignment in assignments:
                is_assigned = any(getattr(it, "id", None) == part.id for it in assignment.targets)
                # A size that is worked out before the loop is no answer about one candidate.
                is_about_candidate = assignment in looped or is_collection_in(part, expression)
                counts = is_assigned and (role != "guard" or is_about_candidate)
                if counts and assignment not in followed:
                    followed.add(assignment)
                    waiting.append((assignment.value, role))
    return roles

"""Makes each function that may be recursive report its calls. Every line keeps its number.

The program's file is never changed: only its syntax tree is, in memory.
"""

from __future__ import annotations

import ast
import types
from typing import Any, Iterator

from ariane_stream import Stream

# Inside a class, Python would mangle a name that did not end in two underscores.
HOOK = "__ariane__"

WRAPPER = f"""
{HOOK}.enter(INDEX)
try:
    pass
except {HOOK}.any_exception:
    {HOOK}.note_exception()
    raise
finally:
    {HOOK}.leave()
"""


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that is under a node, but for the functions that it defines."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef)):
            yield child
            yield from own_nodes(child)


def names_used(function: ast.FunctionDef) -> set[str]:
    names = set()
    for node in own_nodes(function):
        if isinstance(node, ast.Name):
            names.add(node.id)
        elif isinstance(node, ast.Attribute) and not node.attr.startswith("__"):
            names.add(node.attr)
    return names


def all_functions(tree: ast.Module) -> list[ast.FunctionDef]:
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    return sorted(functions, key=lambda function: function.lineno)


def functions_to_record(tree: ast.Module, wanted: str | None) -> list[ast.FunctionDef]:
    """Those that can come back to their own name, and the one that the user has asked for."""
    functions = all_functions(tree)
    uses: dict[str, set[str]] = {}
    for function in functions:
        uses.setdefault(function.name, set()).update(names_used(function))

    def may_recur(function: ast.FunctionDef) -> bool:
        reached: set[str] = set()
        waiting = names_used(function)
        while waiting:
            reached |= waiting
            waiting = {used for name in waiting for used in uses.get(name, ())} - reached
        return function.name in reached

    return [function for function in functions if function.name == wanted or may_recur(function)]


def parameters(function: ast.FunctionDef) -> list[str]:
    arguments = function.args
    declared = [*arguments.posonlyargs, *arguments.args, arguments.vararg]
    declared += [*arguments.kwonlyargs, arguments.kwarg]
    return [argument.arg for argument in declared if argument]


def passed_through(method: str, node: ast.Return | ast.Yield) -> ast.expr:
    """The node's value, as the argument of a method of the recorder that gives it back."""
    hook = ast.Attribute(ast.Name(HOOK, ast.Load()), method, ast.Load())
    value = node.value or ast.Constant(None)
    return ast.copy_location(ast.Call(hook, [value, ast.Constant(node.lineno)], []), node)


def rewrite(function: ast.FunctionDef, index: int) -> None:
    for node in list(own_nodes(function)):
        if isinstance(node, ast.Return):
            node.value = passed_through("note_return", node)
        elif isinstance(node, ast.Yield):
            node.value = passed_through("note_yield", node)

    enter, guard = ast.parse(WRAPPER.replace("INDEX", str(index))).body
    assert isinstance(guard, ast.Try)
    for added in (*ast.walk(enter), *ast.walk(guard)):
        ast.copy_location(added, function)
    has_docstring = ast.get_docstring(function) is not None
    docstring = function.body[:1] if has_docstring else []
    guard.body = function.body
    function.body = [*docstring, enter, guard]
    ast.fix_missing_locations(function)


def prepare(request: dict[str, Any], stream: Stream) -> tuple[types.CodeType, set[str]]:
    """The rewritten program, and the names that its functions use."""
    tree = ast.parse(request["source"], request["file"])
    names = {name for it in all_functions(tree) for name in names_used(it)}
    for index, function in enumerate(functions_to_record(tree, request["function"])):
        description = {
            "name": function.name,
            "first_line": function.lineno,
            "last_line": function.end_lineno,
            "parameters": parameters(function),
        }
        stream.send_value({"function": description})
        rewrite(function, index)
    code = compile(tree, request["file"], "exec", dont_inherit=True)
    return code, {name for name in names if not name.startswith("__")}

"""Makes each function that may be recursive report its calls, and each `print` its pieces.

Every line keeps its number. The program's file is never changed: only its syntax tree is, in
memory.
"""

from __future__ import annotations

import ast
import types
from typing import Any, NamedTuple

from ariane_answers import Outlets
from ariane_expressions import describe_expressions
from ariane_flow import Flow, expressions_of, own_nodes
from ariane_functions import Functions, names_in
from ariane_roles import Site, Use, roles_in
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


class Prepared(NamedTuple):
    code: types.CodeType
    # The names that its functions use. The globals among them are recorded.
    used_names: set[str]
    # The names that a `global` statement lets a function assign.
    assigned_names: set[str]
    outlets: Outlets
    # For each recorded function, whether it may use a helper.
    may_have_helpers: list[bool]
    # The line of each helper's `def`, by the line that Python gives as its first.
    helpers: dict[Site, int]
    roles: dict[Site, Use]


def hook_call(method: str, arguments: list[ast.expr], node: ast.AST) -> ast.expr:
    hook = ast.Attribute(ast.Name(HOOK, ast.Load()), method, ast.Load())
    return ast.copy_location(ast.Call(hook, arguments, []), node)


def passed_through(method: str, node: ast.Return | ast.Yield, *more: int) -> ast.expr:
    """The node's value, as the argument of a method of the recorder that gives it back."""
    numbers = [ast.Constant(number) for number in (node.lineno, *more)]
    return hook_call(method, [node.value or ast.Constant(None), *numbers], node)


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


def rewrite_site(call: ast.Call, site: int) -> None:
    """What the call works out last tells the recorder of it, after any call in its arguments."""

    def noted(value: ast.expr) -> ast.expr:
        return hook_call("note_site", [value, ast.Constant(site)], value)

    if call.keywords:
        call.keywords[-1].value = noted(call.keywords[-1].value)
    elif not call.args:
        call.func = noted(call.func)
    elif isinstance(call.args[-1], ast.Starred):
        call.args[-1].value = noted(call.args[-1].value)
    else:
        call.args[-1] = noted(call.args[-1])


def has_own_print(tree: ast.Module) -> bool:
    for node in ast.walk(tree):
        is_variable = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        name = getattr(node, "id" if is_variable else "name", None)
        if name == "print":
            return True
    return False


def rewrite_prints(outlets: Outlets) -> None:
    for statement, context in outlets.flow.contexts.items():
        for node in list(expressions_of(statement)):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "print":
                index = ast.Constant(outlets.add_print(node, context))
                node.func = hook_call("printer", [index], node)


def rewrite_results(caller: ast.FunctionDef, outlets: Outlets) -> None:
    """A function that starts a search often returns the answer, or a part of it."""
    for node in list(own_nodes(caller)):
        if isinstance(node, ast.Return):
            functions = outlets.depends_on(outlets.flow.contexts[node], node)
            if functions:
                node.value = passed_through("note_result", node, functions)


def helper_lines(others: list[ast.FunctionDef], functions: Functions) -> dict[Site, int]:
    """The text shows no call of a method such as `__eq__`, nor of a decorator's wrapper."""
    written = [decorator for function in functions.all for decorator in function.decorator_list]
    decorators = names_in(node for decorator in written for node in ast.walk(decorator))
    wrappers = {node for it in functions.all if it.name in decorators for node in ast.walk(it)}
    return {
        Site(function.name, first_line_of(function)): function.lineno
        for function in others
        if not function.name.endswith("__") and function not in wrappers
    }


def first_line_of(function: ast.FunctionDef) -> int:
    return function.decorator_list[0].lineno if function.decorator_list else function.lineno


def prepare(tree: ast.Module, request: dict[str, Any], stream: Stream) -> Prepared:
    """The tree is changed."""
    functions = Functions(tree)
    recorded = functions.to_record(request["function"])
    flow = Flow(tree, recorded)
    outlets = Outlets(flow)
    for function in recorded:
        stream.send_value({"function": functions.describe(function, flow)})
    stream.send_value({"other_functions": functions.apart_from(recorded)})
    helpers = helper_lines([it for it in functions.all if it not in recorded], functions)
    roles: dict[Site, Use] = {}
    for function in recorded:
        leading = {caller.name for caller in functions.leading_to(function)}
        roles.update(roles_in(function, set(functions.uses), leading))
    may_have_helpers = [functions.may_have_helpers(function) for function in recorded]
    sites = describe_expressions(recorded, stream)

    if not has_own_print(tree):
        rewrite_prints(outlets)
    callers = {caller for function in recorded for caller in functions.leading_to(function)}
    for caller in callers.difference(recorded):
        rewrite_results(caller, outlets)
    for site, call in enumerate(sites):
        rewrite_site(call, site)
    for index, function in enumerate(recorded):
        rewrite(function, index)
    code = compile(ast.fix_missing_locations(tree), request["file"], "exec", dont_inherit=True)
    used_names = {name for names in functions.uses.values() for name in names}
    assigned = {name for it in ast.walk(tree) if isinstance(it, ast.Global) for name in it.names}
    return Prepared(code, used_names, assigned, outlets, may_have_helpers, helpers, roles)

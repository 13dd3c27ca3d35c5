"""Finds the functions that may be recursive, and describes each from its syntax tree."""

from __future__ import annotations

import ast
from typing import Any, Iterable

from ariane_flow import Flow, Place, expressions_of, name_of, own_nodes, parameters


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    """Names such as `__init__` are Python's, and say nothing of the program."""
    names = {name_of(node) for node in nodes}
    return {name for name in names if name and not name.endswith("__")}


def may_call(function: ast.FunctionDef) -> set[str]:
    """`f.calls += 1` uses a function's name, and makes no call."""
    nodes = list(own_nodes(function))
    holders = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    return names_in(node for node in nodes if node not in holders)


def calls_itself(function: ast.FunctionDef) -> bool:
    """A method `pop` that calls `self.items.pop()` only seems to."""
    for node in own_nodes(function):
        if isinstance(node, ast.Call) and name_of(node.func) == function.name:
            if name_of(getattr(node.func, "value", node)) in ("", "self", "cls"):
                return True
    return False


def indented_start(function: ast.FunctionDef) -> int | None:
    """The last line, if it reads like the call that starts the function: it uses no parameter."""
    last = function.body[-1]
    names = names_in(ast.walk(last))
    given = set(parameters(function))
    is_start = isinstance(last, ast.Expr) and function.name in names and not given & names
    return last.lineno if given and is_start else None


def may_branch(node: ast.AST) -> bool:
    """Whether the node may keep some of its function from running. A lambda may never be called."""
    is_plain_statement = isinstance(node, (ast.Return, ast.Expr, ast.Assign, ast.AugAssign))
    lazy = (ast.IfExp, ast.BoolOp, ast.comprehension, ast.Lambda)
    return isinstance(node, lazy) or (isinstance(node, ast.stmt) and not is_plain_statement)


def written_items(function: ast.FunctionDef) -> list[str]:
    """The function's strings, and the items of the lists that it writes out."""
    nodes = list(own_nodes(function))
    lists = [node for node in nodes if isinstance(node, (ast.List, ast.Tuple))]
    listed = {item for node in lists for item in node.elts}
    constants = [node for node in nodes if isinstance(node, ast.Constant)]
    items = {str(it.value) for it in constants if it in listed or isinstance(it.value, str)}
    return sorted(item for item in items if item.isalnum())


def looks_in_argument(function: ast.FunctionDef) -> bool:
    """Whether it has a test such as `item not in chosen`, where `chosen` is a parameter."""
    return any(
        isinstance(node, ast.Compare)
        and isinstance(node.left, ast.Name)
        and isinstance(node.ops[0], (ast.In, ast.NotIn))
        and name_of(node.comparators[0]) in parameters(function)
        for node in own_nodes(function)
    )


def all_functions(tree: ast.Module) -> list[ast.FunctionDef]:
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    return sorted(functions, key=lambda function: function.lineno)


class Functions:
    """The program's functions, which are known to each other by their names."""

    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.all = all_functions(tree)
        self.uses: dict[str, set[str]] = {}
        self.calls: dict[str, set[str]] = {}
        for function in self.all:
            self.uses.setdefault(function.name, set()).update(names_in(own_nodes(function)))
            self.calls.setdefault(function.name, set()).update(may_call(function))
        self.reached = {function: self.names_reached_from(function) for function in self.all}

    def names_reached_from(self, function: ast.FunctionDef) -> set[str]:
        reached: set[str] = set()
        waiting = may_call(function)
        while waiting:
            reached |= waiting
            waiting = {used for name in waiting for used in self.calls.get(name, ())} - reached
        return reached

    def to_record(self, wanted: str | None) -> list[ast.FunctionDef]:
        """The functions that can come back to their own name, and the one that is `wanted`."""
        return [it for it in self.all if it.name == wanted or it.name in self.reached[it]]

    def leading_to(self, function: ast.FunctionDef) -> list[ast.FunctionDef]:
        return [caller for caller in self.all if function.name in self.reached[caller]]

    def apart_from(self, recorded: list[ast.FunctionDef]) -> list[str]:
        """The names of the functions that have nothing to do with any recorded one."""
        linked = {caller.name for function in recorded for caller in self.leading_to(function)}
        linked.update(name for function in recorded for name in self.reached[function])
        return [function.name for function in self.all if function.name not in linked]

    def may_have_helpers(self, function: ast.FunctionDef) -> bool:
        """A helper may be given as an argument, so any function may be one but the callers."""
        return not set(self.all) <= {function, *self.leading_to(function)}

    def names_around(self, function: ast.FunctionDef, flow: Flow) -> set[str]:
        """The names that the function and its helpers use, and those of the code that starts it."""
        leading = [function, *self.leading_to(function)]
        starters = {caller.name for caller in leading}
        names = starters | names_in(own_nodes(function))
        names.update(used for name in self.reached[function] for used in self.uses.get(name, ()))
        names.update(parameter for caller in leading for parameter in parameters(caller))
        for statement in flow.contexts:
            used = names_in(expressions_of(statement))
            if used & starters:
                names |= used
        return names

    def has_fixed_choices(self, function: ast.FunctionDef) -> bool:
        """Whether the function has no loop around its calls but such as `for b in (0, 1)`."""
        callers = {caller.name for caller in self.leading_to(function)}
        for node in own_nodes(function):
            if not callers & names_in(ast.walk(node)):
                continue
            if isinstance(node, ast.While):
                return False
            loops = [node] if isinstance(node, ast.For) else getattr(node, "generators", [])
            if any(names_in(ast.walk(loop.iter)) - {"range"} for loop in loops):
                return False
        return True

    def describe(self, function: ast.FunctionDef, flow: Flow) -> dict[str, Any]:
        definitions = (ast.FunctionDef, ast.ClassDef)
        holders = [node for node in ast.walk(self.tree) if isinstance(node, definitions)]
        nodes = list(own_nodes(function))
        tests = sum(isinstance(node, (ast.If, ast.IfExp, ast.BoolOp)) for node in nodes)
        tests += sum(len(node.ifs) for node in nodes if isinstance(node, ast.comprehension))
        methods = [node for node in nodes if isinstance(node, ast.Attribute)]
        arguments = [Place("variable", name, function) for name in parameters(function)]
        return {
            "name": function.name,
            "first_line": function.lineno,
            "last_line": function.end_lineno,
            "parameters": parameters(function),
            "own_names": [holder.name for holder in holders if function in ast.walk(holder)],
            "names_around": sorted(self.names_around(function, flow)),
            "calls_itself": calls_itself(function),
            "may_have_helpers": self.may_have_helpers(function),
            "written_items": written_items(function),
            "has_fixed_choices": self.has_fixed_choices(function),
            # The first test is that of its base case.
            "tests_choices": tests > 1,
            "only_refuses_repeats": tests == 2 and looks_in_argument(function),
            "always_recurs": calls_itself(function) and not any(map(may_branch, nodes)),
            "indented_start": indented_start(function),
            "fed_by": flow.functions_behind(arguments),
            "additions": {name_of(it.value): it.lineno for it in methods if it.attr == "append"},
        }

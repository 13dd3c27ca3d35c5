"""Works out which of a program's expressions depend on which of its recursive functions.

That is how the count in `print("Exercise", k, count)` is told from the words and the number beside
it. The analysis reads the syntax tree and ignores the order of statements, so it may see a
dependence that no run has.
"""

from __future__ import annotations

import ast
import collections
from typing import Iterable, Iterator, NamedTuple

# A set of recorded functions, with one bit for each. The last bit serves all those past the 63rd.
FunctionSet = int
LAST_BIT = 63

METHODS_THAT_ADD = {"add", "append", "appendleft", "extend", "insert", "put", "update", "write"}
METHODS_THAT_CHANGE = METHODS_THAT_ADD | {"clear", "discard", "pop", "popleft", "remove"}


class Place(NamedTuple):
    """Something that can depend on a function: a variable, an attribute, a result or a run."""

    kind: str
    name: str
    # The function that a local variable belongs to.
    owner: ast.AST | None = None

    def contents(self) -> Place:
        """What is changed inside a value is changed for all the names that it has."""
        return self._replace(kind=f"contents of {self.kind}")


class Context(NamedTuple):
    """Where a statement stands."""

    # The functions that hold the statement, the innermost first.
    functions: tuple[ast.FunctionDef, ...] = ()
    # What decides whether the statement is run, and how many times.
    conditions: frozenset[Place] = frozenset()


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that is under a node, but for the functions that it defines."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef)):
            yield child
            yield from own_nodes(child)


def parameters(function: ast.FunctionDef) -> list[str]:
    arguments = function.args
    declared = [*arguments.posonlyargs, *arguments.args, arguments.vararg]
    declared += [*arguments.kwonlyargs, arguments.kwarg]
    return [argument.arg for argument in declared if argument]


def local_names(function: ast.FunctionDef) -> set[str]:
    names = set(parameters(function))
    shared = set()
    for node in own_nodes(function):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            shared.update(node.names)
    return names - shared


def name_of(node: ast.AST) -> str:
    """The name of a variable or an attribute. Any other node has an empty one."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def expressions_of(statement: ast.AST) -> Iterator[ast.AST]:
    """All that is in a statement, but for the statements that it holds."""
    for child in ast.iter_child_nodes(statement):
        if not isinstance(child, ast.stmt):
            yield child
            yield from expressions_of(child)


class Flow:
    def __init__(self, tree: ast.Module, recorded: list[ast.FunctionDef]) -> None:
        nodes = list(ast.walk(tree))
        self.functions: dict[str, list[ast.FunctionDef]] = collections.defaultdict(list)
        self.local_names: dict[ast.FunctionDef, set[str]] = {}
        for node in nodes:
            if isinstance(node, ast.FunctionDef):
                self.functions[node.name].append(node)
                self.local_names[node] = local_names(node)
            elif isinstance(node, ast.ClassDef):
                methods = [it for it in node.body if isinstance(it, ast.FunctionDef)]
                self.functions[node.name] += [it for it in methods if it.name == "__init__"]
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        self.own_attributes = {it.attr for it in attributes if isinstance(it.ctx, ast.Store)}

        self.contexts: dict[ast.stmt, Context] = {}
        self.dependants: dict[Place, set[Place]] = collections.defaultdict(set)
        self.visit(tree, Context())

        self.sources: dict[Place, FunctionSet] = collections.defaultdict(int)
        for index, function in enumerate(recorded):
            for place in self.reached_from(function):
                self.sources[place] |= 1 << min(index, LAST_BIT)

    def functions_behind(self, places: Iterable[Place]) -> FunctionSet:
        functions = 0
        for place in places:
            functions |= self.sources[place]
        return functions

    def reached_from(self, function: ast.FunctionDef) -> set[Place]:
        reached: set[Place] = set()
        waiting = {Place("result", function.name), Place("run", function.name)}
        while waiting:
            reached |= waiting
            waiting = {later for place in waiting for later in self.dependants[place]} - reached
        return reached

    def variable(self, name: str, context: Context) -> Place:
        owners = (function for function in context.functions if name in self.local_names[function])
        return Place("variable", name, next(owners, None))

    def read_by(self, node: ast.AST, context: Context) -> set[Place]:
        name = name_of(node)
        places = {Place("result", name)} if name in self.functions else set()
        if isinstance(node, ast.Name):
            return places | {self.variable(name, context)}
        # `solver.size` does not depend on all else that the solver holds.
        if name in self.own_attributes:
            return places | {Place("attribute", name)}
        for child in ast.iter_child_nodes(node):
            places |= self.read_by(child, context)
        return places

    def holders(self, node: ast.AST, context: Context) -> list[Place]:
        """The places whose contents change when the value of this expression does."""
        if isinstance(node, ast.Name):
            return [self.variable(node.id, context)]
        if isinstance(node, ast.Attribute):
            return [Place("attribute", node.attr), *self.holders(node.value, context)]
        return self.holders(node.value, context) if isinstance(node, ast.Subscript) else []

    def link(self, sources: Iterable[Place], dependant: Place) -> None:
        for source in sources:
            self.dependants[source].add(dependant)

    def change(self, holders: list[Place], sources: set[Place], context: Context) -> None:
        runs = [Place("run", function.name) for function in context.functions[:1]]
        for holder in holders:
            self.link([*sources, *context.conditions, *runs], holder.contents())
            self.link([holder.contents()], holder)

    def bind(self, place: Place, value: ast.AST, context: Context) -> None:
        self.link(self.read_by(value, context), place)
        for holder in self.holders(value, context):
            self.link([place.contents()], holder.contents())
            self.link([holder.contents()], holder)

    def assign(self, target: ast.AST, value: ast.AST, context: Context) -> None:
        if isinstance(target, (ast.Tuple, ast.List)):
            for part in target.elts:
                self.assign(part, value, context)
        elif isinstance(target, ast.Name):
            variable = self.variable(target.id, context)
            self.bind(variable, value, context)
            self.link(context.conditions, variable)
        else:
            holders = self.holders(target, context)
            self.change(holders, self.read_by(value, context), context)
            if isinstance(target, ast.Attribute):
                self.bind(holders[0], value, context)

    def call(self, call: ast.Call, context: Context) -> None:
        name = name_of(call.func)
        receiver = call.func.value if isinstance(call.func, ast.Attribute) else None
        if receiver and name in METHODS_THAT_CHANGE:
            self.change(self.holders(receiver, context), self.read_by(call, context), context)
        for function in self.functions.get(name, ()):
            names = parameters(function)
            is_method = names[:1] in (["self"], ["cls"])
            arguments = [receiver or ast.Constant(None)] if is_method else []
            passed = dict(zip(names, arguments + call.args))
            passed.update((keyword.arg, keyword.value) for keyword in call.keywords if keyword.arg)
            for parameter, argument in passed.items():
                self.bind(Place("variable", parameter, function), argument, context)
            for caller in context.functions[:1]:
                self.link([Place("run", caller.name)], Place("run", name))
                self.link([Place("result", name)], Place("result", caller.name))

    def take(self, node: ast.AST, context: Context) -> None:
        if isinstance(node, ast.Assign):
            for target in node.targets:
                self.assign(target, node.value, context)
        elif isinstance(node, (ast.AnnAssign, ast.NamedExpr)) and node.value:
            self.assign(node.target, node.value, context)
        elif isinstance(node, (ast.For, ast.comprehension)):
            self.assign(node.target, node.iter, context._replace(conditions=frozenset()))
        elif isinstance(node, ast.AugAssign):
            holders = self.holders(node.target, context)
            self.change(holders, self.read_by(node.value, context), context)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            self.change([self.variable(name, context) for name in node.names], set(), context)
        elif isinstance(node, (ast.Return, ast.Yield, ast.YieldFrom)):
            for function in context.functions[:1]:
                sources = self.read_by(node, context) | context.conditions
                self.link(sources, Place("result", function.name))
        elif isinstance(node, ast.Call):
            self.call(node, context)

    def visit(self, node: ast.AST, context: Context) -> None:
        if isinstance(node, ast.stmt):
            self.contexts[node] = context
            for part in (node, *expressions_of(node)):
                self.take(part, context)
        conditions = set(context.conditions)
        if isinstance(node, ast.FunctionDef):
            context = Context((node, *context.functions))
            conditions = set()
        elif isinstance(node, (ast.If, ast.While)):
            conditions |= self.read_by(node.test, context)
        elif isinstance(node, ast.For):
            conditions |= self.read_by(node.iter, context)
        elif isinstance(node, ast.Try):
            # A search may hand over its solution in an exception.
            tried = {place for part in node.body for place in self.read_by(part, context)}
            for name in filter(None, (handler.name for handler in node.handlers)):
                self.link(tried, self.variable(name, context))
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                self.visit(child, context._replace(conditions=frozenset(conditions)))

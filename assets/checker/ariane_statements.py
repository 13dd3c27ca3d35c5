"""Cuts a file into the top-level statements that a lab runs, even if some do not compile."""

from __future__ import annotations

import ast
import functools
import re
from types import CodeType
from typing import Iterable, Iterator, NamedTuple

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
USUALLY_RUN = (*DEFINITIONS, *IMPORTS, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.For)
# What `from module import *` is said to define.
ANY_NAME = "*"

DEFINED_NAME = re.compile(r"(?:def|class)\s+(\w+)")
# A line in the margin that starts so goes on with the statement before it.
CONTINUATION = re.compile(r"$|[\s#)\]}]|(?:else|elif|except|finally|return)\b")


def names_used_by(code: CodeType) -> set[str]:
    """The globals that the code may use, and the attributes."""
    inner = (it for it in code.co_consts if isinstance(it, CodeType))
    return set(code.co_names).union(*map(names_used_by, inner))


def owner_of(node: ast.expr) -> str | None:
    """The variable that `node` is a part of: `grid`, for `grid[i].cells`."""
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        node = node.value
    return getattr(node, "id", None)


def names_changed_by(statement: ast.AST) -> Iterator[str | None]:
    if isinstance(statement, DEFINITIONS):
        yield statement.name
    elif isinstance(statement, ast.alias):
        yield statement.asname or statement.name.split(".")[0]
    elif isinstance(getattr(statement, "ctx", None), ast.Store):
        assert isinstance(statement, ast.expr)
        yield owner_of(statement)
    elif isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        method = statement.value.func
        yield owner_of(method) if isinstance(method, ast.Attribute) else None
    if not isinstance(statement, (*DEFINITIONS, ast.comprehension)):
        for child in ast.iter_child_nodes(statement):
            yield from names_changed_by(child)


class Statement:
    def __init__(self, node: ast.stmt, file: str) -> None:
        self.node = node
        self.code = compiled(node, file)
        self.changes = {name for name in names_changed_by(node) if name}
        self.uses = names_used_by(self.code)

    @property
    def function(self) -> str | None:
        """The name of the function that the statement defines, if it defines one."""
        return self.node.name if isinstance(self.node, ast.FunctionDef) else None

    def is_placeholder(self) -> bool:
        return isinstance(self.node, ast.FunctionDef) and all(map(does_nothing, self.node.body))


def functions_named_in(function: ast.AST, methods: set[str]) -> set[str]:
    """A variable often has the name of its own function: `total`, in `def total`."""
    names = [it for it in ast.walk(function) if isinstance(it, ast.Name)]
    variables = {it.id for it in names if isinstance(it.ctx, ast.Store)}
    attributes = {it.attr for it in ast.walk(function) if isinstance(it, ast.Attribute)}
    return ({it.id for it in names} - variables) | (attributes & methods)


def has_recursion(statements: Iterable[Statement]) -> bool:
    """Whether one of their functions, even an inner one, leads back to itself."""
    nodes = [node for it in statements for node in ast.walk(it.node)]
    methods = [it for node in nodes if isinstance(node, ast.ClassDef) for it in node.body]
    method_names = {getattr(it, "name", "") for it in methods}
    callees = {
        node.name: functions_named_in(node, method_names)
        for node in nodes
        if isinstance(node, ast.FunctionDef)
    }
    for node in nodes:
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            callees[owner_of(node.targets[0]) or ""] = functions_named_in(node.value, method_names)
    while ends := [name for name, names in callees.items() if not names & callees.keys()]:
        for name in ends:
            del callees[name]
    return bool(callees)


def does_nothing(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Raise):
        names = (getattr(node, "id", "") for node in ast.walk(statement))
        return any(name.startswith("NotImplemented") for name in names)
    if isinstance(statement, ast.Return):
        return statement.value is None or getattr(statement.value, "value", None) is ...
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or isinstance(statement, ast.Pass)


def compiled(node: ast.stmt, file: str) -> CodeType:
    return compile(ast.Module([node], []), file, "exec", dont_inherit=True)


class Unreadable(NamedTuple):
    """A statement that does not compile."""

    # The function or the class that it seems to define.
    name: str | None
    error: SyntaxError


def error_in(lines: list[str], file: str) -> SyntaxError | None:
    try:
        compile("\n".join(lines), file, "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error), (file, len(lines), 1, ""))
    return None


def unreadable_lines(lines: list[str], error: SyntaxError, file: str) -> range:
    """The statement that holds the error. Python may only notice an open bracket further down."""
    starts = [index for index, line in enumerate(lines) if not CONTINUATION.match(line)]
    earlier = [index for index in starts if index < (error.lineno or len(lines))]
    first = next((it for it in reversed(earlier) if not error_in(lines[:it], file)), 0)
    later = (it for it in starts if it > first and not lines[it - 1].startswith("@"))
    return range(first, next(later, len(lines)))


def main_block(node: ast.stmt) -> list[ast.stmt]:
    return node.body if isinstance(node, ast.If) and "'__name__'" in ast.dump(node.test) else []


class File:
    def __init__(self, source: str, name: str) -> None:
        self.name = name
        self.unreadable: list[Unreadable] = []
        lines = source.split("\n")
        while (error := error_in(lines, name)) is not None:
            span = unreadable_lines(lines, error, name)
            if not "".join(lines[span.start : span.stop]):
                span = range(len(lines))
            defined = DEFINED_NAME.search("\n".join(lines[span.start : span.stop]))
            self.unreadable.append(Unreadable(defined[1] if defined else None, error))
            lines[span.start : span.stop] = [""] * len(span)
        self.tree = ast.parse("\n".join(lines), name)
        self.statements = [
            Statement(it, name) for it in self.tree.body if isinstance(it, USUALLY_RUN)
        ]

    @functools.cached_property
    def all_statements(self) -> list[Statement]:
        """With those of other kinds, and those under `if __name__ == "__main__"`."""
        usual = {it.node: it for it in self.statements}
        blocks = (main_block(it) or [it] for it in self.tree.body)
        return [usual.get(it) or Statement(it, self.name) for block in blocks for it in block]

    def error_after(self, function: str) -> SyntaxError | None:
        """That of a nameless statement just under the function: its body, with no indent."""
        lines = {it.node.lineno: it.function for it in self.statements if it.function}
        for error in (it.error for it in self.unreadable if it.name is None):
            above = [line for line in lines if line < (error.lineno or 0)]
            if above and lines[max(above)] == function:
                return error
        return None

    def definitions_of(self, function: str) -> list[Statement]:
        """Those that are more than a placeholder."""
        found = (it for it in self.statements if it.function == function)
        return [it for it in found if not it.is_placeholder()]

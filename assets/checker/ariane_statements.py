"""Cuts a file into the top-level statements that a lab runs, even if some do not compile."""

from __future__ import annotations

import ast
import re
from types import CodeType
from typing import Iterator, NamedTuple

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
RUN = (*DEFINITIONS, *IMPORTS, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.For)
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

    def is_recursive(self) -> bool:
        names = (getattr(node, "id", "") for node in ast.walk(self.node))
        return self.function in names

    def is_placeholder(self) -> bool:
        return isinstance(self.node, ast.FunctionDef) and all(map(does_nothing, self.node.body))


def does_nothing(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Raise):
        names = (getattr(node, "id", "") for node in ast.walk(statement))
        return any(name.startswith("NotImplemented") for name in names)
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
        self.statements = [Statement(it, name) for it in self.tree.body if isinstance(it, RUN)]

    def definitions_of(self, function: str) -> list[Statement]:
        """Those that are more than a placeholder."""
        found = (it for it in self.statements if it.function == function)
        return [it for it in found if not it.is_placeholder()]

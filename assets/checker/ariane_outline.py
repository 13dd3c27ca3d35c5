"""What the text of a solution says of its questions: their statements, and the starter's code."""

from __future__ import annotations

import ast
import inspect
import re
from typing import Any

from ariane_loading import statements_for
from ariane_statements import ANY_NAME, IMPORTS, File

DIRECTIVE = re.compile(r"#\s*ariane\s*:\s*(.*?)\s*$", re.IGNORECASE)
SKIP = "skip"
USUAL = "usual"
COMPARISONS = (
    "any order",
    "any order at every level",
    "only arguments",
    "only prints",
    "exact prints",
    "result and changes",
)


class Refusal(Exception):
    """The solution cannot make a lab. `Refusal`, in `src/lab/review.rs`, lists the reasons."""

    def __init__(self, reason: object) -> None:
        self.reason = reason


def first_line_of(node: ast.stmt) -> int:
    return min(it.lineno for it in [node, *getattr(node, "decorator_list", [])])


def hidden_methods(node: ast.stmt) -> list[ast.FunctionDef]:
    """`__init__` is given, since objects are compared by their fields."""
    methods = node.body if isinstance(node, ast.ClassDef) else []
    return [it for it in methods if isinstance(it, ast.FunctionDef) and it.name != "__init__"]


class Outline:
    def __init__(self, source: str, file: File) -> None:
        self.lines = source.split("\n")
        self.file = file
        self.functions: dict[str, ast.FunctionDef] = {}
        for node in file.tree.body:
            if isinstance(node, ast.FunctionDef):
                if node.name in self.functions:
                    raise Refusal({"defined_twice": {"function": node.name, "line": node.lineno}})
                self.functions[node.name] = node
        judges = {f"accept_{name}" for name in self.functions}
        self.questions = [name for name in self.functions if name not in judges]
        if not self.questions:
            raise Refusal("no_function")

    def comments_above(self, function: str) -> dict[int, str]:
        """By line, from the first to the last."""
        last = first = first_line_of(self.functions[function]) - 1
        while first > 0 and self.lines[first - 1].startswith("#"):
            first -= 1
        return {index + 1: self.lines[index] for index in range(first, last)}

    def directives(self, function: str) -> list[str]:
        found = []
        for line, comment in self.comments_above(function).items():
            if directive := DIRECTIVE.match(comment):
                found.append(directive[1].lower())
                if found[-1] not in (SKIP, *COMPARISONS):
                    raise Refusal({"unknown_directive": {"words": directive[1], "line": line}})
        return found

    def comparison(self, function: str) -> str:
        said = [it for it in self.directives(function) if it != SKIP]
        return said[-1].replace(" ", "_") if said else USUAL

    def statement(self, function: str) -> str:
        comments = self.comments_above(function).values()
        words = [it.lstrip("#").strip() for it in comments if not DIRECTIVE.match(it)]
        text = ast.get_docstring(self.functions[function]) or "\n".join(words)
        text = re.sub(r"`([^`\n]+)`", r"\1", text)
        # The window breaks lines by itself. An example or an item keeps a line of its own.
        return re.sub(r"(?<=[^\n])\n(?=[^\W\d])", " ", inspect.cleandoc(text))

    def heading(self, function: str) -> str:
        """The `def`, up to its colon."""
        node = self.functions[function]
        body = node.body[0]
        lines = [line.encode() for line in self.lines[node.lineno - 1 : body.lineno]]
        lines[-1] = lines[-1][: body.col_offset]
        text = re.sub(r"#.*", "", b"\n".join(lines).decode())
        return " ".join(text.split()).replace("( ", "(")

    def without_methods(self, node: ast.stmt) -> str:
        """The statement's text. A class's methods may be what the students are to write."""
        lines = dict(enumerate(self.lines[: node.end_lineno], 1))
        for method in hidden_methods(node):
            body = method.body[0]
            start = lines[body.lineno].encode()[: body.col_offset].decode()
            for line in range(body.lineno, (method.end_lineno or 0) + 1):
                del lines[line]
            lines[body.lineno] = start + "pass"
        return "\n".join(lines[line] for line in sorted(lines) if line >= first_line_of(node))

    def given_code(self) -> str:
        """The imports, the classes and the globals that the functions use, as first defined."""
        data = [it for it in self.file.statements if not it.function]
        functions = [it for it in self.file.statements if it.function in self.questions]
        used: set[str] = set().union(*(it.uses for it in functions))
        classes = {it.node.name for it in data if isinstance(it.node, ast.ClassDef)}
        # A statement that calls a question would stop a starter file, and give a case away.
        harmless = [it for it in data if not it.uses & self.functions.keys()]
        defined: set[str] = set()
        pieces = []
        for statement in statements_for(used | classes, harmless):
            node = statement.node
            is_first = not statement.changes & defined - {ANY_NAME}
            if is_first and (isinstance(node, IMPORTS) or not isinstance(node, ast.For)):
                gap = "\n" if isinstance(node, ast.ClassDef) else ""
                pieces.append(gap + self.without_methods(node) + gap)
                defined |= statement.changes
        return "\n".join(dict.fromkeys(pieces)).strip("\n")

    def described(self) -> dict[str, Any]:
        questions = [
            {
                "function": name,
                "heading": self.heading(name),
                "statement": self.statement(name),
                "comparison": self.comparison(name),
                "is_asked": SKIP not in self.directives(name),
            }
            for name in self.questions
        ]
        title, _, introduction = (ast.get_docstring(self.file.tree) or "").partition("\n")
        emptied = [getattr(it, "name", "") for it in self.file.tree.body if hidden_methods(it)]
        return {
            "title": title.rstrip("."),
            "introduction": introduction.strip("\n"),
            "given_code": self.given_code(),
            "questions": questions,
            "emptied_classes": emptied,
        }

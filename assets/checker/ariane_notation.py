"""Writes a value as an expression that a student can read, and builds the value again from it.

An object is written with its fields, as in `Node(value=1, next=None)`. One that is met twice gets
a label, as in `(_1 := Node(next=_1))`. Generators are written as lists.
"""

from __future__ import annotations

import ast
import collections
import functools
import math
from collections.abc import Iterator, MappingView
from types import CodeType, SimpleNamespace
from typing import Any, Callable, Mapping, NamedTuple

# Python 3.8 cannot read an expression that is nested much deeper.
DEEPEST = 60
MOST_ITEMS = 200_000

ATOMS = {int, bool, float, complex, str, bytes, range, type(None)}


class Unwritable(Exception):
    """The value is too large, or is no data: a function or a file, for example."""


class MissingClass(Exception):
    """The program has no class of the name that is the exception's argument."""


class Arguments(NamedTuple):
    by_position: tuple[Any, ...]
    by_name: dict[str, Any]


def fields_of(value: Any) -> dict[str, Any]:
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    names = [*getattr(value, "_fields", ()), *slots, *getattr(value, "__dict__", ())]
    return {name: getattr(value, name) for name in names if hasattr(value, name)}


def changeable_parts(whole: Any) -> set[int]:
    """The identities of the lists, arrays and objects that a value is made of."""
    found: set[int] = set()
    left = [whole]
    while left:
        value = left.pop()
        if type(value) in ATOMS or id(value) in found:
            continue
        if type(value).__module__ == "numpy":
            # A slice of an array is only a view of it.
            found.add(id(value if value.base is None else value.base))
            continue
        if not isinstance(value, (tuple, frozenset)):
            found.add(id(value))
        if isinstance(value, (list, tuple, collections.deque)):
            left.extend(value)
        else:
            left.extend((value if isinstance(value, dict) else fields_of(value)).values())
    return found


class Writer:
    def __init__(self, may_consume: bool) -> None:
        # Reading a generator uses it up, which only does no harm to a final result.
        self.may_consume = may_consume
        # These are by identity, and hold their values so that no identity is given again.
        self.consumed: dict[int, tuple[object, list[Any]]] = {}
        self.met: dict[int, object] = {}
        self.labels: dict[int, str] = {}
        self.items_left = MOST_ITEMS

    def twice_if_shared(self, write: Callable[[], str]) -> str:
        """It takes one writing to find the objects that need a label."""
        text = write()
        self.met.clear()
        self.items_left = MOST_ITEMS
        return write() if self.labels else text

    def value(self, value: Any, depth: int) -> str:
        kind = type(value)
        if kind in ATOMS:
            return repr(value)
        if depth > DEEPEST:
            raise Unwritable
        if kind.__module__ == "numpy" and hasattr(value, "tolist"):
            return self.of_numpy(value, depth)
        if kind.__module__ == "fractions":
            return repr(value)
        if kind.__module__ == "__main__" and not isinstance(value, (list, dict, set, int, str)):
            return self.instance(value, depth)
        return self.collection(value, depth + 1)

    def items(self, items: list[Any], depth: int) -> list[str]:
        self.items_left -= len(items)
        if self.items_left < 0:
            raise Unwritable
        if ATOMS.issuperset(map(type, items)):
            return list(map(repr, items))
        return [self.value(item, depth) for item in items]

    def named(self, values: Mapping[str, Any], depth: int) -> list[str]:
        texts = self.items(list(values.values()), depth)
        return [f"{name}={text}" for name, text in zip(values, texts)]

    def collection(self, value: Any, depth: int) -> str:
        if isinstance(value, dict):
            return self.mapping(value, depth)
        if isinstance(value, Iterator) and self.may_consume:
            if id(value) not in self.consumed:
                self.consumed[id(value)] = (value, list(value))
            value = self.consumed[id(value)][1]
        if not isinstance(value, (list, tuple, set, frozenset, collections.deque, MappingView)):
            raise Unwritable
        items = self.items(list(value), depth)  # type: ignore[arg-type]
        if isinstance(value, (set, frozenset)):
            text = "{" + ", ".join(sorted(items, key=lambda it: (len(it), it))) + "}"
            is_plain = isinstance(value, set)
            return (
                text if is_plain and items else f"{type(value).__name__}({text if items else ''})"
            )
        text = ", ".join(items)
        if isinstance(value, tuple):
            return f"({text},)" if len(items) == 1 else f"({text})"
        return f"deque([{text}])" if isinstance(value, collections.deque) else f"[{text}]"

    def mapping(self, value: dict[Any, Any], depth: int) -> str:
        entries = zip(self.items(list(value), depth), self.items(list(value.values()), depth))
        text = "{" + ", ".join(f"{key}: {item}" for key, item in entries) + "}"
        factory = getattr(value, "default_factory", None)
        return f"defaultdict({factory.__name__}, {text})" if factory in FACTORIES else text

    def of_numpy(self, value: Any, depth: int) -> str:
        plain = value.tolist()
        # Some of numpy's numbers have no plain equivalent.
        text = self.value(float(value) if type(plain) is type(value) else plain, depth)
        if value.ndim == 0:
            return text
        is_usual = value.dtype in (int, float, bool) and value.size > 0
        return f"array({text})" if is_usual else f"array({text}, {str(value.dtype)!r})"

    def instance(self, value: Any, depth: int) -> str:
        if id(value) in self.met and not isinstance(value, tuple):
            return self.labels.setdefault(id(value), f"_{len(self.labels) + 1}")
        self.met[id(value)] = value
        label = self.labels.get(id(value))
        text = f"{type(value).__name__}({', '.join(self.named(fields_of(value), depth + 1))})"
        return f"({label} := {text})" if label else text


def written_result(value: object, may_consume: bool = True) -> str:
    writer = Writer(may_consume)
    return writer.twice_if_shared(lambda: writer.value(value, 0))


def written_arguments(arguments: Arguments) -> str:
    """What stands between the brackets of a call."""
    writer = Writer(may_consume=False)

    def write() -> str:
        by_position = writer.items(list(arguments.by_position), 0)
        return ", ".join(by_position + writer.named(arguments.by_name, 0))

    return writer.twice_if_shared(write)


def globals_in(text: str) -> dict[str, str]:
    """Splits `n=4, m=2` into its names, each with its written value."""
    source = f"f({text})"
    keywords = getattr(ast.parse(source, mode="eval").body, "keywords", [])
    return {it.arg: ast.get_source_segment(source, it.value) or "" for it in keywords}


def array(*arguments: Any) -> Any:
    import numpy

    return numpy.array(*arguments)


def fraction(numerator: int, denominator: int) -> Any:
    import fractions

    return fractions.Fraction(numerator, denominator)


FACTORIES = (int, list, set, dict)
CONSTRUCTORS: dict[str, Any] = {
    **{kind.__name__: kind for kind in (*FACTORIES, frozenset, range)},
    "deque": collections.deque,
    "defaultdict": collections.defaultdict,
    "array": array,
    "Fraction": fraction,
    "inf": math.inf,
    "nan": math.nan,
    "__pack__": lambda *by_position, **by_name: Arguments(by_position, by_name),
}


class ObjectsInTwoSteps(ast.NodeTransformer):
    """Makes each object before its fields, which may lead back to it."""

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        name = getattr(node.func, "id", None)
        if name in CONSTRUCTORS:
            return node
        blank = ast.Call(ast.Name("__blank__", ast.Load()), [ast.Constant(name)], [])
        return ast.Call(ast.Name("__fill__", ast.Load()), [blank], node.keywords)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        filling: ast.Call = self.visit(node.value)
        filling.args = [ast.NamedExpr(node.target, filling.args[0])]
        return filling


@functools.lru_cache(maxsize=4096)
def compiled(text: str) -> CodeType:
    # Most texts have no object, and rewriting them would take ten times as long.
    if "=" not in text and "()" not in text:
        return compile(text, "<case>", "eval")
    tree = ObjectsInTwoSteps().visit(ast.parse(text, mode="eval"))
    code: CodeType = compile(ast.fix_missing_locations(tree), "<case>", "eval")
    return code


def filled(blank: Any, /, **fields: Any) -> Any:
    if isinstance(blank, tuple):
        return tuple.__new__(type(blank), fields.values())
    for name, value in fields.items():
        object.__setattr__(blank, name, value)
    return blank


def built_arguments(text: str, program: Mapping[str, Any]) -> Arguments:
    """Objects are of the program's classes, and their `__init__` is not run."""

    def blank(name: str) -> Any:
        kind = program.get(name)
        if not isinstance(kind, type):
            raise MissingClass(name)
        return (tuple if issubclass(kind, tuple) else object).__new__(kind)

    names = {**CONSTRUCTORS, "__builtins__": {}, "__blank__": blank, "__fill__": filled}
    arguments: Arguments = eval(compiled(f"__pack__({text})"), names)
    return arguments


class Record(SimpleNamespace):
    """An object of any class, for comparing. It can be put in a set."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


@functools.lru_cache(maxsize=None)
def record_class(name: str) -> type:
    """Its objects are written like those of the program's class of that name."""
    return type(name, (Record,), {"__module__": "__main__"})


def plain_arguments(text: str) -> list[Any]:
    """The values without numpy and without the program's classes."""
    names = {
        **CONSTRUCTORS,
        "__builtins__": {},
        "__blank__": lambda name: record_class(name)(),
        "__fill__": filled,
        "array": lambda rows, _kind=None: rows,
    }
    arguments: Arguments = eval(compiled(f"__pack__({text})"), names)
    return [*arguments.by_position, *arguments.by_name.values()]

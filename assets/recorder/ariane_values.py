"""Describes the program's values, without running any of its code.

Each distinct value is written once, and is known by its number from then on. A board that has
changed in one cell costs one new row, and one new list of rows.
"""

from __future__ import annotations

import collections
import json
import marshal
import math
import sys
import types
from typing import Any, Iterable, NamedTuple

from ariane_stream import Stream, well_formed


class Room(NamedTuple):
    """Of a larger collection, only the length and the last item are kept."""

    items: int
    fingerprint_bytes: int
    # How many parts of one variable may be looked at.
    parts: int


# A flat grid of 25 by 25 must fit.
USUAL_ROOM = Room(items=700, fingerprint_bytes=16_000, parts=3000)
ROOM_FOR_ANSWERS = Room(items=50_000, fingerprint_bytes=8_000_000, parts=2_000_000)

DEEPEST = 6
DEEPEST_OBJECT = 3
MOST_REMEMBERED = 30_000
LONGEST_INTEGER_BITS = 200

CODE = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType)
PLAIN_COLLECTIONS = (list, tuple, dict, set, frozenset)
# The kinds of numpy's types: booleans, integers, unsigned integers and floats.
NUMERIC_KINDS = "biuf"
MODULES_OF_LITERALS = ("fractions", "decimal")


def is_data(value: object) -> bool:
    """A class is data if the program keeps some in it, as in `Solver.count += 1`."""
    if issubclass(type(value), type):
        return value.__module__ == "__main__" and bool(attributes_of(value))
    return not issubclass(type(value), CODE) and type(value).__module__ != "functools"


def attributes_of(value: object) -> list[tuple[str, object]]:
    try:
        attributes = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return []
    return [
        (name, attribute)
        for name, attribute in attributes.items()
        if not str(name).startswith("__") and not hasattr(type(attribute), "__get__")
    ]


class ValueTable:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.count = 0
        self.room = USUAL_ROOM
        self.parts_left = 0
        # Grows whenever a part is left out, since such a description must not be reused.
        self.omissions = 0
        self.integers: dict[int, int] = {}
        self.names: dict[str, int] = {}
        self.by_fingerprint: dict[object, int] = {}
        self.by_definition: dict[str, int] = {}
        self.scopes: dict[tuple[int, ...], int] = {}
        # The values that are too large, by identity. Holding each keeps its identity from being
        # given to another.
        self.too_large: dict[int, object] = {}
        # The type of numpy's arrays, once the program has used it.
        self.array_type: type | None = None

    def scope(self, variables: Iterable[tuple[str, Any]]) -> int:
        numbers = []
        for name, value in variables:
            kind = type(value)
            # These first cases are short cuts, for what most variables hold.
            if kind is int:
                number = self.integers.get(value)
            elif kind is self.array_type and value.size <= self.room.items:
                number = self.by_fingerprint.get((value.dtype, value.shape, value.tobytes()))
            elif kind in PLAIN_COLLECTIONS or (kind not in CODE and is_data(value)):
                number = None
            else:
                continue
            if number is None:
                number = self.value(value)
            numbers.append(self.names.get(name) or self.name(name))
            numbers.append(number)
        key = tuple(numbers)
        if key not in self.scopes:
            self.scopes[key] = self.write(json_group("scope", numbers))
        return self.scopes[key]

    def value(self, value: object) -> int:
        if (
            max(len(self.by_definition), len(self.by_fingerprint), len(self.scopes))
            > MOST_REMEMBERED
        ):
            self.forget()
        self.parts_left = self.room.parts
        return self.describe(value, 0)

    def forget(self) -> None:
        """Keeps Python's memory small. Ariane sees for itself that a value has come again."""
        self.integers.clear()
        self.by_fingerprint.clear()
        self.by_definition.clear()
        self.scopes.clear()

    def name(self, name: str) -> int:
        self.names[name] = self.text("text", str(name))
        return self.names[name]

    def write(self, definition: str) -> int:
        self.stream.add('{"value":' + definition + "}")
        self.count += 1
        return self.count - 1

    def define(self, definition: str) -> int:
        if definition not in self.by_definition:
            self.by_definition[definition] = self.write(definition)
        return self.by_definition[definition]

    def text(self, kind: str, text: str) -> int:
        return self.define(f'{{"{kind}":{json.dumps(well_formed(text))}}}')

    def left_out(self, value: object) -> int:
        self.omissions += 1
        return self.text("opaque", f"<{type(value).__name__}>")

    def describe(self, value: Any, depth: int) -> int:
        kind = type(value)
        if kind is int:
            return self.integer(value)
        if value is None:
            return self.define('"none"')
        if kind is bool:
            return self.define('{"bool":true}' if value else '{"bool":false}')
        if kind is str:
            return self.string(value)
        if kind in (float, complex, range) or kind.__module__ in MODULES_OF_LITERALS:
            return self.text("literal", repr(value)[: USUAL_ROOM.items])
        self.parts_left -= 1
        if depth > DEEPEST or self.parts_left < 0:
            return self.left_out(value)
        if kind in PLAIN_COLLECTIONS:
            return self.plain_collection(value, depth)
        if kind.__module__ == "numpy":
            return self.of_numpy(value, depth)
        for base in (*PLAIN_COLLECTIONS, collections.deque):
            if issubclass(kind, base):
                return self.collection(value, base, depth)
        return self.instance(value, depth)

    def integer(self, value: int) -> int:
        if value.bit_length() > LONGEST_INTEGER_BITS:
            power, fraction = divmod(math.log10(abs(value)), 1)
            sign = "-" if value < 0 else ""
            return self.text("opaque", f"≈{sign}{10**fraction:.3f}e{power:.0f}")
        if value.bit_length() > 62:
            return self.text("literal", str(value))
        if value not in self.integers:
            self.integers[value] = self.write(f'{{"integer":{value}}}')
        return self.integers[value]

    def string(self, value: str) -> int:
        if len(value) > USUAL_ROOM.items:
            return self.text("opaque", repr(value[:40]) + "…")
        return self.text("text", value)

    def plain_collection(self, value: Any, depth: int) -> int:
        """Marshal tells at the speed of C whether the very same contents were seen before."""
        is_known_too_large = self.room is USUAL_ROOM and id(value) in self.too_large
        if len(value) > self.room.items or is_known_too_large:
            return self.long(value, type(value), depth)
        try:
            fingerprint = marshal.dumps(value)
        except ValueError:
            return self.collection(value, type(value), depth)
        number = self.by_fingerprint.get(fingerprint)
        if number is not None:
            return number
        if len(fingerprint) > self.room.fingerprint_bytes:
            if len(self.too_large) > 20:
                self.too_large.clear()
            self.too_large[id(value)] = value
            return self.long(value, type(value), depth)
        omissions = self.omissions
        number = self.collection(value, type(value), depth)
        if omissions == self.omissions:
            self.by_fingerprint[fingerprint] = number
        return number

    def collection(self, value: Any, base: Any, depth: int) -> int:
        """`base` is the built-in type, whose methods are used in place of the program's own."""
        if base.__len__(value) > self.room.items:
            return self.long(value, base, depth)
        if base is dict:
            items = [part for entry in dict.items(value) for part in entry]
        else:
            items = list(base.__iter__(value))
        kind = {frozenset: "set", collections.deque: "list"}.get(base, base.__name__)
        return self.define(json_group(kind, [self.describe(item, depth + 1) for item in items]))

    def long(self, value: Any, base: Any, depth: int) -> int:
        self.omissions += 1
        length = base.__len__(value)
        last = base.__getitem__(value, -1) if base in (list, tuple) and length > 0 else None
        return self.define(f'{{"long":[{length},{self.describe(last, depth + 1)}]}}')

    def of_numpy(self, value: Any, depth: int) -> int:
        numpy = sys.modules["numpy"]
        if not isinstance(value, (numpy.ndarray, numpy.generic)) or value.size > self.room.items:
            return self.left_out(value)
        has_cells = type(value) is numpy.ndarray and value.ndim > 0 and value.size > 0
        if has_cells and value.dtype.kind in NUMERIC_KINDS:
            self.array_type = numpy.ndarray
            return self.array(value, value.shape, value.tobytes())
        plain = value.tolist()
        # Some of numpy's numbers have no plain Python equivalent.
        return self.left_out(value) if type(plain) is type(value) else self.describe(plain, depth)

    def array(self, value: Any, shape: tuple[int, ...], data: bytes) -> int:
        """Describes an array as nested lists. A row is only looked into if its bytes are new."""
        if len(shape) == 1:
            items = [self.describe(cell, 0) for cell in value.tolist()]
        else:
            step = len(data) // shape[0]
            dtype, row_shape = value.dtype, shape[1:]
            items = []
            for index in range(shape[0]):
                row_data = data[index * step : (index + 1) * step]
                row = self.by_fingerprint.get((dtype, row_shape, row_data))
                items.append(self.array(value[index], row_shape, row_data) if row is None else row)
        number = self.define(json_group("list", items))
        self.by_fingerprint[value.dtype, shape, data] = number
        return number

    def instance(self, value: object, depth: int) -> int:
        """Only the program's own classes are looked into."""
        owner: Any = value if issubclass(type(value), type) else type(value)
        attributes = attributes_of(value)
        if owner.__module__ != "__main__" or depth > DEEPEST_OBJECT or not attributes:
            return self.left_out(value)
        numbers = [self.name(owner.__name__)]
        for name, attribute in attributes:
            numbers.append(self.names.get(name) or self.name(name))
            numbers.append(self.describe(attribute, depth + 1))
        return self.define(json_group("object", numbers))


def json_group(kind: str, numbers: list[int]) -> str:
    return f'{{"group":["{kind}",[{",".join(map(str, numbers))}]]}}'

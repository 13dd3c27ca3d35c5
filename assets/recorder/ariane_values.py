"""Describes the program's values, without running any of its code.

Only what has changed is described. Each distinct value is written once, and is known by its number
from then on. A board that has changed in one cell costs one new row, and one new list of rows.

This runs at every call and every return. So the usual cases are left to Python's built-in
functions, which loop at the speed of C: `marshal` tells whether a collection has been seen, and
`map` looks up the items of one that has not.
"""

from __future__ import annotations

import collections
import json
import marshal
import math
import sys
import types
from typing import Any, Mapping, NamedTuple

from ariane_stream import Stream, well_formed

# A value's number is kept as text, since it is only ever written.
Number = str


class Room(NamedTuple):
    """Of a larger collection, only the length and the last item are kept."""

    items: int
    fingerprint_bytes: int
    # How many parts of one variable may be looked at.
    parts: int


# A flat grid of 25 by 25 must fit.
USUAL_ROOM = Room(items=700, fingerprint_bytes=16_000, parts=3000)
ROOM_FOR_ANSWERS = Room(items=50_000, fingerprint_bytes=8_000_000, parts=2_000_000)

# Only a picture of a tree or of a linked list needs the parts that lie deeper than this. They are
# slow to describe, so the whole run has an allowance of them.
USUAL_DEPTH = 6
USUAL_DEPTH_OF_OBJECTS = 3
MOST_DEEP_PARTS = 100_000
DEEPEST = 40
# A grid that is too large for the room is still described if it has such sides.
SIDES_OF_LARGE_GRID = range(26, 129)
CELLS = {int, bool, float, str, type(None)}
MOST_REMEMBERED = 40_000
MOST_CONSTANTS = 5000
LONGEST_INTEGER_BITS = 200

CODE = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType)
PLAIN_COLLECTIONS = (list, tuple, dict, set, frozenset)
COLLECTIONS = (*PLAIN_COLLECTIONS, collections.deque)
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


class SeenGrid:
    """A large grid as it last was."""

    def __init__(self, height: int) -> None:
        self.rows: list[object] = [None] * height
        self.numbers: list[Number] = [""] * height


class ValueTable:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.count = 0
        self.count_at_last_forgetting = 0
        self.room = USUAL_ROOM
        self.parts_left = 0
        self.deep_parts_left = MOST_DEEP_PARTS
        # Grows whenever a part is left out, since such a description must not be reused.
        self.omissions = 0
        # The values that never change, by identity.
        self.constants: dict[int, Number] = {}
        # Holding a constant keeps its identity from being given to another value.
        self.held: list[object] = []
        # The other variables that have been described at the present instant, by identity.
        self.present: dict[int, Number] = {}
        self.by_fingerprint: dict[object, Number] = {}
        self.by_definition: dict[str, Number] = {}
        self.names: dict[str, Number] = {}
        # For the names of a scope's variables, its definition with a blank for each value.
        self.scope_forms: dict[tuple[str, ...], str] = {}
        # The values that are too large, by identity. They are held, like the constants.
        self.too_large: dict[int, object] = {}
        self.grids: dict[int, SeenGrid] = {}
        # The type of numpy's arrays, once the program has used it.
        self.array_type: type | None = None
        self.code = self.write('"code"')

    def begin_instant(self) -> None:
        """To be called before scopes are described, if the program has run since the last were."""
        self.present = {}
        if self.count > self.count_at_last_forgetting + MOST_REMEMBERED:
            self.forget()

    def scope(self, variables: Mapping[str, Any]) -> Number:
        names = tuple(variables)
        constant, variable = self.constants.get, self.variable
        numbers = [constant(id(value)) or variable(value) for value in variables.values()]
        definition = (self.scope_forms.get(names) or self.scope_form(names)) % tuple(numbers)
        return self.by_definition.get(definition) or self.define(definition)

    def scope_form(self, names: tuple[str, ...]) -> str:
        form = json_group("scope", ",".join(f"{self.name(name)},%s" for name in names))
        self.scope_forms[names] = form
        return form

    def variable(self, value: Any) -> Number:
        number = self.present.get(id(value))
        if number is not None:
            return number
        kind = type(value)
        self.parts_left = self.room.parts
        if kind in PLAIN_COLLECTIONS:
            number = self.plain_collection(value, 0)
        elif kind is self.array_type and value.size <= self.room.items:
            fingerprint = (value.dtype, value.shape, value.tobytes())
            number = self.by_fingerprint.get(fingerprint) or self.describe(value, 0)
        else:
            number = self.describe(value, 0) if kind is int or is_data(value) else self.code
        self.present[id(value)] = number
        return number

    def value(self, value: object) -> Number:
        self.parts_left = self.room.parts
        return self.constants.get(id(value)) or self.describe(value, 0)

    def forget(self) -> None:
        """Keeps Python's memory small. Ariane sees for itself that a value has come again."""
        self.count_at_last_forgetting = self.count
        self.constants.clear()
        self.held.clear()
        self.by_fingerprint.clear()
        self.by_definition.clear()

    def name(self, name: str) -> Number:
        if name not in self.names:
            self.names[name] = self.text("text", str(name))
        return self.names[name]

    def write(self, definition: str) -> Number:
        self.stream.add(f'{{"value":{definition}}}')
        self.count += 1
        return str(self.count - 1)

    def define(self, definition: str) -> Number:
        number = self.by_definition.get(definition)
        if number is None:
            number = self.by_definition[definition] = self.write(definition)
        return number

    def constant(self, value: object, number: Number) -> Number:
        """Equal values may be many objects, so only so many are remembered."""
        if len(self.held) < MOST_CONSTANTS:
            self.held.append(value)
            self.constants[id(value)] = number
        return number

    def text(self, kind: str, text: str) -> Number:
        return self.define(f'{{"{kind}":{json.dumps(well_formed(text))}}}')

    def left_out(self, value: object) -> Number:
        self.omissions += 1
        return self.text("opaque", f"<{type(value).__name__}>")

    def describe(self, value: Any, depth: int) -> Number:
        kind = type(value)
        if kind is int:
            return self.constant(value, self.integer(value))
        if value is None:
            return self.constant(value, self.define('"none"'))
        if kind is bool:
            return self.constant(value, self.define(f'{{"bool":{json.dumps(value)}}}'))
        if kind is str:
            return self.string(value)
        if kind in (float, complex, range) or kind.__module__ in MODULES_OF_LITERALS:
            return self.text("literal", repr(value)[: USUAL_ROOM.items])
        if not self.take_part(depth, is_collection=issubclass(kind, COLLECTIONS)):
            return self.left_out(value)
        if kind in PLAIN_COLLECTIONS:
            return self.plain_collection(value, depth)
        if kind.__module__ == "numpy":
            return self.of_numpy(value, depth)
        for base in COLLECTIONS:
            if issubclass(kind, base):
                return self.collection(value, base, depth)
        return self.instance(value, depth)

    def take_part(self, depth: int, is_collection: bool) -> bool:
        """Whether one more part may be looked into."""
        if depth <= (USUAL_DEPTH if is_collection else USUAL_DEPTH_OF_OBJECTS):
            self.parts_left -= 1
            return self.parts_left >= 0
        # What goes this deep most likely has a cycle, which would use the allowance up in vain.
        self.deep_parts_left = -1 if depth > DEEPEST else self.deep_parts_left - 1
        return self.deep_parts_left >= 0

    def integer(self, value: int) -> Number:
        if value.bit_length() > LONGEST_INTEGER_BITS:
            power, fraction = divmod(math.log10(abs(value)), 1)
            sign = "-" if value < 0 else ""
            return self.text("opaque", f"≈{sign}{10**fraction:.3f}e{power:.0f}")
        if value.bit_length() > 62:
            return self.text("literal", str(value))
        return self.define(f'{{"integer":{value}}}')

    def string(self, value: str) -> Number:
        if len(value) > USUAL_ROOM.items:
            return self.text("opaque", repr(value[:40]) + "…")
        return self.constant(value, self.text("text", value))

    def plain_collection(self, value: Any, depth: int) -> Number:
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
                self.grids.clear()
            self.too_large[id(value)] = value
            return self.long(value, type(value), depth)
        omissions = self.omissions
        is_board = type(value) is list and len(value) > 1 and type(value[0]) is list
        number = self.rows(value, depth) if is_board else self.collection(value, type(value), depth)
        if omissions == self.omissions:
            self.by_fingerprint[fingerprint] = number
        return number

    def rows(self, board: list[Any], depth: int) -> Number:
        """Most of the rows are known already. Marshal has taken the board, so it takes each."""
        known = map(self.by_fingerprint.get, map(marshal.dumps, board))
        numbers = [number or self.describe(row, depth + 1) for number, row in zip(known, board)]
        return self.define(json_group("list", ",".join(numbers)))

    def collection(self, value: Any, base: Any, depth: int) -> Number:
        """`base` is the built-in type, whose methods are used in place of the program's own."""
        if base.__len__(value) > self.room.items:
            return self.long(value, base, depth)
        if base is dict:
            items = [part for entry in dict.items(value) for part in entry]
        else:
            items = list(base.__iter__(value))
        kind = {frozenset: "set", collections.deque: "list"}.get(base, base.__name__)
        return self.define(json_group(kind, self.items(items, depth + 1)))

    def items(self, items: list[Any], depth: int) -> str:
        """The numbers of the items, with commas between them."""
        numbers: list[Any] = list(map(self.constants.get, map(id, items)))
        if not all(numbers):
            numbers = [number or self.describe(it, depth) for number, it in zip(numbers, items)]
        return ",".join(numbers)

    def long(self, value: Any, base: Any, depth: int) -> Number:
        self.omissions += 1
        length = base.__len__(value)
        if type(value) is list and length in SIDES_OF_LARGE_GRID:
            number = self.large_grid(value, depth)
            if number:
                return number
        last = base.__getitem__(value, -1) if base in (list, tuple) and length > 0 else None
        return self.define(f'{{"long":[{length},{self.describe(last, depth + 1)}]}}')

    def large_grid(self, grid: list[Any], depth: int) -> Number | None:
        """Marshal would take too long, so each row is compared with a copy.

        A cell that goes from 0 to False is then only seen once its row changes again.
        """
        if type(grid[0]) is not list or len(grid[0]) not in SIDES_OF_LARGE_GRID:
            return None
        seen = self.grids.get(id(grid))
        if seen is None or len(seen.rows) != len(grid):
            seen = self.grids[id(grid)] = SeenGrid(len(grid))
        try:
            changed = [index for index, row in enumerate(grid) if row != seen.rows[index]]
        except Exception:
            # A cell now holds an object, and the program's own `__eq__` has failed.
            return None
        for index in changed:
            row = grid[index]
            if type(row) is not list or not CELLS.issuperset(map(type, row)):
                return None
            seen.rows[index] = row.copy()
            seen.numbers[index] = self.plain_collection(row, depth + 1)
        if not all(seen.numbers):
            return None
        return self.define(json_group("list", ",".join(seen.numbers)))

    def of_numpy(self, value: Any, depth: int) -> Number:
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

    def array(self, value: Any, shape: tuple[int, ...], data: bytes) -> Number:
        """Describes an array as nested lists. A row is only looked into if its bytes are new."""
        if len(shape) == 1:
            items = [self.items(value.tolist(), 0)]
        else:
            step = len(data) // shape[0]
            dtype, row_shape = value.dtype, shape[1:]
            items = []
            for index in range(shape[0]):
                row_data = data[index * step : (index + 1) * step]
                row = self.by_fingerprint.get((dtype, row_shape, row_data))
                items.append(self.array(value[index], row_shape, row_data) if row is None else row)
        number = self.define(json_group("list", ",".join(items)))
        self.by_fingerprint[value.dtype, shape, data] = number
        return number

    def instance(self, value: object, depth: int) -> Number:
        """Only the program's own classes are looked into."""
        owner: Any = value if issubclass(type(value), type) else type(value)
        attributes = attributes_of(value)
        if owner.__module__ != "__main__" or not attributes:
            return self.left_out(value)
        numbers = [self.name(owner.__name__)]
        for name, attribute in attributes:
            numbers.append(self.name(name))
            numbers.append(self.describe(attribute, depth + 1))
        return self.define(json_group("object", ",".join(numbers)))


def json_group(kind: str, numbers: str) -> str:
    return f'{{"group":["{kind}",[{numbers}]]}}'

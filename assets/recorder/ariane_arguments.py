"""Guesses values for a function's parameters, from what the function does with them."""

from __future__ import annotations

import ast
import enum
from typing import Any, Iterator

from ariane_flow import name_of
from ariane_names import parameters_given

# The size of a board, which the guesses for one call share.
SIZE = 4


class Use(enum.Enum):
    """What a function does with a parameter. The more telling uses come first."""

    GRID = enum.auto()
    SET = enum.auto()
    TABLE = enum.auto()
    GROWING_LIST = enum.auto()
    GROWING_TEXT = enum.auto()
    SLOTS = enum.auto()
    SEQUENCE = enum.auto()
    COUNTER_FROM_ONE = enum.auto()
    COUNTER = enum.auto()
    INDEX = enum.auto()
    NUMBER = enum.auto()


GUESSES = {
    Use.GRID: [f"[[0] * {SIZE} for _ in range({SIZE})]", "[[0] * 9 for _ in range(9)]"],
    Use.SET: ["set()"],
    Use.TABLE: ["{}"],
    Use.GROWING_LIST: ["[]", "[3, 2, 1]"],
    Use.GROWING_TEXT: ['""'],
    Use.SLOTS: [f"[0] * {SIZE}", "[3, 1, 2]", f"[0] * {2 * SIZE}", "{}"],
    Use.SEQUENCE: ["[3, 1, 2]", '"abc"', "[]"],
    Use.COUNTER_FROM_ONE: ["1"],
    Use.COUNTER: ["0", "1"],
    Use.NUMBER: [str(SIZE), "0", "2"],
    Use.INDEX: ["0", str(SIZE)],
}
USES_OF_METHODS = {
    "add": Use.SET,
    "get": Use.TABLE,
    "items": Use.TABLE,
    "append": Use.GROWING_LIST,
}


def is_range_from_one(call: ast.Call) -> bool:
    start = call.args[0] if name_of(call.func) == "range" and call.args else None
    return isinstance(start, ast.Constant) and start.value == 1


class Guesser:
    def __init__(self, tree: ast.Module, variables: dict[str, Any]) -> None:
        self.tree = tree
        nodes = list(ast.walk(tree))
        self.functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        self.parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        # The program's global variables that hold data.
        self.variables = variables

    def guesses(self, scope: ast.AST, parameters: list[str]) -> list[list[str]]:
        """For each parameter, expressions to try, the likeliest first."""
        labels = iter("ABCDEFGH")
        all_guesses = []
        for parameter in parameters:
            uses = sorted(set(self.uses(scope, parameter, set())), key=lambda use: use.value)
            guesses = [parameter] if parameter in self.variables else []
            for use in uses:
                guesses += self.variables_for(use) + GUESSES[use]
            if not uses:
                # What is only passed on and printed is a name, such as that of a peg.
                is_first = parameter == parameters[0]
                label = f'"{next(labels, "Z")}"' if not is_first else str(SIZE)
                guesses += [label, *self.variables, str(SIZE), "[]"]
            all_guesses.append(list(dict.fromkeys(guesses)))
        return all_guesses

    def variables_for(self, use: Use) -> list[str]:
        def fits(value: Any) -> bool:
            is_filled = isinstance(value, (list, dict)) and len(value) > 0
            has_rows = is_filled and all(isinstance(row, list) for row in value)
            if use is Use.GRID:
                return has_rows or getattr(value, "ndim", 0) == 2
            return use in (Use.SLOTS, Use.SEQUENCE) and is_filled

        return [name for name, value in self.variables.items() if fits(value)]

    def uses(self, scope: ast.AST, name: str, seen: set[tuple[ast.AST, str]]) -> Iterator[Use]:
        """The uses of a variable or an attribute, here and in the functions that receive it."""
        if (scope, name) in seen:
            return
        seen.add((scope, name))
        for node in ast.walk(scope):
            if name_of(node) != name:
                continue
            parent = self.parents[node]
            use = self.use_by(parent, node)
            if use:
                yield use
            if isinstance(parent, ast.Assign) and isinstance(parent.targets[0], ast.Attribute):
                yield from self.uses(self.tree, parent.targets[0].attr, seen)
            if isinstance(parent, ast.Call) and name_of(parent.func) in self.functions:
                called = self.functions[name_of(parent.func)]
                for parameter, value in parameters_given(parent, called).items():
                    if value is node:
                        yield from self.uses(called, parameter, seen)

    def use_by(self, parent: ast.AST, node: ast.AST) -> Use | None:
        if isinstance(parent, ast.Subscript) and parent.value is node:
            outer = self.parents[parent]
            if isinstance(outer, ast.Subscript) and outer.value is parent:
                return Use.GRID
            is_swapped = isinstance(outer, ast.Tuple)
            is_filled = isinstance(parent.ctx, ast.Store) and not is_swapped
            return Use.SLOTS if is_filled else Use.SEQUENCE
        # Python 3.8 has a node of its own around an index.
        if isinstance(parent, ast.Subscript) or type(parent).__name__ == "Index":
            return Use.INDEX
        if isinstance(parent, ast.Attribute):
            return USES_OF_METHODS.get(parent.attr)
        if isinstance(parent, (ast.For, ast.comprehension)):
            return Use.SEQUENCE
        if isinstance(parent, ast.Call):
            if is_range_from_one(parent):
                return Use.COUNTER_FROM_ONE
            built_in = {"range": Use.NUMBER, "len": Use.SEQUENCE, "enumerate": Use.SEQUENCE}
            return built_in.get(name_of(parent.func))
        if isinstance(parent, ast.BinOp):
            return self.use_in_operation(parent, node)
        if isinstance(parent, ast.Compare) and not isinstance(parent.ops[0], (ast.In, ast.NotIn)):
            return Use.NUMBER
        return None

    def use_in_operation(self, operation: ast.BinOp, node: ast.AST) -> Use:
        other = operation.right if operation.left is node else operation.left
        if isinstance(other, ast.Set):
            return Use.SET
        if isinstance(operation.op, ast.BitOr):
            # A mask of what is taken starts empty.
            return Use.COUNTER
        if not isinstance(operation.op, ast.Add):
            return Use.NUMBER
        if isinstance(other, ast.List):
            return Use.GROWING_LIST
        caller = self.parents[operation]
        is_argument = isinstance(caller, ast.Call) and name_of(caller.func) in self.functions
        if isinstance(other, ast.Constant) and not isinstance(other.value, str):
            return Use.COUNTER if is_argument else Use.NUMBER
        is_text = isinstance(other, (ast.Constant, ast.JoinedStr))
        return Use.GROWING_TEXT if is_text or is_argument else Use.NUMBER

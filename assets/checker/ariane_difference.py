"""Tells where two values, or two prints, first differ: `Difference`, in `src/lab/finding.rs`."""

from __future__ import annotations

import itertools
from contextlib import suppress
from typing import Any, Iterable, NamedTuple

from ariane_agreement import ANY_ORDERS, DEEP_ORDER, SEQUENCES, SETS, Comparison, prints_agree
from ariane_cases import or_unwritable
from ariane_notation import Record, plain_arguments, written_result

ABSENT = object()


def text_of(value: object) -> str | None:
    return None if value is ABSENT else or_unwritable(lambda: written_result(value))


def in_any_order(expected: Iterable[Any], got: Iterable[Any], comparison: str) -> object:
    lacking, extra = Comparison(comparison == DEEP_ORDER).unmatched(expected, got)
    return {"lacks": text_of(lacking[0])} if lacking else {"has_extra": text_of(extra[0])}


def parts_of(expected: Any, got: Any) -> list[tuple[str, Any, Any]]:
    """The parts that stand in the same place, with how the program would get at them."""
    if isinstance(expected, SEQUENCES) and isinstance(got, SEQUENCES):
        pairs = itertools.zip_longest(expected, got, fillvalue=ABSENT)
        return [(f"[{index}]", *pair) for index, pair in enumerate(pairs)]
    if isinstance(expected, dict) and isinstance(got, dict):
        keys = {**expected, **got}
        return [(f"[{it!r}]", expected.get(it, ABSENT), got.get(it, ABSENT)) for it in keys]
    if isinstance(expected, Record) and isinstance(got, Record):
        return [
            (f".{name}", it, vars(got).get(name, ABSENT)) for name, it in vars(expected).items()
        ]
    return []


class ChangedArgument(NamedTuple):
    name: str
    expected: str
    got: str


def first_changed(expected: str, got: str, names: list[str]) -> ChangedArgument | None:
    """The first of the arguments that a call has not left as it should."""
    with suppress(SyntaxError):
        for name, *pair in zip(names, plain_arguments(expected), plain_arguments(got)):
            if not Comparison().agree(*pair):
                return ChangedArgument(name, *(text_of(it) or "" for it in pair))
    return None


def of_values(expected_text: str, got_text: str, comparison: str, name: str = "") -> object:
    """None if they differ as a whole. The path to the difference starts with the `name`."""
    try:
        expected: Any = plain_arguments(expected_text)
        got: Any = plain_arguments(got_text)
    except SyntaxError:
        return None
    if len(expected) == len(got) == 1:
        expected, got = expected[0], got[0]
    unordered = SEQUENCES + SETS if comparison in ANY_ORDERS else SETS
    if isinstance(expected, unordered) and isinstance(got, unordered):
        return in_any_order(expected, got, comparison)
    path = ""
    seen = set()
    while id(expected) not in seen:
        seen.add(id(expected))
        parts = (it for it in parts_of(expected, got) if not Comparison().agree(*it[1:]))
        step, expected, got = next(parts, ("", expected, got))
        path += step
    place = {"path": name + path, "expected": text_of(expected), "got": text_of(got)}
    return {"at": place} if path else None


def of_prints(expected: str, got: str, is_exact: bool) -> object:
    """The first line that differs, if the two are laid out alike up to there."""
    pairs = itertools.zip_longest(expected.splitlines(), got.splitlines(), fillvalue="")
    differing = (it for it in enumerate(pairs, 1) if not prints_agree(*it[1], is_exact))
    number, _ = next(differing, (1, None))
    return {"in_line": number} if number > 1 else None

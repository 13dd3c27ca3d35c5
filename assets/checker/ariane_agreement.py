"""When a student's value, or print, agrees with the solution's."""

from __future__ import annotations

import math
import re
from collections import deque
from typing import Any, Collection, Iterable

from ariane_notation import Record, plain_arguments

SEQUENCES = (list, tuple, deque, range)
SETS = (set, frozenset)
TOLERANCE = 1e-9

# What numpy prints around its numbers has digits of its own.
NUMPY_WORDS = re.compile(r"np\.\w+|dtype=\w+|\barray(?=\()")
LETTER = r"[^\W\d_]"
WORD = re.compile(LETTER + "{2}")
NEGATIVE = re.compile(r"(?<![\w)])-\d")


def are_close(expected: Any, got: Any) -> bool:
    try:
        is_close = math.isclose(expected, got, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
        return is_close or (math.isnan(expected) and math.isnan(got))
    except (TypeError, OverflowError):
        return False


def rough_order(value: object) -> str:
    """Items that agree are mostly in the same place once they are sorted by this."""
    return re.sub(r"[][(), ]", "", repr(value))


class Comparison:
    def __init__(self) -> None:
        # The pairs of objects that are being compared. Their fields may lead back to them.
        self.open_pairs: set[tuple[Record, Record]] = set()

    def agree(self, expected: Any, got: Any) -> bool:
        if isinstance(expected, SEQUENCES) and isinstance(got, SEQUENCES):
            return len(expected) == len(got) and all(map(self.agree, expected, got))
        if isinstance(expected, SETS) and isinstance(got, SETS):
            return self.agree_in_any_order(expected, got)
        if isinstance(expected, dict) and isinstance(got, dict):
            return self.agree_in_any_order(expected.items(), got.items())
        if isinstance(expected, Record) and isinstance(got, Record):
            return self.objects_agree(expected, got)
        if isinstance(expected, float) or isinstance(got, float):
            return are_close(expected, got)
        return bool(expected == got)

    def objects_agree(self, expected: Record, got: Record) -> bool:
        """The student's class may have more fields than the solution's."""
        if (expected, got) in self.open_pairs:
            return True
        self.open_pairs.add((expected, got))
        fields = vars(got)
        is_alike = all(
            name in fields and self.agree(value, fields[name])
            for name, value in vars(expected).items()
        )
        self.open_pairs.remove((expected, got))
        return is_alike

    def agree_in_any_order(self, expected: Collection[Any], got: Collection[Any]) -> bool:
        return len(expected) == len(got) and not self.unmatched(expected, got)[0]

    def unmatched(self, expected: Iterable[Any], got: Iterable[Any]) -> tuple[list[Any], list[Any]]:
        """The first item that is lacking, if any, and the items that are left over by then."""
        extra = sorted(got, key=rough_order)
        for item in sorted(expected, key=rough_order):
            rank = next((rank for rank, it in enumerate(extra) if self.agree(item, it)), None)
            if rank is None:
                return [item], extra
            del extra[rank]
        return [], extra


def values_agree(expected: str, got: str, in_any_order: bool = False) -> bool:
    """Compares two written results, or two written lists of arguments."""
    if expected == got:
        return True
    try:
        wanted, found = plain_arguments(expected), plain_arguments(got)
    except SyntaxError:
        # The student's value is one that cannot be written.
        return False
    if in_any_order and all(isinstance(it[0], SEQUENCES + SETS) for it in (wanted, found)):
        return Comparison().agree_in_any_order(wanted[0], found[0])
    return Comparison().agree(wanted, found)


def telling_signs(expected: str) -> str:
    """The pattern of what is compared in a print: its digits, or else its letters, or else all."""
    if NEGATIVE.search(expected):
        return NEGATIVE.pattern + r"|\d"
    if re.search(r"\d", expected):
        return r"\d"
    # A drawing is its signs, and the ends of its lines.
    return LETTER if re.search(LETTER, expected) else r"\S|\n"


def prints_agree(expected: str, got: str, is_exact: bool = False) -> bool:
    """Layout is free, and so are the lines with words that a student adds."""
    if is_exact:
        wanted, found = (list(map(str.rstrip, it.rstrip().splitlines())) for it in (expected, got))
        return wanted == found
    expected, got = (
        re.sub(r"\s*\n", "\n", NUMPY_WORDS.sub("", it)).strip() for it in (expected, got)
    )
    without_words = "\n".join(line for line in got.splitlines() if not WORD.search(line))
    telling = re.compile(telling_signs(expected))
    return telling.findall(expected) in (telling.findall(got), telling.findall(without_words))


def has_uncompared_signs(prints: list[str]) -> bool:
    """Whether these lines differ in more than what is compared of them."""
    text = NUMPY_WORDS.sub("", "".join(prints))
    telling = telling_signs(text)
    rests = {re.sub(rf"{telling}|[][(),\s]", "", line) for line in text.splitlines()}
    return len(rests - {""}) > 1

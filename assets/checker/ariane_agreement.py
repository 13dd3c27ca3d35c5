"""When a student's value, or print, agrees with the solution's."""

from __future__ import annotations

import math
import re
from collections import deque
from fractions import Fraction
from typing import Any, Collection, Iterable

from ariane_notation import Record, plain_arguments

SEQUENCES = (list, tuple, deque, range)
SETS = (set, frozenset)
TOLERANCE = 1e-9
DEEP_ORDER = "any_order_at_every_level"
ANY_ORDERS = ("any_order", DEEP_ORDER)

# What numpy prints around its numbers has digits of its own.
NUMPY_WORDS = re.compile(r"np\.\w+|dtype=\w+|\barray(?=\()")
LETTER = r"[^\W\d_]"
WORD = re.compile(LETTER + "{2}")
NEGATIVE = re.compile(r"(?<![\w)])-\d")


def are_close(expected: Any, got: Any) -> bool:
    try:
        # A float that has lost the last digits of a large integer is not that integer.
        if isinstance(expected, int):
            return bool(abs(Fraction(got) - expected) <= TOLERANCE)
        is_close = math.isclose(expected, got, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
        return is_close or (math.isnan(expected) and math.isnan(got))
    except (TypeError, ValueError, OverflowError):
        return False


def rough_order(value: object) -> str:
    """Items that agree are mostly in the same place once they are sorted by this."""
    return re.sub(r"[][(), ]", "", repr(value))


class Comparison:
    def __init__(self, is_order_free: bool = False) -> None:
        self.unordered = SEQUENCES + SETS if is_order_free else SETS
        # The pairs of objects that are being compared. Their fields may lead back to them.
        self.open_pairs: set[tuple[Record, Record]] = set()

    def agree(self, expected: Any, got: Any) -> bool:
        if isinstance(expected, self.unordered) and isinstance(got, self.unordered):
            return self.agree_in_any_order(expected, got)
        if isinstance(expected, SEQUENCES) and isinstance(got, SEQUENCES):
            return len(expected) == len(got) and all(map(self.agree, expected, got))
        if isinstance(expected, dict) and isinstance(got, dict):
            # A key and its value must keep their order.
            in_order = self if self.unordered == SETS else Comparison()
            return in_order.agree_in_any_order(expected.items(), got.items())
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


def values_agree(expected: str, got: str, comparison: str = "usual") -> bool:
    """Compares two written results, or two written lists of arguments."""
    if expected == got:
        return True
    try:
        wanted, found = plain_arguments(expected), plain_arguments(got)
    except SyntaxError:
        # The student's value is one that cannot be written.
        return False
    if comparison in ANY_ORDERS and all(
        isinstance(it[0], SEQUENCES + SETS) for it in (wanted, found)
    ):
        return Comparison(comparison == DEEP_ORDER).agree_in_any_order(wanted[0], found[0])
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
    lines = filter(str.strip, text.splitlines())
    return len({re.sub(rf"{telling}|[][(),\s]", "", line) for line in lines}) > 1


def words_in(text: str) -> list[str]:
    """A capital only counts on its own, where it may name a peg."""
    words = re.findall(LETTER + "+", NUMPY_WORDS.sub("", text))
    return [word.lower() if len(word) > 1 else word for word in words]


def telling_words(prints: list[str]) -> set[str]:
    """Those whose place tells something: all but those that stand alike in every line."""
    lines = [words_in(line) for text in prints for line in text.splitlines() if line.strip()]
    frame = {words[0] for words in zip(*lines) if len(set(words)) == 1}
    return {word for line in lines for word in line} - frame

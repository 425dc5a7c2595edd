"""Dominoes, and how logs name them."""

import re
from functools import lru_cache
from typing import NamedTuple

from printkit.base.errors import quoted
from printkit.base.options import choice

HIGHEST = {"double-six": 6, "double-nine": 9}
SET = choice(
    "set", *HIGHEST, also={"double-6": "double-six", "double-9": "double-nine"}, help="The dominoes."
)


class Domino(NamedTuple):
    """Its two ends, the lower first."""

    low: int
    high: int

    def __str__(self) -> str:
        return f"{self.low}-{self.high}"

    @classmethod
    def of(cls, one: int, other: int) -> "Domino":
        return cls(one, other) if one <= other else cls(other, one)

    @property
    def pips(self) -> int:
        return self.low + self.high


def domino_set(highest: int) -> tuple[Domino, ...]:
    return tuple(Domino(low, high) for high in range(highest + 1) for low in range(high + 1))


@lru_cache(maxsize=1024)
def read_domino(word: str) -> Domino:
    """A domino with its ends in either order, whether or not a set has it; else ValueError."""
    match = re.fullmatch(r"([0-9]+)-([0-9]+)", word)
    if not match:
        raise ValueError(f"{quoted(word)} is not a domino: write its two ends, such as 3-5.")
    return Domino.of(int(match[1]), int(match[2]))

"""How a game's logs differ from the usual."""

import re
from collections.abc import Mapping
from typing import NamedTuple


class Notation(NamedTuple):
    """What the log reader must know before it hands a word to the rules."""

    seat_names: tuple[str, ...] = ()
    """Names that the seats always have, such as White and Black."""
    joins_points: bool = True
    """Whether `d2 - d4`, `d2 to d4` and `d2→d4` reach `parse` as `d2-d4`."""
    skips_bare_numbers: bool = True
    """Whether a number that opens a line is a move number."""
    brackets_join_moves: bool = False
    """Whether a bracket is part of the word before it, and reaches `parse` as `word[1,2]`."""
    uses_parentheses: bool = False
    """Whether a number in parentheses is part of a step, rather than a remark."""
    depends_on_options: bool = False
    """Whether a word may stand for different steps under different options."""
    guided: str = ""
    """A pattern for a step as it is typed from our form, with spaces round its printed signs."""
    preamble: re.Pattern[str] | None = None
    """What the steps may open with. Its named groups set the options with those keywords."""
    winner_words: Mapping[str, int] = {}
    """Words that close a log by naming the winning seat."""

"""`Key: value` lines, and a key and its value in two cells."""

import re
from functools import lru_cache
from typing import NamedTuple

from printkit.base.errors import closest
from printkit.base.spelling import squeezed
from printkit.model.catalog import CLAIM_KEYS, Catalog
from printkit.model.game import Game
from printkit.referee.reading.lines import SEPARATORS, Line, Span
from printkit.referee.reading.wrapping import PARENTHESES, undecorated

SEAT_KEYS = {"white": 0, "black": 1, "player1": 0, "player2": 1, "player3": 2, "player4": 3}
NAMING_KEYS = frozenset({"players", *SEAT_KEYS})
OTHER_KEYS = frozenset({"from", "to", "cc", "bcc", "subject", "sent", "re", "fwd", "ps", "site", "venue"}) | {
    "round",
    "year",
    "week",
    "table",
    "room",
    "time",
    "clock",
    "name",
    "class",
    "comment",
}
"""Keys of mail and of clubs, which are neither a player's name nor a slip for a header of ours."""

_KEY = re.compile(r"[\s,;]*+([^\W\d_][\w.'-]*+(?: ++[\w.'-]++){0,4}+) *+((?!(?<=\d):\d\d):|[,;\t]|$)")
_NUMBERED_GAME = re.compile(r"game(?:no)?\d+")


class Header(NamedTuple):
    key: str
    """In lower case, with only its letters and digits."""
    value: str
    """All the rest of the line."""
    key_span: Span
    has_colon: bool = True

    @property
    def line(self) -> Line:
        return self.key_span.line

    @property
    def bare_value(self) -> str:
        """Without remarks, emoji or a closing full stop."""
        return _bare(self.value)

    def again(self, number: int) -> "Header":
        """The same header, which has nothing round it to remove, on another line."""
        line, start, end = self.key_span
        return Header(
            self.key, self.value, Span(Line.bare(number, line.typed, line.text, line.folded), start, end)
        )

    @property
    def value_span(self) -> Span:
        end = len(self.line.text)
        return Span(self.line, end - len(self.value), end) if self.value else self.key_span


def split_key(line: Line) -> Header | None:
    """The line read as a key and a value, whatever the key."""
    match = _KEY.match(line.folded)
    if not match:
        return None
    value = line.text[match.end() :].lstrip(SEPARATORS)
    return Header(key_of(match[1]), value, Span(line, *match.span(1)), match[2] == ":")


def header_in(line: Line, key: str) -> Header:
    """A header whose value is all that the line says, and whose key is given elsewhere."""
    return Header(key, line.said().text, line.said())


@lru_cache(maxsize=1024)
def key_of(words: str) -> str:
    key = squeezed(words)
    return "game" if _NUMBERED_GAME.fullmatch(key) else key


@lru_cache(maxsize=1024)
def is_mistyped(key: str, game: Game | None, catalog: Catalog | None = None) -> bool:
    """Whether a key is close to one that could change a verdict: in this game, or else in any."""
    own = game.options_by_key if game else catalog.header_keys if catalog else ()
    return closest(key, [*own, "players", *CLAIM_KEYS]) is not None and key not in SEAT_KEYS


@lru_cache(maxsize=1024)
def _bare(value: str) -> str:
    return " ".join(PARENTHESES.sub(" ", undecorated(value)).split()).rstrip(".!").strip(SEPARATORS)

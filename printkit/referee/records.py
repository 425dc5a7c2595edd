"""What the reader hands to the referee: one finished record for each game."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from printkit.model.catalog import NAMING_KEYS
from printkit.model.game import Game
from printkit.model.rules import AnyRules
from printkit.referee.faults import Stop
from printkit.referee.players import Players
from printkit.referee.reading.grammar import Row
from printkit.referee.reading.lines import Span


class Setup(NamedTuple):
    """All that is settled before a game's first step."""

    game: Game
    rules: AnyRules
    players: Players
    values: Mapping[str, Any]
    """Every option's value, by keyword."""
    start: Any = None
    """The position that its `Position:` gives."""
    is_order_given: bool = False
    """Whether a header says who sits where, rather than only listing the players."""


class Steps(NamedTuple):
    steps: Sequence[Any]
    row: Row
    word: int
    has_a_word_each: bool = True
    is_chance: bool = False


class Resigning(NamedTuple):
    span: Span
    name: Span | None
    says_i: bool


class Claim(NamedTuple):
    """What a log says of how its game stands: a result in words, or a score."""

    span: Span
    result: str = ""
    score: tuple[int, ...] | None = None
    has_own_line: bool = False
    is_award: bool = False
    """For the notation's own word for the winner, which also ends a game that is not over."""
    or_steps: Steps | Stop | None = None
    """What the same word is instead, while the game goes on."""
    outcome: str | None = None
    """The result as the referee understood it."""
    is_forfeit: bool = False

    def struck_out(self) -> str:
        """Its line, with the claim made a comment or a remark."""
        typed, place = self.span.line.typed, self.span.place()
        if self.has_own_line:
            return f"# {typed}"
        start = place.column - 1
        return f"{typed[:start]}{{{place.text}}}{typed[start + len(place.text) :]}"


class Turns(NamedTuple):
    """Cells under players' names, to be played in whatever order their turns come."""

    line: int
    cells: tuple[tuple[Span | None, tuple["Entry", ...]], ...]


Entry = Steps | Resigning | Claim | Turns | Stop
"""A Stop is what could not be read, and ends the entries."""


class Reach(Enum):
    """What a leftover may be speaking of, by where it stands."""

    ALL = auto()
    """It is this game's own."""
    SET_UP = auto()
    """It stands between this game and another: the settings, or the order of play."""
    UNFINISHED = auto()
    """It is a header of the next game, which may be for this one if this one is not over."""
    SETTINGS = auto()
    """It stands far off, but may speak of every game."""


class Leftover(NamedTuple):
    span: Span
    text: str
    """With its column's heading, if it has one."""
    is_remark: bool = False
    """Whether it stands beside steps, as a comment on them."""
    is_quoted: bool = True
    reach: Reach = Reach.ALL
    explained: Mapping[str, str] = {}
    """The headers of the neighbouring game, which it may be speaking of instead."""


class Record(NamedTuple):
    line: int
    game: Game | None
    setup: Setup | None
    """None if the headers cannot be read, and then the only entry says why."""
    entries: tuple[Entry, ...]
    claims: tuple[Claim, ...] = ()
    """Those above the steps."""
    headers: Mapping[str, str] = {}
    """The values that it spells out, by key."""
    kept: Mapping[str, str] = {}
    """Those that it keeps from the game before."""
    last_header: int = 0
    """The line of the last that is above the steps."""
    leftovers: tuple[Leftover, ...] = ()
    comments: tuple[Span, ...] = ()
    notes: tuple[str, ...] = ()
    otherwise: tuple["Record", ...] = ()
    """The two games that it is instead, if its steps do not fit a size that stands below them."""

    @property
    def who(self) -> str:
        """Its players as they were typed, for a game that could not be set up."""
        return " v ".join(value for key, value in self.headers.items() if key in NAMING_KEYS)

    def said(self, key: str) -> str | None:
        """A header such as `date`, as it was typed."""
        value = self.headers.get(key) or self.kept.get(key)
        return " ".join(value.split()) if value else None

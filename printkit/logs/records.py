"""One game as it was written down, not yet understood."""

from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.logs.cells import Turns
from printkit.logs.headers import NAMING_KEYS, Header
from printkit.logs.lines import Line
from printkit.logs.rows import Row
from printkit.logs.sorting import Other
from printkit.model.game import Game

_SEAT_WORDS = frozenset({"p1", "p2", "p3", "p4", "white", "black"})


class SignOff(NamedTuple):
    """Text straight below the steps: an aside if the game is over, and otherwise a faulty step."""

    row: Row


Item = Row | Turns | SignOff | Header | Other
"""What stands below a game's headers."""


@dataclass(eq=False, slots=True)
class Record:
    """Its headers are complete before its first item is given; the rest, after its last."""

    game: Game | None
    """None if the game is not named, or not known."""
    kept: list[Header] = field(default_factory=list)
    """The headers that it keeps from the game before, unless it restates them."""
    line: int = 0
    headers: list[Header] = field(default_factory=list)
    versus: Header | None = None
    """The `A v B` of its title."""
    own_date: str | None = None
    kept_date: str | None = None
    titles: list[tuple[Line, bool]] = field(default_factory=list)
    """The other lines above its steps, each with whether it is among the headers or stands for one."""
    asides: list[Line] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    names: set[str] = field(default_factory=lambda: set(_SEAT_WORDS))
    """Each word of the names that have been met."""
    claimed: set[bool] = field(default_factory=set)
    """True if it has a score, and False if it has a result."""
    has_game_line: bool = False
    has_steps: bool = False
    is_abandoned: bool = False
    """Set by whoever finds a fault, so that the rest of its steps are only skimmed."""

    @property
    def date(self) -> str | None:
        return self.own_date or self.kept_date

    @property
    def all_headers(self) -> list[Header]:
        """Its own, after those that it keeps."""
        if not self.kept:
            return self.headers
        restated = {header.key for header in self.headers if header.key != "game" or header.value}
        if self.versus or not restated.isdisjoint(NAMING_KEYS):
            restated |= NAMING_KEYS
        return [header for header in self.kept if header.key not in restated] + self.headers

"""One game as it was written down, not yet understood."""

from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.model.catalog import CLAIM_KEYS, FREE_KEYS
from printkit.model.game import Game
from printkit.referee.reading.cells import Turns
from printkit.referee.reading.headers import NAMING_KEYS, Header
from printkit.referee.reading.lines import Line
from printkit.referee.reading.rows import Row, name_words, read_row
from printkit.referee.reading.sorting import Other
from printkit.referee.reading.titles import Title
from printkit.referee.reading.vocabulary import vocabulary_of

_SEAT_WORDS = frozenset({"p1", "p2", "p3", "p4", "white", "black"})
_ALWAYS_KEPT = NAMING_KEYS | {"game"}


class SignOff(NamedTuple):
    """Text below some steps: an aside if the game is over, and otherwise a faulty step."""

    row: Row


Item = Row | Turns | SignOff | Header | Other
"""What stands below a game's headers."""


@dataclass(eq=False, slots=True)
class Record:
    """Its headers are complete before its first item is given; the rest, after its last."""

    game: Game | None
    """None if the game is not named, or not known."""
    before: "Record | None" = None
    """The game whose settings it keeps, unless it names a game of its own."""
    line: int = 0
    own_headers: list[Header] = field(default_factory=list)
    own_date: str | None = None
    versus: Header | None = None
    """The `A v B` of its title."""
    titles: list[tuple[Line, bool]] = field(default_factory=list)
    """The other lines above its steps, each with whether it is among the headers or stands for one."""
    asides: list[Line] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    names: set[str] = field(default_factory=lambda: set(_SEAT_WORDS))
    """Each word of the names that have been met."""
    claimed: set[str] = field(default_factory=set)
    """`result` and `score`, once it has them."""
    has_game_line: bool = False
    has_steps: bool = False
    in_bracket: bool = False
    is_abandoned: bool = False
    """Set by whoever finds a fault, so that the rest of its steps are only skimmed."""

    @property
    def date(self) -> str | None:
        return self.own_date or (self.before.own_date if self.before else None)

    @property
    def headers(self) -> list[Header]:
        """Its own, after those of the game before that it does not restate."""
        if self.before is None:
            return self.own_headers
        restated = {header.key for header in self.own_headers if header.key != "game" or header.value}
        if self.versus or not restated.isdisjoint(NAMING_KEYS):
            restated |= NAMING_KEYS
        own = self.game.options_by_key if self.game else ()
        kept = [
            header
            for header in self.before.own_headers
            if header.value
            and header.key not in restated
            and (header.key in own or header.key in _ALWAYS_KEPT)
        ]
        return kept + self.own_headers

    def successor(self) -> "Record":
        """A next game that keeps this one's settings, until it names a game of its own."""
        # A copy that stands alone, so that a long file's records do not all hold on to each other.
        whole = self.before and Record(self.game, own_headers=self.headers, own_date=self.date)
        record = Record(self.game, whole or self)
        for header in (whole or self).own_headers:
            if header.key in NAMING_KEYS:
                record.names.update(name_words(header.value))
        return record

    def name_game(self, game: Game | None) -> None:
        self.game, self.before = game, None

    def add_header(self, header: Header) -> bool:
        """True if it stands among the steps, and must be read there."""
        key = header.key
        if not self.line and (self.before is None or key not in FREE_KEYS):
            self.line = header.line.number
        if key in FREE_KEYS:
            if key == "date" and header.value:
                self.own_date = " ".join(header.value.split())
            return False
        if key in CLAIM_KEYS and header.value:
            self.claimed.add(claim_kind(header))
        elif key in NAMING_KEYS:
            self.names.update(name_words(header.value))
        if not self.has_steps:
            self.own_headers.append(header)
        return self.has_steps

    def add_title(self, title: Title, line: Line) -> None:
        if title.game and not self.has_game_line:
            self.name_game(title.game)
        if title.players:
            self.versus = title.players
            self.names.update(name_words(title.players.value))
        self.titles.append((line, True))
        if not title.is_all_used:
            self.asides.append(line)

    def add_aside(self, line: Line) -> None:
        self.asides.append(line)
        if not self.has_steps:
            self.titles.append((line, self.has_game_line))

    def add_row(self, row: Row) -> None:
        """Take note of a row, which is not kept."""
        if not self.has_steps:
            self.line, self.has_steps = self.line or row.line.number, True
        if row.label and row.text[row.label.start : row.label.end] not in self.names:
            self.names.update(name_words(row.label.text))
        if row.line.sender:
            self.names.update(name_words(row.line.sender))
        if "[" in row.text or self.in_bracket:
            self.in_bracket = row.text.rfind("[") >= row.text.rfind("]")

    def as_row(self, line: Line) -> Row:
        """Any line as steps, so that it is refused as they would be."""
        return read_row(line, vocabulary_of(self.game), self.names) if self.game else Row(line, "", 0, [])


def claim_kind(header: Header) -> str:
    return "score" if header.key == "score" else "result"

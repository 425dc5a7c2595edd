"""Parts a file into its games: the headers of each, and the lines that hold its steps."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.referee.game import Game
from printkit.referee.lines import CLAIM_KEYS, FREE_KEYS, Header, Line, read_header
from printkit.referee.shelf import Shelf
from printkit.referee.titles import holds_step, is_heading_row, is_like_header


@dataclass
class Record:
    """One game as it was written down, not yet understood."""

    line: int = 0
    game: Game | None = None
    """None if the game is not named, or not known."""
    headers: list[Header] = field(default_factory=list)
    """Those above the steps, after any that it keeps from the game before."""
    body: list[Line | Header] = field(default_factory=list)
    """The lines of steps, and the headers among and below them."""
    has_game_line: bool = False


class _Item(NamedTuple):
    line: Line
    header: Header | None
    follows_blank: bool


def read_records(text: str, shelf: Shelf, default: Game | None = None) -> Iterator[Record]:
    """Each game in a file's text, as soon as its end is seen."""
    splitter = _Splitter(shelf, default)
    prose: list[_Item] = []
    headers: list[_Item] = []
    for item in _items(text, shelf):
        if headers and item.header is None:
            yield from splitter.add(prose, headers)
            prose, headers = [], []
        (headers if item.header else prose).append(item)
    yield from splitter.add(prose, headers)
    if splitter.record.line:
        yield splitter.finish()


def _items(text: str, shelf: Shelf) -> Iterator[_Item]:
    follows_blank = True
    for number, typed in enumerate(text.splitlines(), 1):
        line = Line(number, typed)
        if line.text:
            yield _Item(line, read_header(line, shelf.header_keys), follows_blank)
            follows_blank = False
        elif not line.is_comment:
            follows_blank = True


class _Splitter:
    """Takes a file a stretch at a time: some lines that are no headers, then the headers below them."""

    def __init__(self, shelf: Shelf, default: Game | None) -> None:
        self.shelf = shelf
        self.record = Record(game=default)
        self.kept: list[Header] = []
        self.has_steps = False

    def add(self, prose: list[_Item], headers: list[_Item]) -> Iterator[Record]:
        named = next((item.header for item in headers if item.header and item.header.key == "game"), None)
        below = self.shelf.get(named.value) if named else None
        games = [game for game in (self.record.game, below) if game]
        tail = self._tail(prose, games) if headers else len(prose)
        for item in prose[:tail]:
            self._add_line(item.line, games)
        strays = [item.line for item in prose[tail:] if is_like_header(item.line, games)]
        if strays and named and self.has_steps:
            yield self._next()
        for line in strays:
            self._add_line(line, games)
        for item in headers:
            assert item.header
            if self._starts_next(
                item.header, game_follows=bool(named and named.line.number > item.line.number)
            ):
                yield self._next()
            self._add_header(item.header)

    def _tail(self, prose: list[_Item], games: list[Game]) -> int:
        """Where the lines above a header stop holding steps, and may be a title."""
        tail = len(prose)
        first = next((index for index, item in enumerate(prose) if item.follows_blank), tail)
        for index in reversed(range(first, len(prose))):
            if holds_step(prose[index].line, games):
                break
            if prose[index].follows_blank:
                tail = index
        return tail

    def _starts_next(self, header: Header, *, game_follows: bool) -> bool:
        if header.key == "game":
            return self.record.has_game_line or self.has_steps
        if not self.has_steps or header.key in FREE_KEYS or header.key in CLAIM_KEYS:
            return False
        game = self.record.game
        is_own = game is None or header.key in game.options_by_key
        return header.key == "players" or is_own or game_follows

    def _add_line(self, line: Line, games: list[Game]) -> None:
        self.record.line = self.record.line or line.number
        self.record.body.append(line)
        # A mistyped header is a fault to report, but it must not part a game from its other headers.
        self.has_steps = self.has_steps or not (is_heading_row(line) or is_like_header(line, games))

    def _add_header(self, header: Header) -> None:
        record = self.record
        record.line = record.line or header.line.number
        if header.key == "game":
            record.has_game_line = True
            if header.value:
                record.game, self.kept = self.shelf.get(header.value), []
        if header.key not in FREE_KEYS:
            (record.body if self.has_steps else record.headers).append(header)

    def _next(self) -> Record:
        done = self.finish()
        self.kept = [header for header in done.headers if header.key not in CLAIM_KEYS and header.value]
        self.record, self.has_steps = Record(game=done.game), False
        return done

    def finish(self) -> Record:
        record = self.record
        if not self.kept:
            return record
        restated = {header.key for header in record.headers if header.key != "game" or header.value}
        record.headers[:0] = [header for header in self.kept if header.key not in restated]
        return record

"""Parts a file into its games: the headers of each, and the lines that hold its steps."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.errors import closest
from printkit.logs.lines import CLAIM_KEYS, FREE_KEYS, Header, Line, read_header, split_lines
from printkit.logs.titles import (
    first_word,
    has_heading,
    has_mistyped_key,
    holds_step,
    is_like_header,
    may_be_among_headers,
)
from printkit.model.catalog import Catalog
from printkit.model.game import Game

_ANYWHERE = FREE_KEYS | CLAIM_KEYS
_LIKE_A_MOVE = re.compile(r"[a-z]\d|\d[-a-z(]|\[")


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


def read_records(text: str, catalog: Catalog, default: Game | None = None) -> Iterator[Record]:
    """Each game in a file's text, as soon as its end is seen."""
    splitter = _Splitter(catalog, default)
    prose: list[_Item] = []
    headers: list[Header] = []
    for item in _items(text, catalog):
        if headers and item.header is None:
            yield from splitter.add(prose, headers)
            prose, headers = [], []
        if item.header:
            headers.append(item.header)
        else:
            prose.append(item)
    yield from splitter.add(prose, headers)
    if splitter.record.line:
        yield splitter.finish()


def _items(text: str, catalog: Catalog) -> Iterator[_Item]:
    follows_blank = True
    for number, typed in enumerate(split_lines(text), 1):
        line = Line(number, typed)
        if line.text:
            yield _Item(line, read_header(line, catalog.header_keys), follows_blank)
            follows_blank = False
        elif not line.is_comment:
            follows_blank = True


class _Splitter:
    """Takes a file a stretch at a time: some lines that are no headers, then the headers below them."""

    def __init__(self, catalog: Catalog, default: Game | None) -> None:
        self.catalog = catalog
        self.record = Record(game=default)
        self.kept: list[Header] = []
        self.has_steps = False

    def add(self, prose: list[_Item], below: list[Header]) -> Iterator[Record]:
        named = next((header for header in below if header.key == "game"), None)
        games = [game for game in (self.record.game, named and self.catalog.get(named.value)) if game]
        opens_game = not self.record.line or any(header.key not in _ANYWHERE for header in below)
        tail = self._tail(prose, games, is_wary=not opens_game) if below else len(prose)
        for item in prose[:tail]:
            self._add_line(item.line, games)
        strays = [item.line for item in prose[tail:] if self._is_stray(item.line, games, named)]
        if strays and self.has_steps and any(self._starts_next(header, named) for header in below):
            yield self._next()
        self.record.line = self.record.line or (strays[0].number if strays else 0)
        self.record.body += strays
        for header in below:
            if self._starts_next(header, named):
                yield self._next()
            self._add_header(header)

    def _is_stray(self, line: Line, games: list[Game], named: Header | None) -> bool:
        """Whether what stands where a title might is really a mistyped header."""
        key, value = first_word(line)
        names_game = not named and closest(key, ["game"]) and self.catalog.get(value)
        return bool(names_game) or is_like_header(line, games)

    def _tail(self, prose: list[_Item], games: list[Game], *, is_wary: bool) -> int:
        """Where the lines above a header stop holding steps, and may be a title.

        Above a mere `Note:` or `Result:`, anything shaped like a move is far likelier a mistyped one.
        """
        tail = len(prose)
        first = next((index for index, item in enumerate(prose) if item.follows_blank), tail)
        for index in reversed(range(first, len(prose))):
            line = prose[index].line
            if holds_step(line, games) or (is_wary and _LIKE_A_MOVE.search(line.folded)):
                break
            if prose[index].follows_blank:
                tail = index
        return tail

    def _starts_next(self, header: Header, named: Header | None) -> bool:
        if header.key == "game":
            return self.record.has_game_line or self.has_steps
        if not self.has_steps or header.key in _ANYWHERE:
            return False
        return self._is_setting(header) or (named is not None and named.line.number > header.line.number)

    def _is_setting(self, header: Header) -> bool:
        game = self.record.game
        return header.key in ("game", "players", *(game.options_by_key if game else self.catalog.header_keys))

    def _add_line(self, line: Line, games: list[Game]) -> None:
        self.record.line = self.record.line or line.number
        self.record.body.append(line)
        # A mistyped header is a fault to report, but it must not part a game from its other headers.
        self.has_steps = self.has_steps or not may_be_among_headers(line) or _is_play(line, games)

    def _add_header(self, header: Header) -> None:
        record = self.record
        record.line = record.line or header.line.number
        if header.key == "game":
            record.has_game_line = True
            if header.value:
                record.game, self.kept = self.catalog.get(header.value), []
        if header.key not in FREE_KEYS:
            (record.body if self.has_steps else record.headers).append(header)

    def _next(self) -> Record:
        done = self.finish()
        self.kept = [header for header in done.headers if header.value and self._is_setting(header)]
        self.record, self.has_steps = Record(game=done.game), False
        return done

    def finish(self) -> Record:
        record = self.record
        if not self.kept:
            return record
        restated = {header.key for header in record.headers if header.key != "game" or header.value}
        record.headers[:0] = [header for header in self.kept if header.key not in restated]
        return record


def _is_play(line: Line, games: list[Game]) -> bool:
    """`No,P1,P2` and `Hnad 1: 0-3 2-5` both have words that are steps, but neither is play."""
    return holds_step(line, games) and not has_heading(line) and not has_mistyped_key(line, games)

"""Parts a file into its games, in one lazy pass."""

import re
from collections.abc import Iterator

from printkit.model.catalog import FREE_KEYS, Catalog
from printkit.model.game import Game
from printkit.referee.reading.cells import Turns, cells_of, headers_of, is_row_of, steps_of, whole_row
from printkit.referee.reading.chat import as_continued, take_stamp
from printkit.referee.reading.gaps import Gap, Next
from printkit.referee.reading.headers import NAMING_KEYS, SEAT_KEYS, Header
from printkit.referee.reading.lines import Line, each_line, read_line
from printkit.referee.reading.records import Item, Record
from printkit.referee.reading.rows import Row, familiar_row
from printkit.referee.reading.sorting import Other, Text, sort_line
from printkit.referee.reading.tables import Role, Table, cell_spans, read_headings
from printkit.referee.reading.titles import read_title
from printkit.referee.reading.vocabulary import vocabulary_of

_LONGEST_GAP = _MOST_REMEMBERED = 2000
_HAS_A_WORD = re.compile(r"[^\W\d_]{3}")

Found = Iterator[tuple[Record, Item | None]]
"""Each item with its record. A record also comes with None, at its end."""


class Splitter:
    def __init__(self, catalog: Catalog, default: Game | None = None) -> None:
        self._catalog = catalog
        self._record = Record(default)
        self._gap = Gap()
        self._sender: str | None = None
        self._table: Table | None = None
        self._above_table = self._record
        self._headers: dict[str, Header] = {}

    @property
    def _game(self) -> Game | None:
        """The game whose steps are looked for."""
        return self._gap.game or self._record.game

    def split(self, text: str) -> Found:
        lines, gap = enumerate(each_line(text), 1), self._gap
        for number, typed in lines:
            record = self._record
            if not typed:
                gap.ends_blank, self._sender = True, None
            elif record.is_abandoned and not (self._table or gap.lines or _HAS_A_WORD.search(typed)):
                gap.ends_blank = not typed.strip(" \t,;")
            elif self._table or self._sender is not None:
                typed = whole_row(typed, lines) if self._table else typed
                yield from self._read(read_line(number, typed, self._catalog.keys))
            # Most lines repeat a header or use only familiar words, and take a short cut.
            elif header := self._headers.get(typed):
                yield from self._add_header(header.again(number))
                gap.ends_blank = False
            elif (
                record.game
                and not (gap.lines or record.in_bracket)
                and (row := familiar_row(number, typed, vocabulary_of(record.game), record.names))
            ):
                record.add_row(row)
                gap.ends_blank = False
                yield record, row
            else:
                yield from self._read(read_line(number, typed, self._catalog.keys))
        yield from self._close_gap(Next.END)
        if self._record.line or self._record.asides:
            yield self._record, None

    def _read(self, line: Line) -> Found:
        record, gap, catalog = self._record, self._gap, self._catalog
        if not line.text and line.comment is None:
            gap.ends_blank = True
            return
        if line.sender is None:
            if (sender := take_stamp(line, gap, catalog, record.game)) is not None:
                gap.ends_blank, self._sender = True, sender or self._sender or ""
                return
            line.sender = self._sender
        item = read_headings(line, catalog, record.names) or sort_line(
            line, catalog, gap.game or record.game, record.names, in_bracket=record.in_bracket
        )
        if isinstance(item, Table):
            yield from self._open_table(item)
        elif self._table and is_row_of(self._table, item, catalog):
            yield from self._add_cells(self._table, line)
        elif isinstance(item, Row):
            yield from self._add_steps(item)
        elif isinstance(item, Header):
            is_bare = item.has_colon and item.key in catalog.keys and line.text == line.typed
            if is_bare and len(self._headers) < _MOST_REMEMBERED:
                self._headers[line.typed] = item
            yield from self._add_header(item)
        else:
            yield from self._wait(item)
        gap.ends_blank = gap.ends_blank and not line.text

    def _add_header(self, header: Header) -> Found:
        return self._add_setting(header) if self._is_setting(header) else self._wait(header)

    def _is_setting(self, header: Header) -> bool:
        """Whether it is a header that belongs above a game's steps, and so starts another below them."""
        if header.key in SEAT_KEYS and self._record.has_steps and header.has_colon:
            return self._gap.ends_blank or bool(self._gap.lines)
        own = self._game.options_by_key if self._game else ()
        return header.key in ("game", "position") or header.key in NAMING_KEYS or header.key in own

    def _wait(self, item: Header | Other) -> Found:
        if isinstance(item, Header) and item.key not in SEAT_KEYS:
            self._gap.add(item, None, self._record)
        else:
            text = as_continued(item if isinstance(item, Other) else Other(Text.PROSE, item.line), self._gap)
            title = None if text.kind is Text.COMMENT else read_title(item.line, self._catalog)
            self._gap.add(text, title, self._record)
        if len(self._gap.lines) > _LONGEST_GAP:
            yield from self._close_gap(Next.STEPS)

    def _add_steps(self, item: Row | Turns) -> Found:
        if self._gap.lines:
            if self._record.has_steps and self._gap.has_title:
                yield from self._next_record()
            yield from self._close_gap(Next.STEPS)
        for row in item.rows if isinstance(item, Turns) else (item,):
            self._record.add_row(row)
        yield self._record, item

    def _add_setting(self, header: Header) -> Found:
        is_game = header.key == "game"
        if is_game and self._gap.lines:
            yield from self._review_titles(self._game_in(header))
        if self._record.has_steps or (is_game and self._record.has_game_line):
            yield from self._next_record()
        if self._gap.lines:
            yield from self._close_gap(Next.HEADER)
        self._record.add_header(header)
        if is_game:
            self._record.has_game_line = True
            if header.value:
                self._record.name_game(self._game_in(header))
            # A spreadsheet pads every row, so a short one is not from the same sheet.
            if self._table and len(cell_spans(header.line.whole, self._table.delimiter)) < len(
                self._table.columns
            ):
                self._table = None

    def _game_in(self, header: Header) -> Game | None:
        return self._catalog.get(header.value) or self._catalog.get(header.bare_value)

    def _review_titles(self, game: Game | None) -> Found:
        """Above a `Game:` line, `Leeds v York` names no players, and that game's steps are no title."""
        lines = [
            each if each.title and each.title.game else each._replace(title=None) for each in self._gap.lines
        ]
        self._gap.lines = lines
        for index in reversed(range(len(lines) if game and game is not self._game else 0)):
            item = lines[index].item
            if (
                isinstance(item, Other)
                and item.kind is not Text.COMMENT
                and self._holds_steps(item.line, game)
            ):
                self._gap.lines = [each._replace(title=None) for each in lines[:index]]
                yield from self._add_steps(self._record.as_row(item.line))
                self._gap.lines = lines[index + 1 :]
                return

    def _close_gap(self, closer: Next) -> Found:
        return ((self._record, item) for item in self._gap.close(self._record, closer))

    def _next_record(self) -> Found:
        done = self._record
        if self._gap.lines:
            yield from ((done, item) for item in self._gap.end_game(done, self._catalog))
        yield done, None
        self._record = done.successor()

    def _holds_steps(self, line: Line, game: Game | None = None) -> bool:
        item = sort_line(line, self._catalog, game or self._game, self._record.names)
        return isinstance(item, Row) and bool(item.words)

    def _open_table(self, table: Table) -> Found:
        if self._record.has_steps and (table.has_whole_games or self._gap.has_title):
            yield from self._next_record()
        yield from self._close_gap(Next.HEADER)
        self._table, self._above_table = table if len(table.columns) > 1 else None, self._record

    def _add_cells(self, table: Table, line: Line) -> Found:
        cells = cells_of(table, line)
        headers = headers_of(cells, claims=False)
        known = {(each.key, each.value) for each in self._record.own_headers}
        is_new = any(each.key not in FREE_KEYS and (each.key, each.value) not in known for each in headers)
        if table.has_whole_games or is_new:
            yield from self._start_game_in_row(line, headers)
            self._record.titles += [(cell.line, False) for cell in cells if cell.column.role is Role.OTHER]
        if self._game is None:
            yield from self._add_steps(self._record.as_row(line))
            return
        for item in steps_of(cells, vocabulary_of(self._game), self._record.names, self._holds_steps):
            yield from self._wait(item) if isinstance(item, Other) else self._add_steps(item)
        self._record.has_steps = True
        for header in headers_of(cells, claims=True):
            yield from self._wait(header)

    def _start_game_in_row(self, line: Line, headers: list[Header]) -> Found:
        """Each game in a table starts from the headers above it, and never from the row before."""
        yield from self._close_gap(Next.END)
        done, record = self._record, self._above_table.successor()
        if done.has_steps:
            yield done, None
        else:
            record.asides = done.asides
        self._record, record.line = record, line.number
        for header in headers:
            record.add_header(header)
            # A column of games may only number them.
            if (
                header.key == "game"
                and not header.value.isdecimal()
                and self._game_in(header) is not record.game
            ):
                record.name_game(self._game_in(header))

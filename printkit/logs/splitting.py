"""Parts a file into its games, in one lazy pass. Lines that are not steps wait until their place is known."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.logs.cells import Turns, cells_of, headers_of, steps_of
from printkit.logs.headers import NAMING_KEYS, SEAT_KEYS, Header
from printkit.logs.lines import Line, each_line, read_line
from printkit.logs.records import Item, Record, SignOff
from printkit.logs.rows import Row, name_words, read_row
from printkit.logs.sorting import Other, Text, sort_line
from printkit.logs.tables import Table, cell_spans, read_headings
from printkit.logs.titles import Title, read_title
from printkit.logs.vocabulary import vocabulary_of
from printkit.logs.wrapping import sender_alone
from printkit.model.catalog import CLAIM_KEYS, FREE_KEYS, Catalog
from printkit.model.game import Game

_MOST_WAITING = 2000
_MOST_LINES_IN_A_CELL = 2000
_HAS_A_WORD = re.compile(r"[^\W\d_]{3}")

Found = Iterator[tuple[Record, Item | None]]
"""Each item with its record. A record also comes with None, at its end."""


class _Waiting(NamedTuple):
    item: Header | Other
    follows_blank: bool
    title: Title | None = None


class Splitter:
    def __init__(self, catalog: Catalog, default: Game | None = None) -> None:
        self._catalog = catalog
        self._record = Record(default)
        self._game = default
        """The game whose steps are looked for: the record's, or that of a title that is waiting."""
        self._waiting: list[_Waiting] = []
        self._follows_blank = True
        self._in_bracket = False
        self._sender: str | None = None
        self._table: Table | None = None
        self._above_table = self._record
        self._last_cells: dict[str, str] = {}

    def split(self, text: str) -> Found:
        lines = enumerate(each_line(text), 1)
        for number, typed in lines:
            if not typed:
                self._follows_blank, self._sender = True, None
            elif self._record.is_abandoned and not (
                self._table or _HAS_A_WORD.search(typed) or self._waiting
            ):
                self._follows_blank = not typed.strip(" \t,;")
            else:
                typed = self._whole_row(typed, lines) if self._table else typed
                yield from self._read(read_line(number, typed, self._catalog.keys))
        yield from self._place(self._take_waiting(), is_last=True)
        if self._record.line or self._record.asides:
            yield self._record, None

    def _read(self, line: Line) -> Found:
        record = self._record
        if line.sender is None:
            line.sender = self._sender
        if not line.text and line.comment is None:
            self._follows_blank = True
            return
        if table := read_headings(line, self._catalog, record.names):
            yield from self._open_table(table)
            return
        item = sort_line(line, self._catalog, self._game, record.names, in_bracket=self._in_bracket)
        if self._table and self._is_table_row(self._table, line, item):
            yield from self._add_cells(self._table, line)
        elif isinstance(item, Row):
            yield from self._add_steps(item)
        elif isinstance(item, Header) and self._is_setting(item):
            yield from self._add_setting(item)
        elif isinstance(item, Other) and line.sender == self._sender and (sender := sender_alone(line.text)):
            self._follows_blank, self._sender = True, sender
            return
        else:
            yield from self._wait(item)
        self._follows_blank = self._follows_blank and not line.text

    def _is_setting(self, header: Header) -> bool:
        """Whether it is a header that belongs above a game's steps, and so starts another below them."""
        if header.key in SEAT_KEYS and self._record.has_steps and header.has_colon:
            return self._follows_blank or bool(self._waiting)
        game = self._game
        return (
            header.key == "game"
            or header.key in NAMING_KEYS
            or (game is not None and header.key in game.options_by_key)
        )

    def _wait(self, item: Header | Other) -> Found:
        line, title = item.line, None
        if isinstance(item, Header) and item.key in SEAT_KEYS:
            item = Other(Text.PROSE, line)
        if isinstance(item, Other) and item.kind is not Text.COMMENT:
            title = self._title_in(line)
            self._game = (title and title.game) or self._game
        self._waiting.append(_Waiting(item, self._follows_blank, title))
        if len(self._waiting) > _MOST_WAITING:
            yield from self._place(self._take_waiting())

    def _title_in(self, line: Line) -> Title | None:
        """Below steps, or in chat, a game's name may be mere talk, so it must stand more plainly apart."""
        record, title = self._record, read_title(line, self._catalog)
        if title is None or not record.has_steps:
            is_named = title is not None and title.game is not None and record.has_game_line
            return None if is_named and title and title.game is not record.game else title
        is_apart = self._follows_blank or any(each.follows_blank for each in self._waiting)
        if is_apart and line.sender is None:
            return title
        is_plain = title.is_all_used and (title.players or line.said().text[0].isupper())
        return title if is_plain and (is_apart or (title.game and title.players)) else None

    def _add_steps(self, item: Row | Turns) -> Found:
        if self._waiting:
            if self._record.has_steps and any(each.title for each in self._waiting):
                yield from self._next_record()
            yield from self._place(self._take_waiting())
        record = self._record
        for row in item.rows if isinstance(item, Turns) else (item,):
            if row.label:
                record.names.update(name_words(row.label.text))
            if row.line.sender:
                record.names.update(name_words(row.line.sender))
            if (is_open := row.leaves_bracket_open) is not None:
                self._in_bracket = is_open
        record.line, record.has_steps = record.line or row.line.number, True
        yield record, item

    def _add_setting(self, header: Header) -> Found:
        game = (
            self._catalog.get(header.value) or self._catalog.get(header.bare_value)
            if header.key == "game"
            else None
        )
        if game and self._waiting and game is not self._game:
            yield from self._reject_strays(game)
        if self._record.has_steps or (header.key == "game" and self._record.has_game_line):
            yield from self._next_record()
        if self._waiting:
            yield from self._place(self._take_waiting(), header_follows=True)
        if self._table and len(cell_spans(header.line.whole, self._table.delimiter)) < len(
            self._table.columns
        ):
            self._table = None if header.key == "game" else self._table
        self._set(header, game)

    def _set(self, header: Header, game: Game | None = None) -> None:
        record = self._record
        record.line = record.line or header.line.number
        record.headers.append(header)
        if header.key == "game":
            record.has_game_line = True
            if header.value:
                record.game, record.kept, record.kept_date = game, [], None
                self._game = game
        elif header.key in NAMING_KEYS:
            record.names.update(name_words(header.value))

    def _reject_strays(self, game: Game) -> Found:
        """Steps of the coming game that stand above its `Game:` line are no title of it."""
        strays = [
            index
            for index, (item, _, _) in enumerate(self._waiting)
            if isinstance(item, Other)
            and item.kind is not Text.COMMENT
            and self._holds_steps(item.line, game)
        ]
        if strays:
            line, below = self._waiting[strays[-1]].item.line, self._waiting[strays[-1] + 1 :]
            self._waiting = [each._replace(title=None) for each in self._waiting[: strays[-1]]]
            yield from self._add_steps(self._row(line))
            self._waiting = below

    def _next_record(self) -> Found:
        """End the record in hand. Of the waiting lines, those below a blank line go on to the next."""
        done, waiting = self._record, self._take_waiting()
        if waiting:
            cut = self._start_of_next(waiting)
            moved = [each for each in waiting[:cut] if self._is_foreign(each.item)]
            yield from self._place([each for each in waiting[:cut] if each not in moved], is_last=True)
            self._waiting = moved + waiting[cut:]
        yield done, None
        self._record = Record(done.game, [each for each in done.all_headers if self._is_kept(each, done)])
        self._record.names.update(done.names)
        self._record.kept_date = done.date
        self._in_bracket = False

    def _start_of_next(self, waiting: list[_Waiting]) -> int:
        opens = (index for index, each in enumerate(waiting) if each.follows_blank or each.title)
        cut = next(opens, len(waiting))
        for index, (item, _, _) in enumerate(waiting):
            if not (isinstance(item, Header) and item.key in CLAIM_KEYS):
                continue
            is_next_to = not (self._follows_blank or any(each.follows_blank for each in waiting[index + 1 :]))
            is_score = item.key == "score"
            if index >= cut and not (is_next_to and is_score in self._record.claimed):
                cut = index + 1
                if is_next_to and item.value:
                    self._record.notes.append(
                        f"The {item.key} on line {item.line.number} was taken for this game's. "
                        "If it is the next game's, move it below that game's 'Game:' line."
                    )
            if index < cut and item.value:
                self._record.claimed.add(is_score)
        return cut

    def _is_foreign(self, item: Header | Other) -> bool:
        return isinstance(item, Header) and item.key in self._catalog.header_keys

    def _is_kept(self, header: Header, record: Record) -> bool:
        own = record.game.options_by_key if record.game else self._catalog.header_keys
        return bool(header.value) and (header.key in own or header.key in ("game", *NAMING_KEYS))

    def _take_waiting(self) -> list[_Waiting]:
        waiting, self._waiting = self._waiting, []
        return waiting

    def _place(
        self, waiting: list[_Waiting], *, header_follows: bool = False, is_last: bool = False
    ) -> Found:
        """Give lines to the record. Prose is an aside above a header, or apart below the last step."""
        record, is_apart = self._record, False
        headers = [index for index, each in enumerate(waiting) if isinstance(each.item, Header)]
        is_titled = not record.has_steps and not is_last and any(each.title for each in waiting)
        for index, (item, follows_blank, title) in enumerate(waiting):
            is_apart = is_apart or follows_blank or (isinstance(item, Header) and item.key in CLAIM_KEYS)
            is_above = header_follows or (bool(headers) and index < headers[-1])
            is_title = not record.has_steps and (header_follows or (is_above and not record.has_game_line))
            is_sign_off = (is_apart and is_last) or (is_above and (is_apart or not record.has_steps))
            if isinstance(item, Header):
                yield from self._add_header(item)
            elif item.kind is Text.COMMENT:
                if record.has_steps:
                    yield record, item
            elif title and is_titled:
                self._use_title(title, item.line)
            elif (
                item.kind is Text.ASIDE or is_titled or is_title or (is_sign_off and item.kind is Text.PROSE)
            ):
                record.asides.append(item.line)
                if not record.has_steps:
                    record.titles.append((item.line, record.has_game_line))
            else:
                record.line, record.has_steps = record.line or item.line.number, True
                yield record, SignOff(self._row(item.line))
        self._game = record.game

    def _add_header(self, header: Header) -> Found:
        record = self._record
        if header.key not in FREE_KEYS or not record.kept:
            record.line = record.line or header.line.number
        if header.key in CLAIM_KEYS and header.value:
            record.claimed.add(header.key == "score")
        if header.key == "date" and header.value:
            record.own_date = " ".join(header.value.split())
        self._in_bracket = self._in_bracket and header.key in FREE_KEYS
        if not record.has_steps:
            record.headers.append(header)
        elif header.key not in FREE_KEYS:
            yield record, header

    def _use_title(self, title: Title, line: Line) -> None:
        record = self._record
        if title.game and not record.has_game_line:
            record.game, record.kept, record.kept_date = title.game, [], None
        if title.players:
            record.versus = title.players
            record.names.update(name_words(title.players.value))
        record.titles.append((line, True))
        if not title.is_all_used:
            record.asides.append(line)

    def _row(self, line: Line) -> Row:
        game = self._record.game
        return read_row(line, vocabulary_of(game), self._record.names) if game else Row(line, "", 0, [])

    def _holds_steps(self, line: Line, game: Game | None = None) -> bool:
        item = sort_line(line, self._catalog, game or self._game, self._record.names)
        return isinstance(item, Row) and bool(item.words)

    def _open_table(self, table: Table) -> Found:
        if (table.has_whole_games and self._record.has_steps) or (
            self._record.has_steps and any(each.title for each in self._waiting)
        ):
            yield from self._next_record()
        yield from self._place(self._take_waiting(), header_follows=True)
        self._table = table if len(table.columns) > 1 else None
        self._above_table, self._last_cells, self._follows_blank = self._record, {}, False

    def _whole_row(self, typed: str, lines: Iterator[tuple[int, str]]) -> str:
        """A quoted cell may hold line ends."""
        if typed.count('"') % 2 and re.search(r'(?:^|[,;\t])"[^"]*$', typed):
            for _, (_, more) in zip(range(_MOST_LINES_IN_A_CELL), lines, strict=False):
                typed += f"\n{more}"
                if more.count('"') % 2:
                    break
        return typed

    def _is_table_row(self, table: Table, line: Line, item: Header | Row | Other) -> bool:
        if isinstance(item, Header):
            is_real = item.key in self._catalog.keys and not item.key_span.text[-1].isdigit()
            return table.has_whole_games and not (item.has_colon or is_real)
        cells = cell_spans(line.whole, table.delimiter)
        is_alone = not line.whole[cells[0][1] :].strip(table.delimiter) or not line.text
        is_sentence = (
            isinstance(item, Other) and len(cells) < len(table.columns) and not line.text[0].isdigit()
        )
        return not (is_alone or is_sentence or self._in_bracket)

    def _add_cells(self, table: Table, line: Line) -> Found:
        cells = cells_of(table, line)
        headers = headers_of(cells, claims=False)
        changed = [each for each in headers if self._last_cells.get(each.key) != each.value]
        self._last_cells |= {each.key: each.value for each in headers}
        if table.has_whole_games or any(each.key not in FREE_KEYS for each in changed):
            yield from self._start_row(line)
            for header in headers:
                if header.key == "game" and not header.value.isdecimal():
                    game, kept = self._catalog.get(header.bare_value), self._record.kept
                    self._set(header, game)
                    self._record.kept = kept if game is self._above_table.game else []
                elif header.key in FREE_KEYS:
                    yield from self._add_header(header)
                elif header.key != "game":
                    self._set(header)
        if self._game is None:
            yield from self._add_steps(self._row(line))
            return
        for item in steps_of(cells, vocabulary_of(self._game), self._record.names, self._holds_steps):
            yield from self._wait(item) if isinstance(item, Other) else self._add_steps(item)
        self._record.has_steps = True
        for header in headers_of(cells, claims=True):
            yield from self._wait(header)

    def _start_row(self, line: Line) -> Found:
        """Each game in a table starts from the headers above it, and never from the row before."""
        above = self._above_table
        yield from self._place(self._take_waiting(), is_last=True)
        if self._record.has_steps:
            yield self._record, None
        kept = [header for header in above.all_headers if self._is_kept(header, above)]
        asides = [] if self._record.has_steps else above.asides
        self._record = Record(above.game, kept, line.number, own_date=above.date, asides=asides)
        self._record.names.update(above.names)
        self._game, self._in_bracket = above.game, False

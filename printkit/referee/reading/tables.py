"""The importer for tables: under a row of headings, each cell becomes a line that knows its use."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from typing import NamedTuple

from printkit.model.catalog import CLAIM_KEYS, FREE_KEYS, SEAT_KEYS, Catalog, key_of
from printkit.referee.reading.lines import Line, Role, Use, plain_line
from printkit.referee.reading.phrases import pattern, phrases, word_list, words_in

_WHO = frozenset({"who", "player", "name"})
_TELLING = ("move", "step", "turn", "no", "who", "player", "white", "log", "home")
_MOST_LINES_IN_A_CELL = 2000


class _Column(NamedTuple):
    use: Use
    key: str
    heading: Line


class _Table(NamedTuple):
    delimiter: str
    columns: list[_Column]
    has_whole_games: bool
    """Whether each row is a game, rather than a step or two."""


def may_hold_table(text: str) -> bool:
    lowered = text.lower()
    telling = words_in(lowered, _TELLING)
    return any(re.search(rf'(?m){word}[s\d." *]*+(?:[,;\t|]|\r?$)', lowered) for word in telling)


def table_lines(lines: Iterable[Line], catalog: Catalog) -> Iterator[Line]:
    """Below its headings a table may also hold headers and sentences, which pass through as they are."""
    table, settings, rest = None, set[tuple[str, str]](), iter(lines)
    for line in rest:
        key = key_of(re.split(r"[:,;\t|]", line.text.lstrip(' >|"')[:40])[0]) if table else ""
        if not line.use and (headings := _read_headings(line, catalog)):
            table, settings = headings, set()
            yield line._replace(use=Use.HEADINGS, heading="games" if table.has_whole_games else "")
        elif table and not line.use and _is_row(line, table, key in catalog.keys):
            cells = _cells(_whole_row(line, rest), table)
            own = {(column.key, cell.text) for column, cell in cells if _rank(column) < 2}
            if cells and (table.has_whole_games or not own <= settings):
                settings = own
                yield line.part(0, 0, Use.NEXT_GAME)
            yield from _with_uses(cells)
        else:
            # A spreadsheet pads every row, so a short `Game:` line is not from the same sheet.
            is_short = table and len(cells_of(line, table.delimiter)) < len(table.columns)
            table = None if key == "game" and is_short else table
            yield line


def cells_of(line: Line, delimiter: str) -> list[Line]:
    """A comment that was typed with commas in it, and not quoted, runs to the end of the line."""
    comment = rf'[^"{delimiter}]*?#[^{delimiter}]*+[,;] .*+|' if delimiter in ",;" else ""
    cell = rf'(?:^|(?<=[{delimiter}]))(?:{comment}(?: *+"(?:[^"]|"")*+")?[^{delimiter}]*+)'
    return [line.part(*found.span()) for found in re.finditer(cell, line.text)][delimiter == "|" :]


def _read_headings(line: Line, catalog: Catalog) -> _Table | None:
    text = line.text[:1000].lower()
    if not any(map(text.__contains__, _TELLING)) or pattern("<not_headings>").search(text):
        return None
    is_barred = text.lstrip(" >").startswith("|")
    delimiter = "|" if is_barred else next((mark for mark in "\t;," if mark in text), ",")
    columns = [_column(cell, catalog) for cell in cells_of(line, delimiter)]
    filled = [each for each in columns if each.heading.said().text]
    if not _are_headings(filled, is_in_chat=line.message is not None):
        return None
    keys, uses = {each.key for each in filled}, {each.use for each in filled}
    has_one_step = Use.NUMBER in uses or keys & _WHO or not keys & {"game", "players"}
    holds_games = keys & {"moves", "steps", "log"} or (keys & CLAIM_KEYS and Use.STEPS not in uses)
    has_whole_games = bool(uses & {Use.HEADER, Use.TURN} and (holds_games or not has_one_step))
    settled = [_settled(each, has_whole_games, catalog) for each in columns[: columns.index(filled[-1]) + 1]]
    return _Table(delimiter, settled, has_whole_games)


def _column(heading: Line, catalog: Catalog) -> _Column:
    key = key_of(heading.text)
    key = phrases()["heading_keys"].get(key, key)
    known = (Use[use] for use, keys in phrases()["headings"].items() if key in keys)
    use = next(known, Use.HEADER if key in catalog.keys else Use.OTHER)
    return _Column(Use.TURN if key in SEAT_KEYS else use, key, heading)


def _settled(column: _Column, has_whole_games: bool, catalog: Catalog) -> _Column:
    """Some headings mean one thing or another, by what a row holds."""
    use, key, heading = column
    if not has_whole_games:
        return _Column(Use.NUMBER if key == "round" else use, key, heading)
    is_slip = use is Use.OTHER and key not in word_list("other_keys") and catalog.key_meant_by(key)
    if use is Use.TURN or key in _WHO or is_slip:
        return _Column(Use.HEADER, "players" if key in _WHO else key, heading)
    return _Column(Use.RECKONING if use is Use.NUMBER else use, key, heading)


def _are_headings(columns: list[_Column], *, is_in_chat: bool) -> bool:
    """Rather than a header such as `Own goal,no`, a sentence, or steps."""
    uses, texts = [each.use for each in columns], [each.heading.text for each in columns]
    words = {word.strip('.:"') for text in texts for word in text.lower().split()}
    if words <= {"move", "moves", "step", "steps", "turn", "no", "who", "player"}:
        return len(words) > 1 and not is_in_chat
    is_sentence = Use.OTHER in uses and any(text[0] == " " and text.islower() for text in texts[1:])
    if len(uses) < 2 or is_sentence or any(len(text.split()) > 6 for text in texts):
        return False
    if uses[0] in (Use.HEADER, Use.REMARK) and (len(uses) == 2 or set(uses[1:]) == {Use.OTHER}):
        return uses == [Use.HEADER, Use.STEPS]
    has_results = uses.count(Use.HEADER) > 1 and any(each.key in CLAIM_KEYS for each in columns)
    return Use.STEPS in uses or uses.count(Use.TURN) > 1 or uses[0] is Use.NUMBER or has_results


def _is_row(line: Line, table: _Table, opens_with_key: bool) -> bool:
    text, delimiter = line.text.strip(" >"), table.delimiter
    is_header = opens_with_key and not re.match(r'(?i)[|" ]*game ?\d+[" ]*[,;\t|]', text)
    has_cells = text.strip("|-: ") and (delimiter in text or text[0] == '"')
    if is_header or text.startswith("e.g.") or not has_cells:
        return False
    is_sentence = f"{delimiter} " in text and delimiter != "|" and not text[0].isdigit()
    return not is_sentence or '"' in text or len(cells_of(line, delimiter)) >= len(table.columns)


def _whole_row(line: Line, lines: Iterator[Line]) -> Line:
    """A row with any more lines that it takes up, since a quoted cell may hold line ends."""
    typed = line.typed
    if line.text.count('"') % 2 and re.search(r'(?:^|[,;\t])"[^",;\t]', line.text):
        for more in islice((each for each in lines if not each.use), _MOST_LINES_IN_A_CELL):
            typed += f"\n{more.typed}"
            if more.text.count('"') % 2:
                break
    return line._replace(typed=typed, text=plain_line(typed)[line.offset :])


def _cells(line: Line, table: _Table) -> list[tuple[_Column, Line]]:
    """Each that is not empty, with its column. Steps or a comment in the last column may run on past it."""
    cells, last = cells_of(line, table.delimiter), len(table.columns) - 1
    is_open = table.delimiter != "|" and table.columns[last].use in (Use.STEPS, Use.TURN, Use.REMARK)
    if is_open and cells[last + 1 :]:
        cells[last:] = [line.part(cells[last].offset - line.offset, len(line.text))]
    found = zip(chain(table.columns, repeat(_Column(Use.OTHER, "?", line.part(0, 0)))), cells, strict=False)
    return [(column, cell) for column, cell in found if cell.text.strip(" \t,;") not in ("", '""')]


def _with_uses(cells: list[tuple[_Column, Line]]) -> Iterator[Line]:
    counting = [cell for use in (Use.NUMBER, Use.STEPS) for column, cell in cells if column.use is use]
    counter = next((cell for cell in counting if pattern("<move_number>").fullmatch(cell.text)), None)
    named = [cell for column, cell in cells if column.key in _WHO and not re.search(r"\d\S\w", cell.text)]
    uses = {column.use for column, cell in cells if cell is not counter}
    are_names = counter and uses.isdisjoint({Use.STEPS, Use.TURN, Use.BRACKET})
    for (use, key, heading), cell in sorted(cells, key=lambda each: _rank(each[0])):
        name = named[0].said(Role.NAME) if named else None
        if cell is counter or cell in named:
            use = Use.NUMBER if cell is counter else Use.STAMP
        elif use is Use.NUMBER or key in _WHO:
            use = Use.STEPS
        elif use is Use.TURN or (use is Use.OTHER and are_names and heading.text):
            use, name = Use.TURN, heading.said(Role.NAME)
        is_renamed = use is Use.HEADER and key != key_of(heading.text)
        yield cell._replace(use=use, heading=key if is_renamed else heading.said().text, name=name)


def _rank(column: _Column) -> int:
    """A row's game is read first, then its settings, its steps and notes, and what is claimed of them."""
    if column.use is not Use.HEADER or column.key in FREE_KEYS:
        return 2
    return 3 if column.key in CLAIM_KEYS else int(column.key != "game")

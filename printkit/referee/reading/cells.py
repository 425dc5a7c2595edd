"""One row of a table, as the headers and steps that it stands for."""

import re
from collections.abc import Callable, Iterator, Set
from itertools import islice
from typing import NamedTuple

from printkit.model.catalog import CLAIM_KEYS, Catalog
from printkit.referee.reading.dates import is_date
from printkit.referee.reading.headers import Header, header_in
from printkit.referee.reading.lines import Line
from printkit.referee.reading.rows import Row, is_name, read_row
from printkit.referee.reading.sorting import Other, Text
from printkit.referee.reading.tables import Column, Role, Table, cell_spans
from printkit.referee.reading.vocabulary import Vocabulary

_MOST_LINES_IN_A_CELL = 2000
_NUMBER = re.compile(r"\s*([0-9]{1,4})(?:\.0*|,0+|\))?\s*")


class Cell(NamedTuple):
    column: Column
    line: Line


class Turns(NamedTuple):
    """Cells under players' names, to be played in whatever order their turns come."""

    rows: list[Row]


def whole_row(typed: str, lines: Iterator[tuple[int, str]]) -> str:
    """A row with any more lines that it takes up, since a quoted cell may hold line ends."""
    if typed.count('"') % 2 and re.search(r'(?:^|[,;\t])"[^"]*$', typed):
        for _, more in islice(lines, _MOST_LINES_IN_A_CELL):
            typed += f"\n{more}"
            if more.count('"') % 2:
                break
    return typed


def is_row_of(table: Table, item: Header | Row | Other, catalog: Catalog) -> bool:
    """Below its headings, a table may also hold headers, sentences and lines with no cells."""
    line = item.line
    if isinstance(item, Header):
        is_real = item.key in catalog.keys and not item.key_span.text[-1].isdigit()
        return table.has_whole_games and not (item.has_colon or is_real)
    cells = cell_spans(line.whole, table.delimiter)
    if not (line.text and line.whole[cells[0][1] :].strip(table.delimiter)):
        return False
    return isinstance(item, Row) or len(cells) >= len(table.columns) or line.text[0].isdigit()


def cells_of(table: Table, line: Line) -> list[Cell]:
    return [Cell(column, line.only(span)) for column, span in table.cells(line)]


def headers_of(cells: list[Cell], *, claims: bool) -> list[Header]:
    """Its results and scores, or else its other headers, with the game first."""
    headers = [
        header_in(line, column.key)
        for column, line in cells
        if column.role is Role.HEADER and (column.key in CLAIM_KEYS) == claims and line.text
    ]
    return sorted(headers, key=lambda header: header.key != "game")


def steps_of(
    cells: list[Cell], vocabulary: Vocabulary, names: Set[str], holds_steps: Callable[[Line], bool]
) -> Iterator[Row | Turns | Other]:
    """A cell that holds steps is never passed over in silence, whatever its heading."""
    counting = [cell for cell in cells if cell.column.role in (Role.NUMBER, Role.STEPS)]
    counting.sort(key=lambda cell: cell.column.role is not Role.NUMBER)
    counter = next((cell for cell in counting if _NUMBER.fullmatch(cell.line.folded)), None)
    who = next((cell for cell in cells if _is_who(cell, names, holds_steps)), None)
    rest = [cell for cell in cells if cell is not counter and cell is not who]
    has_steps = any(column.role in (Role.STEPS, Role.SEAT, Role.CHANCE) for column, _ in rest)
    if counter:
        number = int(re.findall(r"[0-9]+", counter.line.folded)[0])
        yield Row(counter.line, "", 0, [], None, number, counter.column.role is Role.STEPS)
    turns = []
    for column, line in rest:
        if column.role is Role.SEAT or (column.role is Role.OTHER and not has_steps and holds_steps(line)):
            turns.append(_row(line, vocabulary, names, column.heading))
        elif column.role is Role.CHANCE:
            row = read_row(line, vocabulary, names, in_bracket=True)
            yield row._replace(is_bracket="[" not in row.words)
        elif column.role in (Role.NUMBER, Role.WHO, Role.STEPS):
            yield _row(line, vocabulary, names, who and who.line)
        elif column.role is not Role.HEADER and column.role is not Role.UNUSED and holds_steps(line):
            yield Other(Text.ASIDE, line)
        elif column.role is Role.COMMENT:
            line.comment = line.comment or line.said().text
            yield Other(Text.COMMENT, line)
    if turns:
        yield Turns(turns)


def _is_who(cell: Cell, names: Set[str], holds_steps: Callable[[Line], bool]) -> bool:
    """`P1` under `Who` is a name, even where `p1` is a step."""
    text = cell.line.said().text
    return (
        cell.column.role is Role.WHO and bool(text) and (is_name(text, names) or not holds_steps(cell.line))
    )


def _row(line: Line, vocabulary: Vocabulary, names: Set[str], name: Line | None) -> Row:
    # A lone number or date here holds no move number, but a step that the spreadsheet has spoilt.
    text = line.folded.strip()
    row = read_row(line, vocabulary, names, in_bracket=text.isdecimal() or is_date(text))
    return row._replace(label=name.said()) if name and not row.label else row

"""A list of players as people keep it: a name on each line, or in a spreadsheet's columns."""

import csv
import re
from collections.abc import Sequence
from itertools import zip_longest

from printkit.base.errors import PrintkitError, quoted
from printkit.base.output import notice
from printkit.base.spelling import plain, unaccented
from printkit.referee.players import name_key, tidy_name
from printkit.referee.reading.asides import STRUCK
from printkit.referee.reading.files import Opened

MOST_PLAYERS = 300
_LONGEST_NAME = 50
_MOST_CHARACTERS = 500_000

_MARKER = re.compile(r"\s*(?:[#(]?\d+(?:\s*[.):-]|\s)|[a-z]\)|[-*+•·◦▪‣–—>]|\[[ xX]?\]|[☐☑☒✓✔])\s*")
_EMAIL = re.compile(r"<?[^\s<>,;]+@[^\s<>,;]+>?")
_WHO = r"(?:player|pupil|student|member|participant|entrant|child|schuler|spieler|eleve|alumno)"
_FIRST = re.compile(r".*\b(?:first ?name|given name|forename)s?|first|vorname|prenom|nombre")
_LAST = re.compile(r".*\b(?:last ?name|family name|surname)s?|last|nachname|nom|apellidos?")
_WHOLE = re.compile(rf"(?:{_WHO}(?:'?s)? ?|full ?|your |display )?names?|{_WHO}s?|who")
_TITLE = re.compile(r".*\b(?:class|club|list|register|players|names|tournament)\b.*")
_SUBTITLE = re.compile(r".*:|(?:class|year|grade|klasse|group|total)\b\W*\d.*")

_Row = list[str]


def list_in(opened: Opened) -> str:
    """A file's text; or a workbook's first sheet, without the line that names it."""
    (sheet, text), *others = opened.texts.items()
    if others:
        notice(f"The names are from the first sheet, {quoted(sheet)}.")
    return text.removesuffix(f"Sheet: {sheet}\n")


def read_roll(text: str) -> list[str]:
    """The names in their order, each with the first name first. Words that are passed over get a notice."""
    if len(text) > _MOST_CHARACTERS:
        raise PrintkitError(f"This is too long for a list of names: give at most {MOST_PLAYERS} players.")
    rows = _rows(text)
    if len(rows) == 1:
        rows = [[cell] for cell in rows[0]]
    headed = next((index for index, row in enumerate(rows) if _headed_columns(row)), None)
    if headed is None:
        rows = [row for row in rows if not _is_title(row, is_first=row is rows[0])]
        columns = _likely_columns(rows)
    else:
        for row in rows[:headed]:
            _pass_over(row)
        columns = _headed_columns(rows[headed])
        rows = [row for row in rows[headed + 1 :] if row != rows[headed] and not _is_title(row)]
    names = [_name_in(row, columns) for row in rows]
    return _checked([name for name in names if name])


def _rows(text: str) -> list[_Row]:
    """Tabs, semicolons and bare commas part cells. The comma of `Reed, Tom` does not."""
    lines = [line for line in text.splitlines() if line.strip() and not re.match(r"\s*#(?!\d|[,;\t])", line)]
    delimiter = next((mark for mark in "\t;" if any(mark in line for line in lines)), ",")
    rows = [next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True)) for line in lines]
    has_columns = delimiter != "," or any(len(row) > 1 and _headed_columns(row) for row in rows)
    if not has_columns and len(lines) > 1:
        rows = [
            [line] if _is_surname_first(line, row) else row for line, row in zip(lines, rows, strict=True)
        ]
    rows = [[" ".join(_EMAIL.sub("", cell).split()) for cell in row] for row in rows]
    return [row for row in rows if any(row)]


def _is_surname_first(line: str, cells: _Row) -> bool:
    is_typed = len(cells) == 2 and ", " in line and '"' not in line
    return is_typed and all(_is_wordy(_unmarked(cell)) for cell in cells)


def _unmarked(cell: str) -> str:
    """Without the number, bullet or tick box of a list."""
    while marker := _MARKER.match(cell):
        cell = cell[marker.end() :]
    return cell.strip(" ,;*")


def _is_wordy(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", re.sub(r"\(.*\)", "", cell))


def _folded(cell: str) -> str:
    return unaccented(plain(cell)).casefold().replace("_", " ")


def _headed_columns(row: _Row) -> list[int]:
    """If the row is one of headings, the columns that make up a name."""
    headings = [_folded(cell).strip(": ") for cell in row]
    first, last, whole = (
        [index for index, heading in enumerate(headings) if kind.fullmatch(heading)][:1]
        for kind in (_FIRST, _LAST, _WHOLE)
    )
    if first and last:
        return first + last
    # Beside `Vorname`, `Name` is the surname; and beside `Surname`, it is the first name.
    return first + whole + last


def _likely_columns(rows: Sequence[_Row]) -> list[int]:
    """With no headings, the first column of differing words; and the next too, if each is half a name."""
    found = []
    for index, column in enumerate(zip_longest(*rows, fillvalue="")):
        cells = [cell for cell in map(_unmarked, column) if cell]
        words = {cell for cell in cells if _is_wordy(cell)}
        if 2 * len(words) > len(rows):
            found.append((index, 2 * sum(" " in cell for cell in cells) > len(cells)))
    if all(len(row) == 1 for row in rows):
        return [0]
    if found and found[0][1]:
        return [found[0][0]]
    halves = [index for index, is_whole in found if not is_whole]
    if not halves or len(halves) > 2:
        raise PrintkitError("Cannot tell which column has the names: put the heading 'Name' above it.")
    return [index for index in halves if index <= halves[0] + 1]


def _is_title(row: _Row, *, is_first: bool = False) -> bool:
    filled = [cell for cell in row if cell]
    words = _folded(" ".join(filled))
    is_short = len(filled) == 1 or words.startswith("total")
    is_title = is_short and (_SUBTITLE.fullmatch(words) or (is_first and _TITLE.fullmatch(words)))
    if is_title:
        _pass_over(row)
    return bool(is_title)


def _pass_over(row: _Row) -> None:
    notice(f"Not taken for a player: {quoted(' '.join(filter(None, row)).replace(STRUCK, ''))}.")


def _name_in(row: _Row, columns: Sequence[int]) -> str:
    name = " ".join(_unmarked(row[index]) for index in columns if index < len(row))
    if STRUCK in name or not any(map(str.isalpha, name)):
        if any(map(_is_wordy, row)):
            _pass_over(row)
        return ""
    if name.count(",") > 1:
        raise PrintkitError(f"{quoted(name)} may be several players: put each on a line of their own.")
    surname, _, first = name.rpartition(",")
    return tidy_name(plain(f"{first} {surname}").replace('"', "'"))


def _checked(names: list[str]) -> list[str]:
    if not 2 <= len(names) <= MOST_PLAYERS:
        raise PrintkitError(
            f"An event takes 2 to {MOST_PLAYERS} players, but this list has {len(names)}: "
            "put one name on each line."
        )
    seen = set()
    for name in names:
        if len(name) > _LONGEST_NAME:
            raise PrintkitError(f"{quoted(name)} is too long: use at most {_LONGEST_NAME} letters a name.")
        if name_key(name) in seen:
            raise PrintkitError(
                f"{quoted(name)} is on the list twice: remove one, or if they are two people, "
                f"add a surname or an initial to each, as in {quoted(name + ' B')}."
            )
        seen.add(name_key(name))
    return names

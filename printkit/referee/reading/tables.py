"""A spreadsheet's rows, read by the headings above them."""

import re
from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

from printkit.model.catalog import COMMON_KEYS, Catalog
from printkit.referee.reading.headers import OTHER_KEYS, SEAT_KEYS, is_mistyped, key_of
from printkit.referee.reading.lines import Line
from printkit.referee.reading.rows import is_name

_WHOLE_GAMES = frozenset({"moves", "steps", "log"})
_TELLING = ("move", "step", "turn", "no", "who", "player", "white", "log")
_VALUE = re.compile(r":\s*[^\s\",;]")
_LONGEST = 400


class Role(Enum):
    NUMBER = auto()
    WHO = auto()
    STEPS = auto()
    CHANCE = auto()
    """One bracket, with or without its marks."""
    SEAT = auto()
    """The steps of the player who is named in its heading."""
    HEADER = auto()
    COMMENT = auto()
    UNUSED = auto()
    OTHER = auto()


_ROLES = {
    Role.NUMBER: {"", "no", "nr", "n", "number", "moveno", "movenumber", "room", "duel", "card"},
    Role.WHO: {"who", "player", "name"},
    Role.STEPS: {"move", "step", "turn", "fight", "then", *_WHOLE_GAMES},
    Role.CHANCE: {"deal", "draw", "roll", "dominoes", "cards"},
    Role.COMMENT: {"comment", "comments", "note", "notes", "remark", "remarks"},
    Role.UNUSED: {"time", "clock", "health", "points", "killed"},
}


class Column(NamedTuple):
    role: Role
    key: str
    heading: Line


class Table(NamedTuple):
    """A row of headings."""

    delimiter: str
    columns: tuple[Column, ...]
    has_whole_games: bool
    """Whether each row is a game, rather than a step or two."""

    def _spans(self, text: str) -> list[tuple[int, int]]:
        """A comment that was typed with commas in it, and not quoted, runs to the end of the line."""
        spans = cell_spans(text, self.delimiter)
        for index, (start, end) in enumerate(spans):
            if "#" in text[start:end] and text[start] != '"' and text[end : end + 2] in (", ", "; "):
                return [*spans[:index], (start, len(text))]
        return spans

    def cells(self, line: Line) -> list[tuple[Column, tuple[int, int]]]:
        """Each cell that is not empty, with its column. All that lies past the last heading is steps."""
        spans, beyond = self._spans(line.whole), self.columns[-1]._replace(role=Role.STEPS)
        count = len(self.columns)
        cells = list(zip(self.columns, spans, strict=False))
        if spans[count:] and self.columns[-1].role in (Role.STEPS, Role.SEAT, Role.COMMENT):
            cells[-1] = self.columns[-1], (spans[count - 1][0], spans[-1][1])
        elif spans[count:]:
            cells.append((beyond, (spans[count][0], spans[-1][1])))
        return [cell for cell in cells if line.whole[slice(*cell[1])].strip(f' "{self.delimiter}')]


def cell_spans(text: str, delimiter: str) -> list[tuple[int, int]]:
    pattern = rf'(?:^|(?<={delimiter}))(?: *"(?:[^"]|"")*+")?[^{delimiter}]*'
    return [cell.span() for cell in re.finditer(pattern, text)]


def read_headings(line: Line, catalog: Catalog, names: Set[str]) -> Table | None:
    """The line as a row of column headings, if that is what it is."""
    text = line.whole
    if (
        len(text) > _LONGEST
        or (":" in text and _VALUE.search(text))
        or not any(map(text.lower().__contains__, _TELLING))
    ):
        return None
    delimiter = next((mark for mark in "\t;," if mark in text), ",")
    cells = [line.only(span) for span in cell_spans(text, delimiter)]
    if cells[0].comment or text.lstrip('" ').lower().startswith("note:"):
        return None
    keys = [key_of(cell.text) for cell in cells]
    roles = [_role(key, cell, catalog, names) for key, cell in zip(keys, cells, strict=True)]
    filled = [role for role, cell in zip(roles, cells, strict=True) if cell.whole.strip(' "')]
    if not _are_headings(filled, cells):
        return None
    has_headers = Role.HEADER in roles or not SEAT_KEYS.keys().isdisjoint(keys)
    is_stepwise = not {Role.WHO, Role.NUMBER}.isdisjoint(filled) or {"game", "players"}.isdisjoint(keys)
    has_whole_games = has_headers and not (_WHOLE_GAMES.isdisjoint(keys) and is_stepwise)
    if has_whole_games:
        roles = [
            Role.HEADER
            if role is Role.OTHER and key not in OTHER_KEYS and is_mistyped(key, None, catalog)
            else role
            for role, key in zip(roles, keys, strict=True)
        ]
    columns = [Column(*each) for each in zip(roles, keys, cells, strict=True)]
    while not columns[-1].heading.whole.strip(' "'):
        columns.pop()
    return Table(delimiter, tuple(_settled(columns, has_whole_games)), has_whole_games)


def _role(key: str, cell: Line, catalog: Catalog, names: Set[str]) -> Role:
    for role, keys in _ROLES.items():
        if key in keys:
            return role
    if key in SEAT_KEYS or is_name(cell.text, names):
        return Role.SEAT
    return Role.HEADER if key in COMMON_KEYS or key in catalog.header_keys else Role.OTHER


def _are_headings(roles: list[Role], cells: list[Line]) -> bool:
    """Rather than a header such as `Own goal,no`, a sentence, or steps."""
    words = [word.rstrip(".:") for cell in cells for word in cell.folded.split()]
    if {*words} <= {"move", "moves", "step", "steps", "turn", "no", "who", "player"}:
        return bool(words) and cells[0].sender is None
    if any(len(cell.text.split()) > 4 for cell in cells) or any(re.search(r"\d\S|\S\d\d", w) for w in words):
        return False
    if len(roles) == 2 and roles[0] in (Role.HEADER, Role.COMMENT):
        return Role.STEPS in roles and roles[0] is Role.HEADER
    is_sentence = any(
        cell.whole[cell.said().start - 1 :][:1] == " " and cell.text.islower() for cell in cells[1:]
    )
    has_steps = Role.STEPS in roles or roles.count(Role.SEAT) > 1 or roles[:1] == [Role.NUMBER]
    is_header = roles[0] is Role.HEADER and Role.STEPS not in roles
    return has_steps and len(roles) > 1 and not is_header and not (is_sentence and Role.OTHER in roles)


def _settled(columns: list[Column], has_whole_games: bool) -> list[Column]:
    """Some headings mean one thing or another, by what stands beside them."""
    has_steps = any(column.role in (Role.STEPS, Role.SEAT) for column in columns)
    changes = {Role.SEAT: Role.HEADER, Role.WHO: Role.HEADER} if has_whole_games else {}
    if not has_steps:
        changes[Role.OTHER] = Role.SEAT
    return [
        column._replace(
            role=changes.get(column.role, column.role),
            key="players" if column.role is Role.WHO else re.sub(r"^p(?=\d)", "player", column.key),
        )
        for column in columns
    ]

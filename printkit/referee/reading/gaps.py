"""The lines between two rows of steps. What each is for, and whose it is, shows only once the gap closes."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from printkit.model.catalog import CLAIM_KEYS, Catalog
from printkit.model.game import Game
from printkit.referee.reading.headers import Header
from printkit.referee.reading.records import Item, Record, SignOff, claim_kind
from printkit.referee.reading.sorting import Other, Text
from printkit.referee.reading.titles import Title


class Next(Enum):
    """What closes a gap."""

    STEPS = auto()
    HEADER = auto()
    END = auto()


class Waiting(NamedTuple):
    item: Header | Other
    follows_blank: bool
    title: Title | None = None

    @property
    def is_claim(self) -> bool:
        return isinstance(self.item, Header) and self.item.key in CLAIM_KEYS


class Gap:
    def __init__(self) -> None:
        self.lines: list[Waiting] = []
        self.ends_blank = True
        self.game: Game | None = None
        """The game that a title here names."""

    @property
    def above(self) -> Header | Other | None:
        """What stands straight above the next line."""
        return self.lines[-1].item if self.lines and not self.ends_blank else None

    @property
    def has_title(self) -> bool:
        return any(each.title for each in self.lines)

    def add(self, item: Header | Other, title: Title | None, record: Record) -> None:
        title = title if title and self._may_stand(title, item, record) else None
        self.lines.append(Waiting(item, self.ends_blank, title))
        self.game = (title and title.game) or self.game

    def close(self, record: Record, closer: Next) -> Iterator[Item]:
        """Give the lines to a record, and yield those that must be read among its steps."""
        lines, self.lines, self.game = self.lines, [], None
        headers = [index for index, each in enumerate(lines) if isinstance(each.item, Header)]
        last_header = len(lines) if closer is Next.HEADER else max(headers, default=-1)
        is_titled = not record.has_steps and closer is not Next.END and any(each.title for each in lines)
        is_apart = False
        for index, each in enumerate(lines):
            item, is_above = each.item, index < last_header
            is_apart = is_apart or each.follows_blank or each.is_claim
            if isinstance(item, Header):
                if record.add_header(item):
                    yield item
            elif item.kind is Text.COMMENT:
                if record.has_steps:
                    yield item
                elif item.line.text:
                    record.titles.append((item.line, False))
            elif each.title and is_titled:
                record.add_title(each.title, item.line)
            elif is_titled or _is_aside(item.kind, record, closer, is_above=is_above, is_apart=is_apart):
                record.add_aside(item.line)
            else:
                row = record.as_row(item.line)
                record.add_row(row)
                yield SignOff(row)

    def end_game(self, record: Record, catalog: Catalog) -> Iterator[Item]:
        """The lines below a blank one, and headers that cannot be this game's, wait for the next."""
        cut, game = self._start_of_next(record), self.game
        moved = [each for each in self.lines[:cut] if _is_foreign(each.item, record, catalog)]
        own, later = [each for each in self.lines[:cut] if each not in moved], moved + self.lines[cut:]
        self.lines = own
        yield from self.close(record, Next.END)
        self.lines, self.game = later, game

    def _may_stand(self, title: Title, item: Header | Other, record: Record) -> bool:
        """Below steps, or in chat, a game's name may be mere talk, so it must stand more plainly apart."""
        if not record.has_steps:
            return not record.has_game_line or title.game in (None, record.game)
        is_apart = self.ends_blank or any(each.follows_blank for each in self.lines)
        if is_apart and item.line.sender is None:
            return True
        is_plain = title.is_all_used and (title.players is not None or item.line.said().text[0].isupper())
        return is_plain and (is_apart or bool(title.game and title.players))

    def _start_of_next(self, record: Record) -> int:
        """A result below a blank line stays with the game above, unless that has one already."""
        lines = self.lines
        cut = next(
            (index for index, each in enumerate(lines) if each.follows_blank or each.title), len(lines)
        )
        for index, each in enumerate(lines):
            if not (isinstance(each.item, Header) and each.is_claim):
                continue
            kind = claim_kind(each.item)
            is_next_to = not (self.ends_blank or any(later.follows_blank for later in lines[index + 1 :]))
            if index >= cut and not (is_next_to and kind in record.claimed):
                cut = index + 1
                if is_next_to and each.item.value:
                    record.notes.append(
                        f"The {kind} on line {each.item.line.number} was taken for this game's. "
                        "If it is the next game's, move it below that game's 'Game:' line."
                    )
            if index < cut and each.item.value:
                record.claimed.add(kind)
        return cut


def _is_aside(kind: Text, record: Record, closer: Next, *, is_above: bool, is_apart: bool) -> bool:
    """`is_above`: a header follows before any step. `is_apart`: a blank line or a result came before."""
    if kind is Text.DATE:
        return not record.has_steps and (closer is Next.HEADER or (is_above and not record.has_game_line))
    if is_above:
        return kind is Text.ASIDE or is_apart or not record.has_steps
    return kind is Text.ASIDE or (is_apart and closer is Next.END)


def _is_foreign(item: Header | Other, record: Record, catalog: Catalog) -> bool:
    return isinstance(item, Header) and (
        item.key in catalog.header_keys or (item.key == "date" and record.own_date is not None)
    )

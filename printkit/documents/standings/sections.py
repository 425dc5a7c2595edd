"""Standings as rows of text, for the terminal, the wall, a spreadsheet and the web."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.base import spreadsheets
from printkit.base.errors import counted
from printkit.base.output import Document, printable
from printkit.documents.report import columns_of
from printkit.referee.standings import Standings

_HEADINGS = ("Place", "Player", "Played", "Won", "Drawn", "Lost", "Points")
_LEAGUE, _UNCOUNTED = "League table", "Not counted"


class Section(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    numbers: frozenset[int] = frozenset()
    """The columns that hold numbers, and line up on the right."""

    @property
    def is_league(self) -> bool:
        return self.title == _LEAGUE


def sections(standings: Standings) -> list[Section]:
    """Those that have any rows."""
    table = [(place, each) for place, each in standings.table() if each.played]
    league = [
        (
            str(place),
            each.player,
            *(f"{n:g}" for n in (each.played, each.won, each.drawn, each.lost, each.points)),
        )
        for place, each in table
    ]
    beaten = [
        (
            each.player,
            ", ".join(
                name if times == 1 else f"{name} ({times} games)" for name, times in each.beat.most_common()
            ),
        )
        for _, each in table
        if each.beat
    ]
    bests = [(best.setting, best.player, best.described) for best in standings.bests()]
    uncounted = [
        (f"{printable(Path(each.file).name)}:{each.line}", each.reason) for each in standings.uncounted
    ]
    every = [
        Section(_LEAGUE, _HEADINGS, league, frozenset({0, 2, 3, 4, 5, 6})),
        Section("Who beat whom", ("Player", "Beat"), beaten),
        Section("Best solo games", ("Game", "Player", "Score"), bests),
        Section(_UNCOUNTED, ("Log", "Why"), uncounted),
    ]
    return [section for section in every if section.rows]


def summary(standings: Standings) -> str:
    return f"{counted(standings.counted, 'game')} counted. A win is 1 point and a draw is half a point."


def as_text(standings: Standings) -> str:
    parts = ["\n".join([section.title, *_lines(section)]) for section in sections(standings)]
    if standings.uncounted:
        # The terminal has room to say how each can be mended.
        parts[-1] = "\n  ".join([_UNCOUNTED, *map(str, standings.uncounted)])
    return "\n\n".join([*parts, summary(standings)])


def as_csv(standings: Standings) -> Document:
    """One row a player, so that a spreadsheet can sort it."""
    solo = [(best.player, f"{best.setting}: {best.described}") for best in standings.bests()]
    headings = (*_HEADINGS, "Beat", "Best solo games")
    rows: list[tuple[str | float, ...]] = [
        (
            *(place, _as_text(each.player), each.played, each.won, each.drawn, each.lost, f"{each.points:g}"),
            _as_text("; ".join(each.beat.elements())),
            "; ".join(text for player, text in solo if player == each.player),
        )
        for place, each in standings.table()
    ]
    top = spreadsheets.to_csv([headings])
    data = spreadsheets.to_csv([headings, *rows])
    return Document((data,), paper="a table for a spreadsheet", supersedes=lambda old: old.startswith(top))


def _as_text(name: str) -> str:
    """A spreadsheet would make a number of `007`, and a date of `1-2`."""
    return f"'{name}" if name[:1].isdigit() else name


def _lines(section: Section) -> Iterator[str]:
    rows = [section.headings, *section.rows]
    widths = [max(map(columns_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        pads = [" " * (width - columns_of(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = (
            pad + cell if at in section.numbers else cell + pad
            for at, (cell, pad) in enumerate(zip(row, pads, strict=True))
        )
        yield f"  {'  '.join(cells)}".rstrip()

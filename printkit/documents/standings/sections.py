"""Standings as rows of text, for the terminal, the wall, a spreadsheet and the web."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.base import spreadsheets
from printkit.base.errors import counted, listed
from printkit.base.output import Document, printable
from printkit.documents.report import columns_of
from printkit.referee.counting import BYE
from printkit.referee.narration import how_it_stands
from printkit.referee.standings import Standings

HEADINGS = ("Place", "Player", "Played", "Won", "Drawn", "Lost", "Points")
_LEAGUE = "League table"
_CSV_HEADINGS = (*HEADINGS, "Beat", "Best solo games", "Not refereed")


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
    every = [
        Section(_LEAGUE, HEADINGS, league, frozenset({0, 2, 3, 4, 5, 6})),
        Section("Who beat whom", ("Player", "Beat"), beaten),
        Section("Best solo games", ("Game", "Player", "Score"), bests),
    ]
    return [section for section in every if section.rows] + caveats(standings)


def caveats(standings: Standings) -> list[Section]:
    """All that the table leaves out, joins or takes on trust."""
    reported = [each for each in standings.games if each.match.is_reported and BYE not in each.people]
    trusted = [(each.title, how_it_stands(each.match)) for each in reported]
    joined = [(person, listed(others, "and")) for person, others in standings.joined.items()]
    uncounted = [
        (entry.title or entry.place, printable(f"{reason}: {detail} ({entry.place})"))
        for entry, reason, detail in standings.uncounted
    ]
    skipped = [(printable(name), reason) for name, reason in standings.skipped.items()]
    every = [
        Section("Counted, but not refereed", ("Game", "Result, with no steps"), trusted),
        Section("Counted as one person", ("Player", "Also written"), joined),
        Section("Not counted", ("Game", "Why"), uncounted),
        Section("Not read", ("File", "Why"), skipped),
    ]
    return [section for section in every if section.rows]


def caveat_lines(standings: Standings) -> list[str]:
    return [f"{each.title}: {': '.join(row)}" for each in caveats(standings) for row in each.rows]


def summary(standings: Standings) -> str:
    return f"{counted(standings.counted, 'game')} counted. A win is 1 point and a draw is half a point."


def as_text(standings: Standings) -> str:
    parts = ["\n".join([section.title, *_lines(section)]) for section in sections(standings)]
    return "\n\n".join([*parts, summary(standings)])


def as_csv(standings: Standings) -> Document:
    """One row a player, so that a spreadsheet can sort it."""
    solo = [(best.player, f"{best.setting}: {best.described}") for best in standings.bests()]
    rows: list[tuple[str | float, ...]] = [
        (
            *(place, _as_text(each.player), each.played, each.won, each.drawn, each.lost, f"{each.points:g}"),
            _as_text("; ".join(each.beat.elements())),
            "; ".join(text for player, text in solo if player == each.player),
            each.reported,
        )
        for place, each in standings.table()
    ]
    return Document((spreadsheets.to_csv([_CSV_HEADINGS, *rows]),), paper="a table for a spreadsheet")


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

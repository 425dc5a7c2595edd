"""Standings as rows of text, for the terminal, the wall, a spreadsheet and the web."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple

from printkit.base import spreadsheets
from printkit.base.language import N_, _, listing, ngettext, numeral, pgettext
from printkit.base.output import Document, printable
from printkit.documents.report import columns_of
from printkit.referee.counting import BYE, NO_RESULT, Entry
from printkit.referee.narration import how_it_stands
from printkit.referee.standings import Player, Standings

_CSV_LEAGUE = ("Place", "Player", "Played", "Won", "Drawn", "Lost", "Points")
_BYE_MARK, _FORFEIT_MARK, _ABSENT = "B", "F", "-"
_MARKS = {_BYE_MARK: N_("{mark} is a bye."), _FORFEIT_MARK: N_("{mark} is a forfeit.")}
_TERMINAL, _NARROWEST = 100, 40


class Section(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    numbers: frozenset[int] = frozenset()
    """The columns that hold numbers, and line up on the right."""
    note: str = ""
    """To go under it."""

    @property
    def is_league(self) -> bool:
        return bool(self.numbers)


def sections(standings: Standings) -> list[Section]:
    """Those that have any rows."""
    beaten = [(each.player, _beaten_by(each)) for place, each in standings.table() if each.beat]
    bests = [(best.setting, best.player, best.described) for best in standings.bests()]
    every = [
        _league(standings),
        Section(_("Who beat whom"), (_("Player"), pgettext("whom they beat", "Beat")), beaten),
        Section(_("Best solo games"), (_("Game"), _("Player"), _("Score")), bests),
    ]
    return [section for section in every if section.rows] + caveats(standings)


def _league(standings: Standings) -> Section:
    """With rounds, the points stand beside them, and then come the tie-breaks in their order."""
    table = [(place, each) for place, each in standings.table() if each.played]
    rows = []
    for place, each in table:
        counts = each.won, each.drawn, each.lost
        if standings.rounds:
            rounds = [_round_cell(each, number) for number in standings.rounds]
            figures = (each.points, *counts, standings.opponents_points(each))
        else:
            rounds, figures = [], (each.played, *counts, each.points)
        rows.append((str(place), each.player, *rounds, *map(numeral, figures)))
    words = [pgettext("games", "Won"), pgettext("games", "Drawn"), pgettext("games", "Lost")]
    if standings.rounds:
        letters = [pgettext("round", "R{number}").format(number=number) for number in standings.rounds]
        words = [*letters, _("Points"), *words, pgettext("opponents' points", "Opp.")]
    else:
        words = [pgettext("games", "Played"), *words, _("Points")]
    headings = (pgettext("rank", "Place"), _("Player"), *words)
    note = " ".join(_key(standings)) if standings.rounds else ""
    return Section(_("League table"), headings, rows, frozenset(range(len(headings))) - {1}, note)


def _round_cell(player: Player, number: int) -> str:
    games = [each for each in player.games if each.round == number]
    if not games:
        return _ABSENT
    cell = f"{sum(each.points_of(player.player) for each in games):g}".replace(".5", "½").replace("0½", "½")
    if any(BYE in each.people for each in games):
        return cell + _BYE_MARK
    if any(each.is_forfeit or not (each.winner or each.points_of(player.player)) for each in games):
        return cell + _FORFEIT_MARK
    return cell


def _key(standings: Standings) -> Iterator[str]:
    cells = "".join(
        _round_cell(each, number) for place, each in standings.table() for number in standings.rounds
    )
    yield from (_(meaning).format(mark=mark) for mark, meaning in _MARKS.items() if mark in cells)
    yield _(
        "Ties go by most wins, fewest losses, the game between those who are level, "
        "and then their opponents' points (Opp.)."
    )
    for names in standings.decided_between:
        words = ngettext(
            "{names} are ranked by the game between them.",
            "{names} are ranked by the games between them.",
            len(names) - 1,
        )
        yield words.format(names=listing(names))


def _beaten_by(player: Player) -> str:
    names = []
    for name, count in player.beat.most_common():
        if count > 1:
            words = ngettext("{name} ({count} game)", "{name} ({count} games)", count)
            name = words.format(name=name, count=count)
        names.append(name)
    return ", ".join(names)


def caveats(standings: Standings) -> list[Section]:
    """All that the table leaves out, joins or takes on trust."""
    joined = [(person, "; ".join(others)) for person, others in standings.joined.items()]
    uncounted = [
        (_("Round {number}").format(number=number), _("no result yet: {games}").format(games=_pairs(blank)))
        for number, blank in standings.unplayed().items()
    ]
    uncounted += [
        (entry.title or entry.place, printable(f"{reason}: {detail} ({entry.place})"))
        for entry, reason, detail in standings.uncounted
        if not (entry.round and reason == NO_RESULT)
    ]
    skipped = [(printable(name), reason) for name, reason in standings.skipped.items()]
    every = [
        Section(
            _("Counted, but not refereed"),
            (pgettext("match", "Game"), _("Result, with no steps")),
            _trusted(standings),
        ),
        Section(_("Counted as one person"), (_("Player"), _("Also written")), joined),
        Section(_("Not counted"), (pgettext("match", "Game"), _("Why")), uncounted),
        Section(_("Not read"), (_("File"), _("Why")), skipped),
    ]
    return [section for section in every if section.rows]


def _trusted(standings: Standings) -> list[tuple[str, str]]:
    """The league table has the results of the rounds, so those take a line a round, or one for them all."""
    games = [each for each in standings.games if BYE not in each.people]
    reported = [each for each in games if each.match.is_reported]
    rows, whole = [], []
    for number in standings.rounds:
        own = [each for each in reported if each.round == number]
        if own and len(own) == sum(each.round == number for each in games):
            whole.append(str(number))
        elif own:
            rows.append((_("Round {number}").format(number=number), _pairs(own)))
    if whole:
        rounds = ngettext("Round {numbers}", "Rounds {numbers}", len(whole)).format(numbers=listing(whole))
        rows.insert(0, (rounds, pgettext("where two players sit", "every table")))
    others = (each for each in reported if each.round not in standings.rounds)
    return rows + [(each.title, how_it_stands(each.match)) for each in others]


def _pairs(entries: Sequence[Entry]) -> str:
    return ", ".join(" – ".join(each.names) or each.place for each in entries)


def caveat_lines(standings: Standings) -> list[str]:
    return [f"{each.title}: {': '.join(row)}" for each in caveats(standings) for row in each.rows]


def summary(standings: Standings) -> str:
    return ngettext(
        "{count} game counted. A win is 1 point and a draw is half a point.",
        "{count} games counted. A win is 1 point and a draw is half a point.",
        standings.counted,
    ).format(count=numeral(standings.counted))


def as_text(standings: Standings) -> str:
    parts = ["\n".join([section.title, *_lines(section)]) for section in sections(standings)]
    return "\n\n".join([*parts, summary(standings)])


def as_csv(standings: Standings) -> Document:
    """One row a player, so that a spreadsheet can sort it."""
    solo = [(best.player, f"{best.setting}: {best.described}") for best in standings.bests()]
    headings: list[str | float] = [*_CSV_LEAGUE, "Beat", "Best solo games", "Not refereed"]
    if standings.rounds:
        headings += ["Opponents' points", *(f"Round {number}" for number in standings.rounds)]
    rows = [headings]
    for place, each in standings.table():
        row: list[str | float] = [place, _as_text(each.player), each.played, each.won, each.drawn, each.lost]
        row += [f"{each.points:g}", _as_text("; ".join(each.beat.elements()))]
        row += ["; ".join(text for player, text in solo if player == each.player), each.reported]
        if standings.rounds:
            cells = (_round_cell(each, number) for number in standings.rounds)
            row += [f"{standings.opponents_points(each):g}", *(cell.strip(_ABSENT) for cell in cells)]
        rows.append(row)
    return Document((spreadsheets.to_csv(rows),), paper="a table for a spreadsheet")


def _as_text(name: str) -> str:
    """A spreadsheet would make a number of `007`, and a date of `1-2`."""
    return f"'{name}" if name[:1].isdigit() else name


def _lines(section: Section) -> Iterator[str]:
    """A last column of words wraps under itself."""
    rows = [section.headings, *section.rows]
    widths = [max(map(columns_of, column)) for column in zip(*rows, strict=True)]
    indent = sum(widths[:-1]) + 2 * len(widths)
    for *row, last in rows:
        last, *more = wrap(last, max(_NARROWEST, _TERMINAL - indent), break_on_hyphens=False) or [""]
        cells = []
        for at, (cell, width) in enumerate(zip([*row, last], widths, strict=True)):
            pad = " " * (width - columns_of(cell))
            cells.append(pad + cell if at in section.numbers else cell + pad)
        yield f"  {'  '.join(cells)}".rstrip()
        yield from (" " * indent + line for line in more)
    yield from wrap(section.note, _TERMINAL, initial_indent="  ", subsequent_indent="  ")

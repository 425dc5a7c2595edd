"""Decides which games count towards a table: each once, and each for the right people."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import PurePath
from typing import NamedTuple

from printkit.base.errors import listed, quoted
from printkit.base.output import printable
from printkit.base.spelling import squeezed
from printkit.model.rules import DRAW, SEATS, UNFINISHED
from printkit.referee.judge import Judgement
from printkit.referee.match import Match
from printkit.referee.people import People, is_nobody
from printkit.referee.reading.phrases import pattern
from printkit.referee.verdict import status_of

BYE = "bye"
"""The name of the opponent that a player without one has."""
COPY, NO_RESULT = "a copy", "no result"
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_ANY = "any"


class Entry(NamedTuple):
    """One game in one file."""

    file: str
    judgement: Judgement
    people: tuple[str, ...] = ()
    """By seat, as the table names them."""

    @property
    def match(self) -> Match:
        assert self.judgement.match
        return self.judgement.match

    @property
    def names(self) -> tuple[str, ...]:
        """The same for a game that is not counted, as far as they are known."""
        match = self.judgement.match
        if self.people or not (match and match.players.are_named):
            return self.people
        return tuple(BYE if _is_bye(name) else name for name in match.players.names)

    @property
    def round(self) -> int | None:
        return _number(self.judgement.record.said("round"))

    @property
    def table(self) -> int | None:
        return _number(self.judgement.record.said("table"))

    @property
    def winner(self) -> str | None:
        outcome = self.match.standing.outcome
        return self.names[SEATS.index(outcome)] if outcome in SEATS else None

    def points_of(self, name: str) -> float:
        return 0.5 if self.match.standing.outcome == DRAW else float(name == self.winner)

    @property
    def is_rest(self) -> bool:
        """A bye that nobody won is a round sat out."""
        return BYE in self.people and not self.winner

    @property
    def is_forfeit(self) -> bool:
        return any(claim.is_forfeit for claim in self.judgement.claims)

    @property
    def title(self) -> str:
        """`Ann v Bo, Capture, round 2, 3 May`, as far as that is known."""
        record, match = self.judgement.record, self.judgement.match
        names = " v ".join(match.players.names) if match and match.players.are_named else record.who
        round = record.said("round")
        parts = [
            names,
            record.game.name if record.game else "",
            round and f"round {round}",
            record.said("date"),
        ]
        return printable(", ".join(filter(None, parts)))

    @property
    def place(self) -> str:
        line = self.judgement.fault.place.line if self.judgement.fault else self.judgement.line
        return printable(f"{PurePath(self.file).name}, line {line}")


class Uncounted(NamedTuple):
    entry: Entry
    reason: str
    detail: str
    """How to make it count."""


class Count:
    """`counted` and `uncounted` keep the order of their files. All on `roll` are different people."""

    def __init__(self, entries: Iterable[Entry], roll: Sequence[str] = ()) -> None:
        every = list(entries)
        reasons = {index: reason for index, each in enumerate(every) if (reason := _unfit(each.judgement))}
        fit = {index: each for index, each in enumerate(every) if index not in reasons}
        unplayed = (every[index] for index, (reason, _) in reasons.items() if reason == NO_RESULT)
        blank = [each for each in unplayed if each.round and each.names]
        self.people = People([*_companies([*blank, *fit.values()]), roll])
        named = {}
        for index, each in fit.items():
            meant = {
                name: [BYE] if _is_bye(name) else self.people.called(name)
                for name in each.match.players.names
            }
            if vague := [name for name, people in meant.items() if len(people) > 1]:
                reasons[index] = f"which {vague[0]}?", f"Write {listed(meant[vague[0]])} in full."
            else:
                named[index] = each._replace(people=tuple(people[0] for people in meant.values()))
        for index, first in _copies(named):
            cure = "If it is another game, give each its own 'Date:' or 'Round:'."
            reasons[index] = COPY, f"It is the same as {first.place}. {cure}"
        for index, other in _retold({index: each for index, each in named.items() if index not in reasons}):
            is_same = named[index].winner == other.winner
            cure = "If it is another game, give it its own 'Round:'."
            reasons[index] = (
                (COPY, f"It is the same as {other.place}. {cure}")
                if is_same
                else ("disputed", f"{other.place} gives another result. {cure}")
            )
        started = {each.round for each in named.values() if BYE not in each.people}
        unstarted = {each.round for each in blank} - started
        for index in (index for index, each in named.items() if each.round in unstarted):
            reasons[index] = NO_RESULT, "A bye counts once a table of its round has a result."
        self.counted = [each for index, each in named.items() if index not in reasons]
        # A table's row may stay blank, if its game was sent in by itself.
        played = {self._pairing(each) for each in self.counted if each.round}
        filled = {id(each) for each in blank if self._pairing(each) in played}
        self.uncounted = [
            Uncounted(every[index], *reasons[index])
            for index in sorted(reasons)
            if id(every[index]) not in filled
        ]

    def _pairing(self, entry: Entry) -> tuple[int | None, frozenset[str]]:
        people = (person for name in entry.names if name != BYE for person in self.people.called(name))
        return entry.round, frozenset(people)


def _number(text: str | None) -> int | None:
    """Of `2`, `Round 2` or a spreadsheet's `2.0`."""
    found = re.fullmatch(r"\D*([0-9]{1,3})(?:[.,]0*)?", text or "")
    return int(found[1]) or None if found else None


def _is_bye(name: str) -> bool:
    return squeezed(name) == BYE


def _unfit(judgement: Judgement) -> tuple[str, str] | None:
    match, fault = judgement.match, judgement.fault
    if fault or match is None:
        return status_of(judgement), fault.message if fault else ""
    if match.standing.outcome == UNFINISHED:
        due = match.players.say(match.rules.due(match.state))
        return (UNFINISHED, f"{due}.") if match.steps else (NO_RESULT, "Add its result, or its steps.")
    if any(map(is_nobody, match.players.given)):
        return "players not named", "Add a 'Players:' line with their names."
    for each in judgement.record.leftovers:
        if each.is_quoted and (words := pattern("<void>").search(each.text)):
            said = f"Line {each.span.line.number} says {quoted(words[0])}."
            return "may not count", f"{said} If it does count, take those words out."
    return None


def _companies(entries: Iterable[Entry]) -> Iterator[list[str]]:
    """Those who played each other are different people, and so are those at different tables in one round."""
    rounds: dict[object, dict[str, list[str]]] = defaultdict(dict)
    for each in entries:
        record, names = (
            each.judgement.record,
            [name for name in each.match.players.names if not _is_bye(name)],
        )
        yield names
        if round := record.said("round"):
            table = record.said("table") or f"{each.file} {record.line}" * each.match.is_reported
            rounds[PurePath(each.file).parent, round, _day(record.said("date"))].setdefault(table, names)
    for tables in rounds.values():
        yield [name for table, names in tables.items() if table for name in names]


def _copies(entries: dict[int, Entry]) -> Iterator[tuple[int, Entry]]:
    """Each game that no date or round tells from another with the same players and steps, and that other.

    A result with no steps is a copy of any game with the same players and result.
    """
    seen: dict[object, Entry] = {}
    marks = {index: _marks(each) for index, each in entries.items()}
    # The fullest record of a game is the one to keep.
    for index in sorted(
        entries, key=lambda index: (entries[index].match.is_reported, marks[index].count(""))
    ):
        each, match = entries[index], entries[index].match
        result = match.game, each.people, match.standing.outcome
        game = result if match.is_reported else (result, match.start, *match.values.values(), *match.steps)
        asked = product(*((mark, "") if mark else (_ANY,) for mark in marks[index]))
        if first := next((seen[game, when] for when in asked if (game, when) in seen), None):
            yield index, first
            continue
        for key, when in product((game, result), product(*((mark, _ANY) for mark in marks[index]))):
            seen.setdefault((key, when), each)


def _retold(entries: dict[int, Entry]) -> Iterator[tuple[int, Entry]]:
    """Each result with no steps whose pair, round and date are also those of a game in another file."""
    meetings: dict[object, list[int]] = defaultdict(list)
    for index, each in entries.items():
        if each.round:
            folder = PurePath(each.file).parent
            meetings[folder, each.match.game, frozenset(each.people), _marks(each)].append(index)
    for indices in meetings.values():
        first = min(indices, key=lambda index: entries[index].match.is_reported)
        others = [index for index in indices if entries[index].file != entries[first].file]
        yield from ((index, entries[first]) for index in others if entries[index].match.is_reported)
        rival = next(
            (entries[each] for each in others if entries[each].winner != entries[first].winner), None
        )
        if rival and entries[first].match.is_reported:
            yield first, rival


def _marks(entry: Entry) -> tuple[str, str]:
    record = entry.judgement.record
    return _day(record.said("date")), re.sub(
        r"^(?:round|rd|r)?0*(?=\d)", "", squeezed(record.said("round") or "")
    )


def _day(date: str | None) -> str:
    """The same for `18/12/2026`, `2026-12-18` and `18 Dec`."""
    text, _, minutes = (date or "").lower().partition(":")
    numbers = [int(each) for each in re.findall(r"(?<!\d)\d\d?(?!\d)", text)]
    months = [number for number, month in enumerate(_MONTHS, 1) if month in text]
    day = sorted([*months, *numbers][:2])
    return (
        f"{day} {numbers[-1:] if minutes else ''}{minutes[:2]}" if len(day) == 2 else squeezed(text + minutes)
    )

"""An event as its logs tell it: the rounds so far, what stands in the way of the next, and that round."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePath

from printkit.base.errors import BadOption, PrintkitError, listed, quoted
from printkit.base.output import notice
from printkit.base.spreadsheets import to_csv
from printkit.games.catalog import catalog
from printkit.model.game import Game
from printkit.model.rules import DRAW, ENDED, SEATS
from printkit.play.pairing import Entrant, pair_round
from printkit.play.rounds import WINNER, Round, results_for, settings_of
from printkit.referee.counting import BYE, COPY, NO_RESULT, Entry
from printkit.referee.judge import Judgement, judge
from printkit.referee.standings import Standings

_MOST_NAMED = 6
_OUTCOMES = (*SEATS[:2], DRAW, *SEATS[:2], ENDED)
"""Of `results_for`."""


class Event:
    """`roll` is who plays from now on; by default, those in the last round."""

    def __init__(self, judged: Iterable[tuple[str, Judgement]], roll: Sequence[str] = ()) -> None:
        self.standings = Standings(judged, roll=roll)
        self._roll = roll
        self._open = [each for each in self.standings.uncounted if each.reason != COPY]
        self._entries = [*self.standings.games, *(each.entry for each in self._open)]
        self.last = max((each.round or 0 for each in self._entries), default=0)

    def entries(self, number: int) -> list[Entry]:
        """A round's tables in order, with or without a result, and then its byes."""
        found = (each for each in self._entries if each.round == number)
        return sorted(found, key=lambda each: (each.table is None, each.table or 0))

    def round(self, number: int) -> Round:
        """As it was paired."""
        entries = [each for each in self.entries(number) if len(each.names) == 2]
        tables = [each for each in entries if BYE not in each.names]
        if not tables:
            raise PrintkitError(f"Round {number} has no table that can be read.")
        alone = [each for each in entries if BYE in each.names]
        return Round(
            number,
            tables[0].match.game,
            tables[0].match.values,
            [(each.names[0], each.names[1]) for each in tables],
            [name for each in alone for name in each.names if name == each.winner],
            [name for each in alone for name in each.names if name != BYE and not each.winner],
        )

    def players(self) -> list[str]:
        """Those in the last round."""
        return [name for each in self.entries(self.last) for name in each.names if name != BYE]

    def next_round(self, game: Game | None, given: Mapping[str, str | None]) -> Round:
        """`given` has settings by keyword, as typed. The game and all other settings stay as they were."""
        if doubts := list(self._doubts()):
            raise PrintkitError(" ".join(_some(doubts, "There are {} more such faults.")))
        previous = self.round(self.last) if self.last else None
        game = game or (previous.game if previous else None)
        if game is None or not (self._roll or previous):
            raise PrintkitError("There is no round here yet: give --players and --game for the first.")
        values = _values(game, given, previous.values if previous and previous.game is game else {})
        field = self._field(game)
        pairs = pair_round(field)
        tables = [pair for pair in pairs if BYE not in pair]
        if not tables:
            raise PrintkitError(_why_over(field))
        seated = {name for pair in pairs for name in pair}
        resting = [each.name for each in field if each.name not in seated]
        byes = [name for name, other in pairs if other == BYE]
        return Round(self.last + 1, game, values, tables, byes, resting)

    def _doubts(self) -> Iterator[str]:
        for number, blank in self.standings.unplayed().items():
            places = [f"table {each.table or '?'} ({' v '.join(each.names)})" for each in blank]
            named = listed(_some(places, "{} more"), "and")
            yield f"Round {number} has no result for {named}: give each table its winner."
        for entry, reason, detail in self._open:
            if entry.round and reason == NO_RESULT:
                continue
            if entry.round:
                table = f", table {entry.table}" if entry.table else ""
                names = f" ({' v '.join(entry.names)})" if entry.names else ""
                yield f"Round {entry.round}{table}{names}, in {entry.place}: {reason}. {detail}"
            elif re.match(r"round-\d", PurePath(entry.file).name):
                yield f"{entry.place}: {reason}. {detail}"
            elif entry.judgement.game:
                notice(f"Not counted, and in no round: {entry.place}: {reason}.")
        for number in range(1, self.last + 1):
            entries = self.entries(number)
            if not entries:
                yield f"Round {number} is missing: put its sheet back."
                return
            tables = {each.table for each in entries if each.table}
            # A game that was sent in by itself may not say its table.
            unplaced = sum(each.table is None and BYE not in each.names for each in entries)
            if len(lost := sorted(set(range(1, max(tables, default=0))) - tables)) > unplaced:
                yield f"Round {number} has no table {listed(lost[:_MOST_NAMED])}: put the row back."
            yield from _twice_seated(number, entries)

    def _field(self, game: Game) -> list[Entrant]:
        """In the order of the standings. A newcomer stands above those who have played for no point."""
        names = self.players()
        if self._roll:
            _check_names([name for name in self._roll if name not in names], game)
            names = [self._person(name) for name in self._roll]
            for person in filter(self.standings.joined.__contains__, names):
                notice(f"Taken for one person: {listed([person, *self.standings.joined[person]], 'and')}.")
        table = {each.player: each.points for _, each in self.standings.table()}
        field = {name: Entrant(name) for name in names if name not in table}
        field |= {name: Entrant(name, points) for name, points in table.items() if name in names}
        for entry in sorted(self.standings.games, key=lambda each: each.round or 0):
            if len(entry.people) == 2 and not entry.is_rest:
                for name in field.keys() & entry.people:
                    field[name] = field[name].after((entry.people[0], entry.people[1]))
        return sorted(field.values(), key=lambda each: -each.points)

    def _person(self, name: str) -> str:
        person, *others = self.standings.people.called(name)
        if others:
            raise PrintkitError(f"{quoted(name)} may be {listed([person, *others])}: write the name in full.")
        return person


def _some(phrases: list[str], rest: str) -> list[str]:
    if len(phrases) > _MOST_NAMED:
        return [*phrases[:_MOST_NAMED], rest.format(len(phrases) - _MOST_NAMED)]
    return phrases


def _twice_seated(number: int, entries: Sequence[Entry]) -> Iterator[str]:
    seats = Counter(name for each in entries for name in each.people if name != BYE)
    twice: dict[str, list[str]] = {}
    for name in (name for name, count in seats.items() if count > 1):
        own = [each for each in entries if name in each.people]
        places = [f"table {each.table} ({each.place})" if each.table else each.place for each in own]
        twice.setdefault(listed(places, "and"), []).append(name)
    for where, names in twice.items():
        yield f"Round {number} has more than one result for {listed(names, 'and')}, at {where}: keep one."


def _values(game: Game, given: Mapping[str, str | None], kept: Mapping[str, object]) -> dict[str, object]:
    options = {option.keyword: option for option in settings_of(game)}
    values = {keyword: kept.get(keyword, option.value()) for keyword, option in options.items()}
    for keyword, text in given.items():
        if text is None:
            continue
        if keyword not in options:
            raise BadOption(keyword.replace("_", "-"), f"is not a setting of {game.name}: leave it out.")
        values[keyword] = options[keyword].parse(text)
    return values


def _check_names(names: Sequence[str], game: Game) -> None:
    """Each must come back from a sheet as itself, and not be taken for a result or a seat."""
    for name in names:
        pair = name, "Somebody Else"
        headings, row = Round(1, game, _values(game, {}, {}), [pair]).rows()
        for result, outcome in zip(results_for(pair), _OUTCOMES, strict=True):
            row[headings.index(WINNER)] = result
            text = to_csv([headings, row]).decode("utf-8-sig")
            games = Standings(("", each) for each in judge(text, catalog())).games
            read = [(each.people, each.match.standing.outcome) for each in games]
            if name == BYE or read != [(pair, outcome)]:
                raise PrintkitError(
                    f"A log would misread the name {quoted(name)}: add a surname, or leave out its signs."
                )


def _why_over(field: Sequence[Entrant]) -> str:
    names = {each.name for each in field}
    reason = "These players have all met"
    if any(names - each.met - {each.name} for each in field):
        reason = "No two who have yet to meet can play without one of them starting too often"
    return f"{reason}, so there is no further round: print the standings, or start a new event."

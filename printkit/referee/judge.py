"""Judges every game in a file."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, NamedTuple

from printkit.base.errors import quoted
from printkit.model.capabilities import Learns, Warns
from printkit.model.catalog import Catalog
from printkit.model.game import Game
from printkit.model.wording import describe_outcome
from printkit.referee.match import Match
from printkit.referee.reading.claims import Claim
from printkit.referee.reading.faults import Stop
from printkit.referee.reading.lines import Line, Place
from printkit.referee.reading.records import Item, Record, SignOff
from printkit.referee.reading.rows import Row
from printkit.referee.reading.setup import Setup, set_up
from printkit.referee.reading.splitting import Splitter
from printkit.referee.reading.vocabulary import vocabulary_of
from printkit.referee.umpire import Umpire

_LONGEST_QUOTE = 200
_LONGEST_RUN = 10


class Judgement(NamedTuple):
    """All that the referee found out about one game."""

    record: Record
    match: Match | None
    """None if the headers could not be read."""
    fault: Stop | None
    claims: tuple[Claim, ...] = ()
    """What the log says of the game's end."""
    comments: tuple[tuple[int, str], ...] = ()
    """The log's comments and remarks, each after the number of steps before it."""
    has_names: bool = False

    @property
    def line(self) -> int:
        return self.record.line or 1

    @property
    def game(self) -> Game | None:
        return self.record.game

    def notes(self) -> tuple[str, ...]:
        """The lines that were not used; and warnings about a legal log that may not say what was meant."""
        record, match = self.record, self.match
        notes = (*_quotes(record.asides), *record.notes) if record.asides else tuple(record.notes)
        if match is None or self.fault:
            return notes
        rules = match.rules
        remarks = rules.remarks(match.state, named=self.has_names) if isinstance(rules, Warns) else ()
        is_open = match.actor is not None
        if is_open and (outcome := match.possible_outcome):
            remarks += (f"It may be over ({describe_outcome(outcome)}): a 'Result:' line would settle it.",)
        if is_open and not match.steps:
            remarks += ("This game has no steps.",)
        return (*notes, *map(match.players.say, remarks))


def judge(text: str, catalog: Catalog, default: Game | None = None) -> Iterator[Judgement]:
    """One judgement a game, each as soon as it is reached; or one fault if there is no game at all."""
    memories: dict[Game, Any] = {}
    setups: dict[object, Setup] = {}
    is_empty = True
    for record, found in groupby(Splitter(catalog, default).split(text), itemgetter(0)):
        is_empty, items = False, map(itemgetter(1), found)
        judgement = _judge_record(record, items, catalog, memories, setups)
        if judgement.fault:
            record.is_abandoned = True
            deque(items, maxlen=0)
        yield judgement
    if is_empty:
        yield no_game("There is no game in this file: a log starts with a line such as 'Game: Capture'.")


def no_game(message: str) -> Judgement:
    """The judgement on a file that holds no game, or that cannot be read at all."""
    return Judgement(Record(None), None, Stop(Place(1, 1, "", ""), message))


def _judge_record(
    record: Record,
    items: Iterator[Item | None],
    catalog: Catalog,
    memories: dict[Game, Any],
    setups: dict[object, Setup],
) -> Judgement:
    rows, rest = _first_rows(record, items)
    try:
        game, rules, players, values, start = set_up(record, catalog, rows, setups)
    except Stop as fault:
        return Judgement(record, None, fault)
    if start is None and memories.get(game) and isinstance(rules, Learns):
        start = rules.start_after(memories[game])
    match = Match(game, rules, players, values, start)
    umpire = Umpire(record, match)
    try:
        umpire.follow(chain(rows, rest, items) if rows or rest else items)
    except Stop as fault:
        return Judgement(record, match, fault, (), tuple(umpire.comments))
    if isinstance(rules, Learns) and match.actor is None and not match.declared:
        memories[game] = rules.remember(memories.get(game), match.state)
    return Judgement(record, match, None, tuple(umpire.claims), tuple(umpire.comments), umpire.has_names)


def _first_rows(record: Record, items: Iterator[Item | None]) -> tuple[list[Row], list[Item | None]]:
    """The rows that the set-up needs to see, and any other item that was met on the way."""
    rows: list[Row] = []
    if record.game and not vocabulary_of(record.game).notation.preamble:
        return rows, []
    for item in items:
        row = item.row if isinstance(item, SignOff) else item
        if not isinstance(row, Row):
            return rows, [item]
        if row.text or not record.game:
            rows.append(row)
        if len(rows) == 2:
            break
    return rows, []


def _quotes(asides: list[Line]) -> Iterator[str]:
    """Lines that follow each other, or have one blank line between, share a note."""
    runs: list[list[Line]] = []
    for line in sorted(asides, key=lambda line: line.number):
        if runs and line.number - runs[-1][-1].number <= 2 and len(runs[-1]) < _LONGEST_RUN:
            runs[-1].append(line)
        else:
            runs.append([line])
    for run in runs:
        texts = (f"line {line.number} {quoted(_shown(line), _LONGEST_QUOTE)}" for line in run)
        yield f"Not used: {', '.join(texts)}."


def _shown(line: Line) -> str:
    return " ".join(line.whole.strip(' \t,;"').split())

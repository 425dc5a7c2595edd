"""Judges every game in a file."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from printkit.base.errors import quoted
from printkit.model.capabilities import Learns, Warns
from printkit.model.catalog import NAMING_KEYS, Catalog
from printkit.model.game import Game
from printkit.model.rules import AnyRules
from printkit.model.wording import describe_outcome
from printkit.referee.faults import Place, Stop
from printkit.referee.match import Match
from printkit.referee.reading.doubts import Scales
from printkit.referee.reading.lines import Span
from printkit.referee.reading.splitting import read_records
from printkit.referee.records import Claim, Record, Setup
from printkit.referee.seating import Seating
from printkit.referee.umpire import Umpire

_BATCH = 50
_LONGEST_QUOTE = 200
_LONGEST_RUN = 10
_MOST_QUOTED = 500


class Judgement(NamedTuple):
    """All that the referee found out about one game."""

    record: Record
    match: Match | None
    """None if the headers could not be read."""
    fault: Stop | None
    claims: tuple[Claim, ...] = ()
    """What the log says of the game's end."""
    has_names: bool = False
    offence: str = ""
    """What broke a rule, as a line of a clean log."""

    @property
    def line(self) -> int:
        return self.record.line

    @property
    def game(self) -> Game | None:
        return self.record.game

    @property
    def comments(self) -> tuple[tuple[int, str], ...]:
        """The comments and remarks among the steps, each after the number of steps before it."""
        record, lines = self.record, self.match.lines if self.match else []
        spans = [*record.comments, *(each.span for each in record.leftovers if each.is_remark)]
        spans.sort(key=lambda span: (span.line.number, span.line.offset + span.start))
        found = ((bisect_right(lines, span.line.number), span.text.strip('#{}(),;" \t')) for span in spans)
        return tuple((count, text) for count, text in found if count and any(map(str.isalnum, text)))

    def as_read(self) -> str:
        """The clean log that was judged. Checking it gives the same verdict."""
        from printkit.referee.as_read import as_read

        return as_read(self)

    def notes(self) -> tuple[str, ...]:
        """What was not used; and warnings about a legal log that may not say what was meant."""
        record, match = self.record, self.match
        notes = (*_quotes(record), *record.notes) if record.leftovers or record.comments else record.notes
        if match is None or self.fault or match.is_reported:
            return notes
        rules = match.rules
        remarks: tuple[str, ...] = ()
        if isinstance(rules, Warns):
            remarks = rules.remarks(match.state, named=self.has_names, start=match.start)
        is_open = match.actor is not None
        if is_open and (outcome := match.possible_outcome):
            remarks += (f"It may be over ({describe_outcome(outcome)}): a 'Result:' line would settle it.",)
        if is_open and not match.steps and "position" not in record.headers:
            remarks += ("This game has no steps.",)
        return (*notes, *map(match.players.say, remarks))


def judge(text: str, catalog: Catalog, default: Game | None = None) -> Iterator[Judgement]:
    """One judgement a game, each soon after it is reached; or one fault if there is no game at all."""
    referee, is_empty = _Referee(catalog), True
    records = read_records(text, catalog, default)
    # Reading and judging in turn, game by game, is markedly slower for a large file.
    for record in chain.from_iterable(iter(lambda: list(islice(records, _BATCH)), [])):
        is_empty, judgement = False, referee.judge(record)
        if record.otherwise and judgement.fault and judgement.fault.rule:
            yield from map(referee.judge, record.otherwise)
        else:
            yield judgement
    if is_empty:
        yield no_game("There is no game in this file: a log starts with a line such as 'Game: Capture'.")


def no_game(message: str) -> Judgement:
    """The judgement on a file that holds no game, or that cannot be read at all."""
    return Judgement(Record(1, None, None, ()), None, Stop(Place(1, 1, "", ""), message))


class _Referee:
    """Holds what one game of a file passes on to the next."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._memories: dict[Game, Any] = {}
        self._aliases: dict[str, str] = {}

    def judge(self, record: Record) -> Judgement:
        setup, fault = record.setup, None
        if setup is None:
            assert isinstance(record.entries[0], Stop)
            return Judgement(record, None, record.entries[0])
        game, rules = setup.game, setup.rules
        match = Match(game, rules, setup.players, setup.values, setup.start or self._remembered(game, rules))
        is_own = not (record.kept and NAMING_KEYS.isdisjoint(record.headers))
        seating = Seating(match, self._aliases, is_fixed=setup.is_order_given and is_own, is_own=is_own)
        umpire = Umpire(record, match, seating)
        try:
            umpire.follow()
        except Stop as stop:
            fault = stop
        if record.leftovers:
            fault = self._weighed(record, setup, match, fault, umpire.has_names and seating.is_fixed)
        if fault:
            return Judgement(record, match, fault, offence=umpire.offence)
        if isinstance(rules, Learns) and match.actor is None and not match.declared:
            self._memories[game] = rules.remember(self._memories.get(game), match.state)
        return Judgement(record, match, None, tuple(umpire.claims), umpire.has_names)

    def _remembered(self, game: Game, rules: AnyRules) -> Any:
        memory = self._memories.get(game)
        return rules.start_after(memory) if memory and isinstance(rules, Learns) else None

    def _weighed(
        self, record: Record, setup: Setup, match: Match, fault: Stop | None, is_order_shown: bool
    ) -> Stop | None:
        """A doubt outweighs any verdict that rests on the defaults, and so the game shows no winner."""
        scales = Scales(record, setup, match.players, match.standing.outcome, match.lines, is_order_shown)
        doubt = scales.first_doubt(self._catalog)
        if doubt is None:
            return fault
        if fault and fault.place.line <= doubt.place.line and not (fault.rule and doubt.is_in_header):
            return fault
        match.undo_to(0 if doubt.is_in_header else bisect_left(match.lines, doubt.place.line))
        return doubt


def _quotes(record: Record) -> Iterator[str]:
    """Lines that follow each other, or have one blank line between, share a note."""
    # `#1 a1-a2` is a comment, but may have been meant as a move number.
    said = [(span, span.text) for span in record.comments if span.text[1:2].isdecimal() and span.start == 0]
    said += [(each.span, each.text) for each in record.leftovers if each.is_quoted]
    runs: list[list[tuple[Span, str]]] = []
    for span, text in sorted(said, key=lambda each: each[0].line.number)[:_MOST_QUOTED]:
        if runs and span.line.number - runs[-1][-1][0].line.number <= 2 and len(runs[-1]) < _LONGEST_RUN:
            runs[-1].append((span, text))
        else:
            runs.append([(span, text)])
    for run in runs:
        texts = (
            f"line {span.line.number} {quoted(' '.join(text.split()), _LONGEST_QUOTE)}" for span, text in run
        )
        yield f"Not used: {', '.join(texts)}."
    if len(said) > _MOST_QUOTED:
        yield f"Not used: {len(said) - _MOST_QUOTED:,} more."

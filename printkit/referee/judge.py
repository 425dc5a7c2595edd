"""Judges every game in a file."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from printkit.logs.claims import Claim, read_claim
from printkit.logs.entries import Entry, EntryReader, Kind
from printkit.logs.faults import LogRule, Stop
from printkit.logs.lines import CLAIM_KEYS, Place
from printkit.logs.records import Record, read_records
from printkit.logs.setup import set_up
from printkit.model.capabilities import Learns, Warns
from printkit.model.catalog import Catalog
from printkit.model.game import Game
from printkit.model.rules import CHANCE, Illegal, Unreadable
from printkit.model.wording import describe_outcome
from printkit.referee.match import Match


class Judgement(NamedTuple):
    """All that the referee found out about one game."""

    line: int
    game: Game | None
    match: Match | None
    """None if the headers could not be read."""
    fault: Stop | None
    claims: tuple[Claim, ...] = ()
    has_names: bool = False

    def notes(self) -> tuple[str, ...]:
        """Warnings about a log that is legal, but may not say what was meant."""
        match = self.match
        if match is None or self.fault:
            return ()
        rules = match.rules
        remarks = rules.remarks(match.state, named=self.has_names) if isinstance(rules, Warns) else ()
        if match.actor is not None and (outcome := match.possible_outcome):
            remarks += (f"It may be over ({describe_outcome(outcome)}): a 'Result:' line would settle it.",)
        return tuple(map(match.players.say, remarks))


def judge(text: str, catalog: Catalog, default: Game | None = None) -> Iterator[Judgement]:
    """One judgement a game, each as soon as it is reached; or one fault if there is no game at all."""
    memories: dict[Game, Any] = {}
    is_empty = True
    for record in read_records(text, catalog, default):
        is_empty = False
        yield _judge_record(record, catalog, memories)
    if is_empty:
        yield no_game("There is no game in this file: a log starts with a line such as 'Game: Capture'.")


def no_game(message: str) -> Judgement:
    """The judgement on a file that holds no game, or that cannot be read at all."""
    return Judgement(1, None, None, Stop(Place(1, 1, "", ""), message))


def _judge_record(record: Record, catalog: Catalog, memories: dict[Game, Any]) -> Judgement:
    match = None
    try:
        setup = set_up(record, catalog)
        match = Match(setup.game, setup.rules, setup.players, setup.values, memories.get(setup.game))
        claims = [read_claim(each, setup.players) for each in record.headers if each.key in CLAIM_KEYS]
        reader = EntryReader(setup, record.body)
        for entry in reader:
            _take(match, entry, claims)
        for claim in claims:
            _check(claim, match)
    except Stop as fault:
        return Judgement(record.line, record.game, match, fault)
    if isinstance(match.rules, Learns) and match.actor is None and not match.declared:
        memories[setup.game] = match.rules.remember(memories.get(setup.game), match.state)
    return Judgement(record.line, record.game, match, None, tuple(claims), reader.saw_names)


def _take(match: Match, entry: Entry, claims: list[Claim]) -> None:
    kind, value, row, index = entry
    try:
        if kind is Kind.CLAIM:
            claims.append(value)
        elif kind is Kind.WINNER:
            match.award(value)
        elif kind is Kind.RESIGN:
            match.resign(row.line.number, row.seat)
        else:
            match.play([value], row.line.number, CHANCE if kind is Kind.CHANCE else row.seat)
    except Illegal as error:
        place, message = row.place(index), error.message
        if index == 0 and row.seat is None and place.text.casefold() in match.players.seat_of:
            message += f" If {place.text} is a player, put a colon after it."
        raise Stop(place, message, error.rule) from None
    except Unreadable as error:
        raise Stop(row.place(index), error.message) from None


def _check(claim: Claim, match: Match) -> None:
    """Hold a `Result:` or `Score:` against the steps."""
    if claim.outcome and match.actor is not None and claim.outcome == match.possible_outcome:
        match.declared = claim.outcome
    outcome, score = match.standing
    if claim.outcome and claim.outcome != outcome:
        message = f"This says that {describe_outcome(claim.outcome)}, but {match.truth()}."
        raise Stop(claim.header.value_place(), match.players.say(message), LogRule.RESULT)
    # A lone score may have commas between its thousands.
    if claim.score not in (None, score) and not (len(score) == 1 and claim.header.value == f"{score[0]:,}"):
        truth = f"The steps make the score {'-'.join(map(str, score))} ({match.game.score})."
        raise Stop(claim.header.value_place(), truth if score else "This game has no score.", LogRule.SCORE)

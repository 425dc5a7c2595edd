"""Judges every game in a file."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from printkit.referee.claims import read_claim
from printkit.referee.entries import EntryReader
from printkit.referee.faults import Stop
from printkit.referee.game import Game
from printkit.referee.lines import CLAIM_KEYS, Place
from printkit.referee.match import Match
from printkit.referee.records import Record, read_records
from printkit.referee.setup import set_up
from printkit.referee.shelf import Shelf


class Judgement(NamedTuple):
    """All that the referee found out about one game."""

    line: int
    game: Game | None
    match: Match | None
    """None if the headers could not be read."""
    fault: Stop | None


def judge(text: str, shelf: Shelf, default: Game | None = None) -> Iterator[Judgement]:
    """One judgement a game, each as soon as it is reached; or one fault if there is no game at all."""
    memories: dict[Game, Any] = {}
    is_empty = True
    for record in read_records(text, shelf, default):
        is_empty = False
        yield _judge_record(record, shelf, memories)
    if is_empty:
        yield no_game("There is no game in this file: a log starts with a line such as 'Game: Capture'.")


def no_game(message: str) -> Judgement:
    """The judgement on a file that holds no game, or that cannot be read at all."""
    return Judgement(1, None, None, Stop(Place(1, 1, "", ""), message))


def _judge_record(record: Record, shelf: Shelf, memories: dict[Game, Any]) -> Judgement:
    match = None
    try:
        setup = set_up(record, shelf)
        match = Match(setup, memories.get(setup.game))
        match.claims += [read_claim(each, setup.players) for each in record.headers if each.key in CLAIM_KEYS]
        reader = EntryReader(setup, record.body)
        match.play(reader)
        match.has_names = reader.saw_names
        match.check_claims()
    except Stop as fault:
        return Judgement(record.line, record.game, match, fault)
    if match.actor is None and not match.declared:
        memories[setup.game] = match.rules.remember(memories.get(setup.game), match.state)
    return Judgement(record.line, record.game, match, None)

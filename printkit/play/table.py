"""Who sits at a session, and its luck: the people, the computer, the dice and the deck."""

from collections.abc import Callable, Container, Iterable
from itertools import islice
from random import Random
from typing import Any

from printkit.base.errors import BadOption, listed, quoted
from printkit.model.capabilities import HidesHands, Offer, RollsInTurn
from printkit.model.rules import CHANCE, who
from printkit.model.search.strategy import STRATEGY, AnyStrategy, Strategy
from printkit.play.session import Session
from printkit.referee.match import Match
from printkit.referee.narration import narrate

_MOST_WEIGHED = 3000


class GameTable:
    def __init__(self, session: Session, computers: Container[int], seed: int) -> None:
        self.session = session
        self.match = session.match
        self.rules = session.rules
        self.people = [seat for seat in range(self.rules.seats) if seat not in computers]
        self.strategy = strategy_for(self.match)
        self._seed = seed
        self._settle()

    def push(self, step: Any) -> None:
        """Take a step, or raise Illegal."""
        self.session.push(step)
        self._settle()

    def commitments(self) -> tuple[str, ...]:
        """What the mover must choose among before rolling, if anything."""
        return self.rules.commitments(self.match.view) if isinstance(self.rules, RollsInTurn) else ()

    def offer(self, commitment: str | None) -> Offer[Any] | None:
        """The mover's roll, in a game that has one within a step."""
        rules = self.rules
        return (
            rules.offer(self.match.state, commitment, self._rng()) if isinstance(rules, RollsInTurn) else None
        )

    def advance(
        self, strategy: AnyStrategy | None = None, roll: Callable[[str | None], Offer[Any]] | None = None
    ) -> None:
        """Make the step that is due: chance's, or the computer's. `roll` stands in for `offer`."""
        if self.session.actor == CHANCE:
            self.push(self.rules.roll(self.match.state, self._rng()))
            return
        strategy, view, rng = strategy or self.strategy, self.match.view, self._rng("computer")
        commitments = self.commitments()
        offer = (roll or self.offer)(strategy.commit(view, commitments, rng) if commitments else None)
        steps = offer.steps if offer else list(islice(self.session.legal(), _MOST_WEIGHED))
        self.push(strategy.play(view, steps, rng))

    def undo(self, movers: Container[int] | None = None) -> str | None:
        """Take back a person's last step, or one of these movers', and all after it. Returns words for it."""
        session = self.session
        for index in reversed(range(session.first_step, len(self.match.steps))):
            if session.mover_of(index) in (movers or self.people):
                secret = self._secret_at(index)
                while len(self.match.steps) > index:
                    step = session.undo()
                return session.spell(step) if secret is None else f"{self.match.players.name(secret)}'s draw"
        return None

    def news(self, index: int) -> str:
        """What a step did, as far as everyone at the screen may know."""
        if (secret := self._secret_at(index)) is not None:
            return self.match.players.say(f"{who(secret)} draws, in secret.")
        return narrate(self.match, index)

    def _secret_at(self, index: int) -> int | None:
        """The seat that drew at this step, if someone else at the screen must not see what."""
        if not isinstance(self.rules, HidesHands) or self.session.mover_of(index) != CHANCE:
            return None
        secret = self.rules.secret_of(self.match.states[index])
        return None if self.people in ([], [secret]) else secret

    def _rng(self, purpose: str = "chance") -> Random:
        """One for each step, so that neither undo nor resuming changes the luck."""
        return Random(f"{self._seed} {len(self.match.steps)} {purpose}")

    def _settle(self) -> None:
        self.match.settle(self.strategy.settle(self.match.state))


def strategy_for(match: Match) -> AnyStrategy:
    return match.game.part(STRATEGY)(match.rules) if match.game.has(STRATEGY) else Strategy(match.rules)


def computer_seats(match: Match, typed: Iterable[str]) -> set[int]:
    """From words such as `P2`, a player's name, `P2,P3` or `all`."""
    seats: set[int] = set()
    every = range(match.rules.seats)
    for word in (word.strip().casefold() for each in typed for word in each.split(",")):
        seat = match.players.seat_of.get(word, -1)
        if word != "all" and seat not in every:
            raise BadOption(
                "computer", f"cannot be {quoted(word)}: use {listed([*match.players.names, 'all'])}."
            )
        seats.update(every if word == "all" else [seat])
    return seats

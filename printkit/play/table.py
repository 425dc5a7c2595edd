"""Who sits at a session, and its luck: the people, the computer, the dice and the deck."""

from collections.abc import Callable, Container, Iterable
from itertools import islice
from random import Random
from typing import Any

from printkit.base.errors import BadOption, listed, quoted
from printkit.model.capabilities import Offer, RollsInTurn
from printkit.model.rules import CHANCE, Illegal
from printkit.model.search.strategy import STRATEGY, AnyStrategy, Strategy
from printkit.play.session import Session
from printkit.play.view import View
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

    @property
    def view(self) -> View:
        """That of the person who is to choose or to draw; at other times, the shared one."""
        movers = View.of_mover(self.match)
        return movers if movers.seat in self.people else self.shared_view

    @property
    def shared_view(self) -> View:
        """What everyone at the screen may know."""
        if len(self.people) == 1:
            return View(self.match, self.people[0])
        return View(self.match)

    def push(self, step: Any) -> None:
        """Take a step, or raise Illegal."""
        try:
            self.session.push(step)
        except Illegal as error:
            raise self.view.refusal(step, error) from None
        self._settle()

    def commitments(self) -> tuple[str, ...]:
        """What the mover must choose among before rolling, if anything."""
        return self.rules.commitments(self.match.state) if isinstance(self.rules, RollsInTurn) else ()

    def rolled(self) -> Offer[Any] | None:
        """A roll that the position holds already. No commitment need come before it."""
        return self.rules.rolled(self.match.state) if isinstance(self.rules, RollsInTurn) else None

    def offer(self, commitment: str | None) -> Offer[Any] | None:
        """The mover's roll, in a game that has one within a step."""
        if not isinstance(self.rules, RollsInTurn):
            return None
        return self.rules.offer(self.match.state, commitment, self._rng())

    def advance(
        self, strategy: AnyStrategy | None = None, roll: Callable[[str | None], Offer[Any]] | None = None
    ) -> None:
        """Make the step that is due: chance's, or the computer's. `roll` stands in for `offer`."""
        if self.session.actor == CHANCE:
            self.push(self.rules.roll(self.match.state, self._rng()))
            return
        strategy = strategy or self.strategy
        seen = View.of_mover(self.match).state
        rng = self._rng("computer")
        offer = self.rolled()
        if offer is None:
            commitments = self.commitments()
            commitment = strategy.commit(seen, commitments, rng) if commitments else None
            offer = (roll or self.offer)(commitment)
        steps = offer.steps if offer else list(islice(self.session.legal(), _MOST_WEIGHED))
        self.push(strategy.play(seen, steps, rng))

    def undo(self, movers: Container[int] | None = None) -> str | None:
        """Take back a person's last step, or one of these movers', and all after it. Returns words for it."""
        session = self.session
        for index in reversed(range(session.first_step, len(self.match.steps))):
            if session.mover_of(index) in (movers or self.people):
                words = session.spell(self.match.steps[index])
                if (drawer := self.shared_view.secret_drawer(index)) is not None:
                    words = f"{self.match.players.name(drawer)}'s draw"
                while len(self.match.steps) > index:
                    session.undo()
                return words
        return None

    def news(self, index: int) -> str:
        """What a step did, as far as everyone at the screen may know. Computers alone keep no secrets."""
        if not self.people:
            return narrate(self.match, index)
        return self.shared_view.news(index)

    def _rng(self, purpose: str = "chance") -> Random:
        """One for each step, so that neither undo nor resuming changes the luck."""
        return Random(f"{self._seed} {len(self.match.steps)} {purpose}")

    def _settle(self) -> None:
        settled = self.strategy.settle(self.match.state)
        if settled is not self.match.state:
            self.match.settle(settled)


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

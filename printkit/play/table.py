"""Who sits at a session, and its luck: the people, the computer, the dice and the deck."""

from collections.abc import Callable, Container, Iterable
from copy import copy
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from printkit.base.errors import BadOption, PrintkitError, listed, quoted
from printkit.model.capabilities import Offer, RollsInTurn
from printkit.model.rules import CHANCE, MOST_STEPS, Illegal, Unreadable
from printkit.model.search.strategy import STRATEGY, AnyStrategy, Strategy
from printkit.model.wording import sentence
from printkit.play.session import Session
from printkit.play.strengths import FULL, computer_player
from printkit.play.view import View
from printkit.referee.faults import Stop
from printkit.referee.match import Match, Resignation
from printkit.referee.narration import narrate
from printkit.referee.typed import Typed

_MOST_WEIGHED = 3000


class Refused(PrintkitError):
    """Words that were not played, with the permanent name of the rule that they break, if any."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(f"{message} (Rule {rule})" if rule else message)
        self.message = message
        self.rule = rule


class GameTable:
    def __init__(
        self,
        session: Session,
        computers: Container[int],
        seed: int,
        strength: str = FULL,
        *,
        settles: bool = True,
    ) -> None:
        """`settles`: whether to pick one position, where a step's words could stand for several."""
        self.session = session
        self.match = session.match
        self.rules = session.rules
        self.people = [seat for seat in range(self.rules.seats) if seat not in computers]
        self.strength = strength
        self._seed = seed
        self._settles = settles
        self._settle()

    @cached_property
    def strategy(self) -> AnyStrategy:
        """At full strength, for hints."""
        return strategy_for(self.match)

    def copy(self) -> "GameTable":
        twin = copy(self)
        twin.session = self.session.copy()
        twin.match = twin.session.match
        return twin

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

    def read(self, text: str) -> list[Typed]:
        """The steps in a typed line, of which there is at least one; or raise Refused."""
        try:
            steps = self.session.read(text)
        except Stop as fault:
            raise Refused(fault.message, fault.rule) from None
        if not steps:
            raise Refused(f"That is not a step: write one such as {self.match.game.words[0][0]}.")
        return steps

    def take(self, step: Any, *, is_chance: bool) -> None:
        """Take a step that someone typed, or raise Refused."""
        match = self.match
        actor = match.actor
        if actor is not None and is_chance != (actor == CHANCE) and not isinstance(step, Resignation):
            raise Refused(match.players.say(sentence(f"not yet: {self.rules.due(match.state)}")))
        if len(match.steps) >= MOST_STEPS:
            raise Refused(f"This game is at the limit of {MOST_STEPS:,} steps.")
        try:
            self.push(step)
        except Illegal as error:
            raise Refused(error.message, str(error.rule)) from None
        except Unreadable as error:
            raise Refused(error.message) from None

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
        strategy = strategy or computer_player(self.strategy, self.strength)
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
        if not self._settles:
            return
        settled = self.strategy.settle(self.match.state)
        if settled is not self.match.state:
            self.match.settle(settled)


def strategy_for(match: Match) -> AnyStrategy:
    if match.game.has(STRATEGY):
        return match.game.part(STRATEGY)(match.rules)
    return Strategy(match.rules)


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

"""The library's game: a table, worked by words."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any

from printkit.base.errors import PrintkitError, quoted
from printkit.base.threads import RENDERING
from printkit.model.capabilities import Offer
from printkit.model.rules import CHANCE, AnyRules
from printkit.play.hints import MOST_LEGAL, SECONDS, advise, mover_in
from printkit.play.opening import position_of
from printkit.play.session import Session
from printkit.play.table import GameTable, Refused
from printkit.referee.match import Resignation
from printkit.referee.narration import in_a_line


@dataclass(frozen=True)
class Solution:
    """What `solve` found."""

    outcome: str | None
    """What best play gives, if that is proved."""
    best: tuple[str, ...]
    """Steps that are proved to reach it; failing that, the computer's."""


class Game:
    """A game in progress. `start`, `open_file` and `open_text` make one."""

    def __init__(self, session: Session, seed: int, *, is_real: bool) -> None:
        # Like the referee, it keeps every drawing that a Sprouts word could mean.
        self._table = GameTable(session, (), seed, settles=False)
        self._is_real = is_real
        self._commitment: str | None = None
        self._listed: dict[str, Any] = {}
        """What `legal` last gave, so that pushing one of those words needs no reading."""
        self._pushes: list[tuple[int, str | None]] = [
            (index, None)
            for index in range(len(session.match.steps))
            if is_real or session.mover_of(index) != CHANCE
        ]
        """The count of steps, and the commitment, before each push."""
        self._deal()

    @property
    def mover(self) -> str | None:
        """`P1` to `P4`; `chance` while a real deal or roll is due; None once the game is over."""
        return mover_in(self._table.match)

    @property
    def outcome(self) -> str:
        """As in a verdict."""
        return self._table.match.standing.outcome

    @property
    def score(self) -> tuple[int, ...]:
        return self._table.match.standing.score

    def legal(self) -> list[str]:
        """The mover's choices, spelled as in a log. Where a choice comes before a roll, that one alone."""
        if commitments := self._commitments():
            return list(commitments)
        offer = self._offer()
        steps = offer.steps if offer else islice(self._table.session.legal(), MOST_LEGAL)
        spell = _speller(self._table.rules)
        self._listed = {spell(step): step for step in steps}
        return list(self._listed)

    def push(self, step: str) -> None:
        """Play a step, or several, in any spelling that a log may use; or raise, and change nothing."""
        before = (len(self._table.match.steps), self._commitment)
        try:
            self._take(step)
        except PrintkitError:
            self._go_back(*before)
            raise
        self._pushes.append(before)
        self._listed = {}

    def undo(self) -> None:
        """Take back the last push, or the last choice of a recorded game. The luck stays the same."""
        if not self._pushes:
            raise PrintkitError("There is no step to take back.")
        self._go_back(*self._pushes.pop())

    def copy(self) -> "Game":
        """A game that goes its own way from here, with the same luck."""
        twin = copy(self)
        twin._table = self._table.copy()
        twin._pushes = list(self._pushes)
        return twin

    def log(self) -> str:
        """A log that `check` reads back as this game. It holds every hand."""
        return self._table.session.log_text()

    def position(self) -> str:
        """One line, for `start(..., position=)` or a log's `Position:` header."""
        match = self._table.match
        offer = self._offer()
        # A roll that followed a commitment would, without it, let the mover choose again.
        if offer and offer.state and not self._commitment:
            return position_of(match, offer.state)
        return position_of(match, match.state)

    def solve(self, seconds: float = SECONDS) -> Solution:
        """Search for at most so long, knowing only what the mover may know."""
        table = self._table
        if table.match.actor is None:
            return Solution(self.outcome, ())
        if table.match.actor == CHANCE:
            return Solution(None, ())
        offer = self._offer()
        advice = advise(table.match, table.strategy, seconds, offer)
        if advice.commitment and not self._is_real:
            return Solution(advice.outcome, (advice.commitment,))
        steps = advice.steps
        if not steps:
            choices = offer.steps if offer else list(islice(table.view.legal(), MOST_LEGAL))
            steps = (table.strategy.choose(table.view.state, choices, Random(0)),)
        return Solution(advice.outcome, tuple(map(table.rules.spell, steps)))

    def __repr__(self) -> str:
        return f"<{in_a_line(self._table.match)}>"

    def __str__(self) -> str:
        """The position in text, as the mover sees it."""
        return self._table.view.picture()

    def _repr_svg_(self) -> str:
        from printkit.play.drawn import view_as_svg

        with RENDERING:
            return view_as_svg(self._table.match, self._table.view)

    def _commitments(self) -> tuple[str, ...]:
        """What the mover has yet to choose among before our roll."""
        table = self._table
        if self._is_real or self._commitment or table.match.actor is None or table.rolled():
            return ()
        return table.commitments()

    def _offer(self) -> Offer[Any] | None:
        """The roll that the mover has now, if any."""
        table = self._table
        if table.match.actor is None:
            return None
        if self._is_real or self._commitments():
            return table.rolled()
        return table.rolled() or table.offer(self._commitment)

    def _take(self, text: str) -> None:
        table = self._table
        if not isinstance(text, str):
            raise PrintkitError(f"A step is text, such as {table.match.game.words[0][0]}.")
        if text in self._listed:
            table.take(self._listed[text], is_chance=False)
            self._end_step()
            return
        if text.strip().lower() in self._commitments():
            self._commitment = text.strip().lower()
            return
        for step, is_chance in table.read(text):
            if is_chance and not self._is_real:
                raise Refused(
                    "The seed deals and rolls in this game: start it with real=True to give your own."
                )
            offers = self._offers_open()
            table.take(step, is_chance=is_chance)
            if offers and not isinstance(step, Resignation):
                self._check_roll(step, offers)
            self._end_step()

    def _offers_open(self) -> list[Offer[Any]]:
        """A whole step may be pushed at once, if its roll is the one that would have come."""
        if offer := self._offer():
            return [offer]
        return [offer for each in self._commitments() if (offer := self._table.offer(each))]

    def _check_roll(self, step: Any, offers: list[Offer[Any]]) -> None:
        if any(step in offer.steps for offer in offers):
            return
        word = quoted(self._table.rules.spell(step))
        raise Refused(f"{word} is not what was lifted and rolled: see legal(), or start with real=True.")

    def _end_step(self) -> None:
        self._commitment = None
        self._deal()

    def _deal(self) -> None:
        while not self._is_real and self._table.match.actor == CHANCE:
            self._table.advance()

    def _go_back(self, count: int, commitment: str | None) -> None:
        while len(self._table.match.steps) > count:
            self._table.session.undo()
        self._commitment = commitment
        self._listed = {}


@lru_cache(maxsize=16)
def _speller(rules: AnyRules) -> Callable[[Any], str]:
    """Most steps are legal turn after turn, and spelling them would be most of a simulation's work."""
    return lru_cache(maxsize=4096, typed=True)(rules.spell)

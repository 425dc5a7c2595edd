"""A game in progress as whoever holds the screen may see it, and what they can do there."""

from collections.abc import Collection
from typing import Any

from printkit.art.look import FIGURE, Look
from printkit.base.errors import PrintkitError
from printkit.drawing.theme import COLOUR
from printkit.games.shared.taps import TAPS, Route, Taps
from printkit.model.capabilities import HidesHands, Offer, RollsInTurn
from printkit.model.rules import CHANCE
from printkit.play.hints import advise
from printkit.play.puzzles import Puzzle
from printkit.referee.match import Resignation
from printkit.studio.sitting import Sitting, take
from printkit.studio.turns import Turn, follow


class Position:
    """Always played from the sitting's log, so that it is just what its address will give again."""

    def __init__(self, sitting: Sitting, tapped: Route = (), puzzle: Puzzle | None = None) -> None:
        self.table = table = sitting.table()
        self.sitting = sitting.after(table)
        self.match = match = table.match
        self.is_solved = puzzle.judge(match.steps[table.session.first_step :]) if puzzle else None
        self.viewer = self._viewer()
        self.view = self._seen(match.state)
        look = Look(COLOUR, match.players.names)
        if match.steps and not isinstance(match.steps[-1], Resignation):
            look = look._replace(step=match.steps[-1], before=self._seen(match.states[-2]))
        self.figure = match.game.part(FIGURE)(table.rules, self.view, look)
        kind = match.game.part(TAPS) if match.game.has(TAPS) else Taps
        # What a real deck can give next depends on every hand.
        self.taps = kind(table.rules, match.state if match.actor == CHANCE else self.view, look, self.figure)
        self.turn, self._roll = Turn(), puzzle.problem.roll if puzzle else ""
        if match.actor in (CHANCE, *table.people) and self.is_solved is None:
            self.turn = follow(table, self.taps, tapped, is_real=sitting.is_real, roll=self._roll)

    @property
    def is_computers_turn(self) -> bool:
        return self.match.actor not in (None, CHANCE, *self.table.people)

    @property
    def can_undo(self) -> bool:
        session = self.table.session
        movers = map(session.mover_of, range(session.first_step, len(self.match.steps)))
        return any(self.sitting.is_real or mover in self.table.people for mover in movers)

    def act(self, action: str | None, typed: str) -> Sitting:
        """The sitting after a button, or after the step that the taps made. This position is then spent."""
        table = self.table
        match action:
            case "restart":
                return self.sitting._replace(steps=())
            case "undo" if self.sitting.is_real:
                table.session.undo()  # A deal can be mistapped too.
            case "undo":
                table.undo()
            case "computer" if self.is_computers_turn:
                table.advance()
            case "resign":
                take(table, "resign")
            case "type":
                self._take_typed(typed)
            case None if self.turn.word:
                take(table, self.turn.word)
        return self.sitting.after(table)

    def hint(self) -> tuple[tuple[str, ...], set[str]]:
        """The advice, and the next tap of the first step that it recommends."""
        if self.match.actor == CHANCE or not self.turn.choices:
            return (), set()
        turn, known = self.turn, self._known_rolls()
        advice = advise(self.match, self.table.strategy, offer=turn.offer or _joined(known.values()))
        steps, made = advice.steps[:1], turn.tapped[turn.settled :]
        if isinstance(self.table.rules, RollsInTurn) and turn.offer is None:
            return advice.lines, {
                lift for lift, offer in known.items() for step in steps if step in offer.steps
            }
        routes = [route for step in steps for route in self.taps.routes(step)]
        onward = [route[len(made) :] for route in routes if route[: len(made)] == made] or routes
        return advice.lines, {name for route in onward for name in route[:1]}

    def _known_rolls(self) -> dict[str, Offer[Any]]:
        """By the die to lift, in a puzzle that gives the roll beforehand."""
        rules = self.table.rules
        if not (self._roll and isinstance(rules, RollsInTurn)):
            return {}
        return {lift: rules.offers(self.match.state, lift)[self._roll] for lift in self.table.commitments()}

    def _take_typed(self, word: str) -> None:
        offer = _joined(self._known_rolls().values()) or self.turn.offer
        take(self.table, word)
        step = self.match.steps[-1]
        is_our_roll = isinstance(self.table.rules, RollsInTurn) and not self.sitting.is_real
        if is_our_roll and not isinstance(step, Resignation) and not (offer and step in offer.steps):
            raise PrintkitError("That is not the die that was lifted, or the face that was rolled.")

    def _viewer(self) -> int | None:
        """Whose hidden pieces are shown, in a game that has any and is not over."""
        rules, actor, people = self.table.rules, self.match.actor, self.table.people
        if not isinstance(rules, HidesHands) or actor is None:
            return None
        seat = rules.secret_of(self.match.state) if actor == CHANCE else actor
        return seat if seat in people else people[0]

    def _seen(self, state: Any) -> Any:
        rules = self.table.rules
        return (
            rules.view(state, self.viewer)
            if isinstance(rules, HidesHands) and self.viewer is not None
            else state
        )


def _joined(offers: Collection[Offer[Any]]) -> Offer[Any] | None:
    steps = tuple(step for offer in offers for step in offer.steps)
    return next((offer._replace(steps=steps) for offer in offers), None)

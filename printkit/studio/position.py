"""A game in progress as whoever holds the screen may see it, and what they can do there."""

from collections.abc import Iterator
from typing import Any

from printkit.art.look import Look
from printkit.base.errors import PrintkitError
from printkit.drawing.theme import COLOUR
from printkit.games.shared.taps import AnyTaps, taps_for
from printkit.model.capabilities import RollsInTurn
from printkit.model.rules import CHANCE
from printkit.play.puzzles import Puzzle
from printkit.referee.match import Resignation
from printkit.studio.sitting import Sitting, take
from printkit.studio.turns import Turn, follow

_MOST_NEWS = 4


class Position:
    """Always played from the sitting's log, so that it is just what its address will give again.

    All that it shows is drawn from `view`.
    """

    def __init__(self, sitting: Sitting, puzzle: Puzzle | None = None) -> None:
        self.puzzle = puzzle
        self.table = table = sitting.table()
        self.match = table.match
        sitting = sitting.after(table)
        self.is_solved = self._judge()
        self.view = table.view
        self.covered_for = None
        """The seat that must say who they are before their hand is shown."""
        if self.view.has_secrets and self.view.is_hand_known and len(table.people) > 1:
            self.covered_for = None if self.view.seat == sitting.seen else self.view.seat
        if self.covered_for is not None or self.view.seat is None:
            # Once a hand is put away nothing, not even Undo, brings it back unasked.
            sitting = sitting._replace(seen=None)
            self.view = table.shared_view
        self.taps = self._taps()
        self.turn = Turn()
        if self.is_to_tap:
            self.turn = follow(table, self.taps, sitting.tapped, is_real=sitting.is_real)
            sitting = sitting._replace(tapped=self.turn.tapped)
        self.sitting = sitting

    @property
    def is_to_tap(self) -> bool:
        is_ours = self.match.actor in (CHANCE, *self.table.people)
        return is_ours and self.is_solved is None and self.covered_for is None

    @property
    def is_deal(self) -> bool:
        return self.is_to_tap and self.match.actor == CHANCE

    @property
    def is_computers_turn(self) -> bool:
        return self.match.actor not in (None, CHANCE, *self.table.people) and not self.puzzle

    @property
    def is_opening(self) -> bool:
        """Whether nobody has chosen a step at this sitting."""
        return all(mover == CHANCE for mover in self._movers())

    @property
    def can_undo(self) -> bool:
        is_ours = (self.sitting.is_real or mover in self.table.people for mover in self._movers())
        return bool(self.turn.tapped) or any(is_ours)

    def shown(self) -> AnyTaps:
        """The board with any half-made step on it; but not where the step would find out a secret."""
        if self.turn.so_far is None or self.view.has_secrets:
            return self.taps
        return self.taps.after(self.turn.so_far)

    def news(self) -> list[str]:
        """What has happened since a person last chose, with that choice."""
        session = self.table.session
        told = []
        for index in reversed(range(session.first_step, len(self.match.steps))):
            if self.view.secret_drawer(index) is None:
                told.append(self.view.news(index))
            if session.mover_of(index) in self.table.people:
                break
        return told[:_MOST_NEWS][::-1]

    def tap(self, name: str) -> "Position":
        """The position after a tap, and after any step that it makes."""
        if not self.is_to_tap:
            return self
        return self._at(self.sitting._replace(tapped=(*self.sitting.tapped, name)))._played()

    def act(self, action: str, typed: str) -> "Position":
        """The position after a button. This one is then spent."""
        match action:
            case "restart":
                return self._at(self.sitting._replace(steps=(), tapped=(), hinted=()))
            case "undo":
                return self._undo()
            case "computer" if self.is_computers_turn:
                self.table.advance()
            case "resign" if self.is_to_tap:
                take(self.table, "resign")
            case "type" if self.is_to_tap:
                self._take_typed(typed)
            case _:
                return self._played()
        return self._moved_on()

    def rolled_steps(self) -> tuple[Any, ...]:
        """What the roll allows, once it is known."""
        rolled = self.table.rolled()
        return rolled.steps if rolled else self.turn.rolled_steps

    def _movers(self) -> Iterator[int | None]:
        session = self.table.session
        return map(session.mover_of, range(session.first_step, len(self.match.steps)))

    def _played(self) -> "Position":
        if not self.turn.word:
            return self
        take(self.table, self.turn.word)
        return self._moved_on(self.turn.left_over)._played()

    def _undo(self) -> "Position":
        if self.turn.tapped:
            return self._at(self.sitting._replace(tapped=self.turn.tapped[:-1]))
        if not self.sitting.is_real:
            self.table.undo()
            return self._moved_on()
        session = self.table.session
        step = session.undo()
        if step is None or session.actor != CHANCE:
            return self._moved_on()
        # Of a deal that was tapped in, only the last card is taken back.
        return self._moved_on(tuple(session.spell(step).strip("[]").split()[:-1]))

    def _take_typed(self, word: str) -> None:
        allowed = self.rolled_steps()
        take(self.table, word)
        step = self.match.steps[-1]
        is_our_roll = isinstance(self.table.rules, RollsInTurn) and not self.sitting.is_real
        if is_our_roll and not isinstance(step, Resignation) and step not in allowed:
            raise PrintkitError("That is not the die that was lifted, or the face that was rolled.")

    def _moved_on(self, tapped: tuple[str, ...] = ()) -> "Position":
        return self._at(self.sitting.after(self.table)._replace(tapped=tapped, hinted=()))

    def _at(self, sitting: Sitting) -> "Position":
        return Position(sitting, self.puzzle)

    def _judge(self) -> bool | None:
        if self.puzzle is None:
            return None
        steps = self.match.steps[self.table.session.first_step :]
        if any(isinstance(step, Resignation) for step in steps):
            raise PrintkitError("A puzzle cannot be resigned: ask for a hint, or try another.")
        return self.puzzle.judge(steps)

    def _taps(self) -> AnyTaps:
        match, view = self.match, self.view
        history = tuple(map(view.state_after, range(len(match.steps))))
        look = Look(COLOUR, match.players.names, history=history)
        last = len(match.steps) - 1
        if match.steps and match.resigned is None and view.secret_drawer(last) is None:
            look = look._replace(step=match.steps[last], before=history[last])
        return taps_for(match.game, match.rules, view.state, look)

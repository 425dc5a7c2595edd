"""The steps of one game and the position after each, under the rules that all games share."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

from printkit.model.capabilities import LeavesDoubt, PlaysInBulk
from printkit.model.game import Game
from printkit.model.rules import CHANCE, SEATS, UNFINISHED, AnyRules, Illegal, Standing, who
from printkit.model.wording import describe_outcome
from printkit.referee.faults import LogRule
from printkit.referee.players import Players


@dataclass(frozen=True)
class Resignation:
    """The one step that every game has."""

    seat: int


class Match:
    """Refuses a step with Illegal, whose message is ready to show, and is then as it was before that step."""

    def __init__(
        self, game: Game, rules: AnyRules, players: Players, values: Mapping[str, Any], start: Any = None
    ) -> None:
        self.game = game
        self.rules = rules
        self.players = players
        self.values = values
        """Every option's value, by keyword."""
        self.state = rules.start() if start is None else start
        self._bulk = rules.apply_all if isinstance(rules, PlaysInBulk) else None
        self._states = [self.state]
        self.steps: list[Any] = []
        self.lines: list[int] = []
        """The line of the log that holds each step."""
        self.declared: str | None = None
        """An outcome that a resignation or a claim gave, rather than the position."""
        self.reported_score: tuple[int, ...] = ()
        self.resigned: int | None = None
        self.refused: Any = None
        """The step that was last refused."""

    def copy(self) -> "Match":
        twin = copy(self)
        twin._states = list(self._states)
        twin.steps = list(self.steps)
        twin.lines = list(self.lines)
        return twin

    @property
    def start(self) -> Any:
        return self._states[0]

    @property
    def first(self) -> int:
        """The seat that moves first."""
        return max(self.rules.actor(self.start) or 0, 0)

    @property
    def states(self) -> list[Any]:
        """The start, then the position after each step. Checking seldom needs them, so they are replayed."""
        for step in self.steps[len(self._states) - 1 :]:
            last = self._states[-1]
            self._states.append(last if isinstance(step, Resignation) else self.rules.apply(last, step))
        return self._states

    @property
    def actor(self) -> int | None:
        """The seat to choose, CHANCE, or None once the game is over."""
        return None if self.declared else self.rules.actor(self.state)

    @property
    def standing(self) -> Standing:
        standing = self.rules.standing(self.state)
        if self.declared is None:
            return standing
        return Standing(self.declared, self.reported_score if self.is_reported else standing.score)

    @property
    def is_reported(self) -> bool:
        """Whether it has a result and no steps."""
        return self.declared is not None and not self.steps and self.resigned is None

    @property
    def possible_outcome(self) -> str | None:
        """How the game has ended, if it may be over though the steps cannot show it."""
        return self.rules.possible_outcome(self.state) if isinstance(self.rules, LeavesDoubt) else None

    def play(self, steps: Sequence[Any], line: int, seat: int | None = None) -> None:
        """Take steps that are all this seat's, or CHANCE's; without a seat, choices by whoever is to move."""
        if seat is None and self._bulk and not self.declared and (after := self._bulk(self.state, steps)):
            self.state = after
            self.steps += steps
            self.lines += [line] * len(steps)
            return
        # Every step of every log passes through this loop, so it keeps to local names.
        actor_of, apply, keep, state = self.rules.actor, self.rules.apply, self.steps.append, self.state
        allowed = () if self.declared else (0, 1, 2, 3) if seat is None else (seat,)
        try:
            for step in steps:
                if actor_of(state) not in allowed:
                    raise self._out_of_turn(state, seat)
                state = apply(state, step)
                keep(step)
        except Illegal as error:
            self.refused = step
            raise self._worded(error, line) from None
        finally:
            self.state = state
            self.lines += [line] * (len(self.steps) - len(self.lines))

    def resign(self, line: int, seat: int | None = None) -> None:
        """Give up for this seat; by default, for the one to move."""
        actor, seats = self.actor, self.rules.seats
        if actor is None:
            raise self._worded(self._out_of_turn(self.state, seat), line)
        seat = actor if seat is None else seat
        if seats > 2:
            raise Illegal(LogRule.RESIGN, f"Nobody can resign from a game with {seats} players.")
        if seat >= seats:
            raise Illegal(LogRule.TURN, f"{SEATS[seat]} is not in this game.")
        if seats == 2 and seat == CHANCE:
            raise Illegal(LogRule.RESIGN, "It is nobody's turn here, so put a name before 'resign'.")
        self.resigned = max(seat, 0)
        self.declared = SEATS[1 - seat] if seats == 2 else self.rules.resigned_alone
        self.steps.append(Resignation(self.resigned))
        self.lines.append(line)

    def award(self, winner: int) -> None:
        """End a game for two by naming its winner. Unless it may be over, the other player has resigned."""
        self.resigned = None if self.possible_outcome == SEATS[winner] else 1 - winner
        self.declared = SEATS[winner]

    def settle(self, state: Any) -> None:
        """Replace the position with one that the same steps could have given."""
        self.states[-1] = self.state = state

    def undo_to(self, count: int) -> None:
        """Take back all but the first steps."""
        del self.states[count + 1 :], self.steps[count:], self.lines[count:]
        self.state = self.states[count]
        self.declared = self.resigned = self.refused = None

    def truth(self) -> str:
        """How the game stands, as a clause to set against a false claim."""
        outcome = self.standing.outcome
        if outcome == UNFINISHED:
            return f"the game is not over: {self.rules.due(self.state)}"
        return f"by the steps {describe_outcome(outcome)}"

    def _out_of_turn(self, state: Any, seat: int | None) -> Illegal:
        actor = self.rules.actor(state)
        if self.declared or actor is None:
            ending = describe_outcome(self.declared or self.rules.standing(state).outcome)
            return Illegal(LogRule.GAME_OVER, f"The game was already over{{when}}: {ending}.")
        due = self.rules.due(state)
        if seat is None or CHANCE in (seat, actor):
            wanted = "A bracket must come first" if actor == CHANCE else "No bracket belongs here"
            return Illegal(LogRule.BRACKETS, f"{wanted}: {due}.")
        return Illegal(LogRule.TURN, f"It is not {who(seat)}'s turn: {due}.")

    def _worded(self, error: Illegal, line: int) -> Illegal:
        """The error with its names, and the line that `{when}` stands for: by default, the last step's."""
        count = len(self.steps)
        if error.since:
            states = self.states
            count = count if error.since(states[count]) else 0
            while count and error.since(states[count - 1]):
                count -= 1
        when = f" on line {self.lines[count - 1] if count <= len(self.lines) else line}" if count else ""
        return Illegal(error.rule, self.players.say(error.message.replace("{when}", when)))

"""What one player may know of a match. Whatever serves a player draws on this, and never on the state."""

from collections.abc import Iterator
from typing import Any

from printkit.model.capabilities import HidesHands
from printkit.model.rules import CHANCE, Illegal, who
from printkit.referee.match import Match, Resignation
from printkit.referee.narration import narrate, picture

_CLASH = "That does not fit the hidden hands: check it, or undo to a deal that was given wrongly."


class View:
    """A seat's view, which follows the match. Without a seat it is an onlooker's, who sees no hand."""

    def __init__(self, match: Match, seat: int | None = None) -> None:
        self._match = match
        self._hider = match.rules if isinstance(match.rules, HidesHands) else None
        self.seat = seat

    @classmethod
    def of_mover(cls, match: Match) -> "View":
        """For whoever is to choose, or about to draw. Once the game is over, an onlooker's."""
        if match.actor != CHANCE:
            return cls(match, match.actor)
        if isinstance(match.rules, HidesHands):
            return cls(match, match.rules.secret_of(match.state))
        return cls(match)

    @property
    def has_secrets(self) -> bool:
        """Whether the match holds any hand, so that its players must not see each other's views."""
        if self._hider is None:
            return False
        seats = range(self._match.rules.seats)
        return any(self._hider.is_hand_known(self._match.state, seat) for seat in seats)

    @property
    def is_hand_known(self) -> bool:
        """False if the log leaves out this seat's hand."""
        if self._hider is None or self.seat is None:
            return True
        return self._hider.is_hand_known(self._match.state, self.seat)

    @property
    def state(self) -> Any:
        return self._seen(self._match.state)

    def state_after(self, count: int) -> Any:
        """The position after so many steps."""
        return self._seen(self._match.states[count])

    def picture(self) -> str:
        return picture(self._match, self.state)

    def legal(self) -> Iterator[Any]:
        """This seat's choices. There are none unless it is to choose."""
        if self.seat is None or self.seat != self._match.actor:
            return iter(())
        return self._match.rules.steps(self.state)

    def secret_drawer(self, index: int) -> int | None:
        """The other seat that drew at this step, if this one must not see what."""
        if self._hider is None or isinstance(self._match.steps[index], Resignation):
            return None
        before = self._match.states[index]
        if self._match.rules.actor(before) != CHANCE:
            return None
        drawer = self._hider.secret_of(before)
        return None if drawer == self.seat else drawer

    def news(self, index: int) -> str:
        """What the step at an index did."""
        drawer = self.secret_drawer(index)
        if drawer is None:
            return narrate(self._match, index)
        return self._match.players.say(f"{who(drawer)} draws, in secret.")

    def refusal(self, step: Any, error: Illegal) -> Illegal:
        """Why the step that was due is refused. The true reason may name what another player holds."""
        if self._hider is None or self._match.actor is None or isinstance(step, Resignation):
            return error
        try:
            self._match.rules.apply(self.state, step)
        except Illegal as seen:
            return Illegal(seen.rule, self._match.players.say(seen.message.replace("{when}", "")))
        return Illegal(error.rule, _CLASH)

    def _seen(self, state: Any) -> Any:
        if self._hider is None:
            return state
        return self._hider.view(state, self.seat)

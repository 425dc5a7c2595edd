"""Whose steps are whose: the names that open lines, and the senders of chat messages."""

from printkit.base.errors import unknown
from printkit.model.rules import Unreadable, who
from printkit.referee.match import Match
from printkit.referee.reading.faults import Stop
from printkit.referee.reading.lines import Span
from printkit.referee.reading.players import name_key, tidy_name

_COLOURS = ("white", "black")


class Seating:
    """Gives names to the seats that the headers left without."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._sent: dict[str, set[int]] = {}

    def seat_of(self, label: Span, *, may_sit: bool = True) -> int:
        """The seat that a name has, or Stop. A new name takes the mover's, or else the next that is free."""
        match, name = self._match, label.text
        seat = match.players.find(name)
        if seat is None and all(match.players.given) and name_key(name) in _COLOURS:
            seat = _COLOURS.index(name_key(name))
        if seat is not None:
            return seat
        free = [each for each, given in enumerate(match.players.given) if not given]
        if not free or not (may_sit or not match.steps or (len(free) == 1 and match.players.are_named)):
            advice = (
                ""
                if match.players.are_named
                else " To use names, put a line such as 'Players: Ann, Bo' on top."
            )
            raise Stop(label.place(), unknown("player", name, match.players.names) + advice)
        seat = match.actor if may_sit and match.actor in free else free[0]
        match.players = match.players.with_name(seat, tidy_name(name))
        return seat

    def note_sender(self, sender: str) -> None:
        """Call this before each choice that came in a chat message."""
        if (actor := self._match.actor) is not None and actor >= 0:
            self._sent.setdefault(sender, set()).add(actor)

    def name_senders(self) -> None:
        """Where nobody is named, senders who each sent one seat's steps name those seats."""
        if self._sent and not self._match.players.are_named:
            for sender, seat in self._senders_seats().items():
                self._match.players = self._match.players.with_name(seat, tidy_name(sender))

    def who_resigns(self, sender: str | None, *, says_i: bool) -> int | None:
        """The seat for a resignation without a name, or None for the mover's; or Unreadable."""
        match, sent = self._match, self._sent.get(sender or "", set())
        own = match.players.find(sender) if sender else None
        own = self._senders_seats().get(sender or "") if own is None else own
        if match.rules.seats == 1 or match.actor is None or (len(sent) > 1 and not says_i):
            return None
        if own is None and says_i:
            raise Unreadable("This does not say who resigned: put a name before it.")
        if own is None or own == match.actor or says_i or (self._sent and sent <= {own}):
            return own
        doubt = f"{who(own)}, who sent this, or {who(max(match.actor, 0))}, who is to move"
        raise Unreadable(match.players.say(f"Either {doubt}, may have resigned: put a name before it."))

    def _senders_seats(self) -> dict[str, int]:
        seats = {sender: min(sent) for sender, sent in self._sent.items() if len(sent) == 1}
        return seats if len(set(seats.values())) == len(self._sent) else {}

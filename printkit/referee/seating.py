"""Whose steps are whose: by the names that open lines, and by who sent a chat's messages."""

from collections import defaultdict
from typing import NamedTuple

from printkit.base.errors import unknown
from printkit.model.rules import Unreadable, who
from printkit.referee.faults import Stop
from printkit.referee.match import Match
from printkit.referee.players import name_key, tidy_name
from printkit.referee.reading.lines import Message, Span
from printkit.referee.records import Steps

_COLOURS = ("white", "black")
_CONVINCING = 4
"""Steps that strangers must send in turn, before they are taken for the players under other names."""


class Sent(NamedTuple):
    """A step from a chat, with no name before it."""

    message: Message
    seat: int
    steps_before: int
    entry: Steps
    word: int


class Seating:
    """`aliases` has the players' names that senders have had, in the file's earlier games."""

    def __init__(self, match: Match, aliases: dict[str, str], *, is_fixed: bool, is_own: bool) -> None:
        self._match = match
        self._aliases = aliases
        self.is_fixed = is_fixed
        """Whether the order of play is given by headers, or shown by names or senders."""
        self._is_own = is_own
        self.sent: list[Sent] = []
        self._seats: dict[str, int] = {}

    def seat_of(self, label: Span, *, may_sit: bool = True) -> int:
        """The seat that a name has, or Stop. A new name takes the mover's, or else the next that is free."""
        match, name = self._match, label.text
        players = match.players
        seat = players.find(name)
        if seat is None and all(players.given) and name_key(name) in _COLOURS:
            seat = _COLOURS.index(name_key(name))
        if seat is not None:
            return seat
        free = [each for each, given in enumerate(players.given) if not given]
        if not free or not (may_sit or not match.steps or (len(free) == 1 and players.are_named)):
            advice = (
                "" if players.are_named else " To use names, put a line such as 'Players: Ann, Bo' on top."
            )
            raise Stop(label.place(), unknown("player", name, players.names) + advice)
        seat = match.actor if match.actor in free else free[0]
        assert seat is not None
        match.players = players.with_name(seat, tidy_name(name))
        return seat

    def seat_senders(self, resigner: str | None = None) -> tuple[Sent, int] | None:
        """Where senders share the steps they are the players, in the order that they played.

        Returns the first step that was sent out of turn, with its sender's seat.
        """
        evidence, count = self._evidence(), self._match.rules.seats
        senders = {each.message.sender for each in evidence} | (
            {resigner} if resigner and evidence else set()
        )
        known = {sender: seat for sender in senders if (seat := self._listed_seat(sender)) is not None}
        if len(senders) > count:
            senders = set(known)
            evidence = [each for each in evidence if each.message.sender in known]
        seats = dict(known) if self.is_fixed else {}
        for each in evidence:
            if each.seat not in seats.values():
                seats.setdefault(each.message.sender, each.seat)
        seats |= dict(
            zip(sorted(senders - seats.keys()), sorted({*range(count)} - {*seats.values()}), strict=False)
        )
        wrong = next((each for each in evidence if seats[each.message.sender] != each.seat), None)
        are_strangers = self._match.players.are_named and self._is_own and not known
        if len(senders) < min(2, count) and (wrong or self._match.players.are_named):
            return None
        if wrong and (len(senders) < count or (are_strangers and evidence.index(wrong) < _CONVINCING)):
            return None
        self._reseat(seats, known)
        return (wrong, seats[wrong.message.sender]) if wrong else None

    def who_resigns(self, message: Message | None, *, says_i: bool) -> int | None:
        """The seat for a resignation without a name, or None for the mover's; or Unreadable."""
        match, sender = self._match, message.sender if message else ""
        sent = {each.seat for each in self.sent if each.message.sender == sender}
        if match.rules.seats == 1 or match.actor is None:
            return None
        own = self._seats.get(sender, self._listed_seat(sender))
        if own is None and says_i:
            raise Unreadable("This does not say who resigned: put a name before it.")
        if own is None or own == match.actor or says_i or sender in self._seats or sent == {own}:
            return own
        if len(sent) > 1:
            return None
        doubt = f"{who(own)}, who sent this, or {who(max(match.actor, 0))}, who is to move"
        raise Unreadable(match.players.say(f"Either {doubt}, may have resigned: put a name before it."))

    def _evidence(self) -> list[Sent]:
        """Until the senders have begun to take turns, a message with both sides' steps only relays them."""
        sides = defaultdict(set)
        for each in self.sent:
            sides[each.message].add(each.seat)
        evidence, senders = [], set[str]()
        for each in self.sent:
            if len(sides[each.message]) == 1 or len(senders) > 1:
                evidence.append(each)
                senders.add(each.message.sender)
        return evidence

    def _listed_seat(self, sender: str) -> int | None:
        return self._match.players.find_loosely(self._aliases.get(sender, sender)) if sender else None

    def _reseat(self, seats: dict[str, int], known: dict[str, int]) -> None:
        listed = self._match.players.given
        given = [""] * len(listed)
        for sender, seat in seats.items():
            if sender in known:
                given[seat] = listed[known[sender]]
            elif not (self._is_own and all(listed)):
                given[seat] = listed[seat] if self.is_fixed and listed[seat] else tidy_name(sender)
        rest = (name for seat, name in enumerate(listed) if seat not in known.values())
        given = [name or next(rest, "") for name in given]
        self._match.players = self._match.players.renamed(given)
        self._aliases |= {sender: given[seat] for sender, seat in seats.items()}
        self._seats = seats
        self.is_fixed = self.is_fixed or bool(known) or not self._is_own

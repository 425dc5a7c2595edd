"""Which seats the computer takes."""

from collections.abc import Iterable

from printkit.errors import BadOption, listed, quoted
from printkit.referee.match import Match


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

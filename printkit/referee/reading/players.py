"""The seats of one game, and the names that they answer to."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

from printkit.base.output import printable
from printkit.model.rules import SEATS
from printkit.referee.reading.wrapping import PARENTHESES, undecorated

VERSUS = re.compile(r" (?:vs?\.?|versus) ", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(rf"[,;\t]|{VERSUS.pattern}", re.IGNORECASE)
_AND = re.compile(r" (?:and|&) ", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\{P([1-4])\}")
_CLOSING_STOP = re.compile(r"(?<=\w{3})\.$")


def split_names(text: str, counts: Collection[int]) -> list[str]:
    """The names in a `Players:` line. Where there must be several, `Ann and Bo` is two."""
    for version in (undecorated(text), text):
        names = _BETWEEN_NAMES.split(version)
        if 1 not in counts and len(names) == 1:
            names = _AND.split(version)
        names = [tidy_name(name) for name in names if name.strip()]
        if len(names) in counts:
            break
    return names


def tidy_name(name: str) -> str:
    """Without emoji and a closing full stop, unless that would leave nothing."""
    return printable(_CLOSING_STOP.sub("", " ".join(undecorated(name).split() or name.split())))


def name_key(name: str) -> str:
    """What is compared, when names are matched."""
    return tidy_name(name).casefold().rstrip(".")


class Players:
    """Who sits where. A seat's name in `given` may be empty."""

    def __init__(self, seats: int, seat_names: Sequence[str] = (), given: Sequence[str] = ()) -> None:
        self.given = (*given, *[""] * (seats - len(given)))
        self.are_named = any(given)
        self.names = tuple(
            name or usual for name, usual in zip(self.given, seat_names or SEATS, strict=False)
        )
        self._seat_names = seat_names
        shorts = [(short, seat) for seat, name in enumerate(given) for short in _short_forms(name)]
        uses = Counter(short for short, _ in shorts)
        numbered = [f"player {seat + 1}" for seat in range(len(SEATS))]
        self.seat_of = {short: seat for short, seat in shorts if uses[short] == 1} | {
            name_key(name): seat
            for names in (SEATS, numbered, seat_names, given)
            for seat, name in enumerate(names)
            if name
        }

    def find(self, name: str) -> int | None:
        """The seat for a name, or for a first name that only one player has."""
        seat = self.seat_of.get(name.lower())
        return self.seat_of.get(name_key(name)) if seat is None else seat

    def with_name(self, seat: int, name: str) -> "Players":
        given = [name if each == seat else old for each, old in enumerate(self.given)]
        return Players(len(given), self._seat_names, given)

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else SEATS[seat]

    def say(self, text: str) -> str:
        """The text with names in place of `{P1}` to `{P4}`."""
        return _said(self, text) if "{" in text else text


@lru_cache(maxsize=1024)
def _said(players: Players, text: str) -> str:
    return _PLACEHOLDER.sub(lambda match: players.name(int(match[1]) - 1), text)


def _short_forms(name: str) -> set[str]:
    """`Mira` for `Mira Varga` or `Varga, Mira`; and the name without a remark."""
    bare = name_key(PARENTHESES.sub("", name))
    surname, _, first = bare.rpartition(", ")
    return {bare, f"{first} {surname}".strip(), first.partition(" ")[0]} - {""}

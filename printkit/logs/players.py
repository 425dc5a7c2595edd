"""The seats of one game, and the names that they answer to."""

import re
from collections.abc import Sequence

from printkit.model.rules import SEATS, AnyRules

_BETWEEN_NAMES = re.compile(r"[,;\t]| (?:vs?\.?|versus) ", re.IGNORECASE)
_AND = re.compile(r" (?:and|&) ", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\{P([1-4])\}")


def split_names(text: str, *, several: bool) -> list[str]:
    """The names in a `Players:` line. Where there must be several, `Ann and Bo` is two."""
    names = _BETWEEN_NAMES.split(text)
    if several and len(names) == 1:
        names = _AND.split(text)
    return [" ".join(name.split()) for name in names if name.strip()]


class Players:
    """Who sits where."""

    def __init__(self, rules: AnyRules, given: Sequence[str] = ()) -> None:
        self.are_named = bool(given)
        self.names = tuple(given or rules.notation.seat_names or SEATS[: rules.seats])
        self.seat_of = {
            name.casefold(): seat
            for names in (SEATS, rules.notation.seat_names, given)
            for seat, name in enumerate(names)
        }

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else SEATS[seat]

    def say(self, text: str) -> str:
        """The text with names in place of `{P1}` to `{P4}`."""
        return _PLACEHOLDER.sub(lambda match: self.name(int(match[1]) - 1), text)

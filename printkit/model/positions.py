"""What the one-line positions of all games share: words in any case, with the mover among them."""

import re

from printkit.base.errors import quoted
from printkit.model.rules import Unreadable

_MOVERS = {"p1": 0, "p2": 1}
_SPACE_IN_A_WORD = re.compile(r"\s(?=/)|(?<=/)\s|(?<=\d)\s(?=x\s\d)|(?<=\d\sx)\s(?=\d)")
_FILLING = re.compile(r"[,;]|\bto (?:move|play)\b\.?|(?<=\d)\.$")


def words_of(line: str) -> list[str]:
    """At least one. What people add to make a line easier to read is dropped."""
    line = _SPACE_IN_A_WORD.sub("", line.lower())
    return _FILLING.sub(" ", line).split() or [""]


def around_mover(
    line: str, sample: str, movers: dict[str, int] = _MOVERS
) -> tuple[list[str], int, list[str]]:
    """The words before the mover, the mover's seat, and the words after."""
    words = words_of(line)
    for index, word in enumerate(words):
        if word in movers:
            return words[:index], movers[word], words[index + 1 :]
    raise Unreadable(f"This position does not say who is to move: write P1 or P2, as in '{sample}'.")


def misplaced(word: str, sample: str) -> Unreadable:
    return Unreadable(f"{quoted(word)} does not belong there in a position: write one such as '{sample}'.")


def check_once(things: list[str]) -> None:
    """Refuse a point or a pipe that is listed twice."""
    seen = set()
    for thing in things:
        if thing in seen:
            raise Unreadable(f"This position lists {thing} twice.")
        seen.add(thing)

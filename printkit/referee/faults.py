"""What stops a game's log, and the rules that all logs share."""

from enum import StrEnum
from typing import NamedTuple


class Place(NamedTuple):
    """Some text in a file as it was typed, counted from 1."""

    line: int
    column: int
    text: str
    source: str


class LogRule(StrEnum):
    """The permanent names of the rules that the referee itself applies."""

    TURN = "log.turn"
    BRACKETS = "log.brackets"
    GAME_OVER = "log.game-over"
    RESIGN = "log.resign"
    RESULT = "log.result"
    SCORE = "log.score"


class Stop(Exception):
    """A game's first fault: illegal if it names a rule, otherwise unreadable."""

    def __init__(
        self,
        place: Place,
        message: str,
        rule: str | None = None,
        *,
        is_in_header: bool = False,
        is_step: bool = False,
    ) -> None:
        super().__init__(message)
        self.place = place
        self.message = message
        self.rule = rule and str(rule)
        self.is_in_header = is_in_header
        """Whether the position on the board has no bearing on it."""
        self.is_step = is_step
        """Whether another step in its place could mend it."""

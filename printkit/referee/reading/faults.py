"""What stops a game's log, and the rules that all logs share."""

from enum import StrEnum

from printkit.referee.reading.lines import Place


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
        self, place: Place, message: str, rule: str | None = None, *, is_in_header: bool = False
    ) -> None:
        super().__init__(message)
        self.place = place
        self.message = message
        self.rule = rule and str(rule)
        self.is_in_header = is_in_header

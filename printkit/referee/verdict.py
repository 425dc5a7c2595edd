"""The verdict on one game, as plain data."""

from dataclasses import dataclass
from typing import Any, Literal

from printkit.model.rules import UNFINISHED, Standing
from printkit.referee.judge import Judgement

Status = Literal["legal", "illegal", "unreadable"]
EXIT_CODES: dict[Status, int] = {"legal": 0, "illegal": 1, "unreadable": 2}


@dataclass(frozen=True)
class Fault:
    """What stopped a game, and where, counted from 1 in the file as it was typed."""

    line: int
    column: int
    text: str
    rule: str | None
    """A rule's permanent name; None when the log is unreadable."""
    message: str


@dataclass(frozen=True)
class Verdict:
    """`outcome`, `score` and `steps` describe the position after the last good step."""

    file: str
    line: int
    game: str | None
    status: Status
    outcome: str
    score: tuple[int, ...]
    steps: int
    error: Fault | None
    notes: tuple[str, ...] = ()
    """Warnings about a legal log that may not say what was meant."""

    def as_dict(self) -> dict[str, Any]:
        """The object that `printkit check --json` prints."""
        error = self.error and dict(vars(self.error))
        return vars(self) | {"score": list(self.score), "error": error, "notes": list(self.notes)}


def verdict_of(file: str, judgement: Judgement) -> Verdict:
    line, game, match, stop, *_ = judgement
    outcome, score = match.standing if match else Standing(UNFINISHED)
    steps = len(match.steps) if match else 0
    game_id = game.id if game else None
    if stop:
        fault = Fault(stop.place.line, stop.place.column, stop.place.text, stop.rule, stop.message)
        return Verdict(
            file, line, game_id, "illegal" if stop.rule else "unreadable", outcome, score, steps, fault
        )
    return Verdict(file, line, game_id, "legal", outcome, score, steps, None, judgement.notes())

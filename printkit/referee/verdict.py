"""The verdict on one game, as plain data."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from printkit.model.rules import UNFINISHED, Standing
from printkit.referee.match import Match

if TYPE_CHECKING:
    from printkit.referee.judge import Judgement

Status = Literal["legal", "reported", "illegal", "unreadable"]
EXIT_CODES: dict[Status, int] = {"legal": 0, "reported": 0, "illegal": 1, "unreadable": 2}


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
    """The lines that were not used; and warnings about a legal log that may not say what was meant."""
    players: tuple[str, ...] = ()
    """A name for each seat, or none at all if the log gives none."""
    date: str | None = None
    """As it was typed."""
    settings: dict[str, str] = field(default_factory=dict, hash=False)
    """Each that was in force, by its name as a flag, and as its header spells it."""
    first: str | None = None
    """The name, or else the seat, of whoever moved first. None in a game for one."""

    def as_dict(self) -> dict[str, Any]:
        """The object that `printkit check --json` prints."""
        error = self.error and dict(vars(self.error))
        lists = {"score": list(self.score), "notes": list(self.notes), "players": list(self.players)}
        return vars(self) | lists | {"error": error, "settings": dict(self.settings)}


def verdict_of(file: str, judgement: "Judgement") -> Verdict:
    game, match, stop = judgement.game, judgement.match, judgement.fault
    outcome, score = match.standing if match else Standing(UNFINISHED)
    return Verdict(
        file,
        judgement.line,
        game.id if game else None,
        status_of(judgement),
        outcome,
        score,
        len(match.steps) if match else 0,
        Fault(stop.place.line, stop.place.column, stop.place.text, stop.rule, stop.message) if stop else None,
        judgement.notes(),
        match.players.names if match and match.players.are_named else (),
        judgement.record.said("date"),
        settings_of(match) if match else {},
        match.players.name(match.first) if match and match.rules.seats > 1 else None,
    )


def status_of(judgement: "Judgement") -> Status:
    if judgement.fault:
        return "illegal" if judgement.fault.rule else "unreadable"
    return "reported" if judgement.match and judgement.match.is_reported else "legal"


def settings_of(match: Match) -> dict[str, str]:
    values = ((option, match.values[option.keyword]) for option in match.game.options)
    return {option.name: option.spell(value) for option, value in values if value is not None}

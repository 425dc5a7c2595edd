"""A game as an address holds it: the log that it began from, the steps since, and who plays."""

from random import randrange
from typing import NamedTuple

from printkit.base.errors import PrintkitError
from printkit.model.rules import CHANCE, Illegal, Unreadable
from printkit.play.puzzles import SEED
from printkit.play.session import Session
from printkit.play.table import GameTable, computer_seats
from printkit.referee.reading.faults import Stop
from printkit.studio.screens import Address, Values

JOINER = "_"
"""Between steps and between taps. None holds it, and addresses need not escape it."""


class Sitting(NamedTuple):
    log: str
    seed: int
    computer: str = ""
    """Its seats, with commas between."""
    is_real: bool = False
    """Whether people tap in the deals and rolls of a real table."""
    steps: tuple[str, ...] = ()

    @classmethod
    def read(cls, values: Values) -> "Sitting":
        return cls(
            values.get("log", ""),
            seed_in(values),
            values.get("computer", ""),
            "real" in values,
            split(values.get("steps")),
        )

    def address(self) -> Address:
        """All but the log, which a puzzle does without."""
        real = "yes" if self.is_real else ""
        pairs = {
            "seed": str(self.seed),
            "computer": self.computer,
            "real": real,
            "steps": JOINER.join(self.steps),
        }
        return [(name, value) for name, value in pairs.items() if value]

    def table(self) -> GameTable:
        session = Session.resume(self.log)
        table = GameTable(session, computer_seats(session.match, filter(None, [self.computer])), self.seed)
        if not table.people:
            raise PrintkitError("The computer cannot take every seat here: leave one for a person.")
        for word in self.steps:
            take(table, word)
        return table

    def after(self, table: GameTable) -> "Sitting":
        """With the steps that have been taken at a table, and any deal or roll that is now due."""
        session = table.session
        while session.actor == CHANCE and not self.is_real:
            table.advance()
        return self._replace(steps=tuple(map(session.spell, table.match.steps[session.first_step :])))


def seed_in(values: Values) -> int:
    return SEED.parse(values.get("seed") or str(randrange(1_000_000)))


def split(joined: str | None) -> tuple[str, ...]:
    return tuple(joined.split(JOINER)) if joined else ()


def take(table: GameTable, word: str) -> None:
    """Take one step as a log spells it, or raise PrintkitError."""
    try:
        typed = table.session.read(word)
        if len(typed) != 1:
            raise Unreadable("Give one step at a time.")
        ((step, is_chance),) = typed
        if is_chance != (table.session.actor == CHANCE) and table.session.actor is not None:
            raise Unreadable(
                table.match.players.say(f"That cannot come next: {table.rules.due(table.match.state)}.")
            )
        table.push(step)
    except (Stop, Unreadable, Illegal) as error:
        raise PrintkitError(error.message) from None

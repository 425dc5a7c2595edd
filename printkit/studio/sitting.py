"""A game as an address holds it: the log that it began from, the steps since, and who plays."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from random import randrange
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from printkit.base.errors import PrintkitError
from printkit.model.rules import CHANCE
from printkit.play.puzzles import SEED
from printkit.play.session import Session
from printkit.play.strengths import FAIR, STRENGTH
from printkit.play.table import GameTable, Refused, computer_seats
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
    strength: str = FAIR
    steps: tuple[str, ...] = ()
    tapped: tuple[str, ...] = ()
    """Towards the next step."""
    hinted: tuple[str, ...] = ()
    """The taps of the step that a hint recommended."""
    seen: int | None = None
    """The seat that has lifted the cover of a shared screen."""

    @classmethod
    def read(cls, values: Values) -> "Sitting":
        return cls(
            values.get("log", ""),
            seed_in(values),
            values.get("computer", ""),
            "real" in values,
            STRENGTH.parse(values.get("strength", FAIR)),
            split(values.get("steps")),
            split(values.get("taps")),
            split(values.get("hinted")),
            values.get("seen", type=int),
        )

    def address(self) -> Address:
        """All but the log, which a puzzle does without."""
        real = "yes" if self.is_real else ""
        pairs = {
            "seed": str(self.seed),
            "computer": self.computer,
            "real": real,
            "strength": "" if self.strength == FAIR else self.strength,
            "steps": JOINER.join(self.steps),
            "taps": JOINER.join(self.tapped),
            "hinted": JOINER.join(self.hinted),
            "seen": "" if self.seen is None else str(self.seen),
        }
        return [(name, value) for name, value in pairs.items() if value]

    def table(self) -> GameTable:
        session = Session.resume(self.log)
        computers = computer_seats(session.match, filter(None, [self.computer]))
        table = GameTable(session, computers, self.seed, self.strength)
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


def sealed(address: Address) -> Address:
    """For a game with hidden hands, which a glance at the address bar would otherwise show."""
    return [("sealed", urlsafe_b64encode(urlencode(address).encode()).decode())]


def unsealed(values: Values) -> Values:
    try:
        pairs = parse_qsl(urlsafe_b64decode(values.get("sealed", "")).decode())
    except ValueError:
        raise PrintkitError("This link to a game is damaged: copy the whole of it again.") from None
    return Values([*values.items(multi=True), *pairs])


def seed_in(values: Values) -> int:
    return SEED.parse(values.get("seed") or str(randrange(1_000_000)))


def split(joined: str | None) -> tuple[str, ...]:
    return tuple(joined.split(JOINER)) if joined else ()


def take(table: GameTable, word: str) -> None:
    """Take one step as a log spells it, or raise PrintkitError."""
    try:
        (step, is_chance), *others = table.read(word)
        if others:
            raise PrintkitError("Give one step at a time.")
        table.take(step, is_chance=is_chance)
    except Refused as refusal:
        raise PrintkitError(refusal.message) from None

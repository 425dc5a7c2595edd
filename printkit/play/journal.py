"""The log of a game that is being played, saved after every step."""

import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from random import Random

from printkit.catalog import shelf
from printkit.errors import BadOption, PrintkitError
from printkit.files import write_whole
from printkit.options import resolve
from printkit.referee.entries import Entry, Kind
from printkit.referee.game import Game
from printkit.referee.judge import judge
from printkit.referee.lines import split_lines
from printkit.referee.match import Match
from printkit.referee.rules import SEATS
from printkit.referee.vocabulary import RESIGN

_PLAIN_NAME = re.compile(r"[^\W\d][\w ]{0,40}")


class Journal:
    """Whatever the file held before stays as it was; new steps go below it."""

    def __init__(self, path: Path, text: str, match: Match) -> None:
        self.path = path
        self.match = match
        self.first_step = len(match.entries)
        """Steps before this one were in the file already, and cannot be undone."""
        self._lines = split_lines(text.rstrip("\r\n"))
        for claim in match.claims:
            # What it said of the unfinished game would be false once play goes on.
            self._lines[claim.header.line.number - 1] = f"# {claim.header.line.typed}"

    @property
    def next_line(self) -> int:
        return len(self._lines) + len(self.match.entries) - self.first_step + 1

    def save(self) -> None:
        match = self.match
        lines = [*self._lines, *map(self._line, match.entries[self.first_step :])]
        if match.actor is None:
            outcome = match.standing.outcome
            lines.append(f"Result: {self.label(SEATS.index(outcome)) if outcome in SEATS else outcome}")
        write_whole({self.path: "".join(f"{line}\n" for line in lines).encode()})

    def label(self, seat: int) -> str:
        name = self.match.players.name(seat)
        return name if _PLAIN_NAME.fullmatch(name) else SEATS[seat]

    def _line(self, entry: Entry) -> str:
        kind, step, row, _ = entry
        word = RESIGN if kind is Kind.RESIGN else self.match.rules.spell(step)
        return word if row.seat is None or self.match.rules.seats == 1 else f"{self.label(row.seat)}: {word}"


def new_journal(
    game: Game, given: Mapping[str, object], players: str | None, path: Path | None, seed: int
) -> Journal:
    """A log with its headers. Without a path it takes the first free name, such as `capture-1.log`."""
    game.rules(**given)
    values = resolve(game.options, given)
    typed = {key: str(value) for key, value in given.items() if value is not None}
    typed |= game.deal(values, Random(seed)) if game.deal else {}
    headers = {"Game": game.name} | ({"Players": players} if players else {})
    headers |= {option.header: typed[option.keyword] for option in game.options if option.keyword in typed}
    text = "".join(f"{key}: {' '.join(value.split())}\n" for key, value in headers.items())
    text += f"Note: played with --seed {seed}\n"
    _, _, match, fault = next(judge(text, shelf()))
    if fault or not match:
        raise BadOption("players", f"will not do. {fault and fault.message}")
    path = path or next(free for n in count(1) if not (free := Path(f"{game.id}-{n}.log")).exists())
    if path.exists() or path.is_symlink():
        raise PrintkitError(f"{path} already exists: choose another name, or go on with it by --resume.")
    return Journal(path, text, match)

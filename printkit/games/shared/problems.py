"""What a game's `puzzles.py` offers as `SETTER`: positions with a proved answer, measured."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from printkit.model.game import Game, Part
from printkit.model.pieces.points import POINT
from printkit.model.search.strategy import GameRules, State, Step

if TYPE_CHECKING:
    # They load reportlab, which `--help` should not wait for.
    from printkit.drawing.shapes import Drawing
    from printkit.drawing.theme import Theme

Feature = tuple[int, int, object]
"""Something at a place on a square lattice."""
ANY = range(1000)


class Problem(NamedTuple, Generic[Step]):
    """A position in which the first seat is to move. Its text may hold `{P1}` and `{P2}`."""

    lead: tuple[Step, ...]
    """The steps that reach it."""
    line: tuple[Step, ...]
    """The answer, and then best play to the end. In a solitaire game, all of it is the answer."""
    idea: str
    task: str
    why: str
    depth: int
    """How far the solver must see."""
    temptation: int
    """How strongly the wrong steps beckon."""
    features: tuple[Feature, ...]
    """All that makes it this puzzle, and not another one moved, turned or mirrored."""
    options: Mapping[str, str] = {}
    """Its headers, beyond its level's."""
    roll: str = ""
    """The roll that the solver is given, by the rules' name for it."""


class Level(NamedTuple):
    """The measures that a puzzle must have, the ideas that a run takes in turn, and the board."""

    depth: range
    temptation: range
    ideas: tuple[str, ...]
    options: Mapping[str, str] = {}

    def admits(self, problem: Problem[Any]) -> bool:
        return problem.depth in self.depth and problem.temptation in self.temptation


class Levels(NamedTuple):
    """No measures fit two of them."""

    easy: Level
    medium: Level
    hard: Level


def at_least(least: int) -> range:
    return ANY[least:]


class Setter(ABC, Generic[GameRules, State, Step]):
    """Sets one game's puzzles at one level."""

    levels: ClassVar[Levels]
    rule: ClassVar[str]
    """All that a solver needs to know, for the top of the sheet."""
    legend: ClassVar[str]
    """How to read the key's pictures."""
    key_shows_end: ClassVar[bool] = True
    """Whether the key draws the position after the whole line, or the puzzle's own under arrows."""

    def __init__(self, game: Game, level: Level) -> None:
        self.level = level
        self.rules: GameRules = game.rules(**level.options)  # type: ignore[assignment]

    @abstractmethod
    def problems(self, rng: Random) -> Iterator[Problem[Step]]:
        """Those in one random game or deal, if any. They may be much alike, so at most one is used."""

    def places(self, step: Step) -> list[str]:
        """Where the key puts a step's number: the points that it runs through, as the figure names them."""
        return re.findall(POINT, self.rules.spell(step).replace("x", "-"))

    def given(self, problem: Problem[Step], theme: "Theme") -> "Drawing | None":
        """A small picture to stand beside the task."""
        return None

    def needs_last_step(self) -> bool:
        """Whether the solver must be shown which step was made last."""
        return False

    def frames(self, problem: Problem[Step], theme: "Theme") -> list["Drawing"]:
        """Small pictures of one size for the key, where numbers on the game's figure would be a tangle."""
        return []

    def in_words(self, problem: Problem[Step]) -> str:
        """The answer, as the key prints it."""
        return ", ".join(map(self.rules.spell, self.answer(problem)))

    def answer(self, problem: Problem[Step]) -> tuple[Step, ...]:
        return problem.line if self.rules.seats == 1 else problem.line[:1]


AnySetter = Setter[Any, Any, Any]
SETTER: Part[type[AnySetter]] = Part("puzzles", "SETTER")

"""What a game's `puzzles.py` offers as `SETTER`: positions with a proved answer, measured."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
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


class Idea(NamedTuple):
    """What a puzzle teaches. Both are marked for translation."""

    title: str
    explanation: str


class Words(NamedTuple):
    """Whole sentences, in the language in use."""

    task: str
    answer: str
    remark: str = ""
    """What the key adds to the idea's explanation."""


class Problem(NamedTuple, Generic[Step]):
    """A position in which the first seat is to move."""

    position: str
    """As a log's header holds it. Empty in a game whose position is its deal."""
    line: tuple[Step, ...]
    """The answer, and then best play to the end. In a solitaire game, all of it is the answer."""
    idea: str
    """A key of its setter's `ideas`."""
    words: Callable[[], Words]
    """Called when they are printed, since only then is the language known."""
    depth: int
    """How far the solver must see."""
    temptation: int
    """How strongly the wrong steps beckon."""
    features: tuple[Feature, ...]
    """All that makes it this puzzle, and not another one moved, turned or mirrored."""
    deal: Step | None = None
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
    """No puzzle fits two of them."""

    beginner: Level
    easy: Level
    medium: Level
    hard: Level


def at_least(least: int) -> range:
    return ANY[least:]


class Setter(ABC, Generic[GameRules, State, Step]):
    """Sets one game's puzzles at one level."""

    levels: ClassVar[Levels]
    ideas: ClassVar[Mapping[str, Idea]]
    rule: ClassVar[str]
    """All that a solver needs to know, for the top of the sheet. The solver is Ann, against Bo."""
    beginners_rule: ClassVar[str] = ""
    """The same, where beginners need less."""
    legend: ClassVar[str]
    """How to read the key's pictures."""
    answer_lines: ClassVar[int] = 0
    """Room to write in, where the answer cannot be drawn on the picture."""
    key_shows_end: ClassVar[bool] = True
    """Whether the key draws the position after the whole line, or the puzzle's own under arrows."""

    def __init__(self, game: Game, level: Level) -> None:
        self.level = level
        self.is_for_beginners = level is self.levels.beginner
        self.rules: GameRules = game.rules(**level.options)  # type: ignore[assignment]

    @abstractmethod
    def problems(self, rng: Random, wanted: str) -> Iterator[Problem[Step]]:
        """Those in one random game or deal, if any. They may be much alike, so at most one is used.

        Any idea will do, but a setter may look where the wanted one is likely.
        """

    def places(self, step: Step) -> list[str]:
        """Where the key puts a step's number: the points that it runs through, as the figure names them."""
        return re.findall(POINT, self.rules.spell(step).replace("x", "-"))

    def given(self, problem: Problem[Step], theme: "Theme") -> "Drawing | None":
        """A small picture to stand beside the task."""
        return None

    def last_step(self, state: State) -> Step | None:
        """The step that led to a position, if the solver must be shown it."""
        return None

    def diagram(self, state: State, theme: "Theme") -> "Drawing | None":
        """A picture to set the puzzle with, where the game's figure shows too much."""
        return None

    def frames(self, rules: GameRules, state: State, line: Sequence[Step], theme: "Theme") -> list["Drawing"]:
        """Small pictures of one size for the key, where numbers on the game's figure would be a tangle."""
        return []

    def answer(self, problem: Problem[Step]) -> tuple[Step, ...]:
        if self.rules.seats == 1:
            return problem.line
        return problem.line[:1]


AnySetter = Setter[Any, Any, Any]
SETTER: Part[type[AnySetter]] = Part("puzzles", "SETTER")

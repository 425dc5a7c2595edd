"""What a game's rules must offer. Check, replay, hint, play and the booklet all stand on this.

Any text that rules return may hold `{P1}` to `{P4}`, which the referee replaces with names.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeVar

from printkit.model.notation import Notation

State = TypeVar("State")
Step = TypeVar("Step")

CHANCE: Final = -1
"""The actor while a bracket is due. Seats are 0 to 3."""

MOST_STEPS: Final = 100_000
SEATS: Final = ("P1", "P2", "P3", "P4")
UNFINISHED: Final = "unfinished"
DRAW: Final = "draw"
WON: Final = "won"
LOST: Final = "lost"
ENDED: Final = "ended"


def who(seat: int) -> str:
    """The placeholder for a seat's name in a message."""
    return f"{{{SEATS[seat]}}}"


def leader(first: int, second: int) -> str:
    """The outcome of a two-player game that the higher number wins."""
    if first == second:
        return DRAW
    return SEATS[0] if first > second else SEATS[1]


class Standing(NamedTuple):
    """How a game stands: one of SEATS or the outcomes above, and the game's own score."""

    outcome: str
    score: tuple[int, ...] = ()


class Unreadable(Exception):
    """A word that has no form in this game. Without a message, the referee lists the game's words."""

    def __init__(self, message: str = "", *, item: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.item = item
        """Which of a bracket's items is at fault."""


class Illegal(Exception):
    """A well-formed step that breaks the rule with this permanent name.

    With `since`, a test of a state, `{when}` in the message becomes " on line 7": the line of the
    step since which the test has held.
    """

    def __init__(self, rule: str, message: str, *, since: Callable[[Any], object] | None = None) -> None:
        super().__init__(message)
        self.rule = rule
        self.message = message
        self.since = since


class Rules(ABC, Generic[State, Step]):
    """One game with one set of options, which the constructor takes by keyword.

    States and steps are immutable and hashable. A constructor that finds its options at odds raises
    BadOption. The referee alone deals with names, `resign`, results, steps after the end, and a
    bracket where a choice is due or the reverse.
    """

    seats: int = 2
    notation: ClassVar[Notation] = Notation()
    resigned_alone: ClassVar[str] = LOST
    """The outcome when a solitaire player resigns."""

    @abstractmethod
    def start(self) -> State:
        """The position before any step."""

    @abstractmethod
    def parse(self, word: str) -> tuple[Step, ...]:
        """The choices in one plain, lower-case word, or Unreadable. Needs no state, so it is cached."""

    def parse_bracket(self, items: tuple[str, ...]) -> Step:
        """The chance step for a bracket's items, or Unreadable."""
        raise Unreadable("Nothing in this game is written in square brackets.")

    @abstractmethod
    def spell(self, step: Step) -> str:
        """The step as one word or bracket that reads back as the same step."""

    @abstractmethod
    def actor(self, state: State) -> int | None:
        """The seat to choose, CHANCE, or None once the game is over."""

    @abstractmethod
    def apply(self, state: State, step: Step) -> State:
        """The position after the step, or Illegal; Unreadable if it is past a limit. Never calls `steps`."""

    @abstractmethod
    def steps(self, state: State) -> Iterator[Step]:
        """Every legal choice, once and lazily, while a seat is to choose. Works on a view too."""

    @abstractmethod
    def standing(self, state: State) -> Standing:
        """The outcome and the score."""

    def roll(self, state: State, rng: Random) -> Step:
        """A fair chance step, while one is due."""
        raise NotImplementedError(f"{type(self).__name__} has no chance steps")

    def describe(self) -> str:
        """The options in a few words, to follow the game's name: `5x5`."""
        return ""

    def describe_score(self, score: tuple[int, ...]) -> str:
        """A score in the game's own terms: `3 boxes to 1`."""
        return "-".join(map(str, score))

    def merit(self, score: tuple[int, ...]) -> tuple[int, ...]:
        """For ranking solo games: the higher, the better."""
        return score

    def due(self, state: State) -> str:
        """What an unfinished game waits for, as a clause: `{P1} to move`."""
        actor = self.actor(state)
        return "a bracket is due" if actor is None or actor == CHANCE else f"{who(actor)} to move"


AnyRules = Rules[Any, Any]

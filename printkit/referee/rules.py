"""What a game's rules must offer. Check, replay, hint, play and the booklet all stand on this.

Any text that rules return may hold `{P1}` to `{P4}`, which the referee replaces with names.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeVar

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
    return DRAW if first == second else SEATS[first < second]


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


class Offer(NamedTuple, Generic[Step]):
    """What a roll that logs do not bracket leaves the mover to choose from."""

    news: str
    steps: tuple[Step, ...]
    prefix: str = ""
    """The start of the word, which the mover has already given and need not type again."""


class Rules(ABC, Generic[State, Step]):
    """One game with one set of options, which the constructor takes by keyword.

    States and steps are immutable and hashable. A constructor that finds its options at odds raises
    BadOption. The referee alone deals with names, `resign`, results, steps after the end, and a
    bracket where a choice is due or the reverse.
    """

    seats: int = 2
    seat_names: ClassVar[tuple[str, ...]] = ()
    """Names that the seats always have, such as White and Black."""
    resigned_alone: ClassVar[str] = LOST
    """The outcome when a solitaire player resigns."""

    joins_points: ClassVar[bool] = True
    """Whether `d2 - d4`, `d2 to d4` and `d2→d4` reach `parse` as `d2-d4`."""
    skips_bare_numbers: ClassVar[bool] = True
    """Whether a number that opens a line is a move number."""
    brackets_join_moves: ClassVar[bool] = False
    """Whether a bracket is part of the word before it, and reaches `parse` as `word[1,2]`."""
    ignored_marks: ClassVar[str] = ""
    """Characters that mean nothing, even as a word of their own."""
    opening: ClassVar[re.Pattern[str] | None] = None
    """What the steps may open with. Its named groups set the options with those keywords."""
    winner_words: ClassVar[Mapping[str, int]] = {}
    """Words that close a log by naming the winning seat."""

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

    def view(self, state: State, seat: int) -> State:
        """The state without whatever that seat may not see."""
        return state

    def secret_of(self, state: State) -> int | None:
        """The only seat that may see the bracket now due, if it is private."""
        return None

    def openings(self, state: State) -> tuple[str, ...]:
        """Words to choose among before a roll that logs do not bracket."""
        return ()

    def offer(self, state: State, opening: str | None, rng: Random) -> Offer[Step] | None:
        """Make a roll that logs do not bracket, where the game has one."""
        return None

    def start_after(self, memory: Any) -> State:
        """The start, given what `remember` last returned in this file, or None."""
        return self.start()

    def remember(self, memory: Any, end: State) -> Any:
        """What a legal game, played to its end, passes on to the file's next one."""
        return memory

    def possible_outcome(self, state: State) -> str | None:
        """An outcome that the log leaves open, and that a `Result:` may settle."""
        return None

    def describe(self) -> str:
        """The options in a few words, to follow the game's name: `5x5`."""
        return ""

    def describe_score(self, score: tuple[int, ...]) -> str:
        """A score in the game's own terms: `3 boxes to 1`."""
        return "-".join(map(str, score))

    def due(self, state: State) -> str:
        """What an unfinished game waits for, as a clause: `{P1} to move`."""
        actor = self.actor(state)
        return "a bracket is due" if actor is None or actor == CHANCE else f"{who(actor)} to move"

    def remarks(self, state: State, *, named: bool) -> tuple[str, ...]:
        """Warnings about a legal log that may not say what was meant. `named`: its lines had names."""
        return ()


AnyRules = Rules[Any, Any]

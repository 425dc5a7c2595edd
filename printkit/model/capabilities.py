"""What only some games need. A game's `Rules` class also inherits those that apply.

They are not ABCs themselves, since `isinstance` is slow for those, and `Rules` enforces their methods anyway.
"""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from printkit.model.rules import State, Step


class Offer(NamedTuple, Generic[Step]):
    """What a roll leaves the mover to choose from."""

    news: str
    steps: tuple[Step, ...]
    prefix: str = ""
    """The start of the word, which the mover has already given and need not type again."""
    state: Any = None
    """The position with this roll in it, where one can be written."""


class RollsInTurn(Generic[State, Step]):
    """The mover rolls within a step, so logs hold no bracket for it."""

    @abstractmethod
    def commitments(self, state: State) -> tuple[str, ...]:
        """Words to choose among before the roll, if there are any."""

    @abstractmethod
    def offers(self, state: State, commitment: str | None) -> dict[str, Offer[Step]]:
        """Each equally likely roll, by its name."""

    def rolled(self, state: State) -> Offer[Step] | None:
        """A roll that the position holds already, with every step that it allows after any commitment."""
        return None

    def offer(self, state: State, commitment: str | None, rng: Random) -> Offer[Step]:
        """Make the roll."""
        return rng.choice(list(self.offers(state, commitment).values()))


class Learns(Generic[State]):
    """One game in a file passes something on to the next."""

    @abstractmethod
    def start_after(self, memory: Any) -> State:
        """The start, given what `remember` last returned in this file, or None."""

    @abstractmethod
    def remember(self, memory: Any, end: State) -> Any:
        """What a legal game, played to its end, passes on."""


class StartsAnywhere(Generic[State]):
    """A position can be written as one line, which a log's `Position:` header holds."""

    @classmethod
    @abstractmethod
    def options_in(cls, line: str) -> dict[str, str]:
        """The settings that the line holds, by keyword and as their headers spell them; or Unreadable."""

    @abstractmethod
    def read_position(self, line: str) -> State:
        """The position in a plain line, in any case; or Unreadable, with the reason why it is impossible."""

    @abstractmethod
    def write_position(self, state: State) -> str:
        """One line without `#`, commas, semicolons, quotes or parentheses, so that any log can hold it."""


class HidesHands(Generic[State]):
    """Players hold things that others may not see."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> State:
        """The state without whatever that seat may not see; without a seat, with no hand at all.

        Two states that differ only in another's hand must give equal views. `apply` must work on one.
        """

    def is_hand_known(self, state: State, seat: int) -> bool:
        """False if the log leaves it out, so that a legal step may be none that the seat could make."""
        return True

    def secret_of(self, state: State) -> int | None:
        """The only seat that may see the bracket now due, if it is private."""
        return None


class LeavesDoubt(Generic[State]):
    """A log may not show whether the game is over."""

    @abstractmethod
    def possible_outcome(self, state: State) -> str | None:
        """An outcome that the log leaves open, and that a `Result:` may settle."""


class PlaysInBulk(Generic[State, Step]):
    """Many steps can be taken much sooner together than one by one."""

    @abstractmethod
    def apply_all(self, state: State, steps: Sequence[Step]) -> State | None:
        """The position after them, whoever's they are; or None if any is illegal."""


class Warns(Generic[State]):
    """Some slips leave a log legal but wrong."""

    @abstractmethod
    def remarks(self, state: State, *, named: bool, start: State | None = None) -> tuple[str, ...]:
        """Warnings about a legal log. `named`: its lines had names. `start`: its first position."""

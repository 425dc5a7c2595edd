"""A game's declaration: its names, options and sheets. Its other modules load when they are needed."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from random import Random
from types import ModuleType
from typing import Any, Generic, NamedTuple, TypeVar

from printkit.base.options import Option, resolve
from printkit.base.spelling import squeezed
from printkit.model.rules import AnyRules

T = TypeVar("T")


class Part(NamedTuple, Generic[T]):
    """Something that every game's folder holds, with its type. Each layer declares the parts that it uses."""

    module: str
    name: str


RULES: Part[type[AnyRules]] = Part("rules", "RULES")
RULE_NAMES: Part[Iterable[str]] = Part("rules", "Rule")
PICTURE: Part[Callable[[AnyRules, Any], str]] = Part("text", "picture")
"""A position in text."""
NARRATE: Part[Callable[[AnyRules, Any, Any, Any], str]] = Part("text", "narrate")
"""What a step did, from the position before, the step and the position after."""


class Need(NamedTuple):
    """A sheet that a game's kit holds."""

    sheet: str
    options: Mapping[str, object] = {}
    """By keyword, where the kit's differ from the sheet's defaults."""
    is_optional: bool = False
    """Whether the kit leaves it out until it is asked for."""


@dataclass(frozen=True, eq=False)
class Game:
    """What `GAME` holds in a game folder's `__init__.py`."""

    package: str
    """That folder's `__name__`, which gives the game its id."""
    name: str
    summary: str
    players: range
    minutes: int
    credit: str
    words: tuple[tuple[str, str], ...]
    """The notation: sample words, each with its meaning."""
    age: int = 8
    """An estimate of the youngest who can play it."""
    preparation: int = 0
    """An estimate of the minutes from printer to table."""
    paper: int = 1
    """The sheets of A4 that its kit takes."""
    quick_preparation: int = 0
    quick_paper: int = 1
    """The same two for `kit --quick`."""
    also_called: tuple[str, ...] = ()
    """Those of its aliases that are worth showing."""
    aliases: tuple[str, ...] = ()
    options: tuple[Option[Any], ...] = ()
    """Its log headers. A game whose players vary has one called `seats`."""
    fixed_terms: str = ""
    """Words for what its rules fix, so that a log which tries to set one is refused: `health deck`."""
    score: str = ""
    """What the numbers of its score are, if it has one."""
    needs: tuple[Need, ...] = ()
    also_needs: tuple[str, ...] = ()
    """What no sheet can give, such as `two pencils`."""
    tip: str = ""
    """A few words for the header of its kit."""
    companions: tuple[str, ...] = ()
    """Other chapters in `rules_text` that its players need."""
    buttons: Mapping[str, str] = field(default_factory=dict)
    """What each controller button does, for a game that is played with one."""
    deal: Callable[[Mapping[str, Any], Random], Mapping[str, str]] | None = None
    """For playing a game whose deal stands in its headers: from option values, those still unset."""

    @cached_property
    def id(self) -> str:
        return self.package.rpartition(".")[2].replace("_", "-")

    @property
    def player_count(self) -> str:
        """`2`, or `2-4`."""
        fewest, most = self.players[0], self.players[-1]
        return str(most) if fewest == most else f"{fewest}-{most}"

    @cached_property
    def options_by_key(self) -> dict[str, Option[Any]]:
        """As a header's key names them, once it is squeezed."""
        return {squeezed(option.name): option for option in self.options}

    def module(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")

    def has(self, part: Part[Any]) -> bool:
        return find_spec(f"{self.package}.{part.module}") is not None

    def part(self, part: Part[T]) -> T:
        found: T = getattr(self.module(part.module), part.name)
        return found

    def rules(self, **given: object) -> AnyRules:
        """The rules for options given as a header would spell them."""
        return self.part(RULES)(**resolve(self.options, given))

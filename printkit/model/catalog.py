"""The games that a referee knows, by every name that they answer to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from printkit.base.errors import PrintkitError, listed, unknown
from printkit.base.options import Option
from printkit.base.spelling import squeezed
from printkit.base.units import Misread
from printkit.model.game import Game

FREE_KEYS = frozenset({"date", "event", "place", "note"})
CLAIM_KEYS = frozenset({"result", "winner", "score"})
COMMON_KEYS = frozenset({"game", "players", "position"}) | FREE_KEYS | CLAIM_KEYS
"""The keys of the headers that every game has."""


class Catalog:
    """Some games, in order."""

    def __init__(self, games: Iterable[Game]) -> None:
        self._games = tuple(games)
        self._by_name = {
            squeezed(name): game for game in self._games for name in (game.id, game.name, *game.aliases)
        }
        self.header_keys = frozenset(key for game in self._games for key in game.options_by_key)
        self.keys = self.header_keys | COMMON_KEYS

    def __iter__(self) -> Iterator[Game]:
        return iter(self._games)

    def get(self, name: str) -> Game | None:
        return self._by_name.get(squeezed(name))

    def is_named_in(self, text: str) -> bool:
        """Whether a text may hold a game's name."""
        return any(map(squeezed(text).__contains__, self._by_name))

    def find(self, name: str) -> Game:
        """The game with this name, or an error that suggests the nearest."""
        game = self.get(name)
        if game is None:
            raise PrintkitError(unknown("game", name, (game.id for game in self._games)))
        return game

    def find_if_named(self, name: str | None) -> Game | None:
        return None if name is None else self.find(name)

    def select(self, names: Iterable[str]) -> list[Game]:
        """The named games, once each, or all of them if none is named."""
        return list(dict.fromkeys(map(self.find, names))) or list(self._games)


@dataclass(eq=False, repr=False)
class GameOption(Option[Game]):
    """A choice among some of a catalog's games, by any of their names."""

    catalog: Catalog
    games: tuple[Game, ...]

    @property
    def accepts(self) -> str:
        return listed(game.id for game in self.games)

    def read(self, text: str) -> Game:
        game = self.catalog.get(text)
        if game is None:
            raise ValueError(text)
        if game not in self.games:
            raise Misread(f"{game.name} does not use this sheet")
        return game

    def spell(self, value: Game) -> str:
        return value.id

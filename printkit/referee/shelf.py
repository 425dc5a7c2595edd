"""The games that a referee knows, by every name that they answer to."""

from collections.abc import Iterable, Iterator

from printkit.errors import PrintkitError, unknown
from printkit.referee.game import Game
from printkit.spelling import squeezed


class Shelf:
    """Some games, in order."""

    def __init__(self, games: Iterable[Game]) -> None:
        self._games = tuple(games)
        self._by_name = {
            squeezed(name): game for game in self._games for name in (game.id, game.name, *game.aliases)
        }
        self.header_keys = frozenset(key for game in self._games for key in game.options_by_key)

    def __iter__(self) -> Iterator[Game]:
        return iter(self._games)

    def get(self, name: str) -> Game | None:
        return self._by_name.get(squeezed(name))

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

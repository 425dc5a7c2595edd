"""The games that a referee knows, by every name that they answer to."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from printkit.base.errors import BadOption, PrintkitError, closest, listed, unknown
from printkit.base.options import Option
from printkit.base.spelling import squeezed
from printkit.base.units import Misread
from printkit.model.game import Game

FREE_KEYS = frozenset({"date", "round", "table", "event", "place", "note"})
CLAIM_KEYS = frozenset({"result", "winner", "score"})
COMMON_KEYS = frozenset({"game", "players", "first", "position", "unread"}) | FREE_KEYS | CLAIM_KEYS
"""The keys of the headers that every game has."""
SEAT_KEYS = {"white": 0, "black": 1, "player1": 0, "player2": 1, "player3": 2, "player4": 3}
NAMING_KEYS = frozenset({"players", *SEAT_KEYS})


@lru_cache(maxsize=1024)
def key_of(words: str) -> str:
    """The key that a header's words stand for: `Game 2` is `game`, and `Went first` is `first`."""
    key = re.sub(r"^game(?:no)?\d+$", "game", squeezed(words[:60]))
    key = re.sub(r"^(?:first(?:player|move)|starts|started|wentfirst|whostarted)$", "first", key)
    return re.sub(r"^p(?=[1-4]$)", "player", key)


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

    def is_only_about_others(self, text: str, game: Game) -> bool:
        """Whether a text names some game, but not this one."""
        named = {each for each in self._games if squeezed(each.name) in squeezed(text)}
        return bool(named) and game not in named

    def key_meant_by(self, key: str) -> str | None:
        """The key that an unknown one is a slip for, if that could change a verdict."""
        return _closest_key(key, self.header_keys) if key.isalpha() and key not in self.keys else None

    def takes(self, key: str, value: str) -> bool:
        """Whether this could be the value of some game's header."""
        for option in (game.options_by_key[key] for game in self._games if key in game.options_by_key):
            with suppress(BadOption):
                return option.parse(value) is not None
        return key == "game" and self.get(value) is not None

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


@lru_cache(maxsize=1024)
def _closest_key(key: str, keys: frozenset[str]) -> str | None:
    return closest(key, [*keys, *CLAIM_KEYS, "game", "players"])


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

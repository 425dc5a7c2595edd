"""Finds the games: every folder under `printkit/games` is one."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from printkit import games
from printkit.referee.shelf import Shelf


@cache
def shelf() -> Shelf:
    """Every game's declaration, in order of name. No game's rules or art are imported yet."""
    found = (import_module(f"{games.__name__}.{module.name}").GAME for module in iter_modules(games.__path__))
    return Shelf(sorted(found, key=lambda game: game.name))

"""Finds a sheet by name. Those that games share are the modules here, each with its `SHEETS`."""

from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules

from printkit.catalog import shelf
from printkit.errors import PrintkitError, listed, unknown
from printkit.options import Option
from printkit.paper.sheet import Sheet
from printkit.referee.game import Game
from printkit.units import Misread


def shared_names() -> list[str]:
    return [module.name.replace("_", "-") for module in iter_modules(__path__)]


def sheet_names() -> list[str]:
    """Every sheet's name, found without importing any."""
    return sorted({*shared_names(), *(need.sheet for game in shelf() for need in game.needs)})


def users_of(name: str, chosen: object = None) -> list[Game]:
    """The games whose kits hold a sheet; or the one that its option `game` has chosen."""
    if chosen:
        return [shelf().find(str(chosen))]
    return [game for game in shelf() if any(need.sheet == name for need in game.needs)]


def find_sheet(name: str) -> Sheet:
    """The sheet with this name, or an error that suggests the nearest."""
    wanted = name.lower().replace("_", "-")
    if wanted in shared_names():
        modules = [import_module(f"{__name__}.{wanted.replace('-', '_')}")]
    else:
        modules = [game.part("sheets") for game in users_of(wanted)]
    for module in modules:
        sheets: tuple[Sheet, ...] = module.SHEETS
        for sheet in sheets:
            if sheet.name == wanted:
                return sheet
    raise PrintkitError(unknown("sheet", name, sheet_names()))


def game_option(games: Sequence[Game], *, help: str) -> Option[Game]:
    """The option `game`, for a sheet that can be made for any of these."""

    def read(text: str) -> Game:
        game = shelf().get(text)
        if game is None:
            raise ValueError(text)
        if game not in games:
            raise Misread(f"{game.name} does not use this sheet")
        return game

    return Option("game", read, listed(game.id for game in games), None, help, lambda game: game.id)

"""Finds the games and the sheets: a folder here is a game, and a module in `shared/sheets` a sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from printkit import games
from printkit.base.errors import PrintkitError, unknown
from printkit.games.shared import sheets
from printkit.model.catalog import Catalog, GameOption
from printkit.model.game import Game

if TYPE_CHECKING:
    from printkit.paper.sheet import Sheet

RECORD_SHEET = "record"


@cache
def catalog() -> Catalog:
    """Every game's declaration, in order of name. No game's rules or art are imported yet."""
    folders = [each.name for each in iter_modules(games.__path__) if each.ispkg and each.name != "shared"]
    found = [import_module(f"{games.__name__}.{folder}").GAME for folder in folders]
    return Catalog(sorted(found, key=lambda game: game.name))


def sheet_names() -> list[str]:
    """Every sheet's name, found without importing any."""
    return sorted({*_shared_names(), *(need.sheet for game in catalog() for need in game.needs)})


def users_of(name: str, values: Mapping[str, object] | None = None) -> list[Game]:
    """The games whose kits hold a sheet; or, if its options' values make it for one game, that game."""
    values = values or {}
    if isinstance(chosen := values.get("game"), Game):
        return [chosen]
    needs = [(game, need) for game in catalog() for need in game.needs if need.sheet == name]
    meant = [game for game, need in needs if need.options and need.options.items() <= values.items()]
    return meant or [game for game, _ in needs]


def find_sheet(name: str) -> "Sheet":
    """The sheet with this name, or an error that suggests the nearest."""
    from printkit.paper.sheet import SHEETS

    wanted = name.lower().replace("_", "-")
    if wanted in _shared_names():
        found: list[Sheet] = import_module(f"{sheets.__name__}.{wanted.replace('-', '_')}").SHEETS
    else:
        found = [sheet for game in users_of(wanted) for sheet in game.part(SHEETS)]
    for sheet in found:
        if sheet.name == wanted:
            return _with_game_option(sheet)
    raise PrintkitError(unknown("sheet", name, sheet_names()))


def _shared_names() -> list[str]:
    return [module.name.replace("_", "-") for module in iter_modules(sheets.__path__)]


def _with_game_option(sheet: "Sheet") -> "Sheet":
    if sheet.games is None:
        return sheet
    option = GameOption("game", catalog(), tuple(filter(sheet.games.suits, catalog())), help=sheet.games.help)
    return replace(sheet, options=(option, *sheet.options))


@dataclass(frozen=True)
class GameInfo:
    """One game on the shelf."""

    id: str
    name: str
    summary: str
    players: tuple[int, int]
    """The fewest and the most."""
    minutes: int
    credit: str
    sheets: tuple[str, ...]
    """Those that its kit draws on, by name."""
    also_called: tuple[str, ...] = ()
    age: int = 0
    """An estimate of the youngest who can play it."""
    paper: int = 0
    """The sheets of A4 that its kit takes."""
    preparation: int = 0
    """An estimate of the minutes from printer to table, for a beginner."""
    quick_paper: int = 0
    quick_preparation: int = 0
    """The same two for its quick kit."""


def list_games() -> list[GameInfo]:
    """Every game, in order of name."""
    return [
        GameInfo(
            game.id,
            game.name,
            game.summary,
            (game.players[0], game.players[-1]),
            game.minutes,
            game.credit,
            (*(need.sheet for need in game.needs), RECORD_SHEET),
            game.also_called,
            game.age,
            game.paper,
            game.preparation,
            game.quick_paper,
            game.quick_preparation,
        )
        for game in catalog()
    ]

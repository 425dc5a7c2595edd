"""The options that a kit takes on behalf of its sheets, such as `--board` and `--thickness`."""

from collections.abc import Iterable, Mapping, Sequence
from shlex import quote
from typing import Any

from printkit.base.errors import BadOption, PrintkitError, listed, unknown
from printkit.base.options import Option, Switch
from printkit.documents.kit.options import KIT_OPTIONS
from printkit.games.catalog import catalog, find_sheet, sheet_names
from printkit.model.game import Game
from printkit.paper.contents import KIT_CHOICES, RULES
from printkit.paper.sheet import Sheet

_COMMON = {option.keyword for option in KIT_OPTIONS}


def sheet_options(game: Game, added: Iterable[str] = ()) -> list[Option[Any]]:
    """Those of a game's kit, and of the sheets that `--with` adds to it. This loads that kit's code."""
    own = getattr(game.module(KIT_CHOICES.module), KIT_CHOICES.name, ())
    extra = [option for sheet in extra_sheets(game, added) for option in sheet.options]
    return [option for option in (*own, *extra) if option.keyword not in (*_COMMON, "game")]


def every_sheet_option() -> list[Option[Any]]:
    """Of any kit, with anything added. This loads every kit and sheet."""
    return [option for game in catalog() for option in sheet_options(game, sheet_names())]


def extra_sheets(game: Game, added: Iterable[str]) -> list[Sheet]:
    """Those of the added sheets that suit the game, and that its kit does not lay out itself."""
    own = {RULES, *(need.sheet for need in game.needs)}
    sheets = (find_sheet(name) for name in added if name not in own)
    return [sheet for sheet in sheets if sheet.games and sheet.games.suits(game)]


def check_sheet_options(games: Sequence[Game], added: Sequence[str], given: Mapping[str, object]) -> None:
    """Refuse an option that none of these kits takes, and a value that one of them cannot use."""
    unused = [keyword for keyword, value in given.items() if value is not None and keyword not in _COMMON]
    for game in games:
        for option in sheet_options(game, added):
            try:
                option.value(given.get(option.keyword))
            except BadOption as error:
                raise BadOption(option.name, f"for {game.name} {error.problem}") from None
            if option.keyword in unused:
                unused.remove(option.keyword)
    if unused:
        raise _misplaced(unused[0], games)


def sheet_flags(games: Sequence[Game], added: Sequence[str], given: Mapping[str, object]) -> list[str]:
    """The flags for what these kits take of it. Values are as typed, since each game reads them its way."""
    flags = {}
    for option in (option for game in games for option in sheet_options(game, added)):
        typed = given.get(option.keyword)
        if typed is None:
            continue
        if not isinstance(option, Switch):
            flags[option.name] = f"--{option.name} {quote(str(typed))}"
        elif option.value(typed) != option.value():
            flags[option.name] = f"--no-{option.name}" if option.value() else f"--{option.name}"
    return list(flags.values())


def _misplaced(keyword: str, games: Sequence[Game]) -> PrintkitError:
    def takes(game: Game, *added: str) -> bool:
        return any(option.keyword == keyword for option in sheet_options(game, added))

    name = keyword.replace("_", "-")
    if owners := [game.name for game in catalog() if takes(game)]:
        asked = listed(game.name for game in games)
        return BadOption(name, f"is for {listed(owners, 'and')}, not for {asked}: leave it out.")
    for sheet in sheet_names():
        if any(takes(game, sheet) for game in catalog()):
            return BadOption(name, f"is for the {sheet}, which this kit lacks: use --with {sheet}.")
    known = {*_COMMON, *(option.keyword for game in games for option in sheet_options(game))}
    return PrintkitError(unknown("option", keyword, sorted(known)))

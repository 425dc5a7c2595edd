"""What `--with` and `--without` ask for."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.base.errors import BadOption, PrintkitError, listed, unknown
from printkit.games.catalog import find_sheet, sheet_names
from printkit.model.game import Game
from printkit.paper.contents import RULES


class Wishes(NamedTuple):
    """The names that `--with` and `--without` gave."""

    added: tuple[str, ...]
    dropped: tuple[str, ...]

    @classmethod
    def read(cls, added: Iterable[str], dropped: Iterable[str]) -> "Wishes":
        wishes = cls(_names(added), _names(dropped))
        for name in wishes.added:
            if name in wishes.dropped:
                raise PrintkitError(f"A kit cannot be both with and without {name}: name it once.")
        return wishes

    def flags(self) -> list[str]:
        return [
            f"--{flag} {','.join(names)}"
            for flag, names in zip(("with", "without"), self, strict=True)
            if names
        ]

    def check(self, games: Sequence[Game]) -> None:
        """Refuse an addition that none of these kits could hold."""
        for name in self.added:
            if name != RULES and not any(_can_hold(game, name) for game in games):
                raise BadOption("with", f"cannot add {name} to this kit: use {listed(addable(games))}.")


def addable(games: Sequence[Game]) -> list[str]:
    """What `--with` can add to some of these kits."""
    optional = {need.sheet for game in games for need in game.needs if need.is_optional}
    needed = {need.sheet for game in games for need in game.needs} - optional
    held = (name for name in sheet_names() if any(_can_hold(game, name) for game in games))
    return [RULES, *(name for name in held if name not in needed)]


def droppable(games: Sequence[Game]) -> list[str]:
    """What `--without` can take from some of them."""
    return [
        RULES,
        *dict.fromkeys(need.sheet for game in games for need in game.needs if not need.is_optional),
    ]


def _names(typed: Iterable[str]) -> tuple[str, ...]:
    names = [
        name.strip().lower().replace("_", "-") for each in typed for name in each.split(",") if name.strip()
    ]
    for name in names:
        if name != RULES and name not in sheet_names():
            raise PrintkitError(unknown("sheet", name, [*sheet_names(), RULES]))
    return tuple(dict.fromkeys(names))


def _can_hold(game: Game, name: str) -> bool:
    if any(need.sheet == name for need in game.needs):
        return True
    choice = find_sheet(name).games
    return bool(choice and choice.suits(game))

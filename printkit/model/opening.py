"""From a game's settings, and any written position, to its rules and its start."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from printkit.base.errors import BadOption
from printkit.model.capabilities import StartsAnywhere
from printkit.model.game import RULES, Game
from printkit.model.rules import AnyRules, Unreadable


def opening(
    game: Game, given: Mapping[str, Any], position: str | None
) -> tuple[AnyRules, dict[str, Any], Any]:
    """The rules, every option's value by keyword, and the position's state if there is one.

    Raises BadOption for settings at odds, and Unreadable for an impossible position.
    """
    values, kind = _defaults(game) | dict(given), game.part(RULES)
    if position is None:
        return _rules(game, tuple(values.items())), values, None
    if not issubclass(kind, StartsAnywhere):
        raise Unreadable(f"{game.name} has no written positions: a log of it starts from the beginning.")
    held = kind.options_in(position)
    for option in (each for each in game.options if each.keyword in held):
        values[option.keyword] = option.parse(held[option.keyword])
        if given.get(option.keyword, values[option.keyword]) != values[option.keyword]:
            raise BadOption(option.name, f"is {held[option.keyword]} in this position: leave it out.")
    rules: Any = _rules(game, tuple(values.items()))
    return rules, values, rules.read_position(position)


@cache
def _defaults(game: Game) -> dict[str, Any]:
    return {option.keyword: option.value() for option in game.options}


@lru_cache(maxsize=256)
def _rules(game: Game, values: tuple[tuple[str, Any], ...]) -> AnyRules:
    """Building the rules can cost more than playing a short game."""
    return game.part(RULES)(**dict(values))

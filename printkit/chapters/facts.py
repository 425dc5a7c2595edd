"""What a chapter may quote about its game."""

from typing import Any

from printkit.model.game import Game


def facts_of(game: Game) -> dict[str, Any]:
    """Its rules' constants, its declaration and its options."""
    constants = {name: value for name, value in vars(game.module("rules")).items() if name.isupper()}
    return constants | {"game": game, "option": {option.keyword: option for option in game.options}}

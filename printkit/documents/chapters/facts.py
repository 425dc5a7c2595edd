"""What a chapter may quote about its game. Users' chapters rest on these names, so each is permanent."""

from copy import deepcopy
from importlib import import_module
from typing import Any

from printkit.model.game import Game

_Names = dict[str, str]
"""Constants, by the module that holds them. A leading dot means the game's own folder."""

_OUTCOMES = {"printkit.model.rules": "CHANCE DRAW ENDED LOST SEATS UNFINISHED WON"}
_CARDS = {"printkit.model.pieces.cards": "ACE JACK QUEEN KING JOKER PACK CLUBS DIAMONDS HEARTS SPADES"}
_POINTS = {"printkit.model.pieces.points": "POINT"}
_DECKTENDO = {
    "printkit.model.pieces.decktet": "DECK EXCUSE SUITS",
    "printkit.model.pieces.buttons": "BUTTONS DIRECTIONS UP DOWN LEFT RIGHT A B SELECT START",
}
_QUOTABLE: dict[str, _Names] = {
    "domine": {".": "HAND_SIZE", ".rules": "ROUNDS", "printkit.model.pieces.dominoes": "HIGHEST"},
    "domino-hunt": _CARDS
    | {".rules": "BLANK EMPTY_HAND_DRAW FULL_HAND KING_DRAW START_DOMINOES", ".table": "DOMINOES"},
    "donsol": _CARDS
    | {".rules": "DUNGEON ESCAPE HEALTH MONSTER MONSTER_VALUES POTION RED_PICTURE ROOM_SIZE SHIELD"},
    "hako": {".rules": "DICE", ".faces": "FACES NIGHT"},
    "hexapawn": {".board": "BLACK FORWARD", ".machine": "MACHINE_SIZE"},
    "hexris": _DECKTENDO | {".rules": "COLUMNS POINTS_PER_RANK ROWS", ".well": "GROUP_SIZE"},
    "pegs": _POINTS | {".": "ANY", ".rules": "BOARDS"},
    "phutball": {".rules": "WAYS"},
    "pipelayer": _POINTS | {".rules": "GOALS"},
    "scoundrel": _CARDS | {".rules": "ACE_VALUE DUNGEON HEALTH ROOM_SIZE", ".notation": "AVOID BARE WEAPON"},
    "six-sigma": _DECKTENDO
    | {".rules": "DIE_SIDES DRAW RESTED ROLL STAIRS START_TOKENS", ".notation": "BACK LOSE PRESS"},
    "sprouts": {".rules": "MOST_DRAWINGS MOST_ENDS"},
    "steve": _DECKTENDO
    | {
        ".rules": "PLAIN_CARDS WYRM_CARDS",
        ".island": "CELLS CENTRE NEIGHBOURS",
        ".notation": "AT KEEP",
        ".position": "DRILL_PRESSES TOKENS",
    },
}


def facts_of(game: Game) -> dict[str, Any]:
    """Its declaration, its options, and copies of the constants above and of its rules' own `FACTS`."""
    constants = {
        name: getattr(import_module(module, game.package), name)
        for module, names in (_OUTCOMES | _QUOTABLE.get(game.id, {})).items()
        for name in names.split()
    }
    constants |= getattr(game.module("rules"), "FACTS", {})
    return deepcopy(constants) | {"game": game, "option": {option.keyword: option for option in game.options}}

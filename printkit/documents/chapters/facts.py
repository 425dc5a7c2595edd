"""What a chapter may quote about its game."""

import json
from copy import deepcopy
from pathlib import Path
from typing import Any

from printkit.model.game import Game, Part

FACTS: Part[dict[str, Any]] = Part("facts", "FACTS")
"""Any that are no part of the rules, such as how to fold a die."""
_FORMER = Path(__file__).with_name("former_facts.json")
"""The values of names that chapters could once quote, so that a user's own chapter still opens."""


def facts_of(game: Game) -> dict[str, Any]:
    """Its declaration, its options, and a copy of the `FACTS` of its rules."""
    former = json.loads(_FORMER.read_text("utf-8"))
    facts: dict[str, Any] = former["*"] | former.get(game.id, {})
    facts |= deepcopy(getattr(game.module("rules"), "FACTS", {}))
    if game.has(FACTS):
        facts |= deepcopy(game.part(FACTS))
    return facts | {"game": game, "option": {option.keyword: option for option in game.options}}

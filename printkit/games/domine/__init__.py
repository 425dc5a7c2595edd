"""Domine: a duel of dominoes."""

import re
from collections.abc import Mapping
from random import Random
from typing import Any

from printkit.base.language import N_
from printkit.base.options import FreeText, require
from printkit.base.units import Misread
from printkit.model.game import Game, Need
from printkit.model.pieces.dominoes import HIGHEST, SET, Domino, domino_set, read_domino

HAND_SIZE = 7
Hand = frozenset[Domino]


def _read_hand(text: str) -> Hand:
    words = re.findall(r"[^\s,;\[\]]+", re.sub(r"\s*-\s*", "-", text))
    hand = frozenset(map(read_domino, words))
    if len(hand) < len(words):
        raise Misread("it has a domino twice")
    require(len(hand) == HAND_SIZE)
    return hand


def _spell_hand(hand: Hand) -> str:
    return " ".join(map(str, sorted(hand)))


def _deal(values: Mapping[str, Any], rng: Random) -> dict[str, str]:
    held = (values["hand_1"] or frozenset()) | (values["hand_2"] or frozenset())
    rest = [domino for domino in domino_set(HIGHEST[values["set"]]) if domino not in held]
    rng.shuffle(rest)
    unset = [keyword for keyword in ("hand_1", "hand_2") if not values[keyword]]
    return {
        keyword: _spell_hand(frozenset(rest[index::2][:HAND_SIZE])) for index, keyword in enumerate(unset)
    }


GAME = Game(
    __name__,
    name=N_("Domine"),
    summary=N_("Seven duels, each domino fighting with one end and guarding with the other."),
    players=range(2, 3),
    minutes=5,
    age=6,
    preparation=10,
    paper=2,
    quick_preparation=10,
    quick_paper=1,
    credit=N_("Uncredited (described at XXIIVV)"),
    words=(("4a1d", "a domino played with attack 4 and defence 1"), ("4-1", "the same, attack first")),
    options=(
        SET,
        *(
            FreeText(
                f"hand-{seat}",
                _read_hand,
                "seven dominoes, such as 0-3 2-5 ...",
                _spell_hand,
                help=f"P{seat}'s hand.",
            )
            for seat in (1, 2)
        ),
    ),
    score="each player's living dominoes",
    fixed_terms="rounds dominoes",
    tip=N_("If the dots show through the paper, shut your eyes while you pick your dominoes."),
    needs=(Need("dominoes"), Need("domine")),
    deal=_deal,
)

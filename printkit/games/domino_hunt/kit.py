"""Domino Hunt's mat, cards and dominoes."""

from collections.abc import Iterable
from dataclasses import replace

from printkit.art.cards.dominoes import tents
from printkit.games.domino_hunt.cards import deck, reference_cards
from printkit.games.domino_hunt.sheets import mat
from printkit.games.domino_hunt.table import DOMINOES
from printkit.paper.contents import Item, Supplies

__all__ = ["deck", "kit"]


def kit(supplies: Supplies) -> Iterable[Item]:
    theme, size = supplies.frame.theme, supplies.cards.extent
    cards = deck(size, theme)
    yield mat(supplies, theme)
    yield replace(cards, faces=[*cards.faces, *reference_cards(size, supplies, theme)])
    yield tents(max(DOMINOES).high, theme)

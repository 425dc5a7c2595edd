"""Scoundrel's deck and mat."""

from collections.abc import Iterable

from printkit.art.dungeon import cards as dungeon_cards
from printkit.base.units import Extent
from printkit.drawing.theme import Theme
from printkit.games.scoundrel.rules import DUNGEON, HEALTH, role_of, value_of
from printkit.games.shared import dungeon_mat
from printkit.games.shared.dungeon_mat import Keep, Reminder
from printkit.model.pieces.cards import ACE, JACK, KING, PACK, QUEEN, RANKS, SPADES, Card
from printkit.paper.contents import Board, Brief, Deck, Item, Supplies


def deck(size: Extent, theme: Theme) -> Deck:
    return dungeon_cards.deck((card for card in PACK if card in DUNGEON), role_of, size, theme.green, theme)


def mat(place: Extent, brief: Brief, theme: Theme) -> Board:
    values = ", ".join(
        f"{RANKS[rank - 1]}\xa0{value_of(Card(rank, SPADES))}" for rank in (JACK, QUEEN, KING, ACE)
    )
    keep = Keep(
        HEALTH,
        "Weapon",
        "Last monster\nthat it slew",
        Reminder("Avoided", "Put it here until you next take a card."),
        Reminder("Drank here", "Put it here until you deal the next room."),
        f"With a plain pack, take out the jokers and the red J, Q, K and A. Black cards are {values}.",
        theme.green,
        has_gates=True,
    )
    return dungeon_mat.mat(keep, place, brief, theme)


def kit(supplies: Supplies) -> Iterable[Item]:
    theme, cards = supplies.frame.theme, supplies.cards
    return *dungeon_mat.with_rules(mat(cards.place, supplies, theme), supplies), deck(cards.extent, theme)

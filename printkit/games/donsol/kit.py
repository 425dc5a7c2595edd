"""Donsol's deck and mat."""

from collections.abc import Iterable

from printkit.art.dungeon import cards as dungeon_cards
from printkit.base.units import Extent
from printkit.drawing.theme import Theme
from printkit.games.donsol.rules import DUNGEON, HEALTH, MONSTER_VALUES, RED_PICTURE, role_of
from printkit.games.shared import dungeon_mat
from printkit.games.shared.dungeon_mat import Keep, Reminder
from printkit.model.pieces.cards import ACE, JACK, JOKER, KING, QUEEN, RANKS
from printkit.paper.contents import Board, Brief, Deck, Item, Supplies


def deck(size: Extent, theme: Theme) -> Deck:
    return dungeon_cards.deck(DUNGEON, role_of, size, theme.blue, theme)


def mat(place: Extent, brief: Brief, theme: Theme) -> Board:
    values = ", ".join(f"{RANKS[rank - 1]}\xa0{MONSTER_VALUES[rank]}" for rank in (JACK, QUEEN, KING, ACE))
    keep = Keep(
        HEALTH,
        "Shield",
        "Last monster\nthat it met",
        Reminder("Escaped", "Put it here until you next empty a room."),
        Reminder("Just drank", "Put it here until you take a shield or monster."),
        f"With a plain pack, black cards are {values} and jokers {MONSTER_VALUES[JOKER.rank]}; "
        f"red J, Q, K and A are {RED_PICTURE}.",
        theme.blue,
        has_gates=False,
    )
    return dungeon_mat.mat(keep, place, brief, theme)


def kit(supplies: Supplies) -> Iterable[Item]:
    theme, cards = supplies.frame.theme, supplies.cards
    return *dungeon_mat.with_rules(mat(cards.place, supplies, theme), supplies), deck(cards.extent, theme)

"""Donsol's rules page, mat and deck."""

from collections.abc import Iterable

from printkit.art.dungeon.figures import Fight
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.theme import Theme
from printkit.games.donsol.rules import DUNGEON, HEALTH, MONSTER_VALUES, RED_PICTURE, role_of
from printkit.games.shared import dungeon_kit
from printkit.games.shared.dungeon_mat import Keep, Reminder
from printkit.model.pieces.cards import ACE, JACK, JOKER, KING, QUEEN
from printkit.paper.contents import Deck, Item, Supplies

STORY = (
    Fight("5d", 0, N_("You take a new shield. It has met no monster yet.")),
    Fight("7s", 2, N_("The shield holds against its first monster. You lose {loss} health.")),
    Fight("6c", 1, N_("A 6 is lower than 7, so the shield holds. You lose {loss} health.")),
    Fight("6s", 6, N_("A 6 is not lower than 6, so the shield breaks. You lose {loss} health.")),
)


def keep(theme: Theme) -> Keep:
    plain_pack = _(
        "Use an ordinary pack of 52 cards and both jokers. A number card’s value is its number. "
        "A red Jack, Queen, King or Ace is worth {red}. "
        "A black Jack is worth {jack}, a black Queen {queen}, a black King {king} and a black Ace {ace}. "
        "Each joker is a monster worth {joker}."
    ).format(
        red=RED_PICTURE,
        jack=MONSTER_VALUES[JACK],
        queen=MONSTER_VALUES[QUEEN],
        king=MONSTER_VALUES[KING],
        ace=MONSTER_VALUES[ACE],
        joker=MONSTER_VALUES[JOKER.rank],
    )
    return Keep(
        cards=DUNGEON,
        role_of=role_of,
        health=HEALTH,
        gear="shield",
        escaped=Reminder(
            _("Escaped"),
            _(
                "Put a marker here after you escape, until you take the last card of a room. "
                "While it is here, you cannot escape from a monster."
            ),
        ),
        drank=Reminder(
            _("Just drank"),
            _(
                "Put a marker here after a potion, until you take a shield or a monster. "
                "While it is here, potions add nothing."
            ),
        ),
        plain_pack=plain_pack,
        first_room="5d 7s 7c 2h",
        story=STORY,
        rules_points=11.5,
        colour=theme.blue,
        has_gates=False,
    )


def deck(size: Extent, theme: Theme) -> Deck:
    return dungeon_kit.deck(keep(theme), size, theme)


def kit(supplies: Supplies) -> Iterable[Item]:
    return dungeon_kit.kit(keep(supplies.frame.theme), supplies)

"""Scoundrel's rules page, mat and deck."""

from collections.abc import Iterable

from printkit.art.dungeon.figures import Fight
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.theme import Theme
from printkit.games.scoundrel.rules import ACE_VALUE, DUNGEON, HEALTH, role_of
from printkit.games.shared import dungeon_kit
from printkit.games.shared.dungeon_mat import Keep, Reminder
from printkit.model.pieces.cards import JACK, KING, PACK, QUEEN
from printkit.paper.contents import Deck, Item, Supplies

STORY = (
    Fight("5d", 0, N_("You take a new weapon. You may use it on any monster.")),
    Fight("8s", 3, N_("You use the weapon, and lose {loss} health.")),
    Fight("6c", 1, N_("A 6 is not higher than 8, so you use it again. You lose {loss} health.")),
    Fight("7c", 7, N_("A 7 is higher than 6, so you fight bare-handed. You lose {loss} health.")),
)


def keep(theme: Theme) -> Keep:
    plain_pack = _(
        "Use an ordinary pack. Take out the jokers and the red Jacks, Queens, Kings and Aces, "
        "which leaves 44 cards. A number card’s value is its number. "
        "A Jack is worth {jack}, a Queen {queen}, a King {king} and an Ace {ace}."
    ).format(jack=JACK, queen=QUEEN, king=KING, ace=ACE_VALUE)
    return Keep(
        cards=[card for card in PACK if card in DUNGEON],
        role_of=role_of,
        health=HEALTH,
        gear="weapon",
        escaped=Reminder(
            _("Avoided"),
            _(
                "Put a marker here after you avoid a room, until you next take a card. "
                "While it is here, you cannot avoid."
            ),
        ),
        drank=Reminder(
            _("Drank here"),
            _(
                "Put a marker here after a potion, until you deal the next room. "
                "While it is here, potions add nothing."
            ),
        ),
        plain_pack=plain_pack,
        first_room="7d 9s 5c 6h",
        story=STORY,
        rules_points=9.5,
        colour=theme.green,
        has_gates=True,
    )


def deck(size: Extent, theme: Theme) -> Deck:
    return dungeon_kit.deck(keep(theme), size, theme)


def kit(supplies: Supplies) -> Iterable[Item]:
    return dungeon_kit.kit(keep(supplies.frame.theme), supplies)

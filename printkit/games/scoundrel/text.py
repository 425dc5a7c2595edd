"""Scoundrel in text."""

from printkit.base.errors import counted
from printkit.games.scoundrel.notation import Deal, Step, Take
from printkit.games.scoundrel.rules import Scoundrel, State, role_of, value_of
from printkit.model.pieces.cards import DIAMONDS, HEARTS
from printkit.model.pieces.names import card_name, card_names
from printkit.model.wording import sentence


def picture(rules: Scoundrel, state: State) -> str:
    room = "   ".join("{} ({} {})".format(card, *role_of(card)) for card in state.room)
    edge = f"serves against monsters up to {value_of(state.last_monster)}" if state.last_monster else "unused"
    under = f", ending in {' '.join(map(str, state.under))}" if state.under else ""
    is_full = state.has_drunk and not state.to_deal
    return "\n".join(
        [
            f"Room     {room or 'empty'}",
            f"Health   {max(0, state.health)}" + (" (no more healing in this room)" if is_full else ""),
            f"Weapon   {f'{value_of(state.weapon)}, {edge}' if state.weapon else 'none'}",
            f"Dungeon  {counted(state.dungeon_size, 'card')}{under}",
        ]
    )


def narrate(rules: Scoundrel, before: State, step: Step, after: State) -> str:
    if isinstance(step, Deal):
        return f"The room is filled with {card_names(step.cards)}."
    if not isinstance(step, Take):
        return "You avoid the room, and it goes under the dungeon."
    card = step.card
    change = abs(after.health - before.health)
    if card.suit == HEARTS:
        why = ", as it is not the first potion here" if before.has_drunk else ""
        return sentence(f"{card_name(card)} heals {change or 'nothing'}{why}")
    if card.suit == DIAMONDS:
        return sentence(f"{card_name(card)} is a new weapon of {value_of(card)}")
    way = "with the weapon" if after.last_monster == card else "bare-handed"
    return f"You fight {card_name(card)} {way}, and lose {change or 'no'} health."

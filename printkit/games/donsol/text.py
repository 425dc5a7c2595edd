"""Donsol in text."""

from printkit.base.errors import counted
from printkit.games.donsol.rules import MONSTER, POTION, Deal, Donsol, State, Step, role_of, value_of
from printkit.model.pieces.cards import Card
from printkit.model.pieces.names import card_name, card_names
from printkit.model.wording import sentence


def picture(rules: Donsol, state: State) -> str:
    room = "   ".join("{} ({} {})".format(card, *role_of(card)) for card in state.room)
    wear = f"holds against monsters below {value_of(state.last_monster)}" if state.last_monster else "fresh"
    return "\n".join(
        [
            f"Room     {room or 'empty'}",
            f"Health   {max(0, state.health)}"
            + (" (a potion now would be wasted)" if state.after_potion else ""),
            f"Shield   {f'{value_of(state.shield)}, {wear}' if state.shield else 'none'}",
            f"Dungeon  {counted(len(state.dungeon), 'card')}",
        ]
    )


def narrate(rules: Donsol, before: State, step: Step, after: State) -> str:
    if isinstance(step, Deal):
        return f"A new room: {card_names(step.cards)}."
    if not isinstance(step, Card):
        return "You escape, and the room is shuffled back into the dungeon."
    return sentence(f"{card_name(step)} {_effect(before, step, after)}")


def _effect(before: State, card: Card, after: State) -> str:
    role, value = role_of(card)
    change = abs(after.health - before.health)
    if role == POTION and before.after_potion:
        return "heals nothing, straight after another potion"
    if role == POTION:
        return f"heals {change or 'nothing'}"
    if role != MONSTER:
        return f"is a fresh shield of {value}"
    if before.shield and not after.shield:
        return f"breaks your shield, and costs you {value} health"
    if not change:
        return "is stopped by your shield"
    return f"costs you {change} health{', through your shield' if before.shield else ''}"

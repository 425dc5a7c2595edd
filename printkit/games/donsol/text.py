"""Donsol in text."""

from printkit.base.errors import counted
from printkit.games.donsol.rules import MONSTER, POTION, Deal, Donsol, State, Step, role_of, value_of
from printkit.model.pieces.cards import Card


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
        return f"A new room: {', '.join(map(str, step.cards))}."
    if not isinstance(step, Card):
        return "You escape, and the room is shuffled back into the dungeon."
    role, value = role_of(step)
    change = abs(after.health - before.health)
    if role == POTION:
        why = ", straight after another potion" if before.after_potion else ""
        return f"{step} heals {change or 'nothing'}{why}."
    if role != MONSTER:
        return f"{step} is a fresh shield of {value}."
    if before.shield and not after.shield:
        return f"{step} breaks the shield, and deals all {value}."
    return f"{step} deals {change or 'nothing'}{' through the shield' if before.shield else ''}."

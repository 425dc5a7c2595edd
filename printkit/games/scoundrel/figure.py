"""A Scoundrel position as a drawing."""

from printkit.art.dungeon import Dungeon, dungeon_figure
from printkit.art.look import Look
from printkit.drawing.shapes import Drawing
from printkit.games.scoundrel.notation import Deal, Take
from printkit.games.scoundrel.rules import HEALTH, Scoundrel, State, role_of, value_of


def figure(rules: Scoundrel, state: State, look: Look) -> Drawing:
    card = look.step.card if isinstance(look.step, Take) else None
    marked = (
        look.step.cards if isinstance(look.step, Deal) else [card] if card else state.room * look.is_fault
    )
    weapon = f"weapon {value_of(state.weapon)}" if state.weapon else "no weapon"
    shown = Dungeon(
        state.room,
        state.dungeon_size,
        weapon,
        state.weapon,
        state.last_monster,
        state.health,
        HEALTH,
        role_of,
    )
    return dungeon_figure(shown, look, marked, None if look.is_fault else card)

"""A Donsol position as a drawing."""

from printkit.art.dungeon import Dungeon, dungeon_figure
from printkit.art.look import Look
from printkit.drawing.shapes import Drawing
from printkit.games.donsol.rules import HEALTH, Deal, Donsol, State, role_of
from printkit.pieces.cards import Card


def figure(rules: Donsol, state: State, look: Look) -> Drawing:
    taken = look.step if isinstance(look.step, Card) and not look.is_fault else None
    marked = (
        look.step.cards if isinstance(look.step, Deal) else [taken] if taken else state.room * look.is_fault
    )
    shield = f"shield {role_of(state.shield)[1]}" if state.shield else "no shield"
    shown = Dungeon(
        state.room,
        len(state.dungeon),
        shield,
        state.shield,
        state.last_monster,
        state.health,
        HEALTH,
        role_of,
    )
    return dungeon_figure(shown, look, marked, taken)

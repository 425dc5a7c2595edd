"""A Donsol position as a drawing."""

from collections.abc import Callable

from printkit.art.dungeon.figures import Dungeon, dungeon_figure, fights, specimens
from printkit.art.look import Look
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.donsol.rules import HEALTH, Deal, Donsol, State, role_of
from printkit.model.pieces.cards import Card

SHIELD_STORY = {"5d": "take it", "7s": "holds: lose 2", "6c": "holds: lose 1", "6s": "breaks: lose 6"}


def figure(rules: Donsol, state: State, look: Look) -> Drawing:
    taken = look.step if isinstance(look.step, Card) and not look.is_fault else None
    refused = state.room if look.is_fault else ()
    marked = look.step.cards if isinstance(look.step, Deal) else [taken] if taken else refused
    shown = Dungeon(
        state.room,
        len(state.dungeon),
        f"shield {role_of(state.shield)[1]}" if state.shield else "no shield",
        state.shield,
        state.last_monster,
        state.health,
        HEALTH,
        role_of,
        {"escaped": state.after_escape, "just drank": state.after_potion},
    )
    return dungeon_figure(shown, look, marked, taken)


PLATES: dict[str, Callable[[Theme], Drawing]] = {
    "cards": lambda theme: specimens("7h 9d qc jk", role_of, theme),
    "shield": lambda theme: fights(SHIELD_STORY, role_of, theme),
}

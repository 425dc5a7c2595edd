"""A Scoundrel position as a drawing."""

from collections.abc import Callable

from printkit.art.dungeon.figures import Dungeon, dungeon_figure, fights, specimens
from printkit.art.look import Look
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.scoundrel.notation import Deal, Take
from printkit.games.scoundrel.rules import HEALTH, Scoundrel, State, role_of, value_of

WEAPON_STORY = {"5d": "take it", "8s": "slay it: lose 3", "6c": "slay it: lose 1", "7c": "bare: lose 7"}


def figure(rules: Scoundrel, state: State, look: Look) -> Drawing:
    card = look.step.card if isinstance(look.step, Take) else None
    refused = state.room if look.is_fault else ()
    marked = look.step.cards if isinstance(look.step, Deal) else [card] if card else refused
    shown = Dungeon(
        state.room,
        state.dungeon_size,
        f"weapon {value_of(state.weapon)}" if state.weapon else "no weapon",
        state.weapon,
        state.last_monster,
        state.health,
        HEALTH,
        role_of,
        {"avoided": state.after_avoid, "drank": state.has_drunk},
    )
    return dungeon_figure(shown, look, marked, None if look.is_fault else card)


PLATES: dict[str, Callable[[Theme], Drawing]] = {
    "cards": lambda theme: specimens("6h 8d 7c as", role_of, theme),
    "weapon": lambda theme: fights(WEAPON_STORY, role_of, theme),
}

"""A Donsol position as a drawing."""

from collections.abc import Callable

from printkit.art.dungeon.figures import Dungeon, dungeon_figure, fights, specimens
from printkit.art.look import Look
from printkit.base.language import _
from printkit.drawing.layout import grid
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.donsol.kit import STORY, keep
from printkit.games.donsol.rules import HEALTH, Deal, Donsol, State, role_of
from printkit.games.shared.dungeon_kit import set_up
from printkit.model.pieces.cards import Card


def figure(rules: Donsol, state: State, look: Look) -> Drawing:
    taken = look.step if isinstance(look.step, Card) and not look.is_fault else None
    refused = state.room if look.is_fault else ()
    marked = look.step.cards if isinstance(look.step, Deal) else [taken] if taken else refused
    shown = Dungeon(
        state.room,
        len(state.dungeon),
        "shield",
        state.shield,
        state.last_monster,
        state.health,
        HEALTH,
        role_of,
        {_("Escaped"): state.after_escape, _("Just drank"): state.after_potion},
    )
    return dungeon_figure(shown, look, marked, taken)


PLATES: dict[str, Callable[[Theme], Drawing]] = {
    "cards": lambda theme: specimens("7h 9d qc jk", role_of, theme),
    "shield": lambda theme: grid(fights(STORY, role_of, 54, theme), 2, 4, 3),
    "set-up": lambda theme: set_up(keep(theme), theme),
}

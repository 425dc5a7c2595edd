"""A Scoundrel position as a drawing."""

from collections.abc import Callable

from printkit.art.dungeon.figures import Dungeon, dungeon_figure, fights, specimens
from printkit.art.look import Look
from printkit.base.language import _
from printkit.drawing.layout import grid
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.scoundrel.kit import STORY, keep
from printkit.games.scoundrel.notation import Deal, Take
from printkit.games.scoundrel.rules import HEALTH, Scoundrel, State, role_of
from printkit.games.shared.dungeon_kit import set_up


def figure(rules: Scoundrel, state: State, look: Look) -> Drawing:
    card = look.step.card if isinstance(look.step, Take) else None
    refused = state.room if look.is_fault else ()
    marked = look.step.cards if isinstance(look.step, Deal) else [card] if card else refused
    shown = Dungeon(
        state.room,
        state.dungeon_size,
        "weapon",
        state.weapon,
        state.last_monster,
        state.health,
        HEALTH,
        role_of,
        {_("Avoided"): state.after_avoid, _("Drank here"): state.has_drunk},
    )
    return dungeon_figure(shown, look, marked, None if look.is_fault else card)


PLATES: dict[str, Callable[[Theme], Drawing]] = {
    "cards": lambda theme: specimens("6h 8d 7c as", role_of, theme),
    "weapon": lambda theme: grid(fights(STORY, role_of, 54, theme), 2, 4, 3),
    "set-up": lambda theme: set_up(keep(theme), theme),
}

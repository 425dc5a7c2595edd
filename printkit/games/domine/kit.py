"""Domine's rules page, mat and dominoes. The quick kit does without the mat."""

from collections.abc import Iterator

from printkit.art.cards.dominoes import domino, flat_dominoes
from printkit.base.language import _
from printkit.games.domine.figure import duel
from printkit.games.domine.sheets import mat
from printkit.games.shared.rules_page import panel, parts_panel, rules_page, rules_panel, set_up_panel
from printkit.model.pieces.dominoes import HIGHEST
from printkit.paper.contents import Item, Supplies


def kit(supplies: Supplies) -> Iterator[Item]:
    theme = supplies.frame.theme
    parts = [
        (domino(5, 2, 10, theme), _("28 dominoes")),
        (domino(3, 3, 10, theme), _("7 of them are doubles.")),
    ]
    note = _(
        "Cut along the long straight lines, or use ordinary dominoes. "
        "Each end is worth its dots, and a blank end is 0."
    )
    panels = [
        parts_panel(parts, note, 48, theme),
        set_up_panel(supplies, 73),
        panel(_("For example"), duel(theme), theme),
        rules_panel(supplies, 9),
    ]
    yield from rules_page(panels, supplies)
    yield flat_dominoes(HIGHEST["double-six"], theme)
    if not supplies.is_quick:
        yield mat(theme)

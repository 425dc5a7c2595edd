"""Domino Hunt's rules page, mat, cards and dominoes. The quick kit is for an ordinary pack and no mat."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.art.callouts import likeness
from printkit.art.cards.card_stock import MINI
from printkit.art.cards.dominoes import domino, flat_dominoes
from printkit.art.cards.playing_cards import small_card
from printkit.base.language import _
from printkit.base.units import Extent
from printkit.drawing.shapes import Drawing
from printkit.games.domino_hunt.cards import card_face, deck
from printkit.games.domino_hunt.figure import examples
from printkit.games.domino_hunt.sheets import mat
from printkit.games.domino_hunt.table import DOMINOES
from printkit.games.shared.rules_page import example_panel, parts_panel, rules_page, rules_panel, set_up_panel
from printkit.model.pieces.cards import read_card
from printkit.paper.contents import Board, Item, Supplies

__all__ = ["deck", "kit"]


def kit(supplies: Supplies) -> Iterator[Item]:
    theme = supplies.frame.theme
    hill = mat(supplies.cards.place, theme)
    panels = [
        _parts(hill, supplies),
        set_up_panel(supplies, 106),
        rules_panel(supplies, 11),
        example_panel(examples(theme), supplies),
    ]
    is_pack_plain = supplies.is_quick or not supplies.wants("playing-cards")
    needs = (_("an ordinary pack of cards"),) if is_pack_plain else ()
    yield from (replace(board, needs=needs) for board in rules_page(panels, supplies))
    if not supplies.is_quick:
        yield hill
        yield deck(supplies.cards.extent, theme)
    yield flat_dominoes(max(DOMINOES).high, theme)


def _parts(hill: Board, supplies: Supplies) -> Drawing:
    theme, card = supplies.frame.theme, read_card("7d")
    parts = [(domino(5, 2, 13, theme), _("28 dominoes"))]
    if supplies.is_quick or not supplies.wants("playing-cards"):
        parts.append((small_card(card, Extent(19, 27), theme), _("52 ordinary cards")))
        note = _("Use an ordinary pack of cards, without its jokers. Ordinary dominoes work too.")
    else:
        parts.append((likeness(card_face(card, MINI, theme), 0.48), _("52 cards")))
        note = _(
            "Each card shows the dominoes that it reveals, and reminds you of its power. "
            "The animals are only decoration."
        )
    if not supplies.is_quick and supplies.wants(hill.sheet):
        parts.append((likeness(hill.drawing, 0.1), _("The mat")))
    return parts_panel(parts, note, 82, theme)

"""Hexris's kit."""

from collections.abc import Iterator

from printkit.art.decktendo.teaching import fan, loose_tokens
from printkit.base.language import _, ngettext
from printkit.games.hexris import GAME, LEVEL, pictures
from printkit.games.hexris.rules import ROWS
from printkit.games.hexris.sheets import well
from printkit.games.shared.decktendo import card_size, decktet, game_console, tokens
from printkit.games.shared.decktendo_rules import rules_pages
from printkit.model.pieces.decktet import DECK
from printkit.paper.contents import Board, Item, Supplies

OPTIONS = (LEVEL,)

deck = decktet


def kit(supplies: Supplies) -> Iterator[Item]:
    theme, cards = supplies.frame.theme, card_size(supplies)
    # The deepest well has every level marked on it.
    level = supplies.chosen(LEVEL) or max(ROWS, key=ROWS.__getitem__)
    board, count = well(level, cards, theme), ROWS[level]
    console = game_console(GAME.name, GAME.buttons, supplies)
    parts = [
        (board, _("The well")),
        (console.drawing, _("The controller")),
        (
            fan(("AM", "5SW", "7SK"), cards.extent, theme),
            ngettext("{count} card", "{count} cards", len(DECK)).format(count=len(DECK)),
        ),
        (
            loose_tokens(["knots"] * 3, 10, theme),
            ngettext("{count} token, to press with", "{count} tokens, to press with", count).format(
                count=count
            ),
        ),
    ]
    beside = {
        2: pictures.presses(theme),
        5: pictures.linking(theme),
        7: pictures.clearing(theme),
        8: pictures.ending(theme),
    }
    yield from rules_pages(supplies, parts, beside)
    yield console
    yield tokens({"knots": count}, theme)
    yield Board("hexris", board)
    yield deck(cards.extent, theme)

"""Shovelin' Steve's kit."""

from collections.abc import Iterator

from printkit.art.decktendo.characters import hero
from printkit.art.decktendo.teaching import fan, loose_tokens
from printkit.base.language import _, ngettext, pgettext
from printkit.games.shared.decktendo import card_size, decktet, game_console, hero_standee, tokens
from printkit.games.shared.decktendo_rules import rules_pages
from printkit.games.steve import GAME, MOST_WYRMS, pictures
from printkit.games.steve.position import TOKENS
from printkit.games.steve.sheets import island
from printkit.model.pieces.decktet import DECK
from printkit.paper.contents import Board, Item, Supplies

_LONGEST_HOSE = TOKENS - 1
"""B takes one press, and the wipe drops a hose that has hooked nothing."""
_DRILL_MARKERS, _QUICK_DRILL_MARKERS = 18, 8

deck = decktet


def kit(supplies: Supplies) -> Iterator[Item]:
    theme, cards = supplies.frame.theme, card_size(supplies)
    board, console = island(cards, theme), game_console(GAME.name, GAME.buttons, supplies)
    counts = {"knots": TOKENS, "wyrm": MOST_WYRMS, "hose": _LONGEST_HOSE, "pump": 1, "drill": _DRILL_MARKERS}
    steve = hero("steve", theme), _("Steve: fold into a tent, feet under")
    if supplies.is_quick:
        counts |= {"drill": _QUICK_DRILL_MARKERS, "steve": 1}
        steve = loose_tokens(["steve"], 10, theme), _("Steve")
    parts = [
        (board, _("The island")),
        (console.drawing, _("The controller")),
        (
            fan(("AM", "5SW", "3LY"), cards.extent, theme),
            ngettext("{count} card", "{count} cards", len(DECK)).format(count=len(DECK)),
        ),
        steve,
        (loose_tokens(["knots"] * 2, 10, theme), _("Tokens, to press with")),
        (loose_tokens(["wyrm"] * 2, 10, theme), _("Wyrms")),
        (loose_tokens(["hose"] * 2, 10, theme), _("Pieces of hose")),
        (loose_tokens(["pump"], 10, theme), _("Pump marker")),
        (loose_tokens(["drill"] * 2, 10, theme), _("Drill markers")),
    ]
    beside = {
        2: pictures.wiping(theme),
        3: pictures.bursting(theme),
        6: pictures.sinking(theme),
        8: pictures.chasing(theme),
    }
    yield from rules_pages(supplies, parts, beside)
    yield console
    yield Board("steve", board)
    yield deck(cards.extent, theme)
    if not supplies.is_quick:
        # Translators: In the list of what to cut out.
        yield hero_standee("steve", pgettext("to cut out", "Steve"), theme)
    yield tokens(counts, theme)

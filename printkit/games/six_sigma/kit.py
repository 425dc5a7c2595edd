"""Six Sigma's kit. The quick one has no gear, and a spinner in place of the die."""

from collections.abc import Iterator
from functools import partial

from printkit.art.decktendo.characters import hero
from printkit.art.decktendo.d10 import paper_die
from printkit.art.decktendo.teaching import fan, loose_tokens
from printkit.base.language import N_, _, ngettext
from printkit.base.units import Extent
from printkit.drawing.layout import column
from printkit.drawing.shapes import Drawing
from printkit.games.shared.decktendo import card_size, decktet, game_console, hero_standee, tokens
from printkit.games.shared.decktendo_rules import rules_pages
from printkit.games.six_sigma import GAME, pictures
from printkit.games.six_sigma.gear import MOST_TOKENS
from printkit.games.six_sigma.gear_card import gear_card
from printkit.games.six_sigma.position import RESTED
from printkit.games.six_sigma.sheets import tower
from printkit.games.six_sigma.spinner import spinner
from printkit.model.pieces.buttons import SELECT, START, B
from printkit.model.pieces.decktet import DECK, SUITS
from printkit.paper.contents import Board, Cutouts, Item, Supplies
from printkit.paper.folding.how_to import panels

_DIE_STEP = Extent(90, 42)
_WITHOUT_GEAR = {
    SELECT: N_("Before A: win the upper suit"),
    START: N_("Only uses up a press"),
    B: N_("Only uses up a press"),
}

deck = partial(decktet, with_excuse=True)


def kit(supplies: Supplies) -> Iterator[Item]:
    yield from _quick(supplies) if supplies.is_quick else _full(supplies)
    yield deck(card_size(supplies).extent, supplies.frame.theme)


def _quick(supplies: Supplies) -> Iterator[Item]:
    theme = supplies.frame.theme
    console = game_console(GAME.name, {**GAME.buttons, **_WITHOUT_GEAR}, supplies)
    track, dial = tower(theme, has_gear=False), spinner(theme)
    own = [
        (loose_tokens(["explorer"], 10, theme), _("The explorer")),
        (dial, _("The spinner, in place of a die")),
    ]
    yield from _rules(supplies, track, console.drawing, own)
    yield console
    yield Board("six-sigma", track)
    yield Board("d10", dial, needs=(_("a pencil"), _("a paper clip")))
    yield tokens(dict.fromkeys(SUITS, RESTED) | {"floor": 1, "explorer": 1}, theme)


def _full(supplies: Supplies) -> Iterator[Item]:
    theme = supplies.frame.theme
    console = game_console(GAME.name, GAME.buttons, supplies)
    track, gear = tower(theme), gear_card(theme, supplies.frame.tall.width)
    net, steps = paper_die(theme)
    own = [
        (hero("explorer", theme), _("Explorer: fold into a tent, feet under")),
        (steps[-1].picture, _("The die, or use a bought one")),
        (loose_tokens(["weapon", "item"], 10, theme), _("Gear markers, for later games")),
    ]
    yield from _rules(supplies, track, console.drawing, own)
    yield console
    yield Board("six-sigma", gear)
    yield Board("six-sigma", track)
    yield Board("d10", column(panels(steps, _DIE_STEP, theme), 2))
    yield Cutouts("d10", [net], cut=_("the die"), on_card=True, needs_glue=True)
    yield hero_standee("explorer", _("the explorer"), theme)
    yield tokens(dict.fromkeys(SUITS, MOST_TOKENS) | dict.fromkeys(("floor", "weapon", "item"), 1), theme)


def _rules(
    supplies: Supplies, track: Drawing, console: Drawing, own: list[tuple[Drawing, str]]
) -> Iterator[Board]:
    theme = supplies.frame.theme
    cards = ngettext("{count} card and the Excuse", "{count} cards and the Excuse", len(DECK))
    parts = [
        (track, _("The tower")),
        (console, _("The controller")),
        (fan(("AM", "4YK", "X"), card_size(supplies).extent, theme), cards.format(count=len(DECK))),
        (loose_tokens(SUITS[-3:], 10, theme), _("Tokens, in six suits")),
        (loose_tokens(["floor"], 10, theme), _("Floor marker")),
        *own,
    ]
    beside = {2: pictures.exploring(theme), 5: pictures.fighting(theme), 8: pictures.climbing(theme)}
    return rules_pages(supplies, parts, beside)

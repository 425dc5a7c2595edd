"""What the three Decktendo kits have in common."""

from collections.abc import Mapping
from functools import cache

from printkit.art.cards.decktet import back, card_face
from printkit.art.decktendo.characters import hero
from printkit.art.decktendo.controller import STICKER_WIDTH, console, controller
from printkit.art.decktendo.standees import standee
from printkit.art.decktendo.tokens import TOKEN_DIAMETER, token_face
from printkit.base.language import _, ngettext
from printkit.base.units import Extent
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.model.pieces.decktet import DECK, EXCUSE, Card
from printkit.paper.card_size import CARDS, CardSize
from printkit.paper.contents import Board, Counters, Cutouts, Deck, Supplies
from printkit.paper.cutting import named

_STANDEE = Extent(19, 26)
_SQUARES = CardSize("square", 24, 24)
"""A whole deck of these fits under the console, and a board for them fits one page."""


def card_size(supplies: Supplies) -> CardSize:
    """A quick kit has small square cards in place of the usual ones."""
    if supplies.is_quick and supplies.cards == CARDS.value():
        return _SQUARES
    return supplies.cards


def game_console(name: str, buttons: Mapping[str, str], supplies: Supplies) -> Board:
    """The controller, with the buttons' meanings, and the turn summary on its cartridge."""
    theme = supplies.frame.theme
    pad = controller(theme, {button: _(meaning) for button, meaning in buttons.items()})
    return Board("controller", console(_(name), supplies.turn_summary(STICKER_WIDTH, points=9), pad, theme))


def decktet(size: Extent, theme: Theme, *, with_excuse: bool = False) -> Deck:
    cards = (*DECK, EXCUSE) if with_excuse else DECK
    faces = [_face(card, size, theme) for card in cards]
    return Deck("decktet", faces, back(size, theme), cut=_("the cards"))


def tokens(counts: Mapping[str, int], theme: Theme) -> Counters:
    """So many of each kind."""
    faces = [token_face(kind, theme) for kind, count in counts.items() for _copy in range(count)]
    cut = ngettext("{count} token", "{count} tokens", len(faces)).format(count=len(faces))
    return Counters("tokens", faces, radius=TOKEN_DIAMETER / 2, cut=cut)


def hero_standee(kind: str, called: str, theme: Theme) -> Cutouts:
    piece = standee(f"standee:{kind}", hero(kind, theme), _STANDEE, theme, theme.gold)
    return Cutouts("tokens", [piece], cut=called, on_card=True)


@cache
def _face(card: Card, size: Extent, theme: Theme) -> Drawing:
    return named(f"decktet:{card}", card_face(card, size, theme))

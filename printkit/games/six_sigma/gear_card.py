"""The one card that holds all the rules of gear, with a place on each suit for a marker."""

from printkit.art.cards.suits import suit_colour, suit_mark
from printkit.art.decktendo.pixels import pixel_title
from printkit.art.decktendo.tokens import token
from printkit.art.mats import TOKEN_PLACE
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Drawing, Piece, Stroke
from printkit.drawing.theme import STRONG, WHITE, Theme
from printkit.games.six_sigma.gear import GEAR, ITEMS, MOST_TOKENS, WEAPONS

_WIDTH, _MARGIN, _GUTTER = 96, 4, 3
_COLUMN = (_WIDTH - 2 * _MARGIN - _GUTTER) / 2
_TEXT = Font("serif", 8.5)
_TOWER = (
    f"Add the floor's number to the rank of every card that you fight. "
    f"You can hold {MOST_TOKENS} tokens: on winning another, give up any one."
)
_WEAPONS = (
    "Press Start to move the marker to a suit that you hold. "
    "It works while you hold that suit. No Start on an Event!"
)
_ITEMS = (
    "Press Select to move the marker to a suit that you hold. "
    "Press B, even on an Event, to spend one: never your last token."
)
_REST = (
    "Rest: press A on an Ace to trade one token for one of its suit, once for each Ace. "
    "Gear is printkit's own."
)


def gear_card(theme: Theme) -> Drawing:
    measure = _WIDTH - 2 * _MARGIN
    title = pixel_title("Gear", 24, theme)
    head = row([title, paragraph(_TOWER, _TEXT, theme.ink, measure - title.width - _GUTTER)], _GUTTER)
    halves = _half("weapon", _WEAPONS, WEAPONS, theme), _half("item", _ITEMS, ITEMS, theme)
    body = column([head, row(halves, _GUTTER, align=1), paragraph(_REST, _TEXT, theme.ink, measure)], 2)
    card = body.padded(_MARGIN, _MARGIN)
    frame = rect(card.box.inset(1.6), WHITE, Stroke(theme.gold, 0.4), radius=2)
    shapes = (
        rect(card.box, theme.wash, theme.cut, radius=3.5),
        frame,
        *card.shapes,
        Piece("gear-card", card.box),
    )
    return card._replace(shapes=shapes)


def _half(marker: str, rule: str, suits: tuple[str, ...], theme: Theme) -> Drawing:
    icon = Drawing(6, 6, (token(marker, (3, 3), 6, theme),))
    name = row([icon, caption(f"{marker.capitalize()}s", STRONG.sized(10), theme.ink)], 1.5)
    parts = [name, paragraph(rule, _TEXT, theme.ink, _COLUMN), *(_entry(suit, theme) for suit in suits)]
    return column(parts, 1, align=0)


def _entry(suit: str, theme: Theme) -> Drawing:
    box, colour = Box(0, 0, TOKEN_PLACE, TOKEN_PLACE), suit_colour(suit, theme)
    shapes = (
        circle(box.centre, TOKEN_PLACE / 2 - 0.4, theme.tint(colour, 0.1), theme.slot),
        suit_mark(suit, box.centre, 8.5, theme),
        Piece(f"place:gear-{suit}", box),
    )
    name, effect = GEAR[suit]
    words = [caption(name, STRONG, theme.red), paragraph(effect, _TEXT, theme.ink, _COLUMN - TOKEN_PLACE - 1)]
    return row([Drawing(box.width, box.height, shapes), column(words, 0, align=0)], 1)

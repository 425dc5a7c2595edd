"""The one card that holds all the rules of gear, with a place on each suit for a marker."""

from printkit.art.cards.suits import suit_colour, suit_mark
from printkit.art.decktendo.teaching import loose_tokens
from printkit.art.mats import TOKEN_PLACE
from printkit.base.language import N_, _
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, grid, how_many_fit, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Drawing, Piece, Stroke
from printkit.drawing.theme import STRONG, WHITE, Theme
from printkit.games.six_sigma import gear
from printkit.games.six_sigma.gear import FANG, FLOOD, HERB, ITEMS, PORTAL, SHIELD, SWORD, WEAPONS

_MOST_WIDTH, _MARGIN, _GUTTER = 190, 3.5, 3
_LEAST_ENTRY = 55
_TEXT = Font("serif", 8.5)
_FIGURES = {
    "most": gear.MOST_TOKENS,
    "sword": gear.BONUS[SWORD],
    "fang": gear.BONUS[FANG],
    "shielded": gear.SHIELDED,
    "healed": gear.HEALED,
}
NAMES = {
    SWORD: N_("Sword"),
    FANG: N_("Fang"),
    SHIELD: N_("Shield"),
    PORTAL: N_("Portal"),
    FLOOD: N_("Flood"),
    HERB: N_("Herb"),
}
_EFFECTS = {
    SWORD: N_("Add {sword} to your roll."),
    FANG: N_("Add {fang} to your roll, but a miss costs two tokens."),
    SHIELD: N_("A miss costs no token if the die shows {shielded} or more. You still retreat."),
    PORTAL: N_("Use it on any Ace: act as if you had just drawn that Ace as the stairs."),
    FLOOD: N_("Beat the card that you could fight, with no roll. Win its lower suit."),
    HERB: N_("If you owned {healed} tokens or fewer before B, take Knots until you own {healed} in all."),
}
_TOWER = N_(
    "Gear is printkit's own addition, for later games. Both markers start in the supply, and stay where you "
    "put them from floor to floor. In every fight, add the floor's number to the card's rank. You may own "
    "only {most} tokens: when you win another, give up any one. To rest, press A on an Ace that is not "
    "tilted: trade one of your tokens for one of its suit, and tilt the Ace."
)
_WEAPONS = N_(
    "When you press Start, you may move this marker to a weapon if you own a token of its suit. It "
    "works whenever you own one. You cannot press Start while an Event makes you fight."
)
_ITEMS = N_(
    "When you press Select, you may also move this marker to an item if you own a token of its suit. "
    "Press B to give up one such token, but never your last token, and use the item. You may do both on "
    "an Event, but only the Flood saves you the fight. You cannot press B unless the item can be used."
)


def gear_card(theme: Theme, room: float = _MOST_WIDTH) -> Drawing:
    measure = min(room, _MOST_WIDTH) - 2 * _MARGIN
    title = caption(_("Gear"), STRONG.sized(16), theme.red)
    parts = [
        _beside(title, _TOWER, measure, theme),
        _beside(_marker("weapon", _("Weapons"), theme), _WEAPONS, measure, theme),
        _entries(WEAPONS, measure, theme),
        _beside(_marker("item", _("Items"), theme), _ITEMS, measure, theme),
        _entries(ITEMS, measure, theme),
    ]
    card = column(parts, 1.2, align=0).padded(_MARGIN, _MARGIN - 1)
    frame = rect(card.box.inset(0.3), WHITE, Stroke(theme.gold, 0.6), radius=3)
    return card._replace(shapes=(frame, *card.shapes, Piece("gear", card.box)))


def _marker(kind: str, heading: str, theme: Theme) -> Drawing:
    return column([loose_tokens([kind], 6, theme), caption(heading, STRONG.sized(8), theme.ink)], 0)


def _words(message: str, width: float, theme: Theme) -> Drawing:
    return paragraph(_(message).format(**_FIGURES), _TEXT, theme.ink, width)


def _beside(sign: Drawing, message: str, width: float, theme: Theme) -> Drawing:
    return row([sign, _words(message, width - sign.width - _GUTTER, theme)], _GUTTER)


def _entries(suits: tuple[str, ...], width: float, theme: Theme) -> Drawing:
    columns = min(len(suits), max(1, how_many_fit(width, _LEAST_ENTRY, _GUTTER)))
    share = (width - _GUTTER * (columns - 1)) / columns
    return grid([_entry(suit, share, theme) for suit in suits], columns, _GUTTER, 1)


def _entry(suit: str, width: float, theme: Theme) -> Drawing:
    box, colour = Box(0, 0, TOKEN_PLACE, TOKEN_PLACE), suit_colour(suit, theme)
    shapes = (
        circle(box.centre, TOKEN_PLACE / 2 - 0.4, theme.tint(colour, 0.1), theme.slot),
        suit_mark(suit, box.centre, 8.5, theme),
        Piece(f"place:gear-{suit}", box),
    )
    words = [
        caption(_(NAMES[suit]), STRONG, theme.red),
        _words(_EFFECTS[suit], width - box.width - 1.5, theme),
    ]
    return row([Drawing(box.width, box.height, shapes), column(words, 0, align=0)], 1.5)

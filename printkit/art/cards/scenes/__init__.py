"""The picture on each Decktet card, seen through an arch.

Scenes are sketches on a field that runs from -50 to 50 across and from 0 to 112 down. They are
painted in the card's own suits, `upper` and `lower`, and may stamp any suit's symbol.
"""

from functools import partial

from printkit.art.cards.scenes.events import EVENTS
from printkit.art.cards.scenes.locations import LOCATIONS
from printkit.art.cards.scenes.personalities import PERSONALITIES
from printkit.art.cards.suits import suit_colour, suit_mark
from printkit.art.sketch import sketch, trace
from printkit.drawing.geometry import polar
from printkit.drawing.paths import circle, lines
from printkit.drawing.shapes import Drawing, Group, Path, Shape, Stroke
from printkit.drawing.theme import WHITE, Theme, mix
from printkit.model.pieces.decktet import SUITS, Card

_WIDTH, _HEIGHT = 100, 112
_ARCH = trace("M -50 112 L -50 50 C -50 22.4 -27.6 0 0 0 C 27.6 0 50 22.4 50 50 L 50 112 Z")
_THINNEST_LINE = 0.1
_EXCUSE = """
    lower M -50 94 Q 0 88 50 94 L 50 112 -50 112 Z
    ink line M 27 60 Q 25 50 20 44 M 32 60 Q 35 51 39 46
    ink flat O 20 44 1.8 O 39 46 1.8
    paper M -42 92 Q -30 82 -10 82 L 12 80 C 22 78 18 58 29 58 C 42 58 38 92 18 92 Z
    upper O -6 62 24
    ink line M 8 81 C -22 92 -34 52 -9 46 C 12 42 18 70 -2 74 C -16 76 -20 58 -8 55 C 2 53 5 65 -4 66
    ink line M 28 70 Q 31 73 35 70
"""
_SCRIPTS = PERSONALITIES | LOCATIONS | EVENTS | {"The Excuse": _EXCUSE}


def scene(card: Card, width: float, height: float, theme: Theme) -> Drawing:
    """The card's picture, as large as fits."""
    scale = min(width / _WIDTH, height / _HEIGHT)
    pen = Stroke(theme.ink, max(0.75, _THINNEST_LINE / scale))
    paints = _paints(card, theme)
    if card.rank == "ace":
        picture = _ace(card.upper, pen, theme)
    else:
        stamps = {suit: partial(suit_mark, suit, theme=theme) for suit in SUITS}
        picture = sketch(_SCRIPTS[card.name], paints, pen, stamps)
    view = Group((Path(_ARCH, paints["sky"]), *picture), clip=_ARCH)
    framed = Drawing(_WIDTH, _HEIGHT, (view, Path(_ARCH, None, pen.wide(pen.width * 1.3))))
    return Drawing(_WIDTH, _HEIGHT, (framed.at(_WIDTH / 2, 0),)).scaled(scale)


def _paints(card: Card, theme: Theme) -> dict[str, str]:
    upper, lower = (
        (suit_colour(card.upper, theme), suit_colour(card.lower, theme))
        if card.suits
        else (theme.gold, theme.green)
    )
    return {
        "paper": WHITE,
        "ink": theme.ink,
        "sky": theme.hue(mix(WHITE, upper, 0.1), WHITE),
        "upper": theme.hue(mix(WHITE, upper, 0.3), "#ececec"),
        "lower": theme.hue(mix(WHITE, lower, 0.4), "#dcdcdc"),
        "upper-deep": theme.hue(mix(WHITE, upper, 0.75), "#9a9a9a"),
        "lower-deep": theme.hue(mix(WHITE, lower, 0.8), "#858585"),
    }


def _ace(suit: str, pen: Stroke, theme: Theme) -> tuple[Shape, ...]:
    """The suit's symbol in a glory."""
    centre = (0, 56)
    colour = suit_colour(suit, theme)
    rays = (
        [polar(centre, 41 if angle % 15 else 36, angle), polar(centre, 80, angle)]
        for angle in (7.5 * index for index in range(48))
    )
    return (
        lines(rays, pen._replace(colour=mix(WHITE, colour, 0.55))),
        circle(centre, 33, WHITE, pen),
        suit_mark(suit, centre, 44, theme),
    )

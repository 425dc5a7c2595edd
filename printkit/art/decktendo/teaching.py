"""The makings of the small pictures that stand beside a Decktendo game's rules."""

from collections.abc import Sequence

from printkit.art.cards.decktet import FIGURE_POINTS, card_face
from printkit.art.decktendo.tokens import token
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, placing
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.paths import circle, lines, rect
from printkit.drawing.shapes import Drawing, Group, Stroke, framed
from printkit.drawing.theme import Theme
from printkit.model.pieces.decktet import BY_CODE

PICTURE_WIDTH = 68
_NOTE = Font("italic", FIGURE_POINTS)
_GAP = 3


def loose_card(code: str, size: Extent, theme: Theme) -> Drawing:
    """A card as it lies on the table, cut out."""
    face = card_face(BY_CODE[code], size, theme)
    edge = rect(face.box, None, Stroke(theme.soft, 0.2), radius=size.width * 0.06)
    return face._replace(shapes=(Group(face.shapes, clip=edge.segments), edge))


def fan(codes: Sequence[str], size: Extent, theme: Theme) -> Drawing:
    """A few cards, to stand for the deck."""
    shapes = []
    for index, code in enumerate(codes):
        offset = index - (len(codes) - 1) / 2
        card = loose_card(code, size, theme).centred_on((0, 0))
        shapes.append(Group((card,), placing(offset * size.width * 0.4, 0, turn=offset * 12)))
    return framed(Box.centred((0, 0), size.width * 2.15, size.height * 1.2), shapes)


def loose_tokens(kinds: Sequence[str], diameter: float, theme: Theme) -> Drawing:
    """In a row, each lapping the one before."""
    radius, step = diameter / 2, diameter * 0.62
    shapes = (token(kind, (radius + step * n, radius), diameter, theme) for n, kind in enumerate(kinds))
    return Drawing(diameter + step * (len(kinds) - 1), diameter, tuple(shapes))


def note(words: str, width: float, theme: Theme) -> Drawing:
    return paragraph(words, _NOTE, theme.ink, width)


def side_by_side(scenes: Sequence[tuple[Drawing, str]], theme: Theme) -> Drawing:
    """Pictures in a row, each over its caption."""
    share = (PICTURE_WIDTH - _GAP * (len(scenes) - 1)) / len(scenes)
    height = max(art.height for art, _words in scenes)
    cells = (
        column([boxed(art, share, height), paragraph(words, _NOTE, theme.ink, share, "centre")], 1)
        for art, words in scenes
    )
    return row(cells, _GAP, align=0)


def explained(art: Drawing, words: str, theme: Theme) -> Drawing:
    """A picture with a sentence beside it."""
    return row([art, note(words, PICTURE_WIDTH - art.width - _GAP, theme)], _GAP)


def called_out(art: Drawing, notes: Sequence[tuple[str, XY]], theme: Theme) -> Drawing:
    """Notes at the right, from the top down, each with a line to its point of the picture."""
    left, top = art.width + 4, 0.0
    shapes = list(art.shapes)
    for words, point in notes:
        text = note(words, PICTURE_WIDTH - left, theme)
        top = max(top, point[1] - _NOTE.size * 0.65)
        leader = [point, (art.width + 0.5, point[1]), (left - 0.8, top + _NOTE.size * 0.65)]
        shapes += [
            lines([leader], Stroke(theme.ink, 0.15)),
            circle(point, 0.45, theme.ink),
            text.at(left, top),
        ]
        top += text.height + 0.8
    return Drawing(PICTURE_WIDTH, max(art.height, top), tuple(shapes))

"""The machine on paper: a box for each position, its beads, and a card that says how to work it."""

from functools import cache

from printkit.art.sketch import sketch
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import batches, column, how_many_fit, row
from printkit.drawing.lettering import caption, label, paragraph, turned_label
from printkit.drawing.paths import line, lines, polygon, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke, Symbol
from printkit.drawing.theme import HEADING, SMALL, Theme
from printkit.games.hexapawn.figure import bead_counter, box_label
from printkit.games.hexapawn.machine import Matchbox, boxes
from printkit.paper.contents import GUIDE_POINTS, Board, Brief, Counters, Cutouts, Item
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.shelving import GAP

_SHEET = "matchboxes"
_LABEL = Box(0, 0, 51, 34)
_TAB, _LIP = 6, 7
_MOST_WIDTH, _COLUMN, _PADDING = 196, 60, 3.5
_MAKING = {
    "envelopes": "Cut out each envelope, and fold its lower half away from you: it stands a little taller "
    "than the front, to make a lip. Glue the blank side of both tabs, and fold them round onto the back.",
    "labels": "Cut out each label, and glue it to an empty matchbox.",
}
_MATCH = """
    flame M 0.6 -12 C 0.6 -9.6 3.6 -8.6 3.6 -5.6 C 3.6 -1.2 -3.6 -1.2 -3.6 -5.6 C -3.6 -7 -2.8 -8 -2.6 -9.2
    C -2 -8.8 -1.7 -8.3 -1.6 -7.8 C -1.4 -9.6 -0.8 -11 0.6 -12 Z
    wood R -0.9 -4 1.8 14
    head M 0 -6.2 C 2.2 -6.2 2.2 -1 0 -1 C -2.2 -1 -2.2 -6.2 0 -6.2 Z
"""


def machine_items(frame: Frame, brief: Brief, style: str) -> list[Item]:
    theme = frame.theme
    make = _envelope if style == "envelopes" else _cut_label
    beads = [
        named(f"bead:{bead.box}{bead.letter}", bead_counter(bead, theme))
        for box in boxes()
        for bead in box.beads
    ]
    made = [make(box, theme) for box in boxes()]
    # Rows of one width keep the boxes in reading order, wherever they are laid.
    across = max(1, how_many_fit(frame.tall.width, made[0].width, GAP))
    rows = [row(some, GAP) for some in batches(made, across)]
    rows[-1] = rows[-1]._replace(width=rows[0].width)
    return [
        Board(_SHEET, _instructions(min(frame.tall.width, _MOST_WIDTH), brief, _MAKING[style], theme)),
        Cutouts(_SHEET, rows, cut=f"{len(made)} boxes", needs_glue=True),
        Counters(_SHEET, beads, radius=beads[0].width / 2, cut=f"{len(beads)} beads", on_card=False),
    ]


def _instructions(width: float, brief: Brief, making: str, theme: Theme) -> Drawing:
    inner = width - 2 * _PADDING
    parts = [
        caption("The matchbox machine", HEADING, theme.ink),
        paragraph(making, Font("serif", GUIDE_POINTS), theme.ink, inner),
        brief.guide(inner, max(1, round(inner / _COLUMN)), picture_height=36),
    ]
    card = column(parts, 1.5, align=0).padded(_PADDING, _PADDING - 1)
    return card.plus(rect(card.box.inset(0.2), None, theme.hairline.wide(0.3), radius=2.5))


def _label(box: Matchbox, theme: Theme) -> Drawing:
    art = box_label(box, theme).centred_on(_LABEL.centre)
    return named(f"matchbox:{box.number}", Drawing(_LABEL.width, _LABEL.height, (art,)))


def _cut_label(box: Matchbox, theme: Theme) -> Drawing:
    return _label(box, theme).plus(rect(_LABEL, None, theme.cut))


def _envelope(box: Matchbox, theme: Theme) -> Drawing:
    """The front with a tab at each side, and below it a back that stands a little taller."""
    front = _LABEL._replace(x=_TAB)
    width, height = front.right + _TAB, 2 * front.height + _LIP
    right = [
        (front.right, 0),
        (width, 4),
        (width, front.bottom - 4),
        (front.right, front.bottom),
        (front.right, height),
    ]
    folds = [front.corners[1:3], front.corners[2:], front.corners[::3]]
    shapes: tuple[Shape, ...] = (
        _label(box, theme).at(_TAB, 0),
        _back(box.number, theme).turned(180).centred_on((width / 2, front.bottom + 22.5)),
        polygon([*right, *((width - x, y) for x, y in right[::-1])], None, theme.cut),
        lines(folds, theme.mountain),
        *(
            turned_label((x, front.centre[1]), "glue the other side", SMALL, theme.soft, 90)
            for x in (_TAB / 2, width - _TAB / 2)
        ),
        label((width / 2, front.bottom + 3.5), "fold away from you", SMALL, theme.soft),
    )
    return Drawing(width, height, shapes)


def _back(number: int, theme: Theme) -> Drawing:
    """The number is underlined, so that 6 and 9 can be told apart whichever way they lie."""
    art = _brand(theme)
    figure = label((23.5, 13), str(number), Font("serif-bold", 32), theme.ink)
    rule = line((figure.box.x, 19), (figure.box.right, 19), theme.bold)
    return Drawing(art.box.width, art.box.height, (art, figure, rule))


@cache
def _brand(theme: Theme) -> Symbol:
    """A matchbox's label, which the tabs leave clear."""
    box, red = Box(0, 0, 37, 29), theme.hue(theme.red, theme.soft)
    paints = {"flame": theme.tint(theme.gold, 0.5), "wood": theme.tint(theme.gold, 0.2), "head": red}
    match = Symbol(sketch(_MATCH, paints, Stroke(red, 0.18)), Box(-4, -13, 8, 24))
    shapes = (
        rect(box.inset(0.4), None, Stroke(red, 0.6), radius=2),
        rect(box.inset(1.5), None, Stroke(red, 0.15), radius=1.2),
        match.at(9, 13.5, scale=0.85, turn=12),
        label((box.centre[0], 24.6), "HEXAPAWN", Font("sans-bold", 6.5), red),
    )
    return Symbol(shapes, box)

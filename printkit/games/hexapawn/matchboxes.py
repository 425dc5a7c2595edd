"""The machine on paper: a box for each position, its beads, and a card that says how to work it."""

from functools import cache

from printkit.art.parts import Captioned, captioned_row
from printkit.art.sketch import sketch
from printkit.base.language import _, ngettext
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import batches, column, how_many_fit, row
from printkit.drawing.lettering import caption, label, paragraph, turned_label
from printkit.drawing.paths import arrow, line, lines, polygon, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke, Symbol
from printkit.drawing.theme import HEADING, SMALL, WHITE, Theme
from printkit.games.hexapawn.figure import bead_counter, box_label
from printkit.games.hexapawn.machine import Matchbox, boxes
from printkit.paper.contents import GUIDE_POINTS, Board, Brief, Counters, Cutouts, Item
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.shelving import GAP

MATCHBOXES = "matchboxes"
_LABEL = Box(0, 0, 52, 34)
_TAB, _LIP = 5.5, 7
_MOST_WIDTH, _COLUMN, _PADDING = 196, 60, 3.5
_FOLDING = (
    """paper M 6.5 0.5 L 17.5 0.5 19 1.5 19 6.5 17.5 7.5 17.5 16.5 6.5 16.5 6.5 7.5 5 6.5 5 1.5 Z
    front R 6.5 0.5 11 7""",
    """glue M 4.5 5 L 19.5 5 22 6.2 22 13.8 19.5 15 4.5 15 2 13.8 2 6.2 Z
    paper R 4.5 3 15 12""",
    """paper R 4.5 4 15 12
    front R 4.5 6 15 10""",
)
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
    cut_boxes = ngettext("{count} box", "{count} boxes", len(made)).format(count=len(made))
    cut_beads = ngettext("{count} bead", "{count} beads", len(beads)).format(count=len(beads))
    return [
        Board(MATCHBOXES, _instructions(min(frame.tall.width, _MOST_WIDTH), brief, style, theme)),
        Cutouts(MATCHBOXES, rows, cut=cut_boxes, needs_glue=True),
        Counters(MATCHBOXES, beads, radius=beads[0].width / 2, cut=cut_beads, on_card=False),
    ]


def _instructions(width: float, brief: Brief, style: str, theme: Theme) -> Drawing:
    inner = width - 2 * _PADDING
    lead = _("Two people can play without it. Make it when you want an opponent that learns.")
    if style == "envelopes":
        making = captioned_row(_folding_steps(theme), inner, 17, theme)
    else:
        words = _("Cut out each label, and glue it to an empty matchbox.")
        making = paragraph(words, Font("serif", GUIDE_POINTS), theme.ink, inner)
    parts = [
        caption(_("The matchbox machine"), HEADING, theme.ink),
        paragraph(lead, Font("italic", GUIDE_POINTS), theme.ink, inner),
        making,
        Drawing(inner, 1.5, (line((0, 0.5), (inner, 0.5), theme.hairline),)),
        # The picture's letters are as small as they may be, so it has room to stay at full size.
        brief.guide(inner, max(1, int(inner / _COLUMN)), picture_height=42),
    ]
    card = column(parts, 1.2, align=0).padded(_PADDING, _PADDING - 1)
    return card.plus(rect(card.box.inset(0.2), None, theme.hairline.wide(0.3), radius=2.5))


def _folding_steps(theme: Theme) -> list[Captioned]:
    paints = {"paper": WHITE, "front": theme.hue("#efe6d2", "#ececec"), "glue": theme.tint(theme.gold, 0.5)}
    pen, way = theme.line.wide(0.2), Stroke(theme.red, 0.4)
    flat, folded, glued = (Drawing(24, 17, sketch(art, paints, pen)) for art in _FOLDING)
    return [
        (
            flat.plus(arrow((19, 14), (19, 4), way, bend=-0.5, head=1.8)),
            _("1. Cut out a box. Fold its lower half back, behind its front."),
        ),
        (
            folded.plus(*(arrow((x, 9.5), (to, 9.5), way, head=1.8) for x, to in ((3.5, 9), (20.5, 15)))),
            _("2. Turn it over. Put glue on both tabs, and fold them in."),
        ),
        (
            glued.plus(arrow((12, 0), (12, 4.5), way, head=1.8)),
            _("3. It is now a pocket. Its beads go in at the top."),
        ),
    ]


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
            turned_label((x, front.centre[1]), _("glue on the back"), SMALL, theme.soft, 90)
            for x in (_TAB / 2, width - _TAB / 2)
        ),
        label((width / 2, front.bottom + 3.5), _("fold away from you"), SMALL, theme.soft),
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
        label((box.centre[0], 24.6), _("Hexapawn"), Font("sans-bold", 8), red),
    )
    return Symbol(shapes, box)

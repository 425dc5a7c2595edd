"""Hexapawn's board and pawns, and the machine's boxes and beads."""

from printkit.art.counters import counter_pages, with_counters
from printkit.art.grids import Grid
from printkit.art.mats import titled
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption, label, paragraph, turned_label
from printkit.drawing.paths import circle, lines, polygon, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Symbol
from printkit.drawing.theme import BODY, SMALL, TITLE, Theme
from printkit.games.hexapawn import GAME, SIZE
from printkit.games.hexapawn.art import pawn, squares
from printkit.games.hexapawn.figure import bead_counter, box_label
from printkit.games.hexapawn.machine import Matchbox, boxes
from printkit.options import choice
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.units import Size

_STYLE = choice("style", "envelopes", "labels", help="Envelopes to fold, or labels for real matchboxes.")
_LABEL = Box(0, 0, 51, 34)
_TAB = 6
_LIP = 7
_BEAD = 14
_MAKING = {
    "envelopes": "Cut out each envelope, and fold its lower half away from you. That half stands a little "
    "taller than the front, to make a lip. Put glue on the blank side of the two tabs, and fold them round "
    "onto the back.",
    "labels": "Cut out each label, and glue it to an empty matchbox.",
}
_USING = (
    "Put each bead in the box with its number.\n\n"
    "You play White. On Black's turn, find the box that shows the board, either way round. Shake one bead "
    "out without looking, play the arrow with its letter, and leave the bead on top of its box.\n\n"
    "If the machine wins, put the beads back. If it loses, throw out the bead of its last move; or, if "
    "that was its box's only bead, the one before. Then put the others back, and play again."
)


def _board(frame: Frame, *, size: Size) -> list[Leaf]:
    theme, cells = frame.theme, Grid(*size, min(48, 168 / size.columns, 176 / size.rows))
    board = cells.labelled(
        [*squares(cells, theme), *cells.marks(cells.points)], theme, gap=cells.pitch / 2 + 1, all_round=True
    )
    side = min(28, round(cells.pitch * 0.8))
    counters = [
        (f"pawn:{name}", _pawn_counter(seat, side, theme)) for seat, name in enumerate(("white", "black"))
    ]
    advice = f"Cut out the pawns. White starts on row 1, and Black on row {size.rows}."
    each = [counter for counter in counters for _ in range(size.columns)]
    return with_counters(frame, titled(GAME.name, [f"Size: {size}"], board, theme), each, side, advice)


def _pawn_counter(seat: int, side: float, theme: Theme) -> Symbol:
    shapes = (
        circle((0, 0), side * 0.44, theme.wash, theme.hairline),
        pawn(seat, theme).at(0, 0, scale=side * 0.068),
    )
    return Symbol(shapes, Box.centred((0, 0), side, side))


def _label(box: Matchbox, theme: Theme) -> Drawing:
    art = box_label(box, theme).centred_on(_LABEL.centre)
    return Drawing(_LABEL.width, _LABEL.height, (art, Piece(f"matchbox:{box.number}", _LABEL)))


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
        polygon([*right, *((width - x, y) for x, y in right[::-1])], None, theme.cut),
        lines(folds, theme.mountain),
        *(
            turned_label((x, front.centre[1]), "glue the other side", SMALL, theme.soft, 90)
            for x in (_TAB / 2, width - _TAB / 2)
        ),
        turned_label((width / 2, front.bottom + 22), str(box.number), TITLE, theme.soft, 180),
        label((width / 2, front.bottom + 4), "fold away from you", SMALL, theme.soft),
    )
    return Drawing(width, height, shapes)


def _matchboxes(frame: Frame, *, style: str) -> list[Leaf]:
    theme, width = frame.theme, min(frame.tall.width, 140)
    if style == "envelopes":
        made = [_envelope(box, theme) for box in boxes()]
    else:
        made = [_label(box, theme).plus(rect(_LABEL, None, theme.cut)) for box in boxes()]
    beads = [
        (f"bead:{bead.box}{bead.letter}", bead_counter(bead, theme)) for box in boxes() for bead in box.beads
    ]
    blocks = counter_pages(frame, beads, _BEAD, "Cut out the beads.")
    heading = caption("The matchbox machine", TITLE.fitted("The matchbox machine", width), theme.ink)
    guide = column([heading, paragraph(f"{_MAKING[style]} {_USING}", BODY, theme.ink, width)], 4)
    *pages, rest = frame.pack(made, 3, "A box")
    # Nineteen boxes leave a few over, which need no page of their own if they fit under the beads.
    for extra, others in (([rest.drawing], pages), ([], [*pages, rest])):
        first = column([guide, *blocks, *extra], 12)
        if first.height <= frame.tall.height and first.width <= frame.tall.width:
            return [Leaf(first), *others]
    return [*(leaf for each in (guide, *blocks) for leaf in frame.fit(each)), *pages, rest]


SHEETS = (
    Sheet(
        "hexapawn",
        "Board and pawns",
        "A labelled board with its pawns.",
        _board,
        (SIZE,),
        "--size 4x4",
        on_card=True,
    ),
    Sheet(
        "matchboxes",
        "Matchbox machine",
        "The learning machine's numbered boxes, and its beads.",
        _matchboxes,
        (_STYLE,),
        example="--style labels",
    ),
)

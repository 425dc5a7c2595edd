"""A test of the printer: its scale, its margins, and how well it lines up two sides."""

from collections.abc import Iterator

from printkit.base.language import N_, _, numeral, pgettext
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, cross, lines
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke
from printkit.drawing.theme import HEADING, SMALL, TITLE, Theme
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_INCH = 25.4
_REACH = 5
"""How many millimetres the offset scales show each way."""
_LEAST = Extent(115, 170)
_FRONT = {
    N_("1. Size"): N_(
        "Print at 100%, or Actual size. Lay a ruler along the rulers here: they should agree from end to end."
    ),
    N_("2. Margins"): N_(
        "The frame is {margin} mm from the top and sides of the paper, and the footer as far "
        "from the bottom. If any of it is missing, give a larger --margin."
    ),
    N_("3. Two sides"): N_("Print both pages on one sheet, turning it either way. Then look at the back."),
}
_BACK = {
    N_("Hold this side toward you, against a light"): N_(
        "The black cross on the front shows through. Read X where its upright line crosses the scale above, "
        "and Y where its level line crosses the scale on the left."
    ),
    N_("Then print your cards"): N_(
        "Give both numbers as --back-offset X,Y. If they are 0, your printer needs no help."
    ),
}


def _draw(frame: Frame) -> list[Leaf]:
    theme, (width, height) = frame.theme, frame.tall
    if width < _LEAST.width or height < _LEAST.height:
        raise frame.too_small("The calibration sheet", _LEAST)
    room, area = frame.room(is_wide=False), frame.area(is_wide=False)
    # The middle of the paper is the one point that stays put whichever way the sheet is turned over.
    middle = area.centre[0] - room.x, area.centre[1] - room.y
    edge = Box(-0.15, area.y - room.y + 0.1, width + 0.3, room.bottom - area.y)
    top_left, top_right, bottom_right, bottom_left = edge.corners
    text_width = min(width - 50, 120)
    front = [
        lines([[bottom_left, top_left, top_right, bottom_right]], theme.line.wide(0.2)),
        *_ruler((14, 6), width - 20, 1, 10, "cm", theme, is_upright=False),
        *_ruler((6, 14), height - 20, 1, 10, "cm", theme, is_upright=True),
        *_ruler(
            (20, height - 14), width - 26, _INCH / 8, 8, pgettext("inches", "in"), theme, is_upright=False
        ),
        caption(_("Calibration"), TITLE, theme.ink).centred_on((middle[0], middle[1] * 0.42)),
        cross(middle, 22, Stroke("#000000", 0.5), turn=0),
        Piece("cross", Box(*middle, 0, 0)),
        _notes(_FRONT, text_width, frame).at(middle[0] - text_width / 2, middle[1] + 26),
    ]
    back = [
        *_offset_scales(middle, theme),
        _notes(_BACK, text_width, frame).at(middle[0] - text_width / 2, middle[1] + 26),
    ]
    return [
        Leaf(Drawing(width, height, tuple(front)), _("front"), "front", flip="long-edge"),
        Leaf(Drawing(width, height, tuple(back)), _("back"), "back", flip="long-edge"),
    ]


def _notes(notes: dict[str, str], width: float, frame: Frame) -> Drawing:
    theme, is_roomy = frame.theme, frame.tall.height > 240
    heading, body = (HEADING, Font("serif", 11)) if is_roomy else (Font("serif", 9), Font("serif", 7.5))
    parts = (
        column(
            [
                caption(_(name), heading, theme.blue),
                paragraph(_(words).format(margin=numeral(frame.settings.margin)), body, theme.ink, width),
            ],
            0,
            align=0,
        )
        for name, words in notes.items()
    )
    return column(parts, 4 if is_roomy else 1, align=0)


def _ruler(
    start: XY, room: float, step: float, per_unit: int, unit: str, theme: Theme, *, is_upright: bool
) -> Iterator[Shape]:
    def at(along: float, out: float) -> XY:
        return (start[0] + out, start[1] + along) if is_upright else (start[0] + along, start[1] + out)

    count = int(room / (step * per_unit)) * per_unit
    sizes = [
        4.5 if tick % per_unit == 0 else 3.2 if tick % (per_unit // 2) == 0 else 2
        for tick in range(count + 1)
    ]
    ticks = [(at(tick * step, 0), at(tick * step, size)) for tick, size in enumerate(sizes)]
    yield lines([(at(0, 0), at(count * step, 0)), *ticks], Stroke(theme.ink, 0.15))
    for number in range(1, count // per_unit + 1):
        yield label(
            at(number * step * per_unit, 6.8),
            f"{number} {unit}" if number == 1 and not is_upright else str(number),
            SMALL,
            theme.ink,
        )


def _offset_scales(middle: XY, theme: Theme) -> Iterator[Shape]:
    """Millimetres to the right and down, on the two arms of the cross."""
    x, y = middle
    for step in range(-_REACH, _REACH + 1):
        size = 6 if step % _REACH == 0 else 3
        yield lines(
            [
                ((x + step, y - 12), (x + step, y - 12 - size)),
                ((x - 12, y + step), (x - 12 - size, y + step)),
            ],
            Stroke(theme.red, 0.15),
        )
        if step % _REACH == 0:
            words = f"{step:+}" if step else "0"
            yield from (
                label((x + step, y - 20), words, SMALL, theme.ink),
                label((x - 19, y + step), words, SMALL, theme.ink, "right"),
            )
    yield from (label((x, y - 26), "X", HEADING, theme.ink), label((x - 27, y), "Y", HEADING, theme.ink))
    yield from (
        circle(middle, _REACH, None, theme.hairline),
        cross(middle, 8, theme.hairline, turn=0),
        Piece("cross", Box(x, y, 0, 0)),
    )


SHEETS = (
    Sheet(
        "calibration",
        N_("Calibration"),
        "Rulers, a margin frame and a front-to-back scale, to test a printer.",
        _draw,
    ),
)

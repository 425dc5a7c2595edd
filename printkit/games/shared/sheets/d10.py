"""The ten-sided die, on a sheet of its own."""

from printkit.art.decktendo.d10 import paper_die
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.layout import column, grid
from printkit.drawing.lettering import caption
from printkit.drawing.theme import HEADING
from printkit.paper.folding.how_to import instruction_pages, key, panels
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_STEP = Extent(60, 68)
_GAP = 5


def _draw(frame: Frame) -> list[Leaf]:
    theme, room = frame.theme, frame.tall
    piece, steps = paper_die(theme)
    heading = _("Cut and glue a ten-sided die")
    keyed = column([piece, key(theme, room.width)], _GAP)
    beside = grid(panels(steps, _STEP, theme), len(steps), _GAP, _GAP)
    page = column([caption(heading, HEADING, theme.ink), keyed, beside], 2 * _GAP)
    if page.width <= room.width and page.height <= room.height:
        return [Leaf(page)]
    return [*frame.pack([keyed], 0, "The die's net"), *instruction_pages(frame, heading, steps)]


SHEETS = (Sheet("d10", N_("Ten-sided die"), "A ten-sided die to cut and glue.", _draw, on_card=True),)

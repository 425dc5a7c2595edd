"""Places to write: blanks, the header lines of a log, and numbered move strips."""

from collections.abc import Sequence

from printkit.base.language import _, ngettext, pgettext
from printkit.drawing.geometry import Box
from printkit.drawing.layout import how_many_fit, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import line, lines, rect
from printkit.drawing.shapes import Drawing, Piece, Shape
from printkit.drawing.theme import LABEL, SMALL, Theme

ROW_HEIGHT = 6.0
STRIP_HEAD = 4.5
STRIP_GAP = 3.0
_NUMBER_WIDTH = 5.5
_WHO_WIDTH = 7.0


def blank(name: str, width: float, theme: Theme, note: str = "") -> Drawing:
    """A word, and a line to write on, with a note at its far end."""
    word = label((0, 4.4), name, LABEL, theme.soft, "left")
    rule = line((word.box.right + 1.5, 6), (width, 6), theme.hairline.wide(0.25))
    return Drawing(
        width, 6.5, (word, rule, *([label((width, 4.6), note, SMALL, theme.soft, "right")] if note else []))
    )


def player_name(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def tick_box(name: str, theme: Theme, width: float = 11) -> Drawing:
    """A word, and a box for a number."""
    box = Drawing(width, 7, (rect(Box(0, 0, width, 7), None, theme.hairline.wide(0.3), radius=1),))
    return row([caption(name, LABEL, theme.soft), box], 1.5)


def log_note(game: str, headers: Sequence[str], width: float, theme: Theme) -> Drawing:
    """The exact lines that a log of this board starts with."""
    typed = "  |  ".join(header.replace(" ", "\N{NO-BREAK SPACE}") for header in [f"Game: {game}", *headers])
    count = len(headers) + 1
    lead = ngettext("Start your log with this line:", "Start your log with these {count} lines:", count)
    return paragraph(f"{lead.format(count=count)}  {typed}", SMALL, theme.soft, width, "centre")


def strip_rows(height: float) -> int:
    return how_many_fit(height - STRIP_HEAD, ROW_HEIGHT)


def move_strip(first: int, count: int, width: float, theme: Theme, *, has_who: bool = True) -> Drawing:
    """One column of numbered lines, with a place for who moved."""
    height = STRIP_HEAD + count * ROW_HEIGHT
    who_x = max(_NUMBER_WIDTH, SMALL.width(str(first + count - 1)) + 1)
    move_x = who_x + _WHO_WIDTH if has_who else who_x
    rules = [((0, y), (width, y)) for y in (STRIP_HEAD + ROW_HEIGHT * (index + 1) for index in range(count))]
    shapes: list[Shape] = [
        rect(Box(who_x, STRIP_HEAD, move_x - who_x, height - STRIP_HEAD), theme.wash),
        lines(rules, theme.hairline),
        line((0, STRIP_HEAD), (width, STRIP_HEAD), theme.line.wide(0.25)),
        label((move_x + 1.5, 2), pgettext("column", "move"), SMALL, theme.soft, "left"),
        *(
            [label((move_x - _WHO_WIDTH / 2, 2), pgettext("column", "who"), SMALL, theme.soft)]
            if has_who
            else []
        ),
    ]
    for index in range(count):
        box = Box(0, STRIP_HEAD + ROW_HEIGHT * index, width, ROW_HEIGHT)
        shapes += [
            label((who_x - 1, box.centre[1]), str(first + index), SMALL, theme.soft, "right"),
            Piece("move", box),
        ]
    return Drawing(width, height, tuple(shapes))


def move_strips(
    first: int, count: int, rows: int, width: float, theme: Theme, *, has_who: bool = True
) -> Drawing:
    """As many columns as that many moves need."""
    starts = range(0, count, rows)
    strips = (
        move_strip(first + start, min(rows, count - start), width, theme, has_who=has_who) for start in starts
    )
    return row(strips, STRIP_GAP, align=0)

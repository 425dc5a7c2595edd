"""Places to write: blanks, the header lines of a log, and numbered move strips."""

from collections.abc import Sequence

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


def tick_box(name: str, theme: Theme, width: float = 11) -> Drawing:
    """A word, and a box for a number."""
    box = Drawing(width, 7, (rect(Box(0, 0, width, 7), None, theme.hairline.wide(0.3), radius=1),))
    return row([caption(name, LABEL, theme.soft), box], 1.5)


def log_note(game: str, headers: Sequence[str], width: float, theme: Theme) -> Drawing:
    """The exact lines that a log of this board starts with."""
    typed = "  |  ".join(header.replace(" ", "\N{NO-BREAK SPACE}") for header in [f"Game: {game}", *headers])
    lead = f"Start your log with {f'these {len(headers) + 1} lines' if headers else 'this line'}:"
    return paragraph(f"{lead}  {typed}", SMALL, theme.soft, width, "centre")


def strip_rows(height: float) -> int:
    return how_many_fit(height - STRIP_HEAD, ROW_HEIGHT)


def move_strip(first: int, count: int, width: float, theme: Theme, *, has_who: bool = True) -> Drawing:
    """One column of numbered lines, with a place for who moved."""
    height = STRIP_HEAD + count * ROW_HEIGHT
    move_x = _NUMBER_WIDTH + _WHO_WIDTH * has_who
    rules = [((0, y), (width, y)) for y in (STRIP_HEAD + ROW_HEIGHT * (index + 1) for index in range(count))]
    shapes: list[Shape] = [
        rect(Box(_NUMBER_WIDTH, STRIP_HEAD, move_x - _NUMBER_WIDTH, height - STRIP_HEAD), theme.wash),
        lines(rules, theme.hairline),
        line((0, STRIP_HEAD), (width, STRIP_HEAD), theme.line.wide(0.25)),
        label((move_x + 1.5, 2), "move", SMALL, theme.soft, "left"),
        *([label((move_x - _WHO_WIDTH / 2, 2), "who", SMALL, theme.soft)] if has_who else []),
    ]
    for index in range(count):
        box = Box(0, STRIP_HEAD + ROW_HEIGHT * index, width, ROW_HEIGHT)
        number = str(first + index)
        font = SMALL.fitted(number, _NUMBER_WIDTH - 1)
        shapes += [
            label((_NUMBER_WIDTH - 1, box.centre[1]), number, font, theme.soft, "right"),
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

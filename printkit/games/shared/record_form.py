"""A record form's ruled rows, on paper."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import line, lines, rect
from printkit.drawing.shapes import Drawing, Piece, Shape
from printkit.drawing.theme import LABEL, STRONG, WHITE, Theme
from printkit.model.form import WHO, Column, Form

HEAD_HEIGHT = 8.0
NUMBER_WIDTH = 10.0
_HEAD = Font("sans-bold", 7)
_SIGN_WIDTH = 2.6
_SIGN = Font("sans", 9)
_HAND = Font("italic", 11)
_CARD = Box(0, 0, 12, 7.5)


class Row(NamedTuple):
    """A place for one line of the log."""

    number: str = ""
    who: str = ""
    is_checkpoint: bool = False
    sample: Sequence[str] = ()


class Ruler(NamedTuple):
    """Draws a form's rows at one size."""

    form: Form
    width: float
    pitch: float
    score_size: int
    """How many numbers a score has."""
    theme: Theme

    def block(self, rows: Sequence[Row]) -> Drawing:
        """Rows under their labels."""
        theme, head = self.theme, Box(0, 0, self.width, HEAD_HEIGHT)
        shapes: list[Shape] = [rect(head, theme.tint(theme.blue, 0.12))]
        labels = [(self.form.counts, head._replace(width=NUMBER_WIDTH))]
        labels += [(each.label, cell) for each, cell in self._cells(head)]
        for words, cell in labels:
            shapes.append(
                paragraph(words, _HEAD, theme.ink, cell.width - 0.5, "centre").centred_on(cell.centre)
            )
        for index, each_row in enumerate(rows):
            box = Box(0, HEAD_HEIGHT + index * self.pitch, self.width, self.pitch)
            shapes += self._checkpoint(box) if each_row.is_checkpoint else self._row(each_row, box)
        depths = [HEAD_HEIGHT + (index + 1) * self.pitch for index in range(len(rows))]
        shapes += [
            lines([((0, y), (self.width, y)) for y in depths], theme.hairline),
            line((0, HEAD_HEIGHT), (self.width, HEAD_HEIGHT), theme.line),
        ]
        return Drawing(self.width, depths[-1], tuple(shapes))

    def _cells(self, box: Box) -> list[tuple[Column, Box]]:
        """The widest columns take most of any spare room, and Who takes none."""
        columns = self.form.columns
        spare = self.width - NUMBER_WIDTH - sum(each.width for each in columns)
        growth = 1 + spare / sum(each.width for each in columns if each != WHO)
        widths = [each.width if each == WHO else each.width * growth for each in columns]
        starts = accumulate(widths, initial=NUMBER_WIDTH)
        return [
            (each, box._replace(x=x, width=width))
            for each, x, width in zip(columns, starts, widths, strict=False)
        ]

    def _row(self, entry: Row, box: Box) -> list[Shape]:
        theme = self.theme
        number = f"{entry.number}." if entry.number.isdigit() else entry.number
        shapes: list[Shape] = [label((NUMBER_WIDTH - 1.5, box.centre[1]), number, LABEL, theme.soft, "right")]
        for index, (each, cell) in enumerate(self._cells(box)):
            shapes.append(line((cell.x, cell.y), (cell.x, cell.bottom), theme.hairline))
            if each == WHO and entry.who:
                shapes.append(label(cell.centre, entry.who, _SIGN, theme.ink))
            if entry.sample:
                shapes.append(self._written(entry.sample[index], cell))
            else:
                shapes.append(Piece("move", cell))
            shapes += self._guide(re.sub("_+", "_", each.guide) if entry.sample else each.guide, cell)
        return shapes

    def _written(self, text: str, cell: Box) -> Shape:
        font = _HAND.fitted(text, cell.width - 2 * _SIGN_WIDTH - 1)
        return label(cell.centre, text, font, self.theme.hue(self.theme.blue))

    def _guide(self, guide: str, cell: Box) -> list[Shape]:
        """Its signs, with a short tick wherever two places to write meet."""
        places, x = guide.count("_"), cell.x + 0.8
        room = (cell.width - 1.6 - _SIGN_WIDTH * (len(guide) - places)) / max(1, places)
        shapes: list[Shape] = []
        for before, sign in zip(f" {guide}", guide, strict=False):
            if sign != "_":
                shapes.append(label((x + _SIGN_WIDTH / 2, cell.centre[1]), sign, _SIGN, self.theme.soft))
            elif before == "_":
                shapes.append(line((x, cell.bottom - 1.6), (x, cell.bottom), self.theme.hairline))
            x += room if sign == "_" else _SIGN_WIDTH
        return shapes

    def _checkpoint(self, box: Box) -> list[Shape]:
        theme, y = self.theme, box.centre[1]
        word = label((1.5, y), "Score:", STRONG, theme.ink, "left")
        left = word.box.right + 2
        each = min(20, (box.right - left) / self.score_size)
        places = [
            Box(left + index * each, box.y + 0.9, each - 2, box.height - 1.8)
            for index in range(self.score_size)
        ]
        shapes: list[Shape] = [rect(box, theme.wash), word]
        for place in places:
            shapes += [rect(place, WHITE, theme.hairline, radius=0.8), Piece("move", place)]
        return shapes


def card_layout(counts: Sequence[int], theme: Theme) -> Drawing:
    """Places to copy the cards on the table into, within their bracket."""
    place = Drawing(
        _CARD.width,
        _CARD.height,
        (rect(_CARD, None, theme.hairline.wide(0.3), radius=1), Piece("move", _CARD)),
    )
    opening, closing = (caption(sign, _SIGN, theme.soft) for sign in "[]")
    gap = opening._replace(shapes=())
    rows = (
        row(
            [opening if index == 0 else gap, *[place] * count, closing if index == len(counts) - 1 else gap],
            1,
        )
        for index, count in enumerate(counts)
    )
    return column(rows, 1)

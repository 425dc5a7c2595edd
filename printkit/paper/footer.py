"""What surrounds a leaf: the user's title above; what the page is, and a scale bar, below."""

from typing import NamedTuple

from printkit.base.language import _
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.lettering import label, wrap
from printkit.drawing.paths import lines
from printkit.drawing.shapes import Shape, Stroke
from printkit.drawing.theme import HEADING, Theme

SCALE_BAR = 50
_FONT = Font("sans", 5.6)
_LEAST_POINTS = 4.8
_LEADING = 2.6
_GAP = 1.4
_TITLE_HEIGHT = 7.5
_BESIDE_BAR = SCALE_BAR + 6
_LONGEST_STATUS = " · page 88 of 88 · tile row 8, column 8"


class Footer(NamedTuple):
    """The same on each page of a sheet, but for the page's number and note."""

    name: str
    command: str
    credit: str
    title: str
    theme: Theme
    aside: str = ""
    """More of the command, which may shrink the type but never the room: an offset must move only backs."""

    @property
    def title_height(self) -> float:
        return _TITLE_HEIGHT if self.title else 0

    def room(self, area: Box) -> Box:
        """What is left of the printable area."""
        top = self.title_height
        return Box(
            area.x, area.y + top, area.width, area.height - top - self._row_count(area) * _LEADING - _GAP
        )

    def draw(self, area: Box, status: str, *, has_scale: bool, has_title: bool) -> list[Shape]:
        font, most = _FONT, self._row_count(area)
        command = f"{self.command} {self.aside}".strip()
        while len(rows := self._rows(area, f" · {status}", command, font)) > most:
            font = font.sized(font.points * 0.96)
        shapes: list[Shape] = [
            label(
                (area.x + 0.1, area.bottom - (len(rows) - index - 0.5) * _LEADING),
                row,
                font,
                self.theme.soft,
                "left",
            )
            for index, row in enumerate(rows)
        ]
        if self.title and has_title:
            font = HEADING.fitted(self.title, area.width - 1)
            shapes.append(label((area.centre[0], area.y + 3.2), self.title, font, self.theme.ink))
        return shapes + (self._scale_bar(area) if has_scale else [])

    def _row_count(self, area: Box) -> int:
        return len(self._rows(area, _LONGEST_STATUS, self.command, _FONT.sized(_LEAST_POINTS)))

    def _rows(self, area: Box, status: str, command: str, font: Font) -> list[str]:
        width = area.width - _BESIDE_BAR
        name = " · ".join(filter(None, [self.name + status, self.credit]))
        return [row for part in (name, command) for row in wrap(part, font, width)]

    def _scale_bar(self, area: Box) -> list[Shape]:
        """Centimetres stand above the line, and one inch hangs below it."""
        right, y = area.right - 0.15, area.bottom - 1.15
        left = right - SCALE_BAR
        ticks = [((x, y), (x, y - 1.1)) for x in (left + step for step in range(0, SCALE_BAR + 1, 10))]
        inch = [((x, y), (x, y + 1)) for x in (left, left + 25.4)]
        # Translators: Over the footer's scale bar. At most 48 letters.
        text = _("{length} mm above the line, 1 inch below").format(length=SCALE_BAR)
        return [
            lines([((left, y), (right, y)), *ticks, *inch], Stroke(self.theme.ink, 0.18)),
            label((left + SCALE_BAR / 2, y - 2.7), text, _FONT, self.theme.soft),
        ]

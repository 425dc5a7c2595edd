"""Placing text: labels, and short plain paragraphs."""

from typing import Literal

from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, placing
from printkit.drawing.shapes import Colour, Drawing, Group, Text

Align = Literal["left", "centre", "right"]
_SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


def label(at: XY, text: str, font: Font, colour: Colour, align: Align = "centre") -> Text:
    """Text whose capitals are level with a point."""
    x = at[0] - font.width(text) * _SHARE_BEFORE[align]
    return Text(x, at[1] + font.cap_height / 2, text, font, colour)


def turned_label(at: XY, text: str, font: Font, colour: Colour, turn: float) -> Group:
    """A centred label, turned clockwise by degrees."""
    return Group((label((0, 0), text, font, colour),), placing(*at, turn=turn))


def caption(text: str, font: Font, colour: Colour) -> Drawing:
    """One line as a drawing of its own, to lay out among others."""
    height = font.size * 1.3
    left = font.overhang(text)
    return Drawing(left + font.width(text), height, (label((left, height / 2), text, font, colour, "left"),))


def wrap(text: str, font: Font, width: float) -> list[str]:
    """The text in lines no wider than that. Only a word too long for a line is broken."""
    wrapped: list[str] = []
    for word in text.split(" "):
        if wrapped and font.width(f"{wrapped[-1]} {word}") <= width:
            wrapped[-1] += f" {word}"
            continue
        wrapped.append("")
        for char in word if font.width(word) > width else [word]:
            if wrapped[-1] and font.width(wrapped[-1] + char) > width:
                wrapped.append("")
            wrapped[-1] += char
    return wrapped


def paragraph(text: str, font: Font, colour: Colour, width: float, align: Align = "left") -> Drawing:
    """Wrapped text. A line end in it starts a new line."""
    leading = font.size * (1.4 if font.face.startswith("sans") else 1.22)
    rows = [row for part in text.split("\n") for row in wrap(part, font, width)]
    x = width * _SHARE_BEFORE[align]
    shapes = (label((x, (index + 0.5) * leading), row, font, colour, align) for index, row in enumerate(rows))
    return Drawing(width, len(rows) * leading, tuple(shapes))

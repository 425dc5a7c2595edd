"""Lengths and sizes, as people type them."""

import re
from typing import NamedTuple

MM_PER_POINT = 25.4 / 72
_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4}
_LENGTH = re.compile(r"([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*([a-z]*)")


class Misread(ValueError):
    """Text that is not a value, with the cause as a short clause."""


class Size(NamedTuple):
    """A board's size, which is always rows by columns."""

    rows: int
    columns: int

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


class Extent(NamedTuple):
    """A width and a height in millimetres."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g}x{self.height:g}mm"

    @property
    def turned(self) -> "Extent":
        return Extent(self.height, self.width)


def read_length(text: str, unit: str = "mm") -> float:
    """Millimetres from `30mm`, `2,5 cm` or `1.25in`. A bare number is in `unit`."""
    match = _LENGTH.fullmatch(text.strip())
    if not match:
        raise Misread("it is not a length")
    unit = match[2] or unit
    if unit not in _MM_PER_UNIT:
        raise Misread(f"the unit must be mm, cm or in, not {unit}")
    return round(float(match[1].replace(",", ".")) * _MM_PER_UNIT[unit], 3)


def read_extent(text: str) -> Extent:
    """A width and height from `63x88`, `6.3x8.8cm` or `2.5in x 3.5in`."""
    width, height = text.split("x")
    last = _LENGTH.fullmatch(height.strip())
    return Extent(read_length(width, (last and last[2]) or "mm"), read_length(height))


def read_size(text: str) -> Size:
    """Rows and columns from `5x5` or `5 by 5`."""
    match = re.fullmatch(r"(\d+)\s*(?:x|\*|by)\s*(\d+)", text)
    if not match:
        raise ValueError(text)
    return Size(int(match[1]), int(match[2]))

"""Where the starting spots stand."""

from cmath import rect
from math import dist, pi, sqrt, tau

from printkit.drawing.geometry import XY, Box

_GOLDEN_ANGLE = pi * (3 - sqrt(5))
_MOST_IN_A_RING = 6


def scatter(count: int, box: Box) -> list[XY]:
    """Spots evenly spread, with room to draw round the outermost, and numbered as one reads."""
    points = _ring(count) if count <= _MOST_IN_A_RING else _sunflower(count)
    if box.height > box.width and count == 2:
        points = [point * 1j for point in points]
    around = Box.around((point.real, point.imag) for point in points)
    share = 1 - 1 / (sqrt(count) + 0.6)
    across, down = (
        share * room / used if used > 0.01 else 0 for room, used in zip(box[2:], around[2:], strict=True)
    )
    if across and down:
        across, down = min(across, 1.4 * down), min(down, 1.4 * across)
    (x, y), (middle_x, middle_y) = box.centre, around.centre
    spots = [(x + (point.real - middle_x) * across, y + (point.imag - middle_y) * down) for point in points]
    return spots if count <= _MOST_IN_A_RING else _in_reading_order(spots)


def _ring(count: int) -> list[complex]:
    first = -pi / 2 - (pi / count if count % 2 == 0 else 0)
    return [rect(1, first + tau * index / count) for index in range(count)]


def _sunflower(count: int) -> list[complex]:
    return [rect(sqrt(index + 0.3), _GOLDEN_ANGLE * index) for index in range(count)]


def _in_reading_order(spots: list[XY]) -> list[XY]:
    band = min(dist(first, second) for first in spots for second in spots if first != second)
    top = min(y for _, y in spots)
    return sorted(spots, key=lambda spot: ((spot[1] - top) // band, spot[0]))

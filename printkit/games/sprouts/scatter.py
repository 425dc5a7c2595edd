"""Where the starting spots stand."""

from itertools import combinations
from math import ceil, dist, sqrt

from printkit.drawing.geometry import XY, Box, polar

_MOST_IN_A_RING = 6
_MOST_STRETCH = 1.25


def scatter(count: int, box: Box) -> list[XY]:
    """Spots evenly spread, with room to draw round the outermost."""
    share = 1 - 1 / (sqrt(count) + 0.3)
    room = Box.centred(box.centre, box.width * share, box.height * share)
    if count <= _MOST_IN_A_RING:
        turn = 0 if count % 2 or box.height > box.width else -180 / count
        return _filling([polar((0, 0), 1, turn + 360 * index / count) for index in range(count)], room)
    patterns = (_filling(_staggered(count, rows), room) for rows in range(2, count))
    return max(patterns, key=lambda spots: min(dist(*pair) for pair in combinations(spots, 2)))


def _staggered(count: int, rows: int) -> list[XY]:
    """Rows in reading order, each set against the gaps of the one above."""
    lengths = [count // rows] * rows
    for row in [*range(1, rows, 2), *range(0, rows, 2)][: count % rows]:
        lengths[row] += 1
    widest = ceil(count / rows)
    return [
        (column + (widest - length) // 2 + 0.5 * (row % 2 == 0), row * sqrt(3) / 2)
        for row, length in enumerate(lengths)
        for column in range(length)
    ]


def _filling(points: list[XY], room: Box) -> list[XY]:
    """The points spread over the room, without stretching their pattern much either way."""
    around = Box.around(points)
    across, down = room.width / max(around.width, 0.01), room.height / max(around.height, 0.01)
    across, down = min(across, _MOST_STRETCH * down), min(down, _MOST_STRETCH * across)
    (x, y), (middle_x, middle_y) = room.centre, around.centre
    return [(x + (point[0] - middle_x) * across, y + (point[1] - middle_y) * down) for point in points]

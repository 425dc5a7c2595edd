"""Finds type that is too small to read, as it is printed."""

from math import hypot

from printkit.drawing.shapes import Text, flatten

LEAST_POINTS = 7


def small_type(shapes):
    """Each (text, points) that is under 7 pt after any scaling."""
    found = set()
    for shape, matrix in flatten(shapes):
        if isinstance(shape, Text) and shape.text.strip():
            points = shape.font.points * hypot(matrix.c, matrix.d)
            if points < LEAST_POINTS - 0.005:
                found.add((shape.text, round(points, 2)))
    return sorted(found)


def small_type_by_page(printout):
    """For a kit or a sheet: the small type above the footer, by the number of each page that has any."""
    found = {number: small_type(leaf.drawing.shapes) for number, leaf in enumerate(printout.leaves, 1)}
    return {number: texts for number, texts in found.items() if texts}

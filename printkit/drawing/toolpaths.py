"""The paths that a cutting machine follows on a page."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from printkit.drawing.geometry import Box, Matrix
from printkit.drawing.pages import Page
from printkit.drawing.shapes import Job, Outline, Path, Segment, flatten, path_points

Loop = tuple[Segment, ...]


def toolpaths(page: Page) -> dict[Job, list[Loop]]:
    """Closed paths in the page's own millimetres. Folds come first, and holes before what holds them."""
    found: dict[Job, list[Loop]] = {"fold": [], "cut": []}
    for shape, matrix in flatten(page.shapes):
        if isinstance(shape, Outline):
            found["cut"] += _loops(shape.segments, matrix)
        elif isinstance(shape, Path) and shape.stroke and shape.stroke.job in found:
            found[shape.stroke.job] += _loops(shape.segments, matrix)
    return {job: sorted(dict.fromkeys(loops), key=_reach) for job, loops in found.items()}


def _loops(segments: Sequence[Segment], matrix: Matrix) -> Iterator[Loop]:
    placed = [
        (each[0], *(round(n, 3) for point in path_points([each]) for n in matrix(point))) for each in segments
    ]
    starts = [index for index, segment in enumerate(placed) if segment[0] == "M"]
    for start, end in pairwise([*starts, len(placed)]):
        strand = placed[start:end]
        yield tuple(strand if strand[-1][0] == "Z" else [*strand, *_retraced(strand), ("Z",)])


def _retraced(strand: Sequence[Segment]) -> Iterator[Segment]:
    """A fold or a slit is closed by going back along it."""
    for before, segment in reversed(list(pairwise(strand))):
        controls = (*segment[3:5], *segment[1:3]) if segment[0] == "C" else ()
        yield segment[0], *controls, *before[-2:]


def _reach(loop: Loop) -> float:
    box = Box.around(path_points(loop))
    return round(box.width + box.height)

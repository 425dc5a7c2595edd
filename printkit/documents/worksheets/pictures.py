"""A puzzle's position, and its answer, drawn with the game's own figure."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import dist

from printkit.art.look import FIGURE, Look
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, between, bowed, centroid
from printkit.drawing.layout import grid
from printkit.drawing.lettering import label
from printkit.drawing.paths import arrow, circle
from printkit.drawing.shapes import Colour, Drawing, Group, Shape, Stroke, Text, pieces
from printkit.drawing.theme import WHITE, Theme
from printkit.play.puzzles import Puzzle

_LEAST_POINTS = 7
_BADGE = 1.95
"""The radius of a step's number, on the page."""
_NUMBER = Font("sans-bold", _LEAST_POINTS)
_GAP = 2
_BOW = 1.8
_LARGEST = 1.6
"""How far a figure may be enlarged."""


def position(puzzle: Puzzle, theme: Theme) -> Drawing:
    """At its natural size."""
    state = puzzle.match.state
    if diagram := puzzle.setter.diagram(state, theme):
        return diagram
    look = Look(theme, puzzle.match.players.names, puzzle.setter.last_step(state), state, last=state)
    return puzzle.game.part(FIGURE)(puzzle.match.rules, state, look)


def question(puzzle: Puzzle, room: Extent, theme: Theme) -> Drawing:
    return _fitted(position(puzzle, theme), room)


def solution(puzzle: Puzzle, room: Extent, theme: Theme) -> Drawing:
    """The figure fitted to this room, under the numbered steps of best play."""
    rules = puzzle.match.rules
    setter = puzzle.setter
    line = puzzle.problem.line
    if frames := setter.frames(rules, puzzle.match.state, line, theme):
        return _strip(frames, room)
    states = list(accumulate(line, rules.apply, initial=puzzle.match.state))
    look = Look(theme, puzzle.match.players.names, last=states[-1])
    shown = states[0]
    if setter.key_shows_end:
        look = look._replace(step=line[0], before=states[0])
        shown = states[-1]
    figure = _fitted(puzzle.game.part(FIGURE)(rules, shown, look), room)
    centres = {piece.name.removeprefix("tap:"): piece.box.centre for piece in pieces(figure.shapes)}
    marks = [
        (rules.actor(state) or 0, [centres[place] for place in setter.places(step)])
        for state, step in zip(states, line, strict=False)
    ]
    if len(marks) == 1 and not setter.key_shows_end:
        # A long path may cross itself, so each hop has its number.
        marks = [(0, list(hop)) for hop in pairwise(marks[0][1])]
    arrows: list[Shape] = []
    badges: list[Shape] = []
    taken: list[XY] = []
    for number, (seat, path) in enumerate(marks, 1):
        spot = centroid(path)
        if len(path) > 1 and not setter.key_shows_end:
            arrows += _arrows(path, theme.players[seat])
            spot = min(_spots(*path[:2]), key=lambda each: _crowding(each, taken))
        taken.append(spot)
        badges += _badge(spot, number, seat, theme)
    if len(marks) == 1:
        return figure.plus(*arrows)
    return figure.plus(*arrows, *badges)


def _fitted(figure: Drawing, room: Extent) -> Drawing:
    """The picture may shrink, but its lettering stays large enough to read."""
    figure = figure.fitted(*room, most=_LARGEST)
    return figure._replace(shapes=tuple(_legible(shape, 1) for shape in figure.shapes))


def _legible(shape: Shape, scale: float) -> Shape:
    if isinstance(shape, Group):
        inner = scale * dist(shape.matrix((0, 0)), shape.matrix((1, 0)))
        return shape._replace(shapes=tuple(_legible(each, inner) for each in shape.shapes))
    if isinstance(shape, Text) and shape.font.points * scale < _LEAST_POINTS:
        middle = shape.box.centre[0], shape.y - shape.font.cap_height / 2
        return label(middle, shape.text, shape.font.sized(_LEAST_POINTS / scale), shape.colour)
    return shape


def _strip(frames: list[Drawing], room: Extent) -> Drawing:
    """In rows, as large as they can be."""
    grids = [grid(frames, columns, _GAP, _GAP) for columns in range(1, len(frames) + 1)]
    best = min(grids, key=lambda each: max(each.width / room.width, each.height / room.height))
    return _fitted(best, room)


def _badge(centre: XY, number: int, seat: int, theme: Theme) -> list[Shape]:
    """Solid for the solver and open for the other player, so that colour is never needed."""
    ground = theme.players[seat]
    ink = WHITE
    if seat:
        ground, ink = ink, ground
    radius = max(_BADGE, 0.62 * _NUMBER.width(str(number)))
    return [circle(centre, radius, ground, Stroke(ink, 0.25)), label(centre, str(number), _NUMBER, ink)]


def _arrows(path: list[XY], colour: Colour) -> Iterator[Shape]:
    """Edged in white, to stand out from the art; and bowed, so that a way back lies beside the way out."""
    for pen in (Stroke(WHITE, 1.1), Stroke(colour, 0.55)):
        for start, end in pairwise(path):
            yield arrow(start, end, pen, bend=_BOW / dist(start, end), gap=0.7, head=2.4)


def _spots(start: XY, end: XY) -> Iterator[XY]:
    """Places for a number along an arrow, the best first."""
    corner = bowed(start, end, _BOW / dist(start, end))
    for share in (0.4, 0.25, 0.6, 0.1):
        yield between(between(start, corner, share), between(corner, end, share), share)


def _crowding(spot: XY, taken: list[XY]) -> float:
    return sum(max(0, 2 * _BADGE - dist(spot, other)) for other in taken)

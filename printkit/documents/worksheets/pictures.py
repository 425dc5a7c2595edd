"""A puzzle's position, and its answer, drawn with the game's own figure."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import dist

from printkit.art.look import FIGURE, Look
from printkit.base.units import Extent
from printkit.documents.replay.scenes import draw_position
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, between, bowed, centroid
from printkit.drawing.layout import grid
from printkit.drawing.lettering import label
from printkit.drawing.paths import arrow, circle
from printkit.drawing.shapes import Colour, Drawing, Shape, Stroke, pieces
from printkit.drawing.theme import WHITE, Theme
from printkit.play.puzzles import Puzzle

_BADGE = 1.75
"""The radius of a step's number, on the page."""
_GAP = 2
_BOW = 1.8
LARGEST = 1.6
"""How far a figure may be enlarged."""


def question(puzzle: Puzzle, theme: Theme) -> Drawing:
    match = puzzle.match
    look = Look(theme, match.players.names, last=match.state)
    return draw_position(match, len(match.steps), look, is_marked=puzzle.setter.needs_last_step())


def solution(puzzle: Puzzle, room: Extent, theme: Theme) -> Drawing:
    """The figure fitted to this room, under the numbered steps of best play."""
    rules, setter, line = puzzle.match.rules, puzzle.setter, puzzle.problem.line
    if frames := setter.frames(puzzle.problem, theme):
        return _strip(frames, room)
    states = list(accumulate(line, rules.apply, initial=puzzle.match.state))
    look = Look(theme, puzzle.match.players.names, last=states[-1])
    if setter.key_shows_end:
        look = look._replace(step=line[0], before=states[0])
    figure = puzzle.game.part(FIGURE)(rules, states[-1 if setter.key_shows_end else 0], look)
    figure = figure.fitted(*room, most=LARGEST)
    centres = {piece.name.removeprefix("tap:"): piece.box.centre for piece in pieces(figure.shapes)}
    arrows: list[Shape] = []
    badges: list[Shape] = []
    taken: list[XY] = []
    for number, (state, step) in enumerate(zip(states, line, strict=False), 1):
        path = [centres[place] for place in setter.places(step)]
        seat, spot = rules.actor(state) or 0, centroid(path)
        if len(path) > 1 and not setter.key_shows_end:
            arrows += _arrows(path, theme.players[seat])
            spot = min(_spots(*path[:2]), key=lambda each: _crowding(each, taken))
        taken.append(spot)
        badges += _badge(spot, number, seat, theme)
    return figure.plus(*arrows, *(badges if len(line) > 1 else ()))


def _strip(frames: list[Drawing], room: Extent) -> Drawing:
    """In rows, as large as they can be."""
    grids = [grid(frames, columns, _GAP, _GAP) for columns in range(1, len(frames) + 1)]
    return min(grids, key=lambda each: max(each.width / room.width, each.height / room.height)).fitted(*room)


def _badge(centre: XY, number: int, seat: int, theme: Theme) -> list[Shape]:
    """Solid for the solver and open for the other player, so that colour is never needed."""
    colour, font = theme.players[seat], Font("sans-bold", 6.5).fitted(str(number), 1.6 * _BADGE)
    ground, ink = (WHITE, colour) if seat else (colour, WHITE)
    return [circle(centre, _BADGE, ground, Stroke(ink, 0.25)), label(centre, str(number), font, ink)]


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

"""Peg Solitaire positions as drawings."""

from collections.abc import Callable, Sequence
from itertools import accumulate, chain, pairwise

from printkit.art.look import Look
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import label
from printkit.drawing.paths import arrow, circle, cross, line, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke, Symbol, framed
from printkit.drawing.theme import SMALL, WHITE, Theme
from printkit.games.pegs.boards import board_named
from printkit.games.pegs.rules import Pegs, State, Step
from printkit.games.pegs.woodwork import Plan, marble, wood_colour
from printkit.model.pieces.points import Point, read_points


def figure(rules: Pegs, state: State, look: Look) -> Drawing:
    theme, plan = look.theme, Plan(rules.board, 8.5 if rules.board.is_triangle else 6.6)
    path = [plan.at(hole) for hole in look.step or () if hole in rules.board.bit_of]
    shapes = plan.ground(theme, plan.pitch * 0.2)
    shapes += [circle(path[-1], plan.pitch * 0.5, look.glow)] if path else []
    shapes += _marbles(plan, rules.pegs(state), theme)
    shapes += _hops(path, plan.pitch, look.stroke._replace(colour=theme.red, width=0.55))
    shapes += [look.ring(path[0], plan.pitch * 0.45)] if path and look.is_fault else []
    return plan.labelled([*shapes, *plan.marks("tap")], theme)


def strip(rules: Pegs, steps: Sequence[Step], theme: Theme) -> list[Drawing]:
    """A small picture before each step, and one of the end, cropped to the holes that matter."""
    plan, states = Plan(rules.board, 6), list(accumulate(steps, rules.apply, initial=rules.start()))
    paths = [[plan.at(hole) for hole in step if isinstance(hole, Point)] for step in steps]
    box = Box.around(chain(map(plan.at, rules.pegs(states[0])), *paths)).inset(-0.75 * plan.pitch)
    spots = (spot for spot in map(plan.at, rules.board.holes) if box.holds(Box(*spot, 0, 0)))
    ground = [rect(box, wood_colour(theme), theme.hairline, radius=2)]
    ground += [circle(spot, 0.9, WHITE, Stroke(theme.soft, 0.2)) for spot in spots]
    pen = Stroke(theme.red, 0.6)
    return [
        framed(box, [*ground, *_marbles(plan, rules.pegs(state), theme), *_hops(path, plan.pitch, pen)])
        for state, path in zip(states, [*paths, []], strict=True)
    ]


def _peg(theme: Theme) -> Symbol:
    """Grey in mono, so that a black arrow shows on it."""
    return marble(theme.hue(theme.blue, "#6e6e6e"), theme)


def _marbles(plan: Plan, pegs: Sequence[Point], theme: Theme) -> list[Shape]:
    glass = _peg(theme)
    return [glass.at(*plan.at(peg), scale=plan.pitch * 0.35) for peg in pegs]


def _hops(path: Sequence[XY], pitch: float, pen: Stroke) -> list[Shape]:
    hops = (hop for hop in pairwise(path) if hop[0] != hop[1])
    return [arrow(*hop, pen, bend=0.36, gap=pitch * 0.26, head=0.6 + pitch * 0.27) for hop in hops]


def _jump(theme: Theme) -> Drawing:
    """Three holes, before a jump and after it."""
    pitch, glass = 11, _peg(theme)
    spots, box = [(index * pitch, 0) for index in range(3)], Box(-6, -5.5, 2 * pitch + 12, 11)
    wood = [
        rect(box, wood_colour(theme), theme.line.wide(0.25), radius=5.5),
        line(spots[0], spots[2], theme.hairline),
        *(circle(spot, 2.4, WHITE, theme.line.wide(0.2)) for spot in spots),
    ]
    before = [
        *(glass.at(*spot, scale=3.9) for spot in spots[:2]),
        *_hops(spots[::2], pitch, Stroke(theme.red, 0.7)),
    ]
    after = [glass.at(*spots[2], scale=3.9), cross(spots[1], 1.8, Stroke(theme.red, 0.6))]
    return column(
        (
            framed(
                Box(-18, -6.5, box.width + 13, 13),
                [*wood, *shapes, label((-7.5, 0), word, SMALL.sized(8), theme.soft, "right")],
            )
            for word, shapes in (("Before", before), ("After", after))
        ),
        0,
    )


def _three(theme: Theme) -> Drawing:
    """How one peg helps to clear a row of three."""
    pegs = read_points("c3 d3 d2 d1")
    empty = " ".join(str(hole) for hole in board_named("english").holes if hole not in pegs)
    steps = [tuple(read_points(word)) for word in ("c3-e3", "d1-d3", "e3-c3")]
    return row(strip(Pegs("english", empty, None, "from-1"), steps, theme), 3)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"jump": _jump, "three": _three}

"""Peg Solitaire positions as drawings."""

from collections.abc import Callable, Sequence
from itertools import accumulate, chain

from printkit.art.look import Look
from printkit.drawing.geometry import Box
from printkit.drawing.layout import row
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Drawing, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.pegs.boards import board_named
from printkit.games.pegs.plates import before_and_after, set_up
from printkit.games.pegs.rules import Pegs, State, Step
from printkit.games.pegs.woodwork import Plan, hops, marbles, wood_colour
from printkit.model.pieces.points import Point, read_points


def figure(rules: Pegs, state: State, look: Look) -> Drawing:
    theme, plan = look.theme, Plan(rules.board, 8.5 if rules.board.is_triangle else 6.6)
    path = [plan.at(hole) for hole in look.step or () if hole in rules.board.bit_of]
    shapes = plan.ground(theme, plan.pitch * 0.2)
    shapes += [circle(path[-1], plan.pitch * 0.5, look.glow)] if path else []
    shapes += marbles(plan, rules.pegs(state), theme)
    shapes += hops(path, plan.pitch, look.stroke._replace(colour=theme.red, width=0.55))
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
        framed(box, [*ground, *marbles(plan, rules.pegs(state), theme), *hops(path, plan.pitch, pen)])
        for state, path in zip(states, [*paths, []], strict=True)
    ]


def _three(theme: Theme) -> Drawing:
    """How one peg helps to clear a row of three."""
    pegs = read_points("c3 d3 d2 d1")
    empty = " ".join(str(hole) for hole in board_named("english").holes if hole not in pegs)
    steps = [tuple(read_points(word)) for word in ("c3-e3", "d1-d3", "e3-c3")]
    return row(strip(Pegs("english", empty, None, "from-1"), steps, theme), 3)


PLATES: dict[str, Callable[[Theme], Drawing]] = {
    "jump": before_and_after,
    "three": _three,
    "set-up": lambda theme: set_up(board_named("english"), theme),
}

"""The steps that join six units into a die."""

from collections.abc import Sequence

from printkit.drawing.geometry import XY, between, centroid, fitting, placing, side_of
from printkit.drawing.lettering import label
from printkit.drawing.paths import lines
from printkit.drawing.shapes import Drawing, Shape, Stroke
from printkit.drawing.theme import HEADING, WHITE, Theme
from printkit.games.hako.die import DIE, JOIN_NUMBERS, Face, Join
from printkit.games.hako.face_art import six_faces
from printkit.games.hako.sheets.assembly import Assembly
from printkit.games.hako.sheets.unit import CENTRE, EDGE, SQUARE, Rim, stages
from printkit.paper.facets import picture
from printkit.paper.how_to import Instruction, cased_arrow, hidden_outline
from printkit.paper.solids import Camera, times, total

_JOINS = {number: join for join, number in JOIN_NUMBERS.items()}
_UNITS = list(DIE.values())
_SCALE = 27.0
_LIFT, _ASIDE = 1.95, 0.5


def joining_steps(theme: Theme) -> list[Instruction]:
    return [
        Instruction(
            "Lay A and B flat, outside up. Every tab goes to the pocket with its own number. Slide tab 1 "
            "over the 1 on B, and point first into the marked slit.",
            _first_join(theme, is_made=False),
        ),
        Instruction(
            "Push it right in, until the two squares touch. Both numbers vanish, and the point lies "
            "hidden inside the dotted triangle. Every join is made like this.",
            _first_join(theme, is_made=True),
        ),
        Instruction(
            f"Bend A and B square to each other, and bring in C. {_orders(2, 3)}", adding(2, 3, theme)
        ),
        Instruction(
            "Three units make one corner of the die. It is floppy until the last unit is in, so cup it in "
            "your hand, and keep every loose tab outside.",
            _corner(theme),
        ),
        Instruction(f"Turn the die as shown, and bring in D. {_orders(4, 5)}", adding(4, 5, theme)),
        Instruction(f"Bring in E, opposite C. {_orders(6, 7)}", adding(6, 7, theme)),
        Instruction(f"E has one more pocket. {_orders(8)} You now have an open box.", _tucking(8, theme)),
        Instruction(f"F is the lid. Do not shut any tab inside. {_orders(9, 10)}", adding(9, 10, theme)),
        Instruction(f"{_orders(11)} Curl the tab a little to get its point in.", _tucking(11, theme)),
        Instruction(f"{_orders(12)} Then pinch every edge sharp.", _tucking(12, theme)),
        Instruction(
            "To carry your dice on a cord, push a thick needle through the dot in the middle of day, and "
            "out through the dot on night. Ask an adult to help.",
            threading(theme),
        ),
        Instruction(
            "Check for these six faces, each opposite the one drawn above or below it. If a number still "
            "shows, its tab is loose or shut inside.",
            six_faces(26, 3, theme),
        ),
    ]


def _orders(*numbers: int) -> str:
    """What to do, in words that follow the model."""
    orders = (
        f"{_JOINS[n].tab.letter}’s tab {n} into pocket {n} on {_JOINS[n].pocket.letter}" for n in numbers
    )
    return f"Put {', then '.join(orders)}."


def _way_in(tip: XY, landing: XY, mouth: Sequence[XY], theme: Theme) -> list[Shape]:
    """The slit picked out, and an arrow that comes to it across the landing."""
    target = between(mouth[0], mouth[1], 0.55)
    bend = -0.2 if side_of(tip, target, landing) > 0 else 0.2
    glow = Stroke(theme.hue("#f6c343", WHITE), 1.1)
    return [
        lines([mouth], theme.line.wide(1.6)),
        lines([mouth], glow),
        *cased_arrow(tip, target, theme, bend),
    ]


def _first_join(theme: Theme, *, is_made: bool) -> Drawing:
    """Flat on the table, where the way into a pocket is easiest to see."""
    join = _JOINS[1]
    tab, landing = Rim.of(*join), Rim.of(join.pocket, join.tab)
    taker = placing(turn=45, scale=19)
    home = fitting(tab.start, tab.end, taker(landing.end), taker(landing.start))
    (x, y), (to_x, to_y) = taker(CENTRE), home(CENTRE)
    giver = home if is_made else home.then(placing((to_x - x) * 1.25, (to_y - y) * 1.25))
    pocket = stages(join.pocket, theme).finished
    facets = pocket.shown(taker) + stages(join.tab, theme).finished.shown(giver)
    mouth = [taker(end) for end in landing.mouth]
    if is_made:
        over = _over_pocket(join).inner
        facets.append(pocket.under(centroid(over))[-1].part(over).moved(taker))
        notes = hidden_outline([taker(point) for point in over], theme)
    else:
        notes = _way_in(giver(tab.point), taker(centroid(landing.inner)), mouth, theme)
    letters = []
    for unit, place, near in (
        (join.tab, giver, join.tab.neighbours[1]),
        (join.pocket, taker, join.pocket.neighbours[1]),
    ):
        letters.append(
            label(place(between(CENTRE, between(*Rim.of(unit, near)), 1.45)), unit.letter, HEADING, theme.red)
        )
    return picture(
        facets,
        theme,
        [*notes, *letters],
        reach=[corner for letter in letters for corner in letter.box.corners],
    )


def _over_pocket(join: Join) -> Rim:
    """The rim whose triangle lies over a tab that is home."""
    around = join.pocket.neighbours
    return Rim.of(join.pocket, around[around.index(join.tab) - 1])


def _camera(
    top: Face, front: Face, side: Face, weights: tuple[float, float, float] = (0.8, 1, 0.85)
) -> Camera:
    eye = total(
        *(times(face.normal, weight) for face, weight in zip((top, front, side), weights, strict=True))
    )
    return Camera.looking_from(eye, top.normal, _SCALE)


def _scene(assembly: Assembly, camera: Camera, joins: Sequence[Join], theme: Theme) -> Drawing:
    notes: list[Shape] = []
    for join in joins:
        mouth = [camera(end) for end in assembly.mouth(join)]
        notes += _way_in(camera(assembly.tip(join)), camera(assembly.landing(join)), mouth, theme)
    facets = assembly.facets(camera, theme)
    if not assembly.coming:
        return picture(facets, theme, notes)
    unit = assembly.coming
    x, y = min(camera(assembly.plane(unit)(corner)) for corner in SQUARE)
    letter = label((x - 2, y - 3), unit.letter, HEADING, theme.red, "right")
    return picture(facets, theme, [*notes, letter], reach=letter.box.corners)


def adding(first: int, second: int, theme: Theme) -> Drawing:
    """A new unit above its place, with one tab to give and one to take."""
    joins = _JOINS[first], _JOINS[second]
    coming = max(joins[0], key=lambda unit: unit.letter)
    gives, takes = joins if joins[0].tab == coming else joins[::-1]
    standing = {Join(near, coming): 0.0 for near in coming.neighbours[1::2]}
    units = _UNITS[: _UNITS.index(coming) + 1]
    # Where the two tabs point along the same edge of the die, the unit is held aside to part them.
    aside = _ASIDE if _over_pocket(gives) == Rim.of(gives.pocket, takes.tab) else 0
    away = total(times(coming.normal, _LIFT), times(gives.pocket.normal, aside))
    assembly = Assembly(units, first - 1, coming, away, standing | {gives: 90})
    return _scene(assembly, _camera(coming, gives.pocket, takes.tab), joins, theme)


def _tucking(number: int, theme: Theme) -> Drawing:
    """One loose tab, between two units that are already in place."""
    join = _JOINS[number]
    units = _UNITS[: _UNITS.index(max(join, key=lambda unit: unit.letter)) + 1]
    around = join.pocket.neighbours
    index = around.index(join.tab)
    camera = _camera(join.pocket, around[index - 2], around[index - 3], (1.25, 1, 0.55))
    later = {_JOINS[n]: 0.0 for n in _JOINS if n >= number and _JOINS[n].pocket in units}
    return _scene(Assembly(units, number - 1, bends=later), camera, [join], theme)


def _corner(theme: Theme) -> Drawing:
    a, b, c = _UNITS[:3]
    return _scene(Assembly([a, b, c], 3), _camera(c, a, b), [], theme)


def threading(theme: Theme) -> Drawing:
    day = DIE["A"]
    camera = _camera(DIE["C"], day, DIE["B"], (0.6, 0.8, 1))
    near, hole, out, far = (camera(times(day.normal, EDGE * reach)) for reach in (2, 0.5, -1.25, -1.9))
    notes = [*cased_arrow(near, hole, theme, 0), *cased_arrow(out, far, theme, 0)]
    return picture(Assembly(_UNITS, len(_JOINS)).facets(camera, theme), theme, notes, reach=[near, far])

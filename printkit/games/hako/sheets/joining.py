"""The steps that join six units into a die: four corners, with three tabs to each and one to a picture."""

from collections.abc import Iterator

from printkit.drawing.geometry import Matrix, between, centroid, fitting, placing, polar
from printkit.drawing.layout import column, row
from printkit.drawing.shapes import Shape
from printkit.drawing.theme import Theme
from printkit.games.hako.die import DIE, JOIN_NUMBERS, JOINS, Join
from printkit.games.hako.sheets.assembly import Assembly
from printkit.games.hako.sheets.unit import CENTRE, Rim, stages
from printkit.paper.folding import fold_signs as signs
from printkit.paper.folding.facets import Facet, film, picture
from printkit.paper.folding.how_to import Shown
from printkit.paper.folding.solids import XYZ, Camera, dot, times, total

_SCALE, _FLAT_SCALE = 19.0, 11.0
_APART, _HALF_IN = 1.35, 0.5
"""The gap between the first two units, in edges of the die."""
_TURNED_ABOUT = "ADF"
"""Half a turn about each of these faces brings the next corner to the front."""
_TURNING = 0.45
"""The share of a step's motion that goes to turning the die, where it begins with that."""


def joining_steps(theme: Theme) -> dict[str, Shown]:
    return {
        **_first_join(theme),
        "stand": _standing_up(theme),
        "first-corner": _at_rest(3, theme),
        **{f"join-{number}": _joining(number, theme) for number in range(2, len(JOINS) + 1)},
    }


def camera_for(number: int, toward: XYZ = (0, 0, 0)) -> Camera:
    """The view of the corner that a join belongs to, drawn a little toward some side."""
    camera = Camera.looking_from((1, 1, 0.95), DIE["A"].normal, _SCALE)
    for letter in _TURNED_ABOUT[: (number - 1) // 3]:
        camera = camera.turned(DIE[letter].normal, 180)
    top = DIE["A" if number <= 6 else "F"]
    return Camera.looking_from(total(camera.eye, times(toward, 0.3)), top.normal, _SCALE)


def _way_in(join: Join, giver: Matrix, taker: Matrix, theme: Theme) -> list[Shape]:
    """The slit gaping, both numbers called out, and an arrow from the tab that vanishes inside."""
    tab, landing = Rim.of(*join), Rim.of(join.pocket, join.tab)
    # In edges, from the outer end of the slit: along the rim, and in across the face.
    on_face = fitting((0, 0), (1, 0), *landing).then(taker)
    apex, mouth, end = on_face((0.27, -0.15)), on_face((0.25, 0.25)), on_face((0.2, 0.68))
    start, number = giver(centroid(tab.tip)), JOIN_NUMBERS[join]
    return [
        *signs.gaping(on_face((0, 0)), on_face((0.5, 0.5)), on_face((0.1, 0.4)), theme),
        *signs.number_tag(on_face((0.54, 0.19)), number, theme),
        *signs.tuck_arrow(start, apex, mouth, end, theme),
        *signs.number_tag(start, number, theme),
    ]


def _first_join(theme: Theme) -> dict[str, Shown]:
    """Flat on the table, where the way into a pocket is easiest to see."""
    join = JOINS[0]
    tab, landing = Rim.of(*join), Rim.of(join.pocket, join.tab)
    taker = placing(turn=90, scale=_FLAT_SCALE)
    home = fitting(tab.start, tab.end, taker(landing.end), taker(landing.start))
    pocket = stages(join.pocket, theme).finished
    lid = pocket.under(centroid(landing.lid.inner))[-1].part(landing.lid.inner).moved(taker)

    def giver(gap: float) -> Matrix:
        (x, y), (to_x, to_y) = taker(CENTRE), home(CENTRE)
        return home.then(placing((to_x - x) * gap, (to_y - y) * gap))

    def scene(gap: float) -> list[Facet]:
        return [*pocket.shown(taker), *stages(join.tab, theme).finished.shown(giver(gap)), lid]

    def letters(gap: float) -> list[Shape]:
        places = (
            (join.tab, giver(gap), Rim.of(join.tab, DIE["D"])),
            (join.pocket, taker, Rim.of(join.pocket, DIE["C"])),
        )
        return [
            shape
            for unit, matrix, rim in places
            for shape in signs.letter_tag(matrix(between(CENTRE, between(*rim), 0.55)), unit.letter, theme)
        ]

    apart = [*_way_in(join, giver(_APART), taker, theme), *letters(_APART)]
    inside = signs.hidden_outline([home(corner) for corner in tab.tip], theme)
    return {
        "match": Shown(
            picture(scene(_APART), theme, apart),
            film(lambda share: scene(_APART + (_HALF_IN - _APART) * share), theme),
        ),
        "push": Shown(
            picture(scene(0), theme, [*inside, *letters(0)]),
            film(lambda share: scene(_HALF_IN * (1 - share)), theme),
        ),
    }


def _letters(assembly: Assembly, camera: Camera, theme: Theme) -> Iterator[Shape]:
    """A tag on every unit that is in sight, inside or out, clear of the numbers and of the arrow."""
    is_seen = assembly.sight(camera)
    for unit in assembly.units:
        plane = assembly.plane(unit)
        rims = [Rim.of(unit, near) for near in unit.neighbours[::2]]
        if assembly.join and unit == assembly.join.pocket:
            rims.remove(Rim.of(unit, assembly.join.tab).lid)
        spots = [between(CENTRE, between(*rim), share) for share in (0.62, 0.4) for rim in rims]
        if dot(plane.normal, camera.eye) <= 0:
            # Seen from inside, where a new unit's arrow may cross it.
            spots = [] if assembly.coming and assembly.made % 3 else [CENTRE, *spots]
        for spot in spots:
            if all(is_seen(plane(polar(spot, 0.13, 90 * quarter))) for quarter in range(4)):
                yield from signs.letter_tag(camera(plane(spot)), unit.letter, theme)
                break


def _at_rest(made: int, theme: Theme) -> Shown:
    assembly, camera = Assembly(made), camera_for(made)
    still = picture(assembly.facets(camera, theme), theme, _letters(assembly, camera, theme))
    return Shown(still, solid=lambda: assembly.tiles(camera, theme))


def _standing_up(theme: Theme) -> Shown:
    step = _at_rest(1, theme)
    return step._replace(
        picture=column([signs.zoom(theme), step.picture], 0, align=0),
        motion=film(lambda share: Assembly(1, splay=90 * (1 - share)).facets(camera_for(1), theme), theme),
    )


def _joining(number: int, theme: Theme) -> Shown:
    join, assembly = JOINS[number - 1], Assembly(number - 1, 0)
    camera = camera_for(number, join.pocket.normal)
    giver, taker = camera.matrix(assembly.tab_plane(join)), camera.matrix(assembly.plane(join.pocket))
    facets = assembly.facets(camera, theme)
    notes = [*_way_in(join, giver, taker, theme), *_letters(assembly, camera, theme)]
    still = picture(facets, theme, notes)
    turning = _TURNING if number % 3 == 1 else 0

    def scene(share: float) -> list[Facet]:
        if share < turning:
            axis = DIE[_TURNED_ABOUT[number // 3 - 1]].normal
            return Assembly(number - 1).facets(camera.turned(axis, 180 * (share / turning - 1)), theme)
        return Assembly(number - 1, (share - turning) / (1 - turning)).facets(camera, theme)

    if turning:
        still = row([signs.half_turn(theme), still], 1)
    return Shown(still, film(scene, theme), lambda: Assembly(number).tiles(camera, theme))

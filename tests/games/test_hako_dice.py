"""The printed dice, cut out and folded in simulation."""

from functools import cache
from itertools import combinations, permutations, product
from math import dist, sqrt

import pytest
import shapely
from PIL import Image, ImageDraw, ImageOps, ImageStat

from printkit.base.errors import PrintkitError
from printkit.documents.kit.building import bind_kit
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import flatten, pieces
from printkit.drawing.theme import COLOUR
from printkit.games.hako import GAME
from printkit.games.hako.die import DIE
from printkit.games.hako.sheets.unit import stages
from printkit.games.hako.texture import stipple
from printkit.paper.settings import read_settings
from printkit.paper.touch import RISING, braille
from tests.paper_folding import FoldedNet, add, check_closes, cross, dot, mean, sides, text_within
from tests.pdf_reading import as_pdf, open_pdf, page_texts, pixels
from tests.sonobe_folding import ENDS, LOWER, UPPER, Unit, join, on_paper, squares_on, surface
from tests.support import match, printout

PER_MM = 8
SETTINGS = list(product(("a4", "letter"), ("colour", "mono")))
SLIPS = [(0.5, 0.5, 0), (-0.5, 0.5, 0), (0.5, -0.5, 0), (-0.5, -0.5, 0), (0, 0, 0.5), (0, 0, -0.5)]
OPPOSITES = {frozenset(pair) for pair in [("day", "night"), ("dusk", "dawn"), ("side by side", "opposite")]}


@cache
def last_page(sheet, paper="a4", ink="colour", **options):
    """As a PDF reader sees it, and as pixels."""
    data = to_pdf(printout(sheet, paper, ink, **{"dice": 1} | options).pages[-1:], sheet)
    return open_pdf(data).pages[0], pixels(data, PER_MM)[0].convert("L")


@cache
def joined(paper="a4", ink="colour", **options):
    page, image = last_page("hako-sonobe", paper, ink, **options)
    units = sorted((Unit(page, *square) for square in squares_on(page)), key=lambda unit: unit.letter)
    join(units)
    return units, image


def colour_of(image, triangle, *, edge, legs=0.0, hole):
    """True for paint, False for bare paper, and None if any pixel of the triangle differs from the rest.

    A little is left out along the cube's edge, along the other two sides, and round the face's middle.
    """
    left, top = (int(min(axis) * PER_MM) - 1 for axis in zip(*triangle, strict=True))
    corners = [(x * PER_MM - left, y * PER_MM - top) for x, y in triangle]
    size = [int(max(axis)) + 2 for axis in zip(*corners, strict=True)]
    mask = Image.new("L", size)
    pen = ImageDraw.Draw(mask)
    pen.polygon(corners, 255)
    along = add(corners[1], corners[0], -1)
    pen.line([add(corners[0], along, -0.1), add(corners[1], along, 0.1)], 0, round(2 * edge * PER_MM))
    if legs:
        pen.line([corners[0], corners[2], corners[1]], 0, round(2 * legs * PER_MM))
    pen.ellipse([*add(corners[2], (hole, hole), -PER_MM), *add(corners[2], (hole, hole), PER_MM)], 0)
    ((darkest, lightest),) = ImageStat.Stat(
        image.crop((left, top, left + size[0], top + size[1])), mask
    ).extrema
    # Paint may bear the hairline to cut on, which is only a darker shade of it.
    if darkest > 80 and lightest < 150:
        return True
    return False if darkest > 247 else None


def die_of(triangles):
    """From (corners in space, colour): each triangle's colour by the axes of its face and of its edge."""
    middle = mean([corners[2] for corners, _ in triangles])
    first = triangles[0][0]
    normal, outward = add(first[2], middle, -1), add(mean(first[:2]), first[2], -1)
    half = dist(first[2], middle)
    axes = [
        [x / half for x in normal],
        [x / half for x in outward],
        [x / half**2 for x in cross(normal, outward)],
    ]

    def way(start, end):
        return tuple(round(dot(add(end, start, -1), axis) / half) for axis in axes)

    die = {(way(middle, c[2]), way(c[2], mean(c[:2]))): colour for c, colour in triangles}
    assert len(die) == 24
    return die


def folded_die(units, image, slip=(0, 0, 0)):
    # A cut that is off moves the cube's edges across the paint by as much, which no print can prevent.
    play = sqrt(2) * max(map(abs, slip))
    seen = surface(units, slip)
    return die_of([(space, colour_of(image, page, edge=0.3 + play, hole=1.3 + play)) for space, page in seen])


def glued_die(paper="a4", ink="colour"):
    page, image = last_page("hako-net", paper, ink)
    net = FoldedNet(page)
    triangles = [(face, [*side, mean(face)]) for face in net.faces for side in sides(face)]
    return die_of(
        [
            ([net.place(face, p) for p in triangle], colour_of(image, triangle, edge=0.5, legs=0.35, hole=2))
            for face, triangle in triangles
        ]
    )


def face_name(die, normal):
    colours = {edge: colour for (face, edge), colour in die.items() if face == normal}
    painted = [edge for edge, colour in colours.items() if colour]
    if None in colours.values():
        return "spoilt"
    if len(painted) == 2:
        return "opposite" if dot(*painted) else "side by side"
    return {0: "day", 1: "dusk", 3: "dawn", 4: "night"}[len(painted)]


def opposite_faces(die):
    return {frozenset((face_name(die, n), face_name(die, tuple(-x for x in n)))) for n, _ in die}


def turnings(die, handedness=1):
    """The die in each of its 24 positions, or with a handedness of -1 its mirror image."""
    for order, signs in product(permutations(range(3)), product((1, -1), repeat=3)):
        rows = [
            tuple(sign * (axis == index) for axis in range(3))
            for index, sign in zip(order, signs, strict=True)
        ]
        if dot(cross(rows[0], rows[1]), rows[2]) == handedness:
            yield {tuple(tuple(dot(row, way) for row in rows) for way in key): c for key, c in die.items()}


@pytest.mark.parametrize(("paper", "ink"), SETTINGS)
def test_six_squares_fold_into_a_clean_hako_die_even_when_badly_cut(paper, ink):
    units, image = joined(paper, ink)
    die = folded_die(units, image)
    assert opposite_faces(die) == OPPOSITES
    for slip in SLIPS:
        assert folded_die(units, image, slip) == die, slip


@pytest.mark.parametrize(("edge", "paper"), [("20mm", "a5"), ("45mm", "420x420")])
def test_other_sizes_fold_into_the_same_die(edge, paper):
    assert folded_die(*joined(paper, edge=edge)) == folded_die(*joined())


def test_a_mirrored_sheet_gives_no_hako_die():
    units, image = joined()
    mirrored = image.copy()
    for left, top, side in (unit.square for unit in units):
        box = [round(length * PER_MM) for length in (left, top - 2, left + side, top + side + 2)]
        mirrored.paste(ImageOps.mirror(image.crop(box)), box[:2])
    assert not opposite_faces(folded_die(units, mirrored)) & OPPOSITES


def test_the_simulation_notices_a_cut_that_is_further_off_than_the_paint_runs():
    assert opposite_faces(folded_die(*joined(), (0, 3, 0))) != OPPOSITES


def test_the_units_are_the_known_six():
    units, image = joined()
    giver = {number: unit.letter for unit in units for number in unit.tabs}
    taker = {number: unit.letter for unit in units for number in unit.pockets}

    def describe(unit):
        zones = (unit.on_page(zone) for end in (UPPER, LOWER) for zone in (end.face, end.root))
        paint = "".join("o#"[colour_of(image, zone, edge=0.3, hole=1.3)] for zone in zones)
        enters, takes = "".join(map(taker.get, unit.tabs)), "".join(map(giver.get, unit.pockets))
        return f"{unit.letter} {enters} {takes} {paint}"

    assert list(map(describe, units)) == [
        "A BD EC ooo#",
        "B CE FA ####",
        "C AF DB oo##",
        "D CE AF ooo#",
        "E AF BD ooo#",
        "F BD CE ###o",
    ]
    assert sorted(giver) == sorted(taker) == list(range(1, 13))


def test_the_needle_is_marked_on_day_and_night_only():
    units, image = joined()
    marked = [space[2] for space, page in surface(units) if colour_of(image, page, edge=0.3, hole=0) is None]
    owners = [unit.letter for unit in units for place in marked if dist(unit.flat([2 + 2j])[0], place) < 1e-6]
    assert [DIE[letter].name for letter in owners] == ["day"] * 4 + ["night"] * 4


def test_the_pictured_unit_shows_the_same_paper_as_the_simulated_one():
    finished = stages(DIE["C"], COLOUR).finished
    for triangle in (zone for end in ENDS for zone in (end.face, end.root, end.tip, end.landing)):
        corners = [(corner.real, 4 - corner.imag) for corner in triangle]
        top = finished.under(mean([*corners, corners[0]]))[-1]
        quarter = top.print.ground.box.width / 4
        pictured = [(x / quarter, 4 - y / quarter) for x, y in map(top.matrix.inverse(), corners)]
        assert top.shows_print
        assert max(map(dist, pictured, on_paper(triangle))) < 1e-6


def test_the_steps_make_each_join_once_and_in_order_between_the_units_that_bear_its_number():
    units, _ = joined()
    text = " ".join(" ".join(page_texts(as_pdf(printout("hako-sonobe", dice=1)))).split())
    told = [
        text.index(f"{giver.letter}’s tab {number} into pocket {number} on {taker.letter}")
        for number in range(1, 13)
        for giver, taker in product(units, units)
        if number in giver.tabs and number in taker.pockets
    ]
    assert len(told) == 12
    assert told == sorted(told)


@pytest.mark.parametrize(("paper", "ink"), SETTINGS)
def test_the_net_closes_into_the_same_die_and_not_its_mirror_image(paper, ink):
    check_closes(FoldedNet(last_page("hako-net", paper, ink)[0]), 6)
    glued, folded = glued_die(paper, ink), folded_die(*joined(paper, ink))
    assert opposite_faces(glued) == OPPOSITES
    assert folded in turnings(glued)
    assert folded not in turnings(glued, -1)


def test_the_nets_cord_holes_are_in_day_and_night():
    page, image = last_page("hako-net")
    holed = []
    for face in FoldedNet(page).faces:
        triangles = [[*side, mean(face)] for side in sides(face)]
        if colour_of(image, triangles[0], edge=0.5, legs=0.35, hole=0.6) is None:
            holed.append(sum(colour_of(image, each, edge=0.5, legs=0.35, hole=2) for each in triangles))
    assert sorted(holed) == [0, 4]


@pytest.mark.parametrize("edge", [20, 30, 42.5, 60])
def test_squares_and_nets_are_true_to_size(edge):
    squares = squares_on(last_page("hako-sonobe", edge=f"{edge}mm")[0])
    assert squares
    assert all(side * sqrt(2) / 4 == pytest.approx(edge, abs=0.03) for _, _, side in squares)
    net = FoldedNet(last_page("hako-net", edge=f"{edge}mm")[0])
    check_closes(net, 6)
    assert all(dist(*side) == pytest.approx(edge, abs=0.03) for face in net.faces for side in sides(face))


def named_on(page, prefix):
    return [piece for piece in pieces(page.shapes) if piece.name.startswith(prefix)]


def kit_pages(paper, title=None, without=(), extras=(), **options):
    return bind_kit(["hako"], read_settings({"paper": paper}, title), options, without, extras=extras).pages


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("title", [None, "Friday club"])
def test_the_kit_has_eight_folded_dice_of_a_page_each(paper, title):
    pages = kit_pages(paper, title)
    units = [[piece.name[-1] for piece in named_on(page, "unit:")] for page in pages]
    assert list(filter(None, units)) == [list("ABCDEF")] * 8
    assert not any(named_on(page, "die") for page in pages)
    assert len(pages) == GAME.paper


@pytest.mark.parametrize("wish", [{"extras": ["hako-net"]}, {"without": ["hako-sonobe"]}])
def test_the_kit_has_glued_dice_instead_when_asked(wish):
    pages = kit_pages("a4", **wish)
    assert sum(len(named_on(page, "die")) for page in pages) == 8
    assert not any(named_on(page, "unit:") for page in pages)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_textured_kit_has_patches_for_every_die_and_takes_one_page_more(paper):
    pages = kit_pages(paper, texture=True)
    assert sum(len(named_on(page, "patch")) for page in pages) == 8 * 12
    assert len(pages) == GAME.paper + 1


def has_dots(image, triangle):
    """Whether there is black inside a triangle, 1 mm clear of its sides and of the needle's mark."""
    inside = shapely.Polygon(triangle).buffer(-1).exterior.coords
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).polygon([(x * PER_MM, y * PER_MM) for x, y in inside], 255)
    box = mask.getbbox()
    return ImageStat.Stat(image.crop(box), mask.crop(box)).extrema[0][0] < 10


@pytest.mark.parametrize("ink", ["colour", "mono"])
def test_textured_dice_of_both_kinds_have_black_dots_on_just_the_painted_triangles(ink):
    units, image = joined(ink=ink, texture=True)
    plain = folded_die(*joined())
    assert die_of([(space, has_dots(image, page)) for space, page in surface(units)]) == plain
    page, image = last_page("hako-net", ink=ink, texture=True)
    net = FoldedNet(page)
    triangles = [(face, [*side, mean(face)]) for face in net.faces for side in sides(face)]
    glued = die_of([([net.place(face, p) for p in each], has_dots(image, each)) for face, each in triangles])
    assert plain in turnings(glued)


@pytest.mark.parametrize("edge", [20, 30, 60])
def test_dots_stay_far_enough_apart_to_be_felt_and_clear_of_the_folds(edge):
    triangle = [(0, 0), (edge, 0), (edge / 2, edge / 2)]
    dots = stipple(triangle)
    assert len(dots.points) >= 6
    assert min(dist(a, b) for a, b in combinations(dots.points, 2)) >= 2.5
    assert all(shapely.Polygon(triangle).buffer(-2).contains(shapely.Point(dot)) for dot in dots.points)


@pytest.mark.parametrize("sheet", ["hako-sonobe", "hako-net"])
def test_each_painted_triangle_gets_a_patch_that_fits_inside_it(sheet):
    pages = printout(sheet, dice=3, edge="40mm", texture=True).pages
    patches = [piece.box for page in pages for piece in named_on(page, "patch")]
    assert len(patches) == 3 * sum(folded_die(*joined()).values())
    assert all(32 < max(box[2:]) < 38 and max(box[2:]) == pytest.approx(2 * min(box[2:])) for box in patches)


def test_a_die_fits_between_the_ridges_of_the_textured_mat():
    (page,) = printout("hako-mat", texture=True).pages
    cells = named_on(page, "point:")
    (ridges,) = [
        s for s, _ in flatten(page.shapes) if getattr(s, "stroke", None) and s.stroke.colour == RISING
    ]
    assert len(cells) >= 25
    assert all(cell.box.width - ridges.stroke.width > 32 for cell in cells)


@pytest.mark.parametrize(("text", "dots"), [("m", ["134"]), ("w", ["2456"]), ("10", ["3456", "1", "245"])])
def test_braille_has_the_standard_dots(text, dots):
    left = -((len(dots) - 1) * 6 + 2.5) / 2
    expected = {
        (left + 6 * index + 2.5 * (dot in "456"), 2.5 * ((int(dot) - 1) % 3 - 1))
        for index, cell in enumerate(dots)
        for dot in cell
    }
    assert set(braille((0, 0), text).points) == expected


@pytest.mark.parametrize("sheet", ["hako-sonobe", "hako-net"])
def test_dice_too_large_for_the_paper_are_refused(sheet):
    with pytest.raises(PrintkitError, match="use larger paper"):
        printout(sheet, "a5", edge="60mm")


@pytest.mark.parametrize(("paper", "edge"), [("a4", 30), ("letter", 30), ("a4", 20)])
def test_the_mats_labels_are_the_cells_that_the_referee_reads(paper, edge):
    mat = printout("hako-mat", paper, edge=f"{edge}mm")
    data = as_pdf(mat)
    (page,) = open_pdf(data).pages
    boxes = {
        text_within(page, piece.box.inset(edge / 4).corners): piece.box
        for piece in named_on(mat.pages[0], "point:")
    }
    assert len(boxes) >= 35
    pitch = edge + 2
    for name, box in boxes.items():
        ((cell, _),) = match(f"Game: Hako\n{name}=day").state.dice
        # North is the next row up.
        expected = add(boxes["m13"].centre, (cell.column - 12, 12 - cell.row), pitch)
        assert (*box.centre, box.width, box.height) == pytest.approx((*expected, pitch, pitch))
    assert "Game: Hako | Painted: P2" in page_texts(data)[0]

"""Sprouts on paper: the curves of a figure are measured, and their regions held against the log."""

from itertools import combinations, islice, pairwise
from math import dist
from random import Random

import pytest
from shapely import LineString, Point, box, polygonize, unary_union

from printkit.art.look import Look
from printkit.drawing.geometry import between
from printkit.drawing.shapes import Path, Text, flatten, pieces
from printkit.drawing.theme import COLOUR
from printkit.games.sprouts import GAME
from printkit.games.sprouts.figure import figure
from printkit.games.sprouts.layout import lay_out, lay_out_live
from printkit.games.sprouts.notation import Step, runs_of
from printkit.games.sprouts.plane import members
from printkit.games.sprouts.routing import is_clear
from printkit.model.rules import Illegal
from tests.support import match, printout


def careless_game(spots, seed):
    """The positions of a random game, with some of its lists cut short."""
    rules, rng = GAME.rules(spots=spots), Random(seed)
    states = [rules.start()]
    while rules.actor(states[-1]) is not None:
        step = rng.choice(list(islice(rules.steps(states[-1]), 200)))
        listed = [spot for low, high in step.side for spot in range(low, high + 1) if rng.random() < 0.7]
        try:
            states.append(rules.apply(states[-1], step._replace(side=runs_of(listed))))
        except Illegal:
            states.append(rules.apply(states[-1], step))
    return rules, states


def traced(curve):
    points = [curve[0][1:]]
    for _, *numbers in curve[1:]:
        controls = [points[-1], *zip(numbers[::2], numbers[1::2], strict=True)]
        for index in range(1, 6):
            row = controls
            while len(row) > 1:
                row = [between(row[at], row[at + 1], index / 6) for at in range(len(row) - 1)]
            points += row
        points.append(controls[-1])
    return LineString(points)


def regions(curves):
    return list(polygonize([unary_union([box(-900, -900, 900, 900).exterior, *curves])]).geoms)


def check_drawing(rules, states, layout=None, least_gap=0.6):
    lines = states[-1].lines
    layout = layout or lay_out(rules.start(), lines)
    spots = dict(enumerate(map(Point, layout.spots), 1))
    curves = [traced(curve) for curve in layout.curves]
    discs = unary_union([spot.buffer(layout.radius) for spot in spots.values()])
    assert all(dist(*pair) > 2 * layout.radius for pair in combinations(layout.spots, 2))
    for line, curve in zip(lines, curves, strict=True):
        assert curve.is_simple
        assert (curve.coords[0], curve.coords[-1]) == (
            layout.spots[line.start - 1],
            layout.spots[line.end - 1],
        )
        assert curve.distance(spots[line.new]) < 1e-6
        passed = {number for number, spot in spots.items() if curve.distance(spot) < layout.radius + 0.2}
        assert passed == set(line[:3])
    for first, second in combinations([curve - discs for curve in curves], 2):
        assert first.distance(second) > least_gap

    def touching(region, most):
        return {number for number in range(1, most + 1) if region.distance(spots[number]) < 1e-6}

    for made, (line, state) in enumerate(zip(lines, states[1:], strict=True), 1):
        (home,) = (each for each in regions(curves[: made - 1]) if each.contains(spots[line.new]))
        assert set(members(line.near)) <= touching(home, line.new)
        found = [touching(region, line.new) for region in regions(curves[:made])]
        assert not line.side or any(set(members(line.side)) <= each for each in found if line.new in each)
        live = sorted(sorted(each) for each in found if sum(map(state.lives.of, each)) > 1)
        assert live in [sorted(members(region.spots) for region in plane) for plane in state.planes]


@pytest.mark.parametrize(("spots", "seed"), [*((1 + seed % 5, seed) for seed in range(15)), (9, 0)])
def test_a_game_is_drawn_truly_and_without_crossings(spots, seed):
    check_drawing(*careless_game(spots, seed))


def table_game(spots, seed):
    """The positions of a random game that keeps to one drawing, as a table does."""
    rules, rng = GAME.rules(spots=spots), Random(seed)
    states = [rules.start()]
    while rules.actor(states[-1]) is not None:
        state = rules.apply(states[-1], rng.choice(list(islice(rules.steps(states[-1]), 200))))
        states.append(state._replace(planes=frozenset([rng.choice(sorted(state.planes))])))
    return rules, tuple(states)


def test_a_game_being_played_is_drawn_truly_and_its_spots_seldom_move():
    lines = moves = 0
    for seed in range(9):
        rules, states = table_game(2 + seed % 3, seed)
        layouts = [lay_out_live(states[: count + 1]) for count in range(len(states))]
        check_drawing(rules, states, layouts[-1], least_gap=0.25)
        lines += len(states) - 1
        moves += sum(after.spots[:-1] != before.spots for before, after in pairwise(layouts))
    assert moves <= lines / 20


def test_a_line_may_not_slip_through_another_at_a_bead():
    links = [(0j, 1 + 0j), (1 + 0j, 2 + 0j)]
    assert not is_clear([1 - 1j, 1 + 1j], links) and is_clear([3 - 1j, 3 + 1j], links)


def test_a_vague_log_that_is_played_on_is_drawn_afresh_where_it_must_be():
    for seed in range(6):
        rules, states = careless_game(3, seed)
        layout = lay_out_live(tuple(states))
        assert len(layout.spots) == rules.spot_count(states[-1])
        discs = unary_union([Point(spot).buffer(layout.radius) for spot in layout.spots])
        curves = [traced(curve) - discs for curve in layout.curves]
        assert not any(first.intersects(second) for first, second in combinations(curves, 2))


def test_deeply_nested_loops_stay_apart():
    played = match("Game: Sprouts\n12+ " + " ".join(f"{spot}-{spot}[{spot + 1}-12]" for spot in range(1, 12)))
    check_drawing(played.rules, played.states)


def test_nothing_moves_from_one_step_to_the_next():
    rules, states = careless_game(3, 1)
    drawings = [figure(rules, state, Look(COLOUR, ("Ann", "Bo"), last=states[-1])) for state in states]
    labels = [
        [matrix((shape.x, shape.y)) for shape, matrix in flatten(each.shapes) if isinstance(shape, Text)]
        for each in drawings
    ]
    assert labels == [labels[-1][: 3 + made] for made in range(len(states))]
    assert len({(each.width, each.height) for each in drawings}) == 1


def test_a_refused_step_is_marked_at_the_ends_that_exist():
    rules = GAME.rules()
    look = Look(COLOUR, ("Ann", "Bo"), Step(2, 99), is_fault=True)
    shapes = [shape for shape, _ in flatten(figure(rules, rules.start(), look).shapes)]
    assert sum(isinstance(shape, Path) and shape.stroke == look.stroke for shape in shapes) == 1


@pytest.mark.parametrize("spots", [1, 2, 3, 6, 7, 16, 30])
def test_the_sheet_spreads_its_spots_and_has_a_row_for_every_move(spots):
    found = [piece for page in printout("sprouts", spots=spots).pages for piece in pieces(page.shapes)]
    places = [piece.box.centre for piece in found if piece.name.startswith("spot")]
    (board,) = (piece.box for piece in found if piece.name == "board")
    assert len(places) == spots
    assert all(dist(*pair) > 12 for pair in combinations(places, 2))
    assert all(board.inset(7).holds(piece.box) for piece in found if piece.name.startswith("spot"))
    assert sum(piece.name == "move" for piece in found) == 3 * spots - 1

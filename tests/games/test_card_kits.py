"""The decks, mats and figures of the card and domino games and Phutball say what their rules do."""

import re
from collections import Counter
from itertools import combinations, pairwise
from math import dist

import pytest

from printkit.art.decktendo.standees import standee
from printkit.art.dungeon import cards as dungeon_cards
from printkit.art.look import FIGURE, Look
from printkit.base.units import Extent
from printkit.drawing.shapes import Dots, Drawing, Path, Text, flatten, path_points, pieces
from printkit.drawing.theme import COLOUR, MONO
from printkit.games.catalog import catalog
from printkit.games.domino_hunt import cards as hunt_cards
from printkit.games.donsol import kit as donsol_kit
from printkit.games.scoundrel import kit as scoundrel_kit
from printkit.model.pieces.cards import read_card
from printkit.paper.card_size import CARDS
from tests.support import printout

MINI = Extent(44, 63)


def words_on(shapes):
    return [shape for shape, _ in flatten(shapes) if isinstance(shape, Text)]


def pieces_of(sheet, **options):
    return [piece for page in printout(sheet, **options).pages for piece in pieces(page.shapes)]


def played(id, words, **options):
    """The rules, and each position from the start. A tuple is a bracket."""
    rules = catalog().find(id).rules(**options)
    states = [rules.start()]
    for word in words:
        step = rules.parse_bracket(word) if isinstance(word, tuple) else rules.parse(word)[0]
        states.append(rules.apply(states[-1], step))
    return rules, states


@pytest.mark.parametrize(
    ("kit", "count", "values"),
    [
        (donsol_kit, 54, {"QS": "13 Monster", "AC": "17 Monster", "JK": "21 Monster", "KH": "11 Potion"}),
        (scoundrel_kit, 44, {"QS": "12 Monster", "AC": "14 Monster", "7D": "7 Weapon", "2H": "2 Potion"}),
    ],
)
def test_a_dungeon_card_leads_with_its_value_in_its_own_game(kit, count, values):
    faces = kit.deck(MINI, COLOUR).faces
    shown = {}
    for face in faces:
        words = words_on(face.shapes)
        role = next(each.text for each in words if each.text in dungeon_cards.ROLE_NAMES.values())
        shown[pieces(face.shapes)[0].name] = f"{max(words, key=lambda each: each.font.points).text} {role}"
    assert len(faces) == count
    assert {code: shown[f"card:{code}"] for code in values} == values


@pytest.mark.parametrize("cards", ["travel", "mini", "poker", "19x34", "23x28", "90x108"])
@pytest.mark.parametrize("deck", [donsol_kit.deck, scoundrel_kit.deck, hunt_cards.deck])
def test_words_are_large_enough_inside_the_card_and_apart(deck, cards):
    for face in deck(CARDS.parse(cards).extent, MONO).faces:
        words = [(s, at.box(s.box)) for s, at in flatten(face.shapes) if isinstance(s, Text)]
        assert all(text.font.points >= 7 and face.box.inset(0.5).holds(box) for text, box in words)
        assert [(a.text, b.text) for (a, one), (b, other) in combinations(words, 2) if one.meets(other)] == []


def test_a_shield_has_a_stud_for_each_point():
    for value in range(2, 11):
        face = dungeon_cards.card_face(
            dungeon_cards.Encounter(read_card(f"{value}d"), "shield", value), MINI, MONO
        )
        assert sum(len(s.points) for s, _ in flatten(face.shapes) if isinstance(s, Dots)) == value


@pytest.mark.parametrize(("id", "story"), [("donsol", donsol_kit.STORY), ("scoundrel", scoundrel_kit.STORY)])
def test_the_fights_pictured_with_the_rules_cost_what_they_say(id, story):
    # Scoundrel deals again before a room's fourth card.
    refill = [("2h", "3h", "4h")] if id == "scoundrel" else []
    *first, last = cards = tuple(fight.card for fight in story)
    _, states = played(id, [cards, *first, *refill, last])
    healths = [states[index].health for index in (1, 2, 3, 4, -1)]
    assert [before - after for before, after in pairwise(healths)] == [fight.loss for fight in story]


@pytest.mark.parametrize(("game", "health"), [("donsol", 21), ("scoundrel", 20)])
def test_the_health_path_runs_down_in_stops_that_do_not_overlap(game, health):
    found = dict(pieces_of("donsol", game=game))
    stops = [found.pop(f"place:health-{left}") for left in range(health + 1)]
    assert not any(name.startswith("place:health") for name in found)
    assert all(dist(a.centre, b.centre) >= a.width for a, b in combinations(stops, 2))
    assert all(dist(a.centre, b.centre) < 1.3 * a.width for a, b in pairwise(stops))
    assert len({round(stop.y, 3) for stop in stops}) == 2


def test_the_markers_lie_clear_of_the_mat():
    found = pieces_of("donsol")
    places = [box for name, box in found if name.startswith("place:")]
    markers = [box for name, box in found if name.startswith("marker:")]
    assert len(markers) == 3
    assert all(
        marker.x > max(box.right for box in places) or marker.y > max(box.bottom for box in places)
        for marker in markers
    )


def test_the_old_switch_prints_donsols_deck_and_no_other():
    def text(**options):
        pages = printout("playing-cards", **options).pages
        return Counter(each.text for page in pages for each in words_on(page.shapes))

    assert (text(game="donsol")["Dragon"], text()["Dragon"]) == (2, 0)


@pytest.mark.parametrize(("card", "pips"), [("as", 1), ("6c", 4 * 6), ("7h", 3 * 7), ("qd", 12), ("ks", 0)])
def test_a_hunting_card_shows_the_dominoes_that_it_finds(card, pips):
    face = hunt_cards.card_face(read_card(card), MINI, COLOUR)
    assert sum(len(s.points) for s, _ in flatten(face.shapes) if isinstance(s, Dots)) == pips


def test_the_hill_has_a_place_for_each_domino_above_the_card_that_finds_it():
    (page,) = printout("domino-hunt").pages
    labels = {
        s.text: at.box(s.box).centre[0]
        for s, at in flatten(page.shapes)
        if isinstance(s, Text) and s.font.points == 18
    }
    places = [(name, box) for name, box in pieces(page.shapes) if re.fullmatch(r"place:\d-\d", name)]
    assert len(places) == 28
    for name, box in places:
        total = sum(map(int, name.removeprefix("place:").split("-")))
        finder = {0: "K", 1: "A", 11: "J", 12: "Q"}.get(total, str(total))
        assert labels[finder] == pytest.approx(box.centre[0])
        assert box.width >= 20
        assert box.height >= 38


def test_a_standee_folds_into_two_sides_and_feet_that_overlap():
    strip = standee("pawn", Drawing(1, 1, ()), Extent(10, 14), COLOUR)
    (folds,) = (s for s in strip.shapes if isinstance(s, Path) and s.stroke and s.stroke.job == "fold")
    foot, ridge, other_foot = sorted({y for _, y in path_points(folds.segments)})
    assert ridge - foot == other_foot - ridge == pytest.approx(14)
    assert foot + strip.height - other_foot > strip.width


@pytest.mark.parametrize(
    ("id", "options", "words", "wanted", "unwanted"),
    [
        ("donsol", {}, [("5d", "7s", "7c", "jk"), "5d"], {"7S", "7C", "JK"}, {"5D"}),
        ("scoundrel", {}, [("5d", "7s", "7c", "2h"), "2h"], {"5D", "7S", "7C"}, {"2H"}),
        ("domino-hunt", {}, [("0-3", "1-2", "6-6"), ("7c", "2h", "5h", "ks", "7d")], {"1-2", "KS"}, {"0-0"}),
        ("domine", {"hand_1": "1-4 2-2 4-6 3-6 0-3 1-5 4-5"}, ["4a1d"], {"2-2", "4-5"}, {"1-4"}),
        ("phutball", {"size": "5x5"}, [], {"a0", "c3", "e6"}, {"f1", "a7"}),
    ],
)
def test_a_figure_marks_what_can_be_tapped(id, options, words, wanted, unwanted):
    rules, states = played(id, words, **options)
    figure = catalog().find(id).part(FIGURE)(rules, states[-1], Look(COLOUR, ("Ann", "Bo")))
    taps = {name.removeprefix("tap:"): box for name, box in pieces(figure.shapes)}
    assert wanted <= taps.keys()
    assert not unwanted & taps.keys()
    assert all(figure.box.holds(box) for box in taps.values())

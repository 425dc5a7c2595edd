"""Hako's rules, words and computer player."""

from collections import Counter
from random import Random

import pytest

from printkit.art.look import Look
from printkit.drawing.shapes import pieces
from printkit.drawing.theme import COLOUR
from printkit.games.hako import GAME
from printkit.games.hako.faces import FACES, name_of, turns
from printkit.games.hako.figure import figure
from printkit.games.hako.solver import STRATEGY
from printkit.games.hako.table import open_cells
from printkit.games.hako.text import narrate, picture
from tests.support import check_rule, match, random_game, verdict

RULES = GAME.rules()
SEVEN = "m13=NE n13=day l13=EW m12=NSW n12=S k13=night m14=SW"
EIGHT = f"{SEVEN} o12=E"
HA = "m13=night m14=N n13=NES m12=SW l13=day"
HE = "m13=day m14=S n13=EW m12=NE l13=night"
BEFORE_HO = "m13=NS l13=W m12=SW m14=NE n14=day o14=NSW n15=night"


def position(steps):
    return match(f"Game: Hako\n{steps}").state


@pytest.mark.parametrize(
    ("rule", "before", "legal", "illegal"),
    [
        ("on-mat", "z26=N", "z25=N", "z27=N"),
        ("on-mat", "a1=N", "a2=N", "a0=N"),
        ("cell-free", "m13=N n13=N", "l13=N", "m13=N"),
        ("cell-free", EIGHT, "k13-k13=N", "k13-m13=N"),
        ("touch", "m13=N", "m14=N", "n14=N"),
        ("touch", EIGHT, "k13-l12=N", "k13-j13=N"),
        ("new-die", SEVEN, "o12=E", "k13-o12=E"),
        ("lift", EIGHT, "k13-n14=S", "n14=S"),
        ("lift", EIGHT, "k13-n14=S", "j13-n14=S"),
        ("not-last", EIGHT, "m14-n14=S", "o12-n14=S"),
        ("none-alone", EIGHT, "k13-l14=S", "l13-l13=S"),
    ],
)
def test_each_rule(rule, before, legal, illegal):
    check_rule("Hako", f"hako.{rule}", before, legal, illegal)


def test_a_lift_may_part_the_dice_into_groups():
    row = " ".join(f"{column}13=N" for column in "ijklmnop")
    assert verdict(f"Game: Hako\n{row} l13-i14=N").status == "legal"


@pytest.mark.parametrize(
    ("log", "outcome"),
    [
        (HA, "P1"),
        (HE, "P2"),
        (f"Painted: P1\n{HA}", "P2"),
        (f"Painted: P1\n{HE}", "P1"),
        (f"{BEFORE_HO} n13=day", "P1"),
        (f"{BEFORE_HO} n13=NW", "P2"),
        (f"{BEFORE_HO} n13=N", "draw"),
        ("m13=night m14=N n13=NES m12=SW l13=E", "unfinished"),
    ],
)
def test_a_surround_wins_for_its_colour_whoever_makes_it(log, outcome):
    assert verdict(f"Game: Hako\n{log}").outcome == outcome


@pytest.mark.parametrize(
    ("steps", "ending"),
    [
        (HA, "unpainted triangles surround m13. Ha!"),
        (HE, ": painted triangles surround m13. He!"),
        (f"{BEFORE_HO} n13=N", "painted triangles surround n14 and unpainted triangles surround m13. Ho!"),
    ],
)
def test_narration_gives_the_call(steps, ending):
    earlier, _, last = steps.rpartition(" ")
    assert narrate(RULES, position(earlier), *RULES.parse(last.lower()), position(steps)).endswith(ending)


@pytest.mark.parametrize(
    ("word", "spelt"),
    [("m13=wen", "m13=NEW"), ("m13=nesw", "m13=night"), ("m13=day", "m13=day"), ("m13n14=s", "m13-n14=S")],
)
def test_spellings(word, spelt):
    assert RULES.spell(*RULES.parse(word)) == spelt


@pytest.mark.parametrize("word", ["m13", "m13=", "m13=NN", "m13=dusk", "=N", "m13-=N", "[m13=N]"])
def test_unreadable_words(word):
    assert verdict(f"Game: Hako\n{word}").status == "unreadable"


def test_the_six_faces_cover_every_way_to_paint_four_triangles_once():
    assert sorted(way for face in FACES.values() for way in turns(face)) == list(range(16))


def test_the_picture_shows_each_triangle_on_its_side():
    assert picture(RULES, position("m13=NE")).splitlines()[1:4] == [
        "           +-#-+",
        "13    .    o   #    .",
        "           +-o-+",
    ]


def test_a_roll_is_fair_among_faces_and_offers_exactly_the_steps_with_that_face():
    state, rng = position(EIGHT), Random(1)
    assert RULES.commitments(position(SEVEN)) == ()
    assert RULES.commitments(state) == ("k13", "m12", "m14", "n13")
    rolls = Counter(RULES.offer(state, "k13", rng) for _ in range(1200))
    assert len(rolls) == 6
    assert all(160 < count < 240 for count in rolls.values())
    assert all(offer.prefix == "k13-" and len({name_of(s.face) for s in offer.steps}) == 1 for offer in rolls)
    offered = [step for offer in rolls for step in offer.steps]
    assert sorted(offered) == sorted(step for step in RULES.steps(state) if str(step.lifted) == "k13")


def test_the_figure_keeps_its_size_as_the_dice_wander():
    sizes = {
        figure(RULES, after, Look(COLOUR, ("Ann", "Bo"), step))[:2]
        for seed in range(4)
        for _, step, after in random_game(RULES, Random(seed), 40)
    }
    assert len({(round(width, 6), round(height, 6)) for width, height in sizes}) == 1


def play_against_chance(seat, rng):
    computer, state = STRATEGY(RULES), RULES.start()
    while RULES.actor(state) is not None:
        is_computer, commitments = state.mover == seat, RULES.commitments(state)
        commitment = None
        if commitments:
            commitment = computer.commit(state, commitments, rng) if is_computer else rng.choice(commitments)
        steps = RULES.offer(state, commitment, rng).steps
        state = RULES.apply(state, computer.choose(state, steps, rng) if is_computer else rng.choice(steps))
    return RULES.standing(state).outcome


@pytest.mark.parametrize("seat", [0, 1])
def test_the_computer_beats_random_play(seat):
    outcomes = Counter(play_against_chance(seat, Random(seed)) for seed in range(10))
    assert outcomes[f"P{seat + 1}"] >= 9


@pytest.mark.parametrize("seed", range(5))
def test_every_cell_that_a_step_needs_can_be_tapped(seed):
    for before, step, state in random_game(RULES, Random(seed), 40):
        drawing = figure(RULES, state, Look(COLOUR, ["Ann", "Bo"], step, before))
        taps = {piece.name for piece in pieces(drawing.shapes)}
        assert {f"tap:{cell}" for cell in (*state.table, *open_cells(state.table))} <= taps

"""Six Sigma with `Gear: yes`."""

from collections import Counter
from random import Random

import pytest

from printkit.art.look import Look
from printkit.documents.chapters.rulebook import Rulebook
from printkit.drawing.shapes import pieces
from printkit.drawing.theme import MONO
from printkit.games.catalog import catalog
from printkit.games.six_sigma.figure import figure
from printkit.games.six_sigma.gear import MOST_TOKENS, GearRule
from printkit.games.six_sigma.notation import Choice, parse
from printkit.games.six_sigma.position import DROP, State
from printkit.games.six_sigma.rules import SixSigma
from printkit.games.six_sigma.solver import BareHanded, Geared
from printkit.games.six_sigma.text import narrate, picture
from printkit.model.pieces.buttons import BUTTONS
from printkit.model.pieces.decktet import BY_CODE, SUITS
from printkit.model.rules import CHANCE, Illegal
from tests.support import check_rule, match, random_game, verdict

GEAR = "Gear: yes\n"
SUNS, WYRMS, WAVES, LEAVES = (f"up [{card}] a [10]" for card in ("4MS", "2SY", "3MW", "2WL"))
MOONS = "up [2MK] select a [10]"
FULL = f"{SUNS} {WYRMS}"


def state(log):
    return match(f"Game: Six Sigma\n{GEAR}{log}").state


@pytest.mark.parametrize(
    ("rule", "before", "legal", "illegal"),
    [
        ("weapon", "", "start-knots", "start-suns"),
        ("weapon", WAVES, "start-knots", "start-waves"),
        ("item", WAVES, "select-waves", "select-knots"),
        ("item", WAVES, "select-waves", "b"),
        ("item", f"{WAVES} select-waves", "up [7SK] b", "b"),
        ("item", f"{MOONS} select-moons", "up [AW] b", "up [7SK] b"),
        ("item", f"{LEAVES} select-leaves", "b", f"{SUNS} b"),
        ("item", f"{LEAVES} select-leaves", "b", "b b"),
        ("event", f"{WAVES} up [8YK]", "select-waves b", "start-knots"),
        ("event", f"{LEAVES} up [8YK] select-leaves b", "a", "down"),
        ("trade", "up [AW]", "rest-knots", "rest-suns"),
        ("trade", "up [AW]", "rest-knots", "rest-knots rest-knots"),
        ("trade", "up", "[AW] rest-knots", "[7SK] rest-knots"),
        ("full", f"{FULL} {LEAVES}", "lose-leaves up", "up"),
        ("lose", f"{WYRMS} start-wyrms up [CY] a [1] lose-wyrms", "lose-knots back-down", "back-down"),
        ("back", "start-knots up [CY] a [8]", "back-down", "lose-knots"),
        ("lose", "start-knots up [CY] a [7]", "lose-knots", "back-down"),
    ],
)
def test_rules(rule, before, legal, illegal):
    check_rule("six-sigma", f"six-sigma.{rule}", GEAR + before, legal, illegal)


def test_gear_needs_its_header():
    check_rule("six-sigma", "six-sigma.gear", "", "start b select", "start-knots")


@pytest.mark.parametrize(
    ("before", "least"),
    [
        ("", 8),
        (SUNS, 8),
        (f"{SUNS} start-suns", 6),
        (f"{WYRMS} start-wyrms", 4),
        ("start-knots", 8),
        (f"{SUNS} start-suns up [CY] a [1] lose-suns back-down left [AW]", 8),
        ("up [AM]", 9),
        ("up [AM] up [AS]", 10),
    ],
)
def test_the_least_roll_that_beats_a_seven(before, least):
    beats = [BY_CODE["7SK"] in state(f"{before} up [7SK] a [{roll}]").beaten for roll in (least - 1, least)]
    assert beats == [False, True]


def test_the_guard_rises_with_the_floor():
    strengths = [SixSigma(6, gear=True).strength(State(floor), BY_CODE["2MK"]) for floor in range(6)]
    assert strengths == [3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize(
    ("log", "floor", "tokens"),
    [
        (f"{MOONS} up [AW] select-moons b", 1, {"knots": 3}),
        (f"{WAVES} up [CY] select-waves b up", 0, {"knots": 3, "wyrms": 1}),
        (f"{LEAVES} select-leaves up [CY] a [1] lose-knots back-down b", 0, {"knots": 4}),
        (f"{MOONS} up [AW] up [CY] a [1] lose-knots back-down select-moons b", 1, {"knots": 2, "waves": 1}),
        ("up [AW] rest-knots", 0, {"knots": 2, "waves": 1}),
        (f"{WAVES} up [4MS] start select-waves a [9]", 0, {"knots": 3, "waves": 1, "moons": 1}),
    ],
)
def test_what_items_and_rests_leave(log, floor, tokens):
    assert (state(log).floor, Counter(state(log).tokens)) == (floor, tokens)


def test_the_last_token_cannot_be_spent_and_the_fang_can_take_it():
    down_to_one = (
        f"{WYRMS} {WAVES} start-wyrms select-waves up [CY]" + " a [1] lose-knots {} back-down up" * 2
    )
    last_waves, last_wyrms = (down_to_one.format("lose-knots", f"lose-{suit}") for suit in ("wyrms", "waves"))
    assert "last token" in verdict(f"Game: Six Sigma\n{GEAR}{last_waves} b").error.message
    assert verdict(f"Game: Six Sigma\n{GEAR}{last_wyrms} a [1] lose-wyrms").outcome == "lost"


def test_random_games_list_exactly_the_legal_steps_and_are_told_and_drawn():
    rules = SixSigma(6, gear=True)
    words = [*BUTTONS, *(f"{kind}-{suit}" for kind in ("lose", "start", "select", "rest") for suit in SUITS)]
    pool = [parse(word)[0] for word in words] + [Choice("back", way) for way in BUTTONS[:4]]

    def is_legal(before, step):
        try:
            return bool(rules.apply(before, step))
        except Illegal:
            return False

    for seed in range(15):
        for before, step, after in random_game(rules, Random(seed)):
            assert narrate(rules, before, step, after).endswith(".") and "Weapon" in picture(rules, after)
            assert len(after.tokens) <= MOST_TOKENS + (after.due == DROP)
            if rules.actor(before) != CHANCE:
                assert set(rules.steps(before)) == {each for each in pool if is_legal(before, each)}
    taps = {piece.name for piece in pieces(figure(rules, after, Look(MONO, ["Ann"])).shapes)}
    assert {"tap:start-suns", "tap:select-waves", "tap:b", "tap:X"} <= taps


def test_the_chapter_has_every_rule_that_gear_cites():
    assert set(GearRule) <= {
        f"six-sigma.{rule.name}" for rule in Rulebook(catalog()).chapter("six-sigma").rules
    }


def test_using_gear_wins_far_more_often_than_ignoring_it():
    rules = SixSigma(6, gear=True)

    def wins(player, seed):
        rng, now = Random(seed), rules.start()
        while (actor := rules.actor(now)) is not None:
            step = rules.roll(now, rng) if actor == CHANCE else player.play(now, list(rules.steps(now)), rng)
            now = rules.apply(now, step)
        return bool(now.tokens)

    skilful, careless = (
        sum(wins(each, seed) for seed in range(40)) for each in (Geared(rules), BareHanded(rules))
    )
    assert careless < 8 and 17 < skilful < 31

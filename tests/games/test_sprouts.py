"""Sprouts: its rules and its words."""

from itertools import islice
from random import Random

import pytest

from printkit.games.sprouts import GAME, rules
from printkit.games.sprouts.rules import Rule
from printkit.games.sprouts.text import narrate, picture
from printkit.model.rules import Unreadable
from tests.support import check_rule, match, random_game, verdict


def judged(steps):
    return verdict(f"Game: Sprouts\n{steps}")


@pytest.mark.parametrize(
    ("rule", "before", "legal", "illegal"),
    [
        (Rule.SPOTS, "1-2", "3-4", "3-5"),
        (Rule.SPOTS, "1-2", "3-1", "3-0"),
        (Rule.SPOTS, "1-2", "3(5@4)3", "3(5@5)3"),
        (Rule.SPOTS, "1-2", "3-3[5]", "3-3[6]"),
        (Rule.SPOTS, "1-2", "3-3[4-1]", "3-3[1-999999999999]"),
        (Rule.NEW_SPOT, "1-2", "1(5)3", "1(6)3"),
        (Rule.THREE_ENDS, "1-2 4-3", "1-3", "4-1"),
        (Rule.THREE_ENDS, "1-2", "1-1", "4-4"),
        (Rule.NO_CROSSING, "1-1[2]", "2-4", "2-3"),
        (Rule.LIST, "1-2", "1-3[]", "1-3[2]"),
        (Rule.LIST, "1-1[2]", "1-4[2]", "1-4[2,3]"),
        (Rule.LIST, "1-2 1-2", "1-2[4,3]", "1-2[4,5]"),
        (Rule.REGION, "1-1[2]", "2(5@1)2", "2(5@3)2"),
    ],
)
def test_rules(rule, before, legal, illegal):
    check_rule("Sprouts", rule, before, legal, illegal)


def test_both_sides_of_a_bare_loop_can_be_used():
    assert judged("2+ 1-2 1-2 1-2 3-4").status == judged("2+ 1-2 1-2 1-2 3-5").status == "legal"


@pytest.mark.parametrize(("play", "outcome"), [("normal", "P2"), ("misère", "P1"), ("Misere", "P1")])
def test_the_last_line_wins_or_loses(play, outcome):
    assert judged(f"Spots: 1\nPlay: {play}\n1-1 1-2").outcome == outcome


def test_a_game_lasts_from_two_to_three_steps_a_spot():
    for spots in (1, 2, 3):
        game = GAME.rules(spots=spots)
        states = [after for seed in range(60) for *_, after in random_game(game, Random(seed))]
        lengths = {len(state.lines) for state in states if game.possible_outcome(state)}
        assert lengths == set(range(2 * spots, 3 * spots))


@pytest.mark.parametrize(
    "spelling", ["1(4)1[2,3]", "1-1[2-3]", "1!(4)1![3-2]!", "1 - 1 [2, 3]", "1(4)1[3\n2]", "1–1[2,2-3]"]
)
def test_spellings(spelling):
    assert match(f"Game: Sprouts\n{spelling}").state == match("Game: Sprouts\n1-1[2,3]").state


@pytest.mark.parametrize("word", ["1(4)", "1(@2)1", "1-1[a]", "1-1[2-]", "1-2-3", "[2]", "1-1[2][3]"])
def test_malformed_words(word):
    assert judged(word).status == "unreadable"


@pytest.mark.parametrize(
    ("steps", "described", "count"),
    [
        ("8+", "8 spots", 0),
        ("8- (Ann* - Bo) 8-1", "8 spots, misère", 1),
        ("8- 1-2", "8 spots, misère", 1),
        ("8- 1 - 2", "8 spots, misère", 1),
        ("8- 1(9)2", "8 spots, misère", 1),
        ("Spots: 9\n8-1", "9 spots", 1),
        ("Spots: 9\n8 - 1", "9 spots", 1),
        ("Spots: 9\n8- 1", "9 spots", 1),
    ],
)
def test_openings(steps, described, count):
    played = match(f"Game: Sprouts\n{steps}")
    assert (played.rules.describe(), len(played.state.lines)) == (described, count)


@pytest.mark.parametrize("steps", ["Spots: 4\n8+", "Play: misere\n8+", "31+"])
def test_an_opening_must_agree_with_the_headers_and_limits(steps):
    assert judged(steps).status == "unreadable"


def test_a_closing_numeral_names_the_winner():
    assert (judged("3+ 1-2 I").outcome, judged("3+ 1-2 II").outcome) == ("P1", "P2")
    assert judged("1+ 1-1 1-2 I").status == "illegal"


def test_a_result_settles_a_game_that_may_be_over():
    steps = "2+ 1-1 1-3 2-2 2-5"
    assert judged(steps).outcome == "unfinished"
    assert judged(f"{steps}\nResult: P2").outcome == "P2"
    assert judged(f"{steps}\nResult: P1").status == "illegal"
    assert judged(f"{steps} 4-6").outcome == "P1"


def test_too_many_drawings_ask_for_fuller_lists(monkeypatch):
    played = match("Game: Sprouts\n2+ 1-1 1-3 2-2")
    monkeypatch.setattr(rules, "MOST_DRAWINGS", 1)
    with pytest.raises(Unreadable, match="fuller lists"):
        played.rules.apply(played.state, *played.rules.parse("2-5"))


def test_steps_are_distinct_and_lazy():
    game = GAME.rules()
    assert " ".join(map(game.spell, game.steps(game.start()))) == (
        "1(4)1 1(4)2 1(4)3 2(4)2 2(4)3 3(4)3 1(4)1[2] 2(4)2[1] 3(4)3[1]"
    )
    large = GAME.rules(spots=30)
    assert len(set(islice(large.steps(large.start()), 600))) == 600


def test_text():
    played = match("Game: Sprouts\n1-1[2] 2-4")
    assert picture(played.rules, played.state).splitlines()[-3:] == [
        "2 regions with room for a line:",
        "  touching 1, 3 (and full: 4)",
        "  touching 1, 2, 5 (and full: 4)",
    ]
    before, after = played.states[-2:]
    assert (
        narrate(played.rules, before, *played.rules.parse("2-4"), after)
        == "{P2} joins spots 2 and 4, and adds spot 5."
    )

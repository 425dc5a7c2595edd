"""Review, hints, and what a replay says besides the steps."""

from pathlib import Path
from random import Random

import pytest

from printkit.games.catalog import catalog
from printkit.games.pegs.solver import PegsStrategy
from printkit.model.search.budget import Budget
from printkit.play.hints import advise
from printkit.play.puzzles import make_puzzles
from printkit.play.review import review
from printkit.play.table import strategy_for
from tests import brute_force
from tests.pdf_reading import page_texts
from tests.support import match, random_game

EXAMPLES = Path(__file__).parents[2] / "examples"
HAKO = "Game: Hako\nPainted: P1\nm13=day l13=E n13=W m12=N o13=day k13=day\n"
DONSOL = "Game: Donsol\n[2C 5S 2H 3H] 2H 3H 2C 5S\n[9D KS 6C 8H]\n"
DOMINE = "Game: Domine\n1a3d 3a5d 0a0d 2a2d 6a2d 4a6d 2a5d 4a0d 1a2d 6a0d 1a1d 0a2d 4a5d\n"
PHUTBALL = "Game: Phutball\nSize: 5x5\nc4 a2\n"


def slips(log):
    return [(slip.number, slip.text) for slip in review(match(log), 600).slips]


def said(log, seconds=600):
    played = match(log)
    return " ".join(advise(played, strategy_for(played), seconds).lines)


@pytest.mark.parametrize("headers", ["Hexapawn\nSize: 4x3", "Pipelayer\nSize: 2", "Capture\nSize: 1x3"])
def test_exactly_the_steps_that_lose_a_won_game_are_marked(headers):
    rules, marked = match(f"Game: {headers}").rules, 0
    for seed in range(8):
        game = list(random_game(rules, Random(seed)))
        found = review(match(f"Game: {headers}\n{' '.join(rules.spell(step) for _, step, _ in game)}"), 600)
        better = {slip.number: set(slip.better) for slip in found.slips}
        assert not found.unjudged
        for number, (state, step, _) in enumerate(game, 1):
            if rules.actor(state) == 0:
                winning = brute_force.winning_steps(rules, state)
                assert (number in better) == (bool(winning) and step not in winning)
                assert better.get(number, set()) <= set(map(rules.spell, winning))
                marked += number in better
    assert marked


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (DONSOL + "KS", [(7, "KS loses; 9D, 6C, 8H or escape survives.")]),
        (DONSOL + "6C KS", [(8, "KS loses; 9D, 8H or escape survives.")]),
        (DONSOL + "9D KS 6C", []),
        (DONSOL + "resign", []),
        (HAKO + "m14=N", [(7, "m14=N lets a sure win go for P1; m14=S wins.")]),
        (HAKO + "m14=day", []),
        (HAKO + "m14=S", []),
        (
            PHUTBALL + "e2",
            [(2, "a2 loses for P2; c3-c5 survives."), (3, "e2 lets a sure win go for P1; c3-c5 wins.")],
        ),
        ("Game: Phutball\nSize: 9x7\nd6 d4 d8 d2", [(4, "d2 loses for P2; d5-d3 survives.")]),
        (DOMINE + "4a4d", []),
        ("Game: Hexapawn\nb1-b2 resign", [(2, "Resigning loses for Black; a3xb2 or c3xb2 wins.")]),
        ("Game: Capture\nSize: 1x2\na1-b1", [(1, "a1-b1 loses for P1; b1-b2 draws.")]),
    ],
)
def test_slips(log, expected):
    assert slips(log) == expected


def test_the_jump_that_strands_a_peg_is_found():
    holes = match("Game: Pegs").rules.board.holes
    empty = " ".join(str(hole) for hole in holes if str(hole) not in ("c4", "d4", "f4"))
    assert slips(f"Game: Pegs\nEmpty: {empty}\nd4-b4") == [(1, "d4-b4 loses; c4-e4 wins.")]


def test_a_hako_lift_is_a_slip_only_if_another_wins_on_every_roll():
    ring = "Game: Hako\nPainted: P1\nm14=S n14=day n13=W n12=day m12=N l12=day l13=E k13=day\n"
    ((number, text),) = [slip for slip in slips(ring + "m14-o13=day") if slip[0] == 9]
    assert text.startswith("m14-o13=day lets a sure win go for P1; ") and "-m13=day" in text
    gap = "Game: Hako\nPainted: P1\nm13=day l13=E n13=W m12=N o13=day k13=day p13=day j13=day\n"
    assert not [slip for slip in slips(gap + "m12-q13=night") if slip[0] == number]


def test_a_loss_that_cannot_be_pinned_down_is_narrowed_down(monkeypatch):
    solve = PegsStrategy.solve

    def short_of_time(self, view, budget):
        return solve(self, view, Budget(positions=0 if view.bit_count() in (11, 12) else 10**6))

    monkeypatch.setattr(PegsStrategy, "solve", short_of_time)
    found = review(match("Game: Pegs\nBoard: triangle\nc3-a1 b4-b2 a1-c3 d4-b2"))
    assert not found.slips and found.summary[-1] == "One of steps 2 to 4 threw away the win."


def test_a_win_that_hangs_on_the_drawing_says_so():
    assert slips("Game: Sprouts\n2(4)2 2(5)3")[-1] == (
        2,
        "2(5)3 loses for P2; 2(5)4 wins if the line is well drawn.",
    )


def test_it_says_which_steps_it_could_not_judge():
    assert review(match("Game: Capture\na1-b1 b1-c1 c1-d1")).summary == (
        "Judged 0 of 3 choices: no slip found.",
        "Could not judge steps 1 to 3: too large to solve.",
    )
    assert (
        review(match(DONSOL + "KS"))
        .summary[1]
        .startswith("Could not judge steps 2 to 5: the result hung on luck")
    )


@pytest.mark.parametrize("game", [game.id for game in catalog()])
def test_every_game_can_be_reviewed_and_hinted_at(game, cli):
    log = EXAMPLES / f"{game}-mistake.log"
    assert "Judged" in cli("review", log, "--seconds", 1).out
    assert cli("hint", log, "--at", 0, "--seconds", 1).out.count("after 0 steps") >= 1


@pytest.mark.parametrize("ending", ["pdf", "html"])
def test_a_replay_shows_the_marks_and_the_logs_own_comments(ending, cli):
    Path("x.log").write_text(DONSOL + "KS  # a <b>bold</b> try \N{SKULL}\n", "utf-8")
    result = cli("review", "x.log", "-o", f"x.{ending}")
    assert result.code == 0 and "Step 7, line 4: KS loses" in result.out
    data = Path(f"x.{ending}").read_bytes()
    text = " ".join((" ".join(page_texts(data)) if ending == "pdf" else data.decode()).split())
    assert "KS loses; 9D" in text and "Judged" in text
    assert ("a <b>bold</b> try" if ending == "pdf" else "a &lt;b&gt;bold&lt;/b&gt; try") in text


def test_a_replay_quotes_a_rule_without_the_terminals_brackets(cli):
    cli("replay", EXAMPLES / "steve-mistake.log", "-o", "x.html")
    assert "rule " in Path("x.html").read_text("utf-8") and "our ruling:" not in Path("x.html").read_text(
        "utf-8"
    )


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ("Game: Capture", "too large to solve. Unproved: the computer would play"),
        (HAKO, "wins at once on 5 of the 6 rolls"),
        (HAKO, "dusk: m14=S wins"),
        ("Game: Hako\nm13=N", "Unproved: the computer would"),
        (PHUTBALL, "P1 wins at once with c3-c5"),
        ("Game: Hexapawn\nSize: 4x8\na1-a2 h4-h3 a2-a3 h3-h2", "White wins at once with a3xb4"),
        ("Game: Pegs\nBoard: triangle", "other steps may win too"),
        (DOMINE, "Not solved: the log does not give P2's hand. Unproved"),
        (DONSOL, "Sure to lose: KS Unproved"),
    ],
)
def test_hints(log, words):
    assert words in said(log)


def test_a_hint_before_a_draw_hides_the_other_hand(cli):
    Path("x.log").write_text(
        "Game: Domino Hunt\n[0-3 1-2 6-6] [7C 2H 5H KS 7D] [2-5 3-4 1-4] [3C 4S 9D JH 8C] KS"
    )
    shown = cli("hint", "x.log").out
    assert "6-6" in shown and "2-5" not in shown and "JH" not in shown


def test_a_hint_midway_through_a_hole_keeps_to_the_fewest_presses():
    puzzle = next(
        each for each in make_puzzles(catalog().find("steve"), "medium", 3, 1) if "a" in each.answer
    )
    done = puzzle.answer.index("a") + 1
    played = match(puzzle.log + " ".join(puzzle.answer[:done]))
    solution = strategy_for(played).solve(played.state, Budget(positions=4000))
    assert (solution.detail, len(solution.line)) == ("in the fewest presses", len(puzzle.answer) - done)


def test_a_whole_list_is_not_called_partial():
    assert (
        said("Game: Hexapawn\nb1-b2")
        == "Solved: with best play Black wins. Winning steps for Black: a3xb2 c3xb2"
    )


def test_a_hint_after_the_roll_keeps_to_it():
    played = match(HAKO)
    found = advise(played, strategy_for(played), offer=played.rules.offers(played.state, None)["opposite"])
    assert found.lines[-1].startswith("Solved") and [str(step) for step in found.steps] == ["m14=NS"]


def test_hint_looks_at_an_earlier_step(cli):
    Path("x.log").write_text("Game: Hexapawn\nb1-b2 a3xb2 resign")
    assert "a3xb2 c3xb2" in cli("hint", "x.log", "--at", 1).out
    assert "use 0 to 3" in cli("hint", "x.log", "--at", 4).err


def test_domino_hunt_foresees_only_what_is_true():
    rules, foreseen = match("Game: Domino Hunt").rules, 0
    strategy = strategy_for(match("Game: Domino Hunt"))
    for seed in range(30):
        for state, step, after in random_game(rules, Random(seed)):
            if (seat := rules.actor(state)) >= 0:
                outcome = strategy.foresee(rules.view(state, seat), step)
                assert outcome in ("unfinished", rules.standing(after).outcome)
                foreseen += outcome != "unfinished"
    assert foreseen

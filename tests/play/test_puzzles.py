"""Puzzles: their proofs, their levels, their logs and their pages."""

import json
import os
import re
import subprocess
import sys
from functools import cache, reduce
from io import StringIO
from itertools import combinations
from math import dist
from pathlib import Path
from random import Random

import pytest

from printkit.documents.worksheets.building import puzzle_pages
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Text, flatten
from printkit.games.catalog import catalog
from printkit.games.shared.problems import SETTER
from printkit.games.steve.par import fewest_presses
from printkit.model.search.budget import Budget
from printkit.paper.settings import read_settings
from printkit.play.puzzles import canonical, make_puzzles, puzzle_games
from tests import brute_force
from tests.pdf_reading import page_texts
from tests.support import match, verdict

GAMES = ["capture", "hako", "hexapawn", "pegs", "phutball", "pipelayer", "steve"]


@cache
def sample(game, level="easy", count=3):
    return list(make_puzzles(catalog().find(game), level, count, 1))


def position(puzzle):
    """From the log's text alone."""
    played = match(puzzle.log)
    return played.rules, played.state


def spelled(rules, steps):
    return tuple(map(rules.spell, steps))


def test_seven_games_have_puzzles():
    assert sorted(game.id for game in puzzle_games()) == GAMES


@pytest.mark.parametrize(
    "run",
    [
        ("capture", "beginner", 2),
        ("capture",),
        ("capture", "medium", 1),
        ("hexapawn", "beginner", 12),
        ("hexapawn",),
        ("hexapawn", "medium", 1),
    ],
    ids=str,
)
def test_only_the_answer_wins(run):
    for puzzle in sample(*run):
        rules, state = position(puzzle)
        assert spelled(rules, brute_force.winning_steps(rules, state)) == puzzle.answer


@pytest.mark.parametrize(
    "run",
    [
        ("hexapawn",),
        ("pipelayer", "beginner", 4),
        ("pipelayer",),
        ("phutball", "beginner"),
        ("phutball",),
        ("phutball", "medium", 1),
        ("phutball", "hard", 1),
    ],
    ids=str,
)
def test_depth_is_the_fewest_turns_that_force_the_win(run):
    for puzzle in sample(*run):
        (rules, state), depth = position(puzzle), puzzle.problem.depth
        assert spelled(rules, brute_force.steps_that_win_within(rules, state, depth)) == puzzle.answer
        assert not brute_force.wins_within(rules, state, depth - 1)


def test_only_the_answer_wins_in_pipelayer():
    def is_inner(pipe):
        """One along a player's own border joins nothing, and blocks nothing."""
        return not all({0, 8} & set(dot) for dot in pipe)

    puzzle = max(sample("pipelayer"), key=lambda each: len(each.problem.position))
    rules, state = position(puzzle)
    assert spelled(rules, brute_force.winning_steps(rules, state, is_inner)) == puzzle.answer


@pytest.mark.parametrize("level", ["beginner", "easy", "medium", "hard"])
def test_in_hako_one_step_wins_with_the_roll(level):
    painted_triangles = {"day": 0, "dusk": 1, "side by side": 2, "opposite": 2, "dawn": 3, "night": 4}
    for puzzle in sample("hako", level):
        (rules, state), roll = position(puzzle), puzzle.problem.roll
        assert state.roll == roll
        wins = [
            step
            for step in brute_force.steps_that_win_within(rules, state._replace(roll=""), 1)
            if step.face.bit_count() == painted_triangles[roll]
            and (step.face in (5, 10)) == (roll == "opposite")
        ]
        assert spelled(rules, wins) == puzzle.answer and roll in puzzle.task


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_peg_shape_comes_down_to_one_and_the_key_counts_the_good_starts(level):
    for puzzle in sample("pegs", level):
        rules, state = position(puzzle)

        @cache
        def can_win(pegs, rules=rules):
            return pegs.bit_count() == 1 or any(
                can_win(rules.apply(pegs, step)) for step in rules.steps(pegs)
            )

        starts = [can_win(rules.apply(state, step)) for step in rules.steps(state) if len(step) == 2]
        assert f"Of the {len(starts)} jumps at the start, {sum(starts)} can win" in puzzle.why
        assert verdict(f"{puzzle.log}{' '.join(puzzle.answer)}").outcome == "won"


def test_nothing_beats_steves_par():
    for puzzle in [
        min(sample("steve", level), key=lambda each: len(each.answer)) for level in ("beginner", "easy")
    ]:
        par = brute_force.fewest_presses(*position(puzzle))
        played = verdict(f"{puzzle.log}{' '.join(puzzle.answer)}")
        assert (played.outcome, played.score) == ("won", (0, par)) and f"Par is {par} " in puzzle.task


def test_the_quick_search_agrees_with_the_rules_on_sinkings_and_ties():
    rules, sinkings = match("Game: Steve\nWyrms: 3").rules, 0
    for seed in range(12):
        rng = Random(seed)
        state = rules.apply(rules.start(), rules.roll(rules.start(), rng))
        if state.steve not in state.wyrms:
            state = state._replace(drilled=frozenset(rng.sample(sorted(state.land - state.wyrms), 3)))
            end = reduce(rules.apply, fewest_presses(rules, state, Budget()), state)
            sinkings += end.land != state.land
            assert rules.standing(end).outcome == "won"
    assert sinkings > 6


def test_the_bound_on_what_is_left_never_hides_a_shorter_way(monkeypatch):
    rules = match("Game: Steve\nWyrms: 2").rules
    deals = [rules.apply(rules.start(), rules.roll(rules.start(), Random(seed))) for seed in range(10)]

    def pars():
        lines = [fewest_presses(rules, state, Budget()) for state in deals]
        return [reduce(rules.apply, line, state).presses for line, state in zip(lines, deals, strict=True)]

    bounded = pars()
    monkeypatch.setattr("printkit.games.steve.par._still_needed", lambda *_: 0)
    assert bounded == pars()


@pytest.mark.parametrize(
    ("game", "board"), [("capture", "3x3"), ("hexapawn", "3x3"), ("pipelayer", "3"), ("phutball", "9x9")]
)
def test_beginners_play_on_the_board_that_the_kit_teaches(game, board):
    assert {str(position(puzzle)[0].size) for puzzle in sample(game, "beginner")} == {board}


def test_a_beginner_needs_no_trick_in_capture():
    """The answer is the only line that closes a box, or else the only one that offers none."""
    for puzzle in sample("capture", "beginner", 4):
        rules, state = position(puzzle)

        def closing(state, rules=rules):
            return [line for line in rules.steps(state) if rules.apply(state, line)[4]]

        safe = [line for line in rules.steps(state) if not closing(rules.apply(state, line))]
        assert tuple(closing(state) or safe) == puzzle.answer


@pytest.mark.parametrize("game", sorted(set(GAMES) - {"steve"}))
def test_a_puzzle_is_a_position_with_no_history(game):
    puzzle = sample(game)[0]
    assert f"Position: {puzzle.problem.position}\n" in puzzle.log and not match(puzzle.log).steps


def test_an_unseeded_run_keeps_the_earlier_key(cli):
    cli("puzzles", "pegs", "--count", 1)
    first = Path("puzzles.pdf").read_bytes()
    cli("puzzles", "pegs", "--count", 1)
    assert Path("puzzles-kept-1.pdf").read_bytes() == first


def test_capture_includes_the_sacrifice_of_two_boxes():
    puzzle = next(each for each in sample("capture") if "last two boxes" in each.why)
    rules, state = position(puzzle)
    declined = rules.apply(state, puzzle.problem.line[0])
    taken = rules.apply(declined, puzzle.problem.line[1])
    assert any(rules.actor(rules.apply(state, step)) == 0 for step in rules.steps(state))
    assert rules.standing(taken).score[1] == rules.standing(state).score[1] + 2


@pytest.mark.parametrize("game", GAMES)
def test_no_puzzle_fits_two_levels(game):
    levels = catalog().find(game).part(SETTER).levels
    for one, other in combinations(levels, 2):
        if one is levels.beginner and one.options != other.options:
            continue
        assert one.depth.stop <= other.depth.start or one.temptation.stop <= other.temptation.start


def test_a_moved_turned_or_mirrored_puzzle_is_the_same_one():
    shape = [(0, 0, "a"), (1, 0, "a"), (1, 2, "b")]
    assert canonical(shape) == canonical((5 - y, x + 3, what) for x, y, what in shape)
    assert canonical(shape) == canonical((-x, y, what) for x, y, what in shape)
    assert canonical(shape) != canonical([(0, 0, "b"), (1, 0, "a"), (1, 2, "a")])


def test_no_two_in_a_run_are_alike():
    shapes = [frozenset(rules.pegs(state)) for rules, state in map(position, sample("pegs", "easy", 12))]
    assert len({canonical((*peg, "") for peg in shape) for shape in shapes}) == 12


def test_no_two_islands_in_a_run_have_one_answer():
    assert len({each.answer for each in make_puzzles(catalog().find("steve"), "medium", 6, 3)}) == 6


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_a_log_that_the_other_commands_take(game, cli, monkeypatch):
    puzzle = sample(game)[0]
    Path("p.log").write_text(puzzle.log)
    assert verdict(puzzle.log).outcome == "unfinished"
    assert cli("replay", "p.log", "--at", len(puzzle.match.steps), "-o", "p.svg").code == 0
    said = cli("hint", "p.log", "--seconds", 600).out.rpartition("\n\n")[2]
    assert "can be won" in said if puzzle.match.rules.seats == 1 else puzzle.answer[0] in said
    monkeypatch.setattr("sys.stdin", StringIO("quit\n"))
    assert cli("play", "--resume", "p.log").code == 0


@pytest.mark.parametrize("game", GAMES)
def test_an_attempt_is_judged(game):
    puzzle = sample(game)[0]
    rules, state = position(puzzle)
    answer = [step for word in puzzle.answer for step in rules.parse(word.lower())]
    assert puzzle.judge(answer) is True and puzzle.judge(answer[:-1]) is None
    if rules.seats > 1:
        assert puzzle.judge([next(step for step in rules.steps(state) if step != answer[0])]) is False


def test_steve_is_not_solved_over_par():
    puzzle = sample("steve")[0]
    assert puzzle.judge(["start"] * 5 + list(puzzle.problem.line)) is False


@pytest.mark.parametrize(("paper", "ink"), [("a4", "colour"), ("letter", "mono"), ("a5", "colour")])
@pytest.mark.parametrize("level", ["beginner", "easy"])
@pytest.mark.parametrize("game", GAMES)
def test_words_stay_on_the_page_and_the_answers_on_the_key(game, level, paper, ink):
    puzzles = sample(game, level) * 2
    pages = puzzle_pages(puzzles, read_settings({"paper": paper, "ink": ink}), 1)
    assert len(pages) == 2 or paper == "a5"
    words = []
    for page in pages:
        texts = [(shape, matrix) for shape, matrix in flatten(page.shapes) if isinstance(shape, Text)]
        inside = Box(0, 0, page.width, page.height).inset(5.5)
        assert all(inside.holds(matrix.box(text.box)) for text, matrix in texts)
        footer = max(matrix.box(text.box).bottom for text, matrix in texts) - 8
        for text, matrix in texts:
            points = text.font.points * dist(matrix((0, 0)), matrix((1, 0)))
            assert points > 6.99 or matrix.box(text.box).y > footer, text.text
        words.append(" ".join(text.text for text, _ in texts))
    assert not re.search(r"[{*=]|\b[a-z]\d+[-x][a-z]\d", " ".join(words))
    assert puzzles[0].idea not in words[0] and puzzles[-1].idea in words[-1]
    if game in ("pegs", "steve"):
        assert not re.search(r"\b[a-g][1-7]\b", words[-1].replace("paper a", ""))


def test_json_copies_and_a_file_of_logs(cli):
    run = ["puzzles", "pegs", "hako", "--count", 2, "--seed", 1]
    found = [json.loads(line) for line in cli(*run, "--json").out.splitlines()]
    assert [each["game"] for each in found] == ["pegs", "pegs", "hako", "hako"] and not any(Path().iterdir())
    assert all(verdict(each["log"] + " ".join(each["answer"])).outcome in ("won", "P1") for each in found)
    cli(*run, "-o", "p.log")
    assert Path("p.log").read_text() == "\n".join(each["log"] for each in found)
    cli(*run, "--copies", 3)
    assert [": answers" in text for text in page_texts(Path("puzzles.pdf").read_bytes())] == [False] * 6 + [
        True
    ] * 2


def test_the_same_seed_gives_the_same_bytes_and_no_seed_gives_fresh_puzzles(cli):
    for name in "12":
        command = [
            sys.executable,
            "-m",
            "printkit",
            "puzzles",
            "--count",
            "1",
            "--seed",
            "3",
            "-o",
            f"{name}.pdf",
        ]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": name}, check=True, capture_output=True)
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()
    assert len({cli("puzzles", "hako", "--count", 1, "--json").out for _ in range(3)}) > 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("donsol", "Donsol has no puzzles: use capture, hako"),
        ("pegs --level fiendish", "use beginner, easy, medium or hard"),
        ("pegs --count 0", "from 1 to"),
        ("pegs -o x.doc", "end the name in .pdf"),
    ],
)
def test_a_bad_request_names_its_cause(arguments, words, cli):
    result = cli("puzzles", *arguments.split())
    assert result.code == 2 and words in result.err


@pytest.mark.parametrize("empty", ["d4 d5 c1", "D4, d5, c1", "17, 24 and 1", "d4 d5 c1 d4"])
def test_pegs_can_start_with_several_holes_empty(empty):
    assert verdict(f"Game: Pegs\nEmpty: {empty}\nd7-d5").score == (29,)

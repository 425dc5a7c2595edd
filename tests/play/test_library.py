"""Playing through the public library alone."""

import json
import re
from io import StringIO
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import printkit

ROOT = Path(__file__).parents[2]
EIGHT = "m13=day n13=day o13=day p13=day m14=day n14=day o14=day p14=day"
every_game = pytest.mark.parametrize("name", [game.id for game in printkit.list_games()])


def looks(game):
    return game.log(), game.legal(), game.mover, game.outcome, game.score, str(game)


def test_hexapawn_has_134_games():
    def outcomes(game):
        if game.mover is None:
            yield game.outcome
        for step in game.legal():
            game.push(step)
            yield from outcomes(game)
            game.undo()

    found = list(outcomes(printkit.start("hexapawn")))
    assert (len(found), found.count("P1")) == (134, 64)


@every_game
def test_a_random_game_is_logged_reopened_drawn_and_undone(name):
    rng = Random(1)
    game = printkit.start(name, seed=5)
    again = printkit.start(name, seed=5)
    first = looks(game)
    pushes = 0
    while game.mover and pushes < 24:
        step = rng.choice(game.legal())
        game.push(step)
        again.push(f" {step.upper()} ")
        pushes += 1
    assert looks(again) == looks(game)
    (verdict,) = printkit.check_text(game.log())
    assert (verdict.status, verdict.outcome, verdict.score) == ("legal", game.outcome, game.score)
    assert str(printkit.open_text(game.log())) == str(game)
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    twin = game.copy()
    for _ in range(pushes):
        game.undo()
    assert looks(game) == first and looks(twin) == looks(again)
    with pytest.raises(printkit.PrintkitError, match="no step"):
        game.undo()


@every_game
def test_a_recorded_game_keeps_its_verdict_and_can_be_taken_back(name):
    path = ROOT / f"examples/{name}.log"
    (verdict,) = printkit.check_file(path)
    game = printkit.open_file(path)
    (rewritten,) = printkit.check_text(game.log())
    assert (game.outcome, game.score, game.mover) == (verdict.outcome, verdict.score, None)
    assert (rewritten.outcome, rewritten.score, rewritten.players) == (
        game.outcome,
        game.score,
        verdict.players,
    )
    game.undo()
    assert game.legal() and game.solve(seconds=0.05).best[0] in game.legal()
    with pytest.raises(printkit.PrintkitError, match="Line"):
        printkit.open_file(ROOT / f"examples/{name}-mistake.log")


@pytest.mark.parametrize(
    ("step", "rule"),
    [
        ("b1-a1", "capture.line-free"),
        ("a2-b2 a1-c1", "capture.neighbours"),
        ("zz", None),
        ("", None),
        (3, None),
    ],
)
def test_a_refused_push_names_its_rule_and_changes_nothing(step, rule):
    game = printkit.start("capture", size="2x2")
    game.push("A1 to B1")
    before = looks(game)
    with pytest.raises(printkit.PrintkitError) as refusal:
        game.push(step)
    assert refusal.value.rule == rule and (rule or "") in str(refusal.value) and looks(game) == before


def test_a_game_that_was_closed_by_naming_its_winner_stays_closed():
    game = printkit.open_text("Game: Sprouts\nSpots: 3\n1(4)2 I")
    assert game.outcome == printkit.open_text(game.log()).outcome == "P1"


def test_the_caller_may_supply_the_cards():
    game = printkit.start("donsol", real=True)
    assert (game.mover, game.legal()) == ("chance", [])
    game.push("[5D 7S 7C 2H]")
    assert {"5D", "7S", "7C", "2H"} <= set(game.legal())
    with pytest.raises(printkit.PrintkitError, match="real=True"):
        printkit.start("donsol").push("[5D 7S 7C 2H]")


def test_in_hako_a_die_is_lifted_before_its_roll_is_known():
    game = printkit.start("hako", position=f"{EIGHT} P1", seed=1)
    assert "m13" in game.legal() and not any("=" in step for step in game.legal())
    whole = game.copy()
    game.push("m13")
    steps = game.legal()
    assert all(step.startswith("m13-") for step in steps)
    other_face = "day" if steps[0].endswith("night") else "night"
    for step in (f"m13-m13={other_face}", steps[0].replace("m13-", "p13-")):
        with pytest.raises(printkit.PrintkitError):
            game.push(step)
    game.push(steps[0])
    whole.push(steps[0])
    assert whole.log() == game.log()
    game.undo()
    assert game.legal() == steps


def test_a_hako_position_keeps_the_roll_that_was_made():
    game = printkit.start("hako", position="m13=N P2", seed=3)
    assert "rolled" in game.position()
    assert printkit.start("hako", position=game.position(), seed=4).legal() == game.legal()


def test_solve_says_only_what_it_proved():
    game = printkit.start("hexapawn", position="BBB/.W./W.W P2")
    assert game.solve() == printkit.Solution("P2", ("a3xb2", "c3xb2"))
    unproved = printkit.start("domine", seed=1).solve()
    assert unproved.outcome is None and len(unproved.best) == 1


def test_a_game_is_shown_as_its_mover_sees_it():
    def shown(anns):
        game = printkit.start("domino-hunt", real=True)
        game.push(anns)
        return str(game), repr(game), game._repr_svg_()

    assert shown("[0-3 1-2 6-6] [7C 2H 5H KS 7D]") == shown("[1-1 0-3 5-6] [10C 2H 9H QS AD]")


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        ("capture", {"players": ["Ann"]}, "for 2"),
        ("capture", {"players": ["Ann", "ann"]}, "same name"),
        ("domino-hunt", {"players": ["Varga, Mira", "Bo"]}, "comma"),
        ("domino-hunt", {"players": ["Ann", "Bo"], "seats": 3}, "for 3"),
        ("capture", {"seed": "x"}, "whole number"),
        ("capture", {"sise": "3x3"}, "size"),
        ("hexapawn", {"position": "BBB/.../WWW P1", "size": "4x4"}, "3x3 in this position"),
        ("hexapawn", {"position": "BBB/W../WWW P1"}, "4 pawns"),
        ("hexapawn", {"position": ""}, "position"),
        ("donsol", {"position": "x"}, "no written positions"),
    ],
)
def test_a_bad_start_names_its_cause(name, given, cause):
    with pytest.raises(printkit.PrintkitError, match=cause):
        printkit.start(name, **given)


@pytest.mark.parametrize("name", ["hako", "hexapawn", "pegs", "steve"])
def test_a_puzzles_answer_can_be_pushed(name):
    (puzzle,) = printkit.make_puzzles(name, count=1, seed=1)
    for step in puzzle.answer:
        puzzle.game.push(step)
    assert puzzle.game.solve().outcome in ("P1", "won")


def test_the_examples_on_the_api_page_run(tmp_path, monkeypatch):
    """The first, which prints, has a test of its own."""
    monkeypatch.chdir(tmp_path)
    _, *examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    assert examples
    for example in examples:
        exec(example, {"printkit": printkit})


def test_hint_and_review_as_json(cli):
    Path("a.log").write_text("Game: Hexapawn\nPosition: BBB/.W./W.W P2\na3-a2\n")
    hinted = json.loads(cli("hint", "a.log", "--json", "--at", 0).out)
    assert (hinted["status"], hinted["steps"]) == ("legal", 1)
    assert {key: hinted["hint"][key] for key in ("mover", "position", "proved", "best")} == {
        "mover": "P2",
        "position": "BBB/.W./W.W P2",
        "proved": "P2",
        "best": ["a3xb2", "c3xb2"],
    }
    (slip,) = json.loads(cli("review", "a.log", "--json").out)["review"]["slips"]
    assert (slip["step"], slip["line"], slip["better"]) == (1, 3, ["a3xb2", "c3xb2"])


@pytest.mark.parametrize("command", ["hint", "review"])
def test_json_gives_a_fault_as_check_does(cli, command):
    Path("a.log").write_text("Game: Hexapawn\nb1-b2 zz\n")
    result = cli(command, "a.log", "--json")
    assert result.code == 2
    assert json.loads(result.out) == json.loads(cli("check", "a.log", "--json").out) | {command: None}


def test_a_hako_log_resumes_with_its_roll(cli, monkeypatch):
    Path("a.log").write_text("Game: Hako\nPosition: m13=day m14=S n13=W m12=N P1 painted rolled dusk\n")
    assert "wins at once with l13=E" in cli("hint", "a.log").out
    monkeypatch.setattr("sys.stdin", StringIO("l13=night\nl13=E\n"))
    out = cli("play", "--resume", "a.log").out
    assert "not what was rolled" in out and "P1 won" in out


def test_the_strength_is_kept_for_resuming(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", StringIO(""))
    out = cli("play", "hexapawn", "--computer", "P1", "--strength", "gentle").out
    assert "--computer P1 --strength gentle" in out
    assert cli("play", "hexapawn", "--strength", "mean").code == 2

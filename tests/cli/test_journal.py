"""`play` loses no step and invents none, and with --real it takes the luck from the table."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from printkit import check_file
from printkit.games.catalog import catalog
from printkit.model.rules import CHANCE
from printkit.play.session import Session
from tests.support import match

EXAMPLES = Path(__file__).parents[2] / "examples"
START = "Game: Capture\nSize: 2x2\n"


@pytest.fixture
def play(cli, monkeypatch):
    """Types each line, and runs each function that stands among them."""

    def run(script, *arguments):
        lines = iter(script)

        def answer(prompt):
            print(prompt, end="")
            for line in lines:
                if isinstance(line, str):
                    return line
                line()
            raise EOFError

        monkeypatch.setattr("builtins.input", answer)
        return cli("play", *arguments)

    return run


def steps_in(name):
    found = match(Path(name).read_text("utf-8"))
    return [found.rules.spell(step) for step in found.steps]


@pytest.mark.parametrize("after", [["c1-c2"], []], ids=["before a step", "before quitting"])
def test_a_change_from_outside_is_kept_and_so_is_the_game(play, after):
    Path("x.log").write_text(START)
    result = play(["a1-b1", lambda: Path("x.log").write_text(START + "a3-b3\n"), *after], "--resume", "x.log")
    assert (steps_in("x.log"), steps_in("x-2.log")) == (["a3-b3"], ["a1-b1", *after])
    assert "x.log was changed from outside" in result.out and "--resume x-2.log" in result.out


def test_a_log_resumed_twice_keeps_both_games(play):
    Path("x.log").write_text(START)

    def elsewhere():
        command = [sys.executable, "-m", "printkit", "play", "--resume", "x.log"]
        subprocess.run(command, input=b"a3-b3\n", capture_output=True, check=True)

    play([elsewhere, "a1-b1"], "--resume", "x.log")
    assert (steps_in("x.log"), steps_in("x-2.log")) == (["a3-b3"], ["a1-b1"])


@pytest.mark.parametrize("script", [[], ["hint", "quit"], ["escape", "undo"]])
def test_resuming_without_a_step_leaves_every_byte(play, script):
    data = "Game: Donsol\r\nPlayers: Zoë\r\n[5D 7S 7C 2H] 5D 7S 7C 2H".encode("utf-16")
    Path("x.log").write_bytes(data)
    assert "add --real" in play(script, "--resume", "x.log").out
    assert Path("x.log").read_bytes() == data


def test_a_resumed_log_keeps_its_mode_and_a_read_only_one_is_refused(play):
    log = Path("x.log")
    log.write_text(START)
    log.chmod(0o600)
    play(["a1-b1"], "--resume", log)
    assert (log.stat().st_mode & 0o777, steps_in(log)) == (0o600, ["a1-b1"])
    log.chmod(0o400)
    result = play(["c1-c2"], "--resume", log)
    assert (result.code, result.out) == (2, "") and "read-only" in result.err


def test_computers_that_are_killed_have_saved_every_step_that_they_told(tmp_path):
    command = [sys.executable, "-m", "printkit", "play", "phutball", "--computer", "all", "--seed", "1"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        told = [process.stdout.readline() for _ in range(4)][1:]
        process.kill()
    assert all(told) and len(steps_in(tmp_path / "phutball-1.log")) >= 3


def test_the_line_to_go_on_with_can_be_pasted(play):
    out = play(["a1-b1"], "capture", "--size", "2x2", "--computer", "P2", "-o", "Ann's game.log").out
    _, _, *arguments = shlex.split(out.splitlines()[-1].removeprefix("To go on: "))
    play(["a3-b3"], *arguments)
    assert len(steps_in("Ann's game.log")) == 4


def test_a_files_name_cannot_steer_the_terminal(play):
    assert "\a" not in play([], "capture", "-o", "x\a.log").out


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("pegs --board triangle", "Lost"),
        ("pegs --board triangle", "Won"),
        ("hexapawn", "Black, White"),
        *(
            ("capture --size 1x2", names)
            for names in (
                "Mary-Jo, P1",
                "a b c d e f g h i, Bo",
                "Draw, Resign",
                "a1, b1",
                "A\udcff, B",
                "A\a, B",
            )
        ),
    ],
)
def test_a_name_is_refused_at_the_start_or_reads_back(play, game, names):
    result = play([], *game.split(), "--players", names, "--computer", "all", "--seed", 1, "-o", "x.log")
    if result.code:
        assert "--players" in result.err and not Path("x.log").exists()
    else:
        (found,) = check_file("x.log")
        assert found.status == "legal" and found.outcome != "unfinished"


@pytest.mark.parametrize("game", list(catalog()), ids=lambda game: game.id)
def test_ordinary_names_pass_the_rehearsal_which_leaves_no_trace(game):
    names = ", ".join(["Zoë O'Neil", "Mary-Jo"][: game.players[0]])
    session = Session.start(game, {}, names, 1)
    assert session.match.steps == [] and names in session.log_text()


def test_a_game_written_afresh_is_the_same_game():
    for game in catalog():
        session = Session.resume((EXAMPLES / f"{game.id}.log").read_text("utf-8"))
        again = match(session.afresh().log_text())
        assert (again.steps, again.values) == (session.match.steps, session.match.values)


@pytest.mark.parametrize(
    "game", ["donsol", "scoundrel", "hexris", "steve", "six-sigma", "domino-hunt", "hako"]
)
def test_real_play_follows_a_whole_game(play, game):
    session = Session.resume((EXAMPLES / f"{game}.log").read_text("utf-8"))
    played, script = session.match, []
    for index, step in enumerate(played.steps):
        word = session.spell(step)
        # An empty line answers "Pass to ...", and is ignored anywhere else.
        script += ["", word.strip("[]") if session.mover_of(index) == CHANCE else word]
    options = [each for each in played.game.options if played.values[each.keyword] is not None]
    flags = [f"--{each.name}={each.spell(played.values[each.keyword])}" for each in options]
    assert play(script, game, "--real", *flags, "-o", "x.log").code == 0
    assert match(Path("x.log").read_text("utf-8")).steps == played.steps


def test_real_play_checks_each_deal_and_can_take_one_back(play):
    script = ["5d 7s 7c", "5d 7s 7c 2h", "undo", "[5♦ 7s", "7c 3h] 5d", "[AS]", "9h"]
    result = play(script, "donsol", "--real", "-o", "x.log")
    for words in ("4 cards, not 3", "Took back [5D 7S 7C 2H]", "Not yet", "--resume x.log --real"):
        assert words in result.out
    assert steps_in("x.log") == ["[5D 7S 7C 3H]", "5D"]


def test_a_real_deal_is_saved_at_once(play):
    Path("x.log").write_text("Game: Donsol\n")
    play(["5d 7s 7c 2h"], "--resume", "x.log", "--real")
    assert steps_in("x.log") == ["[5D 7S 7C 2H]"]


def test_people_roll_a_real_die_for_the_computer(play):
    result = play(["m13=NS", "blue", "Night"], "hako", "--real", "--computer", "P2", "-o", "x.log")
    assert result.out.count("Roll for P2") == 2 and re.fullmatch(r"\w+=night", steps_in("x.log")[1])


def test_real_hands_are_asked_for_and_may_be_kept_secret(play):
    hands = ["1-4 2-2 4-6 3-6 0-3 1-5 4-5", "3-5 1-6 0-1 2-5 1-3 2-6 0-5"]
    result = play(
        ["", hands[0], hands[0], hands[1], "6a6d"], "domine", "--real", "--computer", "P2", "-o", "a.log"
    )
    assert "does not fit the set, or another hand" in result.out and "not in that hand" in result.out
    assert all(" ".join(sorted(hand.split())) in Path("a.log").read_text() for hand in hands)
    play(["", "6a6d"], "domine", "--real", "-o", "b.log")
    assert "Hand" not in Path("b.log").read_text() and steps_in("b.log") == ["6a6d"]


def test_the_line_to_go_on_with_names_an_encoding_only_while_the_log_has_it(play):
    Path("x.log").write_bytes((START + "Players: Šťastný, Bo\n").encode("cp1250"))
    assert play([], "--resume", "x.log", "--encoding", "cp1250").out.endswith("--encoding cp1250\n")
    assert play(["a1-b1"], "--resume", "x.log", "--encoding", "cp1250").out.endswith("--resume x.log\n")
    assert "Šťastný: a1-b1" in Path("x.log").read_text("utf-8")

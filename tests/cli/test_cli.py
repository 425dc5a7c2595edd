"""The commands, as a person meets them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import printkit
from printkit.base.units import read_extent, read_length
from printkit.cli import COMMANDS
from printkit.paper.settings import read_settings

EXAMPLES = Path(__file__).parents[2] / "examples"


def process(*arguments, data=b"", **environment):
    command = [sys.executable, "-m", "printkit", *map(str, arguments)]
    return subprocess.run(command, input=data, capture_output=True, env=os.environ | environment, check=False)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("prnt capture", "did you mean print?"),
        ("print captur -o x.pdf", "did you mean capture?"),
        ("print capture --size 0 -o x.pdf", "--size cannot be '0': use rows x columns of boxes, 1 to 25"),
        ("print capture --size 999999999x9", "1 to 25"),
        ("print capture --per-page 12", "use at most"),
        ("print capture --sise 3x3", "--size"),
        ("print hako-net --edge 2m", "the unit must be mm, cm or in"),
        ("print hako-sonobe --dice 1000", "from 1 to 48"),
        ("print capture --margin 90", "use at most 65mm"),
        ("print capture --margin=-1", "from 0mm to 100mm"),
        ("print capture --margin nan", "not a length"),
        ("print capture --paper a9", "a4, letter"),
        ("print capture --copies 101", "from 1 to 100"),
        ("print capture --title " + "x" * 81, "at most 80"),
        ("print capture -o x.doc", "end the name in .pdf, .svg or .png"),
        ("print capture -o x.pdf --format svg", "make the two agree"),
        ("print capture -o nowhere/x.pdf", "there is no folder nowhere"),
        ("print capture -o . --format pdf", "it is a folder"),
        ("print controller --game capture", "hexris"),
        ("print decktet --cards 10x10", "19x27mm to 90x130mm"),
        ("kit chess", "There is no game 'chess'"),
        ("kit capture --without deck", "There is no sheet 'deck'"),
        ("kit capture --margin 90", "leaves no room"),
        ("book --flip manual", "add --booklet"),
        ("book --booklet -o x.html", "cannot be a web page"),
        ("book --text nowhere", "There is no folder nowhere"),
        ("rules capture 99", "use a number from 1 to"),
        ("check x.log --game chess", "There is no game 'chess'"),
        ("replay missing.log", "missing.log: This cannot be read"),
        ("hint missing.log --seconds 0", "from 1 to 600"),
        ("play", "Name a game"),
        ("play capture --level hard", "There is no option 'level'"),
        ("play pegs --empty a1", "cannot be a1 on the english board"),
        ("play capture --computer P3", "use P1, P2 or all"),
        ("play capture --players Ann", "names 1 player"),
        ("learn", "--simulate N"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_no_file(cli, command, words):
    result = cli(*command.split())
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert words in result.err
    assert list(Path().iterdir()) == []


def test_a_failed_run_leaves_the_old_files(cli):
    Path("old-1.svg").write_text("mine")
    Path("old-2.svg").mkdir()
    assert "it is a folder" in cli("print", "calibration", "-o", "old.svg").err
    assert Path("old-1.svg").read_text() == "mine" and len(list(Path().iterdir())) == 2
    assert "it is a file" in cli("kit", "capture", "-o", "old-1.svg").err


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_has_an_example(cli, command):
    assert re.search(rf"Examples?:\n\s+printkit {command}", cli(command, "--help").out)
    assert command in cli("--help").out


def test_list_as_json(cli):
    games = {game["id"]: game for game in json.loads(cli("list", "--json").out)}
    assert games["domino-hunt"]["players"] == [2, 4]
    assert games["hako"]["sheets"] == [
        "hako-sonobe",
        "hako-net",
        "hako-mat",
        "hako-tiles",
        "hako-stickers",
        "record",
    ]
    assert all(id in cli("list").out for id in games)


def test_the_closing_line_names_file_paper_and_pages(cli):
    assert (
        cli("print", "capture", "--copies", "3", "--paper", "LETTER").out
        == "Wrote capture.pdf (Letter, 3 pages).\n"
    )
    assert len(PdfReader("capture.pdf").pages) == 3
    assert (
        cli("print", "calibration", "--format", "svg").out
        == "Wrote calibration-1.svg to calibration-2.svg (A4, 2 pages).\n"
    )


def test_a_png_states_its_true_size(cli):
    cli("print", "capture", "--ink", "color", "-o", "board.PNG")
    with Image.open("board.PNG") as image:
        assert [dots / image.info["dpi"][0] * 25.4 for dots in image.size] == pytest.approx(
            [210, 297], abs=0.1
        )


@pytest.mark.parametrize(
    ("text", "millimetres"), [("30", 30), ("30mm", 30), ("2,5 cm", 25), ("1.25in", 31.75), (".5cm", 5)]
)
def test_lengths(text, millimetres):
    assert read_length(text) == millimetres
    assert read_extent(f"{text}x1in").height == 25.4


@pytest.mark.parametrize(
    ("environment", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "Letter"),
        ({"LANG": "en_GB.UTF-8"}, "A4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE"}, "A4"),
        ({"LANG": "fr_CA", "PRINTKIT_PAPER": "a3"}, "A3"),
    ],
)
def test_the_default_paper(environment, paper, monkeypatch):
    for name in ("PRINTKIT_PAPER", "LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert read_settings({}).paper.name == paper


def test_separate_runs_give_the_same_bytes(tmp_path):
    for run in "12":
        assert (
            process("kit", "steve", "sprouts", "hako", "-o", tmp_path / run, PYTHONHASHSEED=run).returncode
            == 0
        )
    assert all(
        path.read_bytes() == (tmp_path / "2" / path.name).read_bytes() for path in (tmp_path / "1").iterdir()
    )


def test_check_takes_folders_and_goes_on_past_every_fault(cli):
    Path("logs").mkdir()
    for name, text in {
        "a.log": "Game: pegs",
        "b.TXT": "Game: pegs\nd1-d3",
        "c.csv": "Game,pegs\nresign",
        "d.png": "?",
    }.items():
        Path("logs", name).write_text(text)
    assert cli("check", "logs").code == 1
    result = cli("check", "missing.log", "logs")
    assert result.code == 2
    assert result.out.endswith("4 games: 1 legal, 1 legal but unfinished, 1 illegal, 1 unreadable.\n")
    assert cli("check", "--quiet", Path("logs/a.log")) == (0, "", "")
    assert cli("check", "--quiet", "logs").out.startswith(f"{Path('logs/b.TXT')}:2:1: illegal")


def test_check_as_json(cli):
    Path("x.log").write_text("\nGame: Capture\nSize: 1x2\na1-b1\nb1-b2,  A1–B1", "utf-8")
    error = {
        "line": 5,
        "column": 9,
        "text": "A1–B1",
        "rule": "capture.line-free",
        "message": "a1-b1 was already drawn on line 4.",
    }
    assert json.loads(cli("check", "--json", "x.log").out) == {
        "file": "x.log",
        "line": 2,
        "game": "capture",
        "status": "illegal",
        "outcome": "unfinished",
        "score": [0, 0],
        "steps": 2,
        "error": error,
        "notes": [],
        "players": [],
        "date": None,
        "settings": {"size": "1x2"},
        "first": "P1",
    }


def test_a_long_line_is_cut_around_its_fault_and_control_codes_never_reach_the_terminal(cli):
    Path("x.log").write_text("Game: Six Sigma\n" + "b " * 500 + "\x1b[31m " + "b " * 500)
    _, _, source, carets, *_ = cli("check", "x.log").out.splitlines()
    assert len(source) < 90 and "\x1b" not in source
    assert source[carets.index("^") + 1 :].startswith("[31m")


def test_standard_input_and_a_console_without_hearts():
    result = process(
        "check", "-", data="Game: Donsol\n[5♦ 7♠ 7♣ 2♥] 9♥".encode("utf-16"), PYTHONIOENCODING="cp1251"
    )
    assert (result.returncode, result.stderr) == (1, b"")
    assert b"[5D 7S 7C 2H] 9H" in result.stdout and b"\x1b" not in result.stdout


def test_version():
    assert process("--version").stdout.split()[-1].decode() == printkit.__version__


@pytest.mark.parametrize(("last", "code"), [("d2-d4", 0), ("d1-d3", 1)])
def test_a_reader_that_stops_early_does_not_change_the_verdict(tmp_path, last, code):
    (tmp_path / "x.log").write_text("Game: Pegs\nd2-d4\n\n" * 2000 + f"Game: Pegs\n{last}")
    command = [sys.executable, "-m", "printkit", "check", tmp_path / "x.log"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
        running.stdout.readline()
        running.stdout.close()
        assert (running.stderr.read(), running.wait()) == (b"", code)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("command", "code", "words"),
    [
        ("check x.log >/dev/full", 2, "No space left"),
        ("list >/dev/full", 2, "No space left"),
        ("check x.log >&-", 0, ""),
        ("prnt 2>/dev/full", 2, ""),
        ("check - <&- 2>&-", 2, ""),
        ("play capture <&-", 0, ""),
    ],
)
def test_full_and_closed_streams(tmp_path, command, code, words):
    (tmp_path / "x.log").write_text("Game: Pegs\nd2-d4")
    line = ["sh", "-c", f'"$0" -m printkit {command}', sys.executable]
    result = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == code and words in result.stderr and result.stderr.count("\n") == bool(words)


def test_a_console_without_accents_gets_plain_letters(tmp_path):
    result = process(
        "play", "capture", "--players", "Zoë, Bo", "-o", tmp_path / "x.log", PYTHONIOENCODING="cp1251"
    )
    assert result.returncode == 0 and result.stdout.isascii() and b"Zoe to draw" in result.stdout
    assert "Zoë" in (tmp_path / "x.log").read_text("utf-8")


@pytest.mark.parametrize("command", ["print capture -o x.svg", "book capture -o x.html"])
@pytest.mark.parametrize("title", ["caf\udce9", "ring\a"])
def test_a_title_that_is_not_text_is_refused(cli, command, title):
    result = cli(*command.split(), "--title", title)
    assert result.code == 2 and result.err.startswith("printkit: --title") and not list(Path().iterdir())


def test_a_files_name_cannot_steer_the_terminal(cli):
    said = [*cli("print", "capture", "-o", "a\a.pdf")[1:], *cli("hint", "b\a.log")[1:]]
    assert "".join(said).count("\N{REPLACEMENT CHARACTER}") == 2 and "\a" not in "".join(said)

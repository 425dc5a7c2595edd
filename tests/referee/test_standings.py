"""An evening's logs as a table."""

import csv
import json
from pathlib import Path

import pytest

from tests.pdf_reading import page_texts

WHITE_WINS, BLACK_WINS = "a1-a2 c3-c2 a2xb3", "b1-b2 a3xb2 c1xb2 c3-c2 a1-a2 c2-c1"
DRAWN = "Size: 1x2\na1-b1 a2-b2 a1-a2 b1-c1 b1-b2 b2-c2 c1-c2"
TRIANGLE = "Game: Pegs\nBoard: triangle\nPlayers: {}\n{} resign\n"
EVENING = f"""\
Game: Hexapawn\nPlayers: Priya, Tom\n{BLACK_WINS}
Game: Hexapawn\nPlayers: TOM, Mei\n{WHITE_WINS}
Game: Capture\nPlayers: mei, priya\n{DRAWN}
Game: Hexapawn\nPlayers: Mei, Priya\nb1-b2 resign
Game: Hexapawn\nPlayers: Olu, Tom\nb1-b3
Game: Hexapawn\nPlayers: Olu, Tom\nb1-b2
Game: Hexapawn\nPlayers: Olu, Tom\nb1_b2
Game: Hexapawn\n{WHITE_WINS}
{TRIANGLE.format("Tom", "4-1")}{TRIANGLE.format("Tom", "4-1 6-4")}{TRIANGLE.format("Tom", "")}\
{TRIANGLE.format("Cy", "4-1 6-4 1-6")}"""


@pytest.fixture
def standings(cli):
    Path("evening.log").write_text(EVENING)
    return lambda *flags: cli("standings", "evening.log", *flags)


def test_the_table_is_best_first_whatever_the_case_of_names(standings):
    keys = ("place", "player", "played", "won", "drawn", "lost", "points", "beat")
    assert [tuple(map(row.get, keys)) for row in json.loads(standings("--json").out)] == [
        (1, "Tom", 2, 2, 0, 0, 2, {"Priya": 1, "Mei": 1}),
        (2, "Mei", 3, 1, 1, 1, 1.5, {"Priya": 1}),
        (3, "Priya", 3, 0, 1, 2, 0.5, {}),
        (4, "Cy", 0, 0, 0, 0, 0, {}),
    ]


def test_games_that_do_not_count_are_listed(standings):
    result = standings()
    left_out = result.out.partition("Not counted\n")[2].splitlines()[:4]
    reasons = ["illegal at line 16", "unfinished", "unreadable at line 22", "players not named"]
    assert result.code == 0 and [line.split(": ")[1] for line in left_out] == reasons
    assert standings("--json").err.count("Not counted") == 4


def test_the_best_solo_game_is_the_one_with_fewest_pegs(standings):
    bests = standings().out.partition("Best solo games\n")[2].splitlines()[1:3]
    assert [line.split()[-5:-2] for line in bests] == [["Cy", "lost;", "11"], ["Tom", "lost;", "12"]]


def test_one_game_can_be_picked(standings):
    rows = json.loads(standings("--json", "--game", "dots and boxes").out)
    assert [(row["place"], row["drawn"], row["played"]) for row in rows] == [(1, 1, 1), (1, 1, 1)]


def test_a_long_table_runs_over_pages_and_loses_nobody(cli):
    names = [f"Pupil{chr(65 + index // 26)}{chr(97 + index % 26)}" for index in range(60)]
    games = (
        f"Game: Hexapawn\nPlayers: {a}, {b}\n{WHITE_WINS}\n"
        for a, b in zip(names[::2], names[1::2], strict=True)
    )
    Path("x.log").write_text("".join(games) + "Game: 六\n")
    assert cli("standings", "x.log", "--title", "Year 5", "-o", "wall.pdf").code == 0
    pages = page_texts(Path("wall.pdf").read_bytes())
    assert "Year 5" in pages[0] and "unreadable" in pages[-1]
    assert all(" ".join(pages).count(name) == 2 for name in names)


def test_a_name_stays_text_and_a_table_never_replaces_a_log(cli):
    Path("x.csv").write_text(f"Game: Hexapawn\nPlayers: =1+1, @Bo\x1b[2J\n{WHITE_WINS}")
    Path("y.log").write_text(f"Game: Hexapawn\nPlayers: Ann, Bo\n{WHITE_WINS}")
    assert cli("standings", "y.log", "-o", "table.csv").code == 0
    assert "\x1b" not in cli("standings", "x.csv", "-o", "table.csv").out
    rows = list(csv.DictReader(Path("table.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["Player"][:4], row["Beat"][:4], row["Won"]) for row in rows] == [
        ("'=1+", "'@Bo", "1"),
        ("'@Bo", "", "0"),
    ]
    assert cli("standings", "y.log", "-o", "x.csv").code == 2 and "Hexapawn" in Path("x.csv").read_text()


def test_a_game_that_was_sent_in_twice_is_pointed_out(cli):
    Path("x.log").write_text(
        "Game: Capture\nPlayers: Ann, Bo\nSize: 2x2\na1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 resign\n" * 2
    )
    assert "x.log:5 has the same players and steps as x.log:1" in cli("standings", "x.log").err


def test_a_file_that_is_not_there_is_an_error(cli):
    result = cli("standings", "missing.log")
    assert (result.code, result.out) == (2, "") and "missing.log" in result.err

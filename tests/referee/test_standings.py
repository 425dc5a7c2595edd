"""An evening's logs as a table."""

import csv
import json
import re
from pathlib import Path

import pytest
from openpyxl import Workbook

from printkit import make_standings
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
    left_out = re.sub(r"\n {3,}", " ", result.out.partition("Not counted\n")[2]).splitlines()[1:5]
    reasons = ["illegal", "unfinished", "unreadable", "players not named"]
    assert (
        result.code == 0 and [line.split("  ")[-1].partition(":")[0].strip() for line in left_out] == reasons
    )
    assert left_out[0].startswith("  Olu v Tom, Hexapawn") and left_out[0].endswith("(evening.log, line 16)")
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
    assert cli("standings", "x.csv", "-o", "x.csv").code == 2 and "Hexapawn" in Path("x.csv").read_text()


def game(players, steps=WHITE_WINS, more=""):
    return f"Game: Hexapawn\nPlayers: {players}\n{more}\n{steps}\n\n"


def table(cli, *logs, path="x.log"):
    if logs:
        Path(path).write_text("".join(logs), "utf-8")
    result = cli("standings", path, "--json")
    return {row["player"]: (row["won"], row["lost"]) for row in json.loads(result.out)}, result.err


@pytest.mark.parametrize(
    ("marks", "count"),
    [
        (["", ""], 1),
        (["", "Date: 3 May"], 1),
        (["Date: 18/12/2026", "Date: 2026-12-18", "Date: 18 Dec"], 1),
        (["Round: 1", "Date: 3 May"], 1),
        (["Round: 1", "Round: 2"], 2),
        (["", "Date: 3 May", "Date: 4 May"], 2),
        (["Date: 3 May\nRound: 1", "Date: 10 May\nRound: 1"], 2),
    ],
)
def test_a_copy_counts_once_and_is_listed(cli, marks, count):
    rows, said = table(cli, *(game("Ann, Bo", more=mark) for mark in marks))
    assert rows == {"Ann": (count, 0), "Bo": (0, count)}
    assert said.count("a copy") == said.count("'Date:' or 'Round:'") == len(marks) - count


def test_a_result_that_was_also_refereed_counts_once(cli):
    rows, said = table(cli, game("Ann, Bo", "Result: Ann"), game("Ann, Bo"), game("Ann, Bo", "Result: Bo"))
    assert rows == {"Ann": (1, 1), "Bo": (1, 1)} and said.count("not refereed") == said.count("a copy") == 1


def rounds(*players):
    return [game(names, more=f"Round: {number}") for number, names in enumerate(players)]


@pytest.mark.parametrize(
    ("first", "second", "points", "reason"),
    [
        (WHITE_WINS, "Result: Ann", {"Ann": 1, "Bo": 0}, "a copy"),
        (WHITE_WINS, "Result: Bo", {"Ann": 1, "Bo": 0}, "disputed"),
        ("Result: Ann", "Result: Bo", {}, "disputed"),
    ],
)
def test_a_rounds_game_that_is_sent_in_twice_never_counts_twice(cli, first, second, points, reason):
    Path("a.log").write_text(f"Game: Hexapawn\nPlayers: Ann, Bo\nRound: 1\n{first}\n")
    Path("b.log").write_text(f"Game: Hexapawn\nPlayers: Bo, Ann\nRound: R1\n{second}\n")
    rows = json.loads(cli("standings", "a.log", "b.log", "--json").out)
    assert {row["player"]: row["points"] for row in rows} == points
    assert reason in cli("standings", "a.log", "b.log").out.lower()


def test_one_person_has_one_row(cli):
    logs = rounds(
        "Zoe, Tom", 'Zoë; "Reed, Tom"', "ZOË (white), Tom Reed (black)", "O'Neil, Tom R", "O’Neil, tom"
    )
    rows, said = table(cli, *logs)
    assert rows == {"Zoë": (3, 0), "O'Neil": (2, 0), "Tom Reed": (0, 5)}
    assert "Counted as one person: Tom Reed: Tom; Reed, Tom; Tom R" in said


def test_names_that_played_each_other_are_two_people(cli):
    rows, _ = table(cli, *rounds("Tom, Tom Reed", "Zoe, Zoë", "Sam (5B), Sam (6A)"))
    assert len(rows) == 6


def test_so_are_names_at_two_tables_in_one_round(cli):
    Path("x.csv").write_text("Round,Game,Player 1,Player 2,Winner\n1,Hako,Sam,Al,Sam\n1,Hako,Sam K,Bo,Bo")
    assert table(cli, path="x.csv")[0] == {"Sam": (1, 0), "Bo": (1, 0), "Al": (0, 1), "Sam K": (0, 1)}


def test_a_name_that_fits_two_people_or_nobody_is_listed(cli):
    rows, said = table(cli, *rounds("Ann, Tom Reed", "Ann, Tom Lind", "Ann, Tom", "P1, P2", "Ann, Player 2"))
    assert rows == {"Ann": (2, 0), "Tom Reed": (0, 1), "Tom Lind": (0, 1)}
    assert "which Tom?: Write Tom Lind or Tom Reed in full" in said and said.count("players not named") == 2


def test_a_folder_is_read_to_its_depth_and_all_else_in_it_is_named(cli):
    Path("club/may").mkdir(parents=True)
    Path("club/may/a.log").write_text(game("Ann, Bo"))
    Path("club/photo.jpg").write_bytes(b"\xff\xd8\xff\xe0")
    Path("club/b.md").write_text(game("Cy, Di"))
    book = Workbook()
    book.active.append(["Hexapawn: Cy v Bo"])
    book.active.append([WHITE_WINS])
    book.copy_worksheet(book.active).sheet_state = "hidden"
    book.save("club/c.xlsx")
    for ending in ("csv", "pdf"):
        assert cli("standings", "club", "-o", f"club/table.{ending}").code == 0
    rows, said = table(cli, path="club")
    assert rows == {"Ann": (1, 0), "Cy": (1, 0), "Bo": (0, 2)} and "table." not in said
    wall = " ".join(page_texts(Path("club/table.pdf").read_bytes()))
    for words in ("photo.jpg", "a picture", "b.md", "hidden sheet"):
        assert words in said and words in wall and words in cli("standings", "club").out


def test_the_library_gives_the_same_table_and_warns_of_the_rest(standings):
    printed = json.loads(standings("--json").out)
    with pytest.warns(UserWarning, match="Not counted") as warned:
        assert make_standings("evening.log") == printed
    assert len(warned) == 4


def test_a_file_that_is_not_there_is_an_error(cli):
    result = cli("standings", "missing.log")
    assert (result.code, result.out) == (2, "") and "missing.log" in result.err


@pytest.mark.parametrize(
    ("note", "counts"),
    [
        ("void, replayed", False),
        ("Practice", False),
        ("cancelled", False),
        ("this one doesn’t count", False),
        ("not counted for the league", False),
        ("just a warm-up", False),
        ("good practice for Friday", True),
        ("next week is cancelled", True),
        ("Bo didn't count the pawns", True),
        ("Bo could not avoid it", True),
        ("what was the point count?", True),
        ("it wasnt counted", False),
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        'Game,Player 1,Player 2,Winner,Note\nHexapawn,Ann,Bo,Ann,"{}"\nHexapawn,Cy,Di,Cy,\n',
        f"Game: Hexapawn\nPlayers: Ann, Bo\n{WHITE_WINS}\n{{}}\n\n"
        "Game: Hexapawn\nPlayers: Cy, Di\nResult: Cy\n",
    ],
    ids=["table", "text"],
)
def test_a_game_that_is_said_not_to_count_is_listed_and_not_counted(cli, layout, note, counts):
    Path("club.txt").write_text(layout.format(note), "utf-8")
    rows = json.loads(cli("standings", "club.txt", "--json").out)
    assert {row["player"] for row in rows if row["won"]} == ({"Ann", "Cy"} if counts else {"Cy"})
    assert ("may not count" in cli("standings", "club.txt").out) != counts


@pytest.mark.parametrize(
    ("winner", "score", "status"),
    [
        ("Ann", "6-3", "reported"),
        ("Bo", "3-6", "reported"),
        ("Bo", "6-3", "reported"),
        ("draw", "2-2", "reported"),
        ("Ann by forfeit", "3-4", "reported"),
        ("Ann", "3-6", "unreadable"),
        ("Bo", "4-4", "unreadable"),
        ("draw", "3-6", "unreadable"),
    ],
)
def test_a_reported_score_must_fit_its_result(cli, winner, score, status):
    Path("club.csv").write_text(f"Game,Player 1,Player 2,Score,Winner\nCapture,Ann,Bo,{score},{winner}\n")
    assert json.loads(cli("check", "club.csv", "--json").out)["status"] == status

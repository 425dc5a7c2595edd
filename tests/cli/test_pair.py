"""An event by command, from the list of names to the certificates."""

import csv
import json
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from printkit.play.rounds import GAME
from tests.pdf_reading import page_texts

FIVE = ["Sam", "Sam K", "Zoë", "Tom Reed", "Jo 'JJ' Li"]
WHITE_WINS = "a1-a2 c3-c2 a2xb3"


@pytest.fixture
def pair(cli):
    def run(*flags, names=None):
        if names:
            Path("names.txt").write_text("\n".join(names), "utf-8")
            flags += ("--players", "names.txt")
        return cli("pair", "club", *flags)

    return run


@pytest.fixture
def begun(pair):
    assert pair("--game", "hexapawn", "--format", "csv", names=FIVE).code == 0
    return pair


def rows(number):
    return list(csv.DictReader(Path(f"club/round-{number}.csv").read_text("utf-8-sig").splitlines()))


def write(number, table):
    with Path(f"club/round-{number}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, table[0])
        writer.writeheader()
        writer.writerows(table)


def fill(number, *cells):
    table = rows(number)
    for row, cell in zip(table, cells, strict=False):
        row |= cell if isinstance(cell, dict) else {"Winner": cell}
    write(number, table)


def files():
    return {path.name: path.read_bytes() for path in Path("club").iterdir()}


def points(cli):
    return {row["player"]: row["points"] for row in json.loads(cli("standings", "club", "--json").out)}


def test_a_small_field_plays_until_all_have_met_and_no_file_changes(begun, cli):
    for number in range(1, 6):
        fill(number, "1-0", "draw")
        before, result = files(), begun()
        assert before.items() <= files().items()
    assert result.code == 2 and "have all met" in result.err and files() == before
    pairs = [frozenset([row["Player 1"], row["Player 2"]]) for number in range(1, 6) for row in rows(number)]
    assert len(set(pairs)) == len(pairs) == 15
    assert set(points(cli)) == set(FIVE) and sum(points(cli).values()) == 15


def test_the_same_folder_gives_the_same_files(begun):
    fill(1, {"Moves": WHITE_WINS}, "Tom Reed by forfeit")
    begun()
    first = files()
    for path in Path("club").glob("round-2.*"):
        path.unlink()
    assert begun().code == 0 and files() == first


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("", "no result for table 2 (Tom Reed v Zoë)"),
        ("Sam", "table 2 (Tom Reed v Zoë), in round-1.csv, line 3: unreadable"),
        ({"Moves": "a1-a3"}, "table 2 (Tom Reed v Zoë), in round-1.csv, line 3: illegal"),
        ({"Moves": WHITE_WINS, "Winner": "Zoë"}, "table 2"),
        ({"Moves": "a1-a2"}, "unfinished"),
        ({"Size": "huge", "Winner": "Zoë"}, "Round 1, table 2"),
        ({"Player 2": "Sam", "Winner": "Sam"}, "more than one result for Sam, at table 1"),
    ],
)
def test_a_doubtful_result_names_its_table_and_stops(begun, cell, words):
    fill(1, "Sam", cell)
    before, result = files(), begun()
    assert result.code == 2 and words in result.err and files() == before


def test_a_lost_row_or_sheet_stops_the_next_round(begun):
    fill(1, "Sam", "Zoë")
    whole = rows(1)
    write(1, whole[1:])
    assert "no table 1" in begun().err
    write(1, whole)
    begun()
    Path("club/round-2.csv").unlink()
    assert "round-2.pdf is there already" in begun().err
    Path("club/round-2.xlsx").write_bytes(b"PK\3\4 cut short")
    assert "round-2.xlsx, line 1: unreadable" in begun().err


def test_a_copy_and_a_game_sent_in_by_itself_count_once(begun, cli):
    fill(1, "Sam")
    Path("club/round-1 (copy).csv").write_bytes(Path("club/round-1.csv").read_bytes())
    Path("club/sent.log").write_text(f"Game: Hexapawn\nRound: 1\nPlayers: Tom, Zoe\n{WHITE_WINS}")
    Path("club/names.txt").write_text("\n".join(FIVE), "utf-8")
    result = begun()
    assert result.code == 0, result.err
    assert points(cli) == {"Sam": 1, "Tom Reed": 1, FIVE[4]: 1, "Sam K": 0, "Zoë": 0}


def test_people_join_leave_and_come_back(begun):
    fill(1, "Sam", "Zoë")
    result = begun(names=["sam", "Zoe", "Reed, Tom", "Sam K", "Ann"])
    assert "Joined: Ann." in result.out and f"Left: {FIVE[4]}." in result.out and "Bye: Ann" not in result.out
    assert {rows(2)[0]["Player 1"], rows(2)[0]["Player 2"]} == {"Sam", "Zoë"}
    fill(2, "1-0", "1-0")
    assert "for 6 players" in begun(names=[*FIVE, "Ann"]).out


def test_those_with_nobody_left_to_meet_sit_out_for_no_point(pair, cli):
    pair("--game", "hako", "--format", "csv", names=["Ann", "Bo", "Cy"])
    for number in (1, 2, 3):
        fill(number, "draw")
        pair()
    assert "No opponent left" in pair(names=["Ann", "Bo", "Cy", "Di"]).out
    fill(4, "Di")
    assert points(cli) == {"Ann": 2, "Bo": 2, "Cy": 2, "Di": 1}
    assert "for 4 players" in pair().out


def test_settings_stay_until_they_or_the_game_change(pair):
    pair("--game", "sprouts", "--spots", "4", "--format", "csv", names=FIVE)
    for number, flags in enumerate([("--play", "misere"), ("--game", "pipelayer")], 1):
        fill(number, "1-0", "1-0")
        assert "--set is not a setting of Sprouts" in pair("--set", "double-nine").err
        assert pair(*flags).code == 0
    assert (rows(2)[0]["Spots"], rows(2)[0]["Play"], rows(3)[0]["Size"]) == ("4", "misere", "5")
    assert "misère" in page_texts(Path("club/round-2.pdf").read_bytes())[1]


@pytest.mark.parametrize("game", GAME.games, ids=lambda game: game.id)
def test_any_game_for_two_takes_every_result_that_its_workbook_offers(pair, cli, game):
    names = [f"{letter}{letter.lower()}o" for letter in "ABCDEFGHIJKL"]
    assert pair("--game", game.id, names=names).code == 0
    book = load_workbook("club/round-1.xlsx")
    for index, menu in enumerate(book.active.data_validations.dataValidation):
        book.active[str(menu.sqref)] = menu.formula1.strip('"').split(",")[index]
    book.save("club/round-1.xlsx")
    assert [points(cli)[name] for name in names] == [1, 0, 0, 1, 0.5, 0.5, 1, 0, 0, 1, 0, 0]


def test_names_come_from_a_workbook(pair):
    book = Workbook()
    for row in [["Register"], ["No", "Surname", "First name"], [1, "Lee", "Ann"], [2, "Reed", "Tom"]]:
        book.active.append(row)
    book.save("class.xlsx")
    assert "Ann Lee v Tom Reed" in pair("--players", "class.xlsx", "--game", "hako").out


@pytest.mark.parametrize("name", ["Draw", "bye", "P1", "=A1"])
def test_a_name_that_a_log_would_misread_is_refused(pair, name):
    result = pair("--game", "hako", names=["Ann", name])
    assert f"misread the name '{name}'" in result.err and not Path("club").exists()


def test_the_first_round_needs_players_and_a_game_for_two(pair):
    assert "give --players and --game" in pair().err
    assert "give --players and --game" in pair(names=FIVE).err
    assert "use capture, domine" in pair("--game", "pegs", names=FIVE).err

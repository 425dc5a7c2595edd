"""Every line is used, quoted in a note, or refused; and logs are read as people write them."""

from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook

from printkit import check_file, check_text
from printkit.games.catalog import catalog
from printkit.referee.judge import judge
from tests.support import verdict, verdicts

ROOT = Path(__file__).parents[2]
PAWNS = "Game: Hexapawn\nPlayers: Priya, Tom\n"
SIX = "b1-b2 a3xb2 c1xb2 c3-c2 a1-a2 c2-c1"


@pytest.mark.parametrize(
    ("text", "aside"),
    [
        (f"Friday club in Room B2\n{PAWNS}{SIX}", "line 1 'Friday club in Room B2'"),
        (f"Time: 19:30\n{PAWNS}{SIX}", "line 1 'Time: 19:30'"),
        (f"Game,Hexapawn\nReferee,Cy\nPlayers,Priya,Tom\n{SIX}", "line 2 'Referee,Cy'"),
        (f"18/12/2026\n{PAWNS}b1-b2\n\n{SIX[6:]}", "line 1 '18/12/2026'"),
        (f"{PAWNS}b1-b2\n18 December 2026\n{SIX[6:]}", "line 4 '18 December 2026'"),
        (f"Room B2\n{PAWNS}{SIX}", "line 1 'Room B2'"),
        (f"Hexapawn final Priya v Tom Friday\n{SIX}", "line 1 'Hexapawn final Priya v Tom Friday'"),
        (f"Leeds v York\nGame: Hexapawn\nPriya: b1-b2\nTom: a3xb2\n{SIX[12:]}", "line 1 'Leeds v York'"),
        (f"{PAWNS}{SIX}\n\nLeeds LS1 4AB\n07700 900123", "line 5 'Leeds LS1 4AB', line 6 '07700 900123'"),
        (f"{PAWNS}[19:41] Sam: hang on\nbrb tea\n{SIX}", "line 3 'hang on', line 4 'brb tea'"),
        (f"{PAWNS}Room: B2\n{SIX}", "line 3 'Room: B2'"),
        (f"{PAWNS}b1-b2\nWhat fun\n{SIX[6:]}", "line 4 'What fun'"),
        (f"{PAWNS}{SIX} (of course)", "line 3 '(of course)'"),
        (f"{PAWNS}{SIX}\nWell played", "line 4 'Well played'"),
        (f"{PAWNS}{SIX}\n\nCheers,\nSteve", "line 5 'Cheers', line 6 'Steve'"),
        (f"{PAWNS}[19:42] Tom: nice Capture\n{SIX}", "line 3 'nice Capture'"),
        (f"{PAWNS}#1 a1-a2\n{SIX}", "line 3 '#1 a1-a2'"),
        (f"{PAWNS}No,Move,Reply\n1,{SIX},a1-a2", "line 4 'Reply: a1-a2'"),
        (f"Our Hexapawn final: Priya v Tom\n{SIX}", "line 1 'Our Hexapawn final: Priya v Tom'"),
    ],
)
def test_an_aside_is_quoted_with_its_line(text, aside):
    found = verdict(text)
    assert (found.status, found.outcome, found.players) == ("legal", "P2", ("Priya", "Tom"))
    assert found.notes == (f"Not used: {aside}.",)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (f"{PAWNS}b1-b2\nthen Tom played a3xb2\nc1xb2", 4, "a remark needs #"),
        (f"{PAWNS}b1-b2\n\nTom resgins\nDate: 3 May", 5, "not a step"),
        (f"{PAWNS}[19:42] Tom: I think I will try b1-b2 now", 3, "not a step"),
        (f"{PAWNS}b1-b2\nTom: a3_b2", 4, "not a step"),
        (f"{PAWNS}b1-b2\nSam resigns", 4, "no player 'Sam'"),
        (f"{PAWNS}Grid: 4x4\nb1-b2", 3, "'Size: 4x4'"),
        ("Hexapawn 4x4 - Priya v Tom\nb1-b2", 1, "'Size: 4x4'"),
        ("Game: Sprouts (misere)", 1, "'Play: misere'"),
        ("Game: Capture\n(1x1)\na1-b1", 2, "'Size: 1x1'"),
        ("Misere 7:30 PM\nGame: Sprouts", 1, "'Play: misere'"),
        ("Game,Variant,Moves\nSprouts,misere,1-1", 2, "'Play: misere'"),
        ("Game,Moves,Winer\nHexapawn,b1-b2,White", 2, "no Hexapawn header 'Winer'"),
        (f"{PAWNS}b1-b2\na3zb2 19:42", 4, "not a step"),
        (f"{PAWNS}b1-b2\nresgin 19:42", 4, "not a step"),
        (f"{PAWNS}b1-b2\nI resigned", 4, "who resigned"),
        (f"{PAWNS}b1-b2 a3xb2\n[19:41] Tom: resign", 4, "Tom, who sent this, or Priya, who is to move"),
        ("Game: Hexapawn\nWhite: Priya, Black: Tom", 2, "two headers"),
        ("Game: Hexapawn\nPlayers: Tom (Black), Priya (White)", 2, "'First: Priya'"),
        ("4 spots\nGame: Sprouts", 1, "'Spots: 4'"),
        ("Game: Donsol\n\nhard mode\n[5D 7S 7C 2H]", 3, "'Difficulty: hard'"),
        ("Game: Domine\n4-1\nScroe: 1-0", 3, "did you mean Score?"),
        ("Game: Pegs\nBoard: triangle\nEmpty: 1\n4 over 5 to 1", 4, "does not pass over 5"),
        ("Game: Hexris\n[AM AS] ◀", 2, "not a step"),
        ("Game: Hexris\n[AM AS] :arrow_left:", 2, "not a step"),
        (f"{PAWNS}~~b1-b2~~ a1-a2", 3, "struck out"),
        ("Game,Hako\nNo,Move\n1,m13=N\n2,#NAME?", 4, "not a step"),
        ("Game,Sprouts\nNo,Move\n1,5\n2,1(6)2", 3, "only a number"),
        ("Game,Sprouts\nNo,Move\n1,-3", 3, "only a number"),
    ],
)
def test_what_is_never_an_aside(text, line, words):
    found = verdict(text)
    assert (found.status, found.error.line) == ("unreadable", line)
    assert words in found.error.message


@pytest.mark.parametrize("game", ["Sprouts", "Domine", "Pegs"])
@pytest.mark.parametrize(
    "date",
    [
        "01/02/26",
        "1/2/2026",
        "1/2",
        "04-01-26",
        "2026-01-02",
        "2026/1/2",
        "1.2.",
        "01.02.26",
        "2-Jan",
        "Jan-02",
        "01. Feb",
        "2-janv.",
        "46024",
    ],
)
@pytest.mark.parametrize("rows", ["1;{}", "No;Move\n1;{}", "{}", "Moves;Game\n{};{game}", "\n{}\nNote;later"])
def test_a_step_that_became_a_date_is_never_guessed_or_skipped(game, date, rows):
    found = verdict(f"Game;{game}\n{rows.format(date, game=game)}")
    assert (found.status, found.error.text) == ("unreadable", date)
    assert "is a date" in found.error.message and "Text" in found.error.message


@pytest.mark.parametrize(
    ("steps", "outcome"),
    [
        ("b1 to b2, a3 x b2, c1 takes b2", "unfinished"),
        ("b1-b2 Priya resigns.", "P2"),
        ("b1-b2\nTom resigned", "P1"),
        ("b1-b2\n[19:41] Priya: I resign", "P2"),
        ("b1-b2 a3xb2\nWhite resigns 0-1", "P2"),
        ("b1-b2 a3xb2\nPriya resigns, Tom wins", "P2"),
        (f"{SIX}\nTom wins 0-1", "P2"),
        ("1️⃣ Priya: b1-b2\no\tTom: a3xb2", "unfinished"),
        ("No;Player;Move\n1,0;Priya;b1-b2", "unfinished"),
        ("b1-b2 *", "unfinished"),
        (f"Moves: {SIX} 0 - 1", "P2"),
        (f"{SIX}. Tom won!", "P2"),
        ("Move 1: b1-b2\nMove 2: a3xb2\nWhite: resigns", "P2"),
        ("No,Black,White\n1,a3xb2,b1-b2\n2,c3-c2,c1xb2\n3,c2-c1,a1-a2", "P2"),
        ("[19:41] Priya: b1-b2\n[19:42] Tom: a3xb2\n[19:43] Tom: I resign", "P1"),
        ("[19:41] Priya: b1-b2\n[19:41] Priya: resign", "P2"),
    ],
)
def test_peoples_notation(steps, outcome):
    found = verdict(PAWNS + steps)
    assert (found.status, found.outcome, found.notes) == ("legal", outcome, ())


def test_a_result_that_could_be_a_step_is_one_until_the_game_is_over():
    duels = "6-6 0-0 1-1 2-2 3-3 4-4 5-5 1-2 1-3 1-4 1-5 1-6 2-3"
    assert verdict(f"Game: Domine\n{duels} 0-1").steps == 14
    closed = [verdict(f"Game: Domine\n{duels} 2-4 {result}") for result in ("1-0", "0-1", "½-½")]
    assert sorted(each.error.rule if each.error else "" for each in closed) == [
        "",
        "log.result",
        "log.result",
    ]


@pytest.mark.parametrize(
    ("text", "players"),
    [
        (f"Game: Hexapawn\n{SIX}", ()),
        ("Game: Hexapawn\nPlayers: Player, Computer\nPlayer: b1-b2", ("Player", "Computer")),
        ("Game: Pegs\nPlayer: Ann\nd2-d4", ("Ann",)),
        ("Game: Hexapawn\nb1-b2\nTom: a3xb2", ("White", "Tom")),
        ("Game: Capture\nBlack: Tom\nWhite: Priya\nWhite: a1-b1", ("Priya", "Tom")),
        ("Game: Domino Hunt\nPlayer 1: Ann\nPlayer 2: Bo\nPlayer 3: Cy", ("Ann", "Bo", "Cy")),
        ('Game,Donsol\nPlayers,"Varga, Mira"', ("Varga, Mira",)),
        ("Game: Capture\nPlayers: 🐱, Sam (5B)\n🐱: a1-b1\nSam: a2-b2", ("🐱", "Sam (5B)")),
        ("Game: Hexapawn\n[19:41] Priya: b1-b2\n[19:42] Tom: a3xb2", ("Priya", "Tom")),
        ("Game: Hexapawn\nPriya  7:41 PM\nb1-b2\nTom  7:42 PM\na3xb2", ("Priya", "Tom")),
        ("Game: Hexapawn\n[19:41] Priya: b1-b2\n[19:42] Priya: a3xb2", ()),
        ("Game: Hexapawn\nPriya\n  7:41 PM\nb1-b2\nTom\n  7:42 PM\n7:43\na3xb2", ("Priya", "Tom")),
        ("Game: Sprouts\nAnn, [18 Dec 2026 at 19:42:10]\n1-2\n\nSteve  19:43\n1-3", ("Ann", "Steve")),
        ("Game: Hexris\nPlayers: A\n[4YK 3MW] left\na a a", ("A",)),
        ("Game,Hexapawn\nMove,Priya,Tom\n1,b1-b2,a3xb2", ("Priya", "Tom")),
    ],
)
def test_who_played(text, players):
    found = verdict(text)
    assert (found.status, found.players) == ("legal", players) and "Not used" not in str(found.notes)


def test_a_first_name_that_two_players_share_is_refused():
    assert (
        "no player 'Tom'" in verdict("Game: Capture\nPlayers: Tom Reed, Tom Lind\nTom: a1-b1").error.message
    )


def test_a_date_belongs_to_the_game_that_it_stands_with():
    text = f"{PAWNS}{SIX}\nDate: 3 May\n\nPlayers: A, B\nb2\n\nDate: 4 May\nGame: Capture\nGame: Capture"
    assert [each.date for each in verdicts(text)] == ["3 May", "3 May", "4 May", None]


def test_a_date_may_be_a_title_even_where_a_step_could_become_one():
    found = verdicts("Game: Sprouts\n1-2\n\n18/12/2026\nGame: Sprouts\n1-2")
    assert [(each.status, len(each.notes)) for each in found] == [("legal", 0), ("legal", 1)]


def test_a_second_date_or_result_above_a_game_is_that_games():
    text = f"Date: 1 May\n{PAWNS}{SIX}\nTom wins\nDate: 2 May\n\n"
    text += f"Result: Priya\n{PAWNS}b1-b2 resign\n\nRematch\nb2"
    assert [(each.status, each.date) for each in verdicts(text)] == [
        ("legal", f"{day} May") for day in (1, 2, 2)
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"{PAWNS}b1-b2 (Tom resigns)",
        "Game: Hexris\n[AM AS] right (x2)",
        "Game: Scoundrel\n[5D 7S 7C 2H] 7S (bare)",
    ],
)
def test_a_remark_that_may_have_been_a_step_is_refused(text):
    assert verdict(text).status == "unreadable" and text[text.index("(") :] in verdict(text).error.message


def test_a_bracket_may_span_the_rows_of_a_form():
    assert verdict("Game,Donsol\nNo,Move\n1,[3D 7D\nScore:,\n2,7C 8S]\n3,7D").steps == 2


def test_an_empty_cell_leaves_the_default_and_never_the_row_above():
    text = "Game,Capture\n\nSize,White,Black,Moves\n1x1,Ann,Bo,a1-b1\n,Cy,Di,e5-f5\n1x1,,,e5-f5"
    assert [(each.line, each.status, each.players) for each in verdicts(text)] == [
        (4, "legal", ("Ann", "Bo")),
        (5, "legal", ("Cy", "Di")),
        (6, "illegal", ()),
    ]


def test_a_fault_is_placed_in_the_file_as_it_came():
    error = verdict(f"{PAWNS}> [18/12/2026, 19:42] Tom: **b1–b2** 🎉 {{hm}} b3xb2").error
    assert (error.line, error.column, error.text) == (3, 45, "b3xb2")
    error = verdict('Game,Moves\nHexapawn,"b1-b2\n a3xb2 c1-c3"').error
    assert (error.line, error.column, error.text) == (3, 8, "c1-c3")


def test_a_false_checkpoint_is_reported_before_the_step_that_it_made_illegal():
    found = verdict("Game: Donsol\n[5D 7S 7C 2H] 7S\nScore: 15, 1\n7C 2H 9D")
    assert (found.error.line, found.error.rule, found.steps) == (3, "log.score", 2)
    assert verdict("Game: Donsol\n[5D 7S 7C 2H] 7S\nScore: 9, 4\n7C 2H 5D").status == "legal"


def test_comments_keep_their_place_among_the_steps():
    (judged,) = judge(f"{PAWNS}b1-b2 # centre\na3xb2 {{forced}}\n# tea\nc1xb2", catalog())
    assert judged.comments == ((1, "centre"), (2, "forced"), (2, "tea"))


def test_games_after_a_long_faulty_one_are_still_found():
    found = list(check_text("Game: Capture\n" + "1,2\n" * 5000 + f"\nHexapawn\n{SIX}"))
    assert [(each.line, each.status) for each in found] == [(1, "unreadable"), (5004, "legal")]


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/logs/libreoffice/*.xlsx")), ids=lambda path: path.stem
)
def test_a_form_saved_by_libreoffice_checks_as_its_text_twin(path):
    (form,), (twin,) = check_file(path), check_file(path.with_suffix(".log"))
    assert (form.status, form.outcome, form.score, form.steps) == (
        "legal",
        twin.outcome,
        twin.score,
        twin.steps,
    )


def test_each_sheet_of_a_workbook_is_read_and_a_broken_one_is_named(cli):
    book, output = Workbook(), BytesIO()
    for sheet, move in ((book.active, "b1-b2 # good\na3xb2"), (book.create_sheet("May"), "b1-b3")):
        sheet.append(["Game", "Hexapawn"])
        sheet.append([1, move])
    book.save(output)
    Path("club.xlsx").write_bytes(output.getvalue())
    assert "club.xlsx[May]:2:3: illegal" in (out := cli("check", ".").out) and "2 steps" in out
    Path("club.xlsx").write_bytes(output.getvalue()[:900])
    assert "not an .xlsx workbook that opens" in cli("check", "club.xlsx").out


def test_any_other_encoding_can_be_named(cli):
    Path("x.log").write_bytes("Game: Capture\nPlayers: Šťastný, Bo\na1-b1 resign".encode("cp1250"))
    assert "--encoding" in cli("check", "x.log").out
    assert "Šťastný won" in cli("check", "x.log", "--encoding", "cp1250").out
    assert "not utf-8 text" in cli("check", "x.log", "--encoding", "utf-8").out
    for name in ("klingon", "rot13", "zip"):
        assert "--encoding cannot be" in cli("check", "x.log", "--encoding", name).err


@pytest.mark.parametrize(
    ("log", "first"),
    [("Game: Phutball\nh11 g9 h10-h13", "h10-h12"), ("Game: Hako\nm13=N n13=N m13-m14=N", "m14=N")],
)
def test_a_suggestion_is_a_step_of_the_kind_that_was_meant(cli, log, first):
    Path("x.log").write_text(log)
    assert f"Nearest legal steps: {first}" in cli("check", "x.log").out

"""The log format, and the rules that the referee applies to every game."""

from io import BytesIO

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from printkit import PrintkitError, check_text
from printkit.base.decoding import read_text
from tests.support import check_rule, verdict, verdicts

BOX = "Game: Capture\nSize: 1x1\n"
WHOLE = "a1-b1 b1-b2 a2-b2 a1-a2"


@pytest.mark.parametrize(
    "text",
    [
        f"{BOX}{WHOLE}",
        f"Friday games night\nTable 2\n\n{BOX}{WHOLE}",
        f"Club night, 19:30\n{BOX}{WHOLE}",
        f"size: 1 × 1\nGAME 7: dots-and-boxes\n\n{WHOLE}",
        f"{BOX}1. a1 - b1\n2) b1 to b2\n3 a2→b2\n4.a1a2",
        f"{BOX}a1–b1, b1 -> b2; ａ２—ｂ２\tA1 − A2",
        f"{BOX}b1c2 b3 a2",
        f"Year\t5\tclub\nGame,Capture\n2026\nSize,1x1\nNo,Who,Move\n{WHOLE} # a box, and the game",
        f"{BOX}a1-b1 b1-b2\n\nPart 2\nNote: after tea\na2-b2 a1-a2",
        f"{BOX}Players: Groß, Bo\nGROSS: a1\tto\tb1\nb1\t-\tb2 a2-b2 a1-a2",
        f"Game,Capture\nNo,Ann,Bo\nPlayers,Ann,Bo\nSize,1x1\n{WHOLE}",
        f"{BOX}# first\na1-b1 b1-b2 # two\nNote: a1-b1 again? #3\nDate: 1/2/03\na2-b2 a1-a2",
        f"{BOX}Players: Mary Ann vs Bo\n1. Mary  Ann: a1-b1\nbo,b1-b2\nP1: a2-b2\n4,Bo,a1-a2\nWinner: Bo "
        "wins!",
        f"{BOX}Players: Ann and Bo\nResult: 0-1\n{WHOLE}\nScore: 0, 1",
        "Game,Capture,\nSize,1x1,\nPlayers,,\n,,\nNo.,Who,Move\n1,P1,a1-b1\n2,P2,b1-b2\n3,P1,a2-b2\n4,P2,a1-a2\n5,,\nResult,,",
        'sep=;\n"Game";"Capture"\n"Size";"1x1"\nMove;P1;P2\n1;"a1-b1";"b1-b2"\n2;a2-b2;a1-a2;# done',
        "Game,Capture\nSize,1x1\nNo,Who,Move\nPlayers,Ann,Bo\n" + WHOLE,
    ],
)
def test_spellings_that_all_mean_the_same_game(text):
    found = verdict(text)
    assert (found.status, found.outcome, found.score, found.steps) == ("legal", "P2", (0, 1), 4)


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ("", 1, 1, "no game in this file"),
        ("a1-b1", 1, 1, "which game"),
        ("Game: Hexapwan", 1, 7, "did you mean Hexapawn?"),
        ("Game: Capture\nSise: 3x3\nPlayers: Ann, Bo\na1-b1", 2, 1, "did you mean Size?"),
        ("Sise: 3x3\nGame: Capture\na1-b1", 1, 1, "did you mean Size?"),
        ("Sise,3x3\nGame,Capture\na1-b1", 1, 1, "did you mean Size?"),
        ("Size = 1x1\nGame: Capture", 1, 1, "'Size: 1x1'"),
        ("Own goal loses\nGame: Phutball", 1, 1, "'Own goal: loses'"),
        (f"{BOX}a1-b1,#a2-b2", 3, 7, "not a step"),
        (f"{BOX}a1-b1\n\na2_b2\nNote: hi\na1-a2", 5, 1, "not a step"),
        (f"{BOX}\f\na1-b1\nz1_z2", 5, 1, "not a step"),
        ("Game: Six Sigma\nup [3SK] a [3. 7]", 2, 13, "not a Decktet card"),
        ("Game: Capture\nLevel: easy", 2, 1, "no Capture header 'Level'"),
        ("Game: Capture\na1-b1\nLevel: easy", 3, 1, "no Capture header 'Level'"),
        ("Game: Capture\nSize: 0x3", 2, 7, "1 to 25 each way"),
        ("Game: Hexris\nLevel: insane", 2, 8, "novice, easy, medium or hard"),
        (f"{BOX}Size: 2x2", 3, 7, "already given as 1x1"),
        (f"{BOX}Players: Ann", 3, 10, "names 1 player"),
        (f"{BOX}Players: Ann, ann", 3, 10, "Two players"),
        (f"{BOX}Players: Note, Bo", 3, 10, "read as a header"),
        (f"{BOX}Players: Ann, Bo\nAnne: a1-b1", 4, 1, "did you mean Ann?"),
        (f"{BOX}a1-b1 banana b1-b2", 3, 7, "'banana' is not a step"),
        (f"{BOX}ａ１ -> ｂ１\u200b ¼ b1-b2", 3, 11, "'¼' is not a step"),
        (f"{BOX}{WHOLE} banana", 3, 25, "not a step"),
        (f"{BOX}[a1-b1]", 3, 1, "square brackets"),
        (f"{BOX}Result: maybe", 3, 9, "not a result"),
        (f"{BOX}Score: lots", 3, 8, "not a score"),
        ("Game: Donsol\n[5D 7S\n 7X 2H]", 3, 2, "is not a card"),
        ("Game: Donsol\n[5D 7S 7C 2H\n5D", 2, 1, "never closed"),
        ("Game: Donsol\n[5D 7S 7C 2H] 5D] 7S", 2, 17, "never opened"),
        ("Game: Hexris\n[AM castel]", 2, 5, "did you mean castle?"),
        ("Game: Hexris\n[AM AS] b*100001", 2, 9, "100,000"),
        ("Game: Six Sigma\nup [4YK] a\n7", 3, 1, "square brackets"),
        ("Game: Domino Hunt\nSeats: 3\nPlayers: Ann, Bo", 3, 10, "the game is for 3"),
    ],
)
def test_what_cannot_be_read_is_named_and_placed(text, line, column, words):
    found = verdict(text)
    assert (found.status, found.error.line, found.error.column, found.error.rule) == (
        "unreadable",
        line,
        column,
        None,
    )
    assert words in found.error.message


@pytest.mark.parametrize(
    ("game", "rule", "before", "legal", "illegal"),
    [
        ("capture", "log.turn", "Players: Ann, Bo\nAnn: a1-b1", "Bo: a1-a2", "Ann: a1-a2"),
        ("capture", "log.turn", "", "P1: a1-a2", "P3: a1-a2"),
        ("donsol", "log.brackets", "", "[5D 7S 7C 2H]", "5D"),
        ("donsol", "log.brackets", "[5D 7S 7C 2H]", "5D", "[2C 3C 4C 5C]"),
        ("capture", "log.game-over", "Size: 1x1\na1-b1 b1-b2 a2-b2", "a1-a2", "a1-a2 resign"),
        ("capture", "log.game-over", "", "a1-a2 resign", "resign a1-a2"),
        ("domino-hunt", "log.resign", "", "P2: resign", "resign"),
        ("domino-hunt", "log.resign", "Seats: 3", "[0-1 0-2 0-3]", "P2: resign"),
    ],
)
def test_rules_for_all_games(game, rule, before, legal, illegal):
    check_rule(game, rule, before, legal, illegal)


@pytest.mark.parametrize(
    ("claim", "rule"),
    [
        ("Result: P1", "log.result"),
        ("Result: draw", "log.result"),
        ("Result: unfinished", "log.result"),
        ("Score: 1-0", "log.score"),
    ],
)
def test_a_false_claim_is_illegal_at_its_own_line(claim, rule):
    found = verdict(f"{BOX}{claim}\n{WHOLE}")
    assert (found.status, found.error.rule, found.error.line, found.outcome) == ("illegal", rule, 3, "P2")


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        (f"{BOX}resign", "P2"),
        (f"{BOX}P2: resign\nResult: P1", "P1"),
        ("Game: pegs\nresign", "lost"),
        ("Game: hexris\nresign", "ended"),
        ("Game: hexapawn\nBlack: resign\nResult: White won", "P1"),
    ],
)
def test_resigning(text, outcome):
    assert (verdict(text).status, verdict(text).outcome) == ("legal", outcome)


def test_a_well_formed_step_is_never_a_name():
    assert verdict("Game: Phutball\np1, h11").steps == 2
    assert verdict("Game: Phutball\nP1: h11").steps == 1
    assert verdict("Game: Hexapawn\nPlayers: A, B\nb2\na:b2").steps == 2


def test_an_arrow_joins_points_but_is_a_button_on_the_controller():
    assert verdict("Game: Hexris\n[AM AS] a*2 → 2. ←←↓").steps == 7
    assert verdict("Game: Hexris\n[AM AS]\n-> <- ->").steps == 4


def test_many_games_keep_their_headers_and_faults_stay_apart():
    text = f"{BOX}Result: P2\n{WHOLE}\n\nTable 2\n\nGame 2:\na1_b1\n"
    text += "Players: Cy, Di\nb1-c1\nSize: 1x2\nCy: b1-c1\n"
    text += "Game: Donsol\n[5D\n\nLevel: hard\nGame: Hexris\nGame: Capture\ne5-f5"
    assert [(each.line, each.game, each.status) for each in verdicts(text)] == [
        (1, "capture", "legal"),
        (8, "capture", "unreadable"),
        (10, "capture", "illegal"),
        (12, "capture", "legal"),
        (14, "donsol", "unreadable"),
        (17, "hexris", "legal"),
        (19, "capture", "legal"),
    ]


def test_a_line_with_a_step_is_never_taken_for_a_title():
    first, second = verdicts(f"{BOX}a1-b1\n\noops b1-b2\n\n{BOX}")
    assert (first.status, first.error.line, second.status) == ("unreadable", 5, "legal")


def test_the_game_may_come_from_the_caller():
    assert [each.game for each in check_text("a1-b1\nGame: pegs", game="Dots and Boxes")] == [
        "capture",
        "pegs",
    ]


def test_an_earlier_step_is_cited_by_its_line():
    assert verdict(f"{BOX}a1-a2\na1-b1\nb1-b2\nb1-a1").error.message == "a1-b1 was already drawn on line 4."


def test_a_name_is_only_ever_text():
    found = verdict(f"{BOX}Players: {{P2}}, {{when}}\nP2: a1-b1")
    assert found.error.message == "It is not {when}'s turn: {P2} to draw a line."


def test_the_limit_on_steps():
    deal = "Game: Six Sigma\n"
    assert verdict(f"{deal}b*100000").steps == 100_000
    found = verdict(f"{deal}b*60000 b*60000")
    assert found.status == "unreadable" and "limit of 100,000 steps" in found.error.message


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"PK\x03\x04\x14\x00\x06\x00" + bytes(range(256)), "not text, nor an .xlsx"),
        (b" " * (50 * 2**20 + 1), "50 MB"),
    ],
    ids=["workbook", "huge"],
)
def test_files_that_are_refused_whole(data, words):
    with pytest.raises(PrintkitError, match=words):
        read_text(BytesIO(data))


@pytest.mark.parametrize("name", ["Zoë", "José", "Míša", "Олег", "Ελένη", "Åsa", "Ñ", "♥"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_files_are_decoded_rightly(name, encoding):
    text = f"Game: Capture\r\nPlayers: {name}, Bo\r\n".encode(encoding, "ignore").decode(encoding)
    assert read_text(BytesIO(text.encode(encoding))).removeprefix("\ufeff") == text


@given(st.text(st.sampled_from("→←−–×♥\ufe0eéÃâ€Ж d2-4\n"), min_size=1))
@example("d2→d4")
def test_valid_utf_8_is_never_read_as_anything_else(words):
    text = f"Game: Pegs\n{words}"
    assert read_text(BytesIO(text.encode())) == text


@pytest.mark.parametrize("stray", ["Sise: 2x2", "Gmae,Hexapawn", "Palyers: Cy, Di"])
def test_a_mistyped_header_is_charged_to_the_game_that_it_heads(stray):
    found = verdicts(f"{BOX}{WHOLE}\n\n{stray}\nPlayers: Cy, Di\n{WHOLE}")
    assert [(each.line, each.status) for each in found] == [(1, "legal"), (5, "unreadable")]


def test_another_games_header_is_not_passed_on():
    found = verdicts(f"Game: Capture\nSpots: 3\n{WHOLE}\nSize: 1x1\n{WHOLE}")
    assert [each.status for each in found] == ["unreadable", "legal"]


@pytest.mark.parametrize("text", ["3+\n(Ann* - Bo)\n1-2 ! II!", "1-2\n\nII\nGame: Pegs"])
def test_sprouts_records_may_be_spread_over_lines(text):
    found = verdicts(f"Game: Sprouts\n{text}")[0]
    assert (found.status, found.outcome, found.steps) == ("legal", "P2", 1)


def test_a_seat_in_a_cell_is_a_name_only_under_who():
    assert verdict("Game,Phutball\nNo,Who,Move\n1,P1,p1\n2,,p2,h5").steps == 3
    assert "If P1 is a player, put a colon" in verdict("Game,Capture\n1,P1,a1-b1").error.message

"""Ways of saying who won, who began and which rules held, that must never give the wrong verdict."""

import pytest

from tests.support import verdict, verdicts

HEXAPAWN, ANN_WINS = "Game: Hexapawn\nPlayers: Ann, Bo\n", "a1-a2 c3-c2 a2xb3\n"
SPROUTS = "Game: Sprouts\nPlayers: Ann, Bo\n"
SEVEN_LINES = "1(4)3 3(5)3[1,2,4] 1(6)1[3-5] 4(7)5[3] 2(8)2 6(9)7[1,4] 2(10@1)8\n"
BO_RESIGNS = [("Bo", "Game: Hexapawn"), ("Ann", "a1-a2"), ("Bo", "c3-c2"), ("Bo", "resign")]


def chat(layout):
    return "".join(layout.format(n=n, who=who, text=text) for n, (who, text) in enumerate(BO_RESIGNS))


@pytest.mark.parametrize(
    ("result", "outcome"), [("Ann lost", "P2"), ("Bo lost to Ann", "P1"), ("Ann Lee", "P1"), ("bo", "P2")]
)
def test_a_result_may_name_the_loser(result, outcome):
    found = verdict(f"{HEXAPAWN}Result: {result}\n")
    assert (found.status, found.outcome) == ("reported", outcome)


@pytest.mark.parametrize(
    "lines",
    [
        "Result: Bo resigned",
        "Result: Bo Resigned",
        "Result: Bo gave up",
        "Result: Bo forfeited",
        "Result: Ann 0 Bo 1",
        "Result: Ann and Bo drew",
        "Result: Ann?",
        "Result: lost",
        "Score: 15-10",
        "Result: Ann\nSorry, I meant Bo",
    ],
)
def test_a_result_that_does_not_plainly_name_the_winner_is_refused(lines):
    assert verdict(f"{HEXAPAWN}{lines}\n").status == "unreadable"


@pytest.mark.parametrize(
    "layout",
    [
        "Dec 18, 2026  7:4{n}:10 PM (Read by you after 3 seconds)\n{who}\n{text}\n\n",
        "19:4{n}:10 From {who} to Everyone:\n\t{text}\n",
        "18/12/2026 7:4{n} da noite - {who}: {text}\n",
        "١٨/١٢/٢٠٢٦، ٧:٤٠ م - {who}: {text}\n",
    ],
)
def test_the_sender_of_a_resignation_loses(layout):
    found = verdict(chat(layout))
    assert (found.status, found.outcome, list(found.players)) == ("legal", "P1", ["Ann", "Bo"])


@pytest.mark.parametrize(
    "layout",
    [
        "{who}\n — \n18/12/2026 19:4{n}\n{text}\n",
        "From: {who}\nType: incoming\nSent: Fri, 18 Dec 2026 19:4{n}:10 +0000\n\n{text}\n\n",
        "{who}\n{text}\nDec 18, 2026 7:4{n}:10pm\n\n",
    ],
)
def test_a_resignation_is_not_guessed_where_the_senders_are_not_found(layout):
    assert "does not say who resigned" in verdict(chat(layout)).error.message


@pytest.mark.parametrize(
    "log",
    [
        *(
            f"{HEXAPAWN}{ANN_WINS}\n{talk}\n"
            for talk in ("Order: Bo, Ann", "Bo then Ann", "Bo made the opening move", "Ann goes after Bo")
        ),
        f"{HEXAPAWN}a1-a2 (Bo) c3-c2 (Ann) a2xb3 (Bo)\n",
        f"Game: Hexapawn\nPlayers: Ann (B), Bo (W)\n{ANN_WINS}",
        f"Game: Hexapawn\nPlayers: Ann ⚫, Bo ⚪\n{ANN_WINS}",
        f"Game,Player 1,Player 2,Colour,Moves\nHexapawn,Ann,Bo,B,{ANN_WINS}",
    ],
)
def test_a_sign_that_the_second_name_began_asks_who_was_first(log):
    assert "First: " in verdict(log).error.message


@pytest.mark.parametrize(
    "talk",
    [
        "whoever draws the final line is the loser",
        "loser is the one who moves last",
        "giveaway version",
        "practising misere for next week",
        "next week normal, this was misere",
        "next week misere again",
    ],
)
def test_misere_by_another_name_is_asked_about(talk):
    assert "'Play: misere'" in verdict(f"{SPROUTS}{SEVEN_LINES}\n{talk}\n").error.message


def test_same_rules_again_does_not_fall_back_to_the_usual_ones():
    found = verdicts(f"{SPROUTS}Play: misere\n{SEVEN_LINES}\nSame rules again\n{SPROUTS}{SEVEN_LINES}")
    assert [each.status for each in found] == ["legal", "unreadable"]


@pytest.mark.parametrize("talk", ["victory for Bo", "🏆 Bo", "Ann was disqualified"])
def test_another_winner_in_passing_is_refused(talk):
    assert verdict(f"{HEXAPAWN}{ANN_WINS}\n{talk}\n").status == "unreadable"


@pytest.mark.parametrize(
    "talk", ["Next week we try 4x4", "Bo arrived first", "no handicap", "Best,\nTom\n020 7946 0000"]
)
def test_talk_that_is_beside_the_point_changes_nothing(talk):
    found = verdict(f"{HEXAPAWN}{ANN_WINS}\n{talk}\n")
    assert (found.status, found.outcome) == ("legal", "P1")


def test_steps_below_talk_after_the_end_are_not_called_illegal():
    found = verdict(f"{HEXAPAWN}{ANN_WINS}one more\n{ANN_WINS}")
    assert found.status == "unreadable"
    assert "'Game:' line" in found.error.message


@pytest.mark.parametrize(
    ("table", "status"),
    [
        ("Game,Home,Away,Result\nHexapawn,Ann,Bo,1-0\n", "reported"),
        ("Game,Player 1,Player 2,Won by\nHexapawn,Ann,Bo,Ann\n", "reported"),
        (f"Board,Game,White,Black,Moves\n3,Hexapawn,Ann,Bo,{ANN_WINS}", "legal"),
    ],
)
def test_a_clubs_own_headings_are_understood(table, status):
    found = verdict(table)
    assert (found.status, found.outcome, list(found.players)) == (status, "P1", ["Ann", "Bo"])


def test_a_spoilt_step_under_the_movers_name_is_the_fault_and_not_the_turn_after_it():
    error = verdict(f"{HEXAPAWN}Ann: a1-a2\nBo: banana\nAnn: a2xb3\n").error
    assert (error.line, error.text, error.rule) == (4, "banana", None)

"""Replay, hint, play and learn."""

import re
from io import StringIO
from pathlib import Path
from xml.etree import ElementTree

import pytest

from printkit.games.catalog import catalog
from tests.pdf_reading import page_texts
from tests.support import against_random, match, verdict

EXAMPLES = Path(__file__).parents[2] / "examples"
QUICK = {
    "capture": ["--size", "2x3"],
    "hexris": ["--level", "hard"],
    "six-sigma": ["--floors", "1"],
    "phutball": ["--size", "9x7"],
}


@pytest.fixture
def play(cli, monkeypatch):
    def run(typed, *arguments):
        monkeypatch.setattr("sys.stdin", StringIO(typed))
        return cli("play", *arguments)

    return run


@pytest.mark.parametrize("game", [game.id for game in catalog()])
def test_computers_write_a_log_that_is_checked_and_drawn(game, cli):
    for name in ("a.log", "b.log"):
        assert cli("play", game, *QUICK.get(game, []), "--computer", "all", "--seed", 7, "-o", name).code == 0
    text = Path("a.log").read_text("utf-8")
    found = verdict(text)
    assert text == Path("b.log").read_text("utf-8")
    assert found.status == "legal" and found.outcome != "unfinished"
    assert cli("replay", "a.log", "-o", "a.pdf").code == 0
    pages = " ".join(page_texts(Path("a.pdf").read_bytes()))
    assert re.findall(r"Step (\d+)", pages) == [str(step + 1) for step in range(found.steps)]


@pytest.mark.parametrize(
    ("headers", "games", "least"),
    [
        ("Capture\nSize: 2x3", 10, 9),
        ("Pipelayer\nSize: 4", 10, 10),
        ("Hexapawn\nSize: 4x4", 10, 9),
        ("Phutball\nSize: 9x7", 20, 19),
        ("Hako", 10, 10),
        ("Domine\nHand 1: 0-0 1-2 2-5 3-6 4-4 1-5 2-3\nHand 2: 1-1 0-3 3-4 4-5 2-6 0-6 3-3", 60, 40),
        ("Domino Hunt", 300, 190),
        ("Pegs\nBoard: triangle", 3, 3),
        ("Steve\nChase: 2", 10, 10),
        ("Six Sigma\nFloors: 2", 40, 30),
    ],
)
def test_the_computer_clearly_beats_random_play(headers, games, least):
    log = f"Game: {headers}"
    seats = [seed % match(log).rules.seats for seed in range(games)]
    outcomes = [against_random(log, seat, seed).outcome for seed, seat in enumerate(seats)]
    assert (
        sum(outcome in ("won", f"P{seat + 1}") for outcome, seat in zip(outcomes, seats, strict=True))
        >= least
    )


@pytest.mark.parametrize(
    ("headers", "games"), [("Donsol", 20), ("Scoundrel", 20), ("Hexris\nLevel: easy", 2)]
)
def test_the_computer_gets_much_further_than_random_play(headers, games):
    computer, chance = (
        sum(against_random(f"Game: {headers}", seat, s).score[-1] for s in range(games)) for seat in (0, None)
    )
    assert computer > 3 * chance


def test_a_refused_step_is_explained_and_asked_for_again(play):
    result = play(
        "help\nb1-b3\nbanana\nb1-b2\nhint\nundo\na1-a2\nquit\n",
        "hexapawn",
        "--computer",
        "black",
        "--seed",
        1,
    )
    for words in (
        "take back your last step",
        "cannot reach b3",
        "Hexapawn, rule 2",
        "Try: b1-b2",
        "Black wins",
        "Took back b1-b2",
    ):
        assert words in result.out
    assert re.findall("White: (.*)", Path("hexapawn-1.log").read_text()) == ["a1-a2"]
    assert "--resume hexapawn-1.log" in result.out


def test_a_log_is_never_overwritten(play):
    Path("capture-1.log").write_text("mine")
    assert "already exists" in play("", "capture", "-o", "capture-1.log").err
    assert play("a1-b1\n", "capture").code == 0
    assert Path("capture-1.log").read_text() == "mine" and "a1-b1" in Path("capture-2.log").read_text()


def test_resuming_keeps_what_was_typed_and_finishes_the_game(play):
    typed = (
        "Club night\n\nGame: Capture\nSize: 1x1\nPlayers: Zoë, Bo\na1-b1 b1-b2 # so far\nResult: unfinished\n"
    )
    Path("x.log").write_bytes(typed.encode("utf-16"))
    assert "no step of yours" in play("undo\na2-b2\n", "--resume", "x.log", "--computer", "Bo").out
    text = Path("x.log").read_text("utf-8")
    assert text == typed.replace("Result", "# Result") + "Zoë: a2-b2\nBo: a1-a2\nResult: Bo\n"
    assert "is over" in play("", "--resume", "x.log").err


def test_an_interruption_loses_nothing(cli, monkeypatch):
    typed = iter(["a1-b1", "c1-c2"])

    def answer(prompt):
        return next(typed, None) or (_ for _ in ()).throw(KeyboardInterrupt)

    monkeypatch.setattr("builtins.input", answer)
    assert cli("play", "capture", "-o", "x.log").code == 0
    assert verdict(Path("x.log").read_text()).steps == 2


def test_nobody_can_choose_their_own_luck(play):
    result = play("[AM]\nright [AM]\nundo\nright\nquit\n", "six-sigma", "--seed", 3, "-o", "x.log")
    first, again = re.findall(r"You find (.*)", result.out)
    assert "printkit deals and rolls" in result.out
    assert first == again and "Ace of Moons" not in first


@pytest.mark.parametrize("game", ["domine", "domino-hunt"])
def test_the_other_hand_is_never_shown(game, play):
    result = play("hint\nquit\n", game, "--computer", "P2", "--seed", 4, "-o", "x.log")
    state = match(Path("x.log").read_text()).state
    mine, theirs = state.hands if game == "domine" else (seat.dominoes | seat.cards for seat in state.seats)
    shown = set(re.findall(r"[\w-]+", result.out.replace("living 0-0", "")))
    assert {str(each) for each in mine} <= shown and not {str(each) for each in theirs} & shown


def test_two_people_pass_the_screen_between_turns(play):
    assert "Pass to Ann" in play("\nquit\n", "domine", "--players", "Ann, Bo").out


def test_hako_lets_only_the_rolled_face_be_set(play):
    faces = "".join(f"m13={face}\n" for face in ("day", "N", "NE", "NS", "NES", "night"))
    results = [play(f"{face}\n", "hako", "--seed", 2) for face in faces.split()]
    assert sum("That is not what was rolled" in result.out for result in results) == 5


def test_hako_lifts_before_it_rolls(play):
    Path("x.log").write_text("Game: Hako\n" + " ".join(f"{letter}13=N" for letter in "jklmnopq"))
    tries = "".join(f"r13={face}\n" for face in ("day", "N", "NE", "NS", "NES", "night"))
    result = play(f"q13\nj13\n{tries}", "--resume", "x.log", "--seed", 1)
    assert result.out.count("First choose one of") > 1
    assert re.search(r"P1: j13-r13=\w+", Path("x.log").read_text())


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ("Game: Hexapawn", "with best play Black wins. No step saves White."),
        ("Game: Capture\nSize: 2x2", "P1 wins by 2 boxes. Winning steps for P1: a1-b1"),
        ("Game: Capture\nSize: 1x2", "it is a draw. Best steps for P1: b1-b2"),
        ("Game: Pegs", "the game can be won"),
        ("Game: Pegs\nBoard: triangle\nFinish: b3", "the game is lost"),
        ("Game: Capture", "Not solved"),
        ("Game: Donsol\n[5D 7S 7C 2H]", "Legal steps: 5D 7S 7C 2H escape Not solved"),
        ("Game: Donsol", "a room of 4 cards is to be dealt"),
    ],
)
def test_hints(cli, log, words):
    Path("x.log").write_text(log)
    assert words in " ".join(cli("hint", "x.log", "--seconds", 600).out.split())


@pytest.mark.parametrize("game", [game.id for game in catalog()])
def test_a_replay_ends_on_the_fault_with_its_rule(game, cli):
    log = EXAMPLES / f"{game}-mistake.log"
    assert cli("replay", log, "-o", "x.pdf").code == cli("hint", log).code == 1
    assert re.search(r"Illegal: .* rule \d+:", page_texts(Path("x.pdf").read_bytes())[-1])


def test_replay_picks_steps_positions_and_games(cli):
    cli("replay", EXAMPLES / "capture.log", "--every", 5, "-o", "x.pdf")
    assert re.findall(r"Step (\d+)", page_texts(Path("x.pdf").read_bytes())[0]) == ["5", "10", "12"]
    cli("replay", EXAMPLES / "hexapawn-machine.log", "--number", 2, "--at", 2, "-o", "x.svg")
    assert "Black captures on a2, from b3" in " ".join(ElementTree.parse("x.svg").getroot().itertext())
    assert "use 0 to 12" in cli("replay", EXAMPLES / "capture.log", "--at", 13, "-o", "x.png").err


def test_a_web_replay_keeps_names_as_text_and_an_unreadable_log_draws_nothing(cli):
    Path("x.log").write_text("Game: Capture\nPlayers: <script>, {{ Bo }}\na1-b1")
    assert cli("replay", "x.log", "-o", "x.html").code == 0
    page = Path("x.html").read_text("utf-8")
    assert (page.count("<script"), page.count("<figure")) == (2, 2) and "&lt;script&gt; and {{ Bo }}" in page
    Path("x.log").write_text("Game: Capture\na1_b1")
    assert cli("replay", "x.log", "-o", "y.pdf").code == 2 and not Path("y.pdf").exists()


def test_learn_names_each_bead_that_was_removed(cli):
    out = cli("learn", EXAMPLES / "hexapawn-machine.log").out
    assert re.findall(r"Game (\d) .*cost bead (\w) of box (\d)", out) == [("1", "C", "1"), ("3", "A", "2")]
    assert re.search(r"Box +1 +A B -", out) and "can still be beaten" in out
    assert "Machine: matchbox" in cli("learn", EXAMPLES / "hexapawn.log").err


def test_a_simulated_machine_becomes_unbeatable_and_is_drawn(cli):
    result = cli("learn", "--simulate", 2000, "-o", "curve.pdf")
    assert "cannot be beaten" in result.out
    assert "How the matchboxes learned" in page_texts(Path("curve.pdf").read_bytes())[0]


def test_a_wrong_face_is_offered_each_turn_of_the_die_on_that_cell(play):
    offered = re.search("Try: (.*)", play("m13=night\n", "hako", "--seed", 2).out)[1]
    assert sorted(offered.split(", ")) == ["m13=ES", "m13=NE", "m13=NW", "m13=SW"]


def test_taking_back_a_real_draw_does_not_show_it_to_the_next_player(play):
    deal = "\n0-3 1-2 6-6\n7C 2H 5H KS 7D\n\n2-5 3-4 1-4\n3C 4S 9D JH 8C\n\n"
    out = play(f"{deal}undo\nquit\n", "domino-hunt", "--real", "--players", "Ann, Bo").out
    assert "Took back Bo's draw." in out and "JH" not in out


def test_undo_in_an_open_bracket_drops_only_that(play):
    play("9D QS 6C 8H\nescape\n[2C 3C\nundo\n2C 3C 4C 5C\nquit\n", "donsol", "--real", "-o", "x.log")
    assert Path("x.log").read_text().endswith("escape\n[2C 3C 4C 5C]\n")


def test_the_computer_plays_no_real_hand_that_it_has_not_been_told(play):
    Path("x.log").write_text("Game: Domine\n4a1d\n")
    result = play("", "--resume", "x.log", "--real", "--computer", "P2")
    assert result.code == 2 and Path("x.log").read_text() == "Game: Domine\n4a1d\n"


def test_a_name_that_a_log_would_cut_short_is_refused(play):
    assert play("", "capture", "--players", "Ann, Bo #2").code == 2

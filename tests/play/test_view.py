"""Two games that differ only in another's hand look the same to a player."""

from io import StringIO
from pathlib import Path
from random import Random

import pytest

from printkit.games.catalog import catalog
from printkit.games.domino_hunt.notation import Draw
from printkit.games.domino_hunt.table import DOMINOES
from printkit.model.pieces.cards import PACK
from printkit.model.rules import CHANCE, Illegal
from printkit.play.session import Session
from printkit.play.table import GameTable
from printkit.play.view import View

ANN, BO = 0, 1
HUNT = "Game: Domino Hunt\nPlayers: Ann, Bo\n"


def domine_twins(rng):
    """Logs with Bo to move. What Ann has not played is different in the second."""
    session = Session.start(catalog().find("domine"), {}, "Ann, Bo", rng.randrange(1000))
    for _ in range(rng.choice([1, 2, 5, 6, 9])):
        session.push(rng.choice(list(session.legal())))
    state = session.match.state
    spare = [each for each in session.rules.dominoes if each not in state.hands[ANN] | state.hands[BO]]
    hidden = state.left_in_hand(ANN)
    other = state.hands[ANN].difference(hidden).union(rng.sample(spare, len(hidden)))
    steps = " ".join(map(str, state.played))
    bos = f"Hand 2: {' '.join(map(str, state.hands[BO]))}\n" if rng.random() < 0.6 else ""
    return [
        f"Game: Domine\nPlayers: Ann, Bo\nHand 1: {' '.join(map(str, hand))}\n{bos}{steps}\n"
        for hand in (state.hands[ANN], other)
    ]


def hunt_twins(rng):
    while True:
        table = GameTable(Session.resume(HUNT), (), rng.randrange(1000))
        match, length = table.match, rng.randint(5, 14)
        while match.actor is not None and not (match.actor == BO and len(match.steps) >= length):
            table.advance()
        if match.actor == BO and (twin := with_anns_hand_changed(match, rng)):
            return [HUNT + " ".join(map(str, each.steps)) + "\n" for each in (match, twin)]


def with_anns_hand_changed(match, rng):
    """None, if the change would have shown in play."""
    drawn = {each for step in match.steps if isinstance(step, Draw) for each in step.dominoes + step.cards}
    ann = match.state.seats[ANN]
    swaps = {}
    for held, stock in ((ann.dominoes, DOMINOES), (ann.cards, PACK)):
        swaps |= zip(sorted(held), rng.sample(sorted(set(stock) - drawn), len(held)), strict=True)
    twin = Session.resume(HUNT)
    try:
        for step in match.steps:
            if isinstance(step, Draw):
                twin.push(Draw(*(tuple(swaps.get(each, each) for each in things) for things in step)))
            else:
                twin.push(step)
    except Illegal:
        return None
    return twin.match if twin.match.state.revealed == match.state.revealed else None


@pytest.fixture(params=[(twins, seed) for twins in (domine_twins, hunt_twins) for seed in range(6)])
def twins(request):
    make, seed = request.param
    logs = make(Random(seed))
    assert logs[0] != logs[1]
    return logs


@pytest.fixture
def run(cli, monkeypatch):
    def run(log, *arguments, typed=""):
        Path("game.log").write_text(log, "utf-8")
        monkeypatch.setattr("sys.stdin", StringIO(typed))
        return cli(*arguments, "game.log")

    return run


def test_views_are_equal(twins):
    first, second = (Session.resume(log).match for log in twins)
    for seat in (BO, None):
        for count in range(len(first.steps) + 1):
            assert View(first, seat).state_after(count) == View(second, seat).state_after(count)
    assert View(first, ANN).state != View(second, ANN).state


@pytest.mark.parametrize("ending", ["", "9a9d", "JK", "zz", "[2C]", "Ann: 2C", "Result: Ann", "Bo resigns"])
def test_hint_is_the_same_with_any_fault(twins, run, ending):
    first, second = (run(f"{log.rstrip()} {ending}".replace(" Result", "\nResult"), "hint") for log in twins)
    assert first == second and first.out


@pytest.mark.parametrize("way", [[], ["--real"], ["--computer", "Ann"]])
def test_play_is_the_same_through_faults_hints_and_undo(twins, run, way):
    typed = "\nhint\nzz\n9a9d\nJK\n[2C]\nresign\n"
    first, second = (run(log, "play", *way, "--seed", 1, "--resume", typed=typed) for log in twins)
    assert first == second and "Bo resigned" in first.out


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("make", [domine_twins, hunt_twins])
def test_play_is_the_same_through_undo(make, seed, run):
    """Bo takes back a step that leaves him to move, or to draw, in both games."""
    rng, step = Random(seed), None
    while step is None:
        logs = make(rng)
        step = next((each for each in Session.resume(logs[0]).legal() if keeps_screen(logs, each)), None)
    first, second = (run(log, "play", "--real", "--resume", typed=f"\n{step}\nundo\nhint\n") for log in logs)
    assert first == second and f"Took back {step}" in first.out


def keeps_screen(logs, step):
    views = []
    for session in map(Session.resume, logs):
        if step not in session.rules.steps(session.match.state):
            return False
        session.push(step)
        views.append(View.of_mover(session.match))
    return views[0].seat == views[1].seat == BO and views[0].state == views[1].state


def test_real_deals_are_the_same_to_the_next_player(cli, monkeypatch):
    """Ann holds the 0-3 in both games, and Bo mistypes it. He undoes his deal, and then hers."""
    outputs = []
    for anns in ("0-3 1-2 6-6\n7C 2H 5H KS 7D", "1-1 0-3 5-6\n10C 2H 9H QS AD"):
        bos = "0-3 3-4 1-4\n2-5 3-4 1-4\n2H 4S 9D JH 8C\nundo\nundo\nquit\n"
        Path("a.log").unlink(missing_ok=True)
        monkeypatch.setattr("sys.stdin", StringIO(f"\n{anns}\n\n{bos}"))
        outputs.append(cli("play", "domino-hunt", "--real", "--players", "Ann, Bo", "-o", "a.log").out)
    assert outputs[0] == outputs[1] and "Took back Ann's draw" in outputs[0]
    assert outputs[0].count("does not fit the hidden hands") == 2 and "0-3" not in outputs[0]


def test_a_real_hand_of_domine_is_refused_without_naming_the_others(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", StringIO("1-4 2-2 4-6 3-6 0-3 1-5 4-5\n0-0 0-1 0-2 1-1 1-2 1-3 4-6\n"))
    out = cli("play", "domine", "--real").out
    assert "Hand 2 does not fit" in out and "4-6" not in out


@pytest.mark.parametrize(
    ("log", "code"),
    [
        ("Game: Domine\nHand 1: 1-4 2-2 4-6 3-6 0-3 1-5 4-5\n4a1d", 0),
        ("Game: Domine\nHand 1: 1-4 2-2 4-6 3-6 0-3 1-5\n", 2),
        (f"{HUNT}[0-3 2-2 4-6] [7C 2H 5H KS 7D]\n[2-5 3-4 1-4] [3C 4S 9D JH 8C]\nAnn: 7C\nBo: 5S", 1),
        (f"{HUNT}[0-3 2-2 4-6] [7C 2H 5H KS 7D] [2-5 3-4 2-2]", 1),
        (f"{HUNT}[0-3 2-2 4-6] [7C 2H 5H KS 7X]", 2),
    ],
)
@pytest.mark.parametrize("command", [["hint"], ["play", "--resume"]])
def test_a_hand_is_not_shown_for_a_fault_or_a_missing_hand(run, log, code, command):
    found = run(log, *command, typed="\n")
    assert found.code == code
    assert not any(secret in found.out + found.err for secret in ("2-2", "4-6", "KS", "7X", "JH"))


def test_the_computers_turn_shows_no_persons_hand():
    table = GameTable(Session.start(catalog().find("domino-hunt"), {}, "Ann, Bo, Cy"), {0}, 1)
    while table.match.actor == CHANCE:
        table.advance()
    assert not any(seat.cards for seat in table.view.state.seats)

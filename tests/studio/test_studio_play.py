"""Play by taps, through the screens' own values."""

from itertools import islice
from random import Random

import pytest

from printkit import check_text
from printkit.games.catalog import catalog
from printkit.model.rules import CHANCE
from printkit.play.puzzles import puzzle_games
from printkit.studio import playing
from printkit.studio.position import Position
from printkit.studio.screens import Values
from printkit.studio.turns import follow

GAMES = [game.id for game in catalog()]
SMALL = {
    "capture": {"size": "2x2"},
    "phutball": {"size": "5x5"},
    "pipelayer": {"size": "3"},
    "six-sigma": {"gear": "yes"},
}


def start(game, way="screen", **options):
    return playing.screen(Values({"game": game, "way": way, "do": "start", "seed": "1"} | options))


def press(screen, **values):
    return playing.screen(Values(dict(screen.address) | values))


def offered(screen):
    found = screen.context["targets"]
    targets = [*(target for target, _ in found.places), *found.keys, *found.buttons.values(), found.done]
    return {each.name: each for each in targets if each and each.is_next}


def tap(screen, *names):
    for name in names:
        screen = press(screen, tap=offered(screen)[name].name)
    return screen


def steps_of(screen):
    return list(screen.context["position"].sitting.steps)


def words_by_taps(position, tapped):
    """Every step that some taps from here can make."""
    turn = follow(position.table, position.taps, tapped, is_real=False)
    if turn.word:
        return {turn.word}
    return {word for name in turn.choices for word in words_by_taps(position, (*tapped, name))}


@pytest.mark.parametrize("way", ["screen", "real"])
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_offered_can_be_tapped_and_makes_a_legal_log(game, way):
    screen, rng = start(game, way, **SMALL.get(game, {})), Random(1)
    for _ in range(40):
        if (seat := screen.context["position"].covered_for) is not None:
            screen = press(screen, seen=str(seat))
        choices = list(screen.context["position"].turn.choices)
        assert set(choices) == set(offered(screen))
        if choices:
            screen = tap(screen, rng.choice(choices))
            # A real deal offers what another may hold, or its gaps would show that hand.
            assert screen.context["problem"] == "" or "hidden hands" in screen.context["problem"]
    (verdict,) = check_text(playing.download(Values(screen.address)).data.decode())
    assert (verdict.status, verdict.steps) == ("legal", len(steps_of(screen))) and verdict.steps >= 2


@pytest.mark.parametrize("game", [game for game in GAMES if game != "hako"])
def test_the_taps_reach_every_legal_step_and_no_other(game):
    sitting, rng = start(game, **SMALL.get(game, {})).context["position"].sitting, Random(2)
    for _ in range(8):
        position = Position(sitting._replace(seen=Position(sitting).match.actor))
        legal = sorted(map(position.table.session.spell, islice(position.table.session.legal(), 500)))
        if legal:
            assert words_by_taps(position, ()) == set(legal)
            sitting = position.sitting._replace(steps=(*position.sitting.steps, rng.choice(legal)))


def test_a_chain_of_jumps_can_stop_or_go_on():
    screen = playing.screen(Values({"log": "Game: Phutball\nSize: 9x7\nd6 e7"}))
    assert steps_of(tap(screen, "d5", "d7", "done")) == ["d5-d7"]
    assert steps_of(tap(screen, "d5", "d7", "f7")) == ["d5-d7-f7"]


def test_a_real_hako_turn_is_the_lift_the_roll_the_cell_and_the_way():
    log = "Game: Hako\n" + " ".join(f"{column}13=day" for column in "jklmnopq")
    screen = playing.screen(Values({"log": log, "real": "yes"}))
    assert steps_of(tap(screen, "j13", "opposite", "m14", "EW")) == ["j13-m14=EW"]


def test_a_typed_step_must_match_the_roll():
    screen = start("hako")
    rolled = {str(step) for step in screen.context["position"].turn.rolled_steps}
    other = next(word for word in ("m13=day", "m13=night") if word not in rolled)
    refused = press(screen, do="type", word=other)
    assert "was rolled" in refused.context["problem"] and steps_of(refused) == []
    assert steps_of(press(screen, do="type", word=min(rolled))) == [min(rolled)]


def test_undo_takes_back_the_computers_reply_too():
    screen = tap(start("hexapawn", "first"), "b1", "b2")
    assert not offered(screen)
    screen = press(screen, do="computer")
    assert len(steps_of(screen)) == 2 and steps_of(press(screen, do="undo")) == []


def test_undo_at_a_real_table_takes_back_a_deal():
    screen = tap(start("donsol", "real"), "JK", "JK", "2H", "3S")
    assert steps_of(screen) == ["[JK JK 2H 3S]"]
    assert press(screen, do="undo").context["position"].match.actor == CHANCE


def test_the_computers_hand_is_never_shown():
    screen = start("domine", "second")
    position = screen.context["position"]
    assert screen.context["log"] is None and position.is_computers_turn
    assert set(position.taps.boxes) == set(map(str, position.match.state.hands[1]))


@pytest.mark.parametrize("game", [game.id for game in puzzle_games()])
def test_each_kind_of_puzzle_is_solved_by_taps(game):
    screen = playing.screen(Values({"game": game, "puzzle": "easy", "seed": "1"}))
    for step in screen.context["puzzle"].problem.line[: len(screen.context["puzzle"].answer)]:
        position = screen.context["position"]
        assert position.is_solved is None
        lifted = [str(step.lifted)] if getattr(step, "lifted", None) else []
        screen = tap(screen, *lifted, *next(iter(position.taps.routes(step))))
        screen = tap(screen, "done") if "done" in offered(screen) else screen
    assert screen.context["position"].is_solved is True


def test_a_hako_puzzle_knows_its_roll_before_the_lift():
    screen = playing.screen(Values({"game": "hako", "puzzle": "medium", "seed": "5"}))
    (answer,) = screen.context["puzzle"].answer
    hinted = [name for name, each in offered(press(screen, do="hint")).items() if "hinted" in each.looks]
    assert hinted == [answer.partition("-")[0]]
    assert press(screen, do="type", word=answer).context["position"].is_solved


def test_a_hint_marks_only_the_next_tap():
    screen = playing.screen(Values({"game": "phutball", "puzzle": "easy", "seed": "5"}))
    for name in screen.context["puzzle"].answer[0].split("-"):
        assert [key for key, each in offered(press(screen, do="hint")).items() if "hinted" in each.looks] == [
            name
        ]
        screen = tap(screen, name)


@pytest.mark.parametrize(
    ("game", "way", "options", "names"),
    [
        ("capture", "second", {"size": "2x2", "players": "Ann"}, ("Computer", "Ann")),
        ("domino-hunt", "first", {"seats": "3", "players": "Ann"}, ("Ann", "Computer A", "Computer B")),
        ("domine", "screen", {"set": "double-nine", "players": "Ann, Bo"}, ("Ann", "Bo")),
    ],
)
def test_a_new_game_keeps_the_settings_but_not_the_deal(game, way, options, names):
    context = start(game, way, **options).context
    assert context["position"].match.players.names == names
    assert dict(context["again"]) == {"game": game, "way": way} | options


@pytest.mark.parametrize(
    "log", ["a1-a2 c3-c2", "Game: Hexapawn\na1-a2 c3-c2\nGame: Capture\n", "White,Black\na1-a2,c3-c2\n"]
)
def test_play_goes_on_from_any_checked_game(log):
    screen = tap(playing.screen(Values({"log": log, "game": "hexapawn", "resumed": "1"})), "a2", "b3")
    (verdict,) = check_text(playing.download(Values(screen.address)).data.decode())
    assert (verdict.steps, verdict.outcome) == (3, "P1")

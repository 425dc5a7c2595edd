"""The computer's strengths."""

from random import Random

import pytest

from benchmarks.strengths import BOARDS, CAREFUL, contest
from printkit.base.errors import BadOption
from printkit.games.catalog import catalog
from printkit.model.search.strategy import STRATEGY
from printkit.play.strengths import computer_player
from tests.support import match


def picks(log, strength, seeds=20):
    played = match(log)
    player = computer_player(played.game.part(STRATEGY)(played.rules), strength)
    steps = list(played.rules.steps(played.state))
    return [played.rules.spell(player.play(played.state, steps, Random(seed))) for seed in range(seeds)]


def test_every_game_for_two_is_measured():
    assert set(BOARDS) == {game.id for game in catalog() if 2 in game.players}


@pytest.mark.parametrize("game", BOARDS)
def test_gentle_loses_at_least_half_its_games_to_a_careful_beginner(game):
    games = 6 if game == "hako" else 30
    assert contest(game, CAREFUL, "gentle", games)[1] >= games / 2


@pytest.mark.parametrize(("stronger", "weaker"), [("fair", "gentle"), ("full", "fair")])
@pytest.mark.parametrize("game", ["phutball", "pipelayer"])
def test_each_strength_beats_the_one_below(game, stronger, weaker):
    results = contest(game, stronger, weaker, 12)
    assert results[1] > results[-1]


def test_gentle_takes_a_box_that_is_offered():
    assert set(picks("Game: Capture\nSize: 3x3\na1-b1 a1-a2 b1-b2", "gentle")) == {"a2-b2"}


def test_gentle_sometimes_draws_a_third_side_and_fair_never_does():
    log = "Game: Capture\na1-b1 a1-a2 c1-d1 c2-d2 e1-f1 f1-f2"
    thirds = {"a2-b2", "b1-b2", "c1-c2", "d1-d2", "e1-e2", "e2-f2"}
    assert thirds & set(picks(log, "gentle", 60))
    assert not thirds & set(picks(log, "fair", 60))


def test_the_matchbox_machine_draws_its_bead_at_any_strength():
    log = "Game: Hexapawn\nMachine: matchbox\na1-a2"
    assert picks(log, "gentle") == picks(log, "fair") == picks(log, "full")


def test_an_unknown_strength_is_refused():
    with pytest.raises(BadOption, match="gentle, fair or full"):
        picks("Game: Hexapawn", "fierce")

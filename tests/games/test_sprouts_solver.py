"""Sprouts: who wins, and how well the computer plays."""

from functools import cache
from itertools import combinations_with_replacement
from random import Random

import pytest

from printkit.games.sprouts import GAME
from printkit.games.sprouts.solver import STRATEGY
from printkit.model.search.budget import Budget, OutOfBudget
from tests.games.test_sprouts_plane import every_line, vague_game
from tests.support import against_random, match


def solve(steps):
    played = match(f"Game: Sprouts\n{steps}")
    return STRATEGY(played.rules).solve(played.state, Budget(positions=STRATEGY.positions))


@pytest.mark.parametrize(("play", "results"), [("normal", "LLWWWL"), ("misere", "WLLLWW")])
def test_known_winners(play, results):
    for spots, result in enumerate(results, 1):
        solution = solve(f"Spots: {spots}\nPlay: {play}")
        assert (solution.outcome, bool(solution.steps)) == (("P1", True) if result == "W" else ("P2", False))


@cache
def naive_mover_wins(drawing, room, is_misere):
    """`room` is how many ends each spot can still take, from spot 0."""
    is_stuck = True
    for start, end in combinations_with_replacement(range(len(room)), 2):
        after = (*(ends - (start, end).count(spot) for spot, ends in enumerate(room)), 1)
        for *_, made in every_line(drawing, start, end, len(room)) if min(after) >= 0 else ():
            is_stuck = False
            if not naive_mover_wins(made, after, is_misere):
                return True
    return is_stuck and is_misere


@pytest.mark.parametrize("play", ["normal", "misere"])
def test_a_winner_is_named_exactly_when_every_drawing_agrees(play):
    rules = GAME.rules(spots=4, play=play)
    strategy, kinds = STRATEGY(rules), set()
    for seed in range(12):
        for state, drawings, ends in vague_game(rules, Random(seed)):
            if len(state.lines) < 7 or len(drawings) > 40:
                continue
            room = (0, *(3 - ends.count(spot) for spot in range(1, rules.spot_count(state) + 1)))
            verdicts = {naive_mover_wins(drawing, room, rules.is_misere) for drawing in drawings}
            kinds.add(frozenset(verdicts))
            if len(verdicts) > 1:
                with pytest.raises(OutOfBudget):
                    strategy.solve(state, Budget())
            else:
                is_movers = strategy.solve(state, Budget()).outcome == f"P{rules.actor(state) + 1}"
                assert {is_movers} == verdicts
    assert len(kinds) == 3


def test_a_large_game_is_given_up_at_once():
    rules, budget = GAME.rules(spots=30), Budget()
    with pytest.raises(OutOfBudget):
        STRATEGY(rules).solve(rules.start(), budget)
    assert budget.spent == 1


@pytest.mark.parametrize(
    ("spots", "play", "seat"),
    [(2, "normal", 1), (3, "normal", 0), (3, "misere", 1), (4, "normal", 0), (4, "misere", 1)],
)
def test_the_side_that_should_win_always_does(spots, play, seat):
    log = f"Game: Sprouts\nSpots: {spots}\nPlay: {play}"
    assert {against_random(log, seat, seed).outcome for seed in range(25)} == {f"P{seat + 1}"}

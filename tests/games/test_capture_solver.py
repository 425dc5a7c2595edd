"""Capture's solver, against a search that knows only the rules."""

from functools import cache
from random import Random

import pytest

from printkit.base.units import read_size
from printkit.games.capture.rules import Capture
from printkit.games.capture.solver import CaptureStrategy
from printkit.model.search.budget import Budget, OutOfBudget


def plain_search(rules):
    """For a position, each line's lead at the end."""

    @cache
    def margin(drawn):
        return max(gains(drawn).values(), default=0)

    def gains(drawn):
        state, found = rules.state_of(drawn, {}, 0), {}
        for line in rules.steps(state):
            after = rules.apply(state, line)
            closed = after[1].bit_count()
            found[line] = closed + margin(after[0]) if closed else -margin(after[0])
        return found

    def leads(state):
        score, mover = rules.standing(state).score, rules.actor(state)
        return {line: score[mover] - score[1 - mover] + gain for line, gain in gains(state[0]).items()}

    return leads


@pytest.mark.parametrize("size", ["1x1", "1x3", "2x2"])
def test_it_agrees_with_plain_search_on_every_position_of_a_small_board(size):
    rules = Capture(read_size(size))
    solver, plain = CaptureStrategy(rules), plain_search(rules)
    for drawn in range(rules.all_lines):
        state = rules.state_of(drawn, {}, 0)
        assert solver.leads(state, Budget()) == plain(state)


@pytest.mark.parametrize("size", ["2x3", "3x3", "3x4"])
def test_it_agrees_with_plain_search_on_endings_with_chains_and_loops(size):
    rules = Capture(read_size(size))
    solver, plain = CaptureStrategy(rules), plain_search(rules)
    for seed in range(8):
        rng, state = Random(seed), rules.start()
        while steps := list(rules.steps(state)):
            if len(steps) <= 12:
                assert solver.leads(state, Budget()) == plain(state)
            state = rules.apply(state, solver.choose(state, steps, rng))


def test_the_second_player_wins_the_kits_board_by_three_even_after_a_search_was_cut_short():
    rules = Capture(read_size("3x3"))
    solver = CaptureStrategy(rules)
    with pytest.raises(OutOfBudget):
        solver.solve(rules.start(), Budget(positions=2_000))
    solution = solver.solve(rules.start(), Budget(positions=solver.positions))
    assert (solution.outcome, solution.detail) == ("P2", "by 3 boxes")

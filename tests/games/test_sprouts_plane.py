"""The referee's plane against a naive model, which keeps every region, direction and mirror image."""

from itertools import combinations, product
from random import Random

import pytest

from printkit.games.sprouts import GAME
from printkit.games.sprouts.notation import Step, runs_of
from printkit.model.rules import Illegal


def naive_start(spots):
    return {(tuple((spot,) for spot in range(1, spots + 1)),)}


def tidy(regions):
    def least(walk):
        return min(tuple(walk[at:] + walk[:at]) for at in range(len(walk)))

    return tuple(sorted(tuple(sorted(map(least, region))) for region in regions))


def spots_in(region):
    return {spot for walk in region for spot in walk}


def walk_on(walk, start, end):
    passed = [walk[start]]
    while len(walk) > 1:
        start = (start + 1) % len(walk)
        passed.append(walk[start])
        if start == end:
            break
    return passed


def every_line(drawing, start, end, new):
    """Each true line as its region, the boundaries it leaves alone, what it makes, and the new drawing."""
    for index, region in enumerate(drawing):
        rest = drawing[:index] + drawing[index + 1 :]
        places = [(walk, at) for walk in region for at in range(len(walk))]
        starts, ends = ([(walk, at) for walk, at in places if walk[at] == spot] for spot in (start, end))
        for (first, i), (second, j) in product(starts, ends):
            others = [walk for walk in region if walk not in (first, second)]
            if first != second:
                made = [[[*walk_on(first, i, i), new, *walk_on(second, j, j), new], *others]]
                yield region, others, made, tidy([*rest, *made])
                continue
            left, right = [*walk_on(first, i, j), new], [*(walk_on(first, j, i) if i != j else [start]), new]
            for count in range(len(others) + 1):
                for inside in combinations(others, count):
                    made = [[left, *inside], [right, *(walk for walk in others if walk not in inside)]]
                    yield region, others, made, tidy([*rest, *made])


def fits(step, region, others, made):
    listed = {spot for low, high in step.side for spot in range(low, high + 1)}
    if step.near is not None and step.near not in spots_in(region):
        return False
    if len(made) == 1:
        return not listed
    brought = {walk for walk in others if listed & set(walk)}
    return any(listed <= spots_in(side) and set(side[1:]) == brought for side in made)


def naive_apply(drawings, ends, step):
    if any(ends.count(spot) + step[:2].count(spot) > 3 for spot in step[:2]):
        return set()
    lines = (line for drawing in drawings for line in every_line(drawing, *step[:3]))
    return {after for *line, after in lines if fits(step, *line)}


def as_the_referee_sees(drawing, ends):
    def either_way(walk):
        return min(tidy([[walk]]), tidy([[walk[::-1]]]))[0][0]

    live = [region for region in drawing if sum(3 - ends.count(spot) for spot in spots_in(region)) > 1]
    return tuple(sorted(tuple(sorted(map(either_way, region))) for region in live))


def seen(state):
    return {tuple(sorted(region.boundaries for region in plane)) for plane in state.planes}


def vague_step(rng, state, new):
    live = [spot for spot in range(1, new) if state.lives.of(spot) or rng.random() < 0.05]
    near = rng.randrange(1, new) if rng.random() < 0.3 else None
    listed = rng.sample(range(1, new + 1), min(new, rng.choice([0, 0, 1, 1, 2, 3])))
    return Step(rng.choice(live), rng.choice(live), new, near, runs_of(listed))


def vague_game(rules, rng):
    """Each position of a game of carelessly written steps, checked against the model at every try."""
    state, drawings, ends = rules.start(), naive_start(rules.spots), []
    while rules.actor(state) is not None and len(drawings) < 400:
        yield state, drawings, ends
        expected = None
        while not expected:
            step = vague_step(rng, state, rules.spot_count(state) + 1)
            expected = naive_apply(drawings, ends, step)
            if not expected:
                with pytest.raises(Illegal):
                    rules.apply(state, step)
        state, drawings = rules.apply(state, step), expected
        ends = [*ends, step.start, step.end, step.new, step.new]
        assert seen(state) == {as_the_referee_sees(drawing, ends) for drawing in drawings}


@pytest.mark.parametrize("spots", range(1, 7))
def test_vague_steps_keep_exactly_the_drawings_that_fit(spots):
    rules = GAME.rules(spots=spots)
    positions = [state for seed in range(10) for state, _, _ in vague_game(rules, Random(seed))]
    assert spots < 3 or any(len(state.planes) > 2 for state in positions)


@pytest.mark.parametrize("seed", range(12))
def test_the_listed_steps_reach_every_drawing_that_a_line_can_make(seed):
    rules = GAME.rules(spots=2 + seed % 3)
    for state, drawings, ends in vague_game(rules, Random(seed)):
        new = rules.spot_count(state) + 1
        steps = list(rules.steps(state))
        assert len(set(steps)) == len(steps)
        for start, end in combinations(range(1, new + 1), 2):
            pair = start, end - 1
            after = [*ends, *pair, new, new]
            lines = (line for drawing in drawings for line in every_line(drawing, *pair, new))
            is_allowed = all(after.count(spot) <= 3 for spot in pair)
            expected = {as_the_referee_sees(line[-1], after) for line in lines} if is_allowed else set()
            reached = [seen(rules.apply(state, step)) for step in steps if step[:2] == pair]
            assert set().union(*reached) == expected

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from printkit.play.pairing import BYE, Entrant, pair_round


class Event:
    """Keeps its own count, and holds every round to the rules."""

    def __init__(self, size, seed):
        self.random = Random(seed)
        self.names = [self.newcomer() for _ in range(size)]
        self.pairs, self.points = [], Counter()

    def newcomer(self):
        return f"player {self.random.random():.9f}"

    def entrant(self, name):
        own = [pair for pair in self.pairs if name in pair]
        firsts = [pair[0] == name for pair in own if BYE not in pair]
        met = frozenset(other for pair in own for other in pair) - {name}
        return Entrant(name, self.points[name], met, 2 * sum(firsts) - len(firsts), firsts[-1:] == [True])

    def field(self):
        return [self.entrant(name) for name in sorted(self.names, key=lambda name: -self.points[name])]

    def play(self):
        pairs = pair_round(self.field())
        seated = [name for pair in pairs for name in pair]
        assert len(set(seated)) == len(seated)
        assert set(seated) <= {*self.names, BYE}
        assert not set(map(frozenset, pairs)) & set(map(frozenset, self.pairs))
        self.pairs += pairs
        assert all(abs(each.lead) <= 2 for each in self.field())
        for first, second in pairs:
            share = 1 if second == BYE else self.random.choice([0, 0, 0.5, 1, 1])
            self.points[first] += share
            self.points[second] += 1 - share
        return pairs

    def play_in_full(self):
        foot = [each.name for each in self.field() if BYE not in each.met][-1:]
        pairs = self.play()
        assert len(pairs) == (len(self.names) + 1) // 2
        assert [name for name, other in pairs if other == BYE] == foot[: len(self.names) % 2]
        return pairs


@pytest.mark.parametrize("size", range(2, 15))
def test_a_small_field_goes_on_until_all_have_met(size):
    for seed in range(8 if size < 9 else 1):
        event = Event(size, seed)
        for _ in range(size - 1 + size % 2):
            event.play_in_full()
        assert set(map(frozenset, event.pairs)) >= set(map(frozenset, combinations(event.names, 2)))
        assert event.play() == []


@pytest.mark.parametrize("size", range(2, 61))
def test_the_rules_hold_as_people_come_and_go(size):
    event = Event(size, size)
    for number in range(5 if size < 30 else 3):
        if len(event.names) > 2 * number + 2:
            event.play_in_full()
        else:
            event.play()
        if event.random.random() < 0.5:
            event.names.append(event.newcomer())
        if event.random.random() < 0.5 and len(event.names) > 2:
            event.names.remove(event.random.choice(event.names))


def every_round(field):
    if not field:
        yield []
    for other in field[1:]:
        if other.name not in field[0].met and abs(field[0].lead + other.lead) < 4:
            for rest in every_round([each for each in field[1:] if each is not other]):
                yield [(field[0].name, other.name), *rest]


@pytest.mark.parametrize("seed", range(4))
def test_no_other_round_has_closer_scores(seed):
    event = Event(10, seed)
    for _ in range(4):
        points = event.points.copy()

        def unevenness(pairs, points=points):
            return sum((points[one] - points[other]) ** 2 for one, other in pairs)

        least = min(map(unevenness, every_round(event.field())))
        assert unevenness(event.play_in_full()) == least


def test_six_players_avoid_the_round_that_would_part_them_into_two_threes():
    met = {"a": "de", "b": "ef", "c": "fd", "d": "ac", "e": "ab", "f": "bc"}
    points = {"a": 2, "f": 2, "b": 1, "d": 1, "c": 0, "e": 0}
    pairs = pair_round([Entrant(name, points[name], frozenset(met[name])) for name in points])
    assert set(map(frozenset, pairs)) != set(map(frozenset, ["af", "bd", "ce"]))


def test_a_latecomer_can_catch_up_after_the_others_have_all_met():
    event = Event(4, 1)
    for _ in range(3):
        event.play_in_full()
    event.names.append("late")
    while event.play():
        pass
    assert event.entrant("late").met >= set(event.names) - {"late"}


def test_the_first_round_follows_the_list():
    assert pair_round([Entrant(name) for name in "edcba"]) == [("d", "e"), ("b", "c"), ("a", BYE)]

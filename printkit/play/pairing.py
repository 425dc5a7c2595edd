"""Swiss pairing: the best round by the scores, among those that leave the later rounds possible."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations, count
from typing import NamedTuple

from printkit.referee.counting import BYE

MOST_LEAD = 2
"""By how many a player's first moves and second moves may differ."""

_FORESIGHT = 15
"""With more rounds than this to go, the choice is so wide that it is not worth looking to the end."""
_CLOSING = 3
"""The last rounds, in which little choice is left."""
_PATIENCE = 100
"""How many rounds one look ahead may try."""
_REACH = 24
"""How far apart in the table two may be and meet, at first. It spares a large field most of the work."""

Pair = tuple[str, str]
"""Whoever moves first, and then the other."""
_Costs = dict[Pair, int]


class Entrant(NamedTuple):
    name: str
    points: float = 0
    met: frozenset[str] = frozenset()
    """With `BYE`, once they have had it."""
    lead: int = 0
    """Their first moves, less their second moves."""
    moved_first: bool = False
    """In their last game."""

    def after(self, pair: Pair) -> "Entrant":
        """The same player with one more pairing behind them, and the same points."""
        met = self.met | (set(pair) - {self.name})
        if BYE in pair:
            return self._replace(met=met)
        if pair[0] == self.name:
            return self._replace(met=met, lead=self.lead + 1, moved_first=True)
        return self._replace(met=met, lead=self.lead - 1, moved_first=False)


def pair_round(field: Sequence[Entrant]) -> list[Pair]:
    """The tables from the top down, and then any bye, for players in the order of the standings.

    Where people have joined or left, some may have no opponent left, and are in no pair.
    """
    if len(field) % 2:
        field = [*field, Entrant(BYE, met=frozenset(each.name for each in field if BYE in each.met))]
    rounds = _best_first(field, _costs(field))
    best = next(rounds)
    ahead = _rounds_ahead(field)
    if not _is_full(field, best) or _leads_on(field, best, ahead) or not _can_last(field, ahead, _patience()):
        return best
    # The round with which that look ahead began is among these, so one of them does lead on.
    return next(each for each in rounds if _leads_on(field, each, ahead))


def _rounds_ahead(field: Sequence[Entrant]) -> int:
    """How many to keep possible: all that are left until somebody has met everyone, or none yet."""
    names = {each.name for each in field}
    unmet = {len(names - each.met) - 1 for each in field}
    # Once people have joined or left, a long search is mostly in vain.
    foresight = _FORESIGHT if len(unmet) == 1 else _CLOSING
    return min(unmet) if min(unmet) <= foresight else 0


def _patience() -> Iterator[int]:
    return iter(range(_PATIENCE))


def _leads_on(field: Sequence[Entrant], pairs: Sequence[Pair], rounds: int) -> bool:
    return _can_last(_after(field, pairs), rounds - 1, _patience())


def _can_last(field: Sequence[Entrant], rounds: int, patience: Iterator[int]) -> bool:
    """Whether a search finds that many more full rounds.

    It ignores the scores and the standings, so whatever the results, it finds the rest of them again.
    """
    if rounds <= 0:
        return True
    level = sorted(each._replace(points=0) for each in field)
    # Near the end, one bye settles the rest of its round, and anybody may be at the foot by then.
    feet: list[str | None] = [None]
    if rounds <= _CLOSING and any(each.name == BYE for each in level):
        feet = [each.name for each in level if BYE not in (each.name, *each.met)]
    return all(_has_way_on(level, foot, rounds, patience) for foot in feet)


def _has_way_on(field: Sequence[Entrant], foot: str | None, rounds: int, patience: Iterator[int]) -> bool:
    costs = {pair: cost for pair, cost in _costs(field).items() if BYE not in pair or foot in (None, *pair)}
    for _, pairs in zip(patience, _best_first(field, costs), strict=False):
        if _is_full(field, pairs) and _can_last(_after(field, pairs), rounds - 1, patience):
            return True
    return False


def _is_full(field: Sequence[Entrant], pairs: Sequence[Pair]) -> bool:
    return 2 * len(pairs) == len(field)


def _after(field: Sequence[Entrant], pairs: Sequence[Pair]) -> list[Entrant]:
    pair_of = {name: pair for pair in pairs for name in pair}
    return [each.after(pair_of[each.name]) for each in field]


def _best_first(field: Sequence[Entrant], costs: _Costs) -> Iterator[list[Pair]]:
    """The best round, full or not, and then every other full one, by Lawler's method."""
    found = count()
    queue: list[tuple[int, int, list[Pair], _Costs]] = [(0, next(found), _cheapest(costs), costs)]
    while queue:
        *_, pairs, allowed = heappop(queue)
        yield pairs
        # Each other round keeps the first few of these pairs, and lacks the next.
        for pair in pairs:
            without = {other: cost for other, cost in allowed.items() if other != pair}
            rival = _cheapest(without)
            if _is_full(field, rival):
                heappush(queue, (sum(map(costs.__getitem__, rival)), next(found), rival, without))
            allowed = {
                other: cost for other, cost in allowed.items() if other == pair or set(other).isdisjoint(pair)
            }


def _costs(field: Sequence[Entrant]) -> _Costs:
    """Every pair that the rules allow, in the order of the tables, with how far it is from ideal."""
    players = [each for each in field if each.name != BYE]
    scale = 4 * len(field) ** 3
    reach = _REACH + 2 * max(len(each.met) for each in players)
    costs = {}
    for (high, one), (low, other) in combinations(enumerate(players), 2):
        if low - high > reach or other.name in one.met:
            continue
        first, second = sorted([one, other], key=lambda each: (each.lead, each.moved_first, each.name))
        if first.lead >= MOST_LEAD or second.lead <= -MOST_LEAD:
            continue
        gap = round(2 * (one.points - other.points))
        clash = max(0, one.lead * other.lead)
        # Each of these outweighs any amount of the next.
        costs[first.name, second.name] = gap**2 * scale**2 + clash * scale + (low - high) ** 2
    if len(players) < len(field):
        above_all = sum(costs.values()) + 1
        for height, each in enumerate(reversed(players)):
            if BYE not in each.met:
                costs[each.name, BYE] = height * above_all
    return costs


def _cheapest(costs: _Costs) -> list[Pair]:
    """As many pairs as there can be, at the least cost."""
    from networkx import Graph
    from networkx.algorithms.matching import max_weight_matching

    graph: Graph[str] = Graph()
    graph.add_weighted_edges_from((*pair, -cost) for pair, cost in costs.items())
    matching = max_weight_matching(graph, maxcardinality=True)
    return [pair for pair in costs if pair in matching or pair[::-1] in matching]

"""Perfect play in Pipelayer, at every size.

It is a Shannon switching game, so by Lehman's theorem a player wins even when moving second exactly
if two trees of free pipes, sharing none, span some part of the board that holds both goals. The
pebble game for two forests tests that without any search.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from printkit.games.pipelayer.rules import Pipelayer, State, Step, middle_of
from printkit.model.rules import SEATS
from printkit.model.search.budget import Budget
from printkit.model.search.strategy import Solution, Solver, best_of

Edge = tuple[int, int]


class PipelayerStrategy(Solver[Pipelayer, State, Step]):
    def solve(self, view: State, budget: Budget) -> Solution[Step]:
        winning = tuple(self.winning(view, budget))
        return Solution(SEATS[view.mover if winning else 1 - view.mover], winning)

    def winning(self, view: State, budget: Budget) -> Iterator[Step]:
        edges, goals = self._network(view, view.mover)
        useful = {pipe: edge for pipe, edge in edges.items() if edge[0] != edge[1]}
        for pipe, edge in useful.items():
            budget.spend(len(useful))
            if _is_safe([_merged(other, edge) for other in useful.values()], _merged(goals, edge)):
                yield pipe

    def choose(self, view: State, steps: Sequence[Step], rng: Random) -> Step:
        """Shorten one's own way across, and lengthen the other's."""

        def merit(step: Step) -> float:
            distances = self.distances(self.rules.apply(view, step))
            own, other = distances[view.mover], distances[1 - view.mover]
            return float("inf") if own == 0 else -float("inf") if other == 1 else other - own

        return best_of(steps, merit, rng)

    def noticed(self, view: State, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """The pipes that carry on from one of its own, wherever they lead, but for those along its border."""
        ends = {dot for pipe in self.rules.laid(view, view.mover) for dot in pipe}
        inner = [step for step in steps if middle_of(step) in self.rules.pipes[1 - view.mover]]
        return [step for step in inner if ends.intersection(step)] or inner

    def distances(self, state: State) -> list[int]:
        """How many more pipes each seat would need, if the other laid none."""
        return [_distance(*self._network(state, seat)) for seat in (0, 1)]

    def ways(self, state: State, most: int) -> Iterator[tuple[Step, ...]]:
        """Every set of at most so many free pipes that takes the mover across, with none to spare."""
        edges, (start, goal) = self._network(state, state.mover)
        leaving: dict[int, list[tuple[Step, int]]] = defaultdict(list)
        for pipe, (one, other) in edges.items():
            leaving[one].append((pipe, other))
            leaving[other].append((pipe, one))
        paths: list[tuple[tuple[int, ...], tuple[Step, ...]]] = [((start,), ())]
        for groups, pipes in paths:
            if groups[-1] == goal:
                yield pipes
            elif len(pipes) < most:
                onward = leaving[groups[-1]]
                paths += [((*groups, end), (*pipes, pipe)) for pipe, end in onward if end not in groups]

    def _network(self, state: State, seat: int) -> tuple[dict[Step, Edge], Edge]:
        """The seat's free pipes and two goals, between groups of dots that are already joined."""
        rules, last = self.rules, self.rules.span - 1
        group_of = {
            dot: {0: 0, last: 1}.get(dot[1 - seat], index) for index, dot in enumerate(rules.dots[seat], 2)
        }
        leads = list(range(len(group_of) + 2))

        def root(group: int) -> int:
            while leads[group] != group:
                group = leads[group]
            return group

        for start, end in rules.laid(state, seat):
            leads[root(group_of[start])] = root(group_of[end])
        free = rules.steps(state._replace(mover=seat))
        return {pipe: (root(group_of[pipe[0]]), root(group_of[pipe[1]])) for pipe in free}, (root(0), root(1))


def _merged(edge: Edge, laid: Edge) -> Edge:
    return laid[0] if edge[0] == laid[1] else edge[0], laid[0] if edge[1] == laid[1] else edge[1]


def _is_safe(edges: list[Edge], goals: Edge) -> bool:
    """Whether a pipe straight between the goals would fit in neither of two forests made of these edges."""
    heads: dict[int, list[int]] = {end: [] for edge in (*edges, goals) for end in edge}
    for edge in edges:
        if edge[0] != edge[1] and _make_room(heads, edge):
            tail, head = sorted(edge, key=lambda end: len(heads[end]))
            heads[tail].append(head)
    return goals[0] == goals[1] or not _make_room(heads, goals)


def _make_room(heads: dict[int, list[int]], edge: Edge) -> bool:
    """Turn edges round until at most one leaves these two ends. No more than two ever leave a node."""
    while len(heads[edge[0]]) + len(heads[edge[1]]) > 1:
        came_from = {end: end for end in edge}
        spare = next((node for node in _reached(heads, came_from) if len(heads[node]) < 2), None)
        if spare is None:
            return False
        while spare not in edge:
            heads[came_from[spare]].remove(spare)
            heads[spare].append(came_from[spare])
            spare = came_from[spare]
    return True


def _reached(heads: dict[int, list[int]], came_from: dict[int, int]) -> Iterator[int]:
    queue = list(came_from)
    for node in queue:
        for head in heads[node]:
            if head not in came_from:
                came_from[head] = node
                queue.append(head)
                yield head


def _distance(edges: dict[Step, Edge], goals: Edge) -> int:
    """How many more pipes would join the goals."""
    reached = {goals[0]}
    count = 0
    while goals[1] not in reached:
        grown = reached.union(*[edge for edge in edges.values() if edge[0] in reached or edge[1] in reached])
        if grown == reached:
            return len(edges) + 1
        reached = grown
        count += 1
    return count


STRATEGY = PipelayerStrategy

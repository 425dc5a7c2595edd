"""Pipelayer positions. Depth is the pipes needed; temptation, the wrong pipes that look as good."""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import count
from operator import or_
from random import Random

from printkit.games.pipelayer.rules import Pipelayer, State, Step, middle_of
from printkit.games.pipelayer.solver import PipelayerStrategy
from printkit.games.shared.problems import Level, Levels, Problem, Setter, at_least
from printkit.model.search.budget import Budget

FORK, BLOCK = "Two ways through", "Build and block at once"
_EXPLAINED = {
    FORK: "From here on, each time that {P2} cuts one of {P1}'s ways, she has another.",
    BLOCK: "This pipe helps {P1} on her way, and also lies across {P2}'s shortest.",
}

Ways = frozenset[int]
"""The solver's ways across, each as the bits of the pipes that it still lacks."""


class PipelayerSetter(Setter[Pipelayer, State, Step]):
    levels = Levels(
        easy=Level(range(2, 3), at_least(1), (FORK, BLOCK), {"size": "4"}),
        medium=Level(range(3, 4), at_least(2), (BLOCK, FORK), {"size": "4"}),
        hard=Level(range(4, 5), at_least(3), (BLOCK, FORK), {"size": "5"}),
    )
    rule = (
        "Take turns to lay a pipe between two neighbouring dots of your own, across or up. Pipes never "
        "cross. You are {P1}, with the round dots, and win by joining the bottom to the top. {P2} has the "
        "squares, and wins by joining left to right. Find the only pipe that wins however well {P2} "
        "plays, and name its two dots, like b1-b3."
    )
    legend = "Each picture shows one longest defence, with the pipes numbered in order."

    def problems(self, rng: Random) -> Iterator[Problem[Step]]:
        """From a random game with no pipes along a border."""
        rules, player = self.rules, PipelayerStrategy(self.rules)
        inner = rules.pipes[0].keys() & rules.pipes[1].keys()
        middles = rng.sample(sorted(inner), len(inner))
        state, lead = rules.start(), list[Step]()
        while state.winner is None:
            if state.mover == 0 and 3 * len(lead) >= len(inner):
                yield from self._problem(player, state, tuple(lead))
            lead.append(rules.pipes[state.mover][middles[len(lead)]])
            state = rules.apply(state, lead[-1])

    def _problem(
        self, player: PipelayerStrategy, state: State, lead: tuple[Step, ...]
    ) -> Iterator[Problem[Step]]:
        rules, before = self.rules, player.distances(state)
        # Where either side wins with one pipe, there is nothing to find.
        if min(before) < 2 or before[0] > self.level.depth[-1]:
            return
        line = self._line(player, state)
        depth = (len(line) + 1) // 2
        if depth not in self.level.depth or any(step != line[0] for step in player.winning(state, Budget())):
            return
        after = {step: player.distances(rules.apply(state, step)) for step in rules.steps(state)}
        own, other = after.pop(line[0])
        lures = [step for step in after if after[step][0] <= own and after[step] != before]
        if not lures:
            return
        idea = BLOCK if other > before[1] else FORK
        lure = max(lures, key=lambda step: after[step][1] - after[step][0])
        reply = next(player.winning(rules.apply(state, lure), Budget()))
        why = f"{_EXPLAINED[idea]} The tempting {rules.spell(lure)} loses to {rules.spell(reply)}."
        features = tuple((*middle_of(step), index % 2) for index, step in enumerate(lead))
        yield Problem(lead, line, idea, "{P1} to lay a pipe and win.", why, depth, len(lures), features)

    def _line(self, player: PipelayerStrategy, state: State) -> tuple[Step, ...]:
        """The quickest win against the longest defence; empty if that is too deep for the level."""
        rules, most = self.rules, self.level.depth[-1]
        middles = {rules.bit_of[middle]: middle for middle in rules.pipes[0]}
        ways = frozenset(
            sum(rules.bit_of[middle_of(pipe)] for pipe in way) for way in player.ways(state, most)
        )

        @cache
        def first_pipe(ways: Ways, pipes: int) -> int:
            """The bit of a pipe that wins within so many, or 0. To cut every way is the only defence."""
            for bit in _bits(ways):
                rest = _after(ways, bit, pipes)
                if 0 in rest or (rest and all(first_pipe(_cut(rest, cut), pipes - 1) for cut in _bits(rest))):
                    return bit
            return 0

        def needed(ways: Ways) -> int:
            return next(pipes for pipes in count(1) if pipes > most or first_pipe(ways, pipes))

        line: list[Step] = []
        while (pipes := needed(ways)) <= most:
            bit = first_pipe(ways, pipes)
            line.append(rules.pipes[0][middles[bit]])
            if pipes == 1:
                break
            ways = _after(ways, bit, pipes)
            cut = max(_bits(ways), key=lambda cut: needed(_cut(ways, cut)))
            line.append(rules.pipes[1][middles[cut]])
            ways = _cut(ways, cut)
        return tuple(line)


def _after(ways: Ways, bit: int, pipes: int) -> Ways:
    """Once the first of so many pipes is laid, the ways that the rest could finish."""
    return frozenset(rest for way in ways if (rest := way & ~bit).bit_count() < pipes)


def _cut(ways: Ways, bit: int) -> Ways:
    return frozenset(way for way in ways if not way & bit)


def _bits(ways: Ways) -> list[int]:
    """Every pipe in some way, those of the shortest ways first."""
    whole = reduce(or_, ways, 0)
    bits = (1 << index for index in range(whole.bit_length()) if whole >> index & 1)
    return sorted(bits, key=lambda bit: min(way.bit_count() for way in ways if way & bit))


SETTER = PipelayerSetter

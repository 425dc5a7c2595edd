"""Pipelayer positions. Depth is the pipes needed; temptation, the wrong pipes that look as good."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import count
from random import Random

from printkit.base.language import N_, _
from printkit.games.pipelayer.rules import Pipelayer, State, Step, middle_of
from printkit.games.pipelayer.solver import PipelayerStrategy
from printkit.games.shared.problems import ANY, Idea, Level, Levels, Problem, Setter, Words, at_least
from printkit.model.search.budget import Budget

FINISH = "finish"
FORK = "fork"
BLOCK = "block"
_IDEAS = {
    FINISH: Idea(N_("Close the gap"), N_("This pipe joins the top to the bottom.")),
    FORK: Idea(
        N_("Two ways through"), N_("From here on, each time that Bo cuts one of Ann's ways, she has another.")
    ),
    BLOCK: Idea(
        N_("Build and block at once"),
        N_("This pipe helps Ann on her way, and cuts Bo's shortest way."),
    ),
}

Ways = frozenset[int]
"""The solver's ways across, each as the bits of the pipes that it still lacks."""


class PipelayerSetter(Setter[Pipelayer, State, Step]):
    levels = Levels(
        beginner=Level(range(1, 3), ANY, (FINISH, FORK, FINISH, BLOCK), {"size": "3"}),
        easy=Level(range(2, 3), at_least(1), (FORK, BLOCK), {"size": "4"}),
        medium=Level(range(3, 4), at_least(2), (BLOCK, FORK), {"size": "4"}),
        hard=Level(range(4, 5), at_least(3), (BLOCK, FORK), {"size": "5"}),
    )
    ideas = _IDEAS
    rule = N_(
        "Take turns to lay a pipe between two neighbouring dots of your own, across or down. Pipes never "
        "cross. You are Ann, with the round dots, and win by joining the top to the bottom. Bo has the "
        "squares, and wins by joining left to right. Draw the only pipe that wins however well Bo plays."
    )
    legend = N_("The answer is highlighted. Any numbers show how play goes on, if Bo holds out longest.")

    def problems(self, rng: Random, wanted: str) -> Iterator[Problem[Step]]:
        """From a random game with no pipes along a border."""
        rules = self.rules
        player = PipelayerStrategy(rules)
        inner = sorted(rules.pipes[0].keys() & rules.pipes[1].keys())
        state = rules.start()
        for laid, middle in enumerate(rng.sample(inner, len(inner))):
            if state.winner is not None:
                return
            if state.mover == 0 and 3 * laid >= len(inner):
                yield from self._problem(player, state)
            state = rules.apply(state, rules.pipes[state.mover][middle])

    def _problem(self, player: PipelayerStrategy, state: State) -> Iterator[Problem[Step]]:
        rules = self.rules
        before = player.distances(state)
        # Where either side wins with one pipe, only a beginner has anything to find.
        if min(before) < 2 and not self.is_for_beginners:
            return
        # A win that takes two pipes more than the shortest way is too rare to look for.
        if not self.level.depth.start - 1 <= before[0] <= self.level.depth[-1]:
            return
        # So is a deep puzzle with only one answer, unless the other player is close to winning.
        if self.level is self.levels.hard and before[1] > 2:
            return
        line = self._line(player, state)
        depth = (len(line) + 1) // 2
        if depth not in self.level.depth or any(step != line[0] for step in player.winning(state, Budget())):
            return
        after = {step: player.distances(rules.apply(state, step)) for step in rules.steps(state)}
        own, other = after.pop(line[0])
        lures = [step for step in after if after[step][0] <= own and after[step] != before]
        idea = FORK
        if depth == 1:
            idea = FINISH
        elif other > before[1]:
            idea = BLOCK
        mistake = None
        if lures:
            lure = max(lures, key=lambda step: after[step][1] - after[step][0])
            mistake = lure, next(player.winning(rules.apply(state, lure), Budget()))
        features = tuple((*middle_of(pipe), seat) for seat in (0, 1) for pipe in rules.laid(state, seat))
        words = partial(_words, line[0], mistake, depth)
        yield Problem(rules.write_position(state), line, idea, words, depth, len(lures), features)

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
            # By the theorem of Erdos and Selfridge, ways that weigh so little can all be cut.
            if sum(0.5 ** way.bit_count() for way in ways) < 0.5:
                return 0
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


def _words(answer: Step, mistake: tuple[Step, Step] | None, depth: int) -> Words:
    task = _("Which pipe wins for Ann?")
    if depth == 1:
        task = _("Lay one pipe for Ann, and win at once.")
    elif depth == 2:
        task = _("Lay a pipe that makes sure Ann wins on her next turn.")
    remark = ""
    if mistake:
        lure, reply = mistake
        remark = _("If Ann joins {start} to {end}, Bo wins by joining {source} to {target}.")
        remark = remark.format(start=lure[0], end=lure[1], source=reply[0], target=reply[1])
    return Words(task, _("Lay a pipe from {start} to {end}.").format(start=answer[0], end=answer[1]), remark)


def _after(ways: Ways, bit: int, pipes: int) -> Ways:
    """Once the first of so many pipes is laid, the ways that the rest could finish."""
    return frozenset(rest for way in ways if (rest := way & ~bit).bit_count() < pipes)


def _cut(ways: Ways, bit: int) -> Ways:
    return frozenset(way for way in ways if not way & bit)


def _bits(ways: Ways) -> list[int]:
    """Every pipe in some way, those of the shortest ways first."""
    found = []
    seen = 0
    for way in sorted(ways, key=int.bit_count):
        fresh = way & ~seen
        seen |= way
        while fresh:
            found.append(fresh & -fresh)
            fresh ^= found[-1]
    return found


SETTER = PipelayerSetter

"""Islands to clear in par. Depth is par; temptation, the presses lost by going for the quickest wyrm."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import accumulate, groupby, pairwise
from random import Random

from printkit.errors import counted, listed
from printkit.games.steve.island import CENTRE
from printkit.games.steve.notation import Pick, Step
from printkit.games.steve.par import fewest_presses
from printkit.games.steve.position import DRILL_PRESSES, TOKENS, State
from printkit.games.steve.rules import Steve
from printkit.pieces.buttons import DIRECTIONS
from printkit.search.budget import Budget
from printkit.search.problems import ANY, Level, Levels, Problem, Setter, at_least

PUMP, MIXED, DRILL = "Leave the drill alone", "Pump one, sink another", "Drill, do not pump"


class SteveSetter(Setter[Steve, State, Step]):
    levels = Levels(
        easy=Level(range(7, 12), ANY, (MIXED, PUMP), {"wyrms": "2"}),
        medium=Level(range(12, 16), at_least(1), (MIXED, DRILL, PUMP), {"wyrms": "2"}),
        hard=Level(range(16, 21), at_least(2), (MIXED, DRILL), {"wyrms": "3"}),
    )
    rule = (
        "Clear every wyrm in the fewest presses. A direction moves Steve one card, but not onto a wyrm or "
        "the sea. B starts a shot: directions then push the hose one card each, in a straight line. Once "
        f"it reaches a wyrm, press B as often as that card's number to burst it. After every {TOKENS}th "
        "press, a hose that has not reached a wyrm is lost; Select just uses up a press. Pressing A "
        f"{DRILL_PRESSES} times drills Steve's card, which he can still walk on. If the undrilled cards "
        "then fall into pieces (corners do not hold), all but the largest sink with their wyrms; of equal "
        "pieces, one with the fewest wyrms stays."
    )
    legend = (
        "Arrows show Steve's moves and his hose, numbered by press. A number with no arrow starts a hole. "
        "b*3 means B three times. Other ways may equal par, but none beats it."
    )
    key_shows_end = False

    def problems(self, rng: Random) -> Iterator[Problem[Step]]:
        rules, most = self.rules, self.level.depth[-1]
        deal = rules.roll(rules.start(), rng)
        start = greedy = rules.apply(rules.start(), deal)
        if CENTRE in start.wyrms:
            return
        while greedy.wyrms:
            quickest = fewest_presses(greedy, Budget(), most + DRILL_PRESSES, len(greedy.wyrms) - 1)
            if not quickest:
                return
            greedy = reduce(rules.apply, quickest, greedy)
        line = fewest_presses(start, Budget(), min(most, greedy.presses - self.level.temptation.start))
        if not line or any(isinstance(step, Pick) for step in line):
            return
        states = list(accumulate(line, rules.apply, initial=start))
        changes = [(before, after) for before, after in pairwise(states) if before.wyrms != after.wyrms]
        sinkings = sum(before.land != after.land for before, after in changes)
        idea = PUMP if not sinkings else DRILL if sinkings == len(changes) else MIXED
        why = f"Steve {', then '.join(_deed(*change) for change in changes)}."
        if waste := greedy.presses - len(line):
            why += f" Going for the quickest wyrm first can take {greedy.presses}."
        task = f"Clear the island. Par is {counted(len(line), 'press', 'presses')}."
        features = ((*CENTRE, "Steve"), *((*wyrm, start.card_at(wyrm).value) for wyrm in start.wyrms))
        yield Problem((deal,), line, idea, task, why, len(line), waste, features)

    def places(self, before: State, step: Step) -> Iterable[str]:
        after = self.rules.apply(before, step)
        if after.drilling == 1:
            return (str(after.steve),)
        start, end = (state.hose.tip if state.hose else state.steve for state in (before, after))
        return (str(start), str(end)) if step in DIRECTIONS else ()

    def in_words(self, problem: Problem[Step]) -> str:
        """A line for each wyrm, with a repeated press written as a log may write it."""
        state, lines = self.rules.apply(self.rules.start(), problem.lead[0]), defaultdict(list)
        for step in problem.line:
            lines[state.wyrms].append(step)
            state = self.rules.apply(state, step)
        return "\n".join("  ".join(_runs(presses)) for presses in lines.values())


def _runs(presses: Iterable[Step]) -> Iterator[str]:
    for press, run in groupby(presses):
        count = len(list(run))
        yield f"{press}*{count}" if count > 1 else str(press)


def _deed(before: State, after: State) -> str:
    gone = listed(sorted(before.wyrms - after.wyrms), "and")
    if before.land == after.land:
        return f"bursts {gone} from {after.steve}"
    return f"sinks {gone} by drilling {after.steve}"


SETTER = SteveSetter

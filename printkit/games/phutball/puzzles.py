"""Phutball shots. Depth is the solver's turns; temptation, the other paths, or the other threats."""

from collections.abc import Iterator
from itertools import islice, pairwise
from math import dist
from random import Random

from printkit.games.phutball.notation import Step
from printkit.games.phutball.rules import WAYS, Phutball, State
from printkit.games.phutball.solver import PhutballStrategy
from printkit.games.shared.problems import Feature, Level, Levels, Problem, Setter, at_least
from printkit.model.pieces.points import Point
from printkit.model.search.budget import Budget

ZIGZAG, BACK, CLEAR, PREPARE = (
    "Zigzag",
    "Go back to go forward",
    "Clear the way",
    "A shot that cannot be stopped",
)
_EXPLAINED = {
    ZIGZAG: "The ball changes direction at a landing",
    BACK: "The ball must head away from the goal on its way",
    CLEAR: "Jumped men leave at once, so the ball can land where one of them stood",
}
_MOST_KICKS = 150
_TRIES = 10
_FEWEST_JUMPED = 3
"""By the threat in a hard puzzle. With fewer men, most are one and the same trick."""


class PhutballSetter(Setter[Phutball, State, Step]):
    levels = Levels(
        easy=Level(range(1, 2), range(4, 12), (ZIGZAG, BACK), {"size": "9x7"}),
        medium=Level(range(1, 2), at_least(16), (BACK, CLEAR), {"size": "11x9"}),
        hard=Level(range(2, 3), at_least(2), (PREPARE,), {"size": "7x7"}),
    )
    rule = (
        "On your turn, put a white man on any empty point, or jump the ball. It jumps in any of eight "
        "directions, over one man or an unbroken line of men, to the first empty point, and never off a "
        "side. Those men leave at once, and the ball may stop or jump again. You are {P1}, and win by "
        "ending a jump on the top row or beyond it. {P2} aims for the bottom, and may not go beyond the "
        "top row. Write the man's point, or the ball's whole path, like d5-d7-f9."
    )
    legend = "Arrows show the jumps. A number with no arrow is a man put down."
    key_shows_end = False

    def problems(self, rng: Random) -> Iterator[Problem[Step]]:
        if 1 in self.level.depth:
            yield from self._shot(self._strewn(2 * rng.randint(4, self.rules.size.rows - 2), rng))
            return
        # A position with no defence is rare, but quick to tell. Take one man away, and it is a puzzle.
        player = PhutballStrategy(self.rules)
        for _ in range(_TRIES):
            # Only a shot past the goal row can be safe, as the other player could take any other himself.
            keeper = Point(rng.randrange(self.rules.size.columns), self.rules.size.rows - 1)
            men = [*self._strewn(2 * rng.randint(2, 5), rng), keeper]
            rng.shuffle(men)
            if player.defence(self._state(men)._replace(mover=1), Budget()) is None:
                for answer in men:
                    yield from self._preparation(player, [man for man in men if man != answer], (answer,))

    def in_words(self, problem: Problem[Step]) -> str:
        """With spaces, so that a long path can wrap."""
        return super().in_words(problem).replace("-", " - ")

    def _strewn(self, count: int, rng: Random) -> list[Point]:
        """Men at random, each near the ball or another man, and few behind the ball."""
        points = [self.rules.start().ball]
        rows = range(points[0].row - 2, self.rules.size.rows - 1)
        while len(points) <= count:
            (across, up), reach = rng.choice(WAYS), rng.choice((1, 1, 2))
            point = rng.choice(points).moved(across * reach, up * reach)
            if 0 <= point.column < self.rules.size.columns and point.row in rows and point not in points:
                points.append(point)
        return points[1:]

    def _state(self, men: list[Point]) -> State:
        return self.rules.start()._replace(men=frozenset(men))

    def _shot(self, men: list[Point]) -> Iterator[Problem[Step]]:
        state = self._state(men)
        kicks = list(islice(self.rules.kicks(state), _MOST_KICKS))
        if len(kicks) == _MOST_KICKS or len(kicks) - 1 not in self.level.temptation:
            return
        goals = [kick for kick in kicks if self._scores(kick)]
        if len(goals) != 1 or len(goals[0]) <= 3:
            return
        (goal,) = goals
        goes_back = any(end.row < start.row for start, end in pairwise(goal))
        idea = CLEAR if state.men.intersection(goal) else BACK if goes_back else ZIGZAG
        why = f"{_EXPLAINED[idea]}: {len(goal) - 1} jumps in all. "
        why += f"None of the other {len(kicks) - 1} paths scores."
        task = "{P1} to score at once. Only one path does it."
        yield Problem(_placed(men), (goal,), idea, task, why, 1, len(kicks) - 1, _features([goal]))

    def _preparation(
        self, player: PhutballStrategy, men: list[Point], answer: Step
    ) -> Iterator[Problem[Step]]:
        rules, state = self.rules, self._state(men)
        if player.shot(state, Budget()) or any(
            step != answer for step in player.wins_in_two(state, Budget())
        ):
            return
        after = rules.apply(state, answer)
        threat = self._goals(after._replace(mover=0))[0]
        if len(after.men - rules.apply(after._replace(mover=0), threat).men) < _FEWEST_JUMPED:
            return
        shots = {reply: self._goals(rules.apply(after, reply)) for reply in rules.steps(after)}
        # The reply worth showing is a man that spoils the threat, and leaves the longest way round.
        nearest_first = sorted(shots, key=lambda each: dist(each[-1], answer[0]))
        reply = max(
            nearest_first, key=lambda each: (threat not in shots[each], -len(each), len(shots[each][0]))
        )
        threats = sum(
            bool(player.shot(rules.apply(state, step)._replace(mover=0), Budget()))
            for step in rules.steps(state)
        )
        yield Problem(
            _placed(men),
            (answer, reply, shots[reply][0]),
            PREPARE,
            "{P1} to play, and score on her next turn. Only one step makes sure of it.",
            f"It threatens {rules.spell(threat)}, and all {len(shots)} of {{P2}}'s replies fail. "
            f"After {rules.spell(reply)}, {{P1}} scores with {rules.spell(shots[reply][0])}.",
            2,
            threats - 1,
            _features([answer, threat]),
        )

    def _goals(self, state: State) -> list[Step]:
        return [kick for kick in self.rules.kicks(state) if self._scores(kick)]

    def _scores(self, kick: Step) -> bool:
        return kick[-1].row >= self.rules.size.rows - 1


def _placed(men: list[Point]) -> tuple[Step, ...]:
    return tuple((man,) for man in men)


def _features(paths: list[Step]) -> tuple[Feature, ...]:
    """Only the steps that win, so that men who take no part cannot make an old puzzle seem new."""
    return tuple({(*point, (index, len(path))) for path in paths for index, point in enumerate(path)})


SETTER = PhutballSetter

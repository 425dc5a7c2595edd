"""Phutball shots. Depth is the solver's turns; temptation, the other paths, or the other threats."""

from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise
from math import atan2, dist
from random import Random

from printkit.base.language import N_, _, ngettext
from printkit.games.phutball.notation import Step, name
from printkit.games.phutball.rules import WAYS, Phutball, State
from printkit.games.phutball.solver import PhutballStrategy
from printkit.games.shared.problems import Feature, Idea, Level, Levels, Problem, Setter, Words, at_least
from printkit.model.pieces.points import Point
from printkit.model.search.budget import Budget

LINE = "line"
ZIGZAG = "zigzag"
BACK = "back"
CLEAR = "clear"
PREPARE = "prepare"
_IDEAS = {
    LINE: Idea(N_("Over a whole line"), N_("One jump takes the ball over every man in an unbroken line.")),
    ZIGZAG: Idea(N_("Zigzag"), N_("The ball changes direction where it lands.")),
    BACK: Idea(N_("Go back to go forward"), N_("The ball must head away from the goal on its way.")),
    CLEAR: Idea(
        N_("Clear the way"), N_("Jumped men leave at once, so the ball can land where one of them stood.")
    ),
    PREPARE: Idea(N_("A shot that cannot be stopped"), N_("Whatever Bo does next, Ann has a way to score.")),
}
_MOST_KICKS = 150
_TRIES = 10
_FEWEST_JUMPED = 3
"""By the threat in a hard puzzle. With fewer men, most are one and the same trick."""


class PhutballSetter(Setter[Phutball, State, Step]):
    levels = Levels(
        beginner=Level(range(1, 2), range(1, 4), (LINE, ZIGZAG), {"size": "9x9"}),
        easy=Level(range(1, 2), range(4, 12), (ZIGZAG, BACK), {"size": "9x7"}),
        medium=Level(range(1, 2), at_least(16), (BACK, CLEAR), {"size": "11x9"}),
        hard=Level(range(2, 3), at_least(2), (PREPARE,), {"size": "7x7"}),
    )
    ideas = _IDEAS
    rule = N_(
        "On your turn, put a white man on any empty point, or jump the ball. It jumps in any of eight "
        "directions, over one man or an unbroken line of men, to the first empty point, and never off a "
        "side. Those men leave at once, and the ball may stop or jump again. You are Ann, and win by "
        "ending a jump on the top row or beyond it. Bo aims for the bottom, and may not go beyond the "
        "top row. Draw your man, or the ball's whole path."
    )
    beginners_rule = N_(
        "The ball jumps across, up, down or diagonally, over one white man or an unbroken line of men, to "
        "the first empty point. It may not leave the sides. Those men go at once, and the ball may jump "
        "again. You are Ann. Draw the jumps that bring the ball to the top row, or beyond it."
    )
    legend = N_("Arrows show the jumps, and numbers the order. A number with no arrow is a man put down.")
    key_shows_end = False

    def problems(self, rng: Random, wanted: str) -> Iterator[Problem[Step]]:
        if self.is_for_beginners:
            yield from self._shot(self._strewn(rng.randint(4, 9), rng))
            return
        if 1 in self.level.depth:
            yield from self._shot(self._strewn(2 * rng.randint(4, self.rules.size.rows - 2), rng))
            return
        # A position with no defence is rare, but quick to tell. Take one man away, and it is a puzzle.
        player = PhutballStrategy(self.rules)
        for _try in range(_TRIES):
            # Only a shot past the goal row can be safe, as the other player could take any other himself.
            keeper = Point(rng.randrange(self.rules.size.columns), self.rules.size.rows - 1)
            men = [*self._strewn(2 * rng.randint(2, 5), rng), keeper]
            rng.shuffle(men)
            if player.defence(self._state(men)._replace(mover=1), Budget()) is None:
                for answer in men:
                    yield from self._preparation(player, [man for man in men if man != answer], (answer,))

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
        fewest_jumps = 2 if self.is_for_beginners else 3
        if len(goals) != 1 or len(goals[0]) <= fewest_jumps:
            return
        (goal,) = goals
        if idea := self._idea(state, goal):
            others = len(kicks) - 1
            words = partial(_shot_words, len(goal) - 1, others)
            yield Problem(
                self.rules.write_position(state), (goal,), idea, words, 1, others, _features([goal])
            )

    def _idea(self, state: State, goal: Step) -> str:
        hops = [(end.column - start.column, end.row - start.row) for start, end in pairwise(goal)]
        if state.men.intersection(goal):
            return "" if self.is_for_beginners else CLEAR
        if any(up < 0 for _across, up in hops):
            return "" if self.is_for_beginners else BACK
        if self.is_for_beginners and any(max(map(abs, hop)) > 2 for hop in hops):
            return LINE
        return ZIGZAG if len({atan2(*hop) for hop in hops}) > 1 else ""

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
            rules.write_position(state),
            (answer, reply, shots[reply][0]),
            PREPARE,
            partial(_preparation_words, answer, len(shots)),
            2,
            threats - 1,
            _features([answer, threat]),
        )

    def _goals(self, state: State) -> list[Step]:
        return [kick for kick in self.rules.kicks(state) if self._scores(kick)]

    def _scores(self, kick: Step) -> bool:
        return kick[-1].row >= self.rules.size.rows - 1


def _shot_words(jumps: int, others: int) -> Words:
    answer = ngettext("Make the {count} jump shown.", "Make the {count} jumps shown.", jumps)
    remark = ngettext(
        "The {count} other path does not score.", "None of the other {count} paths scores.", others
    )
    task = _("Score for Ann in one turn. Only one path does it.")
    return Words(task, answer.format(count=jumps), remark.format(count=others))


def _preparation_words(answer: Step, replies: int) -> Words:
    remark = ngettext("Bo's {count} reply fails.", "All {count} of Bo's replies fail.", replies)
    return Words(
        _("Find the only move that makes sure Ann scores on her next turn."),
        _("Put a man on {point}.").format(point=name(answer[0])),
        remark.format(count=replies),
    )


def _features(paths: list[Step]) -> tuple[Feature, ...]:
    """Only the steps that win, so that men who take no part cannot make an old puzzle seem new."""
    return tuple({(*point, (index, len(path))) for path in paths for index, point in enumerate(path)})


SETTER = PhutballSetter

"""Choosing a run of puzzles: each at its level, the ideas in turn, and no two alike."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain, islice, product, repeat
from random import Random
from typing import Any, NamedTuple

from printkit.base.errors import BadOption, PrintkitError, listed
from printkit.base.language import _
from printkit.base.options import Choice, Whole
from printkit.games.catalog import catalog
from printkit.games.shared.problems import SETTER, AnySetter, Feature, Levels, Problem
from printkit.model.game import Game
from printkit.play.session import Session
from printkit.referee.match import Match

LEVEL = Choice("level", Levels._fields, default="easy", help="How far ahead a solver must see.")
COUNT = Whole("count", 1, 36, default="6", help="How many puzzles to make for each game.")
SEED = Whole("seed", 0, 2**32 - 1, help="Gives the same puzzles again. By default they are fresh.")
OPTIONS = (LEVEL, COUNT, SEED)
_PLAYERS = "Ann, Bo"
_PATIENCE = 250
_MOST_ATTEMPTS = 20_000


class Puzzle(NamedTuple):
    level: str
    log: str
    """A log that starts from the position."""
    match: Match
    """That log, played."""
    problem: Problem[Any]
    setter: AnySetter

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def answer(self) -> tuple[str, ...]:
        """The only step that wins; in a solitaire game, a whole way to win."""
        return tuple(map(self.match.rules.spell, self.setter.answer(self.problem)))

    @property
    def task(self) -> str:
        return self.problem.words().task

    @property
    def idea(self) -> str:
        return _(self.setter.ideas[self.problem.idea].title)

    @property
    def explanation(self) -> str:
        general = _(self.setter.ideas[self.problem.idea].explanation)
        return f"{general} {self.problem.words().remark}".strip()

    @property
    def why(self) -> str:
        return f"{self.idea}. {self.explanation}"

    def judge(self, steps: Sequence[Any]) -> bool | None:
        """Whether these legal steps solve it; None if it is too soon to say."""
        rules = self.match.rules
        start = self.match.state
        if not steps:
            return None
        if rules.seats > 1:
            return bool(rules.apply(start, steps[0]) == rules.apply(start, self.problem.line[0]))
        reached = reduce(rules.apply, steps, start)
        if rules.actor(reached) is not None:
            return None
        return rules.standing(reached) == rules.standing(reduce(rules.apply, self.problem.line, start))

    def as_dict(self) -> dict[str, Any]:
        """The object that `printkit puzzles --json` prints."""
        return {
            "game": self.game.id,
            "level": self.level,
            "log": self.log,
            "task": self.task,
            "roll": self.problem.roll or None,
            "answer": list(self.answer),
            "why": self.why,
            "depth": self.problem.depth,
            "temptation": self.problem.temptation,
        }


def puzzle_games(names: Iterable[str] = ()) -> list[Game]:
    """The named games, which must have puzzles; or all that have."""
    offered, names = [game for game in catalog() if game.has(SETTER)], list(names)
    games = catalog().select(names) if names else offered
    for game in games:
        if game not in offered:
            raise PrintkitError(f"{game.name} has no puzzles: use {listed(each.id for each in offered)}.")
    return games


def make_puzzles(game: Game, level: str, count: int, seed: int) -> Iterator[Puzzle]:
    """Each as soon as it is found. A longer run from the same seed starts with the same puzzles."""
    kind = game.part(SETTER)
    setter = kind(game, kind.levels._asdict()[LEVEL.parse(level)])
    problems = _in_turn(setter, Random(f"{game.id} {level} {seed}"))
    for problem in islice(problems, count):
        yield _logged(game, level, problem, setter)


def canonical(features: Iterable[Feature]) -> tuple[tuple[int, int, str], ...]:
    """The same for any two sets of features that differ only by a move, a turn or a mirror."""
    named = [(x, y, str(what)) for x, y, what in features]
    forms = []
    for points, across, up in product((named, [(y, x, what) for x, y, what in named]), (1, -1), (1, -1)):
        image = sorted((x * across, y * up, what) for x, y, what in points)
        forms.append(tuple((x - image[0][0], y - image[0][1], what) for x, y, what in image))
    return min(forms)


def _in_turn(setter: AnySetter, rng: Random) -> Iterator[Problem[Any]]:
    """The level's ideas, shuffled for each round; but where one is slow to come, another stands in for it."""
    level = setter.level
    waiting: list[Problem[Any]] = []
    seen = set()
    rounds = (rng.sample(ideas, len(ideas)) for ideas in repeat(level.ideas))
    for made, idea in enumerate(chain.from_iterable(rounds)):
        attempts = 0
        while all(each.idea != idea for each in waiting) and not (waiting and attempts >= _PATIENCE):
            attempts += 1
            if attempts > _MOST_ATTEMPTS:
                raise BadOption("count", f"is too high: only {made} different puzzles turned up.")
            fit = filter(level.admits, setter.problems(rng, idea))
            if fresh := [problem for problem in fit if canonical(problem.features) not in seen]:
                waiting.append(_first(fresh, idea))
                seen.add(canonical(waiting[-1].features))
        chosen = _first(waiting, idea)
        waiting.remove(chosen)
        yield chosen


def _first(problems: list[Problem[Any]], idea: str) -> Problem[Any]:
    """The first with this idea, if any has it."""
    return min(problems, key=lambda problem: problem.idea != idea)


def _logged(game: Game, level: str, problem: Problem[Any], setter: AnySetter) -> Puzzle:
    players = None
    if setter.rules.seats > 1 and not setter.rules.notation.seat_names:
        players = _PLAYERS
    if problem.position:
        session = Session.start(game, {}, players, position=problem.position)
    else:
        session = Session.start(game, setter.level.options, players)
        session.push(problem.deal)
    log = f"{session.log_text()}# {problem.words().task}\n"
    return Puzzle(level, log, session.match, problem, setter)

"""Choosing a run of puzzles: each at its level, the ideas in turn, and no two alike."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain, islice, product, repeat
from random import Random
from typing import Any, NamedTuple

from printkit.base.errors import BadOption, PrintkitError, listed
from printkit.base.options import Whole, choice
from printkit.games.catalog import catalog
from printkit.games.shared.problems import SETTER, AnySetter, Feature, Levels, Problem
from printkit.model.game import Game
from printkit.play.session import Session
from printkit.referee.match import Match

LEVEL = choice("level", *Levels._fields, help="How far ahead a solver must see.")
COUNT = Whole("count", 1, 36, default="6", help="How many puzzles to make for each game.")
SEED = Whole("seed", 0, 2**32 - 1, help="Gives the same puzzles again. By default they are fresh.")
OPTIONS = (LEVEL, COUNT, SEED)
_PLAYERS = "Ann, Bo"
_PATIENCE = 400
_MOST_ATTEMPTS = 20_000


class Puzzle(NamedTuple):
    level: str
    log: str
    """A log that leads to the position."""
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
        return self.match.players.say(self.problem.task)

    @property
    def why(self) -> str:
        return self.match.players.say(f"{self.problem.idea}. {self.problem.why}")

    def judge(self, steps: Sequence[Any]) -> bool | None:
        """Whether these legal steps solve it; None if it is too soon to say."""
        rules, start = self.match.rules, self.match.state
        if rules.seats > 1:
            return rules.apply(start, steps[0]) == rules.apply(start, self.problem.line[0]) if steps else None
        reached, goal = (reduce(rules.apply, line, start) for line in (steps, self.problem.line))
        return rules.standing(reached) == rules.standing(goal) if rules.actor(reached) is None else None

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
    level, waiting, seen = setter.level, list[Problem[Any]](), set()
    rounds = (rng.sample(level.ideas, len(level.ideas)) for _ in repeat(None))
    for made, idea in enumerate(chain.from_iterable(rounds)):
        attempts = 0
        while all(each.idea != idea for each in waiting) and not (waiting and attempts >= _PATIENCE):
            attempts += 1
            if attempts > _MOST_ATTEMPTS:
                raise BadOption("count", f"is too high: only {made} different puzzles turned up.")
            fit = filter(level.admits, setter.problems(rng))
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
    players = _PLAYERS if setter.rules.seats > 1 and not setter.rules.notation.seat_names else None
    session = Session.start(game, {**setter.level.options, **problem.options}, players)
    for step in problem.lead:
        session.push(step)
    log = f"{session.log_text()}# {session.match.players.say(problem.task)}\n"
    return Puzzle(level, log, session.match, problem, setter)

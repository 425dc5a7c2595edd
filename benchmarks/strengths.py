"""The computer's strengths, against each other and against a careful beginner."""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Any

from printkit.games.catalog import catalog
from printkit.model.capabilities import HidesHands, RollsInTurn
from printkit.model.game import Game
from printkit.model.rules import CHANCE, AnyRules
from printkit.model.search.strategy import STRATEGY, AnyStrategy, Strategy, worth
from printkit.play.strengths import FAIR, FULL, GENTLE, computer_player

CAREFUL = "careful"
BOARDS = {
    "capture": {"size": "3x3"},
    "domine": {},
    "domino-hunt": {"seats": "2"},
    "hako": {},
    "hexapawn": {},
    "phutball": {"size": "9x7"},
    "pipelayer": {"size": "4"},
    "sprouts": {"spots": "3"},
}
_PAIRINGS = ((CAREFUL, GENTLE, 100), (FAIR, GENTLE, 30), (FAIR, CAREFUL, 30), (FULL, FAIR, 30))
_MOST_TURNS = 300
_MOST_WEIGHED = 400


class Careful(Strategy[Any, Any, Any]):
    """Takes what is offered and avoids giving it, and otherwise plays at random."""

    def __init__(self, strategy: AnyStrategy) -> None:
        super().__init__(strategy.rules)
        self._strategy = strategy

    def play(self, view: Any, steps: Sequence[Any], rng: Random) -> Any:
        return self._strategy.careful(view, rng.sample(steps, len(steps)))


def contest(name: str, one: str, other: str, games: int) -> Counter[int]:
    """How often `one` wins (1), draws (0) and loses (-1), with seats alternated."""
    game = catalog().find(name)
    strategy = game.part(STRATEGY)(game.rules(**BOARDS[name]))
    results = Counter[int]()
    for number in range(games):
        rng = Random(f"{name} {number}")
        if game.deal:
            strategy = game.part(STRATEGY)(_dealt(game, rng))
        seat = number % 2
        players = {seat: _player(strategy, one), 1 - seat: _player(strategy, other)}
        results[worth(_outcome(strategy, players, rng), seat)] += 1
    return results


def _dealt(game: Game, rng: Random) -> AnyRules:
    assert game.deal
    return game.rules(**game.deal({option.keyword: option.value() for option in game.options}, rng))


def _player(strategy: AnyStrategy, kind: str) -> AnyStrategy:
    if kind == CAREFUL:
        return Careful(strategy)
    return computer_player(strategy, kind)


def _outcome(strategy: AnyStrategy, players: dict[int, AnyStrategy], rng: Random) -> str:
    rules = strategy.rules
    state = rules.start()
    for _ in range(_MOST_TURNS):
        actor = rules.actor(state)
        if actor is None:
            break
        step = _step(players, state, actor, rng)
        state = strategy.settle(rules.apply(state, step))
    outcome: str = rules.standing(state).outcome
    return outcome


def _step(players: dict[int, AnyStrategy], state: Any, seat: int, rng: Random) -> Any:
    rules = players[0].rules
    if seat == CHANCE:
        return rules.roll(state, rng)
    player = players[seat]
    view = rules.view(state, seat) if isinstance(rules, HidesHands) else state
    if not isinstance(rules, RollsInTurn):
        return player.play(view, list(islice(rules.steps(view), _MOST_WEIGHED)), rng)
    commitments = rules.commitments(view)
    commitment = player.commit(view, commitments, rng) if commitments else None
    return player.play(view, rules.offer(state, commitment, rng).steps, rng)


def main() -> bool:
    """Prints wins, draws and losses for the player named first. True if the target is missed."""
    print("| Game | " + " | ".join(f"{one} v {other}" for one, other, _ in _PAIRINGS) + " |")
    print("|---" * (len(_PAIRINGS) + 1) + "|")
    is_missed = False
    for name in BOARDS:
        rows = [contest(name, *pairing) for pairing in _PAIRINGS]
        cells = [f"{row[1]}-{row[0]}-{row[-1]}" for row in rows]
        if rows[0][1] < rows[0].total() / 2:
            is_missed = True
            cells[0] += " (MISSED: gentle must lose half)"
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    return is_missed


if __name__ == "__main__":
    sys.exit(main())

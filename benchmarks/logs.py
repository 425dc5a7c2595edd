"""Writes files of random legal games."""

import sys
from itertools import islice
from pathlib import Path
from random import Random

from printkit.games.catalog import catalog
from printkit.model.rules import CHANCE, AnyRules

_MOST_STEPS = 200


def random_words(rules: AnyRules, rng: Random) -> list[str]:
    state, words = rules.start(), []
    while (actor := rules.actor(state)) is not None and len(words) < _MOST_STEPS:
        step = (
            rules.roll(state, rng) if actor == CHANCE else rng.choice(list(islice(rules.steps(state), 400)))
        )
        state = rules.apply(state, step)
        words.append(rules.spell(step))
    return words


def write_games(path: Path, game: str, count: int) -> int:
    """Different games, each on one line under its `Game:` line. Returns how many steps they hold."""
    rules, rng = catalog().find(game).rules(), Random(1)
    games = [random_words(rules, rng) for _ in range(count)]
    path.write_text("".join(f"Game: {game}\n{' '.join(words)}\n\n" for words in games), "utf-8")
    return sum(map(len, games))


if __name__ == "__main__":
    print(write_games(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])))

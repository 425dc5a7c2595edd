"""Writes files of random legal games."""

import sys
from itertools import islice
from pathlib import Path
from random import Random

from printkit.games.catalog import catalog
from printkit.model.rules import CHANCE, AnyRules

_MOST_STEPS = 200
_SYLLABLES = ("an", "bo", "cy", "di", "el", "fa", "gu", "ho", "is", "jo", "ka", "lu", "mi", "ne", "ol", "pe")


def random_words(rules: AnyRules, rng: Random, most: int = _MOST_STEPS) -> list[str]:
    state, words = rules.start(), []
    while (actor := rules.actor(state)) is not None and len(words) < most:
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


def write_varied(path: Path, count: int) -> int:
    """Different games of every kind, with many names, in the layouts that people type."""
    rng, parts, steps = Random(1), [], 0
    for _ in range(count):
        for game in catalog():
            rules = game.rules()
            words = random_words(rules, rng, rng.randint(5, 80))
            names = [
                f"{first}{rng.choice(_SYLLABLES)}".title() for first in rng.sample(_SYLLABLES, rules.seats)
            ]
            head = f"Game: {game.name}\nPlayers: {', '.join(names)}\nDate: {rng.randint(1, 28)} May\n"
            parts.append(head + _laid_out(words, names, rules, rng))
            steps += len(words)
    path.write_text("\n\n".join(parts), "utf-8")
    return steps


def _laid_out(words: list[str], names: list[str], rules: AnyRules, rng: Random) -> str:
    layout = rng.choice(["one line", "several to a line", "numbered", "named"])
    if layout == "one line":
        return " ".join(words)
    if layout == "several to a line":
        return "\n".join(", ".join(words[at : at + 6]) for at in range(0, len(words), 6))
    if layout == "numbered":
        return "\n".join(f"{number}. {word}" for number, word in enumerate(words, 1))
    lines, state = [], rules.start()
    for word in words:
        actor = rules.actor(state) or 0
        is_chance = actor == CHANCE
        lines.append(word if is_chance else f"{names[actor]}: {word}")
        items = tuple(word.lower().strip("[]").split())
        state = rules.apply(state, rules.parse_bracket(items) if is_chance else rules.parse(word.lower())[0])
    return "\n".join(lines)


if __name__ == "__main__":
    path, game, count = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
    print(write_varied(path, count) if game == "all" else write_games(path, game, count))

"""The puzzles that Play and Print share."""

from functools import lru_cache

from printkit.model.game import Game
from printkit.play.puzzles import Puzzle, make_puzzles


@lru_cache(maxsize=32)
def puzzles_of(game: Game, level: str, count: int, seed: int) -> tuple[Puzzle, ...]:
    """Kept, since each tap or change of paper asks for the same ones."""
    return tuple(make_puzzles(game, level, count, seed))

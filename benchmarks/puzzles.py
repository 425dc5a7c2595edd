"""A page of puzzles, with its key."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import IMPORT_FLOOR, PRINTKIT, Result, side_by_side

GAMES = ("capture", "hako", "hexapawn", "pegs", "phutball", "pipelayer", "steve")
SEEDS = (1, 2, 3)


def measure(folder: Path) -> Iterator[Result]:
    """Some seeds are luckier than others, so the worst of several counts."""
    for level in ("easy", "medium"):
        command = [*PRINTKIT, "puzzles", "--level", level, "--paper", "a4", "-o", str(folder / "puzzles.pdf")]
        ratios = {
            game: max(
                side_by_side([*command, game, "--seed", str(seed)], IMPORT_FLOOR, 2)[1] for seed in SEEDS
            )
            for game in GAMES
        }
        slowest = max(ratios, key=ratios.__getitem__)
        yield Result(f"The slowest page of {level} puzzles: `{slowest}`", ratios[slowest], 30, "x floor")

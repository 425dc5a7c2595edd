"""A page of puzzles, with its key."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from benchmarks.timing import IMPORT_FLOOR, PRINTKIT, Result, run, side_by_side, unpacked

GAMES = ("capture", "hako", "hexapawn", "pegs", "phutball", "pipelayer", "steve")
SEEDS = (1, 2, 3)
BEFORE_TUNING = "0dfeb1d"


def measure(folder: Path) -> Iterator[Result]:
    yield from _single_pages(folder)
    yield hard_pages(folder)


def hard_pages(folder: Path) -> Result:
    """The old commit is slow, so it runs once. Processor time is compared, as it is less noisy."""
    request = ["puzzles", "--level", "hard", "--paper", "a4", "--seed"]
    old = run([*unpacked(BEFORE_TUNING, folder), *request, "1", "-o", str(folder / "old.pdf")])
    new = [run([*PRINTKIT, *request, str(seed), "-o", str(folder / "hard.pdf")]) for seed in SEEDS]
    ratio = fmean(cost.cpu_seconds for cost in new) / old.cpu_seconds
    return Result("A page of hard puzzles for each game", ratio, 0.4, f"x commit {BEFORE_TUNING}")


def _single_pages(folder: Path) -> Iterator[Result]:
    """Some seeds are luckier than others, so the worst of several counts."""
    for level in ("beginner", "easy", "medium"):
        command = [*PRINTKIT, "puzzles", "--level", level, "--paper", "a4", "-o", str(folder / "puzzles.pdf")]
        ratios = {
            game: max(
                side_by_side([*command, game, "--seed", str(seed)], IMPORT_FLOOR, 2)[1] for seed in SEEDS
            )
            for game in GAMES
        }
        slowest = max(ratios, key=ratios.__getitem__)
        yield Result(f"The slowest page of {level} puzzles: `{slowest}`", ratios[slowest], 30, "x floor")

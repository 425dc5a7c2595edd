"""The log reader and the referee."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import IMPORT_FLOOR, PRINTKIT, ROOT, Result, output, run, side_by_side, unpacked

LAST_RELEASE = "0dfeb1d"
_LEAST_STEPS = 200_000


def write_games(path: Path, game: str, count: int) -> int:
    return int(output(sys.executable, "-m", "benchmarks.logs", str(path), game, str(count)))


def measure(folder: Path) -> Iterator[Result]:
    _, ratio = side_by_side([*PRINTKIT, "check", str(ROOT / "examples/capture.log")], IMPORT_FLOOR, 9)
    yield Result("Checking one legal game", ratio, 1.2, "x floor")
    few, many = folder / "few.log", folder / "many.log"
    write_games(few, "capture", 5000)
    many.write_bytes(few.read_bytes() * 10)
    rival = [sys.executable, str(ROOT / "benchmarks/open_spiel_replay.py"), str(few)]
    _, ratio = side_by_side([*PRINTKIT, "check", str(few)], rival, 31)
    yield Result("Checking 5,000 Capture games", ratio, 0.8, "x OpenSpiel")
    _, ratio = side_by_side([*PRINTKIT, "check", str(many)], [*PRINTKIT, "check", str(few)], 3)
    yield Result("Checking ten times as many", ratio, 11, "x as long")
    varied = folder / "varied.log"
    write_games(varied, "all", 150)
    before = [*unpacked(LAST_RELEASE, folder), "check", str(varied)]
    _, ratio = side_by_side([*PRINTKIT, "check", str(varied)], before, 15)
    yield Result("Checking 2,100 different games of all 14", ratio, 1, f"x commit {LAST_RELEASE}")


def steps_a_second(folder: Path) -> Iterator[tuple[str, float]]:
    """Start-up is left out, by taking away the time to check a game with no steps."""
    full, empty = folder / "full.log", folder / "empty.log"
    for game in output(
        sys.executable, "-c", "import printkit; print(*(g.id for g in printkit.list_games()))"
    ).split():
        steps = write_games(full, game, 300)
        repeats = -(-_LEAST_STEPS // steps)
        full.write_bytes(full.read_bytes() * repeats)
        empty.write_text(f"Game: {game}")
        seconds, start_up = (
            min(run([*PRINTKIT, "check", str(path)]) for _ in range(3)).seconds for path in (full, empty)
        )
        yield game, steps * repeats / (seconds - start_up)

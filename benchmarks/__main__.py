"""Prints the tables in docs/benchmarks.md, and fails if a target is missed."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.timing import IMPORT_FLOOR, PRINTKIT, run, side_by_side

ROOT = Path(__file__).parents[1]
DECKS = ("decktet", "playing-cards")


class Result(NamedTuple):
    name: str
    value: float
    most: float
    unit: str


def output(*command: str) -> str:
    """Other work is done in other processes too: a child's peak memory starts from its parent's."""
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def write_games(path: Path, game: str, count: int) -> int:
    return int(output(sys.executable, "-m", "benchmarks.logs", str(path), game, str(count)))


def printing(folder: Path) -> Iterator[Result]:
    names = output(
        sys.executable, "-c", "from printkit.catalog import sheet_names; print(*sheet_names())"
    ).split()
    costs = {
        name: side_by_side(
            [*PRINTKIT, "print", name, "--paper", "a4", "-o", str(folder / "sheet.pdf")], IMPORT_FLOOR, 7
        )
        for name in names
    }
    slowest = max((name for name in names if name not in DECKS), key=lambda name: costs[name][1])
    yield Result("One sheet: `capture`", costs["capture"][1], 2, "x floor")
    yield Result(f"The slowest sheet: `{slowest}`", costs[slowest][1], 2, "x floor")
    yield Result("The slower deck", max(costs[name][1] for name in DECKS), 2.5, "x floor")
    yield Result("Most memory for any sheet", max(cost.megabytes for cost, _ in costs.values()), 60, "MB")
    _, ratio = side_by_side(
        [*PRINTKIT, "book", "--paper", "a4", "-o", str(folder / "book.pdf")], IMPORT_FLOOR, 5
    )
    yield Result("The whole book", ratio, 15, "x floor")
    cost, ratio = side_by_side([*PRINTKIT, "kit", "--paper", "a4", "-o", str(folder)], IMPORT_FLOOR, 5)
    yield Result("The whole kit", ratio, 35, "x floor")
    yield Result("Memory for the whole kit", cost.megabytes, 200, "MB")
    yield Result("Size of `all.pdf`", (folder / "all.pdf").stat().st_size / 1e6, 2, "MB")


def checking(folder: Path) -> Iterator[Result]:
    _, ratio = side_by_side([*PRINTKIT, "check", str(ROOT / "examples/capture.log")], IMPORT_FLOOR, 9)
    yield Result("Checking one legal game", ratio, 1.2, "x floor")
    few, many = folder / "few.log", folder / "many.log"
    write_games(few, "capture", 5000)
    many.write_bytes(few.read_bytes() * 10)
    rival = [sys.executable, str(ROOT / "benchmarks/open_spiel_replay.py"), str(few)]
    _, ratio = side_by_side([*PRINTKIT, "check", str(few)], rival, 7)
    yield Result("Checking 5,000 Capture games", ratio, 1.5, "x OpenSpiel")
    _, ratio = side_by_side([*PRINTKIT, "check", str(many)], [*PRINTKIT, "check", str(few)], 3)
    yield Result("Checking ten times as many", ratio, 11, "x as long")


def steps_a_second(folder: Path) -> Iterator[tuple[str, float]]:
    """Start-up is left out, by taking away the time to check a game with no steps."""
    full, empty = folder / "full.log", folder / "empty.log"
    for game in output(
        sys.executable, "-c", "import printkit; print(*(g.id for g in printkit.list_games()))"
    ).split():
        steps = write_games(full, game, 300)
        repeats = -(-40_000 // steps)
        full.write_bytes(full.read_bytes() * repeats)
        empty.write_text(f"Game: {game}")
        seconds, start_up = (
            min(run([*PRINTKIT, "check", str(path)]) for _ in range(3)).seconds for path in (full, empty)
        )
        yield game, steps * repeats / (seconds - start_up)


def main() -> int:
    is_missed = False
    with TemporaryDirectory() as name:
        print(f"The import floor is {min(run(IMPORT_FLOOR) for _ in range(7)).seconds:.2f} s.\n")
        print("| Measure | Result | Target |\n|---|---|---|")
        for measure in (printing, checking):
            for what, value, most, unit in measure(Path(name)):
                is_missed |= value > most
                shown = f"{value:.0f}" if value >= 20 else f"{value:.1f}" if value >= 3 else f"{value:.2f}"
                print(
                    f"| {what} | {shown} {unit} | at most {most:g}{' (MISSED)' * (value > most)} |",
                    flush=True,
                )
        print("\n| Game | Steps a second |\n|---|---|")
        for game, rate in steps_a_second(Path(name)):
            print(f"| {game} | {round(rate, -3):,.0f} |", flush=True)
    return is_missed


if __name__ == "__main__":
    sys.exit(main())

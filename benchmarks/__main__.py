"""Prints the tables in docs/benchmarks.md, and fails if a target is missed."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import checking, pairing, printing, puzzles, solvers, studio
from benchmarks.timing import IMPORT_FLOOR, run


def main() -> int:
    is_missed = False
    with TemporaryDirectory() as name:
        print(f"The import floor is {min(run(IMPORT_FLOOR) for _ in range(7)).seconds:.2f} s.\n")
        print("| Measure | Result | Target |\n|---|---|---|")
        for module in (printing, checking, solvers, puzzles, pairing, studio):
            for what, value, most, unit in module.measure(Path(name)):
                is_missed |= value > most
                shown = f"{value:.0f}" if value >= 20 else f"{value:.1f}" if value >= 3 else f"{value:.2f}"
                print(
                    f"| {what} | {shown} {unit} | at most {most:g}{' (MISSED)' * (value > most)} |",
                    flush=True,
                )
        print("\n| Game | Steps a second |\n|---|---|")
        for game, rate in checking.steps_a_second(Path(name)):
            print(f"| {game} | {round(rate, -3):,.0f} |", flush=True)
    print(flush=True)
    is_missed |= subprocess.run([sys.executable, "-m", "benchmarks.strengths"], check=False).returncode != 0
    return is_missed


if __name__ == "__main__":
    sys.exit(main())

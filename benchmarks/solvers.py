"""Exact answers."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import IMPORT_FLOOR, PRINTKIT, Result, output, side_by_side


def measure(folder: Path) -> Iterator[Result]:
    log = folder / "empty-board.log"
    log.write_text("Game: Capture\nSize: 3x3\n")
    command = [*PRINTKIT, "hint", str(log), "--seconds", "60"]
    if "P2 wins by 3 boxes" not in " ".join(output(*command).split()):
        sys.exit("Capture 3x3 was not solved.")
    _, ratio = side_by_side(command, IMPORT_FLOOR, 3)
    yield Result("Solving Capture 3x3 from the empty board", ratio, 100, "x floor")

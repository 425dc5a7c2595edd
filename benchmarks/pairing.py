"""Pairing a large field."""

import csv
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_lowercase

from benchmarks.timing import IMPORT_FLOOR, PRINTKIT, Result, run

PLAYERS, ROUNDS = 200, 4


def measure(folder: Path) -> Iterator[Result]:
    """The whole command, with its PDF. Each round is another problem, so the slowest counts."""
    names, event, random = folder / "names.txt", folder / "event", Random(1)
    surnames = ["".join(letters).title() for letters in product(ascii_lowercase, repeat=3)]
    names.write_text("\n".join(f"Pat {surname}" for surname in random.sample(surnames, PLAYERS)))
    command = [*PRINTKIT, "pair", str(event), "--players", str(names), "--game", "capture", "--format", "csv"]
    ratios = []
    for number in range(1, ROUNDS + 1):
        floor = min(run(IMPORT_FLOOR).cpu_seconds for _ in range(3))
        ratios.append(run(command).cpu_seconds / floor)
        sheet = event / f"round-{number}.csv"
        headings, *rows = csv.reader(sheet.read_text("utf-8-sig").splitlines())
        for row in rows:
            row[headings.index("Winner")] = random.choice(["1-0", "0-1", "draw"])
        sheet.write_text("\n".join(map(",".join, [headings, *rows])))
    yield Result(
        f"The slowest of {ROUNDS} rounds of `pair`, for {PLAYERS} players", max(ratios), 30, "x floor"
    )

"""Sheets, the book and kits."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import IMPORT_FLOOR, PRINTKIT, Result, output, side_by_side

DECKS = ("decktet", "playing-cards")
WITH_RULES = ("sampler", "matchboxes")
"""These read chapters, as a kit does."""


def measure(folder: Path) -> Iterator[Result]:
    names = output(
        sys.executable, "-c", "from printkit.catalog import sheet_names; print(*sheet_names())"
    ).split()
    costs = {
        name: side_by_side(
            [*PRINTKIT, "print", name, "--paper", "a4", "-o", str(folder / "sheet.pdf")], IMPORT_FLOOR, 7
        )
        for name in names
    }
    slowest = max(
        (name for name in names if name not in (*DECKS, *WITH_RULES)), key=lambda name: costs[name][1]
    )
    yield Result("One sheet: `capture`", costs["capture"][1], 2, "x floor")
    yield Result(f"The slowest sheet: `{slowest}`", costs[slowest][1], 2, "x floor")
    yield Result("The slower deck", max(costs[name][1] for name in DECKS), 2.5, "x floor")
    slowest = max(WITH_RULES, key=lambda name: costs[name][1])
    yield Result(f"The slowest sheet that sets rules: `{slowest}`", costs[slowest][1], 3.5, "x floor")
    yield Result("Most memory for any sheet", max(cost.megabytes for cost, _ in costs.values()), 60, "MB")
    _, ratio = side_by_side(
        [*PRINTKIT, "book", "--paper", "a4", "-o", str(folder / "book.pdf")], IMPORT_FLOOR, 5
    )
    yield Result("The whole book", ratio, 15, "x floor")
    _, ratio = side_by_side(
        [*PRINTKIT, "kit", "capture", "--paper", "a4", "-o", str(folder)], IMPORT_FLOOR, 7
    )
    yield Result("One kit: `capture`", ratio, 3, "x floor")
    cost, ratio = side_by_side([*PRINTKIT, "kit", "--paper", "a4", "-o", str(folder)], IMPORT_FLOOR, 5)
    yield Result("The whole kit", ratio, 14, "x floor")
    yield Result("Memory for the whole kit", cost.megabytes, 200, "MB")
    yield Result("Size of `all.pdf`", (folder / "all.pdf").stat().st_size / 1e6, 2, "MB")

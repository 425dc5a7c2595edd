"""Sheets, the book and kits."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import IMPORT_FLOOR, PRINTKIT, Result, output, side_by_side

DECKS = ("decktet", "playing-cards")
DICE = "hako-sonobe"


def _sheets(condition: str) -> list[str]:
    names = f"(name for name in sheet_names() if {condition})"
    return output(sys.executable, "-c", f"from printkit.games.catalog import *; print(*{names})").split()


def measure(folder: Path) -> Iterator[Result]:
    # A sheet that quotes its rules must read a chapter, as a kit does.
    names, with_rules = _sheets("name"), _sheets("find_sheet(name).quotes")
    costs = {
        name: side_by_side(
            [*PRINTKIT, "print", name, "--paper", "a4", "-o", str(folder / "sheet.pdf")], IMPORT_FLOOR, 7
        )
        for name in names
    }
    slowest = max(
        (name for name in names if name not in (*DECKS, DICE, *with_rules)), key=lambda name: costs[name][1]
    )
    yield Result("One sheet: `capture`", costs["capture"][1], 2, "x floor")
    yield Result(f"The slowest plain sheet: `{slowest}`", costs[slowest][1], 2, "x floor")
    yield Result("The slower deck", max(costs[name][1] for name in DECKS), 2.5, "x floor")
    yield Result(f"The dice to fold, with their steps: `{DICE}`", costs[DICE][1], 2.5, "x floor")
    slowest = max(with_rules, key=lambda name: costs[name][1])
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

"""The local studio's preview."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from benchmarks.timing import IMPORT_FLOOR, PRINTKIT, Result, output, run

_MARGINS = (6, 7, 6.5, 5.5, 5, 4.5)
"""The first opens the sheet. Each of the rest is a change that lays it out anew."""


def measure(folder: Path) -> Iterator[Result]:
    listing = "from printkit.games.catalog import sheet_names; print(*sheet_names())"
    command = [*PRINTKIT, "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            home = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            ratios = {name: _ratio(home, name) for name in output(PRINTKIT[0], "-c", listing).split()}
        finally:
            server.terminate()
    slowest = max(ratios, key=lambda name: ratios[name])
    yield Result("The studio's preview after a change: `capture`", ratios["capture"], 2, "x floor")
    yield Result(f"The slowest such preview: `{slowest}`", ratios[slowest], 2, "x floor")


def _ratio(home: str, sheet: str) -> float:
    """From the request to the last byte of the answer. It takes turns with the floor, to share any noise."""
    fetch, previews, floors = build_opener(ProxyHandler({})).open, [], []
    for margin in _MARGINS:
        start = perf_counter()
        page = fetch(
            f"{home}screens/print", urlencode({"job": sheet, "paper": "a4", "margin": margin}).encode()
        ).read()
        previews.append(perf_counter() - start)
        assert b'aria-label="Page 1"' in page, f"{sheet} has no preview with a margin of {margin}"
        floors.append(run(IMPORT_FLOOR).seconds)
    return median(previews[1:]) / min(floors)

"""Times whole processes."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from shutil import unpack_archive
from statistics import median
from time import perf_counter
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PRINTKIT = [sys.executable, "-m", "printkit"]
IMPORT_FLOOR = [sys.executable, "-c", "import reportlab.pdfgen.canvas, click, jinja2"]

# An installed program has its bytecode cached, as the yardsticks do.
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
_MAXRSS_PER_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float


def run(command: Sequence[str]) -> Cost:
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=_ENVIRONMENT) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return Cost(
        perf_counter() - start, usage.ru_maxrss / _MAXRSS_PER_MEGABYTE, usage.ru_utime + usage.ru_stime
    )


def side_by_side(command: Sequence[str], yardstick: Sequence[str], rounds: int) -> tuple[Cost, float]:
    """The best run, and the median ratio to the yardstick. They take turns, to share any noise."""
    pairs = [(run(command), run(yardstick)) for _ in range(rounds)]
    return min(own for own, _ in pairs), median(own.seconds / other.seconds for own, other in pairs)


class Result(NamedTuple):
    name: str
    value: float
    most: float
    unit: str


def unpacked(commit: str, folder: Path) -> list[str]:
    """The command as it was at a commit in the project's own history."""
    archive = folder / f"{commit}.zip"
    tree = folder / commit
    output("git", "-C", str(ROOT), "archive", "-o", str(archive), commit)
    unpack_archive(archive, tree)
    start = f"import sys; sys.path.insert(0, {str(tree)!r}); from printkit.cli import main; main()"
    return [sys.executable, "-c", start]


def output(*command: str) -> str:
    """Other work is done in other processes too: a child's peak memory starts from its parent's."""
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout

"""Showing that long work is getting on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from time import monotonic

import click

_QUIET_SECONDS = 2


@contextmanager
def progress(total: int, what: str) -> Iterator[Callable[[], None]]:
    """Gives a function to call as each part is done. A terminal gets a bar, and a file an occasional line."""
    if sys.stderr.isatty():
        with click.progressbar(length=total, label=what, show_pos=True, file=sys.stderr) as bar:
            yield lambda: bar.update(1)
        return
    counter, spoke_at = count(1), monotonic()

    def advance() -> None:
        nonlocal spoke_at
        done = next(counter)
        if monotonic() - spoke_at > _QUIET_SECONDS:
            click.echo(f"{what}: {done} of {total}", err=True)
            spoke_at = monotonic()

    yield advance

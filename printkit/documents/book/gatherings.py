"""Parts a booklet into volumes that a home stapler can close."""

from collections.abc import Sequence
from typing import TypeVar

from printkit.drawing.layout import batches

T = TypeVar("T")
MOST_PAGES = 40
"""Which are ten sheets."""


def shared_out(chapters: Sequence[Sequence[T]], room: int) -> list[list[T]]:
    """Their pages in the fewest volumes, as even as can be. Only a chapter longer than `room` is split."""
    room = min(room, sum(map(len, chapters)))
    runs = [run for chapter in chapters for run in batches(chapter, room)]
    fewest = len(_filled(runs, room))
    attempts = (_filled(runs, limit) for limit in range(max(map(len, runs)), room + 1))
    return next(volumes for volumes in attempts if len(volumes) == fewest)


def _filled(runs: Sequence[Sequence[T]], limit: int) -> list[list[T]]:
    volumes: list[list[T]] = [[]]
    for run in runs:
        if len(volumes[-1]) + len(run) > limit:
            volumes.append([])
        volumes[-1] += run
    return volumes

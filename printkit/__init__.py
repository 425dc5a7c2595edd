"""Print small tabletop games, build their rules booklet, referee recorded games, and play them.

The names here are the whole public library. The modules beneath them may change.
"""

from typing import TYPE_CHECKING

from printkit.api import (
    Puzzle,
    build_book,
    build_kit,
    check_file,
    check_text,
    make_puzzles,
    make_standings,
    open_file,
    open_text,
    print_sheet,
    start,
)
from printkit.base.errors import PrintkitError
from printkit.base.output import Written
from printkit.games.catalog import GameInfo, list_games
from printkit.referee.verdict import Fault, Verdict

if TYPE_CHECKING:
    from printkit.play.live import Game, Solution

__version__ = "2.0.0"
__all__ = [
    "Fault",
    "Game",
    "GameInfo",
    "PrintkitError",
    "Puzzle",
    "Solution",
    "Verdict",
    "Written",
    "build_book",
    "build_kit",
    "check_file",
    "check_text",
    "list_games",
    "make_puzzles",
    "make_standings",
    "open_file",
    "open_text",
    "print_sheet",
    "start",
]


def __getattr__(name: str) -> object:
    """These two bring the whole referee with them, which most commands never need."""
    if name in ("Game", "Solution"):
        from printkit.play import live

        return getattr(live, name)
    raise AttributeError(f"module 'printkit' has no attribute {name!r}")

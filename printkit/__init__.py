"""Print small tabletop games, build their rules booklet, and referee recorded games.

The names here are the whole public library. The modules beneath them may change.
"""

from printkit.api import build_book, build_kit, check_file, check_text, print_sheet
from printkit.base.errors import PrintkitError
from printkit.base.output import Written
from printkit.games.catalog import GameInfo, list_games
from printkit.referee.verdict import Fault, Verdict

__version__ = "2.0.0"
__all__ = [
    "Fault",
    "GameInfo",
    "PrintkitError",
    "Verdict",
    "Written",
    "build_book",
    "build_kit",
    "check_file",
    "check_text",
    "list_games",
    "print_sheet",
]

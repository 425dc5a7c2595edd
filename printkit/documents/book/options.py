"""The book's own options."""

from printkit.base.options import Switch
from printkit.paper.settings import FLIP

BOOKLET = Switch("booklet", default="no", help="Two pages to a side, in order for folding and stapling.")
LARGE_PRINT = Switch(
    "large-print", default="no", help="16-point text, on whole sheets unless it is a booklet."
)
ALONE = Switch("alone", default="no", help="Only the chapters that you name, with no cover.")
BOOK_OPTIONS = ALONE, BOOKLET, FLIP, LARGE_PRINT

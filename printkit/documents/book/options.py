"""The book's own options."""

from printkit.base.options import Switch
from printkit.paper.settings import FLIP

BOOKLET = Switch("booklet", default="no", help="Two pages to a side, in order for folding and stapling.")
LARGE_PRINT = Switch(
    "large-print", default="no", help="16-point text, on whole sheets unless it is a booklet."
)
BOOK_OPTIONS = BOOKLET, FLIP, LARGE_PRINT

"""Typographic forms of text, read as their plain ones."""

import unicodedata
from functools import lru_cache

_PLAIN_FORMS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("×✕✖", "x")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad", None)
)


def plain(text: str) -> str:
    """The text with ordinary dashes, quotes, spaces and widths, and no invisible characters."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN_FORMS)
    return text.replace("->", "-")


@lru_cache(maxsize=1024)
def squeezed(name: str) -> str:
    """A name's letters and digits alone, so that `Shovelin' Steve` equals `shovelin-steve`."""
    return "".join(filter(str.isalnum, plain(name).casefold()))

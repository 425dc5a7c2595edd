"""Typographic forms of text, read as their plain ones."""

import re
import unicodedata
from functools import lru_cache

_PLAIN_FORMS = (
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("×✕✖", "x")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\u202a\u202b\u202c", "")
)
_TYPOGRAPHIC = re.compile(f"[{''.join(_PLAIN_FORMS)}]")


def plain(text: str) -> str:
    """The text with ordinary dashes, quotes, spaces and widths, and no invisible characters."""
    if not text.isascii():
        text = _TYPOGRAPHIC.sub(lambda match: _PLAIN_FORMS[match[0]], unicodedata.normalize("NFKC", text))
    return text.replace("->", "-") if ">" in text else text


def unaccented(text: str) -> str:
    """`Zoe` for `Zoë`."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.translate(str.maketrans("øłđıØŁĐ", "oldiOLD")))
    return "".join(char for char in letters if not unicodedata.combining(char))


@lru_cache(maxsize=1024)
def squeezed(name: str) -> str:
    """A name's letters and digits alone, so that `Shovelin' Steve` equals `shovelin-steve`."""
    return "".join(filter(str.isalnum, plain(name).casefold()))

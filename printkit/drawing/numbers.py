"""Numbers as files store them."""

from functools import lru_cache


@lru_cache(maxsize=65536)
def brief(value: float, places: int = 3) -> str:
    """The number to a micrometre, with no needless digits."""
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


@lru_cache(maxsize=16384)
def spaced(*values: float, places: int = 3) -> str:
    return " ".join([brief(value, places) for value in values])

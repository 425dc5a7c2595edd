"""A row of similar texts, each told by how it differs from the one before. `replay.js` reads them back."""

import re
from bisect import bisect_left
from collections import defaultdict
from itertools import accumulate

Delta = list[str | list[int]]
"""In order: new text, or the start and end of a stretch of the text before."""

_BEFORE_A_PIECE = re.compile(r"(?=[<M\n])")
"""A piece is a tag, one strand of a path, or a line."""
_SHORTEST_COPY = 14
"""Anything shorter takes less room written out."""


def delta(old: str, new: str) -> Delta:
    pieces = _BEFORE_A_PIECE.split(old)
    starts: defaultdict[str, list[int]] = defaultdict(list)
    for piece, start in zip(pieces, accumulate(map(len, pieces), initial=0), strict=False):
        starts[piece].append(start)
    parts: Delta = []
    reached = 0
    for piece in filter(None, _BEFORE_A_PIECE.split(new)):
        last = parts[-1] if parts else None
        if isinstance(last, list) and old.startswith(piece, reached):
            last[1] = reached = reached + len(piece)
        elif len(piece) >= _SHORTEST_COPY and piece in starts:
            # Of equal pieces, the next one along is the likeliest to be followed by the same.
            found = starts[piece]
            start = found[bisect_left(found, reached) % len(found)]
            reached = start + len(piece)
            parts.append([start, reached])
        elif isinstance(last, str):
            parts[-1] = last + piece
        else:
            parts.append(piece)
    return parts

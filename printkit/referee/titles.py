"""Lines that say nothing about the game: titles and a spreadsheet's column headings."""

import re
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress

from printkit.errors import BadOption, closest
from printkit.referee.game import Game
from printkit.referee.lines import SEPARATORS, Line, split_key
from printkit.referee.vocabulary import Vocabulary, default_vocabulary, words_of

WHO_HEADINGS = frozenset({"who", "player"})
_HEADINGS = WHO_HEADINGS | {"move", "moves", "no", "turn", "step", "steps"}
_CELL = re.compile(r"[,;\t]")
_HARMLESS_COLON = re.compile(r"\d:\d\d|://")
_OPENS_WITH_WORD = re.compile(r"[\s,;]*[^\W\d_]{2}|[^:]{1,30}:")
_LONGEST_HEADING_ROW = 200


def cells(line: Line) -> list[str]:
    """The line's cells that are not empty."""
    return [cell for typed in _CELL.split(line.folded) if (cell := typed.strip())]


def is_heading_row(line: Line, names: Container[str] = ()) -> bool:
    """Whether the line holds only column headings and these players' names."""
    return len(line.folded) < _LONGEST_HEADING_ROW and all(
        cell in names or _HEADINGS.issuperset(cell.rstrip(".:").split()) for cell in cells(line)
    )


def holds_step(line: Line, games: Sequence[Game]) -> bool:
    """Whether any word or bracket on the line could be a step of one of these games."""
    return any(_holds_step(line, default_vocabulary(game)) for game in games)


def has_mistyped_key(line: Line, games: Iterable[Game]) -> bool:
    """Whether the line is nearly a header of one of these games: `Sise,3x3`, or `Size 3x3`."""
    split = split_key(line) if len(line.text) < _LONGEST_HEADING_ROW else None
    key, _, value = line.text.strip(SEPARATORS).partition(" ")
    if split and split[0].value:
        key, value = split[0].key, split[0].value
    for game in games:
        options = game.options_by_key
        if name := closest(key, options):
            with suppress(BadOption):
                options[name].parse(value)
                return True
    return False


def is_like_header(line: Line, games: Sequence[Game]) -> bool:
    """Whether a line that is no known header may have been meant as one. It is never a title."""
    if not _OPENS_WITH_WORD.match(line.text):
        return False
    split = split_key(line)
    has_key = split is not None and split[1] and not _HARMLESS_COLON.search(line.text)
    return has_mistyped_key(line, games) or (has_key and not holds_step(line, games))


def _holds_step(line: Line, vocabulary: Vocabulary) -> bool:
    opening = vocabulary.rules.opening
    if opening and opening.match(line.folded.strip(" \t,;")):
        return True
    # The first word nearly always decides, so spare a long line the full split.
    if vocabulary.is_step(line.folded.split(maxsplit=1)[0] if line.folded.strip() else ""):
        return True
    words = words_of(line.folded, vocabulary.rules)
    pieces = {piece for word in words for piece in (word, word.rpartition(":")[2])}
    return any(vocabulary.is_step(piece) or vocabulary.is_item(piece, words) for piece in pieces)

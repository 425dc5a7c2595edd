"""Lines that say nothing about the game: titles and a spreadsheet's column headings."""

import re
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from itertools import product

from printkit.errors import BadOption, closest
from printkit.logs.lines import CLAIM_KEYS, SEPARATORS, Line, split_key
from printkit.logs.vocabulary import Vocabulary, default_vocabulary, words_of
from printkit.model.game import Game
from printkit.spelling import squeezed

WHO_HEADINGS = frozenset({"who", "player"})
_HEADINGS = WHO_HEADINGS | {"move", "moves", "no", "turn", "step", "steps"}
CELL_END = re.compile(r"[,;\t]")
_HARMLESS_COLON = re.compile(r"\d:\d\d|\w://")
_BETWEEN_WORDS = re.compile(r"[\s,;=]+")
_LONGEST_HEADING_ROW = 200


def cells(line: Line) -> list[str]:
    """The line's cells that are not empty."""
    return [cell for typed in CELL_END.split(line.folded) if (cell := typed.strip())]


def is_heading_row(line: Line, names: Container[str] = ()) -> bool:
    """Whether the line holds only column headings and these players' names."""
    return len(line.folded) < _LONGEST_HEADING_ROW and all(
        cell.casefold() in names or _HEADINGS.issuperset(cell.rstrip(".:").split()) for cell in cells(line)
    )


def has_heading(line: Line) -> bool:
    return not _HEADINGS.isdisjoint(cells(line))


def holds_step(line: Line, games: Sequence[Game]) -> bool:
    """Whether any word or bracket on the line could be a step of one of these games."""
    return any(_holds_step(line, default_vocabulary(game)) for game in games)


def first_word(line: Line, count: int = 1) -> tuple[str, str]:
    """The line's first word or words, and the rest."""
    *words, rest = _BETWEEN_WORDS.split(line.text.lstrip(SEPARATORS), maxsplit=count)
    return squeezed("".join(words)), rest


def has_mistyped_key(line: Line, games: Iterable[Game]) -> bool:
    """Whether the line is nearly a header of one of these games: `Sise,3x3`, or `Size = 3x3`."""
    if len(line.text) > _LONGEST_HEADING_ROW:
        return False
    for game, (key, value) in product(games, [first_word(line), first_word(line, 2)]):
        if name := closest(key, game.options_by_key):
            with suppress(BadOption):
                game.options_by_key[name].parse(value)
                return True
    return len(cells(line)) > 1 and closest(cells(line)[0], CLAIM_KEYS | {"players"}) is not None


def is_like_header(line: Line, games: Sequence[Game]) -> bool:
    """Whether a line without steps may have been meant as a header. If so, it is not a title."""
    split = split_key(line)
    has_key = (
        split is not None and split[1] and not _HARMLESS_COLON.match(line.text, split[0].key_span[1] - 1)
    )
    return has_key or (not is_heading_row(line) and has_mistyped_key(line, games))


def may_be_among_headers(line: Line) -> bool:
    """Whether a line without steps is a row of headings, or has the shape of a header."""
    split = split_key(line)
    return is_heading_row(line) or (split is not None and (split[1] or bool(split[0].value)))


def _holds_step(line: Line, vocabulary: Vocabulary) -> bool:
    rules, text = vocabulary.rules, line.folded.strip(SEPARATORS)
    # The first word nearly always decides, so spare a long line the full split.
    if vocabulary.is_step(text.partition(" ")[0]):
        return True
    if text.strip(rules.notation.ignored_marks) in rules.notation.winner_words or (
        rules.notation.preamble and rules.notation.preamble.match(text)
    ):
        return True
    words = words_of(text, rules)
    pieces = {piece for word in words for piece in (word, word.rpartition(":")[2])}
    has_bracket = "[" in pieces or "]" in pieces
    return any(vocabulary.is_step(piece) or (has_bracket and vocabulary.is_item(piece)) for piece in pieces)

"""Says what each line is: a header, steps, or text that may be an aside. No other module decides this."""

import re
from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

from printkit.base.errors import closest
from printkit.model.catalog import COMMON_KEYS, FREE_KEYS, Catalog
from printkit.model.game import Game
from printkit.referee.reading.dates import is_date
from printkit.referee.reading.headers import OTHER_KEYS, SEAT_KEYS, Header, is_mistyped, key_of, split_key
from printkit.referee.reading.lines import SEPARATORS, Line
from printkit.referee.reading.rows import Row, is_name, read_row
from printkit.referee.reading.vocabulary import RESIGNS, RESULTS, WINS, Vocabulary, vocabulary_of

_HASH_NUMBER = re.compile(r"\s*#\d+[.):]?\s")
_SIZE = re.compile(r"\d+x\d+")
_SMALL_NUMBER = re.compile(r"-?\d{1,3}")
_SENTENCE = re.compile(r"[,;] \w")


class Text(Enum):
    """What a line is, if it is neither a header nor steps."""

    COMMENT = auto()
    ASIDE = auto()
    """A chat message or an unknown key, which may stand anywhere."""
    PROSE = auto()
    """An aside only as a title or a sign-off."""
    DATE = auto()
    """An aside only as a title, since a spreadsheet may have made it of a step."""


class Other(NamedTuple):
    kind: Text
    line: Line


def sort_line(
    line: Line, catalog: Catalog, game: Game | None, names: Set[str], *, in_bracket: bool = False
) -> Header | Row | Other:
    """`game` is the one in force, and `names` has each word of its players' names so far."""
    if not line.folded.strip(SEPARATORS):
        return Other(Text.ASIDE if _HASH_NUMBER.match(line.whole) else Text.COMMENT, line)
    header = split_key(line)
    if header and _is_ours(header, catalog):
        return header
    if game and not in_bracket and is_date(line.text.lstrip(SEPARATORS)):
        return Other(Text.DATE if vocabulary_of(game).may_become_date else Text.ASIDE, line)
    if game:
        vocabulary = vocabulary_of(game)
        row = read_row(line, vocabulary, names, in_bracket=in_bracket)
        is_usual = row.label is None or is_name(row.text[row.label.start : row.label.end], names)
        if in_bracket or ((is_usual or _may_be_new_name(row, game)) and _holds_steps(row, vocabulary, names)):
            return row
        if is_usual and all(map(vocabulary.is_filler, row.words)):
            return Other(Text.ASIDE if row.label or row.number else Text.COMMENT, line)
    return _sort_text(line, header, catalog, game, names)


def _is_ours(header: Header, catalog: Catalog) -> bool:
    if header.key not in catalog.keys:
        return False
    if header.has_colon:
        return True
    if header.line.sender is not None and _SENTENCE.match(header.line.text, header.key_span.end):
        return False
    # A form's row that was left blank has neither colon nor value; but `Game 2` alone is a title.
    return bool(header.value) or (header.key in COMMON_KEYS and header.key != "game")


def _may_be_new_name(row: Row, game: Game) -> bool:
    key = key_of(row.label.text if row.label else "")
    is_size = len(row.words) == 1 and _SIZE.fullmatch(row.words[0]) and "size" in game.options_by_key
    return key not in OTHER_KEYS and not is_mistyped(key, game) and not is_size


def _holds_steps(row: Row, vocabulary: Vocabulary, names: Set[str]) -> bool:
    """Whether the line is made mostly of steps, or of near misses. In chat, one step is enough."""
    words = [word for word in row.words[:200] if not vocabulary.is_filler(word)]
    if not words:
        return row.number is not None and (row.number < 1000 or not row.is_number_bare)
    if _is_closing(words, row, vocabulary, names):
        return True
    has_bracket = "[" in words or "]" in words
    weighed = [word for word in words if word not in "[]" and (word not in names or vocabulary.is_step(word))]
    words = weighed or words
    steps = [word for word in words if vocabulary.is_step(word) or word in RESULTS]
    if has_bracket and (steps or any(map(vocabulary.is_item, words))):
        return True
    if steps == ["a"] and len(words) > 1:
        steps = []  # Far likelier the article than the button.
    if 2 * len(steps) > len(words) or (steps and row.line.sender is not None):
        return True
    if 2 * len(steps) == len(words) and _is_unlike_a_title(row, steps):
        return True
    misses = sum(vocabulary.is_near_miss(word) for word in words if word not in steps)
    return 4 * len(steps) + 3 * misses > 2 * len(words) or _is_only_numbers(row)


def _is_unlike_a_title(row: Row, steps: list[str]) -> bool:
    """Then half its words are enough to make it steps: `oops b2` and `Sam resigns`, but not `Room B2`."""
    opens_as_title = row.line.said().text[0].isupper() and row.words[0] not in steps and not row.label
    return not opens_as_title or steps[-1].rstrip(".!") in RESIGNS


def _is_only_numbers(row: Row) -> bool:
    """Such as a spreadsheet leaves of a step; but not a year or a telephone number."""
    text = row.text[row.start :].strip()
    if row.number is not None and row.number < 1000:
        return is_date(text) or not any(map(str.isalpha, text))
    return all(_SMALL_NUMBER.fullmatch(word) for word in row.words)


def _is_closing(words: list[str], row: Row, vocabulary: Vocabulary, names: Set[str]) -> bool:
    """`Tom wins`, or what Sprouts players write before and after their steps."""
    words = words[:-1] if len(words) > 2 and words[-1] in RESULTS else words
    notation, last = vocabulary.notation, words[-1].rstrip(".!")
    if last in WINS:
        return is_name(words[-2], names) if words[1:] else row.label is not None
    if notation.preamble and notation.preamble.match(row.text.lstrip(SEPARATORS)):
        return True
    return len(words) == 1 and (last in notation.winner_words or last in RESULTS)


def _sort_text(
    line: Line, header: Header | None, catalog: Catalog, game: Game | None, names: Set[str]
) -> Header | Other:
    kind = Text.PROSE if line.sender is None else Text.ASIDE
    if header is None or not (header.value or header.has_colon):
        return Other(kind, line)
    if header.key in SEAT_KEYS and header.value:
        return header
    if (
        is_name(header.key_span.text, names)
        or catalog.get(header.key)
        or (line.sender is not None and not header.has_colon)
    ):
        return Other(kind, line)
    is_game = closest(header.key, ["game"]) and catalog.get(header.bare_value)
    is_free = header.has_colon and closest(header.key, FREE_KEYS)
    is_slip = is_free or is_mistyped(header.key, game if header.has_colon else None)
    if is_game or (is_slip and header.key not in OTHER_KEYS):
        return header  # To be refused, with the game's real keys.
    return Other(Text.ASIDE if header.has_colon or header.key in OTHER_KEYS else kind, line)

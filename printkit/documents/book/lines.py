"""Breaks styled words into justified, hyphenated lines."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from printkit.base.errors import PrintkitError, quoted
from printkit.drawing.fonts import Font
from printkit.drawing.shapes import Colour, Drawing, Text

_LOOSE = 0.75
"""How far a space may stretch, as a share of itself, before a word is hyphenated to fill the line."""
_TIGHT = 0.18
_TOO_LOOSE = 3.0
_PARTS = re.compile(r"[^ ]+ ?| ")
_HYPHENABLE = re.compile(r"[^\W\d_]{6,}")


class Run(NamedTuple):
    """Some text in one font and colour."""

    text: str
    font: Font
    colour: Colour
    is_literal: bool = False
    """Whether it is something to type, which a hyphen would falsify."""


_Word = list[Run]
Hyphenate = Callable[[str], Iterable[int]]


@cache
def hyphenator(language: str) -> Hyphenate:
    """Where a word may be broken. Its dictionary loads on first use."""
    import pyphen

    if not pyphen.language_fallback(language):
        raise PrintkitError(
            f"There are no hyphenation rules for {quoted(language)}: use a code such as en-GB."
        )
    dictionary = cache(lambda: pyphen.Pyphen(lang=language, left=3, right=3))
    return lambda word: dictionary().positions(word)


def set_lines(
    runs: Iterable[Run], width: float, leading: float, hyphenate: Hyphenate | None = None
) -> list[Drawing]:
    """A drawing for each line, as wide as its text. With a hyphenator, all but the last are justified."""
    broken = list(_break(_words(runs), width, hyphenate))
    return [_line(words, width if hyphenate and words is not broken[-1] else 0, leading) for words in broken]


def _words(runs: Iterable[Run]) -> list[_Word]:
    """Each word keeps the space after it."""
    words: list[_Word] = [[]]
    for text, font, colour, is_literal in runs:
        for part in _PARTS.findall(text):
            words[-1].append(Run(part, font, colour, is_literal))
            if part.endswith(" "):
                words.append([])
    return [word for word in words if word]


def _width(word: _Word) -> float:
    if len(word) == 1:
        return word[0].font.width(word[0].text)
    return sum(run.font.width(run.text) for run in word)


def _trimmed(word: _Word) -> _Word:
    return [*word[:-1], word[-1]._replace(text=word[-1].text.rstrip(" "))]


def _break(words: list[_Word], width: float, hyphenate: Hyphenate | None) -> Iterator[list[_Word]]:
    line: list[_Word] = []
    used, waiting = 0.0, words[::-1]
    while waiting:
        word = waiting.pop()
        whole = _width(word)
        if used + whole <= width:  # Most words fit, space and all.
            line.append(word)
            used += whole
            continue
        give = word[0].font.width(" ") * len(line) if hyphenate else 0
        if _width(_trimmed(word)) <= width - used + (give * _TIGHT if waiting else 0):
            line.append(word)
            used += whole
            continue
        # A paragraph should not end on half a word.
        is_wanted = not line or (bool(waiting) and width - used > give * _LOOSE)
        split = _split(word, width - used, hyphenate) if is_wanted else None
        head, tail = split or (([], word) if line else _chop(word, width))
        yield [*line, head] if head else line
        line, used = [], 0
        waiting += [tail] if tail else []
    yield line


def _split(word: _Word, room: float, hyphenate: Hyphenate | None) -> tuple[_Word, _Word] | None:
    """The longest start of a word that fits with a hyphen, and the rest."""
    run = word[0]
    if run.is_literal or not hyphenate:
        return None
    breaks = [(match.end(), "") for match in re.finditer(r"(?<=\w\w)-(?=\w\w)", run.text)]
    if not breaks and (letters := _HYPHENABLE.match(run.text)) and run.text[0].islower():
        breaks = [(position, "-") for position in hyphenate(letters[0])]
    for position, hyphen in reversed(breaks):
        if run.font.width(run.text[:position] + hyphen) <= room:
            return [run._replace(text=run.text[:position] + hyphen)], [
                run._replace(text=run.text[position:]),
                *word[1:],
            ]
    return None


def _chop(word: _Word, width: float) -> tuple[_Word, _Word]:
    """Part a word that is wider than a whole line."""
    letters = [run._replace(text=char) for run in word for char in run.text]
    count = max(1, sum(_width(letters[:end]) <= width for end in range(1, min(len(letters), 300) + 1)))
    return letters[:count], letters[count:]


def _line(words: list[_Word], width: float, leading: float) -> Drawing:
    flat = _trimmed([run for word in words for run in word]) if words else []
    runs = [
        Run("".join([run.text for run in same]).replace("\N{NO-BREAK SPACE}", " "), *style)
        for style, same in groupby(flat, attrgetter("font", "colour"))
    ]
    spaces = sum(run.text.count(" ") for run in runs)
    stretch = (width - _width(runs)) / spaces if width and spaces else 0
    stretch = 0 if runs and stretch > runs[0].font.width(" ") * _TOO_LOOSE else stretch
    shapes, x = [], 0.0
    for run in runs:
        shapes.append(Text(x, leading * 0.72, run.text, run.font, run.colour, stretch))
        x += shapes[-1].box.width
    return Drawing(x, leading, tuple(shapes))

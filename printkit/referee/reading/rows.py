"""A line of steps, parted into its move number, the name that opens it, and its words."""

import re
from collections.abc import Sequence, Set
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from printkit.base.spelling import plain
from printkit.referee.reading.dates import is_date
from printkit.referee.reading.lines import Line, Place, Span
from printkit.referee.reading.vocabulary import Vocabulary, split_simply
from printkit.referee.reading.wrapping import PARENTHESES, blank

_NUMBER = re.compile(
    r"[\s,;]*+(?:(?:(?P<marked>[0-9]{1,9}) ?(?:\.+(?!\d+\.|0\b)|\)|:(?!\d))"
    r"|(?:move|turn|step|round|room) ?(?P<worded>[0-9]{1,9}) *[:.)]|(?:moves?|steps?|log) *:"
    r"|(?P<bare>[0-9]{1,9})(?:\.0+)?(?![^\s,;])(?!\s+(?:[-→]|(?:to|x|over)\s)))[\s,;]*+)?"
)
_LABEL = re.compile(r"([^:,;\t\[ ]++(?: ++[^:,;\t\[ ]++){0,11}+) *+(:|[,;\t]|$)")
_PLAIN_OPENING = re.compile(r"(?:([0-9]{1,9})[.)] )?(?:([^\W\d]\w*): )?")
_NAME_WORD = re.compile(r"[^\s,;:\"]+")


class Row(NamedTuple):
    line: Line
    text: str
    """The line in lower case, without remarks."""
    start: int
    """Where its words start."""
    words: list[str]
    label: Span | None = None
    number: int | None = None
    is_number_bare: bool = False
    is_bracket: bool = False
    """Whether its column's heading makes all its words one bracket."""
    steps: Sequence[Any] | None = None
    """One for each word, if they have been looked up already."""

    def span(self, index: int, vocabulary: Vocabulary) -> Span:
        """A word, with the rest of its bracket if it opens one."""
        matches = vocabulary.pattern.finditer(self.text, self.start)
        start, end = next(islice(matches, index, None)).span()
        if self.words[index] == "[":
            end = self.text.find("]", start) + 1 or len(self.text)
        return Span(self.line, start, end)

    def place(self, index: int, vocabulary: Vocabulary) -> Place:
        return self.span(index, vocabulary).place()


def read_row(line: Line, vocabulary: Vocabulary, names: Set[str], *, in_bracket: bool = False) -> Row:
    """`names` has each word of the names known so far."""
    text, notation = line.folded, vocabulary.notation
    if "(" in text and not notation.uses_parentheses:
        text = PARENTHESES.sub(blank, text)
    numbering = _NUMBER.match(text)
    assert numbering
    start, kind = numbering.end(), numbering.lastgroup
    if in_bracket or (kind == "bare" and (not notation.skips_bare_numbers or is_date(text.strip()))):
        return Row(line, text, 0, vocabulary.split(text))
    label = None
    if (
        (":" in text or names)
        and (match := _LABEL.match(text, start))
        and _is_label(match, vocabulary, names)
    ):
        label, start = Span(line, start, match.start(2)), match.end()
    number = int(numbering[kind]) if kind else None
    return Row(line, text, start, vocabulary.split(text[start:]), label, number, kind == "bare")


def familiar_row(number: int, typed: str, vocabulary: Vocabulary, names: Set[str]) -> Row | None:
    """A short cut to the same row, for the many lines that hold only names and steps that were met before."""
    text = plain(typed).rstrip()
    folded = text.lower()
    opening = _PLAIN_OPENING.match(folded)
    assert opening
    count, name = opening.groups()
    words = split_simply(folded[opening.end() :])
    if not words or len(folded) != len(text) or not (name is None or name in names):
        return None
    steps = vocabulary.single_steps(words)
    if steps is None and not (
        "[" in folded and vocabulary.familiar.issuperset(words) and not words[0].isdecimal()
    ):
        return None
    steps = None if vocabulary.notation.depends_on_options else steps
    line = Line.bare(number, typed, text, folded)
    label = None if name is None else Span(line, *opening.span(2))
    return Row(line, folded, opening.end(), words, label, int(count) if count else None, steps=steps)


@lru_cache(maxsize=256)
def name_words(name: str) -> tuple[str, ...]:
    return tuple(word.rstrip(".!") for word in _NAME_WORD.findall(name.casefold()))


def is_name(text: str, names: Set[str]) -> bool:
    return text in names or all(word in names for word in name_words(text) or [""])


def _is_label(match: re.Match[str], vocabulary: Vocabulary, names: Set[str]) -> bool:
    """A word that is also a step is a step, as `a3:b2` and Phutball's `p1,` are."""
    label, rest = match[1], match.string[match.end() : match.end() + 1]
    if match[2] != ":":
        return (
            label not in vocabulary.singles
            and is_name(label, names)
            and not all(map(vocabulary.is_step, label.split()))
        )
    if rest.strip(" \t,;["):
        first = vocabulary.split(match.string[match.start() :][:80])[0]
        return not vocabulary.is_step(first) and (
            is_name(label, names) or (label.isalpha() and label[1:] != "")
        )
    return is_name(label, names) or " " not in label or not vocabulary.is_step(label.split()[0])

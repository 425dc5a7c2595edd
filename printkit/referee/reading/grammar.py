"""The grammar of a line. It is a header, a row of steps, or talk; and its asides have roles of their own."""

import re
from collections.abc import Sequence, Set
from itertools import islice
from typing import Any, NamedTuple

from printkit.model.catalog import SEAT_KEYS, Catalog, key_of
from printkit.referee.players import is_name
from printkit.referee.reading.asides import asides_in
from printkit.referee.reading.dates import is_date
from printkit.referee.reading.lines import SEPARATORS, Line, Role, Span, Use, without
from printkit.referee.reading.phrases import word_list
from printkit.referee.reading.vocabulary import (
    RESIGNS,
    RESULTS,
    WINS,
    Vocabulary,
    bare,
    is_chatter,
    is_filler,
)

_OPENING = re.compile(
    r"(?P<printed>[\s\d.]*+(?:e\.g\.|p ?\d? ?:(?:[\s_=\[\]-]|a d)*+$|player:[\s,;_]*+$))?"
    r"[\s,;]*+(?P<number>(?:[0-9]{1,9} ?(?:\.+(?!\d+\.|0\b)|\)|:(?!\d))|(?:moves?|steps?|log) *+:"
    r"|(?:move|turn|step|round|room) ?[0-9]{1,9} *+[:.)]"
    r"|(?P<bare>[0-9]{1,9})(?:\.0+)?(?![^\s,;])(?!\s++(?:[-→]|(?:to|x|over|a|d)\s)))[\s,;]*+)?"
    r"(?:(?P<name>[^:,;\t\[ ]{1,60}+(?: ++[^:,;\t\[ ]++){0,5}+) *+(?P<mark>:(?!(?<=\d:)\d\d)|[,;\t]|$))?"
)
"""A move number and a name. `printed` is our form's example, or a row of it that was left blank."""


class Header(NamedTuple):
    key: str
    value: str
    line: Line
    end: int = 0
    """Where its key ends: at 0 if that stands elsewhere, as a column's heading does."""
    asides: Sequence[Span] = ()

    @property
    def key_span(self) -> Span:
        return Span(self.line, *self.line.part(0, self.end or len(self.line.text)).said()[1:3], Role.HEADER)

    @property
    def value_span(self) -> Span:
        text = self.line.text
        marks = "*_|:" if self.end else ""
        start = len(text) - len(text[self.end :].lstrip(f'{SEPARATORS}"{marks}'))
        return Span(self.line, start, max(start, self.line.said().end), Role.HEADER)


class Row(NamedTuple):
    """Steps, after any move number and the name of whoever made them."""

    line: Line
    words: list[str]
    text: str
    """The line in lower case, without its asides."""
    start: int
    """Where its words start."""
    asides: Sequence[Span]
    name: Span | None = None
    bare_number: Span | None = None
    steps: Sequence[Any] | None = None
    """One for each word, where the game's vocabulary knew them all."""

    def span(self, index: int, vocabulary: Vocabulary) -> Span:
        """A word, with the rest of its bracket if it opens one."""
        start, end = next(islice(vocabulary.pattern.finditer(self.text, self.start), index, None)).span()
        if self.words[index] == "[":
            end = self.text.find("]", start) + 1 or len(self.text)
        return Span(self.line, start, end, Role.STEP)


class Talk(NamedTuple):
    """Anything else. If it says nothing, it is a blank line or only asides."""

    line: Line
    asides: Sequence[Span] = ()
    says_something: bool = False


class Context(NamedTuple):
    catalog: Catalog
    vocabulary: Vocabulary | None
    """That of the game in force."""
    names: Set[str]
    """Each word of the players' names so far."""
    in_bracket: bool = False


def parse(line: Line, context: Context) -> Header | Row | Talk:
    use, vocabulary = line.use, context.vocabulary
    if not line.text or (use and use in (Use.STAMP, Use.HEADINGS)):
        return Talk(line)
    asides = asides_in(line, vocabulary)
    text = without(line.text, asides) if asides else line.text
    folded = text.replace("İ", "I").lower()  # The dotted capital is the one letter that grows when lowered.
    opening = _OPENING.match(folded)
    assert opening
    item: Header | Row | None = None
    if use:
        item = _cell(line, text, opening, asides, context)
    elif opening["printed"]:
        return Talk(line, [line.said(Role.STAMP)])
    else:
        if opening["name"] and not opening["number"]:
            item = _header(line, text, opening, asides, context)
        if item is None and vocabulary:
            item = _row(line, opening, asides, context, vocabulary)
    return item or Talk(line, asides, bool(text.strip(SEPARATORS)))


def _cell(
    line: Line, text: str, opening: re.Match[str], asides: list[Span], context: Context
) -> Header | Row | None:
    use, vocabulary, folded = line.use, context.vocabulary, opening.string
    if use is Use.HEADER:
        return Header(key_of(line.heading), text.strip(SEPARATORS), line, 0, asides)
    if use is Use.NUMBER:
        return Row(line, [], folded, len(folded), asides)
    if vocabulary is None or use in (Use.REMARK, Use.RECKONING, Use.OTHER):
        return None
    # A lone number or date here is no move number, but a step that the spreadsheet has spoilt.
    is_whole = use is Use.BRACKET or folded.strip().isdecimal() or is_date(folded.strip())
    if not is_whole and (row := _row(line, opening, asides, context, vocabulary)):
        return row._replace(name=row.name or line.name)
    is_steps = is_whole or use is Use.STEPS
    return Row(line, vocabulary.split(folded), folded, 0, asides, line.name) if is_steps else None


def _header(
    line: Line, text: str, opening: re.Match[str], asides: list[Span], context: Context
) -> Header | None:
    name, end, catalog = opening["name"], opening.end(), context.catalog
    key, value = key_of(name), text[end:].strip(SEPARATORS)
    if key == "player" and context.vocabulary and context.vocabulary.game.players[-1] == 1:
        key = "player1"
    if key in SEAT_KEYS:
        # `P1: Ann` and `White: b2` are not headers, as `White: Ann` is.
        words = context.vocabulary.split(value.lower()) if context.vocabulary and len(value) > 1 else []
        is_turn = context.vocabulary and _are_steps(words, context.vocabulary, frozenset(), is_strict=False)
        is_header: object = len(name) > 3 and value and not (is_turn or "[" in value)
    elif key in catalog.keys:
        is_header = key != "first" or len(value.split()) < 5
    else:
        is_header = name not in context.names and _is_slip(key, value, context)
    if is_header and opening["mark"] != ":":
        # A form's blank row has neither colon nor value; but `Game 2` is a title, and `Game, set` is talk.
        is_sentence = line.message and text[end : end + 1] == " "
        is_header = not is_sentence and (value or key not in (*catalog.header_keys, "game"))
    return Header(key, value, line, opening.end("name"), asides) if is_header else None


def _is_slip(key: str, value: str, context: Context) -> bool:
    """`Sise: 3x3` is a header to refuse, but `Plan: pizza` is talk."""
    meant = context.catalog.key_meant_by(key) if value and key not in word_list("other_keys") else None
    if meant in ("result", "winner"):
        return is_name(value, context.names) or value.lower() in RESULTS
    if meant in ("score", "players"):
        form = r"[\d ,-]+" if meant == "score" else r"(?i).+(,|\bvs?\b|\band\b).+"
        return bool(re.fullmatch(form, value[:200]))
    return meant is not None and context.catalog.takes(meant, value)


def _row(
    line: Line, opening: re.Match[str], asides: list[Span], context: Context, vocabulary: Vocabulary
) -> Row | None:
    folded, name, number = opening.string, None, None
    start = opening.end("number") if opening["number"] else 0
    if context.in_bracket or (opening["bare"] and not vocabulary.notation.skips_bare_numbers):
        start = 0
    elif opening["name"] and _is_label(opening, context.names, vocabulary):
        name, start = Span(line, *opening.span("name"), Role.NAME), opening.end()
    if opening["bare"] and start:
        number = Span(line, *opening.span("bare"), Role.NUMBER)
    words, steps = vocabulary.read(folded[start:])
    row = Row(line, words, folded, start, asides, name, number, steps)
    if steps or (words and context.in_bracket and not line.message):
        return row
    return row if _holds_steps(row, opening, context.names, vocabulary) else None


def _holds_steps(row: Row, opening: re.Match[str], names: Set[str], vocabulary: Vocabulary) -> bool:
    words, rest = row.words[:200], row.text[row.start :].strip(SEPARATORS)
    if "[" in words and any(map(vocabulary.is_item, words[words.index("[") + 1 :])):
        return True
    if is_date(row.text.strip(SEPARATORS)):
        return False
    if words and all(map(vocabulary.is_step, words)) and "?" not in words[-1]:
        return True
    words = [word for word in words if not is_filler(word)]
    if opening["mark"] == ":" and key_of(opening["name"]) in word_list("other_keys") and not row.name:
        return False
    if row.name and not is_name(opening["name"], names) and not any(map(vocabulary.is_step, words)):
        return False
    if not any(map(str.isalpha, rest)) or is_date(rest):
        # What a spreadsheet leaves of a step; but not a year or a telephone number.
        is_numbered = opening["number"] and not re.match(r"0\d\d|\d{4}", opening["bare"] or "")
        is_spoilt = re.fullmatch(r"(?:-?\d{1,3}\b[\s,;]*+)++", rest) and not (row.line.message or row.start)
        if is_numbered or is_spoilt:
            return True
    if words and _is_closing(words, row, vocabulary, names):
        return True
    is_title = row.line.text.lstrip()[:1].isupper() and not row.start and "".join(words[:1]).isalpha()
    return _are_steps(words, vocabulary, names, is_strict=is_title or row.line.message is not None)


def _is_label(opening: re.Match[str], names: Set[str], vocabulary: Vocabulary) -> bool:
    """A word that is also a step is a step, as `a3:b2` and Phutball's `p1,` are."""
    name, end = opening["name"], opening.end()
    if opening["mark"] != ":":
        is_known = name not in vocabulary.singles and is_name(name, names)
        return is_known and not all(map(vocabulary.is_step, name.split()))
    if opening.string[end : end + 1].strip(" \t,;["):
        first = vocabulary.split(opening.string[opening.start("name") :][:80])[0]
        return not vocabulary.is_step(first) and (is_name(name, names) or (name.isalpha() and len(name) > 1))
    if is_name(name, names):
        return True
    is_key = key_of(name) in word_list("other_keys") or name in vocabulary.game.fixed_terms.split()
    return not is_key and not (" " in name and vocabulary.is_step(name.split()[0]))


def _is_closing(words: list[str], row: Row, vocabulary: Vocabulary, names: Set[str]) -> bool:
    """`Tom wins 0-1`, `Sam resigns`, or what Sprouts players write before and after their steps."""
    *before, last = map(bare, words)
    if before and before[-1] in WINS | RESIGNS and re.fullmatch(r"\d+-\d+", last):
        last = before.pop()
    if last in WINS:
        is_named = is_name(before[-1], names) if before else row.name is not None
        return is_named and all(
            each in names or each in RESULTS or vocabulary.is_step(each) for each in before
        )
    if last in RESIGNS and before:
        is_named = is_name(" ".join(before), names) or row.line.text[row.start :].strip().split()[0].istitle()
        return before == ["i"] or (is_named and len(before) < 3 and last != "resign")
    preamble = vocabulary.notation.preamble
    if preamble and preamble.match(row.text.lstrip(SEPARATORS)):
        return True
    return not before and last in vocabulary.notation.winner_words


def _are_steps(words: list[str], vocabulary: Vocabulary, names: Set[str], *, is_strict: bool) -> bool:
    """Steps with nothing but chatter beside them; or so many steps and near misses that a slip is likely.

    In a message or a title more must be steps, since people talk about them there.
    """
    steps = [bare(word) for word in words if vocabulary.is_step(word) or bare(word) in RESULTS]
    others = [word for word in words if bare(word) not in steps and word not in "[]" and word not in names]
    if steps and all(map(is_chatter, others)):
        is_alone = not others and not (words[-1].endswith("?") and steps[-1] in RESIGNS)
        return is_alone or not {*word_list("english"), *RESIGNS, *RESULTS}.issuperset(steps)
    misses = sum(map(vocabulary.is_near_miss, others))
    likely, talk = misses + sum(word not in word_list("english") for word in steps), len(others) - misses
    if is_strict or not talk:
        return likely > 2 * talk
    return likely >= talk and not all(map(str.isalpha, words))

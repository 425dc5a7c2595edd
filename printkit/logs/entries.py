"""Reads a record's body into entries: each a step or a claim, with where it was written."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import chain, count, islice, repeat
from typing import Any, NamedTuple

from printkit.errors import listed, quoted, unknown
from printkit.logs.claims import read_claim
from printkit.logs.faults import Stop
from printkit.logs.lines import CLAIM_KEYS, SEPARATORS, Header, Line, Place, split_key
from printkit.logs.players import Players
from printkit.logs.setup import Setup, unknown_header
from printkit.logs.titles import CELL_END, WHO_HEADINGS, cells, has_mistyped_key, is_heading_row
from printkit.logs.vocabulary import MOVE_NUMBER, RESIGN, Vocabulary, word_pattern, words_of
from printkit.model.game import Game
from printkit.model.rules import MOST_STEPS, AnyRules, Unreadable

_NUMBER = re.compile(rf"[\s,;]*(?:{MOVE_NUMBER.pattern}|([0-9]+)(?=[\s,;]|$)(?!\s+(?:[-→]|to\s)))?[\s,;]*")
_LABEL = re.compile(r"([^:,;\t\[ ]++(?: ++[^:,;\t\[ ]++){0,7}+) *+(:|[,;\t]|$)")


class Kind(Enum):
    """What an entry is."""

    CHOICE = auto()
    CHANCE = auto()
    RESIGN = auto()
    WINNER = auto()
    CLAIM = auto()


class Row:
    """The words of one line, and the seat whose name opens it."""

    __slots__ = ("line", "pattern", "seat", "start", "words")

    def __init__(self, line: Line, start: int, seat: int | None, setup: Setup) -> None:
        self.line = line
        self.start = start
        self.seat = seat
        self.words = words_of(line.folded[start:], setup.rules)
        self.pattern = word_pattern(setup.rules)

    def place(self, index: int) -> Place:
        """Where a word stands, with its bracket if it has one. Only a fault pays for finding out."""
        matches = self.pattern.finditer(self.line.folded, self.start)
        start, end = next(islice(matches, index, None)).span()
        if self.words[index] == "[":
            end = self.line.folded.find("]", start) + 1 or len(self.line.folded)
        return self.line.place(start, end)


Entry = tuple[Kind, Any, Row, int]
"""Its kind; its step, seat or claim; and its row and index there. A plain tuple, for speed."""

_Word = tuple[str, Row, int]


class EntryReader:
    """Iterates over a game's entries, and raises Stop on reaching what cannot be read."""

    def __init__(self, setup: Setup, body: Iterable[Line | Header]) -> None:
        self._setup = setup
        self._body = body
        self._vocabulary = setup.vocabulary
        self._bracket: list[_Word] = []
        self._held: _Word | None = None
        self._who_column: int | None = None
        self._count = 0
        self.saw_names = False

    def __iter__(self) -> Iterator[Entry]:
        return chain.from_iterable(self._runs())

    def _runs(self) -> Iterator[Iterable[Entry]]:
        singles = {} if self._setup.rules.notation.brackets_join_moves else self._vocabulary.singles
        for item in self._body:
            if isinstance(item, Header):
                yield self._counted(self._read_header(item))
                continue
            row = self._row(item)
            steps = list(map(singles.get, row.words))
            if self._bracket or None in steps or self._count + len(steps) > MOST_STEPS:
                words = zip(row.words, repeat(row), count())
                yield self._counted(chain.from_iterable(map(self._read_word, words)))
            else:
                # Most lines hold only words that were seen before, and need no Python code for each.
                self._count += len(steps)
                yield zip(repeat(Kind.CHOICE), steps, repeat(row), count())
        if self._held or self._bracket:
            yield self._counted(self._flush())

    def _counted(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        for entry in entries:
            kind, _, row, index = entry
            self._count += kind not in (Kind.CLAIM, Kind.WINNER)
            if self._count > MOST_STEPS:
                raise Stop(row.place(index), f"This game is over the limit of {MOST_STEPS:,} steps.")
            yield entry

    def _read_header(self, header: Header) -> Iterator[Entry]:
        yield from self._flush()
        if header.key not in CLAIM_KEYS:
            raise unknown_header(header, self._setup.game)
        yield Kind.CLAIM, read_claim(header, self._setup.players), Row(header.line, 0, None, self._setup), 0

    def _row(self, line: Line) -> Row:
        setup, text = self._setup, line.folded
        if self._bracket:
            return Row(line, 0, None, setup)
        opening = setup.opening.get(line.number, 0)
        number = _NUMBER.match(text, opening)
        assert number
        if number[1] and not setup.rules.notation.skips_bare_numbers:
            return Row(line, opening, None, setup)
        label = _LABEL.match(text, number.end())
        if label is None or (label[1] in self._vocabulary.known and label[1] not in setup.players.seat_of):
            return Row(line, number.end(), None, setup)
        if self._is_heading(line):
            return Row(line, len(text), None, setup)
        seat = setup.players.seat_of.get(" ".join(label[1].casefold().split()))
        if seat is None or self._is_step(label):
            return Row(line, number.end(), None, setup)
        self.saw_names = True
        return Row(line, label.end(), seat, setup)

    def _is_heading(self, line: Line) -> bool:
        if not is_heading_row(line, self._setup.players.seat_of):
            return False
        headings = (cell.strip() for cell in CELL_END.split(line.folded))
        self._who_column = next(
            (at for at, cell in enumerate(headings) if cell in WHO_HEADINGS), self._who_column
        )
        return not all(map(self._vocabulary.is_step, cells(line)))

    def _is_step(self, label: re.Match[str]) -> bool:
        """Whether a name that opens a line is really a step, as `a3:b2` and Phutball's `p1,` are."""
        if label[2] == ":":
            return self._vocabulary.is_step(words_of(label.string[label.start() :], self._setup.rules)[0])
        return self._vocabulary.is_step(label[1]) and not self._is_under_who(label)

    def _is_under_who(self, label: re.Match[str]) -> bool:
        return len(CELL_END.findall(label.string, 0, label.start())) == self._who_column

    def _read_word(self, word: _Word) -> Iterator[Entry]:
        text, row, index = word
        rules = self._setup.rules
        text = text.strip(rules.notation.ignored_marks)
        if not text or (text[-1] in ".)" and MOVE_NUMBER.fullmatch(text) and not (self._bracket and index)):
            return
        if self._bracket or text == "[":
            yield from self._read_in_bracket(word)
            return
        yield from self._flush()
        if text == "]":
            raise Stop(row.place(index), "This ] closes a bracket that was never opened.")
        if text == RESIGN:
            yield Kind.RESIGN, None, row, index
        elif text in rules.notation.winner_words:
            yield Kind.WINNER, rules.notation.winner_words[text], row, index
        elif rules.notation.brackets_join_moves:
            self._held = word
        else:
            yield from self._choices(word)

    def _read_in_bracket(self, word: _Word) -> Iterator[Entry]:
        if word[0] == "[" and self._bracket:
            yield from self._flush()
        if word[0] != "]":
            self._bracket.append(word)
            return
        (_, row, index), *items = self._bracket
        held, self._held, self._bracket = self._held, None, []
        texts = [text for text, _, _ in items]
        if held:
            yield from self._choices((f"{held[0]}[{','.join(texts)}]", held[1], held[2]))
            return
        try:
            step = self._vocabulary.bracket(texts)
        except Unreadable as error:
            culprit = next((item for item in items if item[0] == error.item), ("[", row, index))
            raise self._unreadable(error, culprit) from None
        yield Kind.CHANCE, step, row, index

    def _flush(self) -> Iterator[Entry]:
        """Nothing more can belong to the word or bracket in hand."""
        if self._bracket:
            _, row, index = self._bracket[0]
            raise Stop(row.place(index), "This bracket is never closed: add a ] after its last item.")
        held, self._held = self._held, None
        if held:
            yield from self._choices(held)

    def _choices(self, word: _Word) -> Iterator[Entry]:
        text, row, index = word
        try:
            steps = self._vocabulary.steps(text)
        except Unreadable as error:
            raise self._unreadable(error, word) from None
        for step in steps:
            yield Kind.CHOICE, step, row, index

    def _unreadable(self, error: Unreadable, word: _Word) -> Stop:
        _, row, index = word
        game, place = self._setup.game, row.place(index)
        if index == 0 and row.seat is None and (mislabelled := self._mislabelled(row)):
            return mislabelled
        samples = listed(sample for sample, _ in game.words[:4])
        message = f"{quoted(place.text)} is not a step of {game.name}. Steps look like {samples}."
        return Stop(place, error.message or message)

    def _mislabelled(self, row: Row) -> Stop | None:
        """The fault for a line that opens like a name or a header, but is neither."""
        label = _LABEL.match(row.line.folded, row.start)
        split = split_key(row.line)
        if has_mistyped_key(row.line, [self._setup.game]):
            if split and split[0].value:
                return unknown_header(split[0], self._setup.game)
            return Stop(row.line.whole(), "A header needs a colon, as in 'Key: value'.", is_in_header=True)
        if not label or not label[2]:
            return None
        rest = words_of(row.line.folded[label.end() :].lstrip(SEPARATORS), self._setup.rules)
        has_steps = bool(rest) and (rest[0] == "[" or self._vocabulary.is_step(rest[0]))
        if label[2] != ":" and not (has_steps and self._is_under_who(label)):
            return None
        if split and not has_steps:
            return unknown_header(split[0], self._setup.game)
        place, players = row.line.place(*label.span(1)), self._setup.players
        advice = "" if players.are_named else " To use names, put a line such as 'Players: Ann, Bo' on top."
        return Stop(place, unknown("player", place.text, players.names) + advice)


class Typed(NamedTuple):
    """A step as someone typed it."""

    step: Any
    is_chance: bool


def read_steps(text: str, game: Game, rules: AnyRules, resignation: Any) -> list[Typed]:
    """The steps in one typed line, or Stop."""
    steps = []
    setup = Setup(game, Vocabulary(rules), Players(rules), {}, {})
    for kind, step, row, index in EntryReader(setup, [Line(1, text)]):
        if kind is Kind.WINNER:
            raise Stop(row.place(index), "Type only your own steps.")
        steps.append(Typed(resignation if kind is Kind.RESIGN else step, kind is Kind.CHANCE))
    return steps

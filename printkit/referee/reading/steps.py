"""Reads rows into entries: choices, brackets, and the words that close a game."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from printkit.base.errors import listed, quoted
from printkit.model.game import Game
from printkit.model.rules import AnyRules, Unreadable
from printkit.referee.reading.dates import turned_into_date, turned_into_number
from printkit.referee.reading.faults import Stop
from printkit.referee.reading.lines import Place, read_line
from printkit.referee.reading.rows import Row, read_row
from printkit.referee.reading.vocabulary import NUMBERING, RESIGNS, RESULTS, WINS, Vocabulary, vocabulary_for

_LONGEST_PHRASE = 5


class Kind(Enum):
    CHOICES = auto()
    """One for each word, from the entry's own on."""
    REPEATS = auto()
    """Any number of choices, all in one word."""
    CHANCE = auto()
    RESIGN = auto()
    """Its value is the words before it that may be a name."""
    WINS = auto()
    """Likewise."""
    RESULT = auto()
    """A word that is a result, unless the game can take it as a step."""
    WINNER = auto()
    """The notation's own word for the winning seat."""


class Entry(NamedTuple):
    kind: Kind
    values: Sequence[Any]
    row: Row
    word: int


class _Word(NamedTuple):
    text: str
    row: Row
    at: int


class StepReader:
    """Raises Stop on reaching what cannot be read. A bracket may span rows."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._bracket: list[_Word] = []
        self._held: _Word | None = None
        """A step that a bracket may yet join."""

    @property
    def is_holding(self) -> bool:
        return self._held is not None

    @property
    def is_waiting(self) -> bool:
        return bool(self._held or self._bracket)

    def read(self, row: Row) -> Iterator[Entry] | tuple[Entry]:
        if not (self._bracket or row.is_bracket or self.vocabulary.notation.brackets_join_moves):
            steps = row.steps or self.vocabulary.single_steps(row.words)
            if steps is not None:
                return (Entry(Kind.CHOICES, steps, row, 0),)
        return self._read_words(row)

    def flush(self) -> Iterator[Entry]:
        """Nothing more can belong to the word or bracket in hand."""
        if self._bracket:
            message = "This bracket is never closed: add a ] after its last item."
            raise Stop(self._place(self._bracket[0]), message)
        held, self._held = self._held, None
        if held:
            yield self.choices(*held)

    def choices(self, text: str, row: Row, index: int) -> Entry:
        try:
            return Entry(Kind.REPEATS, self.vocabulary.steps(text), row, index)
        except Unreadable as error:
            raise self._unreadable(error, _Word(text, row, index)) from None

    def _read_words(self, row: Row) -> Iterator[Entry]:
        words, singles, notation = row.words, self.vocabulary.singles, self.vocabulary.notation
        if row.is_bracket:
            yield from self.flush()
            yield self._chance([_Word(word, row, index) for index, word in enumerate(words)], row, 0)
            return
        index, last, is_plain = 0, len(words), not notation.brackets_join_moves
        while index < last:
            word, start = words[index], index
            index += 1
            if is_plain and word in singles and not self._bracket:
                while index < last and words[index] in singles:
                    index += 1
                yield Entry(Kind.CHOICES, [singles[each] for each in words[start:index]], row, start)
            elif is_plain and word == "[" and not self._bracket and (step := self._familiar(words, index)):
                yield Entry(Kind.CHANCE, step, row, start)
                index = words.index("]", index) + 1
            elif self._bracket or word == "[":
                yield from self._read_in_bracket(_Word(word, row, start))
            elif (verb := self._verb_from(words, start)) is not None:
                yield from self.flush()
                kind = Kind.WINS if words[verb].rstrip(".!") in WINS else Kind.RESIGN
                yield Entry(kind, words[start:verb], row, start)
                index = verb + 1
            elif not self.vocabulary.is_filler(word):
                yield from self.flush()
                yield from self._read_word(_Word(word, row, start))

    def _familiar(self, words: list[str], first: int) -> tuple[Any] | None:
        """The step for a good bracket that closes on its own row. Any other is read a word at a time."""
        try:
            return (self.vocabulary.bracket(words[first : words.index("]", first)]),)
        except (ValueError, Unreadable):
            return None

    def _verb_from(self, words: list[str], start: int) -> int | None:
        """Where the verb is, if `resigns`, `Tom resigns` or `Tom Reed wins` starts here."""
        for index, word in enumerate(words[start : start + _LONGEST_PHRASE], start):
            if word.rstrip(".!") in WINS | RESIGNS:
                return index
            if not word[0].isalpha() or self.vocabulary.is_step(word):
                break
        return None

    def _read_word(self, word: _Word) -> Iterator[Entry]:
        text, row, index = word
        notation, bare = self.vocabulary.notation, text.strip(".!")
        if text == "]":
            raise Stop(self._place(word), "This ] closes a bracket that was never opened.")
        if bare in notation.winner_words:
            yield Entry(Kind.WINNER, (notation.winner_words[bare],), row, index)
        elif outcome := RESULTS.get(bare.replace(" ", "")):
            yield Entry(Kind.RESULT, (outcome,), row, index)
        elif notation.brackets_join_moves:
            self._held = word
        else:
            yield self.choices(*word)

    def _read_in_bracket(self, word: _Word) -> Iterator[Entry]:
        if word.text == "[" and self._bracket:
            yield from self.flush()
        if word.text != "]":
            if word.at or not NUMBERING.fullmatch(word.text):
                self._bracket.append(word)
            return
        (_, row, index), *items = self._bracket
        held, self._held, self._bracket = self._held, None, []
        if held:
            yield self.choices(f"{held.text}[{','.join(item.text for item in items)}]", held.row, held.at)
        else:
            yield self._chance(items, row, index)

    def _chance(self, items: list[_Word], row: Row, index: int) -> Entry:
        texts = [item.text.removesuffix(".0") if row.is_bracket else item.text for item in items]
        try:
            return Entry(Kind.CHANCE, (self.vocabulary.bracket(texts),), row, index)
        except Unreadable as error:
            culprit = next(
                (item for item in items if error.item in (item.text, item.text.replace(" ", ""))),
                _Word("[", row, index),
            )
            raise self._unreadable(error, culprit) from None

    def _place(self, word: _Word) -> Place:
        return word.row.place(word.at, self.vocabulary)

    def _unreadable(self, error: Unreadable, word: _Word) -> Stop:
        game, place = self.vocabulary.game, self._place(word)
        if date := turned_into_date(place):
            return date
        is_cell = place.source[: place.column - 1].endswith(tuple(",;\t"))
        if is_cell and not error.message and place.text.lstrip("-").isdecimal():
            return turned_into_number(place)
        samples = listed(sample for sample, _ in game.words[:4])
        message = f"{quoted(place.text)} is not a step of {game.name}. Steps look like {samples}."
        if word.text.isalpha() and not self.vocabulary.is_near_miss(word.text):
            message += " A name needs a colon after it, and a remark needs # before it."
        return Stop(place, error.message or message)


class Typed(NamedTuple):
    """A step as someone typed it."""

    step: Any
    is_chance: bool


def read_steps(text: str, game: Game, rules: AnyRules, resignation: Any) -> list[Typed]:
    """The steps in one typed line, or Stop."""
    reader, steps = StepReader(vocabulary_for(game, rules)), []
    row = read_row(read_line(1, text), reader.vocabulary, set())
    if row.label:
        raise Stop(row.label.place(), "Type only your own steps, with no name before them.")
    for kind, values, _, index in [*reader.read(row), *reader.flush()]:
        if kind is Kind.RESIGN and list(values) in ([], ["i"]):
            steps.append(Typed(resignation, False))
        else:
            is_step = kind in (Kind.CHOICES, Kind.REPEATS, Kind.CHANCE)
            values = values if is_step else reader.choices(row.words[index], row, index).values
            steps += [Typed(step, kind is Kind.CHANCE) for step in values]
    return steps

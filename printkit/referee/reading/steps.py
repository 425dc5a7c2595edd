"""Reads rows into entries: choices, brackets, and the words that close a game."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from printkit.base.errors import listed, quoted
from printkit.model.catalog import CLAIM_KEYS
from printkit.model.game import Game
from printkit.model.rules import MOST_STEPS, SEATS, Unreadable
from printkit.referee.faults import Place, Stop
from printkit.referee.reading.asides import unsure
from printkit.referee.reading.dates import is_date, turned_into_date, turned_into_number
from printkit.referee.reading.grammar import Header, Row
from printkit.referee.reading.lines import Role, Span, Use
from printkit.referee.reading.setup import unknown_header
from printkit.referee.reading.vocabulary import (
    RESIGNS,
    RESULTS,
    WINS,
    Vocabulary,
    bare,
    is_chatter,
    is_filler,
)
from printkit.referee.records import Claim, Entry, Leftover, Resigning, Steps, Turns


class _Word(NamedTuple):
    text: str
    row: Row
    at: int


class StepReader:
    """Gathers one game's entries, up to the first thing that cannot be read. A bracket may span rows."""

    def __init__(self, vocabulary: Vocabulary, body: Iterable[Row | Header]) -> None:
        self.entries: list[Entry] = []
        self.leftovers: list[Leftover] = []
        self._vocabulary = vocabulary
        self._bracket: list[_Word] = []
        self._held: _Word | None = None
        """A step that a bracket may yet join."""
        self._number = self._count = 0
        try:
            for item in body:
                if isinstance(item, Header):
                    self._read_header(item)
                elif item.line.use and item.line.use is Use.TURN:
                    self._read_turn(item)
                else:
                    self._read_row(item)
            self._flush()
        except Stop as fault:
            self.entries.append(fault)

    def _read_header(self, header: Header) -> None:
        if header.key not in CLAIM_KEYS:
            raise unknown_header(header, self._vocabulary.game)
        if claim := claim_in(header):
            self._flush()
            self.entries.append(claim)

    def _read_turn(self, row: Row) -> None:
        """The cells of one row are gathered, since they need not stand in the order of play."""
        self._flush()
        cell = StepReader(self._vocabulary, [row._replace(line=row.line._replace(use=Use.STEPS))])
        last = self.entries[-1] if self.entries else None
        cells = self.entries.pop().cells if isinstance(last, Turns) and last.line == row.line.number else ()  # type: ignore[union-attr]
        self.entries.append(Turns(row.line.number, (*cells, (row.name, tuple(cell.entries)))))

    def _read_row(self, row: Row) -> None:
        words, singles = row.words, self._vocabulary.singles
        if row.line.use and (fault := unsure(row.line)):
            raise fault
        if number := row.bare_number:
            # It is skipped, so one that is no move number may be a step that was lost.
            if int(number.text) not in (self._number, self._number + 1, self._count + 1):
                self.leftovers.append(Leftover(number, number.text))
            self._number = int(number.text)
        if row.line.use and row.line.use is Use.BRACKET and "[" not in words:
            self._flush()
            items = [_Word(word.removesuffix(".0"), row, at) for at, word in enumerate(words)]
            self._add_chance(items, row, 0)
            return
        notation = self._vocabulary.notation
        is_plain, index = not notation.brackets_join_moves, 0
        if row.steps and is_plain and not (self._bracket or notation.depends_on_options):
            self._add(Steps(row.steps, row, 0))
            return
        while index < len(words):
            word = words[index]
            if self._bracket or word == "[":
                index = self._read_bracket(row, index)
            elif is_plain and word in singles:
                run = [singles[each] for each in takewhile(singles.__contains__, words[index : index + 100])]
                self._add(Steps(run, row, index))
                index += len(run)
            elif is_filler(word):
                index += 1
            else:
                self._flush()
                index = self._read_word(_Word(word, row, index)) + 1

    def _add(self, steps: Steps) -> None:
        self._count += len(steps.steps)
        if self._count > MOST_STEPS:
            place = steps.row.span(steps.word, self._vocabulary).place()
            raise Stop(place, f"This game is over the limit of {MOST_STEPS:,} steps.")
        self.entries.append(steps)

    def _flush(self) -> None:
        """Nothing more can belong to the word or bracket in hand."""
        if self._bracket:
            message = "This bracket is never closed: add a ] after its last item."
            raise Stop(self._span(self._bracket[0]).place(), message)
        if held := self._held:
            self._held = None
            self._add_choices(held)

    def _choices(self, word: _Word) -> Steps | Stop:
        try:
            return Steps(self._vocabulary.steps(word.text), word.row, word.at, False)
        except Unreadable as error:
            return self._unreadable(error, word)

    def _add_choices(self, word: _Word) -> None:
        if isinstance(steps := self._choices(word), Stop):
            raise steps
        self._add(steps)

    def _read_word(self, word: _Word) -> int:
        """Returns the index of the last word that it takes."""
        vocabulary, text = self._vocabulary, bare(word.text)
        as_step = text.replace("/", "-") if text in RESULTS else word.text
        is_step = text not in RESIGNS and vocabulary.is_step(as_step)
        if text == "]":
            raise Stop(self._span(word).place(), "This ] closes a bracket that was never opened.")
        if not is_step and (verb := self._verb_from(word)) is not None:
            return self._read_phrase(word, verb)
        if text in vocabulary.notation.winner_words:
            winner = SEATS[vocabulary.notation.winner_words[text]]
            self.entries.append(Claim(self._span(word), winner, is_award=True))
        elif text in RESULTS:
            instead = self._choices(word) if is_step else None
            self.entries.append(Claim(self._span(word), text, or_steps=instead))
        elif not is_step and is_chatter(text):
            self.leftovers.append(Leftover(self._span(word)._replace(role=Role.LEFTOVER), text))
        elif vocabulary.notation.brackets_join_moves:
            self._held = word
        else:
            self._add_choices(word)
        return word.at

    def _verb_from(self, first: _Word) -> int | None:
        """Where the verb is, if `resigns`, `Tom resigns` or `Tom Reed wins` starts here."""
        for index, word in enumerate(first.row.words[first.at : first.at + 5], first.at):
            if bare(word) in WINS or bare(word) in RESIGNS:
                return index
            if not word[0].isalpha() or self._vocabulary.is_step(word):
                break
        return None

    def _read_phrase(self, first: _Word, verb: int) -> int:
        """The name may be left out, or may open the line. A score may follow `wins`."""
        row, start = first.row, self._span(first)
        whole = start._replace(end=row.span(verb, self._vocabulary).end)
        says_i, name = row.words[first.at : verb] == ["i"], row.name
        if verb > first.at and not says_i:
            name = start._replace(end=row.span(verb - 1, self._vocabulary).end, role=Role.NAME)
        if bare(row.words[verb]) in RESIGNS:
            self.entries.append(Resigning(whole, name, says_i))
            return verb
        if name is None:
            raise Stop(whole.place(), "This does not say who won: put a name before it.")
        after = bare("".join(row.words[verb + 1 : verb + 2]))
        margin = f" {after}" if re.fullmatch(r"\d+-\d+", after) and after not in RESULTS else ""
        self.entries.append(Claim(whole, f"{name.text} wins{margin}"))
        return verb + bool(margin)

    def _read_bracket(self, row: Row, start: int) -> int:
        """Returns the index of the next word."""
        words = row.words[start : start + 100]
        end = words.index("]") if "]" in words else len(words)
        if "[" in words[not self._bracket : end]:
            self._bracket.append(_Word("[", row, start))
            self._flush()
        first = 1 if self._bracket and start == 0 and is_filler(words[0]) else 0  # A move number.
        self._bracket += [_Word(words[at], row, start + at) for at in range(first, end)]
        if end < len(words):
            (_, first_row, at), *items = self._bracket
            held, self._held, self._bracket = self._held, None, []
            if held:
                self._add_choices(held._replace(text=f"{held.text}[{','.join(item.text for item in items)}]"))
            else:
                self._add_chance(items, first_row, at)
        return start + end + (end < len(words))

    def _add_chance(self, items: list[_Word], row: Row, index: int) -> None:
        """A form's bracket that was left blank holds nothing."""
        try:
            if texts := tuple([item.text for item in items if item.text.strip("_")]):
                self._add(Steps((self._vocabulary.bracket(texts),), row, index, False, True))
        except Unreadable as error:
            named = (item for item in items if error.item in (item.text, item.text.replace(" ", "")))
            raise self._unreadable(error, next(named, _Word("[", row, index))) from None

    def _span(self, word: _Word) -> Span:
        return word.row.span(word.at, self._vocabulary)

    def _unreadable(self, error: Unreadable, word: _Word) -> Stop:
        place = self._span(word).place()
        if fault := unsure(word.row.line) or turned_into_date(place):
            return fault
        is_cell = place.source[: place.column - 1].endswith(tuple(",;\t"))
        if is_cell and not error.message and place.text.lstrip("-").isdecimal():
            return turned_into_number(place)
        is_word = word.text.isalpha() and not self._vocabulary.is_near_miss(word.text)
        advice = " A name needs a colon after it, and a remark needs # before it." if is_word else ""
        message = error.message or not_a_step(place, self._vocabulary.game) + advice
        return Stop(place, message, is_step=not is_word)


def claim_in(header: Header) -> Claim | None:
    """What a `Result:` or `Score:` says, or None if it was left blank; or Stop."""
    span, text = header.value_span, header.value.rstrip(".!")
    claim = Claim(span, has_own_line=header.end > 0)
    if fault := unsure(span.line):
        raise fault
    if header.key != "score":
        # A name may be nothing but an emoji, and a result may stand in parentheses.
        text = text if text.strip("_ -") else span.text.partition(" #")[0].strip("_ -()")
        return claim._replace(result=text) if text and text[0] not in "#{" else None
    if re.fullmatch(r"[0-9]{1,20}(?:[-,;\s]++[0-9]{1,20})*", text) and not ("-" in text and is_date(text)):
        return claim._replace(score=tuple(map(int, re.findall(r"[0-9]+", text))))
    if text.strip("_-,; "):
        problem = "is not a score: use numbers with - or commas between, such as 3-1"
        raise turned_into_date(span.place()) or Stop(span.place(), f"{quoted(text)} {problem}.")
    return None


def not_a_step(place: Place, game: Game) -> str:
    samples = listed(dict(game.words[:4]))
    return f"{quoted(place.text)} is not a step of {game.name}. Steps look like {samples}."

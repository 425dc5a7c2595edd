"""A game's words: how a line parts into them, and what each stands for."""

import re
from functools import cache
from typing import Any

from printkit.model.game import Game
from printkit.model.rules import AnyRules, Unreadable

RESIGN = "resign"
MOVE_NUMBER = re.compile(r"[0-9]+(?:\.+|\))")

_RUN = r"[^\s,;\[\]]+"
_WORD = re.compile(rf"[\[\]]|{MOVE_NUMBER.pattern}|{_RUN}")
_GAP = r"(?:(?<=\d)\s+(?:[-→]\s*|to\s+)|(?<=\d[-→])\s+)(?=[a-z]?\d)"
_JOINED_WORD = re.compile(rf"{_WORD.pattern}(?:{_GAP}{_RUN})*")
_JOINER = re.compile(r"(?<=\d)\s*(?:[-→]|(?<=\s)to)\s*(?=[a-z]?\d)")
_MARKS = ("[", "]", ",", ";", ".", ")", " -", "- ", " to ", "→", "\t")
_LONG_NUMBER = re.compile(r"\d{100}")
_MOST_REMEMBERED = 50_000
_LONGEST_REMEMBERED = 20


def word_pattern(rules: AnyRules) -> re.Pattern[str]:
    """Matches each word, move number and square bracket."""
    return _JOINED_WORD if rules.notation.joins_points else _WORD


def words_of(text: str, rules: AnyRules) -> list[str]:
    """The same as `word_pattern` finds, but much sooner for a line of bare words."""
    for mark in _MARKS:
        if mark in text:
            return word_pattern(rules).findall(text)
    return text.split()


class Vocabulary:
    """Reads words for one set of rules, and remembers them."""

    def __init__(self, rules: AnyRules) -> None:
        self.rules = rules
        self.known: dict[str, tuple[Any, ...]] = {}
        self.singles: dict[str, Any] = {}
        """The known words that are one step each."""

    def steps(self, word: str) -> tuple[Any, ...]:
        """The choices that a word stands for, or Unreadable."""
        if word not in self.known:
            if len(self.known) > _MOST_REMEMBERED:
                self.known.clear()
                self.singles.clear()
            steps = self.rules.parse(self._tidy(word))
            if len(steps) > _LONGEST_REMEMBERED:
                return steps
            self.known[word] = steps
            if len(steps) == 1:
                self.singles[word] = steps[0]
        return self.known[word]

    def bracket(self, items: list[str]) -> Any:
        """The chance step that a bracket's items stand for, or Unreadable."""
        return self.rules.parse_bracket(tuple(map(self._tidy, items)))

    def is_step(self, word: str) -> bool:
        try:
            return word == RESIGN or bool(word and self.steps(word))
        except Unreadable:
            return False

    def is_item(self, word: str) -> bool:
        """Whether the word could stand in a bracket."""
        try:
            self.bracket([word])
        except Unreadable:
            return self.rules.notation.brackets_join_moves and word.isdecimal()
        return True

    def _tidy(self, word: str) -> str:
        if _LONG_NUMBER.search(word):
            raise Unreadable("No number in a game is that long.")
        return _JOINER.sub("-", word) if self.rules.notation.joins_points else word


@cache
def default_vocabulary(game: Game) -> Vocabulary:
    """For telling steps from other words, which no option changes."""
    return Vocabulary(game.rules())

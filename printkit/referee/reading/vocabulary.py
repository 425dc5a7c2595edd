"""A game's words: how a line parts into them, and what each stands for."""

import re
from functools import cache, lru_cache
from typing import Any

from printkit.base.errors import closest
from printkit.model.game import Game
from printkit.model.rules import DRAW, SEATS, UNFINISHED, AnyRules, Unreadable
from printkit.referee.reading.dates import is_date

RESIGN = "resign"
RESIGNS = frozenset({RESIGN, "resigns", "resigned"})
WINS = frozenset({"wins", "won"})
RESULTS = {"1-0": SEATS[0], "0-1": SEATS[1], "*": UNFINISHED} | dict.fromkeys(
    ("1/2-1/2", "1/2", "1⁄2-1⁄2", "1⁄2", DRAW), DRAW
)
"""Words that may close the steps. `½` is made plain with a fraction slash."""
NUMBERING = re.compile(r"[0-9]+(?:\.+|\))")

_FILLER = re.compile(rf"{NUMBERING.pattern}|[.!?]+|=|[-+=]/?[-+=]")
_RUN = r"[^\s,;\[\]]+"
_WORD = re.compile(rf"[\[\]]|\d+\.\d+\.\d*(?![^\s,;])|{NUMBERING.pattern}|{_RUN}")
_LINK = r"(?:to|x|takes|captures|over)"
_GAP = (
    rf"(?:(?<=\d)\s+(?:[-→]\s*|{_LINK}\s+|x(?=[a-z]))|(?<=\d[-→])\s+|(?<=\dx)\s+(?=[a-z])|(?<=\bfrom)\s+)"
    r"(?=[a-z]?\d)"
)
_JOINED_WORD = re.compile(rf"{_WORD.pattern}(?:{_GAP}{_RUN})*")
_TO = re.compile(r"(?<=\d)\s*(?:[-→]|(?<=\s)to)\s*(?=[a-z]?\d)")
_TAKES = re.compile(r"(?<=\d)\s*(?:x|takes|captures)\s*(?=[a-z]?\d)")
_MARKS = (".", ")", " -", "- ", " to ", "→", "\t", " x", "x ", "takes", "captures", "over", "from")
_LONG_NUMBER = re.compile(r"\d{100}")
_MOST_REMEMBERED = 50_000
_LONGEST_REMEMBERED = 20
_LONGEST_BRACKET = 2
"""A longer one is seldom met twice."""


class Vocabulary:
    """Reads one game's words, and remembers them."""

    def __init__(self, game: Game, rules: AnyRules) -> None:
        self.game = game
        self.notation = rules.notation
        self.pattern = _JOINED_WORD if self.notation.joins_points else _WORD
        """Matches each word, move number and square bracket."""
        self.singles: dict[str, Any] = {}
        """The words met so far that are one step each."""
        self.familiar = {"[", "]"}
        """Those, and all that has been met in good brackets."""
        self._items: set[str] = set()
        self._rules = rules
        self._brackets: dict[tuple[str, ...], Any] = {}
        self._known: dict[str, tuple[Any, ...]] = {}

    @property
    def may_become_date(self) -> bool:
        return self.is_step("1-2")

    def split(self, text: str) -> list[str]:
        """The same words as `pattern` finds, but much sooner for most lines."""
        for mark in _MARKS:
            if mark in text:
                return self.pattern.findall(text)
        return split_simply(text)

    def single_steps(self, words: list[str]) -> list[Any] | None:
        """A step for each word, if every one is familiar. That needs no Python code for each."""
        if words and words[0] not in self.singles:
            return None
        try:
            return list(map(self.singles.__getitem__, words))
        except KeyError:
            return None

    def steps(self, word: str) -> tuple[Any, ...]:
        """The choices that a word stands for, or Unreadable. A move number or a lone mark has none."""
        steps = self._known.get(word)
        if steps is None:
            steps = () if _FILLER.fullmatch(word) else self._rules.parse(self.tidy(word.rstrip(".!?")))
            if len(self._known) < _MOST_REMEMBERED and len(steps) <= _LONGEST_REMEMBERED:
                self._known[word] = steps
                if len(steps) == 1 and word.rstrip(".!").replace(" ", "") not in RESULTS:
                    self.singles[word] = steps[0]
                    self.familiar.add(word)
        return steps

    def bracket(self, items: list[str]) -> Any:
        """The chance step that a bracket's items stand for, or Unreadable."""
        key = tuple(items)
        step = self._brackets.get(key)
        if step is None:
            is_familiar = self._items.issuperset(key)
            step = self._rules.parse_bracket(key if is_familiar else tuple(map(self.tidy, key)))
            if not is_familiar and len(self._items) < _MOST_REMEMBERED:
                self._items.update(item for item in key if self.tidy(item) == item)
                self.familiar.update(self._items.intersection(key))
            if len(self._brackets) < _MOST_REMEMBERED and len(key) <= _LONGEST_BRACKET:
                self._brackets[key] = step
        return step

    def tidy(self, word: str) -> str:
        """The word in the one spelling that rules need to know."""
        if word.isalnum() and len(word) < 5:
            return word
        if _LONG_NUMBER.search(word):
            raise Unreadable("No number in a game is that long.")
        if self.notation.joins_points:
            word = _TAKES.sub("x", _TO.sub("-", " ".join(word.split()).removeprefix("from ")))
        return word

    def is_step(self, word: str) -> bool:
        try:
            return word in self.singles or word.rstrip(".!") in RESIGNS or bool(self.steps(word))
        except Unreadable:
            return False

    def is_filler(self, word: str) -> bool:
        return _FILLER.fullmatch(word) is not None

    def is_item(self, word: str) -> bool:
        """Whether the word could stand in a bracket."""
        try:
            self.bracket([word])
        except Unreadable:
            return self.notation.brackets_join_moves and word.isdecimal()
        return True

    def may_change_steps(self, remark: str) -> bool:
        """Whether a remark may have been meant as part of the game: `(Tom resigns)`, `(x2)`, `(bare)`."""
        words = remark.lower().split()
        if len(words) != 1:
            return len(words) < 4 and not RESIGNS.isdisjoint(words)
        is_suffix = any(sample.endswith(f"/{words[0]}") for sample, _ in self.game.words)
        return is_suffix or self.is_step(words[0]) or re.fullmatch(r"x\d+", words[0]) is not None

    def is_near_miss(self, word: str) -> bool:
        """Whether a word that is no step was probably meant for one."""
        try:
            self.steps(word)
        except Unreadable as error:
            if error.message and not word.isdecimal():
                return True
        shapes, spelled = _samples(self.game)
        if not any(map(str.isdigit, word)):
            return len(word) > 3 and closest(word, spelled) is not None
        if is_date(word):
            return self.may_become_date
        return not re.fullmatch(r"\d+(?::\d\d)?", word) and closest(_shape(word), shapes) is not None


def split_simply(text: str) -> list[str]:
    if "[" in text or "]" in text:
        text = text.replace("[", " [ ").replace("]", " ] ")
    return text.replace(",", " ").replace(";", " ").split()


@cache
def vocabulary_of(game: Game) -> Vocabulary:
    """At the game's default options, which is enough to tell steps from other words."""
    return Vocabulary(game, game.rules())


@lru_cache(maxsize=256)
def vocabulary_for(game: Game, rules: AnyRules) -> Vocabulary:
    return Vocabulary(game, rules) if rules.notation.depends_on_options else vocabulary_of(game)


@cache
def _samples(game: Game) -> tuple[set[str], set[str]]:
    """The shapes of the game's sample words that hold a number, and its words that do not."""
    words = {word for sample, _ in game.words for word in re.findall(_RUN, sample.lower())}
    spelled = {word for word in words if not any(map(str.isdigit, word))}
    return set(map(_shape, words - spelled)), {RESIGN, *spelled, *game.buttons}


def _shape(word: str) -> str:
    """`a12_b2` and `c3-d4` are both `a0-a0`."""
    return re.sub(r"[\W_]", "-", re.sub(r"\d+", "0", re.sub(r"[^\W\d_]", "a", word)))

"""A game's words: how a line parts into them, and what each stands for."""

import re
from functools import cache, cached_property, lru_cache
from typing import Any

from printkit.base.errors import closest
from printkit.model.game import Game
from printkit.model.rules import DRAW, SEATS, UNFINISHED, AnyRules, Unreadable
from printkit.referee.reading.dates import is_date
from printkit.referee.reading.phrases import word_list

RESIGN = "resign"
RESIGNS = frozenset({RESIGN, "resigns", "resigned"})
WINS = frozenset({"wins", "won"})
_DRAWS = ("1/2-1/2", "1/2", "1⁄2-1⁄2", "1⁄2", DRAW)
RESULTS = {"1-0": SEATS[0], "0-1": SEATS[1], "*": UNFINISHED} | dict.fromkeys(_DRAWS, DRAW)
"""Words that may close the steps. `½` is made plain with a fraction slash."""

is_filler = re.compile(r"[0-9]+(?:\.+|\))|[.!?_:]+|=|[-+=]/?[-+=]|-?\)?").fullmatch
_RUN = r"[^\s,;\[\]]++"
_WORD = rf"[\[\]]|\d++\.\d++\.\d*+(?![^\s,;])|\d++(?:\.+|\))|{_RUN}"
_GAP = (
    r"(?:(?<=\d)\s++(?:[-→]\s*+|(?:to|x|takes|captures|over)\s++|x(?=[a-z]))|(?<=\d[-→])\s++"
    r"|(?<=\dx)\s++(?=[a-z])|(?<=\bfrom)\s++)(?=[a-z]?\d)"
)
_JOINING = (".", ")", " -", "- ", " to ", "→", "\t", " x", "x ", "takes", "captures", "over", "from")
_MOST_REMEMBERED = 50_000
_LONGEST = 1000


class Vocabulary:
    """Reads one game's words, and remembers them."""

    def __init__(self, game: Game, rules: AnyRules) -> None:
        self.game = game
        self.notation = notation = rules.notation
        self.singles: dict[str, Any] = {}
        """The words met so far that are one step each, and can be nothing else."""
        self._pattern = rf"{_WORD}(?:{_GAP}{_RUN})*" if notation.joins_points else _WORD
        self._joining: tuple[str, ...] = _JOINING if notation.joins_points else (".", ")")
        if notation.guided:
            self._pattern = rf"{notation.guided}(?![^\s,;.!?])|{self._pattern}"
            self._joining += (" =", "= ", " a", " d")
        self._rules = rules
        self._brackets: dict[tuple[str, ...], Any] = {}
        self._known: dict[str, tuple[Any, ...]] = {}

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Matches each word, move number and square bracket."""
        return re.compile(self._pattern)

    def read(self, text: str) -> tuple[list[str], list[Any] | None]:
        """The words that `pattern` finds; and a step for each, if all are known to be one."""
        spaced = text.replace("[", " [ ").replace("]", " ] ") if "[" in text or "]" in text else text
        words = spaced.replace(",", " ").replace(";", " ").split()
        singles = self.singles
        try:
            return words, [singles[word] for word in words]
        except KeyError:
            return self.pattern.findall(text) if any(map(text.__contains__, self._joining)) else words, None

    def split(self, text: str) -> list[str]:
        return self.read(text)[0]

    def steps(self, word: str) -> tuple[Any, ...]:
        """The choices that a word stands for, or Unreadable. A move number or a lone mark has none."""
        steps = self._known.get(word)
        if steps is None:
            steps = () if is_filler(word) else self._rules.parse(self._tidy(word.rstrip(".!?")))
            if len(self._known) < _MOST_REMEMBERED and len(steps) < 20:
                self._known[word] = steps
                if len(steps) == 1 and bare(word) not in RESULTS:
                    self.singles[word] = steps[0]
        return steps

    def bracket(self, items: tuple[str, ...]) -> Any:
        """The chance step that a bracket's items stand for, or Unreadable."""
        step = self._brackets.get(items)
        if step is None:
            step = self._rules.parse_bracket(tuple(map(self._tidy, items)))
            if len(self._brackets) < _MOST_REMEMBERED and len(items) <= 2:
                self._brackets[items] = step
        return step

    def is_step(self, word: str) -> bool:
        try:
            return word in self.singles or bare(word) in RESIGNS or bool(self.steps(word))
        except Unreadable:
            return False

    def is_item(self, word: str) -> bool:
        """Whether the word could stand in a bracket."""
        try:
            self.bracket((word,))
        except Unreadable:
            return self.notation.brackets_join_moves and word[0].isdecimal()
        return True

    def is_near_miss(self, word: str) -> bool:
        """Whether a word that is no step was probably meant for one."""
        try:
            self.steps(word)
        except Unreadable as error:
            if error.message and not word.isdecimal():
                return True
        if is_date(word):
            return self.is_step("1-2")
        return _looks_like_a_step(bare(word)[:40], self.game)

    def _tidy(self, word: str) -> str:
        """The word in the one spelling that rules need to know."""
        if len(word) < 5 and word.isalnum():
            return word
        if len(word) > 99 and (re.search(r"\d{100}", word) or word.count(" ") > _LONGEST):
            raise Unreadable("No number or step in a game is that long.")
        if self.notation.guided and re.fullmatch(self.notation.guided, word):
            return word.replace(" ", "").removeprefix("-")
        if (self.notation.joins_points and not word.replace("-", "").isalnum()) or "takes" in word:
            word = " ".join(word.split()).removeprefix("from ")
            word = re.sub(r"(?<=\d) ?(?:[-→]|(?<= )to) ?(?=[a-z]?\d)", "-", word)
            word = re.sub(r"(?<=\d) ?(?:x|takes|captures) ?(?=[a-z]?\d)", "x", word)
        return word


def bare(word: str) -> str:
    return word.strip(".!").replace(" ", "")


def is_chatter(word: str) -> bool:
    return word.strip(".!?") in word_list("chatter") or bool(re.fullmatch(r"[\d:]+:\d\d|[ap]m", word))


@cache
def vocabulary_of(game: Game) -> Vocabulary:
    """At the game's default options, which is enough to tell steps from other words."""
    return Vocabulary(game, game.rules())


@lru_cache(maxsize=256)
def vocabulary_for(game: Game, rules: AnyRules) -> Vocabulary:
    return Vocabulary(game, rules) if rules.notation.depends_on_options else vocabulary_of(game)


@lru_cache(maxsize=4096)
def _looks_like_a_step(word: str, game: Game) -> bool:
    samples = {each for sample, _ in game.words for each in re.findall(_RUN, sample.lower())}
    spelled = {each for each in samples if not any(map(str.isdigit, each))}
    if re.search("[←-↓◀▶⬅-⬇➡▲▼👆-👉]|:arrow", word):
        return bool(game.buttons)
    if "=" in word.rstrip("=)(") and any("=" in each for each in samples):
        return True
    if not any(map(str.isdigit, word)):
        known = (each for each in (RESIGN, *spelled, *game.buttons) if each[0] == word[:1])
        return len(word) > 3 and word not in word_list("chatter") and closest(word, known) is not None
    is_number = re.fullmatch(r"\d+(?::\d\d|x\d+|st|nd|rd|th|[ap]m)?", word)
    return not is_number and closest(_shape(word), map(_shape, samples - spelled)) is not None


def _shape(word: str) -> str:
    """`a12_b2` and `c3-d4` are both `a0-a0`."""
    return re.sub(r"[\W_]", "-", re.sub(r"\d+", "0", re.sub(r"[^\W\d_]", "a", word)))

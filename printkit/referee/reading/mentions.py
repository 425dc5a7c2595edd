"""Finds the settings that a piece of talk speaks of, by their names, values and hints."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from printkit.base.errors import BadOption
from printkit.base.options import Choice, Option, Switch, Whole
from printkit.base.spelling import unaccented
from printkit.model.game import Game
from printkit.model.rules import SEATS
from printkit.referee.reading.lines import plain_lines
from printkit.referee.reading.phrases import pattern, word_list, words_in
from printkit.referee.records import Leftover, Reach

_SWEEPING = ("all ", "every ", "both ", "each ", "tonight", "from now", "sheet:")
_MOST_SWEEPING = 100
_SIGNS = str.maketrans(
    {"⚪": " (white ", "⚫": " (black ", "🏆": " winner ", "🥇": " winner ", "🏳": " resign "}
)


class Mention(NamedTuple):
    option: Option[Any]
    words: str
    value: Any = None
    """None if the words do not say which."""


def words_of(text: str) -> str:
    """What it says of today, in lower case, without accents, with digits, and a space round each word."""
    tokens = re.findall(
        r"[^\W_]+|[:=(,.?;]", unaccented(text.lower().replace("n't", " not").translate(_SIGNS))
    )
    numbers = word_list("numbers")
    words = f" {' '.join(str(numbers.index(each)) if each in numbers else each for each in tokens)} "
    return pattern("<beside_the_point>").sub(" ", words)


@lru_cache(maxsize=1024)
def mentions_in(text: str, game: Game) -> tuple[Mention, ...]:
    words = words_of(text)
    return tuple(mention for option in game.options for mention in _mentions_of(option, words))


def sweeping_lines(text: str) -> list[Leftover]:
    """Those that may speak of every game in the file, wherever they stand: `all of these were misere`."""
    if not words_in(text.lower(), _SWEEPING):
        return []
    lines = (line.part(0, len(re.split(r"(?<!\S)#", line.text[:500])[0])) for line in plain_lines(text))
    found = (line for line in lines if pattern("<sweeping>").search(line.text) and " means " not in line.text)
    first = islice(found, _MOST_SWEEPING)
    return [Leftover(line.said(), line.text, is_quoted=False, reach=Reach.SETTINGS) for line in first]


def _mentions_of(option: Option[Any], words: str) -> Iterator[Mention]:
    name = words_of(option.name).strip()
    hints = [_hint_pattern(hint) for hint in option.hints.split(",") if hint]
    for size in _found(r"(\d+) ?(?:x|by) ?(\d+)", words) if name == "size" else ():
        yield from _valued(option, size[0], f"{size[1]}x{size[2]}")
    for spelling in (*option.values, *option.also) if isinstance(option, Choice) else ():
        yield from _chosen(option, spelling, name, words)
    # `size 4` and `empty: 5`, but not `finish at 9`.
    for said in _found(rf"{name}((?: (?:[:=]|was|is|were|of|at|to|on|in|set|hole|the))*) (\w+)", words):
        takes_numbers = isinstance(option, Whole | Choice | Switch) or name == "size"
        if takes_numbers or ":" in said[1] or not said[2].isdecimal():
            yield from _valued(option, said[0], said[2])
    for said in _found(rf"([a-z]\d+) (?:is |was |left )?{name}", words):
        yield from _valued(option, said[0], said[1])
    # `2 spots`, but not `2 spots left`.
    for noun in [hint[2:] for hint in hints if hint[:2] == "n "] + [f"{name}?"] * isinstance(option, Whole):
        for said in _found(rf"(\w*\d) (?:starting )?{noun}|{noun} [:=] (\d+)", words):
            if not _is_beside("progress", said):
                number = said[1] or said[2] if isinstance(option, Whole) else ""
                yield next(_valued(option, said[0], number), Mention(option, said[0]))
    # One word alone is a hint only in talk that is about how the game was played.
    is_short = len(re.findall(r"\w+", words)) <= 2
    is_about_play = is_short or pattern("<about_play>").search(words) or option.value() in SEATS
    for said in (each for hint in hints for each in _found(f"{hint}s?", words)):
        is_meant = is_about_play or " " in said[0] or words.startswith(" :", said.end())
        if is_meant and not _is_beside("denial", said):
            yield Mention(option, said[0], True if isinstance(option, Switch) else None)


def _hint_pattern(hint: str) -> str:
    return hint.strip().lower().replace("*", r"\w*").replace("... ", r"(?:[\w:]+ ){0,5}")


def _chosen(option: Option[Any], spelling: str, name: str, words: str) -> Iterator[Mention]:
    value = words_of(spelling).strip()
    for said in _found(value, words) if value not in ("", "no", "none", "loses", "p1", "p2") else ():
        is_meant = pattern("<kind>").match(words, said.end()) or f" {name} " in words
        if value in word_list("everyday") and _is_beside("opinion", said) and not is_meant:
            continue
        if not _is_beside("denial", said):
            yield Mention(option, said[0], option.parse(spelling))
        elif option.parse(spelling) == option.value():
            yield Mention(option, f"not {said[0]}")


def _found(phrase: str, words: str) -> Iterator[re.Match[str]]:
    return re.finditer(rf"(?<= )(?:{phrase})(?= )", words)


def _valued(option: Option[Any], words: str, text: str) -> Iterator[Mention]:
    with suppress(BadOption):
        yield Mention(option, words, option.parse(text))


def _is_beside(kind: str, said: re.Match[str]) -> bool:
    before, after = said.string[max(0, said.start() - 40) : said.start()], said.string[said.end() :][:40]
    return bool(pattern(f"<{kind}_before>").search(before) or pattern(f"<{kind}_after>").match(after))

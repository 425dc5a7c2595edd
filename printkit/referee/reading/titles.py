"""What a title says about its game; and what it must not hold, since only a header can say it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from printkit.base.errors import BadOption, closest, quoted
from printkit.base.options import Option
from printkit.base.spelling import squeezed
from printkit.model.catalog import Catalog
from printkit.model.game import Game
from printkit.referee.reading.faults import Stop
from printkit.referee.reading.headers import Header, header_in
from printkit.referee.reading.lines import Line
from printkit.referee.reading.players import VERSUS

_LONGEST = 200
_WORD = re.compile(r"[\w'&+-]+")
_NO_NAME = r"(?:(?:semi-?)?final|round|club|night|game|match|at|in|on|of|the|for|playing|[a-z]{2,6}day)"
_NAME_WORD = rf"(?<![\w'-])(?!{_NO_NAME}\b)[^\W\d_][\w'-]*+"
_NAME = rf"{_NAME_WORD}(?: {_NAME_WORD}){{0,2}}"
_PAIR = rf"(?i){_NAME}(?:{VERSUS.pattern}{_NAME})+"
_NEXT_GAME = re.compile(r" *(?:game \d+|rematch)", re.IGNORECASE)
_VAGUE = frozenset({"yes", "none", "any"})


class Title(NamedTuple):
    game: Game | None
    players: Header | None
    is_all_used: bool


def read_title(line: Line, catalog: Catalog) -> Title | None:
    """The game that a line names, and its `A v B`."""
    text, game, players = line.text[:_LONGEST], None, None
    if _NEXT_GAME.fullmatch(text):
        return Title(None, None, True)
    for start, end in _phrases(text) if catalog.is_named_in(text) else ():
        phrase = text[start:end]
        found = catalog.get(phrase) if phrase[0].isalnum() else None
        is_alone = not _WORD.search(text[:start] + text[end:])
        # An id such as `steve` is too common a word to count in the middle of a sentence.
        is_name = found and squeezed(phrase) in map(squeezed, (found.name, *found.aliases))
        if (found and is_alone) or (is_name and (phrase[0].isupper() or VERSUS.search(text))):
            game, text = found, text[:start] + "	" * (end - start) + text[end:]
            break
    if VERSUS.search(text) and (pair := re.search(_PAIR, text)):
        players = header_in(line.only(pair.span()), "players")
        text = text[: pair.start()] + text[pair.end() :]
    is_all_used = not any(map(str.isalnum, text))
    return Title(game, players, is_all_used) if game or (players and is_all_used) else None


def check_title(
    line: Line, game: Game, unset: Mapping[Option[Any], Any], keys: frozenset[str] | None
) -> None:
    """Refuse a line that holds another value than one of these options is left at.

    With `keys`, the line stands above the game's headers, and is refused only if it holds nothing but the
    value, the game's name and such keys.
    """
    text = line.text[:_LONGEST].lower()
    if keys is not None and len(_WORD.findall(text)) > 8:
        return
    for option, default in unset.items():
        for start, end in _phrases(text):
            phrase, rest = text[start:end], _WORD.findall(text[:start] + " " + text[end:])
            value = _value(option, phrase)
            if value is None:
                continue
            is_named = closest(squeezed(option.name), [*rest, "".join(rest)]) is not None
            is_plain = len(phrase) > 2 and not phrase.isdecimal() and phrase not in _VAGUE
            others = [word for word in rest if word not in f"{game.name} {option.header}".lower()]
            is_bare = keys is None or all(closest(word, keys) for word in others)
            if value != default and is_bare and (is_named or is_plain):
                header = f"{option.header}: {line.text[start:end]}"
                message = (
                    f"{quoted(line.said().text)} may be a title, or a setting of the game. "
                    f"To set it, write the header '{header}'; if it is only a remark, put # before it."
                )
                raise Stop(line.said().place(), message, is_in_header=True)


def _phrases(text: str) -> Iterator[tuple[int, int]]:
    """Each run of up to four words, the longest first."""
    words = [word.span() for word in _WORD.finditer(text)]
    for length in range(4, 0, -1):
        for first, last in zip(words, words[length - 1 :], strict=False):
            yield first[0], last[1]


def _value(option: Option[Any], phrase: str) -> Any:
    if any(map(str.isalnum, phrase)):
        with suppress(BadOption):
            return option.parse(phrase)
    return None

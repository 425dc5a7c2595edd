"""What a title says: that a game starts, which it is, and who plays it."""

import re
from typing import NamedTuple

from printkit.base.spelling import squeezed
from printkit.model.catalog import Catalog
from printkit.model.game import Game
from printkit.referee.reading.grammar import Header, Talk
from printkit.referee.reading.lines import without
from printkit.referee.reading.phrases import pattern

_WORD = r"[\w'&+-]+"
_LONGEST = 200


class Title(NamedTuple):
    talk: Talk
    game: Game | None
    players: Header | None
    is_all_used: bool


def read_title(talk: Talk, catalog: Catalog) -> Title | None:
    """The game that a line names, and its `A v B`."""
    line, game, players = talk.line, None, None
    text = without(line.text, talk.asides)[:_LONGEST]
    if opens := pattern("<next_game>").match(text):
        text = _used(text, *opens.span())
    words = [word.span() for word in re.finditer(_WORD, text)] if catalog.is_named_in(text) else []
    runs = (zip(words, words[length - 1 :], strict=False) for length in (4, 3, 2, 1))
    for (start, _), (_, end) in (run for each in runs for run in each):
        found, rest = catalog.get(text[start:end]), _used(text, start, end)
        # An id such as `steve` is too common a word to count in the middle of a sentence.
        is_name = found and squeezed(text[start:end]) in map(squeezed, (found.name, *found.aliases))
        if text[start].isalnum() and (is_name or (found and not re.search(_WORD, rest))):
            game, text = found, rest
            break
    if " v" in text.lower() and (pair := pattern("<pair>").search(text)):
        # Where names have capitals, the small words before them are no part of them.
        names = re.search(r"\b[^\Wa-z].* (?i:vs?\.?|versus) .*\b[^\Wa-z][\w'-]*", pair[0])
        start, end = (pair.start() + at for at in (names.span() if names else (0, len(pair[0]))))
        players, text = Header("players", text[start:end], line.part(start, end)), _used(text, start, end)
    is_all_used = not any(map(str.isalnum, text))
    return Title(talk, game, players, is_all_used) if game or (is_all_used and (players or opens)) else None


def _used(text: str, start: int, end: int) -> str:
    return text[:start] + "\t" * (end - start) + text[end:]

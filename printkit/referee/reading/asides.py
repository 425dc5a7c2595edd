"""The stretches of a line that stand aside from what it says: margins, marks, comments, remarks and emoji."""

import re
import unicodedata
from functools import cache

from printkit.referee.faults import Stop
from printkit.referee.reading.lines import Line, Role, Span, Use
from printkit.referee.reading.vocabulary import Vocabulary

STRUCK, NO_VALUE = "~~", "#FORMULA!"
"""How text shows what was struck out, and a formula that was saved without its value."""
_MARKS = '#{(<"`*_|'
_COLON = re.compile(r":(?:\d\d|(?<!\S:)\S)")
_PARTS = {
    "margin": r"^(?:[ >•◦▪‣·●○]++|[-*+] (?= *+\S)|o\t|\d\u20e3|\|)++",
    "comment": r'(?:(?<![^\s])#|(?<=^")#|(?<=[,;"])#(?![^\s",;]))(?!(?:NAME\?|[A-Z/0]+!|N/A))[^\n]*+',
    "stamp": r'\[[^\[\]]{0,30}?\d:\d\d[^\[\]]{0,20}\]|\(edited\)|["`|]++',
    "remark": r"(?<!\{)\{++[^{}]*+\}++|\([^()]*+\)|<[^\W\d_][^<>]{0,80}+>",
    "smiley": r"(?<!\S)(?:(?::(?!arrow|point_|[ab]:)[a-z0-9_+-]{1,40}:)++(?!\w)|:-?[()DP](?!\S))",
    "symbol": r"[\u00b1\u20e3\u2100-\u218f\u2200-\u265f\u2668-\u2bff\U0001f000-\U000e007f](?!:)",
    "opening": r"(?<![^\s\[(,;:\"|>])[*_]++(?=\S)",
    "closing": r"(?<=\S)[*_]++(?![^\W_])",
}
_RULE = r"[\s>]*+(?:(?:```+|~~~+) *+[a-z]{0,9}|[-=_*|:+ \t]{3,}+|--|sep=.)\s*+$"
_ROLES = {"comment": Role.COMMENT, "remark": Role.LEFTOVER, "smiley": Role.LEFTOVER, "symbol": Role.LEFTOVER}
_MAY_BE_A_STEP = r"ARROW|TRIANGLE|SUIT|CARD|DOMINO|DIE FACE|LATIN|REPLACEMENT"


def asides_in(line: Line, vocabulary: Vocabulary | None) -> list[Span]:
    """In order. In some games `(4)`, or a pointing hand, may be part of a step."""
    text = line.text
    if _is_bare(text):
        return []
    if re.match(_RULE, text):
        return [Span(line, 0, len(text), Role.STAMP)]
    found = list(_pattern().finditer(text))
    kinds = [match.lastgroup for match in found]
    is_emphasised = kinds.count("opening") == kinds.count("closing")
    spans = []
    for match, kind in zip(found, kinds, strict=True):
        part = match[0]
        if kind in ("opening", "closing") and not is_emphasised:
            continue
        if vocabulary and vocabulary.notation.uses_parentheses and re.fullmatch(r"\([\d@ ]*\)", part):
            continue
        if kind == "symbol" and not _is_decoration(part, bool(vocabulary and vocabulary.game.buttons)):
            continue
        if kind == "comment" and line.use is Use.STEPS and match.start() == 0 and part[1:2].strip():
            continue  # In a cell a comment's mark must stand apart, so that no step is lost.
        spans.append(Span(line, *match.span(), _ROLES.get(kind or "", Role.STAMP)))
    return spans


def unsure(line: Line) -> Stop | None:
    """The fault for what is never guessed or skipped."""
    if NO_VALUE in line.text:
        message = "This formula was saved without its value: open the workbook, and save it again."
    elif line.text.count(STRUCK) > 1:
        message = "This is struck out, so it may or may not count: delete it, or take the line off it."
    elif line.use and re.fullmatch(r"(?i)\s*+(\"{4}|\"|''|〃|ditto|same( as above)?)\s*+", line.text):
        message = "This is a ditto mark, which is never guessed: type the value in full."
    else:
        return None
    return Stop(Span(line, 0, len(line.text), Role.LEFTOVER).place(), message)


def _is_bare(text: str) -> bool:
    """Most lines are. On a long one, a search for each mark is far quicker than one pattern for all."""
    for mark in _MARKS:
        if mark in text:
            return False
    if (":" in text and _COLON.search(text)) or (not text.isascii() and re.search(_PARTS["symbol"], text)):
        return False
    return (text[0].isalnum() or text[0] == "[") and text[:2] != "o\t"


@cache
def _pattern() -> re.Pattern[str]:
    """Slow to compile, and most logs never need it."""
    return re.compile("|".join(f"(?P<{name}>{part})" for name, part in _PARTS.items()))


@cache
def _is_decoration(char: str, has_buttons: bool) -> bool:
    is_picture = unicodedata.category(char) in ("So", "Sk", "Me", "Cf", "Cn") or char in "±∓∞⩲⩱"
    meant = f"{_MAY_BE_A_STEP}|POINTING" if has_buttons else _MAY_BE_A_STEP
    return is_picture and not re.search(meant, unicodedata.name(char, ""))

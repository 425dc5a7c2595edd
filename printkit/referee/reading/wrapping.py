"""What chat, mail and Markdown put round a log. It is blanked, not cut, so that columns still count."""

import re
import unicodedata
from collections.abc import Container
from functools import cache

from printkit.base.spelling import squeezed

_AFTER_TIME = r"(?:[:.]\d\d)?(?: ?[ap]\.? ?m\b\.?| uhr)?"
TIME = rf"\d{{1,2}}:\d\d{_AFTER_TIME}"
_ANY_TIME = rf"\d{{1,2}}[:.h]\d\d{_AFTER_TIME}"
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*"
_MONTH = r"[^\W\d_]{3,9}\.?"
_DAY = (
    rf"(?:(?:{_WEEKDAY},? )?(?:\d{{1,4}}[./-] ?\d{{1,2}}[./-] ?\d{{1,4}}\.?|\d{{1,2}}[./]\d{{1,2}}\.?"
    rf"|\d{{1,2}}\.?[ -]{_MONTH}(?:[ -]\d{{2,4}})?|{_MONTH} \d{{1,2}}(?:,? \d{{4}})?)"
    rf"|{_WEEKDAY}|today|yesterday)"
)
_DATED = rf"(?:{_DAY}(?:,? (?:(?:at|um|à|-) )?|t){_ANY_TIME}z?|{TIME},? {_DAY})"
_BRACKETED = rf"\[(?:[^\[\]]{{0,30}}?{TIME}[^\[\]]{{0,20}}|{_DATED}|{_ANY_TIME})\]"
_WHEN = rf"(?:{_BRACKETED}|\(?(?:{_DATED}|{TIME})\)?)"
_NAME = r"[^\W\d_](?:[^\W\d_]|[.' -]){0,30}?"

_MARGIN = r" *(?:>|[•◦▪‣·●○]|[-*+] (?= *\S)|o\t|\d\u20e3)"
_MARK = re.compile(r"[*_`|~<\u20e3]")
_HAS_TIME = re.compile(r"\d[:.h]\d\d")
_STAMP = (
    rf" *(?:{_WHEN}(?: ?[-|,:])? *(?:<(?P<nick>[^<>]{{1,40}})>"
    rf"|(?P<sender>(?:[^:\[\]\t,;]|, ){{1,40}}):(?=\s|$))"
    rf"|(?P<first>[^:\[\]\t,;]{{1,40}}),? (?:{_BRACKETED}|\((?:{_DATED}|{TIME})\)):|{_BRACKETED}|{_DATED} - )"
)
_OWN_STAMP = rf" *(?:({_NAME})(?: +-? *{_WHEN}|, {_BRACKETED})|{_WHEN}) *$"
_RULE = r"\s*(?:(?:```+|~~~+) *(?:text|txt|log|csv|tsv|plain|plaintext)?|[-=_*|:+ \t]{3,}|--)\s*$"
_EMPHASIS = r"(?<![^\s\[(,;:\"])([*_]{1,3})(?=[^\s*_]|[*_]+\w)(.{1,2000}?)(?<=\S)\1(?![^\W_]|\*\d)"
_EDITED = r"`|\(edited\)|<This message was edited>"

# Arrows, suits, cards, dice and lettered buttons may be steps, so they are never mere decoration.
_MAY_BE_A_STEP = r"ARROW|TRIANGLE|SUIT|CARD|DOMINO|DIE FACE|LATIN|REPLACEMENT"
_SYMBOLS = r"[\u00b1\u2100-\u218f\u2200-\u265f\u2668-\u2bff\U0001f000-\U000e007f]++(?!:)"
_EVALUATIONS = "±∓∞⩲⩱"
_BRACES = r"(?<!\{)\{++([^{}]*+)\}+"
_DECORATION = r"(?<!\S)(?::(?!arrow|[ab]:)[a-z0-9_+-]+:)+(?!\w)|(?<!\S)(?::-?[()DP]|;-?\))(?!\S)"
PARENTHESES = re.compile(r"\(([^()]*)\)")


_compiled = cache(re.compile)
"""These patterns are slow to compile, and most logs never need them."""


def blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def unwrap(text: str, keys: Container[str]) -> tuple[str, str | None]:
    """A line without its wrapping; and if it has a chat stamp, its sender, who may be unnamed."""
    is_marked = (
        _MARK.search(text) or "(edited" in text or ((":" in text or "." in text) and _HAS_TIME.search(text))
    )
    if not is_marked and (text[:1].isalnum() or text[:1] == "[") and text[:2] != "o\t":
        return text, None
    if _compiled(_RULE).match(text):
        return "", None
    text, sender = _without_margin(_compiled(_EDITED).sub(blank, text)), None
    while "*" in text or "_" in text:
        before, text = text, _compiled(_EMPHASIS).sub(lambda match: match[2].center(len(match[0])), text)
        if text == before:
            break
    if _HAS_TIME.search(text):
        if stamp := _compiled(_STAMP, re.IGNORECASE).match(text):
            sender, end = (stamp["sender"] or stamp["nick"] or stamp["first"] or "").strip(" ~"), stamp.end()
            if stamp["sender"] and squeezed(sender) in keys:
                sender, end = "", stamp.start("sender")
            text = _without_margin(" " * end + text[end:])
        if own_stamp(text) in (None, (0, 0)):
            text = _compiled(_BRACKETED, re.IGNORECASE).sub(blank, text)
    if _compiled(_RULE).match(text):
        return "", sender
    return text.replace("|", "\t") if text.lstrip().startswith("|") else text, sender


def own_stamp(text: str) -> tuple[int, int] | None:
    """For a line such as `Tom Reed  7:42 PM`, where the name is: nowhere, if there is only the time."""
    match = ":" in text and _HAS_TIME.search(text) and _compiled(_OWN_STAMP, re.IGNORECASE).match(text)
    if not match or not match[1]:
        return (0, 0) if match else None
    return match.span(1) if is_like_name(match[1]) else None


def is_like_name(text: str) -> bool:
    """One word, or a few with capitals."""
    return bool(_compiled(_NAME).fullmatch(text.strip())) and (text.istitle() or len(text.split()) == 1)


def undecorated(text: str) -> str:
    """The text without emoji, evaluation signs and remarks in braces."""
    if "{" in text:
        text = _compiled(_BRACES).sub(blank, text)
    if " :" in text or " ;" in text or text.startswith(":"):
        text = _compiled(_DECORATION).sub(blank, text)
    return (
        text
        if text.isascii()
        else _compiled(_SYMBOLS).sub(lambda match: "".join(map(_if_meant, match[0])), text)
    )


def remarks_in(text: str, *, with_parentheses: bool) -> list[str]:
    return _compiled(_BRACES).findall(text) + (PARENTHESES.findall(text) if with_parentheses else [])


def _without_margin(text: str) -> str:
    end = 0
    while mark := _compiled(_MARGIN).match(text, end):
        end = mark.end()
    return " " * end + text[end:]


@cache
def _if_meant(char: str) -> str:
    is_picture = unicodedata.category(char) in ("So", "Sk", "Me", "Cf", "Cn") or char in _EVALUATIONS
    return " " if is_picture and not _compiled(_MAY_BE_A_STEP).search(unicodedata.name(char, "")) else char

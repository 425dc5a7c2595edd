"""The time and the room that a user's file may take as it is filled in, and what each operation needs."""

import re
import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from math import inf
from string import Formatter
from typing import Any

from jinja2 import Undefined
from jinja2.utils import Namespace
from markupsafe import Markup

MOST_SECONDS = 4
MOST_LENGTH = 200_000
"""Of a file, of a chapter once it is filled in, and of any text or list that is worked on."""
MOST_CHARACTERS = 50_000_000
"""Of all that one file works on, makes and prints, added up."""
MOST_DIGITS = 1000
MOST_TERMS = 10_000
"""Jinja's names, values and operators in one file. Compiling them cannot be stopped."""

_ITEM = 16
"""The characters that any value counts as, beside its own."""
_LARGEST_NUMBER = 10**MOST_DIGITS
_PADDING = {"batch", "center", "ljust", "rjust", "slice", "zfill"}
"""Filters and methods whose result is as large as a number that they are given."""
_REPEATING = {"expandtabs", "indent", "join", "replace", "tojson", "translate", "urlize", "wordwrap"}
"""Those that can repeat what they are given for each part of their subject."""
_COMPARING = {"pprint", "striptags", "sum", "urlize", "wordwrap"}
_COMPARING |= {"lstrip", "rfind", "rindex", "rpartition", "rsplit", "rstrip", "strip", "trim"}
"""Those whose time can grow as the square of their length, with no chance to stop them."""
_MOST_COMPARED = 20_000
_FORMATTING = {"%", "format", "format_map"}
_STARRED_WIDTH = re.compile(r"%[-#+ .\d]*\*")


class PastLimit(Exception):
    """Its words follow the name and line of the file."""


class Allowance:
    """What is left for one file. Each thread has its own, and is charged only for its own time."""

    def __init__(self) -> None:
        self._deadline = time.thread_time() + MOST_SECONDS
        self._room = MOST_CHARACTERS

    def spend(self, characters: int) -> None:
        self._require(characters)
        self._room -= characters

    def check_time(self) -> None:
        if time.thread_time() > self._deadline:
            raise PastLimit(f"this runs for over {MOST_SECONDS} seconds, the limit: shorten its loops")

    @contextmanager
    def clock_stopped(self) -> Iterator[None]:
        """For printkit's own work, such as drawing a picture, which is limited by its size instead."""
        left = self._deadline - time.thread_time()
        self._deadline = inf
        yield
        self._deadline = time.thread_time() + left

    def weigh(self, value: Any) -> int:
        """Spend the length of a value as text. A part that it holds twice counts twice, as it would print."""
        self.check_time()
        before, waiting = self._room, [value]
        while waiting:
            part = waiting.pop()
            if isinstance(part, str):
                self.spend(len(part))
                self.spend(_escapes(part))
            elif isinstance(part, int):
                _check_number(abs(part) >= _LARGEST_NUMBER)
                self.spend(part.bit_length() // 3)
            elif isinstance(part, Undefined):
                continue
            elif isinstance(part, Namespace):
                waiting.append(part._Namespace__attrs)
            elif isinstance(part, Collection):
                self.spend(_ITEM * len(part))
                waiting += part
                if isinstance(part, Mapping):
                    waiting += part.values()
            else:
                self.check_time()
                self.spend(max(len(str(part)), len(repr(part))))
        self.spend(_ITEM)
        return before - self._room

    def admit(self, operation: str, subject: Any, arguments: Sequence[Any]) -> None:
        """Refuse, before it starts, an operation that could pass a limit in one step."""
        weights = [self.weigh(each) for each in (subject, *arguments)]
        for each in (subject, *arguments):
            if _length(each) > MOST_LENGTH:
                raise PastLimit(f"this works on over {MOST_LENGTH:,} characters or items, the limit")
        numbers = [abs(each) for each in arguments if isinstance(each, int)]
        if operation in _COMPARING and weights[0] > _MOST_COMPARED:
            raise PastLimit(f"{operation} takes at most {_MOST_COMPARED:,} characters: give it fewer")
        if operation == "**" and isinstance(subject, int) and abs(subject) > 1:
            _check_number((subject.bit_length() - 1) * sum(numbers) > _LARGEST_NUMBER.bit_length())
        if operation == "round":
            _check_number(sum(numbers) > MOST_DIGITS)
        if operation in _PADDING:
            self._require(sum(numbers) * _ITEM)
        if operation in _REPEATING:
            self._require(weights[0] * (sum(weights[1:]) + sum(numbers)))
        if operation == "*":
            self._require(_multiplied(subject, *arguments))
        if operation in _FORMATTING:
            self._require(_formatted(subject, sum(weights[1:])))

    def _require(self, characters: int) -> None:
        if characters > self._room:
            raise PastLimit(f"this would make more than {MOST_CHARACTERS:,} characters, the limit: make less")


_CURRENT: ContextVar[Allowance] = ContextVar("allowance")
current = _CURRENT.get


@contextmanager
def fresh_allowance() -> Iterator[None]:
    token = _CURRENT.set(Allowance())
    try:
        yield
    finally:
        _CURRENT.reset(token)


def _check_number(is_too_large: bool) -> None:
    if is_too_large:
        raise PastLimit(f"this number would pass {MOST_DIGITS:,} digits, the limit: use a smaller one")


def _escapes(text: str) -> int:
    """The characters that it would gain if it were quoted, or printed in a web page."""
    gain = len(repr(text)) - len(text)
    if not isinstance(text, Markup):
        gain += len("amp;") * sum(map(text.count, "&<>'\""))
    return gain


def _length(value: Any) -> int:
    if isinstance(value, Collection) and not isinstance(value, Undefined):
        return len(value)
    return 0


def _multiplied(first: Any, second: Any) -> int:
    if isinstance(first, int):
        return first * _length(second) * _ITEM
    if isinstance(second, int):
        return second * _length(first) * _ITEM
    return 0


def _formatted(pattern: Any, filling: int) -> int:
    """The most characters that can come of it, if every number in it is a width."""
    if isinstance(pattern, int | float):
        return 0
    text = str(pattern)
    if _STARRED_WIDTH.search(text) or any("{" in each for each in _specifications(text)):
        raise PastLimit("a format's widths cannot be worked out: write each as a number")
    widths = sum(map(int, re.findall(r"(?!0)\d{1,12}", text)))
    return widths + filling * (text.count("%") + text.count("{"))


def _specifications(text: str) -> Iterable[str]:
    with suppress(ValueError):  # Its braces are only text, or `format` will stop at the same place.
        for _, _, specification, _ in Formatter().parse(text):
            yield specification or ""

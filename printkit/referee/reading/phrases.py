"""The patterns in phrases.toml. Each is compiled only if a log needs it."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any


@cache
def phrases() -> dict[str, Any]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name("phrases.toml").read_text("utf-8"))


@cache
def word_list(name: str) -> list[str]:
    return str(phrases()["words"][name]).split()


@cache
def pattern(text: str) -> re.Pattern[str]:
    """For a text in which `<name>` stands for the pattern of that name. Case never matters."""
    return re.compile(_expanded(text), re.IGNORECASE)


def words_in(lowered: str, words: Iterable[str]) -> list[str]:
    """A large log has few different letters, and a letter is ruled out far sooner than a word."""
    return [word for word in words if all(letter in lowered for letter in word) and word in lowered]


def _expanded(text: str) -> str:
    patterns = phrases()["patterns"]
    return re.sub(r"(?<!\?P)<(\w+)>", lambda name: _expanded(patterns[name[1]]), text.replace("\n", ""))

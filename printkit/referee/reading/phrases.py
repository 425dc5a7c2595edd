"""The words and patterns in phrases.toml. Each is compiled only if a log needs it."""

import re
import tomllib
from functools import cache
from pathlib import Path

PHRASES = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text("utf-8"))
OTHER_KEYS, CHATTER, ENGLISH, EVERYDAY = (
    frozenset(PHRASES["words"][name].split()) for name in ("other_keys", "chatter", "english", "everyday")
)


def expanded(text: str) -> str:
    patterns = PHRASES["patterns"]
    return re.sub(r"(?<!\?P)<(\w+)>", lambda name: expanded(patterns[name[1]]), text.replace("\n", ""))


@cache
def pattern(text: str) -> re.Pattern[str]:
    """For a text in which `<name>` stands for the pattern of that name. Case never matters."""
    return re.compile(expanded(text), re.IGNORECASE)

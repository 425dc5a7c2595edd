"""The parts of a chapter that kits print, as messages: one for each paragraph, bullet and caption."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.base.language import _

_PART = re.compile(r"^#+ [^\n]*\{#(?:brief|turn)\}[ \t]*\n(.*?)(?=^#+ |\Z)", re.MULTILINE | re.DOTALL)
_BLOCK = re.compile(
    r"^```\w+ (?P<fenced>.+)\n(?:.*\n)*?```"
    r"|^!\[(?P<caption>[^\]]+)\]"
    r"|^(?:- )?(?P<words>\S.*(?:\n(?!- |```) *\S.*)*)",
    re.MULTILINE,
)
_FACT = re.compile(r"\{\{ *(\w+) *\}\}")
_BLANK = re.compile(r"\{(\w+)\}")


class Passage(NamedTuple):
    """Where it stands in the chapter as typed, and its words on one line, with `{NAME}` for `{{ NAME }}`."""

    start: int
    end: int
    message: str
    is_caption: bool


def passages(typed: str) -> Iterator[Passage]:
    for part in _PART.finditer(typed):
        for block in _BLOCK.finditer(typed, *part.span(1)):
            kind = str(block.lastgroup)
            message = _FACT.sub(r"{\1}", _on_one_line(block[kind]))
            yield Passage(block.start(kind), block.end(kind), message, is_caption=kind != "words")


def translated(typed: str) -> str:
    """The chapter with those parts in the language in use. Words that the catalogue lacks stay as typed."""
    for start, end, message, _is_caption in reversed(list(passages(typed))):
        words = _(message)
        if words == message:
            continue
        # An empty value holds the lost line ends, so that an error still names the right line.
        line_ends = "\n" * typed.count("\n", start, end)
        words = _BLANK.sub(r"{{ \1 }}", _on_one_line(words))
        typed = typed[:start] + words + "{{ ''" + line_ends + " }}" + typed[end:]
    return typed


def _on_one_line(text: str) -> str:
    return re.sub(r" *\n *", " ", text).strip()

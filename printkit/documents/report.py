"""Verdicts for people: one line for a legal game, and a compiler's error for a fault."""

import json
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from textwrap import fill, indent
from typing import TYPE_CHECKING

from printkit.base.errors import counted
from printkit.base.output import printable
from printkit.games.catalog import catalog
from printkit.play.discretion import fault_for_player, notes_for_player
from printkit.play.view import View
from printkit.referee.faults import Place, Stop
from printkit.referee.judge import Judgement
from printkit.referee.narration import (
    heading,
    how_it_stands,
    how_it_was_read,
    in_a_line,
    picture,
    suggestions,
)
from printkit.referee.verdict import status_of, verdict_of

if TYPE_CHECKING:
    from printkit.documents.chapters.rulebook import Rulebook

_WIDTH = 78
_CONTEXT = 34
"""How much of a long line to show on each side of the word at fault."""


class Reporter:
    """`paint` may colour a word by the status that it reports."""

    def __init__(
        self, text: Path | None = None, paint: Callable[[str, str], str] = lambda word, _: word
    ) -> None:
        self._text = text
        self._paint = paint
        if text:
            _ = self.rulebook  # A wrong folder should be refused now, not only when a game has a fault.

    @cached_property
    def rulebook(self) -> "Rulebook":
        """Loaded only when a fault is shown, as Jinja and Markdown are slow to import."""
        from printkit.documents.chapters.rulebook import Rulebook

        return Rulebook(catalog(), self._text)

    def report(self, name: str, judgement: Judgement, *, for_player: bool = False) -> str:
        """For a player, it gives away no hand."""
        match = judgement.match
        file = printable(name)
        plain = status_of(judgement)
        status = self._paint(plain, plain)
        stop = fault_for_player(judgement) if for_player else judgement.fault
        remarks = notes_for_player(judgement) if for_player else judgement.notes()
        notes = [f"  {printable(note)}" for note in remarks]
        if stop is None:
            assert match
            said = printable(f"{in_a_line(match)} {how_it_was_read(match)}".rstrip())
            return "\n".join([f"{file}:{judgement.line}: {status}: {said}", *notes])
        lines = [f"{file}:{stop.place.line}:{stop.place.column}: {status}: {printable(stop.message)}"]
        if stop.place.source:
            lines.append(self._excerpt(stop.place, plain))
        if judgement.game:
            lines.append(indent("\n\n".join(self._background(judgement, stop, for_player)), "  "))
        if notes:
            lines.append("\n".join(notes))
        return "\n\n".join(lines) + "\n"

    def as_read(self, name: str, judgement: Judgement) -> str:
        """The game's clean log, under comments that give its verdict and notes."""
        fault, match = judgement.fault, judgement.match
        said = fault.message if fault else in_a_line(match) if match else ""
        comments = [f"{name}:{judgement.line}: {status_of(judgement)}: {said}", *judgement.notes()]
        return "".join(f"# {' '.join(printable(each).split())}\n" for each in comments) + judgement.as_read()

    def rule(self, permanent_name: str) -> str:
        """A rule's chapter, number and words."""
        from printkit.documents.chapters.terminal import blocks_text

        chapter, item = self.rulebook.rule(permanent_name)
        words = blocks_text(item.blocks[:1], _WIDTH - 4)
        return f"{chapter.cite(item)}:\n{indent(words, '  ')}"

    def _background(self, judgement: Judgement, stop: Stop, for_player: bool) -> list[str]:
        match = judgement.match
        if match is None or stop.is_in_header:
            assert judgement.game
            return [f"In the game of {judgement.game.name} that starts on line {judgement.line}."]
        after = f"after {counted(len(match.steps), 'step')}" if match.steps else "at the start"
        where = f"{heading(match)} from line {judgement.line}, {after}: {how_it_stands(match)}."
        where = f"{where} {how_it_was_read(match)}".rstrip()
        parts = [self.rule(stop.rule)] if stop.rule else []
        parts.append(fill(where, _WIDTH - 2, break_on_hyphens=False))
        onlooker = View(match)
        if for_player and onlooker.has_secrets:
            return [*parts, indent(onlooker.picture(), "  ")]
        parts.append(indent(picture(match, match.state), "  "))
        if nearest := suggestions(match, stop):
            parts.append(f"Nearest legal steps: {', '.join(nearest)}")
        return parts

    def _excerpt(self, place: Place, status: str) -> str:
        start = place.column - 1
        word = place.text[: 2 * _CONTEXT]
        before = place.source[:start]
        after = place.source[start + len(word) :]
        if len(place.source) > _WIDTH:
            before = before if len(before) <= _CONTEXT else f"...{before[-_CONTEXT:]}"
            after = after if len(after) <= _CONTEXT else f"{after[:_CONTEXT]}..."
        carets = self._paint("^" * max(1, columns_of(word)), status)
        gutter = " " * len(str(place.line))
        shown = printable((before + word + after).replace("\t", " "))
        return f"  {place.line} | {shown}\n  {gutter} | {' ' * columns_of(before)}{carets}"


def as_json_line(name: str, judgement: Judgement) -> str:
    return json.dumps(verdict_of(name, judgement).as_dict())


def columns_of(text: str) -> int:
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)


class Tally:
    """Counts verdicts without keeping them."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    def add(self, judgement: Judgement) -> None:
        is_open = not judgement.fault and judgement.match and judgement.match.actor is not None
        self.counts["legal but unfinished" if is_open else status_of(judgement)] += 1

    def __str__(self) -> str:
        kinds = ("legal", "legal but unfinished", "reported", "illegal", "unreadable")
        parts = ", ".join(f"{self.counts[kind]:,} {kind}" for kind in kinds if self.counts[kind])
        return f"{counted(self.counts.total(), 'game')}: {parts}."

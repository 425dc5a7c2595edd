"""A chapter, or one rule, to read in the terminal."""

from pathlib import Path

from printkit.base.errors import PrintkitError, quoted
from printkit.documents.book.arrangement import standing_alone
from printkit.documents.chapters.diagrams import as_shown, play_diagram
from printkit.documents.chapters.document import Diagram
from printkit.documents.chapters.rulebook import Rulebook
from printkit.documents.chapters.terminal import blocks_text, item_text
from printkit.games.catalog import catalog
from printkit.referee.narration import picture


def rules_text(name: str, rule: str | None = None, text: Path | None = None) -> str:
    """A game's chapter, or another by its file's name; or one rule, by its number or permanent name."""
    chapter = standing_alone(Rulebook(catalog(), text).named(name))

    def illustrate(diagram: Diagram) -> str:
        match = play_diagram(diagram, chapter, catalog())
        log = [as_shown(diagram, chapter)] if diagram.kind == "example" else []
        return "\n\n".join([*log, picture(match, match.state)])

    if rule is None:
        return blocks_text(chapter.blocks, illustrate=illustrate)
    for item in chapter.rules:
        if rule.lower() in (str(item.number), item.name, f"{chapter.id}.{item.name}"):
            return item_text(item, illustrate=illustrate)
    numbers = f"use a number from 1 to {len(chapter.rules)}" if chapter.rules else "it has no numbered rules"
    raise PrintkitError(f"{chapter.title} has no rule {quoted(rule)}: {numbers}.")

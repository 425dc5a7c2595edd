"""Plays the logs that stand in a chapter."""

import re
from itertools import dropwhile, takewhile

from printkit.documents.chapters.document import Diagram, Heading, walk
from printkit.documents.chapters.rulebook import Chapter
from printkit.model.catalog import Catalog
from printkit.referee.judge import judge
from printkit.referee.match import Match


def as_shown(example: Diagram, chapter: Chapter) -> str:
    """An example's log as a reader would type it, with its `Game:` line."""
    log = example.log.strip()
    is_named = re.search(r"^\s*game\s*:", log, re.IGNORECASE | re.MULTILINE)
    return log if is_named or not chapter.game else f"Game: {chapter.game.name}\n{log}"


def sequel(diagram: Diagram, chapter: Chapter) -> Diagram:
    """The last diagram under the same heading that carries this one's game on; or itself."""
    following = dropwhile(lambda block: block != diagram, walk(chapter.blocks))
    last, words = diagram, diagram.log.split()
    for block in takewhile(lambda block: not isinstance(block, Heading), following):
        if isinstance(block, Diagram) and block.log.split()[: len(words)] == words:
            last = block
    return last


def play_diagram(diagram: Diagram, chapter: Chapter, catalog: Catalog) -> Match:
    """The diagram's last game. A fault in any of its games is an error with the chapter's file and line."""
    # A diagram with nothing in it is the game's start.
    judgements = list(judge(diagram.log if diagram.log.strip() else "Game:", catalog, chapter.game))
    for judgement in judgements:
        if fault := judgement.fault:
            status = "illegal" if fault.rule else "unreadable"
            raise chapter.error(diagram.line + fault.place.line, f"This example is {status}: {fault.message}")
    assert judgements[-1].match
    return judgements[-1].match

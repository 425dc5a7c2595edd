"""Plays the logs that stand in a chapter."""

from printkit.chapters.document import Diagram
from printkit.chapters.rulebook import Chapter
from printkit.model.catalog import Catalog
from printkit.referee.judge import judge
from printkit.referee.match import Match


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

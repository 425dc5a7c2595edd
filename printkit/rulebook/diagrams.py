"""Plays the logs that stand in a chapter."""

from printkit.referee.judge import judge
from printkit.referee.match import Match
from printkit.referee.shelf import Shelf
from printkit.rulebook.chapters import Chapter
from printkit.rulebook.document import Diagram


def play_diagram(diagram: Diagram, chapter: Chapter, shelf: Shelf) -> Match:
    """The diagram's last game. A fault in any of its games is an error with the chapter's file and line."""
    # A diagram with nothing in it is the game's start.
    judgements = list(judge(diagram.log if diagram.log.strip() else "Game:", shelf, chapter.game))
    for _, _, _, fault in judgements:
        if fault:
            status = "illegal" if fault.rule else "unreadable"
            raise chapter.error(diagram.line + fault.place.line, f"This example is {status}: {fault.message}")
    assert judgements[-1].match
    return judgements[-1].match

"""From puzzles to a document."""

from collections.abc import Sequence
from itertools import groupby

from printkit.base.output import Document
from printkit.documents.worksheets.sheets import keys, worksheets
from printkit.drawing import rendering
from printkit.drawing.pages import Bookmark, Page
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.play.puzzles import Puzzle

FORMATS = (*rendering.FORMATS, "log")


def puzzle_pages(puzzles: Sequence[Puzzle], settings: Settings, seed: int) -> list[Page]:
    """Every worksheet, as often as there are copies; then the keys, once."""
    sheets: list[Page] = []
    answers: list[Page] = []
    for game, run in groupby(puzzles, lambda puzzle: puzzle.game):
        some = list(run)
        flags = [f"--level {some[0].level} --count {len(some)} --seed {seed}", *settings.flags()]
        command = " ".join(["printkit puzzles", game.id, *flags])
        for pages, draw, what in ((sheets, worksheets, "Puzzles"), (answers, keys, "Answers")):
            frame = Frame(settings, f"{game.name} · {what}", command)
            first, *rest = frame.pages(draw(some, frame))
            pages += [first.bookmarked(Bookmark(f"{game.name}: {what.lower()}")), *rest]
    return [*sheets, *[page._replace(bookmarks=()) for page in sheets] * (settings.copies - 1), *answers]


def render_puzzles(puzzles: Sequence[Puzzle], settings: Settings, seed: int, format: str = "pdf") -> Document:
    if format == "log":
        return Document(("\n".join(puzzle.log for puzzle in puzzles).encode(),))
    pages = puzzle_pages(puzzles, settings, seed)
    return rendering.render(pages, format, title=settings.title or "Puzzles", paper=settings.paper.name)

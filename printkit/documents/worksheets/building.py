"""From puzzles to a document."""

from collections.abc import Callable, Sequence
from itertools import groupby

from printkit.base.language import _, using
from printkit.base.output import Document
from printkit.documents.worksheets.sheets import keys, worksheets
from printkit.drawing import rendering
from printkit.drawing.pages import Bookmark, Page
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf
from printkit.play.puzzles import Puzzle

FORMATS = (*rendering.FORMATS, "log")


def puzzle_pages(puzzles: Sequence[Puzzle], settings: Settings, seed: int) -> list[Page]:
    """Every worksheet, as often as there are copies; then the keys, once."""
    sheets: list[Page] = []
    answers: list[Page] = []
    with using(settings.language):
        for game, run in groupby(puzzles, lambda puzzle: puzzle.game):
            some = list(run)
            flags = [f"--level {some[0].level} --count {len(some)} --seed {seed}", *settings.flags()]
            command = " ".join(["printkit puzzles", game.id, *flags])
            name = _(game.name)
            sheets += _pages(
                worksheets, some, Frame(settings, _("{game}: puzzles").format(game=name), command)
            )
            answers += _pages(keys, some, Frame(settings, _("{game}: answers").format(game=name), command))
    return [*sheets, *[page._replace(bookmarks=()) for page in sheets] * (settings.copies - 1), *answers]


def _pages(
    draw: Callable[[Sequence[Puzzle], Frame], list[Leaf]], puzzles: list[Puzzle], frame: Frame
) -> list[Page]:
    first, *rest = frame.pages(draw(puzzles, frame))
    return [first.bookmarked(Bookmark(frame.footer.name)), *rest]


def render_puzzles(puzzles: Sequence[Puzzle], settings: Settings, seed: int, format: str = "pdf") -> Document:
    if format == "log":
        return Document(("\n".join(puzzle.log for puzzle in puzzles).encode(),))
    pages = puzzle_pages(puzzles, settings, seed)
    with using(settings.language):
        title = settings.title or _("Puzzles")
    language = settings.language.tag
    return rendering.render(pages, format, title=title, paper=settings.paper.name, language=language)

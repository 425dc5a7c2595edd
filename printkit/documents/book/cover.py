"""The book's cover and contents."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from printkit.documents.book.compositor import Style
from printkit.documents.book.flow import Slab, TextBlock, flow
from printkit.documents.book.typesetter import title_slab
from printkit.documents.chapters.rulebook import Chapter
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import line, polygon, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke
from printkit.drawing.theme import SMALL, Theme
from printkit.model.game import Game

_ACROSS, _DOWN = 6, 4
_FACES = [(), (0,), (0, 1), (0, 2), (0, 1, 2), (0, 1, 2, 3)]
"""The painted triangles of a Hako die's faces, which make the cover's pattern."""


def cover(title: str, subtitle: str, games: Sequence[Game], style: Style) -> TextBlock:
    theme, (width, height) = style.theme, style.size
    names = ", ".join(game.name.replace(" ", "\N{NO-BREAK SPACE}") for game in games)
    parts = [
        _pattern(width, theme),
        column(
            [
                paragraph(title, Font("serif", 30), theme.ink, width, "centre"),
                paragraph(subtitle, Font("italic", 13), theme.soft, width, "centre"),
            ],
            2,
        ),
        paragraph(names, Font("sans", 7.5), theme.soft, width * 0.74, "centre"),
    ]
    return TextBlock(boxed(column(parts, height * 0.075).fitted(width, height), width, height), (), ())


def _pattern(width: float, theme: Theme) -> Drawing:
    pitch, rng = width / _ACROSS, Random(18)
    shapes: list[Shape] = []
    for down in range(_DOWN):
        for across, face in enumerate(rng.sample(_FACES, _ACROSS)):
            box = Box(across * pitch, down * pitch, pitch, pitch).inset(pitch * 0.06)
            colour, turn = theme.hue(theme.players[(across + 3 * down) % 4], theme.faint), rng.randrange(4)
            corners = (box.corners * 3)[turn:]
            shapes += [
                rect(box, theme.wash),
                *(
                    polygon([*corners[side : side + 2], box.centre], colour, Stroke(colour, 0.05))
                    for side in face
                ),
            ]
    return Drawing(width, _DOWN * pitch, tuple(shapes))


def contents(
    heading: str, chapters: Sequence[Chapter], starts: Mapping[str, int], style: Style
) -> list[TextBlock]:
    """Each line is a link. `starts` gives each chapter's page number."""
    return flow([title_slab(heading, "contents", style), *_entries(chapters, starts, style)], style.size)


def _entries(chapters: Sequence[Chapter], starts: Mapping[str, int], style: Style) -> Iterator[Slab]:
    theme, width, font = style.theme, style.size.width, Font("serif", 10.5)
    was_game = None
    for chapter in chapters:
        title = label((0, 2), chapter.title, font.fitted(chapter.title, width - 14), theme.ink, "left")
        number = label((width, 2), str(starts.get(chapter.id, 0)), font, theme.ink, "right")
        leader = line(
            (title.box.right + 2, title.y), (number.x - 2, title.y), theme.slot._replace(colour=theme.faint)
        )
        drawing = Drawing(width, 4.1, (title, leader, number))
        if chapter.game:
            drawing = column(
                [drawing, paragraph(chapter.game.summary, SMALL, theme.soft, width - 8)], 0, align=0
            )
        is_game = chapter.game is not None
        yield Slab(drawing, 1 if is_game == was_game else 3.5, link=chapter.id)
        was_game = is_game

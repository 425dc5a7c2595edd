"""Worksheets, and their answer keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.base.units import Extent
from printkit.documents.worksheets.pictures import LARGEST, question, solution
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import batches, boxed, column, grid, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, line, polygon, rect, star
from printkit.drawing.shapes import Drawing, Stroke
from printkit.drawing.theme import BODY, LABEL, SMALL, STRONG, TITLE, WHITE, Theme
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.play.puzzles import LEVEL, Puzzle

_GAP = 3.5
_PAD = 2.6
_BADGE = 3
_SMALLEST_CARD = 58
_TIDIER = 1.2
"""Words beside a picture fill a card better, which is worth this much of its size."""
_ENOUGH = 0.6
"""The scale at which a figure is large enough."""
_SHAPES = ((2, 3), (3, 2), (2, 2), (1, 2), (1, 1))
"""Columns and rows. Small paper takes fewer than six."""
_IDEA = Font("serif-bold", 10)
_NOTE = Font("serif", 9)


class _Content(NamedTuple):
    top: Drawing
    picture: Callable[[Extent], Drawing]
    bottom: Drawing


class _Card(NamedTuple):
    """One puzzle's part of a page. Its words go above and below its picture, or else beside it."""

    size: Extent
    beside: float
    """The width of the words, if they stand beside the picture; otherwise 0."""

    @property
    def inner(self) -> Extent:
        return Extent(self.size.width - 2 * _PAD, self.size.height - 2 * _PAD)

    @property
    def measure(self) -> float:
        return self.beside or self.inner.width

    def room(self, content: _Content) -> Extent | None:
        """For the picture; None if the words leave none, or do not fit."""
        (width, height), words = self.inner, content.top.height + content.bottom.height + 2
        if words > height:
            return None
        return Extent(width - self.beside - 2, height) if self.beside else Extent(width, height - words)

    def filled(self, content: _Content, room: Extent, theme: Theme) -> Drawing:
        top, art, bottom = content.top, boxed(content.picture(room), *room), content.bottom
        if self.beside:
            words = column([top, bottom], room.height - top.height - bottom.height, align=0)
            whole = row([words, art], self.inner.width - words.width - art.width)
        else:
            whole = column([top, art, bottom], 1, align=0)
        border = rect(Box(0, 0, *self.size), None, theme.hairline, radius=2.5)
        return Drawing(*self.size, (border, whole.at(_PAD, _PAD)))


def worksheets(puzzles: Sequence[Puzzle], frame: Frame) -> list[Leaf]:
    """For puzzles of one game and level."""
    theme, first = frame.theme, puzzles[0]
    name = row([caption("Name", LABEL, theme.soft), _blank(frame.tall.width / 5, theme)], 1.5, align=1)
    head = _head(first, "puzzles", name, first.setter.rule, frame)
    return _leaves(puzzles, head, frame, _question_card, 24)


def keys(puzzles: Sequence[Puzzle], frame: Frame) -> list[Leaf]:
    proved = caption("Every answer is proved", LABEL, frame.theme.soft)
    head = _head(puzzles[0], "answers", proved, puzzles[0].setter.legend, frame)
    return _leaves(puzzles, head, frame, _answer_card, 32)


def _head(puzzle: Puzzle, what: str, corner: Drawing, text: str, frame: Frame) -> Drawing:
    theme, width = frame.theme, frame.tall.width
    level = row([_stars(puzzle.level, theme), caption(puzzle.level.capitalize(), STRONG, theme.ink)], 1.5)
    title = f"{puzzle.game.name}: {what}"
    font = TITLE.fitted(title, width - level.width - corner.width - 12)
    left = row([caption(title, font, theme.ink), level], 5)
    words = paragraph(puzzle.match.players.say(text), BODY, theme.ink, width - 2 * _PAD).padded(_PAD, 1.8)
    panel = words._replace(shapes=(rect(words.box, theme.wash, radius=2), *words.shapes))
    return column([row([left, corner], width - left.width - corner.width), panel], 1.5)


def _stars(level: str, theme: Theme) -> Drawing:
    earned = LEVEL.values.index(level)
    shapes = (
        polygon(
            star((2.2 + 4.6 * index, 2.3), 2.1, 0.9, 5),
            theme.gold if index <= earned else WHITE,
            Stroke(theme.gold, 0.2),
        )
        for index in range(len(LEVEL.values))
    )
    return Drawing(4.6 * len(LEVEL.values), 4.4, tuple(shapes))


def _leaves(
    puzzles: Sequence[Puzzle],
    head: Drawing,
    frame: Frame,
    write: Callable[[int, Puzzle, _Card, Theme], _Content],
    beside: float,
) -> list[Leaf]:
    """As many to a page as leave the figures large enough, in whichever way shows them largest."""
    theme, (width, height) = frame.theme, frame.tall
    figure, layouts = question(puzzles[0], theme), []
    for columns, rows in _SHAPES:
        size = Extent((width + _GAP) / columns - _GAP, (height - head.height) / rows - _GAP)
        if min(size) < _SMALLEST_CARD:
            continue
        card = _Card(size, beside if size.width > size.height else 0)
        contents = [write(number, puzzle, card, theme) for number, puzzle in enumerate(puzzles, 1)]
        rooms = [room for room in map(card.room, contents) if room]
        if len(rooms) == len(contents):
            scale = min(min(room.width / figure.width, room.height / figure.height) for room in rooms)
            merit = min(scale, _ENOUGH), columns * rows, scale * (_TIDIER if card.beside else 1)
            layouts.append((merit, columns, rows, card, contents, rooms))
    if not layouts:
        raise frame.too_small("A puzzle", Extent(_SMALLEST_CARD, _SMALLEST_CARD + head.height + _GAP))
    _, columns, rows, card, contents, rooms = max(layouts, key=lambda layout: layout[0])
    cards = [card.filled(content, room, theme) for content, room in zip(contents, rooms, strict=True)]
    grids = (grid(some, columns, _GAP, _GAP) for some in batches(cards, columns * rows))
    pages = (column([head, each], _GAP, align=0) for each in grids)
    return [Leaf(Drawing(width, height, page.shapes), is_to_scale=False) for page in pages]


def _question_card(number: int, puzzle: Puzzle, card: _Card, theme: Theme) -> _Content:
    top = _numbered(number, puzzle.task, BODY, card, theme, puzzle.setter.given(puzzle.problem, theme))
    blanks = [_blank(card.measure, theme)] * (1 if len(puzzle.answer) == 1 else 5 if card.beside else 3)
    bottom = column([caption("Answer", SMALL, theme.soft), *blanks], 0.5, align=0)
    return _Content(top, lambda room: question(puzzle, theme).fitted(*room, most=LARGEST), bottom)


def _answer_card(number: int, puzzle: Puzzle, card: _Card, theme: Theme) -> _Content:
    top = _numbered(number, puzzle.setter.in_words(puzzle.problem), STRONG, card, theme)
    idea = paragraph(puzzle.problem.idea, _IDEA, theme.ink, card.measure)
    why = paragraph(puzzle.match.players.say(puzzle.problem.why), _NOTE, theme.ink, card.measure)
    return _Content(top, lambda room: solution(puzzle, room, theme), column([idea, why], 0.5))


def _numbered(
    number: int, text: str, font: Font, card: _Card, theme: Theme, inset: Drawing | None = None
) -> Drawing:
    centre, digits, insets = (_BADGE, _BADGE), str(number), [inset] if inset else []
    figures = label(centre, digits, Font("sans-bold", 9).fitted(digits, 1.5 * _BADGE), WHITE)
    badge = Drawing(2 * _BADGE, 2 * _BADGE, (circle(centre, _BADGE, theme.ink), figures))
    width = card.beside or card.measure - sum(each.width + 2 for each in (badge, *insets))
    words = paragraph(text, font.fitted(max(text.split(), key=font.width), width - 0.1), theme.ink, width)
    return column([badge, words, *insets], 1.5, align=0) if card.beside else row([badge, words, *insets], 2)


def _blank(width: float, theme: Theme) -> Drawing:
    return Drawing(width, 5, (line((0, 4.2), (width - 0.2, 4.2), Stroke(theme.soft, 0.2)),))

"""Worksheets, and their answer keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.base.language import N_, _, pgettext
from printkit.base.output import notice
from printkit.base.units import Extent
from printkit.documents.worksheets.pictures import position, question, solution
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import batches, boxed, column, grid, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, line, polygon, rect, star
from printkit.drawing.shapes import Drawing, Stroke
from printkit.drawing.theme import BODY, HEADING, LABEL, SMALL, STRONG, TITLE, WHITE, Theme
from printkit.games.catalog import catalog
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.play.puzzles import LEVEL, Puzzle

_GAP = 3.5
_PAD = 2.6
_BADGE = 3
_SMALLEST_CARD = 58
_TIDIER = 1.2
"""Words beside a picture fill a card better, which is worth this much of its size."""
_ENOUGH = 0.7
"""The scale at which a figure is large enough."""
_SHAPES = ((2, 3), (3, 2), (2, 2), (1, 2), (1, 1))
"""Columns and rows. Small paper takes fewer than six."""
_IDEA = Font("serif-bold", 10)
_NOTE = Font("serif", 9)
_LEVELS = {"beginner": N_("Beginner"), "easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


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
        width, height = self.inner
        words = content.top.height + content.bottom.height + 2
        if words > height:
            return None
        if self.beside:
            return Extent(width - self.beside - 2, height)
        return Extent(width, height - words)

    def filled(self, content: _Content, room: Extent, theme: Theme) -> Drawing:
        top, picture, bottom = content
        art = boxed(picture(room), *room)
        if self.beside:
            words = column([top, bottom], room.height - top.height - bottom.height, align=0)
            whole = row([words, art], self.inner.width - words.width - art.width)
        else:
            whole = column([top, art, bottom], 1, align=0)
        border = rect(Box(0, 0, *self.size), None, theme.hairline, radius=2.5)
        return Drawing(*self.size, (border, whole.at(_PAD, _PAD)))


def worksheets(puzzles: Sequence[Puzzle], frame: Frame) -> list[Leaf]:
    """For puzzles of one game and level."""
    theme = frame.theme
    setter = puzzles[0].setter
    name = caption(pgettext("of a pupil", "Name"), LABEL, theme.soft)
    corner = row([name, _blank(frame.tall.width / 5, theme)], 1.5, align=1)
    rule = setter.rule
    if setter.is_for_beginners and setter.beginners_rule:
        rule = setter.beginners_rule
    head = _head(puzzles[0], _("{game}: puzzles"), corner, _own_rule(puzzles[0], frame) or _(rule), frame)
    return _leaves(puzzles, head, frame, _question_card, 25)


def _own_rule(puzzle: Puzzle, frame: Frame) -> str:
    """The part of the user's chapter that is marked `{#puzzles}`."""
    if frame.settings.text is None:
        return ""
    from printkit.documents.chapters.document import Paragraph, walk, words
    from printkit.documents.chapters.rulebook import Rulebook

    chapter = Rulebook(catalog(), frame.settings.text).chapter(puzzle.game.id)
    own = [words(block.spans) for block in walk(chapter.part("puzzles")) if isinstance(block, Paragraph)]
    if chapter.is_users and not own:
        notice(
            f"{chapter.path} has no words under a heading marked {{#puzzles}}, so printkit's own stood in."
        )
    return "\n".join(own)


def keys(puzzles: Sequence[Puzzle], frame: Frame) -> list[Leaf]:
    proved = caption(_("Every answer is proved"), LABEL, frame.theme.soft)
    head = _head(puzzles[0], _("{game}: answers"), proved, _(puzzles[0].setter.legend), frame)
    return _leaves(puzzles, head, frame, _answer_card, 32)


def _head(puzzle: Puzzle, heading: str, corner: Drawing, text: str, frame: Frame) -> Drawing:
    theme = frame.theme
    width = frame.tall.width
    level = row([_stars(puzzle.level, theme), caption(_(_LEVELS[puzzle.level]), STRONG, theme.ink)], 1.5)
    title = heading.format(game=_(puzzle.game.name))
    font = TITLE.fitted(title, width - level.width - corner.width - 12)
    if font.points < HEADING.points:
        # On narrow paper, the title takes a line of its own.
        top = [paragraph(title, HEADING, theme.ink, width)]
        left = level
    else:
        top = []
        left = row([caption(title, font, theme.ink), level], 5)
    words = paragraph(text, BODY, theme.ink, width - 2 * _PAD).padded(_PAD, 1.8)
    panel = words._replace(shapes=(rect(words.box, theme.wash, radius=2), *words.shapes))
    return column([*top, row([left, corner], width - left.width - corner.width), panel], 1.5)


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
    theme = frame.theme
    width, height = frame.tall
    figure = position(puzzles[0], theme)
    layouts = []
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
    _merit, columns, rows, card, contents, rooms = max(layouts, key=lambda layout: layout[0])
    cards = [card.filled(content, room, theme) for content, room in zip(contents, rooms, strict=True)]
    grids = (grid(some, columns, _GAP, _GAP) for some in batches(cards, columns * rows))
    pages = (column([head, each], _GAP, align=0) for each in grids)
    return [Leaf(Drawing(width, height, page.shapes), is_to_scale=False) for page in pages]


def _question_card(number: int, puzzle: Puzzle, card: _Card, theme: Theme) -> _Content:
    top = _numbered(number, puzzle.task, BODY, card, theme, puzzle.setter.given(puzzle.problem, theme))
    bottom = Drawing(card.measure, 0, ())
    if count := puzzle.setter.answer_lines:
        blanks = [_blank(card.measure, theme)] * count
        bottom = column([caption(_("Answer"), SMALL, theme.soft), *blanks], 0.5, align=0)
    return _Content(top, lambda room: question(puzzle, room, theme), bottom)


def _answer_card(number: int, puzzle: Puzzle, card: _Card, theme: Theme) -> _Content:
    top = _numbered(number, puzzle.problem.words().answer, STRONG, card, theme)
    idea = paragraph(puzzle.idea, _IDEA, theme.ink, card.measure)
    why = paragraph(puzzle.explanation, _NOTE, theme.ink, card.measure)
    return _Content(top, lambda room: solution(puzzle, room, theme), column([idea, why], 0.5))


def _numbered(
    number: int, text: str, font: Font, card: _Card, theme: Theme, inset: Drawing | None = None
) -> Drawing:
    centre = _BADGE, _BADGE
    digits = label(centre, str(number), Font("sans-bold", 9), WHITE)
    badge = Drawing(2 * _BADGE, 2 * _BADGE, (circle(centre, _BADGE, theme.ink), digits))
    insets = [inset] if inset else []
    if card.beside:
        return column([badge, paragraph(text, font, theme.ink, card.beside), *insets], 1.5, align=0)
    width = card.measure - sum(each.width + 2 for each in (badge, *insets))
    return row([badge, paragraph(text, font, theme.ink, width), *insets], 2)


def _blank(width: float, theme: Theme) -> Drawing:
    return Drawing(width, 5, (line((0, 4.2), (width - 0.2, 4.2), Stroke(theme.soft, 0.2)),))

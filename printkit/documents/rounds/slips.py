"""A table's slip: its number, who sits there and who starts, and boxes for the result."""

from collections.abc import Sequence

from printkit.base.language import N_, _, pgettext
from printkit.documents.book.emblems import emblem
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import batches, boxed, column, how_many_fit, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import line, rect
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import LABEL, WHITE, Theme
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.play.rounds import Round

BETWEEN = 8
"""The room for a cut between two tables' parts of a sheet."""
SEATS = N_("Player 1, who starts"), N_("Player 2")
_LEAST_POINTS = 9
_TICK, _PADDING = 7, 2.5


def description(round: Round) -> str:
    """The game and its settings, which are spelled as a log has them."""
    return " · ".join([_(round.game.name), *(f"{key}: {value}" for key, value in round.settings().items())])


def fitted_name(name: str, font: Font, width: float, theme: Theme) -> Drawing:
    """On one line if that stays easy to read, and otherwise wrapped."""
    points = max(_LEAST_POINTS, font.fitted(name, width - 0.1).points)
    return paragraph(name, font.sized(points), theme.ink, width)


def slip(
    round: Round,
    table: int,
    width: float,
    theme: Theme,
    seats: Sequence[str] = SEATS,
    *,
    has_draw: bool = True,
) -> Drawing:
    # Translators: where two players sit.
    title = caption(_("Table {number}").format(number=table), Font("serif", 24), theme.ink)
    about = _("Round {number} · {game}").format(number=round.number, game=description(round))
    room = width - title.width - 11 - 2 * _PADDING
    aside = [
        paragraph(about, Font("serif", 11), theme.ink, room, "right"),
        paragraph(
            _("At the end, tick the winner and hand this in."), Font("italic", 9), theme.soft, room, "right"
        ),
    ]
    head = row([emblem(round.game.id, 11, theme), title, column(aside, 0)], _PADDING)
    draws = []
    if has_draw:
        draws.append(caption(pgettext("result", "Draw"), Font("italic", 12), theme.ink))
    around = _TICK + 3 * _PADDING
    share = (width - sum(each.width + around + _PADDING for each in draws) - _PADDING) / 2 - around
    first, second = (
        column(
            [
                fitted_name(name, Font("serif", 18), share, theme),
                paragraph(_(seat), LABEL, theme.soft, share),
            ],
            0,
        )
        for name, seat in zip(round.tables[table - 1], seats, strict=True)
    )
    height = max(first.height, second.height, 12) + _PADDING
    choices = (_choice(each, height, theme) for each in (first, *draws, second))
    return column([head, row(choices, _PADDING)], _PADDING)


def _choice(words: Drawing, height: float, theme: Theme) -> Drawing:
    tick = Drawing(_TICK, _TICK, (rect(Box(0, 0, _TICK, _TICK), WHITE, theme.line, radius=1),))
    content = row([tick, words], _PADDING)
    whole = boxed(content, content.width + 2 * _PADDING, height)
    return whole._replace(shapes=(rect(whole.box, theme.wash, radius=2), *whole.shapes))


def slip_leaves(round: Round, frame: Frame) -> list[Leaf]:
    """For a game that is played with a kit: as many slips to a sheet as fit."""
    slips = [slip(round, table, frame.tall.width, frame.theme) for table in range(1, len(round.tables) + 1)]
    fitting = how_many_fit(frame.tall.height, max(each.height for each in slips), BETWEEN)
    return [to_cut_apart(some, frame) for some in batches(slips, max(1, fitting))]


def to_cut_apart(parts: Sequence[Drawing], frame: Frame) -> Leaf:
    width = frame.tall.width
    cut = Drawing(width, BETWEEN, (line((0, BETWEEN / 2), (width, BETWEEN / 2), frame.theme.guide),))
    page = column([each for part in parts for each in (cut, part)][1:], 0)
    return Leaf(page._replace(height=max(page.height, frame.tall.height)), is_to_scale=False)

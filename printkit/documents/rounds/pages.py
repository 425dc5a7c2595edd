"""A round on paper: the pairings for the wall, and then what each table needs."""

from collections.abc import Iterator, Sequence

from printkit.base.language import _, listing, pgettext, using
from printkit.base.output import Document
from printkit.documents.book.emblems import emblem
from printkit.documents.rounds.boards import board_leaves, has_board
from printkit.documents.rounds.slips import description, fitted_name, slip_leaves
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import batches, column, how_many_fit, row
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import circle, rect
from printkit.drawing.rendering import render
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import LABEL, WHITE, Theme
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf
from printkit.play.pairing import Pair
from printkit.play.rounds import Round

_INSET, _GAP = 4, 4
_LEAST_ROW, _MOST_ROW = 9.0, 17.0
_NUMBERS = 18
"""The width of the column of table numbers."""


def render_round(round: Round, settings: Settings, per_page: int = 1) -> Document:
    with using(settings.language):
        name = _("Round {number}").format(number=round.number)
        frame = Frame(settings, f"{_(round.game.name)} · {name}", "printkit pair", _(round.game.credit))
        tables = board_leaves(round, frame, per_page) if has_board(round.game) else slip_leaves(round, frame)
        pages = frame.pages([*_wall(round, name, frame), *tables])
    return render(pages, "pdf", title=name, paper=settings.paper.name, language=settings.language.tag)


def _wall(round: Round, name: str, frame: Frame) -> Iterator[Leaf]:
    """The rows are as tall as one page allows, to be read from across a room."""
    theme = frame.theme
    width, height = (side - 2 * _INSET for side in frame.tall)
    words = [
        paragraph(name, Font("serif", 40), theme.ink, width - 30),
        paragraph(description(round), Font("italic", 14), theme.soft, width - 30),
    ]
    head = row([column(words, 0, align=0), emblem(round.game.id, 26, theme)], 4)
    headings = _headings(width, theme)
    notes = [paragraph(note, Font("italic", 14), theme.ink, width) for note in _notes(round)]
    room = height - sum(each.height + _GAP for each in (head, headings, *notes))
    pitch = min(_MOST_ROW, max(_LEAST_ROW, room / len(round.tables)))
    strips = [_strip(number, pair, width, pitch, theme) for number, pair in enumerate(round.tables, 1)]
    for some in batches(strips, max(1, how_many_fit(room, pitch))):
        page = column([head, column([headings, *some], 0), *notes], _GAP)
        yield Leaf(page._replace(height=max(height, page.height)), is_to_scale=False)


def _notes(round: Round) -> Sequence[str]:
    notes = [_("{name} has the bye, and gets one point.").format(name=name) for name in round.byes]
    if round.resting:
        notes.append(_("No opponent is left for: {names}.").format(names=listing(round.resting)))
    return notes


def _headings(width: float, theme: Theme) -> Drawing:
    labels = (
        label((_NUMBERS / 2, 3), pgettext("where two players sit", "Table"), LABEL, theme.soft),
        label((_NUMBERS + 2, 3), _("Player 1, who starts"), LABEL, theme.soft, "left"),
        label(((width + _NUMBERS) / 2 + 2, 3), _("Player 2"), LABEL, theme.soft, "left"),
    )
    return Drawing(width, 6, labels)


def _strip(number: int, pair: Pair, width: float, height: float, theme: Theme) -> Drawing:
    middle, share = height / 2, (width - _NUMBERS) / 2
    points = min(22, height * 1.7)
    strip = Drawing(width, height, ())
    if number % 2:
        strip = strip.plus(rect(Box(0, 0, width, height), theme.wash, radius=1.5))
    for seat, name in enumerate(pair):
        words = fitted_name(name, Font("serif", points), share - 4, theme)
        strip = strip.plus(words.at(_NUMBERS + 2 + seat * share, middle - words.height / 2))
    return strip.plus(
        circle((_NUMBERS / 2, middle), min(5.5, middle - 0.7), WHITE, theme.line),
        label((_NUMBERS / 2, middle), str(number), Font("serif-bold", points * 0.75), theme.red),
    )

"""A table's page in a pencil game: under its slip, the board and the rules."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from printkit.art.parts import captioned_row
from printkit.base.errors import PrintkitError
from printkit.base.language import N_, _, in_use
from printkit.base.units import Extent, Size
from printkit.documents.brief import ChapterBrief
from printkit.documents.chapters.rulebook import Rulebook
from printkit.documents.rounds.slips import BETWEEN, SEATS, slip, to_cut_apart
from printkit.drawing.fonts import Font
from printkit.drawing.layout import batches, boxed, column, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.shapes import Drawing, Symbol
from printkit.drawing.theme import Theme
from printkit.games.catalog import catalog
from printkit.model.game import Game
from printkit.paper.contents import LEAST_POINTS
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.play.rounds import Round

_GAP = 4
_BESIDE = 0.42
"""The share of the width that the rules take, where they stand beside the board."""
_COLUMN = 62
_SQUARE = 16
"""The least that holds a coin."""
_MISERE = N_(
    "This round is misère, which turns the Aim and the End round: whoever draws the last line loses."
)


class _Board(NamedTuple):
    setting: str
    """The keyword of the option that `art.board` takes."""
    seats: Sequence[str] = SEATS
    has_draw: bool = False
    note: str = ""
    least: Callable[[Any], Extent] | None = None
    """For a game that has no pad to say how small its board can be."""


def _court(size: Size) -> Extent:
    return Extent(_SQUARE * (size.columns + 2), _SQUARE * (size.rows + 2))


_BOARDS = {
    "capture": _Board("size", has_draw=True),
    "sprouts": _Board("spots"),
    "pipelayer": _Board(
        "size", (N_("Cold, with the round dots, who starts"), N_("Hot, with the square dots"))
    ),
    "hexapawn": _Board(
        "size",
        (N_("White, who starts"), N_("Black")),
        note=N_("For pawns, use coins: heads for White, and tails for Black."),
        least=_court,
    ),
}


def has_board(game: Game) -> bool:
    return game.id in _BOARDS


def board_leaves(round: Round, frame: Frame, per_page: int) -> list[Leaf]:
    kind, (width, height) = _BOARDS[round.game.id], frame.tall
    slips = [
        slip(round, table, width, frame.theme, kind.seats, has_draw=kind.has_draw)
        for table in range(1, len(round.tables) + 1)
    ]
    share = (height - BETWEEN * (per_page - 1)) / per_page
    room = Extent(width, share - max(each.height for each in slips) - _GAP)
    body = _board_and_rules(round, room, frame.theme)
    if body is None:
        cures = "use a smaller board or larger paper"
        if per_page > 1:
            cures = "use --per-page 1, a smaller board or larger paper"
        raise PrintkitError(
            f"This board and its rules do not fit {frame.settings.paper.name} paper: {cures}."
        )
    # Every table has the same, so the file holds it once.
    shared = body._replace(shapes=(Symbol(body.shapes, body.box.inset(-1)),))
    parts = [column([each, shared], _GAP) for each in slips]
    return [to_cut_apart(some, frame) for some in batches(parts, per_page)]


def _board_and_rules(round: Round, room: Extent, theme: Theme) -> Drawing | None:
    """The rules go under the board on a tall page, and beside it on a wide one."""
    game, kind = round.game, _BOARDS[round.game.id]
    value = round.values[kind.setting]
    least = kind.least(value) if kind.least else game.module("sheets").pencil_game(value, theme).least
    is_beside = room.width > room.height
    for rules in _rules(round, room.width, theme, is_beside=is_beside):
        if is_beside:
            space = Extent(room.width - rules.width - _GAP, room.height)
        else:
            space = Extent(room.width, room.height - rules.height - _GAP)
        if rules.height <= room.height and space.width >= least.width and space.height >= least.height:
            board = boxed(named("board", game.module("art").board(value, space, theme)), *space)
            return row([rules, board], _GAP, align=0) if is_beside else column([board, rules], _GAP)
    return None


def _rules(round: Round, width: float, theme: Theme, *, is_beside: bool) -> Iterator[Drawing]:
    """With their pictures; then without, and then in smaller type, for where room is short."""
    columns, largest = max(1, int(width // _COLUMN)), 10.0
    if is_beside:
        width, columns, largest = width * _BESIDE, 1, 9.0
    brief = ChapterBrief(Rulebook(catalog(), language=in_use()).chapter(round.game.id), theme)
    note = _MISERE if round.values.get("play") == "misere" else _BOARDS[round.game.id].note
    for points in (largest, LEAST_POINTS):
        # The tail of a J reaches to the left of its line.
        words = brief.guide(width - 1, columns, picture=False, points=points).padded(0.5, 0)
        if note:
            words = column([paragraph(_(note), Font("serif-bold", points), theme.red, width - 1), words], 1.5)
        if points == largest:
            lessons = round.game.module("plates").lessons(theme)
            yield column([words, captioned_row(lessons, min(width, 130), 20, theme)], 3)
        yield words

"""Pages for pencil games: one or more boards, each with its heading, players and move strip."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import NamedTuple

from printkit.art.pencil.forms import ROW_HEIGHT, STRIP_GAP, STRIP_HEAD, log_note, move_strips, strip_rows
from printkit.base.errors import BadOption
from printkit.base.language import _
from printkit.base.options import Switch, Whole
from printkit.base.units import Extent
from printkit.drawing.layout import boxed, column, grid, how_many_fit, row
from printkit.drawing.lettering import caption
from printkit.drawing.shapes import Drawing, Piece
from printkit.drawing.theme import HEADING, TITLE, Theme
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf

PER_PAGE = Whole("per-page", 1, 12, default="1", help="How many boards to put on the page.")
STRIP = Switch("strip", default="yes", help="A numbered strip to write the moves on, for checking later.")

_GUTTER = 9
_GAP = 3.5
_NARROWEST_PANEL = 55


class PencilGame(NamedTuple):
    """What a pencil game puts on the pad."""

    name: str
    headers: tuple[str, ...]
    board: Callable[[Extent], Drawing]
    """The board, as large as fits some room."""
    least: Extent
    """The least room in which it can be played."""
    player: Callable[[int, float], Drawing]
    """One seat's place to sign, at some width."""
    moves: int
    strip_width: float = 28


class _Plan(NamedTuple):
    """One way to share a page."""

    columns: int
    panel: Extent
    board: Extent
    strip_rows: int
    moves: int
    """How many of the game's moves the strip has room for."""
    is_beside: bool


def pad(frame: Frame, game: PencilGame, per_page: int, has_strip: bool) -> list[Leaf]:
    """The page with the largest boards that leaves room for every move, or as many as it can."""
    theme = frame.theme
    plans = list(_plans(frame, game, per_page, has_strip))
    if not plans and per_page > 1:
        most = next(
            (count for count in range(per_page, 1, -1) if any(_plans(frame, game, count, has_strip))), 1
        )
        others = ", --no-strip" if has_strip else ""
        raise BadOption(
            PER_PAGE.name, f"{per_page} leaves no room to play: use at most {most}{others} or larger paper."
        )
    if not plans:
        if has_strip:
            return pad(frame, game, 1, False) + _more_moves(frame, game, 0)
        head, foot = _trimmings(game, max(game.least.width, _NARROWEST_PANEL), 1, theme)
        return frame.fit(column([head, _board(game, game.least), foot], _GAP))
    plan = max(plans, key=lambda plan: (plan.moves, round(_zoom(plan.board, game), 2), plan.is_beside))
    panel = _panel(game, plan, per_page, theme)
    leaves = [Leaf(grid([panel] * per_page, plan.columns, _GUTTER, _GUTTER))]
    if has_strip and plan.moves < game.moves:
        leaves += _more_moves(frame, game, plan.moves) * per_page
    return leaves


def _zoom(room: Extent, game: PencilGame) -> float:
    return min(room.width / game.least.width, room.height / game.least.height)


def _plans(frame: Frame, game: PencilGame, count: int, has_strip: bool) -> Iterator[_Plan]:
    for columns in range(1, min(count, 4) + 1):
        rows = ceil(count / columns)
        width = (frame.tall.width - _GUTTER * (columns - 1)) / columns
        panel = Extent(width, (frame.tall.height - _GUTTER * (rows - 1)) / rows)
        if width < _NARROWEST_PANEL:
            continue
        room = Extent(
            width,
            panel.height - sum(each.height + _GAP for each in _trimmings(game, width, count, frame.theme)),
        )
        shares = _shares(game, room) if has_strip else [(room, 0, 0, False)]
        for board, *strip in shares:
            plan = _Plan(columns, panel, board, *strip)  # type: ignore[arg-type]
            # A lone board's strip may run on to another page; several would share it confusingly.
            if _zoom(board, game) >= 1 and (count == 1 or not has_strip or plan.moves == game.moves):
                yield plan


def _shares(game: PencilGame, room: Extent) -> Iterator[tuple[Extent, int, int, bool]]:
    """Each way to part a panel between its board and a strip beside or below it."""
    across, down = how_many_fit(room.width, game.strip_width, STRIP_GAP), strip_rows(room.height)
    for columns in range(1, across + 1 if down else 0):
        width = room.width - columns * (game.strip_width + STRIP_GAP) - _GAP
        moves = min(game.moves, columns * down)
        yield Extent(width, room.height), ceil(moves / columns), moves, True
    for rows in range(1, down + 1 if across else 0):
        height = room.height - rows * ROW_HEIGHT - STRIP_HEAD - _GAP
        yield Extent(room.width, height), rows, min(game.moves, rows * across), False


def _trimmings(game: PencilGame, width: float, count: int, theme: Theme) -> tuple[Drawing, Drawing]:
    """What stands above and below the board."""
    title = caption(_(game.name), TITLE if count == 1 else HEADING, theme.ink)
    if width > 120:
        players = row((game.player(seat, width / 2 - 5) for seat in (0, 1)), 10)
    else:
        players = column((game.player(seat, width) for seat in (0, 1)), 1)
    return column([title, players], 1.5), log_note(game.name, game.headers, width, theme)


def _board(game: PencilGame, room: Extent) -> Drawing:
    board = game.board(room)
    return board.plus(Piece("board", board.box))


def _panel(game: PencilGame, plan: _Plan, count: int, theme: Theme) -> Drawing:
    head, foot = _trimmings(game, plan.panel.width, count, theme)
    body = boxed(_board(game, plan.board), *plan.board)
    if plan.moves:
        columns = ceil(plan.moves / plan.strip_rows)
        spread = min((plan.panel.width + STRIP_GAP) / columns - STRIP_GAP, game.strip_width * 1.5)
        strips = move_strips(
            1, plan.moves, plan.strip_rows, game.strip_width if plan.is_beside else spread, theme
        )
        body = row([body, strips], _GAP + STRIP_GAP) if plan.is_beside else column([body, strips], _GAP)
    return boxed(column([head, body, foot], _GAP), *plan.panel)


def _more_moves(frame: Frame, game: PencilGame, done: int) -> list[Leaf]:
    columns, rows = how_many_fit(frame.tall.width, game.strip_width, STRIP_GAP), strip_rows(frame.tall.height)
    width = (frame.tall.width + STRIP_GAP) / columns - STRIP_GAP
    leaves = []
    for first in range(done, game.moves, columns * rows):
        count = min(columns * rows, game.moves - first)
        strips = move_strips(first + 1, count, max(ceil(count / columns), min(rows, 10)), width, frame.theme)
        leaves.append(Leaf(Drawing(*frame.tall, strips.shapes), _("moves"), is_to_scale=False))
    return leaves

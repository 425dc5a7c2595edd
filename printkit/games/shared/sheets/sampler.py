"""Four games with their rules, on the two sides of one sheet."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from printkit.base.units import Extent, Size
from printkit.drawing.fonts import Font
from printkit.drawing.layout import boxed, column, grid, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import TITLE, Theme
from printkit.games import capture, hexapawn, pipelayer, sprouts
from printkit.games.capture import art as capture_art
from printkit.games.hexapawn import art as hexapawn_art
from printkit.games.pipelayer import art as pipelayer_art
from printkit.games.sprouts import art as sprouts_art
from printkit.model.game import Game
from printkit.paper.contents import Brief
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

ANY_PAPER = "210x279.4mm"
"""As wide as A4 and as tall as Letter, so it prints at full size on both."""
_LEAST = Extent(165, 225)
_GUIDE_WIDTH = 68
_GAP = 5
_NOTE = Font("italic", 10)


class _Sample(NamedTuple):
    game: Game
    board: Callable[[Extent, Theme], Drawing]
    across: int
    """Boards each way."""
    needs: str


_FRONT = (
    _Sample(capture.GAME, lambda *room: capture_art.board(Size(4, 4), *room), 2, "a pencil"),
    _Sample(sprouts.GAME, lambda *room: sprouts_art.board(3, *room), 2, "a pencil"),
)
_BACK = (
    _Sample(pipelayer.GAME, lambda *room: pipelayer_art.board(4, *room), 2, "a pencil"),
    _Sample(
        hexapawn.GAME,
        lambda *room: hexapawn_art.board(Size(3, 3), *room),
        1,
        "six coins: heads are White, tails are Black",
    ),
)


def _draw(frame: Frame, *, briefs: Mapping[str, Brief]) -> list[Leaf]:
    width, height = frame.tall
    if width < _LEAST.width or height < _LEAST.height:
        raise frame.too_small("The sampler", _LEAST)
    half = Extent(width, (height - _GAP) / 2)
    front, back = (
        column((_panel(each, briefs[each.game.id], half, frame.theme) for each in side), _GAP)
        for side in (_FRONT, _BACK)
    )
    return [
        Leaf(front, "turn over for two more games", "front", flip="long-edge"),
        Leaf(back, "turn over for two more games", "back", flip="long-edge"),
    ]


def _panel(sample: _Sample, brief: Brief, size: Extent, theme: Theme) -> Drawing:
    """The game's name above, its rules on the left and its boards on the right."""
    title = caption(sample.game.name, TITLE, theme.ink)
    needs = label(
        (size.width - 0.3, title.height * 0.58),
        f"For two players and {sample.needs}",
        _NOTE,
        theme.ink,
        "right",
    )
    rule = line((0, title.height), (size.width, title.height), theme.hairline)
    head = Drawing(size.width, title.height, (title.at(0.3, 0), needs, rule))
    room = Extent(size.width - _GUIDE_WIDTH - _GAP, size.height - head.height - 3)
    cell = Extent(*((side - 3 * (sample.across - 1)) / sample.across for side in room))
    boards = grid([boxed(sample.board(cell, theme), *cell)] * sample.across**2, sample.across, 3, 3)
    words = brief.guide(_GUIDE_WIDTH, picture=False, points=11)
    picture = brief.picture(_GUIDE_WIDTH, room.height - words.height - 4)
    return column([head, row([column([words, picture], 4), boards], _GAP, align=0)], 3)


SHEETS = (
    Sheet(
        "sampler",
        "Sampler",
        "Capture, Sprouts, Pipelayer and Hexapawn with their rules, on the two sides of one sheet.",
        _draw,
        example="--copies 14",
        quotes=lambda: [panel.game.id for panel in (*_FRONT, *_BACK)],
    ),
)

"""Four games with their rules, on the two sides of one sheet."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from printkit.art.parts import Captioned, captioned_row, parts_picture
from printkit.base.language import N_, _
from printkit.base.units import Extent, Size
from printkit.drawing.fonts import Font
from printkit.drawing.layout import boxed, column, grid, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import SMALL, TITLE, Theme
from printkit.games import capture, hexapawn, pipelayer, sprouts
from printkit.games.capture import art as capture_art
from printkit.games.capture import plates as capture_plates
from printkit.games.hexapawn import art as hexapawn_art
from printkit.games.hexapawn import plates as hexapawn_plates
from printkit.games.pipelayer import art as pipelayer_art
from printkit.games.pipelayer import plates as pipelayer_plates
from printkit.games.shared.rules_band import footnote
from printkit.games.sprouts import art as sprouts_art
from printkit.games.sprouts import plates as sprouts_plates
from printkit.model.game import Game
from printkit.paper.contents import Brief
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

ANY_PAPER = "210x279.4mm"
"""As wide as A4 and as tall as Letter, so it prints at full size on both."""
_LEAST = Extent(165, 225)
_GUIDE_WIDTH, _POINTS = 80, 9
_GAP, _UNDER_HEAD, _BETWEEN_BOARDS, _BETWEEN_PICTURES = 4, 2, 1.5, 2.5
_NOTE = Font("italic", 10)


class _Sample(NamedTuple):
    game: Game
    board: Callable[[Extent, Theme], Drawing]
    parts: Callable[[Theme], list[Captioned]]
    lessons: Callable[[Theme], list[Captioned]]
    across: int
    """Boards each way."""
    header: str
    """What a log of its board must say."""
    needs: str


_PENCIL = N_("For two players and a pencil")
_COINS = N_("For two players and six coins: heads for White, and tails for Black")


def _hexapawn_parts(theme: Theme) -> list[Captioned]:
    """With the set-up, since the other games start from a bare board."""
    return [*hexapawn_plates.coins(theme), (hexapawn_plates.PLATES["set-up"](theme), _("ready to start"))]


_FRONT = (
    _Sample(
        capture.GAME,
        partial(capture_art.board, Size(4, 4)),
        capture_plates.parts,
        capture_plates.lessons,
        2,
        "Size: 4x4",
        _PENCIL,
    ),
    _Sample(
        sprouts.GAME,
        partial(sprouts_art.board, 3),
        sprouts_plates.parts,
        sprouts_plates.lessons,
        2,
        "Spots: 3",
        _PENCIL,
    ),
)
_BACK = (
    _Sample(
        pipelayer.GAME,
        partial(pipelayer_art.board, 4),
        pipelayer_plates.parts,
        pipelayer_plates.lessons,
        2,
        "Size: 4",
        _PENCIL,
    ),
    _Sample(
        hexapawn.GAME,
        partial(hexapawn_art.board, Size(3, 3)),
        _hexapawn_parts,
        hexapawn_plates.lessons,
        1,
        "Size: 3x3",
        _COINS,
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
    note = _("turn over for two more games")
    return [Leaf(front, note, "front", flip="long-edge"), Leaf(back, note, "back", flip="long-edge")]


def _panel(sample: _Sample, brief: Brief, size: Extent, theme: Theme) -> Drawing:
    """The game's name above, its rules on the left and its boards on the right."""
    head = _head(sample, size.width, theme)
    height = size.height - head.height - _UNDER_HEAD
    boards = _boards(sample, Extent(size.width - _GUIDE_WIDTH - _GAP, height), theme)
    words = brief.guide(_GUIDE_WIDTH, picture=False, points=_POINTS)
    guide = column([words, *_pictures(sample, height - words.height, theme)], _BETWEEN_PICTURES)
    return column([head, row([guide, boards], _GAP, align=0)], _UNDER_HEAD)


def _head(sample: _Sample, width: float, theme: Theme) -> Drawing:
    title = caption(_(sample.game.name), TITLE, theme.ink)
    # Translators: Who invented the game.
    credit = _("Design: {credit}").format(credit=_(sample.game.credit))
    notes = (
        label((width - 0.3, 2.6), credit, SMALL, theme.soft, "right"),
        label((width - 0.3, 6.6), _(sample.needs), _NOTE, theme.ink, "right"),
    )
    rule = line((0, title.height), (width, title.height), theme.hairline)
    return Drawing(width, title.height, (title.at(0.3, 0), *notes, rule))


def _boards(sample: _Sample, room: Extent, theme: Theme) -> Drawing:
    words = _("{size}. The grey labels are only for writing your moves down.")
    note = footnote(words.format(size=sample.header), room.width, theme)
    gaps = _BETWEEN_BOARDS * (sample.across - 1)
    cell = Extent((room.width - gaps) / sample.across, (room.height - note.height - gaps) / sample.across)
    boards = [boxed(sample.board(cell, theme), *cell)] * sample.across**2
    return column([grid(boards, sample.across, _BETWEEN_BOARDS, _BETWEEN_BOARDS), note], 0)


def _pictures(sample: _Sample, room: float, theme: Theme) -> list[Drawing]:
    """Its lessons, and above them its parts, as far as the words leave room."""
    parts = parts_picture(sample.parts(theme), _GUIDE_WIDTH, 13, theme)
    lessons = captioned_row(sample.lessons(theme), _GUIDE_WIDTH, 20, theme)
    pictures = [parts, lessons]
    while sum(each.height + _BETWEEN_PICTURES for each in pictures) > max(room, 0):
        pictures.pop(0)
    return pictures


SHEETS = (
    Sheet(
        "sampler",
        # Translators: One sheet with four small games to try.
        N_("Sampler"),
        "Capture, Sprouts, Pipelayer and Hexapawn with their rules, on the two sides of one sheet.",
        _draw,
        example="--copies 14",
        quotes=lambda: [panel.game.id for panel in (*_FRONT, *_BACK)],
    ),
)

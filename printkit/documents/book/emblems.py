"""Each chapter's emblem: one of its game's characters, on a tinted disc."""

from collections.abc import Callable, Sequence
from functools import cache
from math import hypot

from printkit.art.cards.dominoes import domino
from printkit.art.cards.scenes import scene as decktet_scene
from printkit.art.decktendo.characters import hero, wyrm
from printkit.art.dungeon.cards import creature
from printkit.art.dungeon.monsters import monster_of
from printkit.art.sketch import sketch
from printkit.drawing.geometry import Box, placing
from printkit.drawing.paths import circle
from printkit.drawing.shapes import Drawing, Group, Path, Shape, Stroke, Symbol, flatten, framed, path_points
from printkit.drawing.theme import WHITE, Theme
from printkit.games.capture.art import sheep
from printkit.games.domino_hunt.woodland import hunter
from printkit.games.hako.die_art import finished_dice, sonozai
from printkit.games.hexapawn.art import pawn
from printkit.games.pegs.woodwork import marble
from printkit.games.phutball.pitch import ball, man
from printkit.games.pipelayer.art import tap
from printkit.games.sprouts.art import seedling
from printkit.model.pieces.cards import DIAMONDS, read_card
from printkit.model.pieces.decktet import BY_CODE

_SIDE = 100
_REACH = 99
"""The diagonal of the art on the disc."""
_OPEN_BOOK = """
    cover M -50 -26 L 50 -26 L 50 38 L -50 38 Z
    paper M 0 -26 Q -20 -40 -44 -33 L -44 29 Q -20 22 0 35 Z M 0 -26 Q 20 -40 44 -33 L 44 29 Q 20 22 0 35 Z
"""
_PENCIL = """
    paper M -30 14 L -14 30 L -40 40 Z
    lead M -36 30 L -30 36 L -40 40 Z
    wood M -30 14 L 16 -32 L 32 -16 L -14 30 Z
    cover M 16 -32 L 24 -40 L 40 -24 L 32 -16 Z
"""

_Art = Callable[[Theme], Sequence[Shape]]


def emblem(id: str, size: float, theme: Theme) -> Drawing:
    """For a chapter, by its id. One with no character of its own has an open book."""
    return Drawing(size, size, (_medallion(id, theme).at(0, 0, scale=size / _SIDE),))


@cache
def _medallion(id: str, theme: Theme) -> Symbol:
    hue, draw = _EMBLEMS.get(id, _EMBLEMS["introduction"])
    colour, box = getattr(theme, hue), Box(0, 0, _SIDE, _SIDE)
    art = _cropped(draw(theme))
    art = art.scaled(_REACH / hypot(art.width, art.height))
    disc = circle(box.centre, _SIDE / 2 - 1, theme.tint(colour, 0.16), Stroke(theme.tint(colour, 0.6), 1.2))
    return Symbol((disc, art.centred_on(box.centre)), box)


def _cropped(shapes: Sequence[Shape]) -> Drawing:
    paths = ((shape, matrix) for shape, matrix in flatten(shapes) if isinstance(shape, Path))
    boxes = (matrix.box(Box.around(path_points(path.segments))) for path, matrix in paths if path.segments)
    return framed(Box.around(corner for box in boxes for corner in box.corners), shapes)


def _sketched(script: str, theme: Theme) -> Sequence[Shape]:
    paints = {"paper": WHITE, "lead": theme.ink}
    paints |= {"cover": theme.hue(theme.red, theme.soft), "wood": theme.tint(theme.gold, 0.6)}
    return sketch(script, paints, Stroke(theme.ink, 1.8))


def _monster(word: str, theme: Theme) -> Sequence[Shape]:
    return [creature(monster_of(read_card(word)), Stroke(theme.ink, 1.5), theme)]


def _dominoes(theme: Theme) -> Sequence[Shape]:
    return [
        Group(domino(6, 1, 20, theme).shapes, placing(-22, 3, turn=-12)),
        Group(domino(3, 5, 20, theme).shapes, placing(6, -1, turn=12)),
    ]


def _marbles(theme: Theme) -> Sequence[Shape]:
    places = {(0, -1.75): theme.red, (-1.02, 0): theme.blue, (1.02, 0): theme.green}
    return [marble(colour, theme, is_clear=True).at(*place) for place, colour in places.items()]


def _scene(code: str, theme: Theme) -> Sequence[Shape]:
    return decktet_scene(BY_CODE[code], 30, 30, theme).shapes


_EMBLEMS: dict[str, tuple[str, _Art]] = {
    "introduction": ("gold", lambda theme: _sketched(_OPEN_BOOK, theme)),
    "capture": ("green", lambda theme: [sheep(0, theme, is_pale=False)]),
    "domine": ("red", _dominoes),
    "domino-hunt": ("green", lambda theme: [hunter(DIAMONDS, Stroke(theme.ink, 1.5), theme)]),
    "donsol": ("gold", lambda theme: _monster("jk", theme)),
    "hako": ("blue", lambda theme: finished_dice(theme).shapes),
    "hexapawn": ("gold", lambda theme: [pawn(0, theme).at(-3.6, 0), pawn(1, theme).at(3.6, 0)]),
    "hexris": ("red", lambda theme: _scene("7SK", theme)),
    "pegs": ("gold", _marbles),
    "phutball": ("green", lambda theme: [man(0, theme), ball(theme).at(46, 40, scale=0.5)]),
    "pipelayer": ("blue", lambda theme: [tap(0, theme)]),
    "scoundrel": ("red", lambda theme: _monster("7s", theme)),
    "steve": ("blue", lambda theme: [*hero("steve", theme).shapes, wyrm(0.3, theme).at(84, 74, scale=0.6)]),
    "six-sigma": ("gold", lambda theme: hero("explorer", theme).shapes),
    "sprouts": ("green", lambda theme: [seedling(3, theme)]),
    "dice": ("gold", lambda theme: sonozai(theme).shapes),
    "machine": ("green", lambda theme: [pawn(1, theme)]),
    "decktet": ("blue", lambda theme: _scene("CW", theme)),
    "log": ("blue", lambda theme: _sketched(_PENCIL, theme)),
}
"""The colour of each disc, and its art."""

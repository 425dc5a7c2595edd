"""Six Sigma's tower: a track for the floors, each with the Ace that is its stairs."""

from collections.abc import Iterator, Mapping

from printkit.art.cards.decktet_names import CARD_NAMES
from printkit.art.cards.suits import suit_colour, suit_mark
from printkit.art.decktendo.characters import hero
from printkit.art.decktendo.pixels import pixel_title
from printkit.art.mats import token_place
from printkit.art.sketch import sketch, trace
from printkit.art.walls import STONE, wall
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, placing
from printkit.drawing.lettering import label
from printkit.drawing.paths import polygon, rect
from printkit.drawing.shapes import Drawing, Group, Path, Shape, Stroke, framed
from printkit.drawing.theme import LABEL, WHITE, Theme
from printkit.games.six_sigma import GAME
from printkit.games.six_sigma.gear import guard
from printkit.games.six_sigma.gear_card import gear_card
from printkit.games.six_sigma.position import STAIRS
from printkit.model.pieces.decktet import CREDIT
from printkit.paper.contents import RULES, Board, Brief
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf, Sheet

_WIDTH, _STOREY = 96, 23
_HALF = 38
"""Of the tower's width. It stands about x = 0, with the top of its highest floor at y = 0."""
_GROUND = len(STAIRS) * _STOREY + 24
_BLOCK = Extent(9.5, 4)
_WINDOW = trace("M -8 10 L -8 -3 Q -8 -9 0 -12 Q 8 -9 8 -3 L 8 10 Z")
_ROOF = """
    cloud M -46 -22 Q -46 -27 -41 -27 Q -38 -33 -32 -29 Q -26 -30 -26 -22 Z
    cloud M 26 -32 Q 26 -37 31 -36 Q 35 -42 40 -36 Q 46 -37 46 -32 Z
    roof M -27 -12 Q -8 -22 0 -40 Q 8 -22 27 -12 Z
    ink line M 0 -40 L 0 -50 M -13 -12 Q -4 -24 0 -40 Q 4 -24 13 -12
    flag M 0 -50 Q 7 -51 15 -47 Q 7 -46 0 -44 Z
"""
_GATE = """
    paper M -12 0 L -12 -10 C -12 -26 12 -26 12 -10 L 12 0 Z
    wood M -9.5 0 L -9.5 -10 C -9.5 -22.5 9.5 -22.5 9.5 -10 L 9.5 0 Z
    ink both line M 0 0 L 0 -19.3 M 4.8 0 L 4.8 -18.2 O 2.2 -8 0.9
    leaf M 24 0 Q 22 -7 29 -7 Q 32 -14 38 -9 Q 46 -10 45 0 Z M -46 0 Q -47 -7 -41 -6 Q -35 -9 -33 0 Z
    leaf M -47.5 0 L 47.5 0 Q 44 4 30 3.5 Q 0 5.5 -30 3.5 Q -44 4 -47.5 0 Z
"""


def tower(theme: Theme, *, has_gear: bool = True) -> Drawing:
    paints = {
        "paper": WHITE,
        "cloud": theme.tint(theme.blue, 0.06),
        "ink": theme.ink,
        "roof": theme.tint(theme.blue, 0.4),
        "flag": theme.red,
        "wood": theme.hue("#c19a6b", "#cfcfcf"),
        "leaf": theme.tint(theme.green, 0.4),
    }
    crown = Box(-_HALF - 4, -17, 2 * _HALF + 8, 17)
    notches: list[XY] = [
        (crown.x + crown.width * (step + end) / 9, crown.y + _BLOCK.height * (step % 2))
        for step in range(9)
        for end in (0, 1)
    ]
    title = pixel_title("Six Sigma", 54, theme)
    shapes = [
        *sketch(_ROOF, paints, theme.line),
        wall(Box(-_HALF, 0, 2 * _HALF, _GROUND).corners, _BLOCK, STONE, theme),
        wall((*notches, (crown.right, -4), (_HALF, 0), (-_HALF, 0), (crown.x, -4)), _BLOCK, STONE, theme),
        rect(Box.centred((0, -6.3), 60, 10), WHITE, theme.line, radius=1),
        title.centred_on((0, -6.2)),
        *(shape for floor in range(len(STAIRS)) for shape in _storey(floor, has_gear, theme)),
        Group(sketch(_GATE, paints, theme.line), placing(0, _GROUND)),
        hero("explorer", theme).scaled(0.19).centred_on((-22, _GROUND - 8.5)),
    ]
    return framed(Box(-_WIDTH / 2, -51, _WIDTH, _GROUND + 56), shapes)


def _storey(floor: int, has_gear: bool, theme: Theme) -> Iterator[Shape]:
    """A room seen through the wall: the marker's place, the stairs, and a window with their suit."""
    ace = STAIRS[floor]
    room = Box(-_HALF + 4, (len(STAIRS) - 1 - floor) * _STOREY + 2.5, 2 * _HALF - 8, _STOREY - 4)
    y, colour = room.centre[1], suit_colour(ace.upper, theme)
    steps = [(room.x + 22 + 4.4 * (n + end), room.bottom - 1.1 * (n + 1)) for n in range(6) for end in (0, 1)]
    yield rect(room, WHITE, theme.line)
    yield polygon(
        [(steps[0][0], room.bottom), *steps, (steps[-1][0], room.bottom)],
        theme.tint(colour, 0.22),
        theme.line,
    )
    yield from token_place(f"floor-{floor + 1}", str(floor + 1), (room.x + 10, y), theme, theme.wash)
    name = _(CARD_NAMES[ace.code])
    yield label((room.x + 20, y - 5.6), name, Font("serif-bold", 12).fitted(name, 35), theme.ink, "left")
    if has_gear:
        # Translators: A badge stands beside it, so keep it about as short as the English.
        words = _("with gear: ranks +{guard}").format(guard=guard(floor))
        yield label((room.x + 20, y - 0.8), words, LABEL, theme.soft, "left")
    window = Path(_WINDOW, theme.tint(colour, 0.14), Stroke(colour, 0.5))
    yield Group(
        (window, suit_mark(ace.upper, (0, 1), 11, theme)), placing(room.right - 8, y + 0.7, scale=0.74)
    )


def _draw(frame: Frame, *, briefs: Mapping[str, Brief]) -> list[Leaf]:
    theme = frame.theme
    guide = briefs[GAME.id].guide(min(_WIDTH, frame.tall.width), picture=False)
    card = Board("six-sigma", gear_card(theme, frame.tall.width))
    return pack(frame, [Board("six-sigma", tower(theme)), Board(RULES, guide), card])


SHEETS = (
    Sheet(
        "six-sigma",
        N_("Tower"),
        "A floor track with each floor's Ace, the rules in brief, and the gear card.",
        _draw,
        credit=CREDIT,
        quotes=lambda: [GAME.id],
    ),
)

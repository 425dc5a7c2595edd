"""The Decktendo console: a controller, with a game's cartridge in its slot."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from printkit.art.cards.decktet import FIGURE_POINTS
from printkit.art.cards.suits import suit_mark
from printkit.art.decktendo.pixels import pixel_title
from printkit.art.decktendo.tokens import TOKEN_DIAMETER, token
from printkit.base.language import _
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, polar
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import circle, line, lines, polygon, rect
from printkit.drawing.shapes import Colour, Drawing, Piece, Shape, Stroke
from printkit.drawing.theme import LABEL, WHITE, Theme
from printkit.model.pieces.buttons import DIRECTIONS, DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, button_name
from printkit.model.pieces.decktet import SUITS

_TURNS = {UP: 0, RIGHT: 90, DOWN: 180, LEFT: 270}
_BODY = Box(0.4, 0.4, 189.2, 103)
_TRAY = Box(23, 82.5, 144, 18)
_D_PAD, _ARM = (39, 42.5), 20
_BUTTONS = {
    **{
        way: Box.centred((_D_PAD[0] + _ARM * x, _D_PAD[1] - _ARM * y), _ARM, _ARM)
        for way, (x, y) in DIRECTIONS.items()
    },
    SELECT: Box.centred((88, 51), 23, 17),
    START: Box.centred((116, 51), 23, 17),
    B: Box.centred((147, 50), 23, 23),
    A: Box.centred((171, 33), 23, 23),
}
_MEANINGS = {
    UP: Box(13, 2.9, 52, 8),
    DOWN: Box(4, 74.7, 70, 4),
    LEFT: Box(4.5, 54.7, 22, 20),
    RIGHT: Box(51.5, 54.7, 22, 20),
    SELECT: Box(75, 61.7, 26, 18),
    START: Box(103, 61.7, 26, 18),
    B: Box(133, 63.9, 34, 16),
    A: Box(156, 3.2, 29, 16),
}
"""The room for each button's meaning. The words stand at the end of it that is next to the button."""
_CARTRIDGE_WIDTH, _GRIP, _TITLE_BAND = 172, 9, 7
STICKER_WIDTH = _CARTRIDGE_WIDTH - 2 * _GRIP - 6
"""Of the words on a cartridge."""
_SMALL_BUTTONS = {
    **{way: Box.centred((6.8 + 3.6 * x, 7 - 3.6 * y), 3.6, 3.6) for way, (x, y) in DIRECTIONS.items()},
    SELECT: Box.centred((18.8, 4.2), 11.4, 4.4),
    START: Box.centred((18.8, 9.8), 11.4, 4.4),
    B: Box.centred((27.5, 9.6), 4.6, 4.6),
    A: Box.centred((30.7, 4.6), 4.6, 4.6),
}
_SMALL_WIDTH, _SMALL_HEIGHT = 34.5, 14


def console(title: str, summary: Drawing, pad: Drawing, theme: Theme) -> Drawing:
    """A controller with a cartridge in its slot. The summary is `STICKER_WIDTH` wide."""
    return column([_cartridge(title, summary, theme), pad], -2)


def controller(theme: Theme, meanings: Mapping[str, str] | None = None) -> Drawing:
    """The pad at true size, with a tray for the tokens that are not on a button."""
    shapes = [*_case(theme), *_tray(theme), *_keys(theme)]
    shapes += [_meaning(button, phrase, theme) for button, phrase in (meanings or {}).items()]
    shapes += [Piece(f"button:{button}", box) for button, box in _BUTTONS.items()]
    return Drawing(_BODY.right + _BODY.x, _BODY.bottom + _BODY.y, tuple(shapes))


def fits_beside(button: str, phrase: str) -> bool:
    room = _MEANINGS[button]
    return paragraph(phrase, LABEL, WHITE, room.width).height <= room.height


def small_controller(presses: Sequence[str], theme: Theme) -> Drawing:
    """For diagrams: a pressed button holds a token that says how many lie there."""
    font, pen = Font("sans-bold", FIGURE_POINTS), theme.line.wide(0.2)
    body = Box(0, 0, _SMALL_WIDTH, _SMALL_HEIGHT)
    shapes: list[Shape] = [
        rect(body, _shell(theme), pen, radius=2.4),
        polygon(_plus((6.8, 7), 1.8, 5.5), _dark(theme)),
    ]
    counts = Counter(presses)
    for button, box in _SMALL_BUTTONS.items():
        name = button_name(button)
        if button in (A, B):
            shapes.append(circle(box.centre, box.width / 2, _red(theme)))
        elif button not in _TURNS:
            shapes.append(rect(box, WHITE, pen, radius=box.height / 2))
        if counts[button]:
            shapes.append(circle(box.centre, 2.1, theme.hue("#fbdf8e", WHITE), pen))
            shapes.append(label(box.centre, str(counts[button]), font, theme.ink))
        elif button in _TURNS:
            shapes.append(_arrowhead(box.centre, 1, button))
        elif button in (A, B):
            shapes.append(label(box.centre, name, font, WHITE))
        else:
            shapes.append(label(box.centre, name, font._replace(face="sans"), theme.ink))
        shapes.append(Piece(f"tap:{button}", box))
    return Drawing(body.width, body.height, tuple(shapes))


def keys_pressed(buttons: Sequence[str], theme: Theme) -> Drawing:
    """A row of presses, of directions, A and B, for a picture in the rules."""
    box = Box(0, 0, 4.2, 4.2)
    keys = []
    for button in buttons:
        if button in _TURNS:
            shapes = rect(box, _dark(theme), radius=0.7), _arrowhead(box.centre, 1.3, button)
        else:
            letter = label(box.centre, button_name(button), Font("sans-bold", FIGURE_POINTS), WHITE)
            shapes = circle(box.centre, box.width / 2, _red(theme)), letter
        keys.append(Drawing(box.width, box.height, shapes))
    return row(keys, 0.6)


def _shell(theme: Theme) -> Colour:
    return theme.hue("#f1f0ee", theme.wash)


def _dark(theme: Theme) -> Colour:
    return theme.hue("#454953", "#555555")


def _red(theme: Theme) -> Colour:
    return theme.hue(theme.red, "#555555")


def _cartridge(title: str, summary: Drawing, theme: Theme) -> Drawing:
    """Its foot is hidden in the controller's slot."""
    sticker = Box(_GRIP, 2.2, _CARTRIDGE_WIDTH - 2 * _GRIP, _TITLE_BAND + summary.height + 3.4)
    shell = Box(0.3, 0.3, _CARTRIDGE_WIDTH - 0.6, sticker.bottom + 4.5)
    band = sticker._replace(height=_TITLE_BAND)
    ridges = [
        [(x, y), (x + _GRIP - 4.4, y)]
        for x in (2.2, _CARTRIDGE_WIDTH - _GRIP + 2.2)
        for y in range(5, int(sticker.bottom), 2)
    ]
    middle = band.centre[1]
    shapes = (
        rect(shell, theme.hue("#dfe0e3", "#e9e9e9"), theme.line.wide(0.5), radius=2.5),
        lines(ridges, Stroke(theme.soft, 0.35)),
        rect(sticker, WHITE),
        rect(band, theme.tint(theme.gold, 0.3)),
        rect(sticker, None, theme.line),
        label(
            (band.x + 3, middle),
            title,
            Font("sans-bold", 11).fitted(title, band.width - 42),
            theme.ink,
            "left",
        ),
        *(suit_mark(suit, (band.right - 34 + 6 * n, middle), 4.2, theme) for n, suit in enumerate(SUITS)),
        summary.at(sticker.x + 3, band.bottom + 1.6),
    )
    return Drawing(_CARTRIDGE_WIDTH, shell.bottom - 1, shapes)


def _case(theme: Theme) -> list[Shape]:
    x = (_BUTTONS[SELECT].x + _BUTTONS[START].right) / 2
    logo = pixel_title("Decktendo", 72, theme)
    stripes = [[(x - 25.5, y), (x + 25.5, y)] for y in (27.5, 30.5, 33.5)]
    vents = [[(left, 98), (left + 4, 86)] for start in (7, 170) for left in range(start, start + 12, 3)]
    return [
        rect(_BODY, _shell(theme), theme.bold, radius=8),
        rect(Box(_BODY.x + 2.4, _BODY.y + 2.4, _BODY.width - 4.8, 77.6), WHITE, theme.hairline, radius=5.8),
        logo.centred_on((x + 2, 16)),
        lines(stripes, Stroke(theme.tint(theme.soft, 0.25), 1.5)),
        lines(vents, Stroke(theme.faint, 1.1)),
    ]


def _tray(theme: Theme) -> list[Shape]:
    words = _("Tray: your tokens wait here")
    return [
        rect(_TRAY, WHITE, theme.slot, radius=3),
        label(_TRAY.centre, words, Font("serif", 12), theme.soft),
        Piece("tray", _TRAY),
    ]


def _keys(theme: Theme) -> list[Shape]:
    groove = theme.tint(theme.soft, 0.2)
    shapes: list[Shape] = [
        polygon(_plus(_D_PAD, _ARM / 2, _ARM * 1.5), None, Stroke(groove, 3)),
        polygon(_plus(_D_PAD, _ARM / 2 - 1, _ARM * 1.5 - 1), _dark(theme), Stroke(_dark(theme), 2)),
        circle(_D_PAD, 5.5, None, Stroke(theme.faint, 0.4)),
        line(_BUTTONS[B].centre, _BUTTONS[A].centre, Stroke(groove, 26)),
    ]
    for button, box in _BUTTONS.items():
        if button in _TURNS:
            shapes.append(_arrowhead(box.centre, 4.6, button))
        elif button in (A, B):
            shapes += [
                circle(box.centre, box.width / 2, _red(theme)),
                circle(box.centre, box.width / 2 - 1.6, None, Stroke(WHITE, 0.3)),
                label(box.centre, button_name(button), Font("sans-bold", 26), WHITE),
            ]
        else:
            shapes += [
                rect(box, WHITE, Stroke(groove, 3), radius=7),
                rect(box, WHITE, Stroke(_dark(theme), 0.7), radius=7),
                label(box.centre, button_name(button), Font("sans", 16), theme.ink),
            ]
    return shapes


def _meaning(button: str, phrase: str, theme: Theme) -> Shape:
    room = _MEANINGS[button]
    words = paragraph(phrase, LABEL, theme.ink, room.width, "centre")
    if button in (UP, A):
        return words.at(room.x, room.bottom - words.height)
    return words.at(room.x, room.y)


def _plus(centre: XY, half: float, reach: float) -> list[XY]:
    """The D-pad's outline."""
    arm = [complex(-half, -half), complex(-half, -reach), complex(half, -reach)]
    corners = (complex(*centre) + corner * 1j**quarter for quarter in range(4) for corner in arm)
    return [(corner.real, corner.imag) for corner in corners]


def _arrowhead(centre: XY, reach: float, way: str) -> Shape:
    return polygon([polar(centre, reach, _TURNS[way] + angle) for angle in (0, 120, 240)], WHITE)


def _pad_plate(theme: Theme) -> Drawing:
    """Left and A have been pressed, and three tokens still wait."""
    waiting = [(_TRAY.x + 9 + 16 * index, _TRAY.centre[1]) for index in range(3)]
    places = [_BUTTONS[LEFT].centre, _BUTTONS[A].centre, *waiting]
    shapes = [*_case(theme), rect(_TRAY, WHITE, theme.slot, radius=3), *_keys(theme)]
    shapes += [token("knots", place, TOKEN_DIAMETER, theme) for place in places]
    return Drawing(_BODY.right + _BODY.x, _BODY.bottom + _BODY.y, tuple(shapes)).scaled(0.565)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"pad": _pad_plate}

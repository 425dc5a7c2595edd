"""The Decktendo console: a controller, with a game's cartridge in its slot."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from printkit.art.cards.suits import suit_mark
from printkit.art.decktendo.pixels import pixel_title
from printkit.art.decktendo.tokens import TOKEN_DIAMETER, token
from printkit.base.units import MM_PER_POINT
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, polar
from printkit.drawing.layout import column
from printkit.drawing.lettering import label, paragraph, turned_label
from printkit.drawing.paths import circle, line, lines, polygon, rect
from printkit.drawing.shapes import Colour, Drawing, Piece, Shape, Stroke
from printkit.drawing.theme import LABEL, WHITE, Theme
from printkit.model.game import Game
from printkit.model.pieces.buttons import DIRECTIONS, DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, button_name
from printkit.model.pieces.decktet import SUITS
from printkit.paper.contents import Brief

_TURNS = {UP: 0, RIGHT: 90, DOWN: 180, LEFT: 270}
_BODY = Box(0.4, 0.4, 189.2, 103)
_REST = Box(25, 82.5, 140, 18)
_REST_PLACES = 8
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
_CARTRIDGE_WIDTH, _GRIP, _TITLE_BAND = 172, 9, 7
_SMALL_BUTTONS = {
    **{way: Box.centred((6.8 + 3.6 * x, 7 - 3.6 * y), 3.6, 3.6) for way, (x, y) in DIRECTIONS.items()},
    SELECT: Box.centred((17.4, 4.2), 8.6, 4.2),
    START: Box.centred((17.4, 9.8), 8.6, 4.2),
    B: Box.centred((25, 9.6), 4.6, 4.6),
    A: Box.centred((28.2, 4.6), 4.6, 4.6),
}
_SMALL_WIDTH, _SMALL_HEIGHT = 32, 14


def console(game: Game, brief: Brief, theme: Theme) -> Drawing:
    """The controller with a game's meanings by its buttons, and its turn summary on the cartridge."""
    summary = brief.turn_summary(_CARTRIDGE_WIDTH - 2 * _GRIP - 6, points=9)
    return column([_cartridge(game.name, summary, theme), controller(theme, game.buttons)], -2)


def controller(theme: Theme, meanings: Mapping[str, str] | None = None) -> Drawing:
    """The pad at true size, with a rest for the tokens that are not on a button."""
    shapes = [*_case(theme), *_rest(theme), *_keys(theme)]
    shapes += [_meaning(button, phrase, theme) for button, phrase in (meanings or {}).items()]
    shapes += [Piece(f"button:{button}", box) for button, box in _BUTTONS.items()]
    return Drawing(_BODY.right + _BODY.x, _BODY.bottom + _BODY.y, tuple(shapes))


def small_controller(presses: Sequence[str], width: float, theme: Theme) -> Drawing:
    """For diagrams: a pressed button holds a token that says how many lie there."""
    scale = width / _SMALL_WIDTH
    font = Font("sans-bold", max(6 / scale, 2.1 / MM_PER_POINT))
    pen = theme.line.wide(0.2 / scale)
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
            shapes.append(label(box.centre, name, font._replace(face="sans").fitted(name, 7.4), theme.ink))
        shapes.append(Piece(f"tap:{button}", box))
    return Drawing(body.width, body.height, tuple(shapes)).scaled(scale)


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
        label((band.x + 3, middle), title.upper(), Font("sans-bold", 11), theme.ink, "left"),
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


def _rest(theme: Theme) -> list[Shape]:
    shapes: list[Shape] = [
        rect(_REST, WHITE, theme.hairline, radius=3),
        turned_label((_REST.x + 3.6, _REST.centre[1]), "tokens", LABEL, theme.soft, -90),
    ]
    for index in range(_REST_PLACES):
        place = Box.centred((_REST.x + 15 + 16.5 * index, _REST.centre[1]), *[TOKEN_DIAMETER + 1] * 2)
        shapes += [rect(place.inset(0.25), None, theme.slot, radius=2.5), Piece("rest", place)]
    return shapes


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
                label(box.centre, button_name(button), Font("sans-bold", 11), theme.ink),
            ]
    return shapes


def _meaning(button: str, phrase: str, theme: Theme) -> Shape:
    """Below its button, or above it where another button lies below."""
    box = _BUTTONS[button]
    width = {UP: 50, DOWN: 60, LEFT: 15, RIGHT: 15}.get(button, 26)
    words = paragraph(phrase, LABEL, theme.ink, width, "centre")
    top = box.y - 2.2 - words.height if button in (UP, A) else box.bottom + 2.2
    return words.at(box.centre[0] - width / 2, top)


def _plus(centre: XY, half: float, reach: float) -> list[XY]:
    """The D-pad's outline."""
    arm = [complex(-half, -half), complex(-half, -reach), complex(half, -reach)]
    corners = (complex(*centre) + corner * 1j**quarter for quarter in range(4) for corner in arm)
    return [(corner.real, corner.imag) for corner in corners]


def _arrowhead(centre: XY, reach: float, way: str) -> Shape:
    return polygon([polar(centre, reach, _TURNS[way] + angle) for angle in (0, 120, 240)], WHITE)


def _pad_plate(theme: Theme) -> Drawing:
    """Left and A have been pressed, and three tokens still wait."""
    pad = controller(theme)
    rests = [shape.box for shape in pad.shapes if isinstance(shape, Piece) and shape.name == "rest"]
    places = [_BUTTONS[LEFT], _BUTTONS[A], *rests[:3]]
    return pad.plus(*(token("knots", place.centre, TOKEN_DIAMETER, theme) for place in places)).scaled(0.6)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"pad": _pad_plate}

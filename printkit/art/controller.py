"""The Decktendo controller."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from printkit.art.suits import suit_mark
from printkit.art.tokens import TOKEN_DIAMETER, token
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, polar
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import circle, line, polygon, rect, smooth
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke
from printkit.drawing.theme import BODY, HEADING, SMALL, TITLE, WHITE, Theme
from printkit.pieces.buttons import DIRECTIONS, DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, button_name
from printkit.pieces.decktet import SUITS
from printkit.units import MM_PER_POINT

_TURNS = {UP: 0, RIGHT: 90, DOWN: 180, LEFT: 270}
_BODY = Box(0.4, 33, 189.2, 91)
_REST = Box(20, 0.4, 150, 24)
_REST_PLACES = 8
_D_PAD, _ARM = (41, 78.5), 20
_BUTTONS = {
    **{
        way: Box.centred((_D_PAD[0] + _ARM * x, _D_PAD[1] - _ARM * y), _ARM, _ARM)
        for way, (x, y) in DIRECTIONS.items()
    },
    SELECT: Box.centred((89, 91), 23, 18),
    START: Box.centred((115, 91), 23, 18),
    B: Box.centred((145.5, 85), 23, 23),
    A: Box.centred((169, 68), 23, 23),
}
_SMALL_PLACES = {
    **{way: (6.8 + 3.6 * x, 7 - 3.6 * y) for way, (x, y) in DIRECTIONS.items()},
    SELECT: (17, 4.2),
    START: (17, 9.8),
    B: (25, 9.6),
    A: (27.9, 4.6),
}
_SMALL_WIDTH, _SMALL_HEIGHT = 32, 14


def controller(theme: Theme, game: str = "", meanings: Mapping[str, str] | None = None) -> Drawing:
    """The pad at true size, wired to a rest for the tokens that are not on it."""
    shapes = [*_rest(theme), *_case(game, theme), *_keys(theme)]
    shapes += [_meaning(button, phrase, theme) for button, phrase in (meanings or {}).items()]
    shapes += [Piece(f"button:{button}", box) for button, box in _BUTTONS.items()]
    return Drawing(_BODY.right + _BODY.x, _BODY.bottom + 0.4, tuple(shapes))


def small_controller(presses: Sequence[str], width: float, theme: Theme) -> Drawing:
    """For diagrams: a pressed button holds a token that says how many lie there."""
    unit = width / _SMALL_WIDTH
    font = Font("sans", max(6, 2.1 * unit / MM_PER_POINT))
    pen = theme.line.wide(0.2)
    body = Box(0, 0, width, _SMALL_HEIGHT * unit)
    shapes: list[Shape] = [
        rect(body, theme.wash, pen, radius=3 * unit),
        polygon(_plus((6.8 * unit, 7 * unit), 1.8 * unit, 5.5 * unit), WHITE, pen),
    ]
    counts = Counter(presses)
    for button, (x, y) in _SMALL_PLACES.items():
        centre = x * unit, y * unit
        reach = (3.6, 3.6) if button in _TURNS else (4.6, 4.6) if button in (A, B) else (8, 5)
        shapes.append(Piece(f"tap:{button}", Box.centred(centre, reach[0] * unit, reach[1] * unit)))
        if button in (A, B):
            shapes.append(circle(centre, 2.3 * unit, theme.tint(theme.red, 0.2), pen))
        elif button not in _TURNS:
            shapes.append(rect(Box.centred(centre, 8 * unit, 3.8 * unit), WHITE, pen, radius=1.9 * unit))
        if counts[button]:
            shapes.append(circle(centre, 1.7 * unit, theme.blue))
            shapes.append(label(centre, str(counts[button]), font._replace(face="sans-bold"), WHITE))
        elif button in _TURNS:
            shapes.append(_arrowhead(centre, unit, button, theme))
        else:
            name, room = button_name(button), (3.4 if button in (A, B) else 6.8) * unit
            shapes.append(label(centre, name, font.fitted(name, room), theme.soft))
    return Drawing(body.width, body.height, tuple(shapes))


def _rest(theme: Theme) -> list[Shape]:
    x, y = _REST.x, _REST.centre[1]
    cable = [(x, y), (x - 15, y), (x - 15, y + 16), (x + 60, y + 15.5), (95, y + 15), (95, _BODY.y)]
    shapes: list[Shape] = [
        smooth(cable, Stroke(theme.ink, 1.7)),
        smooth(cable, Stroke(theme.faint, 1.1)),
        rect(Box.centred((x, y), 7, 6), theme.faint, theme.line, radius=1),
        rect(_REST, theme.wash, theme.line.wide(0.5), radius=5),
        label((x + 8, y - 2), "Token", BODY, theme.ink),
        label((x + 8, y + 2), "rest", BODY, theme.ink),
    ]
    for index in range(_REST_PLACES):
        place = Box.centred((x + 23.5 + 16.5 * index, y), TOKEN_DIAMETER + 1, TOKEN_DIAMETER + 1)
        shapes += [rect(place.inset(0.25), WHITE, theme.slot, radius=2.5), Piece("rest", place)]
    return shapes


def _case(game: str, theme: Theme) -> list[Shape]:
    x = (_BUTTONS[SELECT].x + _BUTTONS[START].right) / 2
    return [
        rect(_BODY, WHITE, theme.bold, radius=22),
        rect(_BODY.inset(2.2), theme.wash, theme.hairline, radius=19.8),
        label((x, 50), "Decktendo", TITLE.sized(28), theme.red),
        *(suit_mark(suit, (x + 7.5 * (place - 2.5), 60), 4.6, theme) for place, suit in enumerate(SUITS)),
        *([label((x, 70), game, HEADING.fitted(game, 52), theme.ink)] if game else []),
    ]


def _keys(theme: Theme) -> list[Shape]:
    pen, groove = theme.line.wide(0.55), theme.tint(theme.soft, 0.2)
    cross = _plus(_D_PAD, _ARM / 2, _ARM * 1.5)
    shapes: list[Shape] = [
        polygon(cross, None, Stroke(groove, 3.6)),
        polygon(cross, WHITE, pen),
        circle(_D_PAD, 5.5, groove),
        line(_BUTTONS[B].centre, _BUTTONS[A].centre, Stroke(groove, 26.6)),
    ]
    for button, box in _BUTTONS.items():
        if button in _TURNS:
            shapes.append(_arrowhead(box.centre, 4.2, button, theme))
        elif button in (A, B):
            shapes.append(
                circle(box.centre, box.width / 2, theme.hue(theme.tint(theme.red, 0.3), WHITE), pen)
            )
            shapes.append(circle(box.centre, box.width / 2 - 1.6, None, Stroke(theme.red, 0.2)))
            shapes.append(label(box.centre, button_name(button), TITLE.sized(30), theme.red))
        else:
            shapes.append(rect(box.inset(-1.2), groove, radius=6.2))
            shapes.append(rect(box, WHITE, pen, radius=5))
            shapes.append(label(box.centre, button_name(button), HEADING, theme.ink))
    return shapes


def _meaning(button: str, phrase: str, theme: Theme) -> Shape:
    """Below its button, or above it where another button lies below."""
    box = _BUTTONS[button]
    width = {UP: 46, DOWN: 46, LEFT: 17, RIGHT: 17}.get(button, 24)
    words = paragraph(phrase, SMALL.sized(7), theme.ink, width, "centre")
    top = box.y - 2.6 - words.height if button in (UP, A) else box.bottom + 2.6
    return words.at(box.centre[0] - width / 2, top)


def _plus(centre: XY, half: float, reach: float) -> list[XY]:
    """The D-pad's outline."""
    arm = [complex(-half, -half), complex(-half, -reach), complex(half, -reach)]
    corners = (complex(*centre) + corner * 1j**quarter for quarter in range(4) for corner in arm)
    return [(corner.real, corner.imag) for corner in corners]


def _arrowhead(centre: XY, reach: float, way: str, theme: Theme) -> Shape:
    return polygon([polar(centre, reach, _TURNS[way] + angle) for angle in (0, 120, 240)], theme.soft)


def _pad_plate(theme: Theme) -> Drawing:
    """Left and A have been pressed, and three tokens still wait."""
    pad = controller(theme)
    rests = [shape.box for shape in pad.shapes if isinstance(shape, Piece) and shape.name == "rest"]
    places = [_BUTTONS[LEFT], _BUTTONS[A], *rests[:3]]
    return pad.plus(*(token("knots", place.centre, TOKEN_DIAMETER, theme) for place in places)).scaled(0.6)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"pad": _pad_plate}

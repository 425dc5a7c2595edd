"""The pictures that teach Hexris."""

from collections.abc import Callable

from printkit.art.callouts import likeness
from printkit.art.cards.decktet import small_back
from printkit.art.cards.decktet_names import SUIT_NAMES
from printkit.art.decktendo.controller import keys_pressed
from printkit.art.decktendo.teaching import called_out, explained, side_by_side
from printkit.art.pencil.grids import Grid
from printkit.base.language import _, numeral
from printkit.base.units import Extent
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.paths import arrow, lines, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.hexris.art import link_bars, small_tile, walls
from printkit.games.hexris.rules import COLUMNS, POINTS_PER_RANK, ROWS
from printkit.games.hexris.well import Tile, Well, links, settle
from printkit.model.pieces.buttons import LEFT, A
from printkit.model.pieces.decktet import BY_CODE
from printkit.model.pieces.points import Point

_CARD = Extent(7.6, 9.8)
_PITCH = 10.8


def _upright(code: str) -> Tile:
    return Tile(BY_CODE[code])


def _turned(code: str) -> Tile:
    return Tile(BY_CODE[code], is_turned=True)


def _tiny(code: str, size: Extent, theme: Theme) -> Drawing:
    return likeness(small_tile(_upright(code), _CARD, theme), size.height / _CARD.height)


def _set_up(theme: Theme) -> Drawing:
    cells, size = Grid(ROWS["novice"], COLUMNS, 4.6), Extent(3.2, 4.2)
    inside = cells.outer._replace(x=1.5, y=0.3)
    outside = Box(0.3, inside.y, inside.width + 9, inside.height + 1.2)
    entry = inside.centre[0], inside.y + cells.pitch / 2
    docket, pile, cleared = ((inside.right + 3.9, y) for y in (12, 21, 29))
    shapes: list[Shape] = [
        cells.ruled(inside, theme.hairline),
        walls(inside, outside, Extent(2.4, 1.2), theme),
        *(rect(Box.centred(at, 4.8, 6), WHITE, theme.hairline) for at in (docket, pile, cleared)),
        _tiny("2SY", size, theme).centred_on(entry),
        _tiny("9MS", size, theme).centred_on(docket),
        small_back(size, theme).centred_on(pile),
    ]
    notes = [
        (_("The first card, upright"), (entry[0] + 2.2, entry[1])),
        (_("The next card, face up on the docket"), (docket[0] + 2.4, docket[1])),
        (_("The draw pile"), (pile[0] + 2.4, pile[1])),
        (_("Room for cleared cards"), (cleared[0] + 2.4, cleared[1])),
    ]
    return called_out(Drawing(outside.right, outside.bottom + 0.3, tuple(shapes)), notes, theme)


def presses(theme: Theme) -> Drawing:
    """Left, and then A, each with the fall that follows it."""
    cells, pen = Grid(2, 2, _PITCH), Stroke(theme.red, 0.5)
    start, beside, below, across = (cells.at(point) for point in ((1, 1), (0, 1), (0, 0), (1, 0)))

    def scene(button: str, *shapes: Shape) -> Drawing:
        before = rect(Box.centred(start, *_CARD), None, theme.slot, radius=0.6)
        art = framed(cells.outer.inset(-0.2), [cells.ruled(cells.outer, theme.hairline), before, *shapes])
        return column([keys_pressed([button], theme), art], 1)

    moved = scene(
        LEFT,
        small_tile(_upright("3MW"), _CARD, theme).centred_on(below),
        lines([[start, beside]], pen),
        arrow(beside, (below[0], below[1] - _CARD.height / 2), pen),
    )
    turned = scene(
        A,
        small_tile(_turned("3MW"), _CARD, theme).centred_on(across),
        arrow(start, (across[0], across[1] - _CARD.width / 2), pen),
    )
    return side_by_side([(moved, _("It moves, then falls.")), (turned, _("It turns, then falls."))], theme)


def _stacked(well: Well, pitch: float, size: Extent, theme: Theme) -> Drawing:
    cells = Grid(max(map(len, well)), len(well), pitch)
    cards = (
        small_tile(tile, size, theme).centred_on(cells.at(Point(across, up)))
        for across, stack in enumerate(well)
        for up, tile in enumerate(stack)
    )
    shapes = [cells.ruled(cells.outer, theme.hairline), *link_bars(well, cells, theme), *cards]
    return framed(cells.outer.inset(-0.2), shapes)


def linking(theme: Theme) -> Drawing:
    """The same two cards side by side, before and after one is turned."""
    apart = ((_upright("4MS"),), (_upright("5SW"),))
    linked = ((_upright("4MS"),), (_turned("5SW"),))
    ((suit, *_cells),) = links(linked)
    scenes = [
        (apart, _("Suns face Waves, so there is no link.")),
        (linked, _("Turned, the 5 links to the 4 in {suit}.").format(suit=_(SUIT_NAMES[suit]))),
    ]
    return side_by_side(
        [(_stacked(well, 16, Extent(11.4, 14.8), theme), words) for well, words in scenes], theme
    )


def clearing(theme: Theme) -> Drawing:
    well = (
        (_upright("AM"), _upright("2MK")),
        (_turned("3MW"),),
        (_turned("4MS"),),
        (_upright("CM"), _upright("5ML")),
    )
    ranks = sum(card.value for card in settle(well)[1])
    words = _("These six are linked in Moons. Their ranks add up to {ranks}, for {points} points.")
    art = _stacked(well, _PITCH, _CARD, theme)
    return explained(art, words.format(ranks=ranks, points=numeral(ranks * POINTS_PER_RANK)), theme)


def ending(theme: Theme) -> Drawing:
    """The top of a well whose middle column is full."""
    cells, size = Grid(3, COLUMNS, 7), Extent(4.9, 6.3)
    codes = {(2, 2): "9LK", (2, 1): "6SY", (2, 0): "8WL", (1, 0): "7ML", (4, 1): "4YK", (4, 0): "CS"}
    entry = cells.cell(Point(2, 2))
    shapes = [rect(entry, theme.tint(theme.red, 0.3)), cells.ruled(cells.outer, theme.hairline)]
    shapes += [_tiny(code, size, theme).centred_on(cells.at(at)) for at, code in codes.items()]
    shapes.append(rect(entry, None, Stroke(theme.red, 0.5)))
    words = _("A card has stuck in the entry cell, and nothing clears. The game is over.")
    return explained(framed(cells.outer.inset(-0.3), shapes), words, theme)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"links": linking, "set-up": _set_up}

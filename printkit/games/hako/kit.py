"""Hako's kit: the rules and the mat, flat tiles, and then (unless it is quick) one kind of die."""

from collections.abc import Iterator

from printkit.art.parts import captioned_row
from printkit.base.errors import BadOption
from printkit.base.language import _
from printkit.drawing.layout import column, row
from printkit.drawing.shapes import Drawing
from printkit.games.hako.plates import lessons, set_up_with_tiles
from printkit.games.hako.rules import DICE
from printkit.games.hako.sheets import (
    CUBE_EDGE,
    EDGE,
    LEAST_PAPER_DIE,
    TILE_EDGE,
    USUAL_EDGE,
    net,
    sonobe,
    stickers,
    tiles,
)
from printkit.games.hako.sheets.by_touch import touch_items
from printkit.games.hako.sheets.mat import log_words, mat_above
from printkit.games.shared.rules_band import footnote, rules_in_columns, set_up_picture
from printkit.games.shared.rules_page import panel, parts_panel
from printkit.paper.contents import RULES, Board, Item, Pages, Supplies
from printkit.paper.shelving import GAP

OPTIONS = (EDGE,)
_FOLDED, _GLUED = "hako-sonobe", "hako-net"
_POINTS = 9.5
_SET_UP_WIDTH, _GUTTER = 70, 5
_LEAST_FOR_ONE_ROW = 180


def kit(supplies: Supplies) -> Iterator[Item]:
    frame, texture = supplies.whole_frame, supplies.texture
    dice = _kind_of_dice(supplies)
    usual = {"": TILE_EDGE, stickers.SHEET: CUBE_EDGE}.get(dice, USUAL_EDGE)
    edge = supplies.chosen(EDGE) or usual
    rules = rules_in_columns(supplies, _POINTS)
    yield rules
    yield _mat(supplies, rules, edge)
    yield Board(RULES, _pictures(supplies, has_dice=bool(dice)))
    yield tiles.tiles(supplies.chosen(EDGE) or min(usual, TILE_EDGE), frame.theme, texture=texture)
    if dice == stickers.SHEET:
        yield from stickers.items(frame, DICE, edge, texture=texture)
    elif dice:
        yield from _paper_dice(dice, supplies, edge)


def _kind_of_dice(supplies: Supplies) -> str:
    """The sheet that makes them, if any does."""
    for sheet in (stickers.SHEET, _GLUED, _FOLDED):
        if supplies.asks_for(sheet):
            return sheet
    if supplies.is_quick:
        return ""
    return next((sheet for sheet in (_FOLDED, _GLUED) if supplies.wants(sheet)), "")


def _mat(supplies: Supplies, rules: Board, edge: float) -> Board:
    """Under the rules, or on a page of its own if its cells are too large for that."""
    note = footnote(log_words(), supplies.frame.tall.width, supplies.frame.theme)
    room = supplies.frame.below(rules.drawing.height + GAP)
    mat = mat_above(note, room, edge, texture=supplies.texture)
    if mat.height > room.tall.height:
        mat = mat_above(note, supplies.whole_frame, edge, texture=supplies.texture)
    return Board("hako-mat", mat)


def _pictures(supplies: Supplies, *, has_dice: bool) -> Drawing:
    theme, width = supplies.frame.theme, supplies.frame.tall.width
    is_one_row = width >= _LEAST_FOR_ONE_ROW
    notes = [
        _("A Hako die has these six faces, and each face has four triangles. The names make no difference.")
    ]
    if supplies.wants(tiles.SHEET):
        notes.append(_("Sort the tiles into six piles by number, for both players to use."))
        if has_dice:
            notes.append(_("With them you can play now, and make the dice another day."))
    set_up = supplies.picture(_SET_UP_WIDTH, 40)
    if not has_dice:
        set_up = set_up_picture(supplies, _SET_UP_WIDTH, 28, set_up_with_tiles(theme))
    beside = width - _SET_UP_WIDTH - _GUTTER if is_one_row else width
    panels = [
        parts_panel(tiles.pictured(theme), " ".join(notes), beside, theme),
        panel(_("Ready to start"), set_up, theme),
    ]
    upper = row(panels, _GUTTER, align=0) if is_one_row else column(panels, 2)
    return column([upper, panel(_("For example"), captioned_row(lessons(theme), width, 24, theme), theme)], 1)


def _paper_dice(sheet: str, supplies: Supplies, edge: float) -> Iterator[Item]:
    frame, texture = supplies.whole_frame, supplies.texture
    if edge < LEAST_PAPER_DIE:
        raise BadOption(
            EDGE.name,
            f"must be at least {LEAST_PAPER_DIE} mm for paper dice: "
            f"for smaller cubes, use --with {stickers.SHEET}.",
        )
    if sheet == _GLUED:
        steps = net.step_pages(frame)
        nets = net.net_pages(frame, DICE, edge, texture=texture)
        pieces = Pages(sheet, nets, cut=_("a net for each die"), on_card=True, needs_glue=True)
    else:
        steps = [*sonobe.opening(frame, DICE, edge), *sonobe.step_pages(frame)]
        squares = sonobe.square_pages(frame, DICE, edge, texture=texture)
        pieces = Pages(sheet, squares, cut=_("six squares for each die"))
    yield Pages(sheet, steps)
    if texture:
        yield from touch_items(sheet, frame, DICE, edge)
    yield pieces

"""Hako's kit: one kind of die with its steps, and the mat with the rules."""

from collections.abc import Iterator

from printkit.drawing.layout import how_many_fit
from printkit.games.hako.rules import DICE
from printkit.games.hako.sheets import USUAL_EDGE, net, sonobe
from printkit.games.hako.sheets.by_touch import touch_items
from printkit.games.hako.sheets.mat import mat_above
from printkit.paper.contents import Board, Item, Pages, Supplies

_COLUMN = 60


def kit(supplies: Supplies) -> Iterator[Item]:
    first, frame, texture = supplies.frame, supplies.whole_frame, supplies.texture
    is_glued = supplies.asks_for("hako-net") or not supplies.wants("hako-sonobe")
    sheet = "hako-net" if is_glued else "hako-sonobe"
    if is_glued:
        steps = net.step_pages(first)
        nets = net.net_pages(frame, DICE, USUAL_EDGE, texture=texture)
        pieces = Pages(sheet, nets, cut=f"{DICE} nets", on_card=True, needs_glue=True)
    else:
        steps = [*sonobe.opening(first, DICE, USUAL_EDGE), *sonobe.step_pages(frame)]
        squares = sonobe.square_pages(frame, DICE, USUAL_EDGE, texture=texture)
        pieces = Pages(sheet, squares, cut="six squares for each die")
    yield Pages(sheet, steps)
    if texture:
        yield from touch_items(sheet, frame, DICE, USUAL_EDGE)
    yield pieces
    room = frame if supplies.wants(sheet) else first
    guide = supplies.guide(room.tall.width, max(1, how_many_fit(room.tall.width, _COLUMN)), picture_height=42)
    yield Board("hako-mat", mat_above(guide, room, USUAL_EDGE, texture=texture))

"""Peg Solitaire on one page. The cross has pictures in its corners; a quick kit has the triangle."""

from itertools import product

from printkit.art.parts import captioned_row, parts_picture
from printkit.base.language import _
from printkit.drawing.layout import boxed, column
from printkit.drawing.lettering import caption
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import SMALL
from printkit.games.pegs import BOARD, boards, plates
from printkit.games.pegs.sheets import centred, counters, wooden_board
from printkit.games.pegs.woodwork import RIM, Plan
from printkit.games.shared import rules_band as band
from printkit.paper.contents import RULES, Item, Supplies

OPTIONS = (BOARD,)
_LEAST_PITCH, _MOST_PITCH = 19, 30
_FOR_PEGS = {"english": 59, "european": 59, "triangle": 44}
"""The height that is left for them, and for the words under the board."""
_FOR_WORDS = 7
_WIDTH, _CLEAR = 196, 3
_AROUND_PICTURE = 16
"""The height of a corner's heading and caption."""


def kit(supplies: Supplies) -> list[Item]:
    theme = supplies.frame.theme
    holes = boards.board_named(supplies.chosen(BOARD) or ("triangle" if supplies.is_quick else "english"))
    note = _("The letters and numbers name the holes, in case you write your jumps down.")
    has_corners = holes.name == "english" and supplies.frame.tall.width >= _WIDTH and supplies.wants(RULES)
    if has_corners:
        rules = [band.rules_in_columns(supplies)]
    else:
        lessons = [plates.jump(theme), plates.diagonal(holes, theme)]
        set_up = plates.set_up(holes, theme), _("Only the hole with the star starts empty.")
        rules = band.rules_band(supplies, plates.parts(holes, theme), lessons, note, set_up=set_up)
    plan = _plan(holes, supplies.frame.tall.width, band.height_left(supplies, rules))
    board = wooden_board(plan, theme)
    name = caption(f"Board: {holes.name}", SMALL, theme.soft)
    if has_corners:
        board = _with_corners(board, plan, supplies)
        name = band.footnote(note, _WIDTH, theme)
    return [*rules, centred(column([board, name], 0.5), supplies.frame), counters(plan, theme)]


def _plan(holes: boards.Board, width: float, height: float) -> Plan:
    """With room below for the pegs, unless that would make it too small: then they go overleaf."""
    unit = Plan(holes, 100).box
    down = 100 * (height - _FOR_PEGS[holes.name]) / unit.height
    if down < _LEAST_PITCH:
        down = 100 * (height - _FOR_WORDS) / unit.height
    fits = min(100 * (width - 1) / unit.width, down, _MOST_PITCH)
    return Plan(holes, max(_LEAST_PITCH, int(fits * 2) / 2))


def _with_corners(board: Drawing, plan: Plan, supplies: Supplies) -> Drawing:
    theme = supplies.frame.theme
    arm = (2 + 2 * RIM) * plan.pitch + 2 * _CLEAR
    width = (_WIDTH - arm) / 2 - 2 * band.PADDING
    height = (board.height - arm) / 2 - _AROUND_PICTURE
    contents = (
        (_("The parts"), parts_picture(plates.parts(plan.board, theme), width, height, theme)),
        (_("The set-up"), band.set_up_picture(supplies, width, height)),
        (_("A jump"), captioned_row([plates.jump(theme)], width, height, theme)),
        (_("Not a jump"), captioned_row([plates.diagonal(plan.board, theme)], width, height, theme)),
    )
    tallest = max(content.height for _heading, content in contents)
    page = boxed(board, _WIDTH, board.height)
    for (down, across), (heading, content) in zip(product((0, 1), repeat=2), contents, strict=True):
        corner = band.panel(heading, content._replace(height=tallest), theme)
        page = page.plus(corner.at(across * (_WIDTH - corner.width), down * (board.height - corner.height)))
    return page

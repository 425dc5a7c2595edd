"""A Hexapawn position, and a matchbox's label, as drawings."""

from printkit.art.look import Look
from printkit.art.pencil.grids import Grid
from printkit.base.language import _, ngettext
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, between
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import arrow, circle, rect
from printkit.drawing.shapes import Colour, Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import SMALL, WHITE, Theme
from printkit.games.hexapawn import plates
from printkit.games.hexapawn.art import pawn, squares
from printkit.games.hexapawn.board import Board, spell_move
from printkit.games.hexapawn.machine import LETTERS, Bead, Matchbox, bead_for, boxes
from printkit.games.hexapawn.rules import Hexapawn, State, move_of


def pawns(board: Board, cells: Grid, theme: Theme, share: float = 0.75) -> list[Shape]:
    scale = cells.pitch * share / 10
    return [
        pawn(seat, theme).at(*cells.at(point), scale=scale)
        for seat in (0, 1)
        for point in sorted(board.pawns[seat])
    ]


def figure(rules: Hexapawn, state: State, look: Look) -> Drawing:
    theme, cells = look.theme, Grid(*rules.size, min(10, 60 / max(rules.size)))
    move = move_of(look.step, look.before.board.mover) if look.step else ()
    touched = [point for point in move if cells.has(point)]
    shapes = squares(cells, theme)
    shapes[-2:-2] = [rect(cells.cell(point), look.glow) for point in touched]
    shapes += [*pawns(state.board, cells, theme), *cells.marks(cells.points, "tap")]
    if len(set(touched)) == 2:
        start, end = map(cells.at, touched)
        shapes.append(arrow(start, between(start, end, 0.68), look.stroke, head=2.2))
    elif touched:
        shapes.append(look.frame(cells.cell(touched[0])))
    return cells.labelled(shapes, theme, gap=cells.pitch / 2 + 0.3)


def bead_colour(letter: str, theme: Theme) -> Colour:
    return theme.hue((theme.red, theme.blue, theme.green, "#9a6a08")[LETTERS.index(letter)])


def bead_mark(letter: str, centre: XY, radius: float, theme: Theme) -> list[Shape]:
    font = Font("sans-bold", max(7, radius * 3.7))
    colour = bead_colour(letter, theme)
    return [
        circle(centre, radius, WHITE, Stroke(colour, radius * 0.13)),
        label(centre, letter, font, colour),
    ]


def box_label(box: Matchbox, theme: Theme) -> Drawing:
    """The position both ways round, with an arrow for each bead. It fits a 53 by 36 mm matchbox."""
    views = [_view(board, theme) for board in dict.fromkeys([box.board, box.board.mirrored()])]
    notes = ngettext("move {turn} · bead {letters}", "move {turn} · beads {letters}", len(box.beads)).format(
        turn=box.turn, letters=" ".join(bead.letter for bead in box.beads)
    )
    number = caption(str(box.number), Font("sans-bold", 11), theme.ink)
    return column([row([number, caption(notes, SMALL, theme.soft)], 2.5), row(views, 2.2)], 0.6)


def _view(board: Board, theme: Theme) -> Drawing:
    cells = Grid(*board.size, 8)
    shapes = [*squares(cells, theme), *pawns(board, cells, theme, 0.44)]
    marks: list[Shape] = []
    ways = {tuple(map(cells.at, move)) for move in board.moves()}
    for move in board.moves():
        bead = bead_for(board, move)
        start, end = map(cells.at, move)
        # A step's letter has the empty square to itself; a capture's keeps clear of crossing arrows.
        is_step = start[0] == end[0]
        pen, tip = Stroke(bead_colour(bead.letter, theme), 0.5), between(start, end, 1.1) if is_step else end
        shapes.append(arrow(start, tip, pen, gap=1.7 if is_step else 1.3, head=1.7))
        x, y = between(start, end, 1.1 if is_step else 0.295)
        if not is_step and ((end[0], start[1]), (start[0], end[1])) in ways:
            x, y = between(start, end, 0.23)[0], between(start, end, 0.36)[1]
        marks += bead_mark(bead.letter, (x, y), 1.55, theme)
        marks.append(Piece(f"arrow:{bead.box}{bead.letter}:{spell_move(move)}", Box.around([start, end])))
    return framed(cells.outer, [*shapes, *marks])


def bead_counter(bead: Bead, theme: Theme) -> Drawing:
    """All of it lies within the circle that a cutting machine would make."""
    words = label((7, 9.9), _("box {number}").format(number=bead.box), Font("sans-bold", 8), theme.ink)
    return Drawing(14, 14, (*bead_mark(bead.letter, (7, 4.5), 3.3, theme), words))


def _first_boxes(theme: Theme) -> Drawing:
    return row((box_label(box, theme) for box in boxes() if box.turn == 1), 8)


def _box_and_beads(theme: Theme) -> Drawing:
    box = boxes()[1]
    return row([box_label(box, theme), column((bead_counter(bead, theme) for bead in box.beads), 0)], 3)


PLATES = {**plates.PLATES, "first-boxes": _first_boxes, "box-and-beads": _box_and_beads}

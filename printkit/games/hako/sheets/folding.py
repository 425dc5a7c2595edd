"""The steps that fold one unit. The pictures are of the practice square."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce

from printkit.drawing.geometry import XY, between, placing
from printkit.drawing.layout import column, row
from printkit.drawing.paths import lines
from printkit.drawing.shapes import Drawing, Shape
from printkit.drawing.theme import Theme
from printkit.games.hako.die import DIE
from printkit.games.hako.sheets.layers import Layers
from printkit.games.hako.sheets.unit import CENTRE, CORNERS, LEFT, RIGHT, ROWS, Fold, Tuck, stages
from printkit.paper.folding import fold_signs as signs
from printkit.paper.folding.facets import film, picture
from printkit.paper.folding.how_to import Instruction

Move = tuple[XY, XY]
Scene = Callable[[float], Layers]
_MIDDLE: Fold = (4, 2), (0, 2)
_TABS: tuple[Fold, ...] = ((1, 2), (2, 1)), ((3, 2), (2, 3))
"""As seen from the back."""
_OPEN, _CLOSE_UP = 8.6, 13.0
"""Millimetres to a quarter, while the square is open and once it is half as tall."""
_LIFTED, _ENTERING, _AJAR = 0.3, 0.73, 0.27
"""Shares of a half turn: of a corner held clear of its flap and going under it, and of the open flap."""


class _Desk:
    """Draws the paper, and signs on it, at one scale."""

    def __init__(self, scale: float, theme: Theme) -> None:
        self.place, self.theme = placing(scale=scale), theme

    def at(self, points: Iterable[XY]) -> list[XY]:
        return [self.place(point) for point in points]

    def step(
        self, title: str, words: str, scene: Scene, notes: Iterable[Shape], share: float = 0
    ) -> Instruction:
        still = picture(scene(share).shown(self.place), self.theme, notes)
        return Instruction(words, still, title, film(lambda at: scene(at).shown(self.place), self.theme))

    def fold(
        self,
        title: str,
        words: str,
        paper: Layers,
        folds: Sequence[Fold],
        moves: Iterable[Move],
        notes: Iterable[Shape] = (),
        *,
        unfolds: bool = False,
        bend: float = 0.25,
    ) -> Instruction:
        def scene(share: float) -> Layers:
            turned = 1 - abs(2 * share - 1) if unfolds else share
            return (
                reduce(lambda layers, fold: layers.folded(*fold, turned), folds, paper) if turned else paper
            )

        arrow = signs.crease_arrow if unfolds else signs.fold_arrow
        marks = [*notes, *signs.valley_lines(map(self.at, folds), self.theme)]
        for start, end in moves:
            marks += arrow(self.place(start), self.place(end), self.theme, bend)
        return self.step(title, words, scene, marks)

    def creases(self, *folds: Fold) -> list[Shape]:
        """Thin, and short of the edges, as diagrams draw a fold that has been opened again."""
        short = (self.at([between(*fold, 0.03), between(*fold, 0.97)]) for fold in folds)
        return [lines(short, self.theme.line._replace(colour=self.theme.soft, width=0.15))]

    def sign(self, drawing: Drawing, at: XY) -> list[Shape]:
        return [drawing.centred_on(self.place(at))]

    def call_out(self, words: str, at: XY, target: XY) -> list[Shape]:
        return signs.call_out(words, self.place(at), self.place(target), self.theme)


def folding_steps(theme: Theme) -> list[Instruction]:
    """From the square to a flat unit."""
    paper = stages(None, theme)
    desk, close = _Desk(_OPEN, theme), _Desk(_CLOSE_UP, theme)
    return [
        desk.step(
            "Turn it over",
            "Hold a square so that you can read it. Turn it over, like a page of a book.",
            paper.flat.turned_over,
            desk.sign(signs.turn_over(theme), (5, 2)),
        ),
        desk.fold(
            "Crease the middle",
            "Fold the bottom edge up to the top edge. Press hard, and open it again.",
            paper.turned_over,
            [_MIDDLE],
            [((2, 3.95), (2, 0.05))],
            unfolds=True,
        ),
        desk.fold(
            "Crease four rows",
            "Fold the top and bottom edges to the middle crease. Open them again.",
            paper.turned_over,
            ROWS,
            [((1.5, 0.05), (1.5, 1.97)), ((2.5, 3.95), (2.5, 2.03))],
            desk.creases(_MIDDLE),
            unfolds=True,
        ),
        desk.fold(
            "Fold in two corners",
            "Top right and bottom left, each as far as the nearest crease. Leave them folded.",
            paper.turned_over,
            CORNERS,
            [((3.93, 0.07), (3.03, 0.97)), ((0.07, 3.93), (0.97, 3.03))],
            desk.creases(_MIDDLE, *ROWS),
        ),
        desk.fold(
            "Two stars? Close it",
            "No stars means the wrong corners. Fold the top and bottom rows in again.",
            paper.corners_in,
            ROWS,
            [((1.7, 0.05), (1.7, 1.97)), ((2.3, 3.95), (2.3, 2.03))],
            desk.creases(_MIDDLE),
        ),
        close.fold(
            "Fold a corner up",
            "Take the bottom right corner to the middle of the top edge.",
            paper.rows_in,
            [RIGHT.fold],
            [((3.94, 2.94), (2.04, 1.04))],
            close.sign(signs.zoom(theme), (0.45, 0.68)),
        ),
        *_tucking(close, RIGHT, paper.rows_in, "top"),
        close.fold(
            "Fold a corner down",
            "Take the top left corner to the middle of the bottom edge.",
            paper.right_tucked,
            [LEFT.fold],
            [((0.06, 1.06), (1.96, 2.96))],
        ),
        *_tucking(close, LEFT, paper.right_tucked, "bottom"),
        close.step(
            "Check, and turn over",
            "Both flaps show, and the unit holds itself shut. Press it flat, and turn it over.",
            paper.finished.turned_over,
            close.sign(signs.turn_over(theme), (3.45, 2.7)),
        ),
    ]


def _tucking(desk: _Desk, tuck: Tuck, strip: Layers, flap: str) -> list[Instruction]:
    """Two frames. Places are given for the right-hand tuck, and the left is half a turn from it."""
    theme = desk.theme
    turn = placing() if tuck is RIGHT else placing(4, 4, turn=180)

    def at(*points: XY) -> list[XY]:
        return desk.at(turn(point) for point in points)

    def lifting(share: float) -> Layers:
        if share < 0.6:
            return tuck.lifted(strip, 1 - (1 - _LIFTED) * share / 0.6)
        return tuck.made(strip, _LIFTED, _AJAR * (share - 0.6) / 0.4)

    def entering(share: float) -> Layers:
        return tuck.made(strip, min(1, _LIFTED + share), _AJAR * min(1, 3 * (1 - share)))

    flap_named = desk.call_out("flap", turn((2.8, 0.72)), turn((2.8, 1.35)))
    raised = at((2.45, 1.98), (2.45, 1.2))
    start, apex, mouth, end = at((3.3, 2.65), (2.85, 2.2), (2.62, 1.66), (2.3, 1.08))
    return [
        desk.step(
            "Lift it, and open the flap",
            f"Lift the corner off the {flap} flap, like this. Then open that flap a little.",
            lifting,
            [
                *signs.fold_arrow(raised[0], raised[1], theme, 0.2),
                *flap_named,
                *desk.call_out("corner", turn((3.5, 3)), turn((3.2, 2.35))),
            ],
            0.6,
        ),
        desk.step(
            "Tuck it under",
            f"Slide the corner under the {flap} flap, point first, and press both flat.",
            entering,
            [*signs.tuck_arrow(start, apex, mouth, end, theme), *flap_named],
            _ENTERING - _LIFTED,
        ),
    ]


def finishing_steps(theme: Theme) -> list[Instruction]:
    """From a flat unit to six that are ready to join."""
    desk, finished = _Desk(_CLOSE_UP, theme), stages(None, theme).finished
    parts: list[Shape] = []
    for turn in (placing(), placing(4, 4, turn=180)):
        start, end, lip = desk.at(turn(point) for point in (CENTRE, (3, 2), (2.5, 1.68)))
        parts += [
            *signs.gaping(start, end, lip, theme),
            *desk.call_out("pocket", turn((3.4, 2.75)), turn((2.5, 2))),
            *desk.call_out("tab", turn((3.3, 0.65)), turn((3.3, 1.3))),
        ]
    return [
        desk.fold(
            "Crease the tabs",
            "Fold each point in to a corner, to make a square. Let the points spring back up.",
            finished.turned_over(),
            _TABS,
            [((0.1, 1.06), (1.97, 2.94)), ((3.9, 2.94), (2.03, 1.06))],
            unfolds=True,
            bend=0.12,
        ),
        desk.step(
            "Turn back: one unit",
            "It has two pointed tabs and two pockets. Ease each pocket open with a fingernail.",
            finished.turned_over().turned_over,
            [
                *desk.creases(((2, 1), (3, 2)), ((1, 2), (2, 3))),
                *parts,
                *desk.sign(signs.turn_over(theme), (0.45, 0.7)),
            ],
            1,
        ),
        Instruction(
            "Fold squares A to F by steps 1 to 14. Only the paint differs. Letters are on the backs.",
            _six_units(theme),
            "Make six",
        ),
    ]


def _six_units(theme: Theme) -> Drawing:
    units = []
    for unit in DIE.values():
        flat = picture(stages(unit, theme).finished.shown(placing(turn=-45, scale=6.5)), theme)
        units.append(
            column([flat, Drawing(5, 5, tuple(signs.letter_tag((2.5, 2.5), unit.letter, theme)))], 1)
        )
    return row(units, 0.3)

"""The steps that fold one unit. The pictures are of the practice square."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce

from printkit.base.language import pgettext
from printkit.drawing.geometry import XY, between, centroid, placing
from printkit.drawing.paths import lines
from printkit.drawing.shapes import Drawing, Shape
from printkit.drawing.theme import Theme
from printkit.games.hako.die import DIE, JOIN_NUMBERS, Join
from printkit.games.hako.sheets.layers import Layers
from printkit.games.hako.sheets.unit import CENTRE, CORNERS, LEFT, RIGHT, ROWS, Fold, Rim, Tuck, stages
from printkit.paper.folding import fold_signs as signs
from printkit.paper.folding.facets import film, picture
from printkit.paper.folding.how_to import Shown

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

    def step(self, scene: Scene, notes: Iterable[Shape], share: float = 0) -> Shown:
        still = picture(scene(share).shown(self.place), self.theme, notes)
        return Shown(still, film(lambda at: scene(at).shown(self.place), self.theme))

    def fold(
        self,
        paper: Layers,
        folds: Sequence[Fold],
        moves: Iterable[Move],
        notes: Iterable[Shape] = (),
        *,
        unfolds: bool = False,
        bend: float = 0.25,
    ) -> Shown:
        def scene(share: float) -> Layers:
            turned = 1 - abs(2 * share - 1) if unfolds else share
            return (
                reduce(lambda layers, fold: layers.folded(*fold, turned), folds, paper) if turned else paper
            )

        arrow = signs.crease_arrow if unfolds else signs.fold_arrow
        marks = [*notes, *signs.valley_lines(map(self.at, folds), self.theme)]
        for start, end in moves:
            marks += arrow(self.place(start), self.place(end), self.theme, bend)
        return self.step(scene, marks)

    def creases(self, *folds: Fold) -> list[Shape]:
        """Thin, and short of the edges, as diagrams draw a fold that has been opened again."""
        short = (self.at([between(*fold, 0.03), between(*fold, 0.97)]) for fold in folds)
        return [lines(short, self.theme.line._replace(colour=self.theme.soft, width=0.15))]

    def sign(self, drawing: Drawing, at: XY) -> list[Shape]:
        return [drawing.centred_on(self.place(at))]

    def call_out(self, words: str, at: XY, target: XY) -> list[Shape]:
        return signs.call_out(words, self.place(at), self.place(target), self.theme)


def folding_steps(theme: Theme) -> dict[str, Shown]:
    """From the square to a flat unit."""
    paper = stages(None, theme)
    desk, close = _Desk(_OPEN, theme), _Desk(_CLOSE_UP, theme)
    return {
        "turn-over": desk.step(
            paper.flat.turned_over,
            desk.sign(signs.turn_over(theme), (5, 2)),
        ),
        "middle": desk.fold(
            paper.turned_over,
            [_MIDDLE],
            [((2, 3.95), (2, 0.05))],
            unfolds=True,
        ),
        "rows": desk.fold(
            paper.turned_over,
            ROWS,
            [((1.5, 0.05), (1.5, 1.97)), ((2.5, 3.95), (2.5, 2.03))],
            desk.creases(_MIDDLE),
            unfolds=True,
        ),
        "corners": desk.fold(
            paper.turned_over,
            CORNERS,
            [((3.93, 0.07), (3.03, 0.97)), ((0.07, 3.93), (0.97, 3.03))],
            desk.creases(_MIDDLE, *ROWS),
        ),
        "stars": desk.fold(
            paper.corners_in,
            ROWS,
            [((1.7, 0.05), (1.7, 1.97)), ((2.3, 3.95), (2.3, 2.03))],
            desk.creases(_MIDDLE),
        ),
        "corner-up": close.fold(
            paper.rows_in,
            [RIGHT.fold],
            [((3.94, 2.94), (2.04, 1.04))],
            close.sign(signs.zoom(theme), (0.45, 0.68)),
        ),
        **_tucking(close, RIGHT, paper.rows_in, "top"),
        "corner-down": close.fold(
            paper.right_tucked,
            [LEFT.fold],
            [((0.06, 1.06), (1.96, 2.96))],
        ),
        **_tucking(close, LEFT, paper.right_tucked, "bottom"),
        "check-unit": close.step(
            paper.finished.turned_over,
            close.sign(signs.turn_over(theme), (3.45, 2.7)),
        ),
    }


def _tucking(desk: _Desk, tuck: Tuck, strip: Layers, flap: str) -> dict[str, Shown]:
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

    flap_named = desk.call_out(pgettext("origami", "flap"), turn((2.8, 0.72)), turn((2.8, 1.35)))
    raised = at((2.45, 1.98), (2.45, 1.2))
    start, apex, mouth, end = at((3.3, 2.65), (2.85, 2.2), (2.62, 1.66), (2.3, 1.08))
    return {
        f"lift-{flap}": desk.step(
            lifting,
            [
                *signs.fold_arrow(raised[0], raised[1], theme, 0.2),
                *flap_named,
                *desk.call_out(pgettext("origami", "corner"), turn((3.5, 3)), turn((3.2, 2.35))),
            ],
            0.6,
        ),
        f"tuck-{flap}": desk.step(
            entering,
            [*signs.tuck_arrow(start, apex, mouth, end, theme), *flap_named],
            _ENTERING - _LIFTED,
        ),
    }


def finishing_steps(theme: Theme) -> dict[str, Shown]:
    """From a flat unit to six that are ready to join."""
    desk, finished = _Desk(_CLOSE_UP, theme), stages(None, theme).finished
    parts: list[Shape] = []
    for turn in (placing(), placing(4, 4, turn=180)):
        start, end, lip = desk.at(turn(point) for point in (CENTRE, (3, 2), (2.5, 1.68)))
        parts += [
            *signs.gaping(start, end, lip, theme),
            *desk.call_out(pgettext("origami", "pocket"), turn((3.4, 2.75)), turn((2.5, 2))),
            *desk.call_out(pgettext("origami", "tab"), turn((3.3, 0.65)), turn((3.3, 1.3))),
        ]
    return {
        "tabs": desk.fold(
            finished.turned_over(),
            _TABS,
            [((0.1, 1.06), (1.97, 2.94)), ((3.9, 2.94), (2.03, 1.06))],
            unfolds=True,
            bend=0.12,
        ),
        "unit": desk.step(
            finished.turned_over().turned_over,
            [
                *desk.creases(((2, 1), (3, 2)), ((1, 2), (2, 3))),
                *parts,
                *desk.sign(signs.turn_over(theme), (0.45, 0.7)),
            ],
            1,
        ),
        "six": Shown(_numbered_unit(desk)),
    }


def _numbered_unit(desk: _Desk) -> Drawing:
    """Unit A from close by, with the numbers of its tabs and its pockets."""
    unit = DIE["A"]
    tags: list[Shape] = []
    for near in unit.neighbours:
        rim = Rim.of(unit, near)
        if Join(unit, near) in JOIN_NUMBERS:
            zone, join = rim.tip, Join(unit, near)
        else:
            zone, join = rim.inner, Join(near, unit)
        tags += signs.number_tag(desk.place(centroid(zone)), JOIN_NUMBERS[join], desk.theme)
    return picture(stages(unit, desk.theme).finished.shown(desk.place), desk.theme, tags)

"""Hako with a given roll. Depth is 2 if a die must be lifted; temptation, the steps that nearly win."""

from collections.abc import Iterator
from functools import partial
from random import Random

from printkit.base.language import N_, _
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.hako.face_art import face_shapes
from printkit.games.hako.faces import FACES, NIGHT, SIDES, name_of, turns
from printkit.games.hako.notation import Step
from printkit.games.hako.rules import DICE, Hako, State
from printkit.games.hako.table import MIDDLE, beside, open_cells, touching
from printkit.games.shared.problems import Idea, Level, Levels, Problem, Setter, Words, at_least
from printkit.model.pieces.points import Point
from printkit.model.rules import DRAW, SEATS, Unreadable

CLOSE = "close"
LIFT = "lift"
TURN = "turn"
HO = "ho"
_IDEAS = {
    CLOSE: Idea(N_("Close the ring"), N_("No other cell or turn of the die wins.")),
    LIFT: Idea(N_("Find the spare die"), N_("Every other die is needed for the ring, or may not be lifted.")),
    TURN: Idea(
        N_("Lift it and put it back"),
        N_("The die was in the right place, with the wrong triangle inward."),
    ),
    HO: Idea(
        N_("Beware of Ho"), N_("Another way also rings a die with unpainted triangles, which is only a draw.")
    ),
}
_ROLLS = {
    "day": N_("Ann rolls day."),
    "dusk": N_("Ann rolls dusk."),
    "side by side": N_("Ann rolls side by side."),
    "opposite": N_("Ann rolls opposite."),
    "dawn": N_("Ann rolls dawn."),
    "night": N_("Ann rolls night."),
}
_ROLL_SIDE = 8


class HakoSetter(Setter[Hako, State, Step]):
    levels = Levels(
        beginner=Level(range(1, 2), range(3), (CLOSE,), {"painted": "P1"}),
        easy=Level(range(1, 2), at_least(3), (CLOSE,), {"painted": "P1"}),
        medium=Level(range(2, 3), range(3, 12), (TURN, LIFT), {"painted": "P1"}),
        hard=Level(range(2, 3), at_least(12), (HO, TURN, LIFT), {"painted": "P1"}),
    )
    ideas = _IDEAS
    rule = N_(
        "Set the rolled die, turned any way, on a free cell that shares an edge with another die. You are "
        "Ann, and win when some die is touched on all four sides by painted triangles; its own face does "
        "not count. Four unpainted ones win for Bo, and both at once is a draw, called Ho. With eight "
        "dice down, you lift one to roll: not the one set last (framed), nor one whose going leaves a die "
        "with no neighbour. It may go back to its cell. Only one step wins: "
        "cross out any die that you lift, and draw the rolled one in its cell."
    )
    beginners_rule = N_(
        "You are Ann, and have rolled the die that is shown beside each mat. Draw it on a free cell next to "
        "another die, turned any way that you like. You win when some die is touched on all four sides by "
        "the painted triangles of its neighbours. Its own face does not count. "
        "The tiny dice by the names are not yet played: you do not need them."
    )
    legend = N_("The winning die has a frame. The die that paint surrounds is marked He, the winner's call.")

    def problems(self, rng: Random, wanted: str) -> Iterator[Problem[Step]]:
        """Builds a surround, takes away the die that finished it, and looks at every step."""
        must_lift = 2 in self.level.depth
        # The solver has the first seat, which sets the fifth and seventh dice and makes the first lift.
        count = DICE if must_lift else DICE - 1
        if self.is_for_beginners:
            count = rng.choice((DICE - 3, DICE - 1))
        table, cell = _surround(rng, count)
        roll = name_of(table.pop(cell))
        if must_lift:
            table[rng.choice([cell, *open_cells(table)])] = rng.randint(0, NIGHT)
        dice = rng.sample(list(table.items()), len(table))
        position = self.rules.write_position(State(tuple(dice), roll=roll))
        try:
            state = self.rules.read_position(position)
        except Unreadable:
            return
        yield from self._problem(state, position)

    def _problem(self, state: State, position: str) -> Iterator[Problem[Step]]:
        rules = self.rules
        # Without the roll, the rules need not check each step against it.
        unrolled = state._replace(roll="")
        ends = {step: rules.apply(unrolled, step) for step in rules.steps(state)}
        outcomes = {step: rules.standing(end).outcome for step, end in ends.items() if end.surrounded}
        winning = [step for step in outcomes if outcomes[step] == SEATS[0]]
        if len(winning) != 1:
            return
        (answer,) = winning
        # The turns of a die count as one, or a level would come down to the face that was rolled.
        near = (step for step in ends if step != answer and _is_near_miss(ends[step], step.cell))
        lures = {(step.lifted, step.cell) for step in near}
        idea = CLOSE
        if DRAW in outcomes.values():
            idea = HO
        elif answer.lifted:
            idea = TURN if answer.lifted == answer.cell else LIFT
        if idea == HO and self.is_for_beginners:
            return
        features = tuple(
            (3 * cell.column + side.across, 3 * cell.row + side.up, (bool(face & side.bit), state.roll))
            for cell, face in state.dice
            for side in SIDES
        )
        words = partial(_words, answer, state.roll, ends[answer].surrounded[0][0])
        depth = 2 if answer.lifted else 1
        yield Problem(position, (answer,), idea, words, depth, len(lures), features, roll=state.roll)

    def last_step(self, state: State) -> Step | None:
        return Step(*state.dice[-1]) if len(state.dice) == DICE else None

    def given(self, problem: Problem[Step], theme: Theme) -> Drawing:
        box = Box(0, 0, _ROLL_SIDE, _ROLL_SIDE)
        return Drawing(box.width, box.height, tuple(face_shapes(box, FACES[problem.roll], theme)))


def _words(answer: Step, roll: str, ringed: Point) -> Words:
    task = _("Set it, and win at once.")
    step = _("Set the die on {cell}, turned as shown.")
    if answer.lifted:
        task = _("Choose the die to lift, and win at once.")
        step = _("Lift the die on {lifted}. Set it on {cell}, turned as shown.")
    return Words(
        " ".join([_(_ROLLS[roll]), task]),
        step.format(lifted=answer.lifted, cell=answer.cell),
        _("Paint now touches the die on {cell} on all four sides.").format(cell=ringed),
    )


def _surround(rng: Random, count: int) -> tuple[dict[Point, int], Point]:
    """Dice with paint all round one, and often with a second ring as a trap; and a cell of the first ring."""
    first = MIDDLE.moved(rng.randint(-2, 2), rng.randint(-2, 2))
    second = first.moved(rng.choice((-1, 1)), rng.choice((-1, 1)))
    second_ring = rng.choice([(), (second, *beside(second))])
    cells = list(dict.fromkeys([first, *beside(first), *second_ring]))[:count]
    while len(cells) < count:
        cells.append(rng.choice(open_cells(dict.fromkeys(cells, 0))))
    table = {cell: rng.choice(turns(rng.choice(list(FACES.values())))) for cell in cells}
    is_painted = rng.choice((True, False))
    for side, near, other in zip(SIDES, beside(first), beside(second), strict=True):
        table[near] |= side.facing
        if other in table and rng.random() < 0.8:
            table[other] = table[other] | side.facing if is_painted else table[other] & ~side.facing
    return table, rng.choice(beside(first))


def _is_near_miss(state: State, cell: Point) -> bool:
    """Whether the die just set completes a ring of four, or adds to one with three sides painted."""
    table = state.table
    rings = (touching(table, each) for each in (cell, *beside(cell)) if each in table)
    return any(None not in sides or sides.count(True) == 3 for sides in rings)


SETTER = HakoSetter

"""Hako with a given roll. Depth is 2 if a die must be lifted; temptation, the steps that nearly win."""

from collections.abc import Iterable, Iterator
from random import Random

from printkit.base.errors import listed
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.hako.face_art import face_shapes
from printkit.games.hako.faces import FACES, NIGHT, SIDES, name_of, turns
from printkit.games.hako.notation import Step
from printkit.games.hako.rules import DICE, Hako, State, liftable, settings
from printkit.games.hako.table import MIDDLE, beside, has_neighbour, open_cells, touching
from printkit.games.shared.problems import Level, Levels, Problem, Setter, at_least
from printkit.model.pieces.points import Point
from printkit.model.rules import DRAW, SEATS

CLOSE, LIFT, TURN, HO = "Close the ring", "Find the spare die", "Lift it and put it back", "Beware of Ho"
_ROLL_SIDE = 8


class HakoSetter(Setter[Hako, State, Step]):
    levels = Levels(
        easy=Level(range(1, 2), at_least(3), (CLOSE,), {"painted": "P1"}),
        medium=Level(range(2, 3), range(3, 12), (TURN, LIFT), {"painted": "P1"}),
        hard=Level(range(2, 3), at_least(12), (HO, TURN, LIFT), {"painted": "P1"}),
    )
    rule = (
        "Set the rolled die, turned any way, on a free cell that shares an edge with another die. You are "
        "{P1}, and win when some die is touched on all four sides by painted triangles; its own face does "
        "not count. Four unpainted ones win for {P2}, and both at once is a draw, called Ho. With eight "
        "dice down, you lift one to roll: not the one set last (framed), nor one whose going leaves a die "
        "with no neighbour. It may go back to its cell. Only one step wins: "
        "cross out any die that you lift, and draw the rolled one in its cell."
    )
    legend = "Each picture shows the winning die in a frame. N, E, S and W name its painted triangles."

    def problems(self, rng: Random) -> Iterator[Problem[Step]]:
        """Builds a surround, takes away the die that finished it, and looks at every step."""
        must_lift = 2 in self.level.depth
        # The solver has the first seat, which sets the seventh die and makes the first lift.
        table, cell = _surround(rng, DICE if must_lift else DICE - 1)
        roll = name_of(table.pop(cell))
        if must_lift:
            table[rng.choice([cell, *open_cells(table)])] = rng.randint(0, NIGHT)
        state, lead = self.rules.start(), list[Step]()
        while table:
            cells = [each for each in table if not lead or has_neighbour(state.table, each)]
            if not cells:
                return
            cell = rng.choice(cells)
            lead.append(Step(cell, table.pop(cell)))
            state = self.rules.apply(state, lead[-1])
            if state.surrounded:
                return
        yield from self._problem(state, tuple(lead), roll)

    def _problem(self, state: State, lead: tuple[Step, ...], roll: str) -> Iterator[Problem[Step]]:
        rules, table = self.rules, state.table
        lifts: Iterable[Point | None] = liftable(table) or [None]
        steps = [step for lifted in lifts for step in settings(table, lifted, turns(FACES[roll]))]
        ends = {step: rules.apply(state, step) for step in steps}
        winning = [step for step in steps if rules.standing(ends[step]).outcome == SEATS[0]]
        if len(winning) != 1:
            return
        (answer,) = winning
        # The turns of a die count as one, or a level would come down to the face that was rolled.
        near = (step for step in steps if step != answer and _is_near_miss(ends[step], step.cell))
        lures = {(step.lifted, step.cell) for step in near}
        draws = [step for step in steps if rules.standing(ends[step]).outcome == DRAW]
        idea = HO if draws else TURN if answer.lifted == answer.cell else LIFT if answer.lifted else CLOSE
        ringed = listed((cell for cell, _ in ends[answer].surrounded), "and")
        why = f"Paint now touches {ringed} on all four sides. "
        why += {
            CLOSE: "No other cell or turn of the die does that.",
            LIFT: f"Every die but {answer.lifted} is needed for the ring, or may not be lifted.",
            TURN: f"The die on {answer.cell} was in the right place, with the wrong triangle facing in.",
            HO: f"{listed(draws[:1])} also rings a die with unpainted triangles, which is only a draw.",
        }[idea]
        features = tuple(
            (3 * cell.column + side.across, 3 * cell.row + side.up, (bool(face & side.bit), roll))
            for cell, face in state.dice
            for side in SIDES
        )
        task = f"{{P1}} {'lifts a die and ' if answer.lifted else ''}rolls {roll}. Win at once."
        depth = 2 if answer.lifted else 1
        yield Problem(lead, (answer,), idea, task, why, depth, len(lures), features, roll=roll)

    def needs_last_step(self) -> bool:
        return 2 in self.level.depth

    def given(self, problem: Problem[Step], theme: Theme) -> Drawing:
        box = Box(0, 0, _ROLL_SIDE, _ROLL_SIDE)
        return Drawing(box.width, box.height, tuple(face_shapes(box, FACES[problem.roll], theme)))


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

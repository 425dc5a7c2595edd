"""The rules of Hako."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from random import Random
from typing import NamedTuple

from printkit.base.errors import counted, listed
from printkit.games.hako import notation
from printkit.games.hako.faces import FACES, NIGHT, name_of, spell_face, turns
from printkit.games.hako.notation import Step
from printkit.games.hako.position import SAMPLE, read_dice, read_roll
from printkit.games.hako.table import (
    Table,
    beside,
    has_neighbour,
    is_cell,
    open_cells,
    stranded,
    surrounds,
    without,
)
from printkit.model.capabilities import Offer, RollsInTurn, StartsAnywhere
from printkit.model.notation import Notation
from printkit.model.pieces.points import Point, read_point
from printkit.model.positions import around_mover
from printkit.model.rules import DRAW, SEATS, UNFINISHED, Illegal, Rules, Standing, Unreadable, who

DICE = 8


class Rule(StrEnum):
    ON_MAT = "hako.on-mat"
    CELL_FREE = "hako.cell-free"
    TOUCH = "hako.touch"
    NEW_DIE = "hako.new-die"
    LIFT = "hako.lift"
    NOT_LAST = "hako.not-last"
    NONE_ALONE = "hako.none-alone"


class State(NamedTuple):
    """A position."""

    dice: tuple[tuple[Point, int], ...] = ()
    """Each die's cell and face, in the order that they were set."""
    mover: int = 0
    surrounded: tuple[tuple[Point, bool], ...] = ()
    """Each surrounded die, and whether by paint."""
    roll: str = ""
    """The name of a face that the mover has rolled and not yet set. Only a written position has one."""

    @property
    def table(self) -> dict[Point, int]:
        return dict(self.dice)

    @property
    def call(self) -> str:
        """Ha, He or Ho, once the game is over."""
        colours = {by_paint for _, by_paint in self.surrounded}
        if not colours:
            return ""
        if len(colours) == 2:
            return "Ho"
        return "He" if True in colours else "Ha"


class Hako(Rules[State, Step], RollsInTurn[State, Step], StartsAnywhere[State]):
    notation = Notation(guided=r"(?:(?:[a-z]\d+ *)?- *)?[a-z]\d+ *= *[a-z]+")

    def __init__(self, painted: str) -> None:
        self.painted = SEATS.index(painted)

    def start(self) -> State:
        return State()

    def parse(self, word: str) -> tuple[Step, ...]:
        return (notation.parse(word),)

    def spell(self, step: Step) -> str:
        return str(step)

    def actor(self, state: State) -> int | None:
        return None if state.surrounded else state.mover

    def apply(self, state: State, step: Step) -> State:
        cell, face, lifted = step
        for point in (lifted, cell):
            if point and not is_cell(point):
                raise Illegal(Rule.ON_MAT, f"There is no cell {point}: cells run from a1 to z26.")
        table = state.table
        _check_lift(table, step)
        if state.roll and name_of(face) != state.roll:
            raise Illegal(Rule.NEW_DIE, f"That is not what was rolled. {_news(state.mover, state.roll)}")
        if lifted:
            del table[lifted]
        if cell in table:
            message = f"{cell} is not free: a die was set there{{when}}."
            raise Illegal(Rule.CELL_FREE, message, since=lambda state: (cell, table[cell]) in state.dice)
        if table and not has_neighbour(table, cell):
            gone = f" once {lifted} is lifted" if lifted in beside(cell) else ""
            message = (
                f"A die on {cell} would not share an edge with any other die{gone}. Corners do not count."
            )
            raise Illegal(Rule.TOUCH, message)
        table[cell] = face
        return State(tuple(table.items()), 1 - state.mover, surrounds(table, (cell, *beside(cell))))

    def steps(self, state: State) -> Iterator[Step]:
        lifts: Iterable[Point | None] = liftable(state.table) or [None]
        faces = turns(FACES[state.roll]) if state.roll else range(NIGHT + 1)
        return (step for lifted in lifts for step in settings(state.table, lifted, faces))

    def standing(self, state: State) -> Standing:
        outcomes = {"Ha": SEATS[1 - self.painted], "He": SEATS[self.painted], "Ho": DRAW}
        return Standing(outcomes.get(state.call, UNFINISHED))

    def commitments(self, state: State) -> tuple[str, ...]:
        return tuple(map(str, liftable(state.table)))

    def offers(self, state: State, commitment: str | None) -> dict[str, Offer[Step]]:
        lifted = read_point(commitment) if commitment else None
        prefix = f"{lifted}-" if lifted else ""

        def offer(name: str) -> Offer[Step]:
            steps = tuple(settings(state.table, lifted, turns(FACES[name])))
            return Offer(_news(state.mover, name), steps, prefix, state._replace(roll=name))

        if state.roll:
            return {state.roll: offer(state.roll)}
        return {name: offer(name) for name in FACES}

    def offer(self, state: State, commitment: str | None, rng: Random) -> Offer[Step]:
        """Lists the steps of one roll, rather than of all six."""
        roll = state.roll or rng.choice(list(FACES))
        return self.offers(state._replace(roll=roll), commitment)[roll]

    def rolled(self, state: State) -> Offer[Step] | None:
        if not state.roll:
            return None
        return Offer(_news(state.mover, state.roll), tuple(self.steps(state)))

    @classmethod
    def options_in(cls, line: str) -> dict[str, str]:
        _, mover, after = around_mover(line, SAMPLE)
        if after[:1] == ["painted"]:
            return {"painted": SEATS[mover]}
        if after[:1] == ["unpainted"]:
            return {"painted": SEATS[1 - mover]}
        return {}

    def write_position(self, state: State) -> str:
        words = [str(Step(cell, face)) for cell, face in state.dice]
        words += [SEATS[state.mover], self.colour_of(state.mover)]
        if state.roll:
            words += ["rolled", state.roll]
        return " ".join(words)

    def read_position(self, line: str) -> State:
        before, mover, after = around_mover(line, SAMPLE)
        if after[:1] in (["painted"], ["unpainted"]):
            del after[0]
        if len(before) > DICE:
            raise Unreadable(f"This position has {len(before)} dice, but there are only {DICE}.")
        table = read_dice(before, may_be_split=len(before) == DICE)
        surrounded = _last_surrounds(table)
        roll = read_roll(after)
        if roll and surrounded:
            raise Unreadable("A die is surrounded, so the game is over and nobody rolls.")
        return State(tuple(table.items()), mover, surrounded, roll)

    def colour_of(self, seat: int) -> str:
        return "painted" if seat == self.painted else "unpainted"

    def due(self, state: State) -> str:
        if len(state.dice) < DICE:
            task = f"set a new die, having rolled {state.roll}" if state.roll else "roll and set a new die"
        elif state.roll:
            task = f"lift a die, which rolls {state.roll}, and set it"
        else:
            task = "lift a die, roll it and set it"
        return f"{who(state.mover)} ({self.colour_of(state.mover)}) to {task}"


def liftable(table: Table) -> list[Point]:
    """The dice that may be lifted. Once all are down there is always one."""
    if len(table) < DICE:
        return []
    return sorted(cell for cell in list(table)[:-1] if not stranded(table, cell))


def settings(table: Table, lifted: Point | None, faces: Iterable[int]) -> Iterator[Step]:
    """Every step that lifts this die, or none, and sets one of these faces."""
    cells = open_cells(without(table, lifted))
    return (Step(cell, face, lifted) for face in faces for cell in cells)


def _news(mover: int, roll: str) -> str:
    ways = listed(f"={spell_face(way)}" for way in turns(FACES[roll]))
    return f"{who(mover)} rolls {roll}: {ways}."


def _last_surrounds(table: Table) -> tuple[tuple[Point, bool], ...]:
    """Those that the last die made. Any other would have ended the game sooner."""
    if not table:
        return ()
    last = list(table)[-1]
    if earlier := surrounds(without(table, last), table):
        raise Unreadable(f"{earlier[0][0]} was surrounded before the last die, {last}, was set.")
    return surrounds(table, (last, *beside(last)))


def _check_lift(table: Table, step: Step) -> None:
    lifted = step.lifted
    if lifted is None:
        if len(table) == DICE:
            sample = step._replace(lifted=liftable(table)[0])
            message = (
                f"All {DICE} dice are down, so one must be lifted. Write its cell first, as in {sample}."
            )
            raise Illegal(Rule.LIFT, message)
    elif len(table) < DICE:
        waiting = counted(DICE - len(table), "die is", "dice are")
        raise Illegal(
            Rule.NEW_DIE, f"No die can be lifted until all {DICE} are down: {waiting} still in hand."
        )
    elif lifted not in table:
        raise Illegal(Rule.LIFT, f"There is no die on {lifted} to lift.")
    elif lifted == list(table)[-1]:
        raise Illegal(Rule.NOT_LAST, f"The die on {lifted} was the last one set, so it cannot be lifted yet.")
    elif alone := stranded(table, lifted):
        raise Illegal(
            Rule.NONE_ALONE, f"Lifting {lifted} would leave {listed(alone, 'and')} with no neighbour."
        )


RULES = Hako
FACTS = {"DICE": DICE}

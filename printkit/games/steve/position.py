"""A position in Shovelin' Steve, and what each press does to it."""

from enum import StrEnum
from typing import NamedTuple

from printkit.games.steve.island import CELLS, CENTRE, NEIGHBOURS, distances, pieces_of
from printkit.model.pieces.buttons import DIRECTIONS, A, B
from printkit.model.pieces.decktet import Card
from printkit.model.pieces.points import Point
from printkit.model.rules import Illegal

TOKENS = 5
DRILL_PRESSES = 3


class Rule(StrEnum):
    DEAL = "steve.deal"
    START = "steve.start"
    MOVE = "steve.move"
    HOSE = "steve.hose"
    DRILL = "steve.drill"
    KEEP = "steve.keep"


class Hose(NamedTuple):
    """A shot. It has no way until it is first pushed, and no pumps until it hooks a wyrm."""

    tip: Point
    way: str = ""
    pumps: int | None = None


class State(NamedTuple):
    cards: tuple[Card, ...] = ()
    """One for each of CELLS, once dealt."""
    land: frozenset[Point] = frozenset(CELLS)
    drilled: frozenset[Point] = frozenset()
    wyrms: frozenset[Point] = frozenset()
    steve: Point = CENTRE
    hose: Hose | None = None
    drilling: int = 0
    tied: tuple[frozenset[Point], ...] = ()
    """The pieces that the player must choose among."""
    controller: tuple[str, ...] = ()
    presses: int = 0

    def card_at(self, cell: Point) -> Card:
        return self.cards[CELLS.index(cell)]

    @property
    def hooked(self) -> Point | None:
        return self.hose.tip if self.hose and self.hose.pumps is not None else None


def press(state: State, button: str) -> State:
    """The position once a press has acted, before any wipe."""
    hose = state.hose
    after = state._replace(
        hose=None, drilling=0, controller=(*state.controller, button), presses=state.presses + 1
    )
    if button == A:
        return _drill(after, state.drilling + 1)
    if button == B:
        return _pump(after, hose) if hose and state.hooked else after._replace(hose=Hose(state.steve))
    if button not in DIRECTIONS:
        return after
    return _push(after, hose, button) if hose and not state.hooked else _move(after, button)


def keep(state: State, piece: frozenset[Point]) -> State:
    """Sink the other pieces, and then the drilled cards that Steve can no longer reach."""
    land = frozenset(distances(state.steve, piece | state.drilled))
    return state._replace(land=land, drilled=state.drilled & land, wyrms=state.wyrms & land, tied=())


def wiped(state: State, chase: int) -> State:
    """The position after the wipe, if one is due, and the wyrms' chase."""
    if len(state.controller) < TOKENS or state.tied or not state.wyrms:
        return state
    wyrms = set(state.wyrms)
    away = distances(state.steve, state.land) if chase else {}
    for wyrm in sorted(state.wyrms - {state.hooked}, key=CELLS.index):
        for _ in range(chase):
            nearer = (
                cell for cell in NEIGHBOURS[wyrm] if cell not in wyrms and away.get(cell) == away[wyrm] - 1
            )
            wyrms.remove(wyrm)
            wyrm = next(nearer, wyrm)
            wyrms.add(wyrm)
        if state.steve in wyrms:
            break
    return state._replace(wyrms=frozenset(wyrms), hose=state.hose if state.hooked else None, controller=())


def _move(state: State, way: str) -> State:
    cell = state.steve.moved(*DIRECTIONS[way])
    if cell not in state.land or cell in state.wyrms:
        obstacle = f"there is a wyrm on {cell}" if cell in state.wyrms else "that is the sea"
        raise Illegal(Rule.MOVE, f"Steve cannot go {way} from {state.steve}: {obstacle}.")
    return state._replace(steve=cell)


def _push(state: State, hose: Hose, way: str) -> State:
    if hose.way not in ("", way):
        raise Illegal(Rule.HOSE, f"The hose is going {hose.way}, and cannot turn {way}.")
    tip = hose.tip.moved(*DIRECTIONS[way])
    if tip not in state.land:
        raise Illegal(Rule.HOSE, f"The hose cannot go {way} from {hose.tip}: that is the sea.")
    return state._replace(hose=Hose(tip, way, 0 if tip in state.wyrms else None))


def _pump(state: State, hose: Hose) -> State:
    pumps = (hose.pumps or 0) + 1
    if pumps < state.card_at(hose.tip).value:
        return state._replace(hose=hose._replace(pumps=pumps))
    return state._replace(wyrms=state.wyrms - {hose.tip})


def _drill(state: State, count: int) -> State:
    cell = state.steve
    if cell in state.drilled:
        raise Illegal(
            Rule.DRILL, f"{cell} was already drilled{{when}}.", since=lambda earlier: cell in earlier.drilled
        )
    if count < DRILL_PRESSES:
        return state._replace(drilling=count)
    state = state._replace(drilled=state.drilled | {cell})
    merits = {
        piece: (len(piece), -len(piece & state.wyrms)) for piece in pieces_of(state.land - state.drilled)
    }
    if len(merits) < 2:
        return state
    best = tuple(piece for piece, merit in merits.items() if merit == max(merits.values()))
    return keep(state, best[0]) if len(best) == 1 else state._replace(tied=best)

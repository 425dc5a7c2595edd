"""The fewest presses on an island whose wyrms keep still.

It searches whole deeds (a move, a hole, a shot), since anything less only passes time, and keeps only the
soonest arrival at each position, since that can always wait. Sets of cells are bits, for speed.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from math import inf

from printkit.games.steve.island import CELLS, SPAN
from printkit.games.steve.notation import KEEP, Pick, Step
from printkit.games.steve.position import DRILL_PRESSES, TOKENS, State
from printkit.games.steve.rules import Steve
from printkit.model.pieces.buttons import DIRECTIONS, SELECT, A, B
from printkit.model.pieces.points import Point
from printkit.model.search.budget import Budget

_STRIDE = SPAN + 1
_BIT = {cell: 1 << cell.row * _STRIDE + cell.column for cell in CELLS}
_CELL = {bit: cell for cell, bit in _BIT.items()}
_BESIDE = {
    _BIT[cell]: {button: _BIT.get(cell.moved(*way), 0) for button, way in DIRECTIONS.items()}
    for cell in CELLS
}

Line = tuple[Step, ...]
Island = tuple[int, int, int, int]
"""Steve, the land, the holes and the wyrms."""


def timeless(state: State) -> State:
    """Only how many presses there are until the wipe matters, not which were made."""
    return state._replace(controller=(), presses=len(state.controller))


def _rests(rules: Steve, state: State) -> Iterator[tuple[State, Line]]:
    """Each way to finish what is half done, or to drop it."""
    queue: list[tuple[State, Line]] = [(state, ())]
    seen = {timeless(state)}
    for state, line in queue:
        if not (state.hose or state.drilling or state.tied or state.steve in state.wyrms):
            yield state, line
            continue
        for step in rules.steps(state):
            if timeless(after := rules.apply(state, step)) not in seen:
                seen.add(timeless(after))
                queue.append((after, (*line, step)))


def fewest_presses(
    rules: Steve, state: State, budget: Budget, most: float = inf, wyrms_left: int = 0
) -> Line:
    """The shortest way to leave only so many wyrms. Empty if none ends by press `most`."""
    ranks = {_BIT[wyrm]: state.card_at(wyrm).value for wyrm in state.wyrms}
    order, soonest = count(), dict[Island, int]()
    queue: list[tuple[int, int, int, Island, Line]] = []
    for rest, line in _rests(rules, state):
        start = _BIT[rest.steve], _bits(rest.land), _bits(rest.drilled), _bits(rest.wyrms)
        if rest.presses < soonest.get(start, inf):
            soonest[start] = rest.presses
            heappush(queue, (rest.presses, next(order), rest.presses, start, line))
    while queue:
        _, _, presses, island, line = heappop(queue)
        if island[3].bit_count() <= wyrms_left:
            return line
        budget.spend()
        for deed, cost, after in _deeds(island, TOKENS - presses % TOKENS, ranks):
            # No wyrm goes in fewer presses than a hole takes.
            at_least = presses + cost + (DRILL_PRESSES if after[3].bit_count() > wyrms_left else 0)
            if at_least <= most and presses + cost < soonest.get(after, inf):
                soonest[after] = presses + cost
                heappush(queue, (at_least, next(order), presses + cost, after, line + deed))
    return ()


def _deeds(island: Island, until_wipe: int, ranks: dict[int, int]) -> Iterator[tuple[Line, int, Island]]:
    """Each deed's steps, its presses, and the island after it."""
    steve, land, holes, wyrms = island
    clear = land & ~wyrms
    for button, tip in _BESIDE[steve].items():
        if tip & clear:
            yield (button,), 1, (tip, land, holes, wyrms)
        reach = 1
        while tip & clear:
            tip, reach = _BESIDE[tip][button], reach + 1
        if tip & wyrms and reach < TOKENS:
            wait = until_wipe if reach >= until_wipe else 0
            shot = (SELECT,) * wait + (B,) + (button,) * reach + (B,) * ranks[tip]
            yield shot, len(shot), (steve, land, holes, wyrms ^ tip)
    if not steve & holes:
        yield from _drilled(steve, land, holes | steve, wyrms)


def _drilled(steve: int, land: int, holes: int, wyrms: int) -> Iterator[tuple[Line, int, Island]]:
    drilling, pieces = (A,) * DRILL_PRESSES, _pieces(land & ~holes)
    if len(pieces) < 2:
        yield drilling, DRILL_PRESSES, (steve, land, holes, wyrms)
        return
    merits = [(piece.bit_count(), -(piece & wyrms).bit_count()) for piece in pieces]
    largest = [piece for piece, merit in zip(pieces, merits, strict=True) if merit == max(merits)]
    for piece in largest:
        pick = [Pick(KEEP, _CELL[piece & -piece])] if len(largest) > 1 else []
        kept = _joined(steve, piece | holes)
        yield (*drilling, *pick), DRILL_PRESSES, (steve, kept, holes & kept, wyrms & kept)


@lru_cache(maxsize=20_000)
def _pieces(cells: int) -> tuple[int, ...]:
    first = _joined(cells & -cells, cells)
    return (first, *_pieces(cells ^ first)) if cells else ()


def _joined(start: int, cells: int) -> int:
    before = 0
    while start != before:
        before = start
        start |= (start << 1 | start >> 1 | start << _STRIDE | start >> _STRIDE) & cells
    return start


def _bits(cells: Iterable[Point]) -> int:
    return sum(_BIT[cell] for cell in cells)

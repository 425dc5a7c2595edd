"""The fewest presses on an island whose wyrms keep still.

It searches whole deeds (a move, a hole, a shot), since anything less only passes time, and keeps only the
soonest arrival at each position, since that can always wait. Sets of cells are bits, for speed.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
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
_WHOLE = sum(_CELL)
_SHORTEST_SHOT = 2
_LONGEST_MOAT = 4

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
    order = count()
    soonest: dict[Island, int] = {}
    # Of ways that promise the same, the furthest along is tried first.
    queue: list[tuple[int, int, int, Island, Line]] = []
    for rest, line in _rests(rules, state):
        start = _BIT[rest.steve], _bits(rest.land), _bits(rest.drilled), _bits(rest.wyrms)
        if rest.presses < soonest.get(start, inf):
            soonest[start] = rest.presses
            heappush(queue, (rest.presses, -rest.presses, next(order), start, line))
    while queue:
        _, negated, _, island, line = heappop(queue)
        presses = -negated
        if presses > soonest[island]:
            continue
        if island[3].bit_count() <= wyrms_left:
            return line
        budget.spend()
        for deed, cost, after in _deeds(island, TOKENS - presses % TOKENS, ranks):
            if presses + cost >= soonest.get(after, inf):
                continue
            soonest[after] = presses + cost
            at_least = presses + cost + _still_needed(after, ranks, wyrms_left)
            if at_least <= most:
                heappush(queue, (at_least, -presses - cost, next(order), after, line + deed))
    return ()


def is_quick_to_sink(wyrms: Iterable[Point]) -> bool:
    """Whether a few holes would cut all these off from a whole island."""
    ways = {0}
    for wyrm in wyrms:
        joined = (way | moat for way in ways for moat in _moats(_BIT[wyrm]))
        ways = {way for way in joined if way.bit_count() <= _LONGEST_MOAT}
    return bool(ways)


def _still_needed(island: Island, ranks: dict[int, int], wyrms_left: int) -> int:
    """Presses that no way can do without. The wyrms that are hardest to sink may be shot instead."""
    steve, land, holes, wyrms = island
    if wyrms.bit_count() <= wyrms_left:
        return 0
    if wyrms_left:
        return DRILL_PRESSES
    gone = _WHOLE & ~land | holes
    must_move = 1 if steve & holes else 0
    costs = [
        (_to_sink(wyrm, gone) + must_move, _SHORTEST_SHOT + rank)
        for wyrm, rank in ranks.items()
        if wyrm & wyrms
    ]
    totals = []
    shots = 0
    for sinking, shot in sorted(costs, reverse=True):
        totals.append(shots + sinking)
        shots += shot
    return min(*totals, shots)


@lru_cache(maxsize=100_000)
def _to_sink(wyrm: int, gone: int) -> int:
    """No more presses than it takes to finish a moat round a wyrm, with a move between each two holes."""
    holes = min([(moat & ~gone).bit_count() for moat in _moats(wyrm)])
    holes = min(holes, _LONGEST_MOAT + 1 - gone.bit_count())
    return max(holes, 1) * (DRILL_PRESSES + 1) - 1


@cache
def _moats(wyrm: int) -> list[int]:
    """The shortest borders of the pieces that hold a wyrm, and that are small enough to sink."""
    found = []
    waiting = [(wyrm, 0)]
    while waiting:
        piece, moat = waiting.pop()
        undecided = _spread(piece) & _WHOLE & ~piece & ~moat
        cell = undecided & -undecided
        if not cell:
            found.append(moat)
            continue
        if piece.bit_count() < len(CELLS) // 2:
            waiting.append((piece | cell, moat))
        if moat.bit_count() < _LONGEST_MOAT:
            waiting.append((piece, moat | cell))
    shortest: list[int] = []
    for moat in sorted(found, key=int.bit_count):
        if all(other & ~moat for other in shortest):
            shortest.append(moat)
    return shortest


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
        start |= _spread(start) & cells
    return start


def _spread(cells: int) -> int:
    return cells << 1 | cells >> 1 | cells << _STRIDE | cells >> _STRIDE


def _bits(cells: Iterable[Point]) -> int:
    return sum(_BIT[cell] for cell in cells)

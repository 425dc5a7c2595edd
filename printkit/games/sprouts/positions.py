"""Positions cut down to what decides the game, so that a search meets the same ones again and again.

Full spots and finished regions are dropped, and a spot keeps a name only if it is passed twice.
Unlike the referee's, these boundaries have a direction: each position is one true drawing.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations_with_replacement, product

from printkit.games.sprouts.plane import Boundary, Lives, Plane, joined, parted

_LONE, _TIP, _LAST, _FIRST_NAME = range(4)
"""Nameless spots with room for three, two and one more ends. A named spot has room for one."""
_FULL = -1
_NEW, _START, _END = 1000, 1001, 1002

Area = tuple[Boundary, ...]
Land = tuple[Area, ...]
"""Regions that share spots. Play in one land never affects another."""
Position = tuple[Land, ...]


def positions_of(plane: Plane, lives: Lives) -> Iterator[Position]:
    """The drawings that the referee's one stands for, with each boundary either way round."""
    token = {3: _LONE, 2: _TIP}
    turnings = []
    for region in plane:
        walks = [
            tuple(token.get(lives.of(spot), _FIRST_NAME + spot) for spot in boundary if lives.of(spot))
            for boundary in region.boundaries
        ]
        first, *others = sorted(filter(None, walks), key=len, reverse=True)
        turnings.append(list(product([first], *({_least(walk), _least(walk[::-1])} for walk in others))))
    return (_reduced(areas) for areas in product(*turnings))


def room(position: Position) -> int:
    """How many more line ends there is room for."""
    return sum(_room(chain(*chain(*land))) for land in position)


def following(position: Position) -> set[Position]:
    """Every position that one line can lead to."""
    return {
        tuple(sorted(position[:index] + position[index + 1 :] + after))
        for index, land in enumerate(position)
        for after in after_a_line(land)
    }


@lru_cache(maxsize=50_000)
def after_a_line(land: Land) -> tuple[Position, ...]:
    """What one line can make of a land, the simplest first."""
    found = set()
    for index, area in enumerate(land):
        rest = land[:index] + land[index + 1 :]
        for made, filled in set(chain(_joins(area), _splits(area))):
            found.add(_reduced((*rest, *made), filled))
    return tuple(sorted(found, key=lambda position: (breadth(position), position)))


def breadth(position: Position) -> int:
    """A rough guess at how many lines can be drawn."""
    return sum(sum(map(len, area)) ** 2 * len(area) for land in position for area in land)


_Move = tuple[tuple[Area, ...], Boundary]
"""The regions that a line makes, and the named spots that it fills."""


def _joins(area: Area) -> Iterator[_Move]:
    for i, j in {(area.index(walk), at) for at in range(len(area)) for walk in area[:at]}:
        others = area[:i] + area[i + 1 : j] + area[j + 1 :]
        for start, end in product(range(len(area[i])), range(len(area[j]))):
            walk = joined(_used(area[i], start, _START), start, _used(area[j], end, _END), end, (_NEW,))
            yield (tuple(sorted((walk, *others))),), _names(area[i][start], area[j][end])


def _splits(area: Area) -> Iterator[_Move]:
    for walk, count in Counter(area).items():
        others = Counter(area)
        others[walk] = count - 1
        shares = product(*(range(many + 1) for many in others.values()))
        insides = [Counter(dict(zip(others, share, strict=True))) for share in shares]
        sides = [(tuple(inside.elements()), tuple((others - inside).elements())) for inside in insides]
        for start, end in combinations_with_replacement(range(len(walk)), 2):
            if walk[start] >= _LAST and (start == end or walk[start] == walk[end] != _LAST):
                continue
            left, right = parted(_used(_used(walk, start, _START), end, _END), start, end, (_NEW,))
            for inside, outside in sides:
                yield ((left, *inside), (right, *outside)), _names(walk[start], walk[end])


def _used(walk: Boundary, at: int, name: int) -> Boundary:
    """The boundary once one more line ends at this corner."""
    return (*walk[:at], {_LONE: _TIP, _TIP: name}.get(walk[at], _FULL), *walk[at + 1 :])


def _names(*spots: int) -> Boundary:
    return tuple(spot for spot in spots if spot >= _FIRST_NAME)


def _room(spots: Iterable[int]) -> int:
    passed = list(spots)
    return sum(3 - spot for spot in passed if spot < _FIRST_NAME) + len(set(_names(*passed)))


def _reduced(areas: Sequence[Area], filled: Boundary = ()) -> Position:
    """Alike positions mostly come out equal. One that does not is merely searched twice."""
    live = [area for each in areas if (area := _without(each, filled))]
    names = [spot for area in live for walk in area for spot in walk if spot >= _FIRST_NAME]
    once = {name for name in names if names.count(name) == 1}
    lands: list[tuple[set[int], list[tuple[Area, Area]]]] = []
    for area in live:
        shared = {spot for walk in area for spot in walk if spot >= _FIRST_NAME}
        members = [_anonymous(area, frozenset(shared & once))]
        for land in [land for land in lands if not land[0].isdisjoint(shared)]:
            lands.remove(land)
            shared, members = shared | land[0], members + land[1]
        lands.append((shared, members))
    return tuple(sorted(_renamed(tuple(members)) for _, members in lands))


@lru_cache(maxsize=50_000)
def _without(area: Area, filled: Boundary) -> Area:
    """The region without full spots, or nothing if it is finished. A name twice running counts once."""
    walks = []
    for each in area:
        walk = [spot for spot in each if spot != _FULL and spot not in filled]
        if walk:
            kept = (spot for at, spot in enumerate(walk) if spot < _FIRST_NAME or spot != walk[at - 1])
            walks.append(tuple(kept) or (walk[0],))
    return tuple(walks) if _room(chain(*walks)) > 1 else ()


@lru_cache(maxsize=50_000)
def _anonymous(area: Area, once: frozenset[int]) -> tuple[Area, Area]:
    """The region's shape, whatever its names, and the region turned and sorted to match that shape."""
    area = tuple(tuple(_LAST if spot in once else spot for spot in walk) for walk in area)
    passes = Counter(chain(*area))

    def turned(walk: Boundary) -> tuple[Boundary, Boundary]:
        shape = tuple(spot if spot < _FIRST_NAME else _LAST + passes[spot] for spot in walk)
        return min((shape[at:] + shape[:at], walk[at:] + walk[:at]) for at in range(len(walk)))

    ways = (sorted(turned(walk[::step]) for walk in area) for step in (1, -1))
    return min((tuple(shape for shape, _ in way), tuple(walk for _, walk in way)) for way in ways)


@lru_cache(maxsize=50_000)
def _renamed(areas: tuple[tuple[Area, Area], ...]) -> Land:
    names = {spot: spot for spot in range(_FIRST_NAME)}
    return tuple(
        tuple(tuple(names.setdefault(spot, len(names)) for spot in walk) for walk in area)
        for _, area in sorted(areas)
    )


def _least(walk: Boundary) -> Boundary:
    return min(walk[at:] + walk[:at] for at in range(len(walk)))

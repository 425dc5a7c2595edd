"""A Domine position as a drawing: a lane for each round, with the attacking ends facing."""

from collections.abc import Callable

from printkit.art.cards.dominoes import domino
from printkit.art.look import Look
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import arrow, cross
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke
from printkit.drawing.theme import LABEL, STRONG, WHITE, Theme
from printkit.games.domine.lanes import Lanes
from printkit.games.domine.rules import ROUNDS, Domine, Fighter, State, killed, seat_at

_LANES = Lanes(6.4, 1.6, 6)
_MOST_PIPS = 9


def figure(rules: Domine, state: State, look: Look) -> Drawing:
    score, width = rules.standing(state).score, _LANES.box.width
    sides = []
    for seat in (0, 1):
        words = f"{look.names[seat]}: {score[seat]} living"
        name = caption(words, LABEL.fitted(words, width), look.theme.players[seat])._replace(height=3.8)
        sides.append([name, _hand(state, seat, look.theme)] if any(state.hands) else [name])
    return column([*reversed(sides[1]), _table(state, look), *sides[0]], 1.2, align=0).padded(0.8, 0)


def _table(state: State, look: Look) -> Drawing:
    theme, dead = look.theme, killed(state)
    refused = look.is_fault and isinstance(look.step, Fighter) and max(look.step) <= _MOST_PIPS
    played = (*state.played, *([look.step] if refused else []))[: 2 * ROUNDS]
    shapes = [shape for duel in range(ROUNDS) for shape in _LANES.number(duel, theme)]
    for index in range(len(played), 2 * ROUNDS):
        shapes += _LANES.empty_place(index // 2, seat_at(index), theme)
    for index, fighter in enumerate(played):
        box = _LANES.place(index // 2, seat_at(index))
        top, bottom = fighter[::-1] if seat_at(index) else fighter
        shapes.append(domino(top, bottom, box.width, theme).at(box.x, box.y))
        if index in dead:
            shapes += [cross(box.centre, 2, Stroke(WHITE, 1.3)), cross(box.centre, 2, Stroke(theme.red, 0.7))]
        if look.step and index == len(played) - 1:
            shapes.append(look.frame(box.inset(-0.45)))
    return Drawing(_LANES.box.width, _LANES.box.height, tuple(shapes))


def _hand(state: State, seat: int, theme: Theme) -> Drawing:
    """What a player has yet to play, if it is known."""
    shapes: list[Shape] = []
    for index, piece in enumerate(state.left_in_hand(seat)):
        box = _LANES.place(index, 1)
        shapes += [domino(piece.high, piece.low, box.width, theme).at(box.x, 0), Piece(f"tap:{piece}", box)]
    return Drawing(_LANES.box.width, 2 * _LANES.width, tuple(shapes))


def _duel(theme: Theme) -> Drawing:
    """A lead of 4a1d on the left, and a reply of 3a5d."""
    half, top = 13, 10
    lead, reply = Box(4, top, 2 * half, half), Box(38, top, 2 * half, half)
    ends = [box.x + half * share for box in (lead, reply) for share in (0.5, 1.5)]
    below = lead.bottom + 5
    shapes: tuple[Shape, ...] = (
        domino(4, 1, half, theme).turned(90).at(lead.x, top),
        domino(5, 3, half, theme).turned(90).at(reply.x, top),
        *(
            label((x, lead.bottom + 2.4), end, LABEL, theme.ink)
            for x, end in zip(ends, ("defence", "attack", "attack", "defence"), strict=True)
        ),
        arrow((ends[1], top - 0.6), (ends[3], top - 0.6), Stroke(theme.blue, 0.5), bend=0.26),
        label((34, 2), "Lead: 4 does not beat 5", STRONG, theme.blue),
        arrow((ends[2], below), (ends[0], below), Stroke(theme.red, 0.5), bend=0.26),
        label((34, below + 7), "Reply: 3 beats 1, and kills", STRONG, theme.red),
    )
    return Drawing(68, below + 9, shapes)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"duel": _duel}

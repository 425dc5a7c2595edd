"""A Domine position as a drawing: a lane for each round, with the attacking ends facing."""

from collections.abc import Callable

from printkit.art.callouts import called_out
from printkit.art.cards.dominoes import domino, domino_back
from printkit.art.look import Look
from printkit.base.language import _
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import arrow, cross
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke
from printkit.drawing.theme import LABEL, WHITE, Theme
from printkit.games.domine.lanes import Lanes
from printkit.games.domine.rules import ROUNDS, Domine, Fighter, State, killed, seat_at

_LANES = Lanes(6.4, 1.3, 6)
_SMALL_LANES = Lanes(4.2, 1, 5.8)
_END, _STRIKE = Font("italic", 9), Font("serif-bold", 9)
_MOST_PIPS = 9


def figure(rules: Domine, state: State, look: Look) -> Drawing:
    score, width = rules.standing(state).score, _LANES.box.width
    sides = []
    for seat in (0, 1):
        words = _("{name}: {count} living").format(name=look.names[seat], count=score[seat])
        name = caption(words, LABEL.sized(9).fitted(words, width), look.theme.players[seat])._replace(
            height=3.8
        )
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


def duel(theme: Theme) -> Drawing:
    """A lead of 4a1d on the left, and a reply of 3a5d."""
    half, top, width = 11, 6, 66
    lead, reply = Box(6, top, 2 * half, half), Box(38, top, 2 * half, half)
    ends = [box.x + half * share for box in (lead, reply) for share in (0.5, 1.5)]
    names = _("defence"), _("attack"), _("attack"), _("defence")
    below = lead.bottom + 4.4
    shapes: tuple[Shape, ...] = (
        domino(4, 1, half, theme).turned(90).at(lead.x, top),
        domino(5, 3, half, theme).turned(90).at(reply.x, top),
        *(label((x, lead.bottom + 2.2), name, _END, theme.ink) for x, name in zip(ends, names, strict=True)),
        arrow((ends[1], top - 0.6), (ends[3], top - 0.6), Stroke(theme.blue, 0.5), bend=0.26),
        arrow((ends[2], below), (ends[0], below), Stroke(theme.red, 0.5), bend=0.26),
    )
    first = _("The lead, on the left, strikes first. Its 4 does not beat 5.")
    second = _("The reply strikes back. Its 3 beats 1, so it kills the lead.")
    parts = [
        paragraph(first, _STRIKE, theme.blue, width - 18, "centre"),
        Drawing(width, below + 5.4, shapes),
        paragraph(second, _STRIKE, theme.red, width - 18, "centre"),
    ]
    return column(parts, 0)


def _set_up(theme: Theme) -> Drawing:
    """The table as the first player sees it."""
    lanes = _SMALL_LANES
    shapes = []
    for number in range(ROUNDS):
        shapes += [*lanes.number(number, theme), *lanes.empty_place(number, 0, theme)]
        shapes += lanes.empty_place(number, 1, theme)
    hand = (4, 1), (2, 2), (6, 4), (6, 3), (3, 0), (5, 1), (5, 4)
    rows = [
        row([domino_back(lanes.width, theme)] * ROUNDS, lanes.gap),
        Drawing(lanes.box.width, lanes.box.height, tuple(shapes)),
        row((domino(*ends, lanes.width, theme) for ends in hand), lanes.gap),
    ]
    table = column(rows, 1.2)
    notes = [
        ((0, lanes.width), _("The other player’s hand")),
        ((0, table.height / 2), _("A lane for each duel, on the mat or the bare table")),
        ((0, table.height - lanes.width), _("Your hand")),
    ]
    return called_out(table, notes, 32, theme)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"duel": duel, "set-up": _set_up}

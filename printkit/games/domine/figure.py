"""A Domine position as a drawing: a column for each round, with the attacking ends facing."""

from printkit.art.dominoes import domino
from printkit.art.look import Look
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import label
from printkit.drawing.paths import cross, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke
from printkit.drawing.theme import LABEL, SMALL, WHITE
from printkit.games.domine.rules import ROUNDS, Domine, Fighter, State, killed, seat_at

_WIDTH, _PITCH, _MIDDLE, _LEFT = 7.5, 10.5, 5, 12
_TOP = 5
_HELD = 6.5
_MOST_PIPS = 9


def _place(index: int) -> Box:
    y = _TOP + (0 if seat_at(index) else 2 * _WIDTH + _MIDDLE)
    return Box(_LEFT + index // 2 * _PITCH, y, _WIDTH, 2 * _WIDTH)


def figure(rules: Domine, state: State, look: Look) -> Drawing:
    theme, dead = look.theme, killed(state)
    width, height = _LEFT + ROUNDS * _PITCH, 2 * _TOP + 4 * _WIDTH + _MIDDLE
    refused = look.is_fault and isinstance(look.step, Fighter) and max(look.step) <= _MOST_PIPS
    played = (*state.played, *([look.step] if refused else []))[: 2 * ROUNDS]
    shapes: list[Shape] = [
        rect(_place(index), None, theme.slot.wide(0.25), radius=1) for index in range(len(played), 2 * ROUNDS)
    ]
    for index, fighter in enumerate(played):
        box = _place(index)
        top, bottom = fighter[::-1] if seat_at(index) else fighter
        shapes.append(domino(top, bottom, _WIDTH, theme).at(box.x, box.y))
        if index in dead:
            shapes += [cross(box.centre, 3, Stroke(WHITE, 1.6)), cross(box.centre, 3, Stroke(theme.red, 0.8))]
    shapes += [look.frame(_place(len(played) - 1).inset(-0.9))] if look.step and played else []
    shapes += [
        label((_place(2 * n).centre[0], height / 2), str(n + 1), SMALL, theme.soft) for n in range(ROUNDS)
    ]
    for seat, sign in enumerate((1, -1)):
        words = f"{look.names[seat]}: {rules.standing(state).score[seat]} living"
        shapes.append(
            label(
                (_LEFT, height / 2 + sign * (height / 2 - 1.8)),
                words,
                LABEL.fitted(words, width - _LEFT),
                theme.ink,
                "left",
            )
        )
        for share, end in ((0.5, "attack"), (1.5, "defence")):
            shapes.append(
                label(
                    (_LEFT - 2, height / 2 + sign * (_MIDDLE / 2 + share * _WIDTH)),
                    end,
                    SMALL,
                    theme.soft,
                    "right",
                )
            )
    table = Drawing(width, height, tuple(shapes))
    if not any(state.hands):
        return table
    return column([_hand(state, 1, look), table, _hand(state, 0, look)], 1, align=0)


def _hand(state: State, seat: int, look: Look) -> Drawing:
    """What a player has yet to play, if it is known."""
    shapes: list[Shape] = []
    for index, piece in enumerate(state.left_in_hand(seat)):
        box = Box(_LEFT + index * _PITCH + (_WIDTH - _HELD) / 2, 0, _HELD, 2 * _HELD)
        shapes += [
            domino(piece.high, piece.low, _HELD, look.theme).at(box.x, box.y),
            Piece(f"tap:{piece}", box),
        ]
    return Drawing(_LEFT + ROUNDS * _PITCH, 2 * _HELD, tuple(shapes))

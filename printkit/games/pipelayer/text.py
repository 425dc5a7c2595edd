"""Pipelayer in text."""

from string import ascii_lowercase

from printkit.games.pipelayer.rules import GOALS, Pipelayer, State, Step, middle_of
from printkit.model.diagrams import text_board
from printkit.model.rules import who

_DOTS, _ACROSS, _UP = "ox", "-=", "|I"


def picture(rules: Pipelayer, state: State) -> str:
    grid = [[" "] * (2 * rules.span - 1) for _ in range(rules.span)]
    for seat in (0, 1):
        for column, row in rules.dots[seat]:
            grid[row][2 * column] = _DOTS[seat]
        for pipe in rules.laid(state, seat):
            column, row = middle_of(pipe)
            if row == pipe[0].row:
                grid[row][2 * column - 1 : 2 * column + 2] = _ACROSS[seat] * 3
            else:
                grid[row][2 * column] = _UP[seat]
    labels = [str(row) for row in range(rules.span, 0, -1)]
    board = text_board(["".join(row) for row in grid[::-1]], labels, " ".join(ascii_lowercase[: rules.span]))
    return f"{board}\n{'; '.join(f'{_DOTS[seat]} {who(seat)}, {GOALS[seat]}' for seat in (0, 1))}"


def narrate(rules: Pipelayer, before: State, step: Step, after: State) -> str:
    start, end = rules.pipes[before.mover][middle_of(step)]
    joins = f", and joins {GOALS[before.mover]}" if after.winner is not None else ""
    return f"{who(before.mover)} lays a pipe from {start} to {end}{joins}."

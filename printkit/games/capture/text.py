"""Capture in text."""

from string import ascii_lowercase

from printkit.games.capture.notation import Step
from printkit.games.capture.rules import Capture, State
from printkit.model.diagrams import text_board
from printkit.model.rules import who


def picture(rules: Capture, state: State) -> str:
    """The position, with a player's number in each captured box."""
    rows, columns = rules.size
    grid = [[" "] * (4 * columns + 1) for _ in range(2 * rows + 1)]
    for row in grid[::2]:
        row[::4] = "o" * (columns + 1)
    for start, end in rules.drawn(state):
        if start.row == end.row:
            grid[2 * start.row][4 * start.column + 1 : 4 * end.column] = "---"
        else:
            grid[2 * start.row + 1][4 * start.column] = "|"
    owners = rules.owners(state)
    for box, seat in owners.items():
        grid[2 * box.row + 1][4 * box.column + 2] = str(seat + 1)
    labels = ["" if index % 2 else str(index // 2 + 1) for index in range(len(grid))]
    board = text_board(
        ["".join(row) for row in grid[::-1]], labels[::-1], "   ".join(ascii_lowercase[: columns + 1])
    )
    return f"{board}\n1 = {who(0)}, 2 = {who(1)}" if owners else board


def narrate(rules: Capture, before: State, step: Step, after: State) -> str:
    start, end = step.split("-")
    closed = len(rules.owners(after)) - len(rules.owners(before))
    gain = ("", ", and captures a box", ", and captures two boxes")[closed]
    return f"{who(before[3])} joins {start} to {end}{gain}."

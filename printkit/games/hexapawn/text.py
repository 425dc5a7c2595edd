"""Hexapawn in text."""

from string import ascii_lowercase

from printkit.games.hexapawn.notation import Step
from printkit.games.hexapawn.rules import Hexapawn, State, move_of
from printkit.model.diagrams import text_board
from printkit.model.rules import who


def picture(rules: Hexapawn, state: State) -> str:
    rows, columns = range(rules.size.rows - 1, -1, -1), range(rules.size.columns)
    marks = {tuple(pawn): mark for mark, side in zip("WB", state.board.pawns, strict=True) for pawn in side}
    lines = [" ".join(marks.get((column, row), ".") for column in columns) for row in rows]
    return text_board(lines, [str(row + 1) for row in rows], " ".join(ascii_lowercase[: len(columns)]))


def narrate(rules: Hexapawn, before: State, step: Step, after: State) -> str:
    mover = before.board.mover
    start, end = move_of(step, mover)
    text = f"{who(mover)} moves from {start} to {end}"
    if start.column != end.column:
        text = f"{who(mover)} captures on {end}, from {start}"
    if after.drawn != before.drawn:
        text += f" ({after.drawn[-1]})"
    if after.board.has_breakthrough:
        return f"{text}, and reaches the far row."
    if after.board.is_over:
        return f"{text}, and {who(1 - mover)} cannot move."
    return f"{text}."

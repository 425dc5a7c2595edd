"""Phutball in text."""

from printkit.base.errors import counted
from printkit.games.phutball.notation import LETTERS, Step, name
from printkit.games.phutball.rules import Phutball, State
from printkit.model.diagrams import text_board
from printkit.model.pieces.points import Point
from printkit.model.rules import who


def picture(rules: Phutball, state: State) -> str:
    top = rules.size.rows - 1
    marks = dict.fromkeys(rules.points, ".") | dict.fromkeys(state.men, "o") | {state.ball: "@"}
    notes = {top: f"   {who(0)} scores here", 0: f"   {who(1)} scores here"}
    rows = range(max(top, state.ball.row), min(0, state.ball.row) - 1, -1)
    columns = range(rules.size.columns)
    lines = [" ".join(marks.get(Point(c, row), " ") for c in columns) + notes.get(row, "") for row in rows]
    return (
        text_board(lines, [str(row + 1) for row in rows], " ".join(LETTERS[: len(columns)]))
        + "\n@ ball, o man"
    )


def narrate(rules: Phutball, before: State, step: Step, after: State) -> str:
    if len(step) == 1:
        return f"{who(before.mover)} puts a man on {name(step[0])}."
    men = counted(len(before.men - after.men), "man", "men")
    return f"{who(before.mover)} jumps the ball over {men}, from {name(step[0])} to {name(step[-1])}."

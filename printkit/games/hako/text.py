"""Hako in text."""

from string import ascii_lowercase

from printkit.base.errors import listed
from printkit.games.hako.faces import SIDES, name_of
from printkit.games.hako.notation import Step
from printkit.games.hako.rules import DICE, Hako, State
from printkit.games.hako.table import MIDDLE, is_cell
from printkit.model.diagrams import text_board
from printkit.model.pieces.points import Point
from printkit.model.rules import who


def picture(rules: Hako, state: State) -> str:
    """The dice and the cells round them. Each die shows its four triangles, one on each side."""
    table = state.table
    around = (cell.moved(by, by) for cell in table or [MIDDLE] for by in (-1, 0, 1))
    reach = [cell for cell in around if is_cell(cell)]
    columns = range(min(cell.column for cell in reach), max(cell.column for cell in reach) + 1)
    lines: list[str] = []
    labels: list[str] = []
    for row in range(max(cell.row for cell in reach), min(cell.row for cell in reach) - 1, -1):
        cells = [_cell(table.get(Point(column, row))) for column in columns]
        parts = ["  ".join(part) for part in zip(*cells, strict=True)]
        is_empty = not parts[0].strip()
        lines += parts[1:2] if is_empty else parts
        labels += [str(row + 1)] if is_empty else ["", str(row + 1), ""]
    board = text_board(lines, labels, "  ".join(f"{ascii_lowercase[column]:^5}" for column in columns))
    key = f"# painted ({who(rules.painted)}), o unpainted ({who(1 - rules.painted)})"
    return f"{board}\n{key}" + (f"; {state.dice[-1][0]} was set last" if len(table) == DICE else "")


def _cell(face: int | None) -> tuple[str, str, str]:
    if face is None:
        return "     ", "  .  ", "     "
    north, east, south, west = ("#" if face & side.bit else "o" for side in SIDES)
    return f"+-{north}-+", f"{west}   {east}", f"+-{south}-+"


def narrate(rules: Hako, before: State, step: Step, after: State) -> str:
    """What the step did, with the call that ends the game."""
    lift = f" lifts {step.lifted}," if step.lifted else ""
    place = "back" if step.cell == step.lifted else f"on {step.cell}"
    told = f"{who(before.mover)}{lift} rolls {name_of(step.face)} and sets it {place}"
    if not after.surrounded:
        return f"{told}."
    surrounds = (
        f"{'painted' if by_paint else 'unpainted'} triangles surround {cell}"
        for cell, by_paint in after.surrounded
    )
    return f"{told}: {listed(surrounds, 'and')}. {after.call}!"

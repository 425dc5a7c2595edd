"""Hexris in text."""

from printkit.base.errors import counted
from printkit.games.hexris.rules import COLUMNS, Hexris, State, Step
from printkit.games.hexris.well import Tile
from printkit.model.pieces.buttons import DOWN, SELECT, A, B, button_name


def picture(rules: Hexris, state: State) -> str:
    def cell(column: int, row: int) -> str:
        if state.falling and state.at == (column, row):
            return f">{_code(state.falling)}"
        return f" {_code(state.well[column][row])}" if row < len(state.well[column]) else "  ."

    rows = [
        "|" + "".join(f"{cell(c, row):6}" for c in range(COLUMNS)) + "|"
        for row in reversed(range(rules.rows))
    ]
    notes = [f"docket {state.docket or 'empty'}", f"deck {len(state.deck)}", "", "> falling", "~ turned"]
    beside = [f"{row}  {note}".rstrip() for row, note in zip(rows, notes + [""] * rules.rows, strict=False)]
    return "\n".join([*beside, f"+{'-' * 6 * COLUMNS}+"])


def narrate(rules: Hexris, before: State, step: Step, after: State) -> str:
    if not isinstance(step, str):
        text = f"{before.docket or step[0]} enters, and {step[-1]} goes to the docket."
        text += " The deck is empty." if not after.deck else "" if after.falling else " It sticks at once."
    else:
        assert before.falling
        card = before.docket if step == SELECT else before.falling.card
        deed = {SELECT: "swaps in", A: "turns", B: "turns", DOWN: "drops"}.get(step)
        deed = f"moves {step}" if after.at.column != before.at.column else deed
        deeds = filter(None, [deed, "falls a row" if after.falling else "sticks"])
        text = f"{button_name(step)}: {card} {' and '.join(deeds)}."
    cleared = len(after.removed) - len(before.removed)
    gain = f" {cleared} cards clear, for {counted(after.points - before.points, 'point')}."
    return text + gain * bool(cleared)


def _code(tile: Tile) -> str:
    return f"{tile.card}{'~' if tile.is_turned else ''}"

"""Hexris in text."""

from collections.abc import Sequence

from printkit.base.errors import counted
from printkit.games.hexris.rules import COLUMNS, Hexris, State, Step
from printkit.games.hexris.well import Tile
from printkit.model.pieces.buttons import DOWN, SELECT, A, B, button_name
from printkit.model.pieces.decktet import Card
from printkit.model.pieces.names import card_name
from printkit.model.wording import sentence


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
    text = _pressed(before, step, after) if isinstance(step, str) else _drawn(before, step, after)
    if cleared := len(after.removed) - len(before.removed):
        text += f" {cleared} cards clear, for {counted(after.points - before.points, 'point')}."
    return text


def _drawn(before: State, cards: Sequence[Card], after: State) -> str:
    entering = card_name(before.docket or cards[0])
    text = sentence(f"{entering} enters, and {card_name(cards[-1])} is next")
    if not after.deck:
        return f"{text} The deck is empty."
    if not after.falling:
        return f"{text} It sticks at once."
    return text


def _pressed(before: State, button: str, after: State) -> str:
    deed = {SELECT: "is swapped and ", A: "turns and ", B: "turns and ", DOWN: "drops and "}.get(button, "")
    if after.at.column != before.at.column:
        deed = f"moves {button} and "
    return f"{button_name(button)}: the card {deed}{'falls a row' if after.falling else 'sticks'}."


def _code(tile: Tile) -> str:
    return f"{tile.card}{'~' if tile.is_turned else ''}"

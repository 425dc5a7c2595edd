"""Shovelin' Steve in text."""

from printkit.base.errors import counted
from printkit.games.steve.island import SPAN
from printkit.games.steve.notation import AT, Deal, Pick, Step
from printkit.games.steve.position import DRILL_PRESSES, TOKENS, State
from printkit.games.steve.rules import Steve, is_caught
from printkit.model.diagrams import text_board
from printkit.model.pieces.buttons import DIRECTIONS, A, B, button_name
from printkit.model.pieces.points import Point


def picture(rules: Steve, state: State) -> str:
    def cell(point: Point) -> str:
        if point not in state.land:
            return "~"
        if not state.cards:
            return "?"
        is_tip = state.hose is not None and state.hose.tip == point
        marks = (
            "@" if point == state.steve else "",
            "!" if point in state.wyrms else "",
            "+" if is_tip else "",
            "#" if point in state.drilled else "",
        )
        return f"{state.card_at(point)}{''.join(marks)}"

    rows = range(SPAN - 1, -1, -1)
    lines = ["".join(f"{cell(Point(column, row)):7}" for column in range(SPAN)) for row in rows]
    board = text_board(lines, [str(row + 1) for row in rows], "".join(f"{letter:7}" for letter in "abcdefg"))
    pumps = f", {counted(state.hose.pumps or 0, 'pump')}" if state.hose and state.hooked else ""
    wipe = counted(TOKENS - len(state.controller), "press", "presses")
    return f"{board}\n@ Steve, ! wyrm, + hose{pumps}, # drilled; {wipe} to the wipe"


def narrate(rules: Steve, before: State, step: Step, after: State) -> str:
    if isinstance(step, Deal):
        return "The island is dealt."
    if isinstance(step, Pick):
        text = f"Steve starts on {step.cell}." if step.kind == AT else f"The piece with {step.cell} stays."
    else:
        text = f"{button_name(step)}: {_effect(before, step, after)}."
    if sunk := len(before.land - after.land):
        drowned = len(before.wyrms - after.land)
        company = f", with {counted(drowned, 'wyrm')}" if drowned else ""
        text += f" {counted(sunk, 'card sinks', 'cards sink')}{company}."
    if after.wyrms - before.wyrms:
        text += (
            " At the wipe, a wyrm catches Steve." if is_caught(after) else " At the wipe, the wyrms close in."
        )
    return text


def _effect(before: State, button: str, after: State) -> str:
    if button == A:
        return (
            f"drilling, {after.drilling} of {DRILL_PRESSES}"
            if after.drilling
            else f"{after.steve} is drilled"
        )
    if button == B and before.hose and before.hooked:
        needed = before.card_at(before.hooked).value
        result = "" if after.hooked else ", and the wyrm bursts"
        return f"pump {(before.hose.pumps or 0) + 1} of {needed}{result}"
    if button == B:
        return "a shot starts"
    if button not in DIRECTIONS:
        return "a press is spent"
    if after.steve != before.steve:
        return f"Steve moves to {after.steve}"
    return f"the hose hooks the wyrm on {after.hooked}" if after.hooked else "the hose goes out one card"

"""The Decktendo controller's buttons, and how logs name them."""

UP, DOWN, LEFT, RIGHT, A, B, SELECT, START = BUTTONS = (
    "up",
    "down",
    "left",
    "right",
    "a",
    "b",
    "select",
    "start",
)
DIRECTIONS = {UP: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0), DOWN: (0, -1)}
"""How far across and up each direction leads."""

ARROWS = {"↑": UP, "↓": DOWN, "←": LEFT, "→": RIGHT, "⬆": UP, "⬇": DOWN, "⬅": LEFT, "➡": RIGHT}
BY_WORD = {button: button for button in BUTTONS} | {way[0]: way for way in DIRECTIONS} | ARROWS


def button_name(button: str) -> str:
    return button.capitalize()

"""Scoundrel's record form: a room to a row."""

from printkit.model.form import SUIT_LETTERS, Column, Form, reckoning

FORM = Form(
    (
        Column("Deal", 32, "New cards dealt", "[____]"),
        Column("Move", 34, "Cards taken, in order", "___"),
        reckoning("Health", "Health"),
    ),
    f"Use a row for each room, leaving out the card that stayed from the last one. {SUIT_LETTERS}",
    (("10H 2C 8D 9C", "8D 9C 2C/bare", "17"),),
    counts="Room",
    checkpoint=4,
    length=32,
)

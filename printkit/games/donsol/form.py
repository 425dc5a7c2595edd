"""Donsol's record form: a room to a row."""

from printkit.model.form import SUIT_LETTERS, Column, Form, reckoning

FORM = Form(
    (
        Column("Deal", 32, "Cards dealt", "[____]"),
        Column("Move", 34, "Cards taken, in order", "____"),
        reckoning("Health", "Health"),
    ),
    f"Use a row for each room. Name each card by the rank and suit in its corner. {SUIT_LETTERS}",
    (("3D 7D 7C 8S", "7D 8S 7C 3D", "20"),),
    counts="Room",
    checkpoint=4,
    length=32,
)

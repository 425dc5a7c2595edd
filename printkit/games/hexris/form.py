"""Hexris's record form: a draw to a row."""

from printkit.model.form import Column, Form
from printkit.model.pieces.decktet import DECK

FORM = Form(
    (
        Column("Draw", 24, "to the docket", "[_]"),
        Column("Move", 44, "presses for the card that enters"),
        Column("Points", 14, "points", is_logged=False),
    ),
    counts="Card",
    checkpoint=6,
    # The first draw is of two cards.
    length=len(DECK) - 1,
    sample=("4YK 3MW", "left down", "0"),
)

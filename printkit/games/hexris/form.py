"""Hexris's record form: a draw to a row."""

from printkit.model.form import DECKTET_LETTERS, Column, Form, reckoning
from printkit.model.pieces.decktet import DECK

FORM = Form(
    (
        Column("Draw", 25, "Card drawn", "[_]"),
        Column("Move", 40, "Buttons pressed"),
        reckoning("Points", "Points"),
    ),
    "Use a row for each draw, with the presses that steer the card in the well. The first row has two "
    f"cards. {DECKTET_LETTERS}",
    (("4YK 3MW", "left down", "0"),),
    counts="Card",
    checkpoint=6,
    # The first draw is of two cards.
    length=len(DECK) - 1,
)

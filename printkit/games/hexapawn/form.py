"""Hexapawn's record form."""

from printkit.model.form import turn_about

FORM = turn_about(
    "For each move, write the square that the pawn left and the square that it reached.",
    ("b1-b2", "a3xb2"),
    sides=("White's move", "Black's move"),
)._replace(length=24)

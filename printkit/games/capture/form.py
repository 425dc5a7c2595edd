"""Capture's record form: a line to a row, with a count of boxes now and then."""

from printkit.model.form import WHO, Column, Form

FORM = Form(
    (WHO, Column("Move", 27, "Line drawn")),
    "Use a row for each line. Name each dot by the letter below the board and the number beside it.",
    (("Ann", "a1-b1"),),
    checkpoint=10,
)

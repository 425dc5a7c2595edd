"""Peg Solitaire's record form: a row for every jump that the largest board allows."""

from printkit.model.form import Column, Form

FORM = Form(
    (Column("Move", 50, "Jump, from hole to hole"),),
    "Use a row for each peg that you move. Name each hole by the letters and numbers round the board.",
    (("d2-d4",),),
    checkpoint=6,
    length=36,
)

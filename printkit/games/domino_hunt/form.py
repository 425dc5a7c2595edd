"""Domino Hunt's record form: a row for each player's deal, and then one for each play."""

from printkit.model.form import WHO, Column, Form

FORM = Form(
    (
        WHO,
        Column("Move", 34, "card played (none for a deal)"),
        Column("Dominoes", 36, "dominoes dealt or drawn", "[___]"),
        Column("Cards", 46, "cards dealt or drawn", "[_____]"),
    ),
    checkpoint=8,
    sample=("P1:", "", "0-3 1-2 6-6", "7C 2H 5H KS 7D"),
)

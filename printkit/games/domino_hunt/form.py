"""Domino Hunt's record form: a row for each player's deal, and then one for each play."""

from printkit.model.form import SUIT_LETTERS, WHO, Column, Form

FORM = Form(
    (
        WHO,
        Column("Move", 30, "Card played"),
        Column("Dominoes", 36, "Dominoes dealt or drawn", "[___]"),
        Column("Cards", 46, "Cards dealt or drawn", "[_____]"),
    ),
    "Start with a row for each player's deal. Then use a row for each play, with all that it draws. "
    f"{SUIT_LETTERS}",
    (
        ("Ann", "", "0-3 1-2 6-6", "7C 2H 5H KS 7D"),
        ("Bo", "", "2-5 3-4 1-4", "3C 4S 9D JH 8C"),
        ("Ann", "7C", "", ""),
    ),
    checkpoint=8,
    length=48,
)

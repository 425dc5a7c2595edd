"""The record form of Shovelin' Steve: the island, and then runs of presses."""

from collections import Counter

from printkit.games.steve.island import CELLS
from printkit.model.form import DECKTET_LETTERS, Column, Form

_ROWS = Counter(cell.row for cell in CELLS)
FORM = Form(
    (Column("Move", 70, "Buttons pressed, as many to a row as you like"),),
    f"First copy the island into its boxes, and then write every press in order. {DECKTET_LETTERS}",
    (("b up up",),),
    checkpoint=4,
    layout=tuple(_ROWS.values()),
)

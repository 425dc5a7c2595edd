"""The record form of Shovelin' Steve: the island, and then runs of presses."""

from collections import Counter

from printkit.games.steve.island import CELLS
from printkit.model.form import Column, Form

_ROWS = Counter(cell.row for cell in CELLS)
FORM = Form(
    (Column("Move", 70, "presses, as many to a line as you like"),),
    checkpoint=4,
    layout=tuple(_ROWS.values()),
)

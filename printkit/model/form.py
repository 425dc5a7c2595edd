"""The columns of a game's record form, which serve on paper and in a spreadsheet alike."""

from typing import NamedTuple

from printkit.model.game import Part


class Column(NamedTuple):
    heading: str
    """In a spreadsheet, where the referee reads a column by its heading."""
    width: float
    """The least that handwriting needs, in millimetres."""
    label: str
    """On paper."""
    guide: str = ""
    """Printed in each cell on paper: `_` is a place to write, and any other sign is part of the step."""
    is_logged: bool = True
    """False for the player's own reckoning."""


WHO = Column("Who", 11, "who", "P_:")
MOVE = Column("Move", 27, "move")


class Form(NamedTuple):
    """A row, read from left to right, is one line of the log."""

    columns: tuple[Column, ...]
    counts: str = "No"
    """What the rows are numbered by, such as `Room`."""
    checkpoint: int = 0
    """A `Score:` row follows each so many of those."""
    length: int | None = None
    """How many of those are enough. Otherwise they fill the page."""
    movers: tuple[tuple[str, ...], ...] = ()
    """Where it is fixed: in turn for each number, who makes each of its rows."""
    sample: tuple[str, ...] = ()
    """A first row, filled in."""
    layout: tuple[int, ...] = ()
    """For a game that opens with cards laid out, how many are in each row."""


FORM: Part[Form] = Part("form", "FORM")

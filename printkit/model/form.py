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
    guide: str = "_"
    """Printed in each cell on paper: `_` is a place to write, and any other sign is part of the log."""


def reckoning(heading: str, label: str) -> Column:
    """For the player's own count. Its sign makes it a comment in the log."""
    return Column(heading, 16, label, "#_")


SUIT_LETTERS = "The suits are C for clubs, D for diamonds, H for hearts and S for spades."
DECKTET_LETTERS = (
    "Write a card as its rank (A for Ace, C for Crown) and a letter for each suit: "
    "M Moons, S Suns, W Waves, L Leaves, Y Wyrms, K Knots."
)
WHO = Column("Who", 17, "Player", "_:")
MOVE = Column("Move", 27, "Move")


class Form(NamedTuple):
    """A row, read from left to right, is one line of the log."""

    columns: tuple[Column, ...]
    advice: str = "Write each move in a row of its own."
    """How to fill in a row."""
    samples: tuple[tuple[str, ...], ...] = ()
    """The first rows of a game, filled in."""
    counts: str = "No"
    """What the rows are numbered by, such as `Room`."""
    checkpoint: int = 0
    """A `Score:` row follows each so many of those."""
    length: int | None = None
    """How many of those are enough. Otherwise they fill the page."""
    movers: tuple[tuple[str, ...], ...] = ()
    """Where it is fixed: in turn for each number, who makes each of its rows."""
    layout: tuple[int, ...] = ()
    """For a game that opens with cards laid out, how many are in each row."""
    plate: str = ""
    """One of the `PLATES` of the game's figure, where words are not enough."""


def turn_about(
    advice: str,
    sample: tuple[str, str],
    *,
    sides: tuple[str, str] = ("First player", "Second player"),
    width: float = 30,
    plate: str = "",
) -> Form:
    """For two who strictly take turns: a column each, as on a chess player's sheet."""
    columns = tuple(Column(f"P{seat}", width, side) for seat, side in enumerate(sides, 1))
    return Form(columns, advice, (sample,), plate=plate)


FORM: Part[Form] = Part("form", "FORM")

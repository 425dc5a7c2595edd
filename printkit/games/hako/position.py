"""The dice and the roll in a written position of Hako."""

from printkit.base.errors import listed
from printkit.base.spelling import squeezed
from printkit.games.hako import notation
from printkit.games.hako.faces import FACES
from printkit.games.hako.table import Table, beside, has_neighbour, is_cell, stranded
from printkit.model.pieces.points import Point
from printkit.model.positions import misplaced
from printkit.model.rules import Unreadable

SAMPLE = "m13=NE n13=day P1 painted rolled dusk"


def read_dice(words: list[str], *, may_be_split: bool) -> Table:
    """In the order given. Only a lift can split the dice into groups."""
    table: dict[Point, int] = {}
    for word in words:
        try:
            cell, face, lifted = notation.parse(word)
        except Unreadable as error:
            raise error if error.message else misplaced(word, SAMPLE) from None
        if lifted:
            raise misplaced(word, SAMPLE)
        if not is_cell(cell):
            raise Unreadable(f"There is no cell {cell}: cells run from a1 to z26.")
        if cell in table:
            raise Unreadable(f"This position has two dice on {cell}.")
        table[cell] = face
    if may_be_split:
        _check_none_alone(table)
    elif table:
        _check_one_group(table)
    return table


def read_roll(words: list[str]) -> str:
    """A face's name, from the words after the mover; or nothing."""
    if not words:
        return ""
    if words[0] != "rolled":
        raise misplaced(words[0], SAMPLE)
    for name in FACES:
        if squeezed(name) == squeezed("".join(words[1:])):
            return name
    raise Unreadable(f"After 'rolled', name a face: {listed(FACES)}.")


def _check_none_alone(table: Table) -> None:
    for cell in table:
        if not has_neighbour(table, cell):
            raise Unreadable(f"The die on {cell} has no neighbour, and no die may be left alone.")
    last = list(table)[-1]
    if alone := stranded(table, last):
        raise Unreadable(
            f"The die on {last} cannot have been set last, as {alone[0]} would have stood alone."
        )


def _check_one_group(table: Table) -> None:
    first = next(iter(table))
    group = [first]
    for cell in group:
        group += [near for near in beside(cell) if near in table and near not in group]
    for cell in table:
        if cell not in group:
            raise Unreadable(
                f"The dice on {first} and {cell} are not joined, though none has been lifted yet."
            )

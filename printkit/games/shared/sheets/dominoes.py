"""A set of dominoes to cut out and fold."""

from printkit.art.cards.dominoes import tents
from printkit.model.pieces.dominoes import HIGHEST, SET
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf, Sheet


def _draw(frame: Frame, *, set: str) -> list[Leaf]:
    leaves = pack(frame, [tents(HIGHEST[set], frame.theme)])
    return [leaf._replace(note="cut, then fold in half") for leaf in leaves]


SHEETS = (
    Sheet(
        "dominoes",
        "Dominoes",
        "A set of dominoes that fold to stand up and hide their faces.",
        _draw,
        (SET,),
        example="--set double-nine",
        on_card=True,
    ),
)

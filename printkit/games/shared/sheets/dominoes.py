"""A set of dominoes to cut out and fold."""

from printkit.art.cards.dominoes import tents
from printkit.base.language import N_, _
from printkit.model.pieces.dominoes import HIGHEST, SET
from printkit.paper.card_backs import BLEED
from printkit.paper.frame import Frame
from printkit.paper.packing import Finish, pack
from printkit.paper.sheet import Leaf, Sheet


def _draw(frame: Frame, *, set: str, bleed: float) -> list[Leaf]:
    leaves = pack(frame, [tents(HIGHEST[set], frame.theme)], Finish(bleed=bleed))
    return [leaf._replace(note=_("cut, then fold in half")) for leaf in leaves]


SHEETS = (
    Sheet(
        "dominoes",
        N_("Dominoes"),
        "A set of dominoes that fold to stand up and hide their faces.",
        _draw,
        (SET, BLEED),
        example="--set double-nine",
        on_card=True,
    ),
)

"""A deck on paper: fronts alone, fronts with backs on the other side, or each card with its back to fold."""

from collections.abc import Iterator, Sequence

from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import row
from printkit.drawing.paths import line, rect
from printkit.drawing.shapes import Drawing, Group, Shape
from printkit.errors import BadOption
from printkit.options import Switch
from printkit.paper.card_backs import BACK_OFFSET, BACKS, TWO_SIDED
from printkit.paper.card_size import CARDS
from printkit.paper.cutting import Arrangement, arrange, cut_apart, cut_leaves, lay, named
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.units import Extent

BLEED_WIDTH = 3.0
_INTO_FOOTER_GAP = 0.5
"""Letter paper holds eight poker cards for a short-edge flip only this much nearer the footer."""


BLEED = Switch(
    "bleed", help=f"Run each card's border {BLEED_WIDTH:g}mm past its edge, and mark only its corners."
)
DECK_OPTIONS = (CARDS, BACKS, BACK_OFFSET, BLEED)


def deck_leaves(
    frame: Frame, faces: Sequence[Drawing], back: Drawing, *, backs: str, back_offset: XY, bleed: bool
) -> list[Leaf]:
    """Pages for faces and a back that are all one size."""
    width = BLEED_WIDTH if bleed else 0
    back = named("back", back)
    if backs in TWO_SIDED:
        return list(_two_sided(frame, faces, back, backs, back_offset, width))
    if any(back_offset):
        raise BadOption(
            BACK_OFFSET.name, "moves backs on the other side: use --backs long-edge or short-edge."
        )
    if backs == "fold":
        crease = line((back.width, 0), (back.width, back.height), frame.theme.mountain)
        pairs = [row([face, back], 0).plus(crease) for face in faces]
        return cut_apart(frame, pairs, "A card with its back", "cut, fold in half, glue", bleed=width)
    return cut_apart(
        frame, faces, "A card", "cut between the crosses" if bleed else "cut on the lines", bleed=width
    )


def _two_sided(
    frame: Frame, faces: Sequence[Drawing], back: Drawing, flip: str, offset: XY, bleed: float
) -> Iterator[Leaf]:
    within = frame.room(is_wide=False) if flip == "long-edge" else _room_either_way_up(frame)
    size = Extent(back.width, back.height)
    arrangement = arrange(frame, size, len(faces), "A card", bleed=bleed, within=within)
    per_page = len(arrangement.places)
    fronts = cut_leaves(arrangement, faces, f"front: flip on the {flip.replace('-', ' ')}", frame.theme)
    for index, front in enumerate(fronts):
        yield front._replace(side="front")
        count = min(per_page, len(faces) - index * per_page)
        yield _back_leaf(frame, _behind(frame, arrangement, flip, offset), back, count, within)


def _room_either_way_up(frame: Frame) -> Box:
    """A short-edge flip puts the head of the front behind the back's footer."""
    room, middle = frame.room(is_wide=False), frame.area(is_wide=False).centre
    reach = min(middle[1] - room.y, room.bottom + _INTO_FOOTER_GAP - middle[1])
    return Box.centred(middle, room.width, 2 * reach)


def _behind(frame: Frame, front: Arrangement, flip: str, offset: XY) -> Arrangement:
    """The same places as the other side of the paper sees them, with each card's head to its head."""
    paper = frame.settings.paper.size
    if flip == "long-edge":
        places = [place._replace(x=paper.width - place.right) for place in front.places]
    else:
        places = [place._replace(y=paper.height - place.bottom) for place in front.places]
    moved = tuple(place._replace(x=place.x + offset[0], y=place.y + offset[1]) for place in places)
    return front._replace(places=moved, turn=(0 if flip == "long-edge" else 180) - front.turn)


def _back_leaf(frame: Frame, arrangement: Arrangement, back: Drawing, count: int, within: Box) -> Leaf:
    """Backs carry no cut lines, which would show wherever the printer is a little out."""
    shapes: list[Shape] = []
    for place in arrangement.places[:count]:
        shapes += lay(back, place, arrangement.turn, arrangement.bleed, frame.theme)
    # An offset that would push a border into the margin trims it instead, so that the fronts never move.
    room = Box.around([*arrangement.room.corners, *within.corners])
    clipped = Group(tuple(shapes), clip=rect(room).segments)
    return arrangement.leaf([clipped], count, "back")._replace(side="back")

"""The packer: nothing lost, nothing overlapping, and no hole cut in a board."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.base.errors import PrintkitError
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Drawing, pieces
from printkit.paper.contents import Board, Counters, Cutouts, Deck, Pages
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.packing import Finish, Packer, pack
from printkit.paper.settings import read_settings
from printkit.paper.sheet import Leaf

FRAME = Frame(read_settings({"paper": "a4"}), "Test", "test")
HEAD = 14


def thing(name, width, height):
    return named(name, Drawing(width, height, ()))


def batch(kind, name, size, count):
    things = [thing(name, *size)] * count
    return Deck(name, things, Drawing(*size, ())) if kind is Deck else kind(name, things)


def sizes(most):
    return st.tuples(st.integers(8, most), st.integers(8, most))


KITS = st.tuples(
    st.lists(sizes(170), max_size=3),
    st.lists(
        st.tuples(st.sampled_from([Cutouts, Counters, Deck]), sizes(90), st.integers(1, 25)), max_size=4
    ),
)


def can_be_cut_apart(boxes):
    """By straight cuts from edge to edge."""
    for start, end in (("x", "right"), ("y", "bottom")):
        for at in {getattr(box, end) for box in boxes}:
            before = [box for box in boxes if getattr(box, end) <= at + 1e-6]
            after = [box for box in boxes if getattr(box, start) >= at - 1e-6]
            if before and after and len(before) + len(after) == len(boxes):
                return can_be_cut_apart(before) and can_be_cut_apart(after)
    return len(boxes) <= 1


@given(KITS, st.sampled_from([0, 2]), st.sampled_from(["none", "long-edge", "short-edge"]))
def test_any_kit_keeps_every_piece_whole_apart_and_clear_of_the_header(kit, bleed, backs):
    boards, batches = kit
    items = [Board("board", thing("board", *size)) for size in boards]
    items += [batch(kind, kind.__name__, size, count) for kind, size, count in batches]
    wanted = Counter(("board", *sorted(size)) for size in boards)
    for kind, size, count in batches:
        wanted[kind.__name__, *sorted(size)] += count
    leaves = [page.leaf for page in Packer(FRAME, Finish(backs, bleed=bleed), HEAD).pack(items)]
    found = Counter()
    for index, leaf in enumerate(leaves):
        on_page = pieces(leaf.drawing.shapes)
        boxes = [piece.box for piece in on_page]
        room = Box(0, 0 if index else HEAD, *(FRAME.wide if leaf.is_wide else FRAME.tall))
        assert boxes and all(
            room.inset(-1e-6).holds(box) and leaf.drawing.box.inset(-1e-6).holds(box) for box in boxes
        )
        assert not any(one.inset(0.01).meets(other) for one, other in combinations(boxes, 2))
        assert can_be_cut_apart(boxes)
        if leaf.side == "back":
            cards = [each.box for each in pieces(leaves[index - 1].drawing.shapes) if each.name == "Deck"]
            mirrored = [n for box in boxes for n in box._replace(x=leaf.drawing.width - box.right)]
            assert mirrored == pytest.approx([n for box in cards for n in box])
        else:
            found.update((piece.name, *sorted(map(round, piece.box[2:]))) for piece in on_page)
    assert found == wanted


def test_a_spare_card_and_some_tokens_need_no_page_of_their_own():
    items = [
        Board("mat", thing("mat", 190, 150)),
        batch(Deck, "card", (44, 63), 37),
        batch(Counters, "token", (15, 15), 20),
    ]
    pages = [Counter(piece.name for piece in pieces(leaf.drawing.shapes)) for leaf in pack(FRAME, items)]
    assert pages == [{"mat": 1, "card": 1, "token": 20}, {"card": 18}, {"card": 18}]


def test_loose_pieces_prefer_a_page_of_their_own_stock():
    boards = [Board(name, thing(name, 190, 200), on_card=name == "card") for name in ("paper", "card")]
    _, second = pack(FRAME, [*boards, batch(Counters, "token", (15, 15), 4)])
    assert [piece.name for piece in pieces(second.drawing.shapes)] == ["card", *["token"] * 4]


def test_a_piece_that_fits_only_on_its_side_is_turned():
    (leaf,) = pack(FRAME, [batch(Cutouts, "net", (270, 195), 1)])
    assert pieces(leaf.drawing.shapes)[0].box[2:] == pytest.approx((195, 270))


@pytest.mark.parametrize("kind", [Cutouts, Counters, Deck])
def test_a_piece_too_large_for_the_paper_is_refused(kind):
    with pytest.raises(PrintkitError, match=r"needs 220 x 220 mm.*use larger paper"):
        Packer(FRAME, Finish(), HEAD).pack([batch(kind, "big", (220, 220), 1)])


@pytest.mark.parametrize(("height", "pages"), [(FRAME.tall.height - HEAD, 1), (FRAME.tall.height, 2)])
def test_a_ready_made_page_never_lies_under_the_header(height, pages):
    packed = Packer(FRAME, Finish(), HEAD).pack([Pages("steps", [Leaf(thing("steps", 100, height))])])
    assert len(packed) == pages
    assert all(piece.box.y >= HEAD - 1e-6 for piece in pieces(packed[0].leaf.drawing.shapes))

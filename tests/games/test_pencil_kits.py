"""The kits of the pencil games and of Hexapawn."""

import pytest

from printkit.base.units import Extent, Size
from printkit.drawing.shapes import pieces
from printkit.drawing.theme import COLOUR
from printkit.games.capture.art import board as meadow
from printkit.games.hexapawn.art import board as courtyard
from printkit.games.pipelayer.art import board as plumbing
from printkit.games.sprouts.art import board as seed_bed
from tests.support import printout


@pytest.mark.parametrize("room", [Extent(45, 45), Extent(95, 60), Extent(70, 190)])
@pytest.mark.parametrize(
    ("board", "size", "places"),
    [(meadow, Size(5, 5), 36), (plumbing, 5, 60), (seed_bed, 4, 4), (courtyard, Size(3, 3), 9)],
)
def test_a_board_fits_any_room_and_keeps_all_its_places(board, size, places, room):
    drawing = board(size, room, COLOUR)
    assert 0.85 < max(drawing.width / room.width, drawing.height / room.height) <= 1
    assert len({piece.name for piece in pieces(drawing.shapes)}) == places


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("style", ["envelopes", "labels"])
def test_matchboxes_come_in_reading_order(style, paper):
    found = [
        (number, round(piece.box.y), piece.box.x, piece.name)
        for number, page in enumerate(printout("matchboxes", paper=paper, style=style).pages)
        for piece in pieces(page.shapes)
        if piece.name.startswith("matchbox:")
    ]
    assert [name for *_, name in sorted(found)] == [f"matchbox:{number}" for number in range(1, 20)]


def test_hexapawn_is_not_tiled_on_small_paper():
    assert not any(leaf.is_tile for leaf in printout("hexapawn", paper="a5").leaves)

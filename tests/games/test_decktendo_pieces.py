"""What a player must be able to read on the Decktendo boards and cards."""

import re

import pytest

from printkit.art.cards.decktet import card_face
from printkit.art.cards.decktet_names import CARD_NAMES
from printkit.art.cards.suit_bands import bands
from printkit.art.decktendo.pixels import pixel_title
from printkit.drawing.geometry import Box
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import Text, flatten, pieces
from printkit.drawing.theme import COLOUR, MONO
from printkit.games.six_sigma.gear import GEAR
from printkit.games.six_sigma.gear_card import gear_card
from printkit.games.steve.sheets import island
from printkit.model.pieces.decktet import BY_CODE, DECK, SUITS
from printkit.paper.card_size import CARDS
from tests.pdf_reading import pixels
from tests.small_type import small_type
from tests.support import printout

MINI = CARDS.parse("mini")


def texts(drawing):
    return [(shape, at.box(shape.box)) for shape, at in flatten(drawing.shapes) if isinstance(shape, Text)]


def test_events_alone_have_a_bold_badge_and_crowns_say_ten():
    for card in DECK:
        fonts = {text.text: text.font for text, _ in texts(card_face(card, MINI.extent, COLOUR))}
        assert ("EVENT" in fonts) == ("event" in card.types)
        assert ("10" in fonts) == (card.rank == "crown")
        assert all(
            font.points >= 9 and "bold" in font.face for text, font in fonts.items() if text == "EVENT"
        )


def test_cards_of_one_rank_differ_in_the_strip_that_a_fan_shows():
    strips = [Page(11, 24, card_face(card, MINI.extent, MONO).shapes) for card in DECK]
    assert len({image.tobytes() for image in pixels(to_pdf(strips, "fan"), 2)}) == len(DECK)


def test_each_suits_band_has_a_pattern_of_its_own_in_mono():
    corners = [Page(15, 3, tuple(bands([suit] * 4, Box(0, 0, 60, 60), 3, 3, MONO))) for suit in SUITS]
    assert len({image.tobytes() for image in pixels(to_pdf(corners, "bands"), 8)}) == len(SUITS)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("level", "cards"), [("novice", "mini"), ("hard", "mini"), ("novice", "poker")])
def test_no_seam_crosses_the_score_table(paper, level, cards):
    tiles = [
        pieces(leaf.drawing.shapes) for leaf in printout("hexris", paper, level=level, cards=cards).leaves
    ]
    (tile,) = (found for found in tiles if any(name == "score" for name, _ in found))
    boxes = dict(tile)
    assert boxes["tile"].holds(boxes["score"])


@pytest.mark.parametrize("cards", ["travel", "mini", "poker"])
def test_no_card_covers_the_islands_coordinates_or_tracks(cards):
    board = island(CARDS.parse(cards), MONO)
    cells = [box.inset(0.9) for name, box in pieces(board.shapes) if name.startswith("point:")]
    clear = [text.text for text, box in texts(board) if not any(box.meets(cell) for cell in cells)]
    assert all(clear.count(name) >= 2 for name in "abcdefg1234567")
    places = [box for name, box in pieces(board.shapes) if name.startswith("place:")]
    assert len(places) == 13 and not any(place.meets(cell) for place in places for cell in cells)


def test_the_gear_card_holds_every_effect_in_readable_type():
    found = texts(card := gear_card(MONO))
    words = " ".join(text.text for text, _ in found)
    for gear in GEAR.values():
        entry = words.rpartition(f"{gear.name} ")[2][:75]
        assert entry and set(re.findall(r"\d", gear.effect)) <= set(entry), gear.name
    assert all(text.font.points >= 8 and card.box.inset(1.5).holds(box) for text, box in found)


def test_a_pixel_title_is_as_wide_as_it_is_asked_to_be():
    title = pixel_title("Hexris", 40, MONO)
    right = max(segment[1] for shape in title.shapes for segment in shape.segments if segment[1:])
    assert right == pytest.approx(40)


def test_printed_names_are_those_that_logs_read():
    assert all(BY_CODE[code].name == name for code, name in CARD_NAMES.items())


@pytest.mark.parametrize("cards", ["travel", "27x38", "32x45", "mini", "poker"])
def test_every_size_of_card_shows_its_code_and_badge_in_legible_type(cards):
    for card in DECK:
        face = card_face(card, CARDS.parse(cards).extent, COLOUR)
        words = {text.text for text, _ in texts(face)}
        assert card.code in words and small_type(face.shapes) == []
        assert bool(words & {"EVENT", "!"}) == ("event" in card.types)

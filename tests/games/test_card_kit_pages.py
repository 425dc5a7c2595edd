"""The kits of the card and domino games hold what their rules need, and their pieces fit."""

from collections import Counter

import pytest
from PIL import ImageDraw

from printkit.art.cards import playing_cards
from printkit.art.cards.dominoes import FLAT
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import Text, flatten, pieces
from printkit.drawing.theme import COLOUR
from printkit.games.domino_hunt import cards as hunt_cards
from printkit.games.domino_hunt.table import DOMINOES
from printkit.games.donsol import kit as donsol_kit
from printkit.games.donsol import rules as donsol
from printkit.games.scoundrel import kit as scoundrel_kit
from printkit.games.scoundrel import rules as scoundrel
from printkit.model.pieces.cards import JOKER, PACK
from printkit.paper.card_size import CARDS
from tests.kit_support import inventory, items, kit
from tests.pdf_reading import pixels

POKER = CARDS.parse("poker").extent
SET = [f"domino:{each}" for each in DOMINOES]
MARKERS = ["marker:health", "marker:escaped", "marker:drank"]


def cards(some):
    return [f"card:{card}" for card in some]


def sizes(pages, *prefixes):
    found = [
        sorted(box[2:]) for page in pages for name, box in pieces(page.shapes) if name.startswith(prefixes)
    ]
    assert found, prefixes
    return found


def fit(things, places):
    return all(
        a <= b + 1e-6 for thing in things for place in places for a, b in zip(thing, place, strict=True)
    )


@pytest.mark.parametrize(
    ("id", "quick", "wanted", "letter_pages"),
    [
        ("domine", False, SET, 2),
        ("domine", True, SET, 1),
        ("domino-hunt", False, SET + cards(PACK), 6),
        ("domino-hunt", True, SET, 2),
        ("donsol", False, MARKERS + cards(donsol.DUNGEON), 5),
        ("donsol", True, [], 2),
        ("scoundrel", False, MARKERS + cards(scoundrel.DUNGEON), 5),
        ("scoundrel", True, [], 2),
    ],
)
def test_a_kit_has_just_its_pieces_and_opens_with_its_rules(id, quick, wanted, letter_pages):
    pages = kit(id, "letter", quick=quick).pages
    found = inventory(pages).elements()
    assert Counter(name for name in found if name.startswith(("card:", "domino:", "marker:"))) == Counter(
        wanted
    )
    assert {"parts", "guide", "guide:picture"} <= inventory(pages[:1]).keys()
    assert len(pages) <= letter_pages


@pytest.mark.parametrize("size", ["travel", "mini", "80x120"])
def test_cards_markers_and_dominoes_fit_their_places(size):
    card = [CARDS.parse(size).extent]
    dungeon = [item.drawing for item in items("donsol", cards=size) if hasattr(item, "drawing")]
    piles = "place:room", "place:dungeon", "place:gear", "place:last monster", "place:discards"
    assert len(sizes(dungeon, *piles)) == 8
    assert fit(card, sizes(dungeon, *piles))
    markers = sizes(items("donsol")[2].faces, "marker:")
    assert fit(markers, sizes(dungeon, "place:health", "place:escaped", "place:drank"))
    hill = [items("domino-hunt", cards=size)[1].drawing]
    assert fit(card, sizes(hill, "place:deck", "place:discards"))
    assert fit([sorted(FLAT)], sizes(hill, "place:boneyard", *(f"place:{each}" for each in DOMINOES)))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_quick_dungeon_mat_takes_ordinary_cards_on_one_page(paper):
    _, page = kit("scoundrel", paper, quick=True).pages
    assert fit([POKER], sizes([page], "place:room"))
    assert all(width >= POKER.width for _, width in sizes([page], "place:dungeon", "place:discards"))


@pytest.mark.parametrize("options", [{"quick": True}, {"without": "playing-cards"}])
def test_a_kit_without_its_deck_gives_the_values_of_an_ordinary_pack(options):
    shapes = flatten(kit("donsol", **options).pages[0].shapes)
    assert "a black Queen 13" in " ".join(shape.text for shape, _ in shapes if isinstance(shape, Text))


def test_a_poker_card_has_only_its_border_within_three_millimetres_of_the_trim():
    faces = [playing_cards.card_face(card, POKER, COLOUR) for card in (*PACK[8:13], JOKER)]
    faces.append(playing_cards.back(POKER, COLOUR))
    for make in (hunt_cards.deck, donsol_kit.deck, scoundrel_kit.deck):
        deck = make(POKER, COLOUR)
        faces += [*deck.faces[::6], deck.back]
    per_mm = 8
    for image in pixels(to_pdf([Page(*face) for face in faces], "cards"), per_mm):
        grey = image.convert("L")
        safe = [round(mm * per_mm) for mm in (2.9, 2.9, POKER.width - 2.9, POKER.height - 2.9)]
        ImageDraw.Draw(grey).rectangle(safe, fill=255)
        assert grey.getextrema()[0] > 230

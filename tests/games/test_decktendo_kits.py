"""The three Decktendo kits hold what their rules ask for, in sizes that fit each other."""

from collections import Counter

import pytest

from printkit.art.decktendo.teaching import PICTURE_WIDTH
from printkit.art.decktendo.tokens import TOKEN_DIAMETER
from printkit.documents.book.pictures import picture_of
from printkit.documents.chapters.document import Diagram, Paragraph, Plate, walk, words
from printkit.documents.chapters.rulebook import Rulebook
from printkit.drawing.shapes import pieces
from printkit.drawing.theme import COLOUR
from printkit.games.catalog import catalog
from printkit.games.hexris import pictures as hexris
from printkit.games.six_sigma import pictures as six_sigma
from printkit.games.six_sigma.position import STAIRS, START_TOKENS
from printkit.games.steve import MOST_WYRMS
from printkit.games.steve import pictures as steve
from printkit.games.steve.island import CELLS
from printkit.games.steve.rules import WYRM_CARDS
from printkit.model.pieces.buttons import BUTTONS
from printkit.model.pieces.decktet import DECK, SUITS
from tests.kit_support import inventory, kit
from tests.small_type import small_type

IDS = "hexris", "six-sigma", "steve"
SHARED = Counter([*(f"decktet:{card}" for card in DECK), *(f"button:{button}" for button in BUTTONS)])
NEEDED = {
    "hexris": {"token:knots": 8, "place:cell": 39, "place:entry": 1, "place:docket": 1, "score": 1},
    "six-sigma": {"decktet:X": 1, "token:floor": 1, "place:floor-6": 1}
    | {f"token:{suit}": 3 for suit in SUITS},
    "steve": {"token:knots": 5, "token:wyrm": 5, "token:hose": 4, "token:pump": 1, "token:drill": 8}
    | {"press-count": 1, "place:pump-10": 1, "place:drill-3": 1}
    | {f"point:{cell}": 1 for cell in CELLS},
}
FULL = {
    "six-sigma": {"standee:explorer": 1, "d10": 1, "gear": 1, "token:weapon": 1, "token:item": 1}
    | {f"token:{suit}": 5 for suit in SUITS},
    "steve": {"standee:steve": 1},
}
QUICK = {"six-sigma": {"token:explorer": 1, "spinner": 1}, "steve": {"token:steve": 1}}

every_game = pytest.mark.parametrize("id", IDS)
either_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


def brief(id):
    blocks = walk(Rulebook(catalog()).chapter(id).part("brief"))
    return [words(block.spans) for block in blocks if isinstance(block, Paragraph)]


@every_game
@either_paper
def test_a_kit_has_every_piece_that_its_rules_name(id, paper):
    for made, own in ((kit(id, paper), FULL), (kit(id, paper, quick=True), QUICK)):
        assert (SHARED | Counter(NEEDED[id]) | Counter(own.get(id))) - inventory(made.pages) == Counter()


@every_game
@either_paper
def test_a_quick_kit_needs_no_glue(id, paper):
    found = inventory(kit(id, paper, quick=True).pages)
    assert not found["tile"] and not found["d10"]


@pytest.mark.parametrize(("id", "place"), [("hexris", "place:"), ("steve", "point:")])
@pytest.mark.parametrize("options", [{}, {"quick": True}, {"quick": True, "cards": "travel"}])
def test_cards_fit_their_places_and_tokens_their_stops(id, place, options):
    found = [piece for page in kit(id, **options).pages for piece in pieces(page.shapes)]

    def sizes(*prefixes):
        return [sorted(box[2:]) for name, box in found if name.startswith(prefixes)]

    narrow, long = sizes("decktet:")[0]
    assert all(narrow < width and long < height for width, height in sizes(place))
    assert all(long < width for width, _ in sizes("place:cell", "place:entry"))
    assert all(width > TOKEN_DIAMETER for width, _ in sizes("decktet:", "button:", "place:"))


def test_a_hexris_kit_takes_its_level():
    found = inventory(kit("hexris", quick=True, level="hard").pages)
    assert (found["place:cell"], found["token:knots"]) == (24, 5)


@pytest.mark.parametrize(
    ("id", "leads"),
    [
        ("hexris", {2: "Press", 5: "Stick", 7: "Clear", 8: "Next"}),
        ("six-sigma", {2: "Press", 5: "Fight", 8: "Aces"}),
        ("steve", {2: "Press", 3: "Shoot", 6: "Drill", 8: "End"}),
    ],
)
def test_the_items_that_a_kit_sets_its_pictures_by_have_not_moved(id, leads):
    items = brief(id)
    assert {index: items[index].partition(".")[0] for index in leads} == leads


def test_the_numbers_written_out_in_the_briefs_are_the_referees():
    text, wyrms = " ".join(brief("steve")), catalog().find("steve").rules().wyrms
    assert f"the {len(WYRM_CARDS)} cards" in text and f"up to {MOST_WYRMS} Wyrms" in text
    assert f"take {wyrms} of them and {len(CELLS) - wyrms} of the others" in text
    text = " ".join(brief("six-sigma"))
    assert f"Put {len(START_TOKENS)} Knots" in text and f"stairs of floor {len(STAIRS)}" in text


@pytest.mark.parametrize("module", [hexris, six_sigma, steve])
def test_a_plate_fits_the_kits_margin_without_shrinking(module):
    for draw in module.PLATES.values():
        plate = draw(COLOUR)
        assert plate.width <= PICTURE_WIDTH + 1e-6 and small_type(plate.shapes) == []


@pytest.mark.parametrize("id", [*IDS, "decktet"])
def test_a_chapters_pictures_stay_legible_at_the_least_size_that_the_book_gives_them(id):
    chapter = Rulebook(catalog()).chapter(id)
    for block in walk(chapter.blocks):
        if isinstance(block, Diagram | Plate):
            whole = picture_of(block, chapter, COLOUR).whole(COLOUR)
            assert small_type(whole.fitted(109.7, 140).scaled(0.78).shapes) == [], block.caption

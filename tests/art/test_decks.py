"""What is drawn on the cards, dominoes and tokens."""

from collections import Counter
from itertools import combinations
from math import dist

import pytest
from PIL import ImageChops, ImageStat

from printkit.art.cards import decktet, playing_cards
from printkit.art.cards.dominoes import domino
from printkit.art.cards.pips import pip
from printkit.art.cards.scenes import scene
from printkit.art.cards.suits import suit_mark
from printkit.art.sketch import sketch, trace
from printkit.base.units import Extent
from printkit.drawing.geometry import IDENTITY
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import Dots, Group, Piece, Text, flatten, pieces
from printkit.drawing.theme import COLOUR, MONO
from printkit.model.pieces.cards import JACK, PACK
from printkit.model.pieces.decktet import DECK, EXCUSE, SUITS
from printkit.paper.card_size import CARDS
from tests.pdf_reading import pixels
from tests.support import printout

MINI = Extent(44, 63)
SIZES = ["travel", "mini", "poker", "19x34", "23x28", "90x108"]


def pieces_of(sheet, **options):
    return [piece for page in printout(sheet, **options).pages for piece in pieces(page.shapes)]


def placed(symbol, shapes, matrix=IDENTITY):
    """Each place where a symbol is stamped."""
    for shape in shapes:
        if shape is symbol:
            yield matrix((0, 0))
        elif isinstance(shape, Group):
            yield from placed(symbol, shape.shapes, shape.matrix.then(matrix))


def texts(shapes):
    return [(shape, matrix.box(shape.box)) for shape, matrix in flatten(shapes) if isinstance(shape, Text)]


@pytest.mark.parametrize("cards", ["travel", "mini", "poker"])
def test_both_decks_are_whole_and_true_to_size(cards):
    found = pieces_of("decktet", cards=cards) + pieces_of("playing-cards", cards=cards)
    wanted = [f"decktet:{card}" for card in (*DECK, EXCUSE)] + [
        f"card:{card}" for card in (*PACK, "JK", "JK")
    ]
    assert Counter(piece.name for piece in found) == Counter(wanted)
    assert all(sorted(piece.box[2:]) == pytest.approx(CARDS.parse(cards).extent) for piece in found)


@pytest.mark.parametrize("draw", [decktet.card_face, decktet.small_card])
def test_short_edges_carry_the_upper_suit_and_long_edges_the_lower(draw):
    edges = {(22, 0): "upper", (22, 63): "upper", (0, 31.5): "lower", (44, 31.5): "lower"}
    for card in DECK:
        shapes = draw(card, MINI, MONO).shapes
        marks = [
            (suit, at) for suit in SUITS for at in placed(suit_mark(suit, (0, 0), 1, MONO).shapes[0], shapes)
        ]
        for edge, which in edges.items():
            assert [suit for suit, at in marks if dist(at, edge) < 9] == [getattr(card, which)], card


def test_a_decktet_card_says_what_it_is():
    for card in DECK:
        words = " ".join(text.text for text, _ in texts(decktet.card_face(card, MINI, COLOUR).shapes)).lower()
        assert all(word.lower() in words for word in (card.name, card.code, *card.types)), card


@pytest.mark.parametrize("cards", SIZES)
def test_words_are_large_enough_inside_the_card_and_apart(cards):
    size = CARDS.parse(cards).extent
    faces = [decktet.card_face(card, size, COLOUR) for card in DECK]
    faces += [playing_cards.card_face(card, size, COLOUR) for card in PACK[:13]]
    for face in faces:
        found = [(text, box) for text, box in texts(face.shapes) if text.text]
        assert all(text.font.points >= 4.5 and face.box.inset(0.5).holds(box) for text, box in found)
        assert [(a.text, b.text) for (a, one), (b, other) in combinations(found, 2) if one.meets(other)] == []


def test_every_card_has_a_picture_of_its_own():
    pages = [Page(10, 12, scene(card, 10, 12, MONO).shapes) for card in (*DECK, EXCUSE)]
    assert len({image.tobytes() for image in pixels(to_pdf(pages, "scenes"))}) == 37


def test_suits_differ_by_shape_at_four_millimetres():
    pages = [Page(4, 4, (suit_mark(suit, (2, 2), 4, MONO),)) for suit in SUITS]
    images = [image.convert("L") for image in pixels(to_pdf(pages, "suits"), per_mm=6)]
    for one, other in combinations(images, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 255 / 5


def test_a_number_card_has_that_many_pips_besides_its_two_corners():
    for card in (card for card in PACK if card.rank < JACK):
        spots = placed(
            pip(card, (0, 0), 1, COLOUR).shapes[0], playing_cards.card_face(card, MINI, COLOUR).shapes
        )
        assert len(set(spots)) == card.rank + 2, card


@pytest.mark.parametrize(("name", "count", "pages"), [("double-six", 28, 1), ("double-nine", 55, 2)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_domino_is_printed_once_with_its_pips_on_one_side_of_the_fold(name, count, pages, paper):
    sheet = printout("dominoes", paper, set=name)
    assert len(sheet.pages) == pages
    names = set()
    for page in sheet.pages:
        dots = [
            at(point)
            for shape, at in flatten(page.shapes)
            if isinstance(shape, Dots)
            for point in shape.points
        ]
        for (title, box), at in (each for each in flatten(page.shapes) if isinstance(each[0], Piece)):
            upright = map(at.inverse(), dots)
            on_face = [x for x, y in upright if box.x < x < box.right and box.centre[1] < y < box.bottom]
            left = sum(x < box.centre[0] for x in on_face)
            assert title == f"domino:{left}-{len(on_face) - left}"
            names.add(title)
    assert len(names) == count


def test_pips_never_touch():
    (dots,) = (shape for shape in domino(9, 8, 10, COLOUR).shapes if isinstance(shape, Dots))
    assert min(dist(*pair) for pair in combinations(dots.points, 2)) > dots.diameter


def test_there_are_tokens_enough_and_they_sit_on_a_travel_card():
    found = pieces_of("tokens")
    counts = Counter(piece.name.removeprefix("token:") for piece in found)
    assert all(counts[suit] >= 10 for suit in SUITS)
    assert (counts["steve"], counts["drill"], counts["explorer"]) == (1, 25, 1)
    assert max(piece.box.width for piece in found) < CARDS.parse("travel").width


def test_a_sketch_runs_on_mirrors_and_stamps():
    script = """
        red both flat M 1 0 L 2 0 2 1
            L 1 1 Z
        dot 3 4 5
    """
    shapes = sketch(
        script, {"red": "#ff0000"}, COLOUR.line, {"dot": lambda at, size: Dots((at,), size, "#000000")}
    )
    (square, _), (same, mirror), (dot, _) = flatten(shapes)
    assert square == same == (trace("M 1 0 L 2 0 L 2 1 L 1 1 Z"), "#ff0000", None)
    assert mirror((2, 1)) == (-2, 1)
    assert dot[:2] == (((3, 4),), 5)

"""Each kit has every piece that its rules need, and the pieces fit each other and the referee."""

import re
from collections import Counter
from itertools import combinations
from math import dist, hypot

import pytest
from PIL import ImageChops

from printkit.documents.chapters.document import Paragraph, walk, words
from printkit.documents.chapters.rulebook import Rulebook
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import Text, flatten, pieces
from printkit.games.catalog import catalog
from printkit.games.domino_hunt.table import DOMINOES
from printkit.games.donsol import rules as donsol
from printkit.games.hako.rules import DICE
from printkit.games.hexapawn.board import spell_move
from printkit.games.hexapawn.machine import bead_for, boxes
from printkit.games.hexris.rules import COLUMNS, ROWS
from printkit.games.scoundrel import rules as scoundrel
from printkit.games.steve.island import CELLS
from printkit.model.pieces.cards import PACK
from printkit.model.pieces.decktet import DECK, SUITS
from tests.kit_support import inventory, items, kit
from tests.pdf_reading import MM, as_pdf, open_pdf, page_texts, pixels
from tests.support import printout, verdict

PAPERS = ("a4", "letter")
MOST_PAGES = {
    "capture": 1,
    "pipelayer": 1,
    "sprouts": 1,
    "pegs": 2,
    "phutball": 2,
    "domine": 2,
    "hexapawn": 5,
}
MOST_PAGES |= {
    "donsol": 5,
    "scoundrel": 5,
    "domino-hunt": 6,
    "six-sigma": 7,
    "hexris": 9,
    "steve": 9,
    "hako": 15,
}
ONE_MORE_ON_LETTER = ("hexris", "steve")

RULEBOOK = Rulebook(catalog())

every_kit = pytest.mark.parametrize(
    ("id", "paper"), [(game.id, paper) for game in catalog() for paper in PAPERS]
)


def each(kind, things, count=1):
    return Counter(
        {name: number * count for name, number in Counter(f"{kind}:{thing}" for thing in things).items()}
    )


def dungeon(rules):
    return each("card", rules.DUNGEON) + Counter(
        {"marker:health": 1, "marker:escaped": 1, "marker:drank": 1, "place:room": rules.ROOM_SIZE}
        | {f"place:health-{n}": 1 for n in range(rules.HEALTH + 1)}
    )


DECKTENDO = each("decktet", DECK) + each(
    "button", ["up", "down", "left", "right", "a", "b", "select", "start"]
)
NEEDED = {
    "capture": Counter({"board": 4, "point:a1": 4, "point:f6": 1}),
    "pipelayer": Counter({"board": 4, "point:b1": 4, "point:k10": 1}),
    "sprouts": Counter({"board": 4, "spot 2": 4}),
    "hexapawn": each("pawn", ["white", "black"], 3)
    + each("matchbox", range(1, 20))
    + each("bead", (f"{bead.box}{bead.letter}" for box in boxes() for bead in box.beads)),
    "pegs": Counter({"peg": 32, "point:d4": 1}),
    "phutball": Counter({"ball": 1, "man": 60, "point:p19": 1}),
    "hako": each("unit", "ABCDEF", DICE) + Counter({"point:m13": 1}),
    "domine": each("domino", DOMINOES),
    "domino-hunt": each("domino", DOMINOES) + each("card", PACK),
    "donsol": dungeon(donsol),
    "scoundrel": dungeon(scoundrel),
    "hexris": DECKTENDO
    + Counter(
        {
            "token:knots": ROWS["novice"],
            "place:cell": ROWS["novice"] * COLUMNS - 1,
            "place:entry": 1,
            "place:docket": 1,
        }
    ),
    "six-sigma": DECKTENDO
    + each("token", SUITS, 10)
    + Counter({"decktet:X": 1, "standee:explorer": 1, "d10": 1, "place:floor-6": 1}),
    "steve": DECKTENDO
    + each("point", CELLS)
    + Counter(
        {
            "standee:steve": 1,
            "token:drill": len(CELLS),
            "token:wyrm": 5,
            "token:knots": 5,
            "token:pump": 1,
            "hose": 4,
            "place:pump-10": 1,
        }
    ),
}


@every_kit
def test_a_kit_has_every_piece_that_its_game_can_need(id, paper):
    assert NEEDED[id] - inventory(kit(id, paper).pages) == Counter()


@every_kit
def test_a_kit_has_no_card_that_its_game_does_not_use(id, paper):
    spare = inventory(kit(id, paper).pages) - NEEDED[id]
    assert [name for name in spare if name.startswith(("card:", "decktet:", "domino:"))] == []


@every_kit
def test_a_kit_keeps_within_its_pages(id, paper):
    assert len(kit(id, paper).pages) <= MOST_PAGES[id] + (paper == "letter" and id in ONE_MORE_ON_LETTER)


@pytest.mark.parametrize("id", ["domino-hunt", "pegs", "donsol"])
def test_a_title_costs_a_full_first_page_no_room(id):
    assert len(kit(id, title="Friday club").pages) == len(kit(id).pages)


def squashed(text):
    return "".join(filter(str.isalnum, text))


def legible_text(pages):
    """All that is printed in type of 8 pt or more, in the order that it is drawn."""
    shapes = (found for page in pages for found in flatten(page.shapes))
    return squashed(
        "".join(
            each.text
            for each, m in shapes
            if isinstance(each, Text) and each.font.points * hypot(m.a, m.b) > 7.99
        )
    )


def lines_of(id, part):
    blocks = walk(RULEBOOK.chapter(id).part(part))
    return [squashed(words(block.spans)) for block in blocks if isinstance(block, Paragraph)]


@every_kit
def test_a_kit_carries_its_chapters_brief_in_legible_type_with_a_picture(id, paper):
    pages, brief = kit(id, paper).pages, lines_of(id, "brief")
    assert brief[0].startswith("Aim") and any(line.startswith("End") for line in brief)
    text = legible_text(pages)
    assert [line for line in brief + lines_of(id, "turn") if line not in text] == []
    assert inventory(pages)["guide:picture"]


@pytest.mark.parametrize("id", ["donsol", "scoundrel", "domino-hunt", "hexris", "steve", "six-sigma"])
def test_a_card_game_has_a_turn_summary(id):
    assert lines_of(id, "turn") and inventory(kit(id).pages)["turn-summary"]


@every_kit
def test_a_kit_has_one_header_and_no_talk_of_logs(id, paper):
    result = kit(id, paper)
    assert inventory(result.pages[:1])["header"] == inventory(result.pages)["header"] == 1
    assert not re.findall(r"\b(?:logs?|referee|Game:)", " ".join(page_texts(as_pdf(result))))


@pytest.mark.parametrize("id", NEEDED)
def test_pieces_that_differ_do_so_without_colour(id):
    """Each loose piece is rendered alone, in mono, and must differ plainly from those with other names."""
    faces = {
        found[-1].name: face
        for item in items(id, "mono")
        for face in getattr(item, "faces", ())
        if (found := pieces(face.shapes))
    }
    pages = [Page(*face) for face in faces.values()]
    images = (
        dict(zip(faces, (each.convert("L") for each in pixels(to_pdf(pages, ""), 5)), strict=True))
        if pages
        else {}
    )
    for (name, one), (other_name, other) in combinations(images.items(), 2):
        if one.size == other.size:
            assert sum(ImageChops.difference(one, other).histogram()[80:]) >= 6, (name, other_name)


@pytest.mark.parametrize("cards", ["mini", "poker", "travel", "66x91"])
def test_cards_fit_their_places_and_tokens_their_buttons(cards):
    def sizes(sheet, prefix, **options):
        pages = printout(sheet, **options).pages
        found = [
            sorted(piece.box[2:])
            for page in pages
            for piece in pieces(page.shapes)
            if piece.name.startswith(prefix)
        ]
        assert found, (sheet, prefix)
        return found

    def fit(things, places):
        return all(thing[0] <= place[0] and thing[1] <= place[1] for thing in things for place in places)

    deck, pack = sizes("decktet", "decktet:", cards=cards), sizes("playing-cards", "card:", cards=cards)
    cells, token = sizes("hexris", ("place:cell", "place:entry"), cards=cards), sizes("tokens", "token:")[:1]
    assert fit([[deck[0][1]] * 2], cells), "a card fits either way round"
    assert fit(deck, sizes("hexris", "place:docket", cards=cards) + sizes("steve", "point:", cards=cards))
    assert fit(pack, sizes("donsol", ("place:room", "place:gear", "place:dungeon"), cards=cards))
    tracks = sizes("steve", "place:pump", cards=cards) + sizes("six-sigma", "place:floor")
    assert fit(token, sizes("controller", "button:") + tracks + deck)
    assert fit(sizes("donsol", "marker:", cards=cards), sizes("donsol", "place:health", cards=cards))


@pytest.mark.parametrize(
    ("sheet", "options", "legal", "beyond"),
    [
        ("capture", {"size": "2x3", "strip": False}, "c3-d3", "d3-e3"),
        ("pipelayer", {"size": 3, "strip": False}, "f5-f7", "f7-h7"),
        ("hexapawn", {"size": "4x5"}, "e1-e2", "f1-f2"),
        ("phutball", {"size": "7x11"}, "l7", "m7"),
    ],
)
def test_printed_labels_and_headers_are_those_that_the_referee_reads(sheet, options, legal, beyond):
    result = printout(sheet, **options)
    data = as_pdf(result)
    headers = re.findall(r"Game: .*?(?= \|)|(?:Size|Board): \S+", page_texts(data)[0])
    assert verdict("\n".join([*headers, legal])).status == "legal"
    assert verdict("\n".join([*headers, beyond])).status == "illegal"
    with open_pdf(data) as document:
        labels = [
            (w["text"], (w["x0"] + w["x1"]) / 2 * MM, (w["top"] + w["bottom"]) / 2 * MM)
            for w in document.pages[0].extract_words()
        ]
    points = {
        piece.name[6:]: piece.box.centre
        for piece in pieces(result.pages[0].shapes)
        if piece.name.startswith("point:")
    }
    assert set(legal.split("-")) <= set(points) and not set(beyond.split("-")) <= set(points)
    for name, (x, y) in points.items():
        assert any(text == name[0] and abs(at - x) < 0.1 for text, at, _ in labels), name
        assert any(text == name[1:] and abs(at - y) < 1 for text, _, at in labels), name


@pytest.mark.parametrize(
    ("sheet", "options"),
    [("steve", {"cards": "travel"}), ("pegs", {"board": "triangle"}), ("pegs", {"board": "english"})],
)
def test_cells_that_carry_their_own_names(sheet, options):
    result = printout(sheet, **options)
    with open_pdf(as_pdf(result)) as document:
        labels = {
            w["text"]: (w["x0"] * MM, w["top"] * MM)
            for w in document.pages[0].extract_words()
            if w["top"] * MM < 270
        }
    cells = [piece for piece in pieces(result.pages[0].shapes) if piece.name.startswith("point:")]
    known = CELLS if sheet == "steve" else catalog().find(sheet).rules(**options).board.holes
    assert sorted(piece.name[6:] for piece in cells) == sorted(map(str, known))
    assert all(
        dist(labels[piece.name[6:]], piece.box.centre) < 14 for piece in cells if piece.name != "point:a1"
    )


def test_matchbox_arrows_are_the_legal_moves_both_ways_round():
    arrows = {name for name in inventory(printout("matchboxes").pages) if name.startswith("arrow:")}
    boards = [board for box in boxes() for board in (box.board, box.board.mirrored())]
    beads = ((bead_for(board, move), move) for board in boards for move in board.moves())
    assert arrows == {f"arrow:{bead.box}{bead.letter}:{spell_move(move)}" for bead, move in beads}

"""Each kit has every piece that its rules need, and the pieces fit each other and the referee."""

import re
from collections import Counter
from functools import cache
from io import BytesIO
from math import dist
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader

from printkit.book.volume import PagePlan, Volume
from printkit.catalog import catalog
from printkit.chapters.rulebook import Rulebook
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import pieces
from printkit.games.domino_hunt.table import DOMINOES
from printkit.games.donsol import rules as donsol
from printkit.games.hako.rules import DICE
from printkit.games.hexapawn.board import spell_move
from printkit.games.hexapawn.machine import bead_for, boxes
from printkit.games.hexris.rules import COLUMNS, ROWS
from printkit.games.scoundrel import rules as scoundrel
from printkit.games.steve.island import CELLS
from printkit.kit.binding import Binder
from printkit.paper.settings import read_settings
from printkit.pieces.cards import PACK
from printkit.pieces.decktet import DECK, SUITS
from tests.pdf_reading import MM, as_pdf, fonts_of, ink_box, open_pdf, overlapping_letters, page_texts, pixels
from tests.support import printout, verdict


@cache
def binder(paper="a4"):
    settings = read_settings({"paper": paper})
    return Binder(
        settings, Volume(Rulebook(catalog()), settings, PagePlan.on(settings, is_booklet=True)), {}, (), ()
    )


def inventory(pages):
    return Counter(piece.name for page in pages for piece in pieces(page.shapes))


def each(kind, things, count=1):
    return Counter(
        {name: number * count for name, number in Counter(f"{kind}:{thing}" for thing in things).items()}
    )


def dungeon(rules):
    return each("card", rules.DUNGEON) + Counter(
        {"marker:health": 1, "place:room": rules.ROOM_SIZE}
        | {f"place:health-{n}": 1 for n in range(rules.HEALTH + 1)}
    )


DECKTENDO = each("decktet", DECK) + each(
    "button", ["up", "down", "left", "right", "a", "b", "select", "start"]
)
NEEDED = {
    "capture": Counter({"board": 1, "point:a1": 1, "point:f6": 1, "move": 60}),
    "pipelayer": Counter({"board": 1, "point:b1": 1, "point:k10": 1, "move": 41}),
    "sprouts": Counter({"board": 1, "move": 8}),
    "hexapawn": each("pawn", ["white", "black"], 3)
    + each("matchbox", range(1, 20))
    + each("bead", (f"{bead.box}{bead.letter}" for box in boxes() for bead in box.beads)),
    "pegs": Counter({"peg": 32, "point:d4": 1}),
    "phutball": Counter({"ball": 1, "man": 19 * 15 - 1, "point:p19": 1}),
    "hako": each("unit", "ABCDEF", DICE) + Counter({"point:m13": 1}),
    "domine": each("domino", DOMINOES),
    "domino-hunt": each("domino", DOMINOES) + each("card", PACK),
    "donsol": dungeon(donsol),
    "scoundrel": dungeon(scoundrel),
    "hexris": DECKTENDO
    + Counter(
        {
            "token:moons": ROWS["novice"],
            "place:cell": ROWS["novice"] * COLUMNS - 1,
            "place:entry": 1,
            "place:docket": 1,
        }
    ),
    "six-sigma": DECKTENDO
    + each("token", SUITS, 10)
    + Counter({"decktet:X": 1, "token:explorer": 1, "d10": 1, "place:floor-6": 1}),
    "steve": DECKTENDO
    + each("point", CELLS)
    + Counter(
        {"token:steve": 1, "token:drill": len(CELLS), "token:wyrms": 5, "token:suns": 6, "place:pump-10": 1}
    ),
}


@pytest.mark.parametrize("id", NEEDED)
def test_a_kit_has_every_piece_that_its_rules_need(id):
    assert NEEDED[id] - inventory(binder().bind([catalog().find(id)])) == Counter()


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
        ("pegs", {"board": "english"}, "d2-d4", "d8-d6"),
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
    ("sheet", "options"), [("steve", {"cards": "travel"}), ("pegs", {"board": "triangle"})]
)
def test_cells_that_carry_their_own_names(sheet, options):
    result = printout(sheet, **options)
    with open_pdf(as_pdf(result)) as document:
        words = {
            w["text"]: (w["x0"] * MM, w["top"] * MM)
            for w in document.pages[0].extract_words()
            if w["top"] * MM < 270
        }
    cells = [piece for piece in pieces(result.pages[0].shapes) if piece.name.startswith("point:")]
    known = CELLS if sheet == "steve" else catalog().find(sheet).rules(**options).board.holes
    assert sorted(piece.name[6:] for piece in cells) == sorted(map(str, known))
    assert all(
        dist(words[piece.name[6:]], piece.box.centre) < 14 for piece in cells if piece.name != "point:a1"
    )


def test_matchbox_arrows_are_the_legal_moves_both_ways_round():
    arrows = {name for name in inventory(printout("matchboxes").pages) if name.startswith("arrow:")}
    boards = [board for box in boxes() for board in (box.board, box.board.mirrored())]
    beads = ((bead_for(board, move), move) for board in boards for move in board.moves())
    assert arrows == {f"arrow:{bead.box}{bead.letter}:{spell_move(move)}" for bead, move in beads}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_whole_shelf_shares_its_pieces_and_keeps_the_page_promises(paper):
    pages = binder(paper).bind(list(catalog()))
    data, counts = to_pdf(pages, "All"), inventory(pages)
    assert [counts[name] for name in ("decktet:7SK", "card:QS", "domino:3-5", "token:steve")] == [1] * 4
    assert len(data) < 2_000_000 and all(fonts_of(data).values())
    for image in pixels(data, 1.5):
        left, top, right, bottom = ink_box(image, 1.5)
        assert min(left, top, image.width / 1.5 - right, image.height / 1.5 - bottom) > 5.2
    assert all(re.search(r"page \d+ of \d+.*printkit (print|kit)", text) for text in page_texts(data))


@pytest.mark.parametrize("game", list(catalog()), ids=lambda game: game.id)
def test_the_first_page_gives_the_true_pages_of_each_bookmark(game):
    data = to_pdf(binder().bind([game]), game.name)
    reader, texts = PdfReader(BytesIO(data)), page_texts(data)
    starts = {each.title: reader.get_destination_page_number(each) + 1 for each in reader.outline}
    assert starts.pop("Start here") == 1 and starts["Record form"] < starts["Rules"]
    assert all(
        re.search(rf"\b{first}(–\d+)? {re.escape(title)}", texts[0]) for title, first in starts.items()
    )
    assert "What you need" in texts[starts["Rules"] - 1]
    assert overlapping_letters(pypdfium2.PdfDocument(data)[0]) == []


def test_several_games_get_shared_pieces_rules_and_a_booklet(cli):
    result = cli("kit", "hexris", "Six Sigma", "--without", "tokens,d10", "--backs", "long-edge", "-o", "a/b")
    names = ["hexris", "six-sigma", "all", "rules", "rules-booklet"]
    assert sorted(path.stem for path in Path("a/b").iterdir()) == sorted(names)
    for name in names:
        path = Path("a/b", f"{name}.pdf")
        assert re.search(rf"{re.escape(str(path))} \(A[45], {len(PdfReader(path).pages)} pages\)", result.out)
    texts = page_texts(Path("a/b/all.pdf").read_bytes())
    assert "both sides, flipped on the long edge" in texts[0] and "your own: tokens and d10" in texts[0]
    assert [
        sum(f"printkit print {sheet} --paper" in text for text in texts) for sheet in ("controller", "tokens")
    ] == [1, 0]


@pytest.mark.parametrize("game", list(catalog()), ids=lambda game: game.id)
def test_the_spreadsheet_form_is_a_log_that_takes_steps(game, cli):
    assert cli("print", "record", "--game", game.id, "-o", "form.csv").code == 0
    assert f"legal: {game.name}" in cli("check", "form.csv").out
    with Path("form.csv").open("a") as form:
        form.write(",P1,resign\n" if game.players[-1] > 1 else "resign,,\n")
    assert "resigned" in cli("check", "form.csv").out

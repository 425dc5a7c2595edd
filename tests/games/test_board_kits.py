"""The kits of the board and pencil games have their pieces, which fit their boards and the referee."""

import re
from itertools import combinations
from math import dist

import pytest

from printkit.drawing.shapes import Text, flatten, pieces
from printkit.drawing.theme import COLOUR
from printkit.games.catalog import catalog
from printkit.games.hexapawn.board import spell_move
from printkit.games.hexapawn.figure import box_label
from printkit.games.hexapawn.machine import LETTERS, bead_for, boxes
from tests.kit_support import inventory, kit
from tests.pdf_reading import MM, as_pdf, open_pdf, page_texts
from tests.small_type import small_type_by_page
from tests.support import printout, verdict

either_paper = pytest.mark.parametrize("paper", ["a4", "letter"])

PAWNS = {"pawn:white": 3, "pawn:black": 3, "point:c3": 1}
MACHINE = {f"matchbox:{box.number}": 1 for box in boxes()}
MACHINE |= {f"bead:{bead.box}{bead.letter}": 1 for box in boxes() for bead in box.beads}


@either_paper
@pytest.mark.parametrize(
    ("id", "options", "sheets", "needed"),
    [
        ("capture", {}, 1, {"board": 4, "point:a1": 4, "point:f6": 2}),
        ("capture", {"size": "4x6"}, 1, {"board": 4, "point:g5": 4}),
        ("capture", {"size": "20x25"}, 1, {"board": 1, "point:z21": 1}),
        ("pipelayer", {}, 1, {"board": 4, "point:b1": 4, "point:k10": 2}),
        ("pipelayer", {"size": 12}, 1, {"board": 1}),
        ("sprouts", {}, 1, {"board": 4, "spot 2": 4}),
        ("hexapawn", {}, 4, PAWNS | MACHINE),
        ("hexapawn", {"quick": True}, 1, PAWNS | {"matchbox:1": 0}),
        ("hexapawn", {"size": "4x4"}, 1, {"pawn:white": 4, "pawn:black": 4, "matchbox:1": 0}),
        ("pegs", {}, 1, {"peg": 32, "point:g5": 1}),
        ("pegs", {"quick": True}, 1, {"peg": 14, "point:e5": 1}),
        ("pegs", {"without": "rules"}, 1, {"peg": 32, "parts": 0}),
        ("phutball", {}, 2, {"ball": 1, "man": 60, "point:p19": 1}),
        ("phutball", {"quick": True}, 1, {"ball": 1, "man": 32, "point:j9": 1}),
    ],
)
def test_a_kit_has_its_pieces_on_few_legible_sheets(id, options, sheets, needed, paper):
    result = kit(id, paper, **options)
    found = inventory(result.pages)
    assert {name: found[name] for name in needed} == needed
    assert result.sheets_of_paper == sheets
    assert small_type_by_page(result) == {}


@either_paper
@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize(("id", "piece"), [("phutball", "man"), ("pegs", "peg"), ("hexapawn", "pawn:white")])
def test_a_piece_leaves_a_gap_between_itself_and_its_neighbours(id, piece, quick, paper):
    found = [each for page in kit(id, paper, quick=quick).pages for each in pieces(page.shapes)]
    width = next(min(each.box[2:]) for each in found if each.name == piece)
    place = next(each.box.width for each in found if each.name.startswith("point:"))
    assert 9 <= width <= place - 2


@pytest.mark.parametrize(
    ("id", "quick", "header", "step"),
    [
        ("capture", False, "Size: 3x3", "c4-d4"),
        ("capture", False, "Size: 5x5", "e6-f6"),
        ("pipelayer", False, "Size: 5", "j9-j11"),
        ("hexapawn", True, "Size: 3x3", "c1-c2"),
        ("phutball", True, "Size: 9x9", "j9"),
        ("phutball", False, "Size: 19x15", "p19"),
    ],
)
def test_a_game_on_a_kits_board_can_be_logged_from_its_labels(id, quick, header, step):
    shapes = kit(id, quick=quick).pages[-1].shapes
    labels = [(each.text, at.box(each.box).centre) for each, at in flatten(shapes) if isinstance(each, Text)]
    assert header in dict(labels)
    assert verdict(f"Game: {id}\n{header}\n{step}").status == "legal"
    points = [each for each in pieces(shapes) if each.name.startswith("point:")]
    assert {f"point:{name}" for name in step.split("-")} <= {each.name for each in points}
    for point in points:
        (x, y), name = point.box.centre, point.name.removeprefix("point:")
        assert any(text == name[0] and abs(at[0] - x) < 0.1 for text, at in labels), name
        assert any(text == name[1:] and abs(at[1] - y) < 1 for text, at in labels), name


def test_no_move_letter_on_a_matchbox_covers_another():
    for box in boxes():
        shapes = flatten(box_label(box, COLOUR).shapes)
        letters = [
            at.box(each.box).centre for each, at in shapes if getattr(each, "text", "") in list(LETTERS)
        ]
        assert letters and all(dist(*pair) > 3.2 for pair in combinations(letters, 2)), box.number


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
    [("pegs", {"board": "triangle"}), ("pegs", {"board": "english"})],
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
    known = catalog().find(sheet).rules(**options).board.holes
    assert sorted(piece.name[6:] for piece in cells) == sorted(map(str, known))
    assert all(
        dist(labels[piece.name[6:]], piece.box.centre) < 14 for piece in cells if piece.name != "point:a1"
    )


def test_matchbox_arrows_are_the_legal_moves_both_ways_round():
    arrows = {name for name in inventory(printout("matchboxes").pages) if name.startswith("arrow:")}
    boards = [board for box in boxes() for board in (box.board, box.board.mirrored())]
    beads = ((bead_for(board, move), move) for board in boards for move in board.moves())
    assert arrows == {f"arrow:{bead.box}{bead.letter}:{spell_move(move)}" for bead, move in beads}

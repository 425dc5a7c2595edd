"""What every game's kit holds. Each family of games has a file for its own pieces."""

import re
from itertools import combinations
from math import hypot

import pytest
from PIL import ImageChops

from printkit.documents.chapters.document import Paragraph, walk, words
from printkit.documents.chapters.rulebook import Rulebook
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import Text, flatten, pieces
from printkit.games.catalog import catalog
from tests.kit_support import inventory, items, kit
from tests.pdf_reading import as_pdf, page_texts, pixels

PAPERS = ("a4", "letter")
RULEBOOK = Rulebook(catalog())

every_kit = pytest.mark.parametrize(
    ("id", "paper"), [(game.id, paper) for game in catalog() for paper in PAPERS]
)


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


@pytest.mark.parametrize("id", ["hexris", "steve", "six-sigma"])
def test_a_controller_game_has_a_turn_summary(id):
    assert lines_of(id, "turn") and inventory(kit(id).pages)["turn-summary"]


@every_kit
def test_a_kit_has_one_header_and_no_talk_of_logs(id, paper):
    result = kit(id, paper)
    assert inventory(result.pages[:1])["header"] == inventory(result.pages)["header"] == 1
    assert not re.findall(r"\b(?:logs?|referee|Game:)", " ".join(page_texts(as_pdf(result))))


@pytest.mark.parametrize("id", [game.id for game in catalog()])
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

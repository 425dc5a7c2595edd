"""Every chapter keeps the pattern that teaches, and the marks in a chapter's text mean what they should."""

import re
from pathlib import Path

import pytest

from printkit.documents.book.arrangement import NOTATION, chapters_of
from printkit.documents.book.pictures import picture_of
from printkit.documents.chapters.document import (
    Diagram,
    Heading,
    Items,
    Plate,
    marked,
    sections,
    spans_in,
    walk,
    words,
)
from printkit.documents.chapters.markdown import read_markdown
from printkit.documents.chapters.rulebook import Rulebook
from printkit.drawing.shapes import pieces
from printkit.drawing.theme import COLOUR
from printkit.games.catalog import catalog
from printkit.referee.judge import judge

RULEBOOK = Rulebook(catalog())
CHAPTERS = chapters_of(RULEBOOK, list(catalog()))
FIRST_RELEASE = Path(__file__).parents[1] / "first_release" / "rules_text"
ORDER = [
    "What you need",
    "Set-up",
    "A turn",
    "A turn in pictures",
    "How it ends",
    "Fine points",
    "An example",
    "Variants",
    "How to record it",
    "In brief",
    "Credit",
]


def each(chapters):
    return pytest.mark.parametrize("chapter", list(chapters), ids=lambda chapter: chapter.id)


every_chapter = each(CHAPTERS)
every_game = each(chapter for chapter in CHAPTERS if chapter.game)


def diagrams(blocks, kind):
    return [block for block in walk(blocks) if isinstance(block, Diagram) and block.kind == kind]


@every_game
def test_a_chapter_gives_its_aim_first_and_keeps_the_order(chapter):
    (_, _, opening, *_), *rest = sections(chapter.blocks)
    parts = {words(section[0].spans): section for section in rest}
    assert opening.spans[0].is_bold
    assert list(parts) == ORDER
    assert diagrams(parts["A turn in pictures"], "change") and diagrams(parts["An example"], "example")
    assert [item.number for item in chapter.rules] == list(range(1, len(chapter.rules) + 1))
    assert f"printkit kit {chapter.id}" in chapter.filled


@each(chapter for chapter in CHAPTERS if chapter.game or chapter.part("brief"))
def test_a_brief_stands_alone_with_an_aim_an_end_and_one_picture(chapter):
    items, picture = chapter.part("brief")
    assert isinstance(items, Items) and isinstance(picture, Diagram | Plate)
    leads = [item.blocks[0].spans[0] for item in items.items]
    assert all(lead.is_bold for lead in leads)
    assert leads[0].text == "Aim." and "End." in [lead.text for lead in leads]
    spans = list(spans_in([items, *chapter.part("turn")]))
    assert not any(span.link or span.sign for span in spans)
    assert not re.search(r"\b(log|referee|rule \d)\b", words(spans))


@every_chapter
def test_every_example_is_legal_exactly_as_it_is_shown(chapter):
    for example in diagrams(chapter.blocks, "example"):
        shown = picture_of(example, chapter, COLOUR).log
        assert "Game:" in shown
        assert [judgement.fault for judgement in judge(shown, catalog(), None)] == [None] * shown.count(
            "Game:"
        )


def test_each_sample_of_sprouts_notation_is_a_legal_first_step():
    for word, _ in catalog().find("sprouts").words:
        (judgement,) = judge(f"Game: Sprouts\n{word}", catalog(), None)
        assert judgement.fault is None, word


@every_chapter
def test_every_link_leads_somewhere(chapter):
    rules = {each.id: {"", NOTATION, *(item.name for item in each.rules)} for each in CHAPTERS}
    for span in spans_in(chapter.blocks):
        id, rule = span.target
        assert not span.link or rule in rules.get(id, ()), span.link


@every_chapter
def test_no_rule_has_lost_its_name(chapter):
    first = set(re.findall(r"\{#([a-z0-9-]+)\}", (FIRST_RELEASE / f"{chapter.id}.md").read_text("utf-8")))
    assert first <= {item.name for item in chapter.rules}


def test_spots_stay_put_from_one_panel_to_the_next():
    chapter = RULEBOOK.chapter("sprouts")
    *walked, region = diagrams(chapter.blocks, "change")
    for changes in (walked, [region]):
        panels = [part for block in changes for part in picture_of(block, chapter, COLOUR).parts]
        *earlier, last = [set(pieces(panel.shapes)) for panel in panels]
        assert all(len(spots) >= 3 and spots < last for spots in earlier)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("==Ours.==", "◊ Ours."),
        ("++Theirs++.", "§ Theirs."),
        ("A ==b== c ++**d**\n`e`++ f", "A ◊ b⌝ c § d e⌝ f"),
        ("C++ and C++, 1 ++ 2, a lone ++mark, +++", "C++ and C++, 1 ++ 2, a lone ++mark, +++"),
        ("`++a++` and `==b==`", "++a++ and ==b=="),
        ("a\ttab and `a\ttab`", "a tab and a tab"),
    ],
)
def test_marks_become_signs_and_stray_pluses_stay_text(typed, shown):
    (paragraph,) = read_markdown(typed)
    assert words(marked(paragraph.spans)).replace("\N{NO-BREAK SPACE}", " ") == shown


def test_a_marked_part_runs_to_the_next_heading():
    blocks = read_markdown("# T\n\n## Kurz {#brief}\n\none\n\ntwo\n\n### More {#turn}\n\nthree")
    chapter = CHAPTERS[0]._replace(blocks=blocks)
    assert [words(block.spans) for block in blocks if isinstance(block, Heading)] == ["T", "Kurz", "More"]
    found = [[words(block.spans) for block in chapter.part(name)] for name in ("brief", "turn", "none")]
    assert found == [["one", "two"], ["three"], []]

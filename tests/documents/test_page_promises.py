"""What every page promises, on the produced files. A sheet or a game that is added later is covered too.

Tiling has test_tiling.py; cutting and backs are here for every deck, and in depth in test_card_sheets.py.
"""

import re
import shlex
from functools import cache
from io import BytesIO
from math import dist, hypot
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
import shapely
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from printkit.base.errors import PrintkitError
from printkit.base.options import resolve
from printkit.base.seals import sealed
from printkit.drawing.geometry import IDENTITY, Box
from printkit.drawing.pages import Page
from printkit.drawing.paths import rect
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import Group, Symbol, Text, flatten, path_points, pieces
from printkit.drawing.shapes import Path as PathShape
from printkit.drawing.svg import to_svg
from printkit.drawing.theme import LABEL, MONO, THEMES
from printkit.games.catalog import catalog, find_sheet, sheet_names, users_of
from printkit.paper.settings import PAPERS
from tests.kit_support import kit
from tests.pdf_reading import MM, as_pdf, contrast, fonts_of, ink_box, overlapping_letters, page_texts, pixels
from tests.support import printout

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = "Zoë <b>&amp; {{ Ελένη }} Олег"
NOT_PIECES = {"move", "practice", "header", "guide", "turn-summary"}
CARD_KINDS = {"card", "decktet", "reference"}
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}

KITS = [f"kit {game.id}" for game in catalog()]
SUBJECTS = [*sheet_names(), *KITS]

every_sheet = pytest.mark.parametrize("sheet", sheet_names())
every_subject = pytest.mark.parametrize("sheet", SUBJECTS)
every_way = pytest.mark.parametrize(
    ("sheet", "paper", "ink"),
    [(sheet, paper, ink) for sheet in sheet_names() for paper in SIZES for ink in ("colour", "mono")]
    + [(sheet, *way) for sheet in KITS for way in (("a4", "colour"), ("letter", "colour"), ("a4", "mono"))],
)


def laid_out(subject, *settings, **options):
    """A sheet by its name, or `kit GAME`."""
    return (
        kit(subject[4:], *settings, **options) if subject in KITS else printout(subject, *settings, **options)
    )


@cache
def made(sheet, paper, ink):
    result = laid_out(sheet, paper, ink)
    return result, as_pdf(result)


def assert_margin_is_clear(data, margin):
    per_mm = 4
    for image in pixels(data, per_mm):
        left, top, right, bottom = ink_box(image, per_mm)
        room = min(left, top, image.width / per_mm - right, image.height / per_mm - bottom)
        assert room >= margin - 1.01 / per_mm


@every_way
def test_paper_and_scale_bar_are_true_size(sheet, paper, ink):
    result, data = made(sheet, paper, ink)
    assert PdfReader(BytesIO(data)).trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    per_mm, document = 40, pypdfium2.PdfDocument(data)
    for leaf, page, text in zip(result.leaves, document, page_texts(data), strict=True):
        width, height = (side * MM for side in page.get_size())
        assert sorted([width, height]) == pytest.approx(SIZES[paper], abs=0.01)
        assert (
            leaf.is_to_scale
            or {each.name.partition(":")[0] for each in pieces(leaf.drawing.shapes)} <= NOT_PIECES
        )
        if leaf.is_to_scale:
            # A thin strip through the bar's ticks, which shows each as a dark run.
            crop = [(width - 60) / MM, 7.6 / MM, 0, (height - 7.8) / MM]
            strip = page.render(scale=per_mm * MM, crop=crop).to_pil().convert("L")
            row = "".join("#" if strip.getpixel((x, 2)) < 128 else " " for x in range(strip.width))
            ticks = [(tick.start() + tick.end()) / 2 / per_mm for tick in re.finditer("#+", row)]
            assert [tick - ticks[0] for tick in ticks] == pytest.approx(range(0, 51, 10), abs=0.1)
            assert "50 mm" in text


@every_way
def test_nothing_is_in_the_margin(sheet, paper, ink):
    assert_margin_is_clear(made(sheet, paper, ink)[1], 6)


@every_subject
@pytest.mark.parametrize(("paper", "margin"), [("a4", 15), ("a5", 6), ("a3", 0), ("100x150", 10)])
def test_other_paper_keeps_its_margin_or_is_refused_with_a_remedy(sheet, paper, margin):
    try:
        result = laid_out(sheet, paper, margin=margin, title=AWKWARD)
    except PrintkitError as error:
        assert paper != "a3" and "use " in str(error)
    else:
        assert_margin_is_clear(as_pdf(result), margin)


@every_way
def test_no_text_overlaps(sheet, paper, ink):
    assert_text_is_apart(*made(sheet, paper, ink))


def assert_text_is_apart(result, data):
    for leaf, page in zip(result.leaves, pypdfium2.PdfDocument(data), strict=True):
        if not has_hidden_layers(leaf):
            assert overlapping_letters(page) == []


def has_hidden_layers(leaf):
    """A picture of folded paper has layers, and some of its print lies under them."""
    return not leaf.is_to_scale and any(clips for _, clips in clipped_texts(leaf.drawing.shapes))


def clipped_texts(shapes, matrix=IDENTITY, clips=()):
    for shape in shapes:
        if isinstance(shape, Text):
            yield shapely.Polygon([matrix(corner) for corner in shape.box.inset(0.2).corners]), clips
        elif isinstance(shape, Symbol):
            yield from clipped_texts(
                shape.shapes, matrix, (*clips, outline(shape.box.inset(-1).corners, matrix))
            )
        elif isinstance(shape, Group):
            inner = shape.matrix.then(matrix)
            own = [outline(path_points(shape.clip), inner)] if shape.clip else []
            yield from clipped_texts(shape.shapes, inner, (*clips, *own))


def outline(points, matrix):
    return shapely.Polygon([matrix(point) for point in points]).buffer(0.01)


@every_way
def test_no_text_on_a_piece_is_clipped(sheet, paper, ink):
    result, _ = made(sheet, paper, ink)
    for leaf, page in zip(result.leaves, result.pages, strict=True):
        texts = list(clipped_texts(page.shapes))
        assert texts
        assert not leaf.is_to_scale or all(clip.contains(text) for text, clips in texts for clip in clips)


def test_cut_mountain_and_valley_lines_differ_without_colour():
    assert MONO.cut.dash == ()
    assert len(MONO.valley.dash) == 2 and len(MONO.mountain.dash) == 4


@every_way
def test_no_page_is_blank_and_real_lines_keep_their_styles(sheet, paper, ink):
    result, _ = made(sheet, paper, ink)
    for leaf in result.leaves:
        shapes = [shape for shape, _ in flatten(leaf.drawing.shapes)]
        strokes = [shape.stroke for shape in shapes if isinstance(shape, PathShape) and shape.stroke]
        assert strokes
        assert all(bool(stroke.dash) == (stroke.job == "fold") for stroke in strokes if stroke.job)


@every_way
def test_cuts_and_folds_have_colours_that_no_art_uses(sheet, paper, ink):
    theme = THEMES[ink]
    jobs = {theme.cuts: {"cut", "guide"}, theme.folds: {"fold"}}
    for page in made(sheet, paper, ink)[0].pages:
        for shape, _ in flatten(page.shapes):
            assert getattr(shape, "fill", getattr(shape, "colour", None)) not in jobs
            if stroke := getattr(shape, "stroke", None):
                assert stroke.job in jobs.get(stroke.colour, {None}), stroke


DECKS = {name for name in sheet_names() if "backs" in [option.name for option in find_sheet(name).options]}
KITS_WITH_CARDS = [f"kit {game.id}" for game in catalog() if any(need.sheet in DECKS for need in game.needs)]


@pytest.mark.parametrize("sheet", [*sorted(DECKS), *KITS_WITH_CARDS])
@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_backs_meet_fronts_when_the_whole_file_is_printed_two_sided(sheet, paper, flip):
    pages, count = laid_out(sheet, paper, backs=flip).pages, 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert (front.width, front.height) == (back.width, back.height) == pytest.approx(SIZES[paper])
        centres = [piece.box.centre for piece in pieces(back.shapes) if piece.name == "back"]
        turned = [(back.width - x, y) if flip == "long-edge" else (x, back.height - y) for x, y in centres]
        cards = [
            each.box.centre for each in pieces(front.shapes) if each.name.partition(":")[0] in CARD_KINDS
        ]
        assert len(cards) == len(turned)
        assert all(any(dist(card, each) < 0.05 for each in turned) for card in cards)
        count += len(cards)
    assert count >= 36


@every_subject
@pytest.mark.parametrize("paper", SIZES)
def test_mono_is_all_grey_and_loses_no_words(sheet, paper):
    (_, colour), (_, mono) = made(sheet, paper, "colour"), made(sheet, paper, "mono")
    for image in pixels(mono, 1.5):
        red, green, blue = image.split()
        assert max(ImageChops.difference(red, other).getextrema()[1] for other in (green, blue)) <= 2
    words = [set(re.findall(r"\w+", " ".join(page_texts(data)))) for data in (colour, mono)]
    assert words[0] <= words[1]


def without_text(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield shape._replace(shapes=tuple(without_text(shape.shapes)))
        elif isinstance(shape, Symbol):
            yield Group(tuple(without_text(shape.shapes)))
        elif not isinstance(shape, Text):
            yield shape


def faint_texts(page, per_mm=4):
    """Text that stands out less than WCAG asks, 4.5 to 1 or 3 to 1 if large, from the pixels behind it."""
    (behind,) = pixels(to_pdf([page._replace(shapes=tuple(without_text(page.shapes)))], ""), per_mm)
    behind = behind.convert("L")
    for text, matrix in flatten(page.shapes):
        if isinstance(text, Text) and text.text.strip():
            box = matrix.box(text.box._replace(y=text.y - text.font.cap_height, height=text.font.cap_height))
            area = behind.crop(
                [round(edge * per_mm) for edge in (box.x, box.y, box.right + 0.3, box.bottom + 0.3)]
            )
            ratio = contrast(int(text.colour[1:3], 16), ImageStat.Stat(area).median[0])
            is_large = text.font.points * hypot(matrix.a, matrix.b) >= (
                14 if "bold" in text.font.face else 18
            )
            if ratio < (3 if is_large else 4.5):
                yield text.text, round(ratio, 1)


@pytest.mark.parametrize(
    ("ink", "ground", "is_faint"), [("#767676", "#ffffff", False), ("#636363", "#b6b6b6", True)]
)
def test_contrast_is_measured_against_what_is_really_behind_the_text(ink, ground, is_faint):
    page = Page(50, 50, (rect(Box(0, 0, 50, 50), ground), Text(5, 25, "Grey", LABEL, ink)))
    assert bool(list(faint_texts(page))) == is_faint


@every_subject
@pytest.mark.parametrize("paper", SIZES)
def test_grey_text_is_legible(sheet, paper):
    result, _ = made(sheet, paper, "mono")
    for number, (leaf, page) in enumerate(zip(result.leaves, result.pages, strict=True), 1):
        if not has_hidden_layers(leaf):
            assert set(faint_texts(page)) == set(), f"page {number}"


@pytest.mark.parametrize("id", [game.id for game in catalog()])
@pytest.mark.parametrize(("paper", "ink"), [("a4", "colour"), ("letter", "mono")])
def test_a_quick_kit_keeps_its_margin_and_is_legible(id, paper, ink):
    result = kit(id, paper, ink, quick=True)
    data = as_pdf(result)
    assert_margin_is_clear(data, 6)
    assert_text_is_apart(result, data)
    for leaf, page in zip(result.leaves, result.pages, strict=True):
        if ink == "mono" and not has_hidden_layers(leaf):
            assert set(faint_texts(page)) == set()


@every_way
def test_fonts_are_ours_and_embedded_and_art_is_small_vectors(sheet, paper, ink):
    _, data = made(sheet, paper, ink)
    fonts = fonts_of(data)
    assert fonts and all(
        is_embedded and re.match("Gentium|DejaVu", name) for name, is_embedded in fonts.items()
    )
    assert b"/Subtype /Image" not in data
    assert len(data) < (400_000 if sheet in KITS else 200_000)


@every_subject
def test_a_title_stays_searchable_text(sheet):
    result = laid_out(sheet, title=AWKWARD)
    assert all(AWKWARD in text for text in page_texts(as_pdf(result)))
    root = ElementTree.fromstring(to_svg(result.pages[0], AWKWARD))
    assert AWKWARD in [text.text for text in root.iter(f"{SVG}text")]


@pytest.mark.parametrize("sheet", [*sheet_names(), KITS[0]])
def test_a_title_that_no_font_can_print_is_transliterated(sheet):
    with pytest.warns(Warning, match="WeiQi"):
        data = as_pdf(laid_out(sheet, title="围棋"))
    assert "WeiQi" in page_texts(data)[0]


@every_sheet
@pytest.mark.parametrize("paper", SIZES)
def test_svg_is_true_size_with_its_cuts_and_folds_in_groups(sheet, paper):
    page = made(sheet, paper, "colour")[0].pages[-1]
    root = ElementTree.fromstring(to_svg(page, sheet))
    width, height = root.get("viewBox").split()[2:]
    assert (root.get("width"), root.get("height")) == (f"{width}mm", f"{height}mm")
    assert sorted(map(float, (width, height))) == list(PAPERS[paper].size)
    paths = [shape for shape, _ in flatten(page.shapes) if isinstance(shape, PathShape) and shape.stroke]
    for layer, jobs in {"cut": ("cut", "guide"), "fold": ("fold",)}.items():
        drawn = root.findall(f"{SVG}g[@id='{layer}']//{SVG}path")
        assert len(drawn) == sum(path.stroke.job in jobs and bool(path.segments) for path in paths)


@every_way
def test_each_page_says_what_it_is_and_its_command_prints_it_again(sheet, paper, ink, cli):
    _, data = made(sheet, paper, ink)
    texts = page_texts(data)
    is_kit = sheet in KITS
    games = [catalog().find(sheet[4:])] if is_kit else users_of(sheet, resolve(find_sheet(sheet).options, {}))
    for number, text in enumerate(texts, 1):
        assert (
            f"page {number} of {len(texts)}" in text
            and ("Kit" if is_kit else find_sheet(sheet).title) in text
        )
        assert all(game.name in text for game in games)
    command = re.findall(r"printkit ((?:print|kit) \S+(?: --\S+ [^-\s]\S*)+)", texts[-1])[-1]
    assert cli(*shlex.split(command), "-o", "." if is_kit else "again.pdf").code == 0
    assert Path(f"{games[0].id}.pdf" if is_kit else "again.pdf").read_bytes() == sealed(data)


@every_sheet
def test_the_example_in_the_help_works(sheet, cli):
    example = re.search(r"Example:\s+printkit (.*)", cli("print", sheet, "--help").out)[1]
    assert cli(*shlex.split(example)).code == 0
    data = Path(f"{sheet}.pdf").read_bytes()
    assert_margin_is_clear(data, 6)
    assert overlapping_letters(list(pypdfium2.PdfDocument(data))[-1]) == []


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize(
    ("sheet", "options"),
    [
        *(("capture", {"size": size}) for size in ("1x1", "25x25", "1x25", "25x1")),
        ("capture", {"size": "2x2", "per_page": 9, "strip": False}),
        *(("pipelayer", {"size": size}) for size in (2, 12)),
        *(("sprouts", {"spots": spots, "per_page": count}) for spots, count in ((1, 6), (30, 1))),
        *(("hexapawn", {"size": size}) for size in ("3x1", "3x8", "8x1", "8x8")),
        *(("phutball", {"size": size}) for size in ("5x5", "25x25", "5x25", "25x5")),
        ("pegs", {"board": "european"}),
        *((sheet, {"edge": edge}) for sheet in ("hako-sonobe", "hako-net", "hako-mat") for edge in (20, 45)),
        *(
            (sheet, {"cards": cards})
            for sheet in ("hexris", "steve", "donsol", "decktet")
            for cards in ("travel", "90x130")
        ),
        *(("controller", {"game": game.id}) for game in users_of("controller")),
        ("record", {"game": "domine"}),
    ],
    ids=str,
)
def test_the_promises_hold_at_the_limits_of_each_option(sheet, options, paper):
    result = printout(sheet, paper, **options)
    data = as_pdf(result)
    assert_margin_is_clear(data, 6)
    assert_text_is_apart(result, data)


@pytest.mark.parametrize("paper", SIZES)
def test_the_calibration_crosses_meet_whichever_way_the_sheet_is_turned(paper):
    pages = printout("calibration", paper).pages
    crosses = [piece.box.centre for page in pages for piece in pieces(page.shapes) if piece.name == "cross"]
    assert crosses == [pytest.approx([side / 2 for side in SIZES[paper]])] * 2

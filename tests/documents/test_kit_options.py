"""What a kit holds when more or less is asked for, and how several kits share a file."""

import json
import re
import shlex
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from printkit import build_kit, print_sheet
from printkit.base.errors import PrintkitError
from printkit.base.seals import unsealed
from printkit.documents.kit.selection import droppable
from printkit.drawing.shapes import pieces
from printkit.games.catalog import catalog
from tests.kit_support import inventory, kit
from tests.pdf_reading import as_pdf, fonts_of, page_texts


def text_of(result):
    return " ".join(page_texts(as_pdf(result)))


def numbers_in(spans):
    bounds = [[int(number) for number in span.split("–")] for span in re.split(", | and ", spans)]
    return [number for span in bounds for number in range(span[0], span[-1] + 1)]


def pages_with(result, prefix):
    numbered = enumerate(result.pages, 1)
    return [
        number
        for number, page in numbered
        if any(each.name.startswith(prefix) for each in pieces(page.shapes))
    ]


@pytest.mark.parametrize(
    ("extra", "words"), [("rules", "Fine points"), ("record", "Result"), ("record", "printkit check")]
)
def test_with_adds_pages_after_those_to_play_with(extra, words):
    more = page_texts(as_pdf(kit("capture", extras=extra)))
    assert words not in more[0] and words in " ".join(more[1:])


def test_with_box_fits_the_box_to_the_kits_cards():
    mini, poker = (kit("donsol", extras="box", cards=cards) for cards in ("mini", "poker"))
    assert len(mini.pages) == len(kit("donsol").pages) + 1
    assert mini.leaves[-1].drawing != poker.leaves[-1].drawing


@pytest.mark.parametrize(
    ("id", "sheet"), [(game.id, name) for game in catalog() for name in droppable([game])]
)
def test_the_rules_stay_whatever_else_is_left_out(id, sheet):
    whole, rest = kit(id), kit(id, without=sheet)
    assert bool(inventory(rest.pages)["guide"]) == (sheet != "rules")
    assert inventory(whole.pages) - inventory(rest.pages), "something should have gone"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("capture --with rulez", "did you mean rules?"),
        ("capture --with box", "--with cannot add box to this kit: use rules or record."),
        ("capture --with rules --without rules", "both with and without rules"),
        ("capture --without capture,rules", "nothing of Capture to print"),
        ("capture --only 7S", "Capture's kit has none"),
        ("scoundrel --only KH", "not in Scoundrel's deck"),
        ("capture --board triangle", "--board is for Peg Solitaire, not for Capture"),
        ("capture phutball --size 4x4", "--size for Phutball cannot be"),
        ("hexapawn --size 4x4 --style labels", "with the matchbox machine: use 3x3"),
        ("donsol --thickness 0.3", "use --with box"),
        ("pegs --bord triangle", "--board"),
        ("donsol --bleed 7mm", "from 0mm to 6mm"),
        ("donsol --back-offset 1,1", "use --backs long-edge"),
    ],
)
def test_a_kit_that_cannot_be_made_says_why_and_writes_nothing(cli, words, cause):
    result = cli("kit", *words.split())
    assert result.code == 2 and cause in result.err and not list(Path().iterdir())


def test_a_bare_bleed_may_come_before_the_game(cli):
    assert cli("kit", "--bleed", "phutball", "-o", ".").code == 0
    assert (
        unsealed(Path("phutball.pdf").read_bytes())
        == as_pdf(kit("phutball", bleed=3))
        != as_pdf(kit("phutball"))
    )


def test_only_gives_a_kits_own_cards_and_nothing_else():
    result = kit("donsol", only="7s,QD")
    assert len(result.pages) == 1
    assert [name for name in inventory(result.pages) if ":" in name] == ["card:7S", "card:QD"]


def test_the_library_takes_what_the_command_does(cli):
    assert cli("kit", "domine", "--with", "record", "--without", "rules", "--bleed", "-o", "a").code == 0
    build_kit("domine", "b", extras=["record"], without="rules", bleed=True)
    assert Path("a/domine.pdf").read_bytes() == Path("b/domine.pdf").read_bytes()


@pytest.mark.parametrize("games", ["donsol", "capture domino-hunt"])
@pytest.mark.parametrize("backs", ["none", "manual", "long-edge"])
def test_the_header_gives_the_true_pages_of_the_cards(games, backs):
    result = kit(games, backs=backs)
    text = text_of(result)
    assert set(pages_with(result, ("card:", "back"))) <= set(
        numbers_in(re.search(r"Pages ((?:[–\d, ]|and)+) are best on card", text)[1])
    )
    if backs == "manual":
        reverse, fronts = map(
            numbers_in, re.search(r"pages (\S+) on the backs of pages ([–\d]+)", text).groups()
        )
        assert (reverse, fronts) == (pages_with(result, "back"), pages_with(result, "card:"))
        assert reverse[-1] == len(result.pages)


@pytest.mark.parametrize("extras", ["", "record,rules"])
def test_copies_of_a_kit_with_backs_print_two_sided_in_one_go(cli, extras):
    cli("kit", "donsol", "--backs", "long-edge", "--copies", "2", "--with", extras, "-o", ".")
    data = Path("donsol.pdf").read_bytes()
    texts = page_texts(data)
    assert PdfReader(BytesIO(data)).trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipLongEdge"
    sheets = list(zip(texts[::2], texts[1::2], strict=True))
    assert sum("· front" in front and "· back" in back for front, back in sheets) == 2 * 3
    assert ["page 1 of" in front and "left blank" in back for front, back in sheets].count(True) == 2


def test_all_games_together_share_what_is_the_same_and_lose_nothing():
    shelf = kit("")
    counts, data = inventory(shelf.pages), as_pdf(shelf)
    for game in catalog():
        assert not inventory(kit(game.id).pages) - counts, game.id
    assert [counts[name] for name in ("decktet:7SK", "domino:3-5", "header", "button:up")] == [1, 1, 14, 3]
    assert counts["card:QS"] == 3, "Donsol and Scoundrel print their own values"
    texts = page_texts(data)
    assert all(action in " ".join(texts) for action in catalog().find("hexris").buttons.values())
    assert len(data) < 2_000_000 and all(fonts_of(data).values())
    reader = PdfReader(BytesIO(data))
    starts = {each.title: reader.get_destination_page_number(each) for each in reader.outline}
    assert list(starts) == [game.name for game in catalog()]
    assert all(f"{name} · Kit · page {at + 1} of" in texts[at] for name, at in starts.items())
    assert re.search("Use .*dominoes.* from Domine", texts[starts["Domino Hunt"]])


@pytest.mark.parametrize(
    ("flags", "books"), [([], ["rules", "rules-booklet"]), (["--without", "rules"], []), (["--quick"], [])]
)
def test_several_games_get_one_file_of_all_and_their_rules(cli, flags, books):
    result = cli("kit", "capture", "Bridg-it", *flags, "-o", "a/b")
    names = ["capture", "pipelayer", "all", *books]
    assert sorted(path.stem for path in Path("a/b").iterdir()) == sorted(names)
    for path in (Path("a/b", f"{name}.pdf") for name in names):
        assert re.search(rf"{re.escape(str(path))} \(A[45], {len(PdfReader(path).pages)} page", result.out)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("pegs", {"board": "european"}),
        ("phutball", {"size": "7 x 5", "quick": True}),
        ("sprouts", {"spots": 5}),
    ],
)
def test_a_sheets_option_changes_the_kit_and_its_footer_prints_it_again(cli, game, options):
    (written,) = build_kit(game, "a", **options)
    data = written.paths[0].read_bytes()
    assert inventory(kit(game, **options).pages) != inventory(kit(game).pages)
    command = re.search(r"printkit (kit .*--paper \S+)", page_texts(data)[0])[1]
    assert cli(*shlex.split(command), "-o", "b").code == 0
    assert Path(f"b/{game}.pdf").read_bytes() == data


def test_an_option_goes_only_to_the_games_that_take_it(cli):
    assert cli("kit", "capture", "pegs", "--board", "triangle", "--quick", "-o", ".").code == 0
    assert unsealed(Path("capture.pdf").read_bytes()) == as_pdf(kit("capture", quick=True))
    assert "--board triangle" in page_texts(Path("all.pdf").read_bytes())[0]


def test_a_kit_knows_what_it_takes_to_make():
    made = kit("capture"), kit("hexapawn", quick=True), kit("hexapawn")
    assert [each.needs for each in made] == [("a pencil",), ("scissors",), ("scissors", "glue")]
    assert [each.on_card for each in made] == [False, True, True]


def test_thickness_deepens_the_box():
    thin, thick = (kit("donsol", extras="box", thickness=each) for each in ("0.2mm", "0.4mm"))
    assert thin.leaves[-1].drawing != thick.leaves[-1].drawing


def test_help_lists_the_options_of_the_games_named(cli):
    assert "--spots" in cli("kit", "sprouts", "--help").out
    assert "--spots" not in cli("kit", "--help").out


def test_the_library_refuses_an_option_that_no_kit_has():
    with pytest.raises(PrintkitError, match="did you mean board"):
        build_kit("pegs", "a", bord="triangle")


def test_list_helps_to_choose(cli):
    text, games = " ".join(cli("list").out.split()), json.loads(cli("list", "--json").out)
    assert "Ages and times are estimates" in text and "Also called Dots and Boxes." in text
    for game, declared in zip(games, catalog(), strict=True):
        figures = "{age}+ {minutes} {paper} / {quick_paper} {preparation} / {quick_preparation} {summary}"
        assert figures.format(**game) in text
        assert (game["paper"], game["quick_paper"]) == (declared.paper, declared.quick_paper)
        assert all(catalog().get(name) is declared for name in game["also_called"])


def test_the_books_from_a_second_process_are_those_from_one(cli):
    assert cli("kit", "capture", "pegs", "-o", "a").code == 0
    for written in build_kit(["capture", "pegs"], "b"):
        assert written.paths[0].read_bytes() == Path("a", written.paths[0].name).read_bytes()


def test_a_kit_without_cards_is_safe_to_print_two_sided_too(cli):
    assert "4 pages" in cli("kit", "domine", "--backs", "long-edge").out


def test_an_option_that_changes_nothing_says_so(cli):
    assert "--texture changed nothing" in cli("kit", "capture", "--texture").err
    assert "--title" in cli("puzzles", "hako", "--count", 1, "--title", "Hi", "-o", "x.log").err


def test_the_library_takes_cards_as_a_list():
    files = BytesIO(), BytesIO()
    for file, only in zip(files, (["AM", "7SK"], "AM,7SK"), strict=True):
        print_sheet("decktet", file, only=only)
    assert files[0].getvalue() == files[1].getvalue()

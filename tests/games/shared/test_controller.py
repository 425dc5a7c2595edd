"""The printed controller, and the small one in diagrams."""

import shlex
from itertools import combinations
from math import hypot
from pathlib import Path

import pytest

from printkit.art.decktendo.controller import controller, small_controller
from printkit.art.decktendo.tokens import TOKEN_DIAMETER
from printkit.base.errors import BadOption
from printkit.drawing.shapes import Text, flatten, pieces
from printkit.drawing.theme import COLOUR
from printkit.games.catalog import catalog
from printkit.model.pieces.buttons import BUTTONS
from tests.pdf_reading import as_pdf, page_texts
from tests.support import printout


def buttons_of(shapes):
    return {name.removeprefix("button:"): box for name, box in pieces(shapes) if name.startswith("button:")}


def texts(shapes):
    return [(shape.text, at.box(shape.box)) for shape, at in flatten(shapes) if isinstance(shape, Text)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_square_cut_token_fits_every_button(paper):
    (page,) = printout("controller", paper).pages
    buttons = buttons_of(page.shapes)
    assert set(buttons) == set(BUTTONS)
    assert all(min(box.width, box.height) > TOKEN_DIAMETER for box in buttons.values())
    assert all(buttons[name].width > hypot(TOKEN_DIAMETER, TOKEN_DIAMETER) for name in "ab")
    assert not any(one.inset(0.1).meets(other) for one, other in combinations(buttons.values(), 2))


@pytest.mark.parametrize("game", ["hexris", "six-sigma", "steve"])
def test_a_game_has_its_meanings_printed_and_its_id_in_the_footer(game):
    (text,) = page_texts(as_pdf(printout("controller", game=game)))
    assert set(" ".join(catalog().find(game).buttons.values()).split()) <= set(text.split())
    assert f"--game {game}" in text


def test_each_meaning_starts_or_ends_beside_its_own_button():
    shapes = controller(COLOUR, {button: f"<{button}>" for button in BUTTONS}).shapes
    found = dict(texts(shapes))
    for button, box in buttons_of(shapes).items():
        words = found[f"<{button}>"]
        assert words.centre[0] == pytest.approx(box.centre[0], abs=4)
        assert box.inset(-4).meets(words)


def test_long_meanings_keep_off_the_buttons_and_each_other():
    phrase = "Swap with the docket, as first press"
    pad = controller(COLOUR, dict.fromkeys(BUTTONS, phrase))
    rows = [box for text, box in texts(pad.shapes) if text in phrase and len(text) > 1]
    assert len(rows) > len(BUTTONS)
    assert not any(one.meets(other) for one, other in combinations(rows, 2))
    assert not any(row.meets(button) for row in rows for button in buttons_of(pad.shapes).values())


@pytest.mark.parametrize(("game", "cause"), [("capture", "does not use this sheet"), ("chess", "'chess'")])
def test_other_games_are_refused(game, cause):
    with pytest.raises(BadOption, match=f"{cause}.*hexris"):
        printout("controller", game=game)


def test_the_small_controller_counts_tokens_in_place_of_names():
    idle, pressed = (dict(texts(small_controller(presses, COLOUR).shapes)) for presses in ([], "aaba"))
    assert set(pressed) == {"Select", "Start", "3", "1"}
    assert pressed["3"].centre == pytest.approx(idle["A"].centre)
    assert pressed["1"].centre == pytest.approx(idle["B"].centre)


def test_a_makers_words_are_printed_as_typed_and_the_footer_prints_them_again(cli):
    own = ["--cartridge", "Zoë's <b>Hop</b>", "--a", " Jump  {high} ", "--lines", "Run $FAR.\nThen | STOP."]
    assert cli("print", "controller", *own, "-o", "own.pdf").code == 0
    data = Path("own.pdf").read_bytes()
    (text,) = page_texts(data)
    assert all(words in text for words in ("Zoë's <b>Hop</b>", "Jump {high}", "Run $FAR.", "STOP."))
    page = printout("controller", cartridge=own[1], a=own[3], lines=own[5]).pages[0]
    footer = " ".join(words for words, box in texts(page.shapes) if box.y > page.height - 20 and box.x < 10)
    assert cli(*shlex.split(footer.partition("printkit ")[2]), "-o", "again.pdf").code == 0
    assert page_texts(Path("again.pdf").read_bytes()) == [text]


def test_own_words_replace_a_games_one_by_one():
    words = dict(texts(printout("controller", game="hexris", up="Pause", start="").leaves[0].drawing.shapes))
    assert {"Pause", "Hexris", "Move it left"} <= set(words) and "Wait: it just falls" not in words


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        ({"a": "x" * 37}, "37 characters: use at most 36"),
        ({"down": "W" * 36}, "too wide"),
        ({"cartridge": "x" * 31}, "at most 30"),
        ({"lines": "a|b|c|d|e|f"}, "6 lines: use at most 5"),
        ({"b": "ring\a"}, "control character"),
    ],
)
def test_words_past_a_limit_are_refused(own, cause):
    with pytest.raises(BadOption, match=cause):
        printout("controller", **own)

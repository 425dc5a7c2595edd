"""A name that no font has is transliterated on paper, and shown as typed on a screen."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from printkit.base.output import heard_notices
from printkit.drawing.fonts import Font, transliterated
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import Text

LOG = "Game: Hexapawn\nPlayers: Ann, 李明\na1-a2 b3xa2 b1xa2 c3-c2\n"


@pytest.mark.parametrize("command", ["standings g.log", "replay g.log", "print capture --title 李明"])
def test_paper_has_latin_letters_and_says_so_once(cli, command):
    Path("g.log").write_text(LOG, "utf-8")
    result = cli(*command.split(), "-o", "x.pdf")
    assert result.code == 0 and result.err.count("'李明' as 'LiMing'") == 1
    assert "LiMing" in PdfReader("x.pdf").pages[0].extract_text()


def test_a_kit_takes_any_title(cli):
    result = cli("kit", "capture", "--title", "נועה", "-o", ".")
    assert result.code == 0 and "נועה" in result.err


def test_a_screen_has_the_name_as_typed(cli):
    Path("g.log").write_text(LOG, "utf-8")
    assert cli("replay", "g.log", "-o", "x.svg")[::2] == (0, "")
    texts = ElementTree.parse("x.svg").iterfind(".//{*}text")
    assert any("李明" in each.text and each.get("fill-opacity") is None for each in texts)
    assert cli("replay", "g.log", "-o", "x.html")[::2] == (0, "")
    assert "LiMing" not in Path("x.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Søren 李", "Søren Li"),
        ("Жанна", "Жанна"),
        ("a\u200db", "ab"),
        ("a\tb", "a b"),
        ("\0\U0010fffd", "��"),
    ],
)
def test_only_what_no_font_has_is_changed(typed, printed):
    assert transliterated(typed) == printed
    assert Font("serif", 10).width(typed) == Font("serif", 10).width(printed)


def test_the_tables_are_loaded_only_when_needed():
    program = "from printkit.drawing.fonts import runs; import sys; runs('sans', 'ø'); print(*sys.modules)"
    assert b"anyascii" not in subprocess.check_output([sys.executable, "-c", program])


def test_a_front_end_can_gather_the_message():
    page = Page(50, 50, (Text(5, 20, "李明 wins", Font("serif", 10), "#000000"),))
    with heard_notices() as heard:
        to_pdf([page], "")
    assert heard == ["No font in printkit has every character, so it printed '李明' as 'LiMing'."]

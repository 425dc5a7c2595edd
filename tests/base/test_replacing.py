"""A file is replaced only if printkit made it, nobody has changed it since, and it can be made again."""

from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from openpyxl.comments import Comment
from PIL import Image

import printkit
from printkit.base.output import Document, Notice
from printkit.base.seals import has_unbroken_seal, sealed, unsealed

LOG = b"Game: Capture\na1-b1\n"
PAGE = b"<!DOCTYPE html><p>Our club"
TWO_RUNS = {
    "x.pdf": ("print capture --size 2x2 -o x.pdf", "print capture --size 3x3 -o x.pdf"),
    "x.svg": ("print capture --size 2x2 -o x.svg", "print capture --size 3x3 -o x.svg"),
    "x.png": ("replay g.log --at 0 -o x.png", "replay g.log -o x.png"),
    "x.html": ("replay g.log -o x.html", "replay g.log --title Final -o x.html"),
    "x.xlsx": ("print record -o x.xlsx", "print record --game pegs -o x.xlsx"),
    "box-cut.svg": ("print box --cutter", "print box --cutter --count 20"),
}


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize(
    ("name", "data", "command"),
    [
        ("rules.pdf", b"%PDF-1.4 a stranger's", "book capture"),
        ("g.html", PAGE, "book capture -o g.html"),
        ("g.svg", b"<svg/>", "print capture -o g.svg"),
        ("g.log", b"a1-b1 banana", "print capture --format pdf -o g.log"),
        ("capture.pdf", LOG, "kit capture -o ."),
        ("c-2.svg", LOG, "print capture --copies 2 -o c.svg"),
        ("g.csv", b"No,Move\n1,a1-b1", "print record -o g.csv"),
    ],
)
def test_a_file_that_printkit_did_not_make_is_set_aside(cli, name, data, command):
    Path(name).write_bytes(data)
    result = cli(*command.split())
    kept = name.replace(".", "-kept-1.")
    assert result.code == 0 and f"{name} is now {kept}" in result.err
    assert files()[kept] == data != files()[name]


@pytest.mark.parametrize("name", TWO_RUNS)
def test_our_own_file_is_replaced_until_somebody_changes_it(cli, name):
    Path("g.log").write_bytes(LOG)
    first, second = (command.split() for command in TWO_RUNS[name])
    cli(*first)
    before = files()
    assert cli(*second).err == ""
    assert files().keys() == before.keys() and files()[name] != before[name]
    changed = files()[name] + b"\n% a note"
    Path(name).write_bytes(changed)
    cli(*first)
    assert files() == before | {name.replace(".", "-kept-1."): changed}


def test_a_change_to_any_byte_breaks_the_seal():
    picture = BytesIO()
    Image.new("L", (1, 1)).save(picture, "PNG")
    for body in (PAGE, picture.getvalue(), b"%PDF-1.7\nstartxref\n9\n%%EOF\n", b"PK\3\4 and so on\0\0"):
        data = sealed(body)
        assert has_unbroken_seal(data) and unsealed(data) == body and sealed(data) == data
        for at in range(len(data)):
            assert not has_unbroken_seal(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])


def test_sealed_files_are_valid_and_a_table_has_nothing_added(cli):
    Path("g.log").write_bytes(LOG)
    for name in ("x.pdf", "x.svg", "x.png", "x.xlsx"):
        cli(*TWO_RUNS[name][0].split())
    cli("print", "record", "-o", "x.csv")
    assert files()["x.pdf"].endswith(b"%%EOF\n")
    assert ElementTree.parse("x.svg").getroot().tag.endswith("svg")
    with Image.open("x.png") as image:
        image.verify()
    with ZipFile("x.xlsx") as archive:
        assert archive.testzip() is None and archive.comment.startswith(b"printkit seal")
    assert b"seal" not in files()["x.csv"]


def test_a_form_with_only_a_comment_on_a_cell_survives(cli):
    cli("print", "record", "-o", "form.xlsx")
    book = load_workbook("form.xlsx")
    book.active["A1"].comment = Comment("Ask about Friday", "Ann")
    book.save("form.xlsx")
    mine = files()["form.xlsx"]
    cli("print", "record", "-o", "form.xlsx")
    assert files()["form-kept-1.xlsx"] == mine


def test_rows_added_to_the_standings_survive(cli):
    Path("g.log").write_text("Game: Capture\nPlayers: Ann, Bo\na1-b1\nBo resigns\n")
    cli("standings", "g.log", "-o", "t.csv")
    assert "Kept" not in cli("standings", "g.log", "-o", "t.csv").err
    mine = files()["t.csv"] + b"3,Cy\r\n"
    Path("t.csv").write_bytes(mine)
    cli("standings", "g.log", "-o", "t.csv")
    assert files()["t-kept-1.csv"] == mine


@pytest.mark.filterwarnings("ignore::printkit.base.output.Notice")
def test_what_cannot_be_made_again_is_kept_every_time(tmp_path):
    pages = [PAGE + bytes([digit]) for digit in b"123"]
    for page in pages:
        Document((page,)).one_of_a_kind().save(tmp_path / "p.html")
    assert [path.read_bytes() for path in sorted(tmp_path.iterdir())] == pages


def test_a_link_is_set_aside_and_what_it_leads_to_is_untouched(tmp_path):
    (tmp_path / "g.log").write_bytes(LOG)
    (tmp_path / "g.pdf").symlink_to("g.log")
    with pytest.warns(Notice, match="g-kept-1.pdf"):
        printkit.print_sheet("capture", tmp_path / "g.pdf")
    assert (tmp_path / "g.log").read_bytes() == LOG and (tmp_path / "g-kept-1.pdf").is_symlink()


def test_nothing_is_set_aside_unless_all_can_be_written(cli):
    Path("c-1.svg").write_bytes(LOG)
    Path("c-2.svg").mkdir()
    assert cli("print", "capture", "--copies", "2", "-o", "c.svg").code == 2
    assert sorted(path.name for path in Path().iterdir()) == ["c-1.svg", "c-2.svg"]


def test_a_file_with_the_longest_name_can_be_set_aside(cli):
    Path("x" * 251 + ".svg").write_bytes(LOG)
    assert cli("print", "capture", "-o", "x" * 251 + ".svg").code == 0 and LOG in files().values()

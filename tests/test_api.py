"""The public library. A program written against these names must keep working."""

import dataclasses
import subprocess
import sys
from io import BytesIO, StringIO

import pytest

import printkit


def test_the_public_names_and_fields():
    functions = {"build_book", "build_kit", "check_file", "check_text", "list_games", "print_sheet"}
    functions |= {"make_puzzles", "make_standings", "open_file", "open_text", "start"}
    fields = {
        "Fault": ["line", "column", "text", "rule", "message"],
        "GameInfo": ["id", "name", "summary", "players", "minutes", "credit", "sheets"],
        "Puzzle": ["game", "task", "answer", "why"],
        "Solution": ["outcome", "best"],
        "Verdict": ["file", "line", "game", "status", "outcome", "score", "steps", "error", "notes"],
        "Written": ["paths", "pages", "paper", "advice"],
    }
    assert set(printkit.__all__) == {*functions, *fields, "Game", "PrintkitError"}
    for name, first in fields.items():
        assert [each.name for each in dataclasses.fields(getattr(printkit, name))][: len(first)] == first


def test_it_writes_files_and_prints_nothing(tmp_path, capsys):
    sheet = printkit.print_sheet(
        "capture", tmp_path / "c.pdf", size="3x3", per_page=2, strip=False, paper="letter", margin=8
    )
    (kit,) = printkit.build_kit("pegs", tmp_path, paper="a4", ink="mono")
    book = printkit.build_book(str(tmp_path / "b.pdf"), ["pegs"], booklet=True, paper="a4")
    assert (sheet.pages, sheet.paper, kit.paths, book.pages % 2) == (1, "Letter", (tmp_path / "pegs.pdf",), 0)
    assert all(each.paths[0].read_bytes().startswith(b"%PDF") for each in (sheet, kit, book))
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("options", [{"size": "0x0"}, {"sise": "3x3"}, {"paper": "b9"}, {"format": "doc"}])
def test_it_raises_its_own_error(tmp_path, options):
    with pytest.raises(printkit.PrintkitError, match="use "):
        printkit.print_sheet("capture", tmp_path / "c.pdf", **options)


def test_a_file_that_cannot_be_read_is_a_verdict(tmp_path):
    (found,) = printkit.check_file(tmp_path / "missing.log")
    assert (found.status, found.game, found.error.rule) == ("unreadable", None, None)


@pytest.mark.parametrize("format", ["pdf", "svg", "csv"])
def test_a_file_object_gets_the_same_bytes_as_a_path(tmp_path, format):
    path, stream = tmp_path / f"a.{format}", BytesIO()
    printkit.print_sheet("record", path)
    assert printkit.print_sheet("record", stream, format=format).paths == ()
    with path.with_stem("b").open("wb") as named:
        printkit.print_sheet("record", named)
    assert stream.getvalue() == path.read_bytes() == path.with_stem("b").read_bytes()


@pytest.mark.parametrize(("format", "start"), [(None, b"%PDF-1.7"), ("html", b"<!DOCTYPE")])
def test_a_book_goes_to_a_file_object(format, start):
    stream = BytesIO()
    printkit.build_book(stream, "capture", format=format)
    assert stream.getvalue().startswith(start)


@pytest.mark.parametrize(
    ("stream", "options", "words"),
    [(StringIO(), {}, "open for writing bytes"), (BytesIO(), {"format": "svg", "copies": 2}, "give a path")],
)
def test_a_file_object_that_will_not_do_is_left_empty(stream, options, words):
    with pytest.raises(printkit.PrintkitError, match=words):
        printkit.print_sheet("capture", stream, **options)
    assert not stream.getvalue()


THREADED = """
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
import printkit
from reportlab import rl_config

def job(number):
    path = Path(f"{number}.{['svg', 'pdf', 'png'][number // 4 % 3]}")
    printkit.print_sheet("record", path, paper="a5", title=f"Club {chr(0x3B1 + number)}")
    return path.read_bytes(), [each.status for each in printkit.check_text("Game: Pegs\\\\nd2-d4")]

sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(4) as pool:
    together = list(pool.map(job, range(12)))
assert together == list(map(job, range(12))) and rl_config.useA85
"""


def test_threads_get_what_calls_one_by_one_get(tmp_path):
    # In a new process, since the first use of each font and module is the most delicate.
    result = subprocess.run([sys.executable, "-c", THREADED], cwd=tmp_path, capture_output=True, check=False)
    assert (result.returncode, result.stderr) == (0, b"")

"""The public library. A program written against these names must keep working."""

import dataclasses

import pytest

import printkit


def test_the_public_names_and_fields():
    functions = {"build_book", "build_kit", "check_file", "check_text", "list_games", "print_sheet"}
    fields = {
        "Fault": ["line", "column", "text", "rule", "message"],
        "GameInfo": ["id", "name", "summary", "players", "minutes", "credit", "sheets"],
        "Verdict": ["file", "line", "game", "status", "outcome", "score", "steps", "error", "notes"],
        "Written": ["paths", "pages", "paper", "advice"],
    }
    assert set(printkit.__all__) == {*functions, *fields, "PrintkitError"}
    assert {
        name: [each.name for each in dataclasses.fields(getattr(printkit, name))] for name in fields
    } == fields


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

"""Nothing of the user's is lost to a file that printkit writes."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

LOG = "Game: Capture\na1-b1\n"


@pytest.mark.parametrize(
    ("name", "data", "command"),
    [
        ("g.html", LOG.encode(), "replay g.html -o g.html"),
        ("g.svg", b"a1-b1", "replay g.svg --game capture -o g.svg"),
        ("g.pdf", b"Game: Hexapawn\nMachine: matchbox\n", "learn g.pdf -o g.pdf"),
    ],
)
def test_a_log_is_never_replaced_by_what_is_made_from_it(cli, name, data, command):
    Path(name).write_bytes(data)
    result = cli(*command.split())
    assert result.code == 2 and f"{name} " in result.err and "another name" in result.err
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [(name, data)]


def test_a_book_is_not_saved_over_one_of_its_templates(cli):
    Path("book.html.j2").write_text('{% include "head.html" %}!')
    Path("head.html").write_text("<html>")
    assert "made from" in cli("book", "capture", "--templates", ".", "-o", "head.html").err


@pytest.mark.parametrize("target", ["x.pdf", "x.svg", "x --format pdf"])
def test_pages_may_be_printed_again_and_changed(cli, target):
    path = Path(target.split()[0])
    path.touch()
    seen = set()
    for size in ("2x2", "2x2", "3x3"):
        assert cli("print", "capture", "--size", size, "-o", *target.split())[::2] == (0, "")
        seen.add(path.read_bytes())
    assert len(seen) == 2


def test_a_files_mode_is_kept_and_a_read_only_one_is_refused(cli):
    path = Path("capture.pdf")
    path.touch(0o600)
    cli("print", "capture")
    before = path.read_bytes()
    assert before and path.stat().st_mode & 0o777 == 0o600
    path.chmod(0o444)
    assert "it is read-only" in cli("print", "capture", "--size", "2x2").err and path.read_bytes() == before


@pytest.mark.parametrize(
    ("before", "after", "stale"),
    [(4, 2, "n-3.svg and n-4.svg."), (2, 1, "n-1.svg and n-2.svg."), (1, 2, "n.svg.")],
)
def test_pages_left_from_a_longer_run_are_called_stale(cli, before, after, stale):
    first, second = (cli("print", "pegs", "--copies", count, "-o", "n.svg") for count in (before, after))
    assert first.err == "" and "Stale" in second.err and second.err.strip().endswith(f": {stale}")


@pytest.mark.parametrize("name", ["loop.pdf", "loop.pdf/x.pdf", "x" * 300 + ".pdf", "x" * 300 + "/x.pdf"])
@pytest.mark.parametrize("command", ["print capture", "kit capture", "play capture"])
def test_an_impossible_name_gets_one_line(cli, command, name):
    Path("loop.pdf").symlink_to("loop.pdf")
    result = cli(*command.split(), "-o", name)
    assert (result.code, result.err.count("\n")) == (2, 1)


def test_the_longest_name_can_be_written(cli):
    assert cli("print", "capture", "-o", "x" * 251 + ".svg").code == 0


def test_being_told_to_stop_in_the_middle_leaves_no_draft(tmp_path):
    program = """
import os, pathlib, signal
from printkit.base.files import write_whole
write = pathlib.Path.write_bytes
pathlib.Path.write_bytes = lambda *given: (write(*given), os.kill(os.getpid(), signal.SIGTERM))
write_whole({pathlib.Path(name): b"whole" for name in "ab"})
"""
    assert (
        subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=False).returncode
        == -signal.SIGTERM
    )
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"whole", "b": b"whole"}


def test_a_cutters_file_from_an_earlier_run_is_called_stale(cli):
    assert cli("print", "box", "--cutter").err == ""
    assert cli("print", "box", "--count", "20").err.endswith(": box-cut.svg.\n")

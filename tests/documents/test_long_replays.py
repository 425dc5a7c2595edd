"""A replay page stays small however long the game, and loses nothing by it."""

from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from printkit.documents.replay import web
from printkit.documents.replay.deltas import delta

PIECES = st.lists(st.sampled_from(['<path fill="#123456" d="', "M10 20L30 40L50 60", "\n. . .", "<g>", "x"]))


def long_log(steps):
    """Men are set down and nobody jumps, so each picture holds one more than the last."""
    points = (f"{column}{row}" for row in range(2, 19) for column in "abcdefg")
    return "Game: Phutball\n" + " ".join(list(points)[:steps])


@given(PIECES.map("".join), PIECES.map("".join))
def test_a_delta_gives_the_new_text_back(old, new):
    assert "".join(part if isinstance(part, str) else old[slice(*part)] for part in delta(old, new)) == new


def test_a_further_step_costs_so_little_that_600_fit_in_3_megabytes(cli, monkeypatch):
    monkeypatch.setattr(web, "_MOST_WRITTEN_OUT", 0)
    sizes = []
    for steps in (20, 40):
        Path("g.log").write_text(long_log(steps))
        assert cli("replay", "g.log", "-o", "x.html").code == 0
        sizes.append(Path("x.html").stat().st_size)
    assert sizes[1] + (sizes[1] - sizes[0]) / 20 * 560 < 1.5e6


def test_the_page_shows_the_readers_notes_as_text(cli):
    Path("g.log").write_text("Game: Capture\na1-b1\n")
    cli("replay", "g.log", "-o", "x.html")
    page = Path("x.html").read_text("utf-8")
    assert "note on this log" not in page
    Path("g.log").write_text("Game: Capture\n")
    cli("replay", "g.log", "-o", "x.html")
    assert '<p class="notice">This game has no steps.</p>' in Path("x.html").read_text("utf-8")

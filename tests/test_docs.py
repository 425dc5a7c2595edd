"""The commands, logs and code that the manual shows all work as it says."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import ImageChops

from docs import make_gallery
from printkit.games.catalog import sheet_names
from tests.pdf_reading import page_texts, pixels
from tests.support import verdict

ROOT = Path(__file__).parents[1]
PAGES = [
    ROOT / "README.md",
    ROOT / "CREDITS.md",
    ROOT / "CHANGELOG.md",
    *sorted((ROOT / "docs").glob("*.md")),
]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text("utf-8"), re.M | re.S)


COMMANDS_SHOWN = [
    pytest.param(command, shown, id=command)
    for page in PAGES
    for block in blocks(page, "console")
    for command, shown in re.findall(r"^\$ printkit (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)
]


@pytest.mark.parametrize(("command", "shown"), COMMANDS_SHOWN)
def test_a_command_gives_the_output_shown(cli, command, shown):
    shutil.copytree(ROOT / "examples", "examples")
    result = cli(*shlex.split(command))
    assert result.code == ("mistake" in command), result.err
    if shown:
        pattern = ".*".join(map(re.escape, shown.strip("\n").split("\n...")))
        assert re.fullmatch(pattern, result.out.strip("\n").replace("\\", "/"), re.S), result.out


def test_the_logs_shown_are_legal():
    chapters = (path.read_text("utf-8") for path in (ROOT / "rules_text").glob("*.md"))
    listings = [log for text in chapters for log in re.findall(r"^```\n(Game:.*?)^```$", text, re.M | re.S)]
    logs = [block for page in PAGES for block in blocks(page, "log")]
    assert logs and listings and {verdict(log).status for log in logs + listings} == {"legal"}


def test_the_library_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(blocks(ROOT / "docs/api.md", "python")[0], {})
    assert Path("out/all.pdf").exists()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]+`", "", page.read_text("utf-8"))
    for path, _, anchor in (link.partition("#") for link in re.findall(r"\]\((?!http)([^)]+)\)", prose)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


STALE = "run `make gallery`"


def test_the_gallery_shows_every_sheet_and_has_no_other_picture():
    assert re.findall(r"^## (.*)", (ROOT / "docs/gallery.md").read_text("utf-8"), re.M) == sheet_names(), (
        STALE
    )
    shown = {name for page in PAGES for name in re.findall(r"images/(\S+)\)", page.read_text("utf-8"))}
    assert shown == {path.name for path in (ROOT / "docs/images").iterdir()}


@pytest.mark.parametrize("lines", [make_gallery.gallery, make_gallery.games])
def test_the_pages_that_are_made_from_the_source_are_current(lines):
    assert (ROOT / f"docs/{lines.__name__}.md").read_text("utf-8") == "\n".join(lines()), STALE


def test_the_readme_has_the_table_of_games_and_opens_with_the_sampler():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert make_gallery.games_table() in readme, STALE
    assert "estimates" in readme and "(docs/sampler.pdf)" in readme.partition("\n## ")[0]


def test_the_sampler_is_current_and_small_and_fits_both_papers(cli):
    """Compared as rendered, since another version of reportlab or zlib may give other bytes."""
    assert cli(*make_gallery.SAMPLER, "-o", "new.pdf").code == 0
    kept, new = (ROOT / "docs/sampler.pdf").read_bytes(), Path("new.pdf").read_bytes()
    assert page_texts(kept) == page_texts(new), STALE
    assert len(kept) < 150_000 and len(pixels(kept)) == 2
    for old, image in zip(pixels(kept), pixels(new), strict=True):
        assert ImageChops.difference(old, image).convert("L").getextrema()[1] < 32, STALE
        assert old.width <= 210 * 4 + 1 and old.height <= 279.4 * 4 + 1


def test_adding_a_game_takes_one_folder_and_one_text(tmp_path):
    page = ROOT / "docs/adding-a-game.md"
    for folder in ("printkit", "rules_text", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    files = re.findall(r"^`(\S+)`\n\n(```+)\w+\n(.*?)^\2$", page.read_text("utf-8"), re.M | re.S)
    assert {str(Path(name).parent) for name, _, _ in files} == {
        str(Path("printkit/games/pile")),
        "rules_text",
    }
    for name, _, text in files:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    for folder in ("rules_text", "templates"):
        (tmp_path / folder).rename(tmp_path / "printkit" / folder)
    said = ""
    for command in blocks(page, "sh")[0].splitlines():
        said += subprocess.run(
            [sys.executable, "-m", *command.split()],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout
    assert "legal: Pile" in said and "take from 1 to 2 stones" in said
    (kit,) = page_texts((tmp_path / "out/pile.pdf").read_bytes())
    assert "Take the last stone" in kit and "Cut out 7 stones" in kit

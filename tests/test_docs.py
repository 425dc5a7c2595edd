"""The commands, logs and code that the manual shows all work as it says."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from printkit.catalog import sheet_names
from tests.support import verdict

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CREDITS.md", *sorted((ROOT / "docs").glob("*.md"))]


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


def test_the_gallery_shows_only_real_sheets():
    shown = re.findall(r"^## (.*)", (ROOT / "docs/gallery.md").read_text("utf-8"), re.M)
    assert shown and set(shown) <= set(sheet_names())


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
    assert (
        "legal: Pile" in said and "take from 1 to 2 stones" in said and (tmp_path / "out/pile.pdf").exists()
    )

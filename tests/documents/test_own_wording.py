"""People's own --text and --templates: all that the first release took still works, and none can do harm."""

import re
from pathlib import Path

import pytest

from printkit.documents.chapters.facts import facts_of
from printkit.documents.chapters.rulebook import Rulebook
from printkit.games.catalog import catalog
from tests.pdf_reading import page_texts

FIRST = Path(__file__).parents[1] / "first_release"


def own(name, text):
    Path("own").mkdir(exist_ok=True)
    Path("own", name).write_text(text, "utf-8")


def filled(text, game="donsol"):
    own("notes.md", text)
    with pytest.warns(UserWarning, match="notes.md"):
        sources = Rulebook(catalog(), Path("own")).sources
    return sources.render("notes.md", facts_of(catalog().find(game)))


@pytest.mark.parametrize("ending", ["pdf", "html"])
def test_the_first_releases_text_builds_a_book(cli, ending):
    result = cli("book", "--text", FIRST / "rules_text", "-o", f"b.{ending}")
    assert (result.code, result.err) == (0, "")
    data = Path(f"b.{ending}").read_bytes()
    text = " ".join(page_texts(data)) if ending == "pdf" else data.decode()
    assert "In brief" not in text and all(game.name.split()[-1] in text for game in catalog())


def test_a_chapter_may_quote_a_name_that_ours_no_longer_do(cli):
    assert filled("{{ HEALTH }} {{ ESCAPE }} {{ PACK | length }} {{ SEATS[1] }}") == "21 escape 52 P2"


@pytest.mark.parametrize(
    "text",
    [
        "{{ cycler.__init__.__globals__.os.mkdir('harm') }}",
        "{{ game.module('rules') }}",
        "{{ game['module']('rules') }}",
        "{{ (game | attr('module'))('rules') }}",
        "{{ (games | map(attribute='module') | first)('rules') }}",
        "{{ '{0.module}'.format(game) }}",
        "{{ ('{0.__init__.__globals__}' | attr('format'))(game) }}",
        "{{ game.rules() }}",
        "{{ RULES }}",
        "{% include '../secret.md' %}",
        "{% include secret %}",
    ],
)
def test_a_chapter_reaches_nothing_but_its_facts(cli, text):
    Path("secret.md").write_text("private")
    own("donsol.md", f"{{% set secret = {str(Path('secret.md').absolute())!r} %}}# Donsol\n{text}")
    Path("x.log").write_text("Game: Donsol\n[5D 7S 7C 2H] 9H")
    for command in (["rules", "donsol"], ["check", "x.log"]):
        result = cli(*command, "--text", "own")
        assert result.code == 2 and "donsol.md:2: " in result.err and "private" not in result.out
        assert re.search("unsafe|undefined|there is no file", result.err)
    assert not Path("harm").exists()


@pytest.mark.parametrize("text", ["path.with_name('harm').touch()", "path.parent", "game.module('rules')"])
def test_a_template_reaches_no_file_through_a_chapter(cli, text):
    own("book.html.j2", f"{{{{ chapters[1].{text} }}}}")
    result = cli("book", "capture", "--templates", "own", "-o", "b.html")
    assert result.code == 2 and "book.html.j2:1: " in result.err and "unsafe" in result.err


def test_a_chapter_changes_only_its_own_copies(cli):
    spoil = "{% set _ = ROWS.clear(), game.buttons.clear(), game['buttons'].clear() %}"
    show = "{{ ROWS | length }} {{ game.buttons | length }}"
    before = filled(show, "hexris")
    filled(spoil, "hexris")
    assert filled(show, "hexris") == before and "0" not in before


def test_ordinary_jinja_still_works(cli):
    text = (
        "{% set found = [] %}{% for rank, value in MONSTER_VALUES.items() %}{% set _ = found.append(value) %}"
        "{{ loop.cycle('a', 'b') }}{% endfor %} {{ found | max }} {{ game.name.upper() }} {{ JOKER.is_red }}"
        " {{ game.options[0].value() }}"
    )
    assert filled(text) == "ababa 21 DONSOL False " + catalog().find("donsol").options[0].default


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("Hexapawn.md", "# Bauern", "Hexapawn.md was not used (did you mean hexapawn.md?)"),
        ("capture.md.txt", "# Käsekästchen", "(did you mean capture.md?)"),
        ("regeln.md", "# Regeln", "regeln.md was not used"),
        ("phrases.j2", '\n{% set titel = "x" %}', "phrases.j2:2: titel was not used (did you mean title?)"),
    ],
)
def test_what_is_not_used_gets_one_message_and_the_book_is_still_built(cli, name, text, words):
    own(name, text)
    result = cli("book", "capture", "--text", "own", "--templates", "own", "-o", "b.html")
    assert (result.code, result.err.count("\n")) == (0, 1) and words in result.err


def test_a_file_in_the_wrong_folder_is_pointed_out(cli):
    own("phrases.j2", '{% set title = "Spiele" %}')
    assert "belongs in the folder that --templates names" in cli("rules", "capture", "--text", "own").err


def test_a_users_own_additions_get_no_message(cli):
    own("README.md", "My translation")
    own("phrases.j2", '{% set club = "Chess Club" %}')
    own("foot.html.j2", "{{ phrases.club }}")
    own("book.html.j2", '{% include "foot.html.j2" %}')
    assert cli("book", "capture", "--text", "own", "--templates", "own", "-o", "b.html")[::2] == (0, "")
    assert Path("b.html").read_text() == "Chess Club"


def test_a_phrase_without_its_quotes_is_explained(cli):
    own("phrases.j2", "\n{% set title = Spiele %}")
    result = cli("book", "capture", "--templates", "own")
    assert result.code == 2 and "phrases.j2:2: title is set to nothing: put its words in quotes" in result.err

"""`--lang`, PRINTKIT_LANG, a user's own catalogue, and `--text` on paper."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

import printkit
from printkit.base.catalogues import read
from printkit.base.language import Language, _, listing, ngettext, numeral, using
from printkit.games.catalog import catalog
from tests.documents.test_page_promises import assert_margin_is_clear
from tests.pdf_reading import page_texts
from tools import catalogues

TESTS = Path(__file__).parents[1]
HEADER = 'msgid ""\nmsgstr ""\n"Language: it\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'
PAGE = "page {number} of {count}"
AIM = "**Aim.** Capture more boxes than your opponent. A box is the square between four dots."


def po(*pairs, header=HEADER):
    return header + "".join(f'msgid "{english}"\nmsgstr "{own}"\n\n' for english, own in pairs)


ITALIAN = po((PAGE, "pagina {number} di {count}"), (AIM, "**Scopo.** Più quadrati & 50%."), ("Bat", "Pipì"))


def text_of(path):
    return " ".join(" ".join(page_texts(Path(path).read_bytes())).split())


def tag_of(path):
    return PdfReader(path).trailer["/Root"]["/Lang"]


@pytest.mark.parametrize("saved", [ITALIAN.encode(), ITALIAN.replace("\n", "\r\n").encode("utf-8-sig")])
def test_a_users_catalogue_reaches_a_kit_and_what_it_lacks_stays_english(cli, saved):
    Path("My It.po").write_bytes(saved)
    assert cli("kit", "capture", "--lang", Path("My It.po").absolute()).code == 0
    text = text_of("out/capture.pdf")
    assert "pagina 1 di 1" in text and "Scopo. Più quadrati & 50%." in text and "Set up." in text
    assert '--lang "My It.po"' in text
    assert tag_of("out/capture.pdf") == "it"


def test_the_variable_sets_the_default_but_never_for_the_book(cli, monkeypatch):
    Path("it.po").write_text(ITALIAN, "utf-8")
    monkeypatch.setenv("PRINTKIT_LANG", "it.po")
    assert cli("kit", "capture", "pegs", "--with", "rules").code == 0
    assert "Scopo." in text_of("out/all.pdf") and "Capture more boxes" in text_of("out/capture.pdf")
    assert "Scopo." not in text_of("out/rules.pdf") and tag_of("out/rules.pdf").startswith("en")
    cli("print", "capture", "--lang", "en")
    assert "page 1 of 1" in text_of("capture.pdf")
    monkeypatch.setenv("PRINTKIT_LANG", "klingon")
    assert "PRINTKIT_LANG cannot be 'klingon': use en, fr" in cli("print", "capture").err
    assert cli("book", "capture", "--alone").code == 0


@pytest.mark.parametrize(
    "command", ["print capture", "puzzles capture --count 1", "learn --simulate 5"], ids=str
)
def test_the_footer_and_the_file_name_the_language(cli, command):
    assert cli(*command.split(), "--lang", "PT_br", "-o", "x.pdf").code == 0
    assert "--lang pt" in text_of("x.pdf") and tag_of("x.pdf") == "pt-BR"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (po((PAGE, "{number.__class__} {number} {count}")), "it.po:6: the translation of 'page"),
        (po((PAGE, "{number:>999999999} {count}")), "which the English has not"),
        (po((PAGE, "pagina {number}")), "lacks the blank {count}"),
        (po((PAGE, "{{number}} {count}")), "stray brace"),
        (po((AIM, "**Scopo.** {{ 7 * 7 }}")), "which the English has not"),
        (po((AIM, "**Scopo. Vinci.")), "has 1 of the mark '**'"),
        (po((PAGE, "{number}\\t{count}")), "control character"),
        (po(header=HEADER.replace("it", "")), "names no known language"),
        (po(header=HEADER.replace("it", "zz")), "names no known language"),
        (po(header=HEADER[:-1] + '"Plural-Forms: nplurals=2; plural=n/0;\\n"\n'), "faulty Plural-Forms"),
        (HEADER + "Hello there", "it.po:6: this is no line"),
        ("", "empty"),
    ],
    ids=lambda text: text[-24:],
)
def test_an_ill_formed_catalogue_is_refused_with_its_cause(cli, text, cause):
    Path("it.po").write_text(text, "utf-8")
    result = cli("print", "capture", "--lang", "it.po")
    assert result.code == 2 and cause in result.err
    assert not Path("capture.pdf").exists()


def test_a_plural_that_is_not_ours_and_a_fuzzy_entry_are_never_used():
    entries = (
        'msgid "{count} card"\nmsgid_plural "{count.real}"\nmsgstr[0] "x"\nmsgstr[1] "{count.real}"\n\n'
        '#, fuzzy\nmsgid "Bat"\nmsgstr "Mazza"\n'
    )
    with using(Language("it.po", (HEADER + entries).encode())):
        assert ngettext("{count} card", "{count} cards", 2) == "{count} cards"
        assert _("Bat") == "Bat"


@pytest.mark.parametrize(
    ("code", "words"),
    [("en", "a, b and c 25,000 2.5"), ("de", "a, b und c 25.000 2,5"), ("fr", "a, b et c 25\xa0000 2,5")],
)
def test_lists_and_numbers_follow_the_language(code, words):
    with using(Language(code)):
        assert f"{listing('abc')} {numeral(25000)} {numeral(2.5)}" == words


def test_threads_and_cached_art_keep_languages_apart(tmp_path):
    (tmp_path / "it.po").write_text(ITALIAN, "utf-8")

    def has_italian(lang):
        file = BytesIO()
        printkit.print_sheet("playing-cards", file, game="donsol", lang=lang)
        return "Pipì" in "".join(page_texts(file.getvalue()))

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(has_italian, ["en", tmp_path / "it.po", "en"])) == [False, True, False]


@pytest.mark.parametrize("command", ["print sampler", "puzzles capture --count 1"])
def test_a_title_that_starts_with_j_keeps_out_of_the_margin(cli, command):
    Path("it.po").write_text(po(("Capture", "Jogo")), "utf-8")
    assert cli(*command.split(), "--lang", "it.po", "-o", "x.pdf").code == 0
    assert_margin_is_clear(Path("x.pdf").read_bytes(), 6)


def test_english_loads_no_catalogue(tmp_path):
    script = (
        "import printkit, sys; printkit.build_kit('capture', sys.argv[1]); sys.exit('babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path]).returncode == 0


def test_an_update_marks_a_reworded_message_fuzzy_and_drops_a_stale_one(tmp_path, monkeypatch):
    old = po(("Cut out all the cards.", "Ritaglia."), ("Gone", "Via"), ("Bat", "Pipì"))
    latest = read(po(("Cut out the cards.", ""), ("Bat", ""), ("Hat", "")).encode(), "")
    assert "stale: 'Gone'" in catalogues.shortcomings(read(old.encode(), ""), latest)
    (tmp_path / "it.po").write_text(old, "utf-8")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    new = read(catalogues.as_file(catalogues.updated("it", latest)), "")
    assert list(catalogues.shortcomings(new, latest)) == ["fuzzy: 'Cut out the cards.'", "missing: 'Hat'"]
    assert new["Cut out the cards."].string == "Ritaglia."


def own_chapter(id, brief):
    Path("text").mkdir(exist_ok=True)
    first = (TESTS / f"first_release/rules_text/{id}.md").read_text("utf-8")
    Path(f"text/{id}.md").write_text(f"{first}\n\n{brief}\n", "utf-8")


@pytest.mark.parametrize("folder", ["first_release/rules_text", "earlier_chapters"])
def test_chapters_for_older_releases_break_no_kit(cli, folder):
    result = cli("kit", "hexris", "hako", "sprouts", "donsol", "--quick", "--text", TESTS / folder)
    assert result.code == 0
    assert "Aim." in text_of("out/hexris.pdf")
    if "first" in folder:
        assert "hexris.md has no words under a heading marked {#brief}" in result.err


@pytest.mark.parametrize("count", [1, 20])
def test_a_users_brief_of_any_length_is_printed_whole(cli, count):
    bullets = [f"Regola {number}!" for number in range(count)]
    for game in catalog():
        own_chapter(game.id, "## Breve {#brief}\n\n" + "\n".join(f"- {each}" for each in bullets))
    result = cli("kit", "--quick", "--text", "text")
    assert result.code == 0, result.err
    for game in catalog():
        text = text_of(f"out/{game.id}.pdf")
        assert [each for each in bullets if each not in text] == [], game.id


def test_a_users_words_head_a_puzzle_sheet(cli):
    own_chapter("capture", "## Problemi {#puzzles}\n\nTraccia la linea.")
    assert cli("puzzles", "capture", "--count", "1", "--text", "text").code == 0
    assert "Traccia la linea." in text_of("puzzles.pdf")

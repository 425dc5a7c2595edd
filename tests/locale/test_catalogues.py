"""The catalogues are whole, current and sound. `make catalogues` brings them up to date."""

from functools import cache

import pytest

from printkit.base.catalogues import forms, read
from printkit.base.language import FOLDER, TRANSLATED
from printkit.drawing.fonts import load
from tools.catalogues import TEMPLATE, as_file, shortcomings, template, updated

latest = cache(template)
every_language = pytest.mark.parametrize("code", TRANSLATED, ids="lang_{}".format)


def catalogue(code):
    return read((FOLDER / f"{code}.po").read_bytes(), code)


def test_the_template_holds_every_marked_message_and_no_other():
    saved = read(TEMPLATE.read_bytes(), TEMPLATE.name)
    assert {(each.context, each.id) for each in saved} == {(each.context, each.id) for each in latest()}


@every_language
def test_no_translation_is_missing_stale_fuzzy_or_ill_formed(code):
    assert list(shortcomings(catalogue(code), latest())) == []


@every_language
def test_the_fonts_have_every_letter(code):
    letters = set()
    for message in catalogue(code):
        if message.id:
            letters |= set("".join(forms(message.string))) - set("".join(forms(message.id)))
    for face in ("serif", "sans"):
        assert {each for each in letters - {"\n"} if ord(each) not in load(face).face.charToGlyph} == set()


@every_language
def test_each_language_has_a_glossary(code):
    assert "| English |" in (FOLDER / f"{code}-glossary.md").read_text("utf-8")


def test_a_reworded_paragraph_keeps_each_languages_own_translation():
    latest = template()
    old = max((each.id for each in latest if not each.pluralizable), key=len)
    new = old.replace(" the ", " that ").replace(" a ", " one ")
    latest.delete(old)
    latest.add(new)
    for code in TRANSLATED:
        reworded = updated(code, latest)[new]
        assert (reworded.string, reworded.fuzzy) == (catalogue(code)[old].string, True)


def test_the_former_english_never_becomes_a_translators_comment(tmp_path, monkeypatch):
    po = updated("fr", latest())
    longest = max((each for each in po if not each.pluralizable), key=lambda each: len(each.id))
    longest.previous_id = [longest.id]
    longest.flags.add("fuzzy")
    (tmp_path / "fr.po").write_bytes(as_file(po))
    monkeypatch.setattr("tools.catalogues.FOLDER", tmp_path)
    assert updated("fr", latest())[longest.id].user_comments == []

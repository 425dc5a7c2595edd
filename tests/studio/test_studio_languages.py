"""Choose, Fold and Print in other languages."""

import json
import re
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from printkit.base.language import NAMES
from printkit.games.catalog import catalog
from printkit.studio import languages
from printkit.studio.app import create_app
from printkit.studio.site import service_worker
from tests.language_support import english_in, language_of

CLIENT = create_app().test_client()
PAGES = ["index", "fold", "fold-1", "fold-14", "fold-20", *(f"game-{game.id}" for game in catalog())]
NAMED = ["printkit studio", "printkit", "Letter", "{count}", "{file}", *NAMES.values()]


@pytest.mark.parametrize("page", PAGES)
def test_no_word_on_choose_or_fold_escapes_the_catalogue(page, monkeypatch):
    pseudo = language_of("pseudo")
    monkeypatch.setattr(languages, "Language", lambda code: pseudo)
    soup = BeautifulSoup(CLIENT.get(f"/{page}.html").text, "html.parser")
    # The last two show only on the English screens.
    for unseen in soup.select("pre, style, dialog, #loading"):
        unseen.decompose()
    words = [str(each) for each in soup.html.stripped_strings]
    for name in ("alt", "aria-label", "data-words"):
        words += [each[name] for each in soup.select(f"[{name}]:not(section)")]
    names = [*NAMED, *(name for game in catalog() for name in game.also_called)]
    assert [each for each in words if english_in(each, names)] == []


def test_a_translated_page_leads_to_pages_and_files_in_its_language():
    page = CLIENT.get("/game-hako.pt.html").text
    assert '<html lang="pt-BR"' in page
    links = set(re.findall(r'(?:href|src)="([^"]*)"', page))
    assert {"index.pt.html", "fold.pt.html", "kits/hako-a4.pt.pdf", "game-hako.html", "print.html"} <= links
    for name in ("kits/capture-a4", "sampler-letter"):
        assert PdfReader(BytesIO(CLIENT.get(f"/{name}.pt.pdf").data)).trailer["/Root"]["/Lang"] == "pt-BR"
    assert CLIENT.get("/print.pt.html").status_code == CLIENT.get("/index.xx.html").status_code == 404


@pytest.mark.parametrize(("sent", "tag"), [("de", "de"), ("printkit/locale/de.po", "en")])
def test_print_takes_a_language_but_never_a_file(sent, tag, monkeypatch):
    monkeypatch.setenv("PRINTKIT_LANG", "fr")
    file = CLIENT.post("/files/print", data={"job": "capture", "lang": sent})
    assert PdfReader(BytesIO(file.data)).trailer["/Root"]["/Lang"] == tag


def test_a_device_keeps_only_its_own_languages_files():
    own = {"fold.html": ["en"], "kits/pegs-a4.fr.pdf": ["fr"], "python/pt_BR-1.zip.xz": ["pt"]}
    script = service_worker(dict.fromkeys([*own, "index.html", "play.html", "python/printkit-1.zip.xz"], b""))
    assert json.loads(re.search(rb"NEEDED_BY = (.*);", script)[1]) == own

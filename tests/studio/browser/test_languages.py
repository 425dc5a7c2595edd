"""Choose and Fold follow the browser's language, on a server and on a static site."""

import re
from io import BytesIO

from pypdf import PdfReader

OTHER_LANGUAGES = re.compile(r"\.(es|de|pt)\.|python/(es|de|pt)[-_]|^(game-|fold|kits/|sampler)[\w-]*\.\w+$")


def tag_of(pdf):
    return PdfReader(BytesIO(pdf)).trailer["/Root"]["/Lang"]


def switch(visitor, code):
    visitor.press(".languages summary")
    visitor.press(f"[hreflang={code}]")


def test_the_switch_overrules_the_browser_and_is_remembered(local, newcomer, expect):
    visitor = newcomer(local, locale="fr-CA")
    page, html = visitor.page, visitor.page.locator("html")
    expect(html).to_have_attribute("lang", "fr")
    visitor.press("a[href^=game-capture]")
    assert tag_of(visitor.download(".kit a >> nth=0")) == "fr"
    for code in ("de", "en"):
        switch(visitor, code)
        expect(html).to_have_attribute("lang", code)
        page.goto(f"{local}fold-2.html")
        expect(html).to_have_attribute("lang", code)
        visitor.press("#back")
        visitor.press("#back")
    visitor.check()


def test_a_device_keeps_one_language_and_prints_in_it_offline(host, newcomer, expect):
    visitor = newcomer(host.home, locale="fr-FR")
    page, html = visitor.page, visitor.page.locator("html")
    expect(page.locator("#kept")).to_be_visible()
    assert [name for name in host.asked if OTHER_LANGUAGES.search(name)] == []
    host.cut = ("/",)
    page.goto(host.home)
    expect(html).to_have_attribute("lang", "fr")
    switch(visitor, "de")
    expect(page.locator("#failure")).to_be_visible()
    visitor.press("nav a[href^=index]")
    visitor.press("a[href^=game-capture]")
    assert tag_of(visitor.download(".kit a >> nth=0")) == "fr"
    visitor.press("a[href^='print.html#']")
    assert tag_of(visitor.download("[data-file] >> nth=0")) == "fr"
    host.cut = ()
    visitor.press("nav a[href^=index]")
    with visitor.context.expect_event("request", lambda request: request.url.endswith("fold-9.de.html")):
        switch(visitor, "de")
    assert visitor.errors == []

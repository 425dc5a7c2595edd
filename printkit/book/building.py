"""From a request for a book to the document."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from printkit.book.volume import PagePlan, Volume
from printkit.catalog import catalog
from printkit.chapters.rulebook import Rulebook
from printkit.drawing.rendering import render
from printkit.errors import BadOption
from printkit.output import Document
from printkit.paper.imposition import how_to_print, impose
from printkit.paper.settings import FLIP, Settings

FORMATS = ("pdf", "html")


def render_book(
    format: str,
    names: Iterable[str],
    settings: Settings,
    *,
    booklet: bool = False,
    flip: str | None = None,
    large_print: bool = False,
    text: Path | None = None,
    templates: Path | None = None,
) -> Document:
    """The rules of the named games, or of all, as a PDF or a web page."""
    games = catalog().select(names)
    if flip is not None and not booklet:
        raise BadOption("flip", "is for a booklet: add --booklet, or leave it out.")
    if booklet and format == "html":
        raise BadOption("booklet", "cannot be a web page: end the file's name in .pdf.")
    flip = str(FLIP.value(flip))
    rulebook = Rulebook(catalog(), text, templates)
    if format == "html":
        from printkit.book.web import web_page

        page = web_page(rulebook, games, settings, is_large=large_print)
        return Document((page.encode(),), paper="one web page")
    plan = PagePlan.on(settings, is_booklet=booklet, is_large=large_print)
    volume = Volume(rulebook, settings, plan)
    pages, title = volume.pages(games), volume.phrases["title"]
    if not booklet:
        return render(pages, format, title=title, paper=page_name(settings, plan))
    document = render(impose(pages, flip), format, title=title, paper=settings.paper.name)
    return replace(document, advice=how_to_print(document.pages, flip))


def page_name(settings: Settings, plan: PagePlan) -> str:
    name = settings.paper.name
    return name if plan.size == settings.paper.size else {"A4": "A5", "A3": "A4"}.get(name, f"half {name}")

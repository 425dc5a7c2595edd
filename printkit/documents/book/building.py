"""From a request for a book to the document."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from printkit.base.errors import BadOption
from printkit.base.output import Document
from printkit.documents.book.volume import PagePlan, Volume
from printkit.documents.chapters.rulebook import Rulebook
from printkit.drawing.pages import Page
from printkit.drawing.rendering import render
from printkit.games.catalog import catalog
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
    rulebook = Rulebook(catalog(), text, templates)
    if format == "html":
        from printkit.documents.book.web import web_page

        if _flip(booklet, flip):
            raise BadOption("booklet", "cannot be a web page: end the file's name in .pdf.")
        page = web_page(rulebook, catalog().select(names), settings, is_large=large_print)
        return Document((page.encode(),), paper="one web page").made_from(*rulebook.sources.loaded)
    pages = book_pages(
        names, settings, booklet=booklet, flip=flip, large_print=large_print, rulebook=rulebook
    )
    phrases, plan = (
        rulebook.sources.phrases(),
        PagePlan.on(settings, is_booklet=booklet, is_large=large_print),
    )
    paper = settings.paper.name if booklet else page_name(settings, plan)
    document = render(pages, format, title=phrases["title"], paper=paper, language=phrases["language"])
    if edge := _flip(booklet, flip):
        document = replace(document, advice=how_to_print(document.pages, edge))
    return document.made_from(*rulebook.sources.loaded)


def book_pages(
    names: Iterable[str],
    settings: Settings,
    *,
    booklet: bool = False,
    flip: str | None = None,
    large_print: bool = False,
    rulebook: Rulebook | None = None,
) -> list[Page]:
    """The book's pages, or a booklet's sides, before any file is made of them."""
    games, edge = catalog().select(names), _flip(booklet, flip)
    plan = PagePlan.on(settings, is_booklet=booklet, is_large=large_print)
    pages = Volume(rulebook or Rulebook(catalog()), settings, plan).pages(games)
    return [side._replace(flip=edge) for side in impose(pages, edge)] if edge else pages


def _flip(booklet: bool, flip: str | None) -> str | None:
    """How a booklet's sheets are turned over; None if it is no booklet."""
    if flip is not None and not booklet:
        raise BadOption("flip", "is for a booklet: add --booklet, or leave it out.")
    return FLIP.value(flip) if booklet else None


def page_name(settings: Settings, plan: PagePlan) -> str:
    name = settings.paper.name
    return name if plan.size == settings.paper.size else {"A4": "A5", "A3": "A4"}.get(name, f"half {name}")

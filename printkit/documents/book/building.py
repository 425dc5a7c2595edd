"""From a request for a book to the document."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.base.errors import BadOption
from printkit.base.output import Document
from printkit.documents.book.gatherings import MOST_PAGES
from printkit.documents.book.volume import PagePlan, Volume
from printkit.documents.chapters.rulebook import Chapter, Rulebook
from printkit.drawing.layout import batches
from printkit.drawing.pages import Page
from printkit.drawing.rendering import render
from printkit.games.catalog import catalog
from printkit.paper.imposition import how_to_print, impose_volumes, side_by_side
from printkit.paper.settings import FLIP, Settings

FORMATS = ("pdf", "html")


class Book(NamedTuple):
    """The pages of a file, before it is made."""

    pages: list[Page]
    title: str
    language: str
    paper: str
    advice: str = ""

    @property
    def sheets_of_paper(self) -> int:
        if self.pages[0].flip:
            return (len(self.pages) + 1) // 2
        return len(self.pages)

    def document(self) -> Document:
        made = render(self.pages, "pdf", title=self.title, paper=self.paper, language=self.language)
        return replace(made, advice=self.advice)


def render_book(
    format: str,
    names: Iterable[str],
    settings: Settings,
    *,
    booklet: bool = False,
    flip: str | None = None,
    large_print: bool = False,
    alone: bool = False,
    text: Path | None = None,
    templates: Path | None = None,
) -> Document:
    """The rules of the named games, or of all, as a PDF or a web page."""
    rulebook = Rulebook(catalog(), text, templates)
    if format == "html":
        from printkit.documents.book.web import web_offprint, web_page

        if _flip(booklet, flip):
            raise BadOption("booklet", "cannot be a web page: end the file's name in .pdf.")
        if alone:
            page = web_offprint(rulebook, _named_chapters(rulebook, names), settings, is_large=large_print)
        else:
            page = web_page(rulebook, catalog().select(names), settings, is_large=large_print)
        document = Document((page.encode(),), paper="one web page")
    else:
        document = lay_out_book(
            names,
            settings,
            booklet=booklet,
            flip=flip,
            large_print=large_print,
            alone=alone,
            rulebook=rulebook,
        ).document()
    return document.made_from(*rulebook.sources.loaded)


def lay_out_book(
    names: Iterable[str],
    settings: Settings,
    *,
    booklet: bool = False,
    flip: str | None = None,
    large_print: bool = False,
    alone: bool = False,
    rulebook: Rulebook | None = None,
) -> Book:
    """With `alone`, only the chapters named."""
    edge, rulebook = _flip(booklet, flip), rulebook or Rulebook(catalog())
    plan = PagePlan.on(settings, is_booklet=booklet, is_large=large_print)
    volume = Volume(rulebook, settings, plan)
    if not alone:
        games = catalog().select(names)
        if edge:
            return as_booklet(volume, volume.gatherings(games), edge)
        return as_pages(volume, volume.pages(games))
    chapters = _named_chapters(rulebook, names)
    pages = volume.offprint(chapters)
    if edge:
        book = as_booklet(volume, list(batches(pages, MOST_PAGES)), edge)
    elif plan.size == settings.paper.size:
        book = _titled(volume, pages, settings.paper.name)
    else:
        book = _titled(volume, side_by_side(pages), settings.paper.name)
    return book._replace(title=", ".join(chapter.title for chapter in chapters))


def as_pages(volume: Volume, pages: Sequence[Page]) -> Book:
    """For reading, or for printing on both sides of paper of their own size."""
    paper = volume.settings.paper
    name = paper.name
    if volume.plan.size != paper.size:
        name = {"A4": "A5", "A3": "A4"}.get(name, f"half {name}")
    return _titled(volume, [page._replace(flip="long-edge") for page in pages], name)


def as_booklet(volume: Volume, gatherings: Sequence[Sequence[Page]], flip: str) -> Book:
    sides = [side._replace(flip=flip) for side in impose_volumes(gatherings, flip)]
    advice = how_to_print([len(pages) for pages in gatherings], flip)
    return _titled(volume, sides, volume.settings.paper.name)._replace(advice=advice)


def _titled(volume: Volume, pages: list[Page], paper: str) -> Book:
    return Book(pages, volume.phrases["title"], volume.phrases["language"], paper)


def _named_chapters(rulebook: Rulebook, names: Iterable[str]) -> list[Chapter]:
    chapters = {chapter.id: chapter for chapter in map(rulebook.named, names)}
    if not chapters:
        raise BadOption("alone", "needs a chapter to print: name a game.")
    return list(chapters.values())


def _flip(booklet: bool, flip: str | None) -> str | None:
    """How a booklet's sheets are turned over; None if it is no booklet."""
    if flip is not None and not booklet:
        raise BadOption("flip", "is for a booklet: add --booklet, or leave it out.")
    return FLIP.value(flip) if booklet else None

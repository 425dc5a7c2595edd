"""From a request for a book to its file."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from printkit.book.volume import PagePlan, Volume
from printkit.catalog import shelf
from printkit.drawing.saving import save
from printkit.errors import BadOption
from printkit.files import write_whole
from printkit.output import Written, choose_format
from printkit.paper.imposition import how_to_print, impose
from printkit.paper.settings import FLIP, Settings
from printkit.rulebook.chapters import Rulebook


def write_book(
    path: Path,
    names: Iterable[str],
    settings: Settings,
    *,
    booklet: bool = False,
    flip: str | None = None,
    large_print: bool = False,
    text: Path | None = None,
    templates: Path | None = None,
) -> Written:
    """The rules of the named games, or of all, as the PDF or web page that the path's ending asks for."""
    games, format = shelf().select(names), choose_format(path, ("pdf", "html"))
    if flip is not None and not booklet:
        raise BadOption("flip", "is for a booklet: add --booklet, or leave it out.")
    if booklet and format == "html":
        raise BadOption("booklet", "cannot be a web page: end the file's name in .pdf.")
    flip = str(FLIP.value(flip))
    rulebook = Rulebook(shelf(), text, templates)
    if format == "html":
        from printkit.book.web import web_page

        write_whole({path: web_page(rulebook, games, settings, is_large=large_print).encode()})
        return Written((path,), 0, "one web page")
    plan = PagePlan.on(settings, is_booklet=booklet, is_large=large_print)
    volume = Volume(rulebook, settings, plan)
    pages, title = volume.pages(games), volume.phrases["title"]
    if not booklet:
        return save(pages, path, format, title=title, paper=page_name(settings, plan))
    written = save(impose(pages, flip), path, format, title=title, paper=settings.paper.name)
    return replace(written, advice=how_to_print(written.pages, flip))


def page_name(settings: Settings, plan: PagePlan) -> str:
    name = settings.paper.name
    return name if plan.size == settings.paper.size else {"A4": "A5", "A3": "A4"}.get(name, f"half {name}")

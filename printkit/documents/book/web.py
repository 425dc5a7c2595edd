"""The book as one self-contained web page, and its chapters for other pages."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from markupsafe import Markup

from printkit.base.language import ENGLISH, _
from printkit.documents.book.arrangement import (
    NOTATION,
    Division,
    arranged,
    chapters_of,
    names_in,
    standing_alone,
)
from printkit.documents.book.emblems import emblem
from printkit.documents.book.pictures import picture_of
from printkit.documents.chapters.document import (
    RULING_MARK,
    STANDARD_MARK,
    Diagram,
    Plate,
    Span,
    Spans,
    marked,
    reworded,
    sections,
)
from printkit.documents.chapters.rulebook import Chapter, Rulebook
from printkit.drawing.svg import SvgArtist
from printkit.drawing.theme import THEMES, Theme, theme_for
from printkit.model.game import Game
from printkit.paper.settings import Settings

_ZOOM = 1.3
"""A screen is read from further away than a page."""

Address = Callable[[str, str], str]
"""From a chapter's id and a rule's name, which may be empty, to a link; or to "" for no link."""


def web_page(rulebook: Rulebook, games: Sequence[Game], settings: Settings, *, is_large: bool) -> str:
    divisions = arranged(chapters_of(rulebook, games), rulebook.sources.phrases())
    return _page(rulebook, divisions, settings, {"is_large": is_large, "has_cover": True})


def web_offprint(
    rulebook: Rulebook, chapters: Sequence[Chapter], settings: Settings, *, is_large: bool
) -> str:
    """Only these chapters, with no cover or contents."""
    divisions = [(standing_alone(chapter),) for chapter in chapters]
    return _page(rulebook, divisions, settings, {"is_large": is_large, "has_cover": False})


def _page(rulebook: Rulebook, divisions: Sequence[Division], settings: Settings, form: dict[str, Any]) -> str:
    parts = [chapter for division in divisions for chapter in division]
    anchors = {each.id for each in parts} | {f"{each.id}.{name}" for each in parts for name in names_in(each)}

    def address(id: str, rule: str) -> str:
        return next((f"#{each}" for each in (f"{id}.{rule}", id) if each in anchors), "")

    context = _context(rulebook, THEMES[settings.ink]) | form
    context["phrases"] |= {"subtitle": settings.title} if settings.title else {}
    context["chapters"] = [_linked(each, rulebook, address) for each in parts]
    context["contents"] = [division[0] for division in divisions]
    return rulebook.sources.render("book.html.j2", context)


def web_chapter(rulebook: Rulebook, chapter: Chapter, link: Address, part: str | None = None) -> Markup:
    """A chapter, or one marked part of it, to stand in another page. Its title is the `<h1>`."""
    context = _context(rulebook, theme_for("colour"))
    shown = _linked(chapter if part else standing_alone(chapter), rulebook, link)
    context |= {"chapter": shown, "blocks": shown.part(part) if part else shown.blocks, "is_alone": True}
    page = rulebook.sources.render("chapter.html.j2", context)
    return Markup(page + str(context["definitions"]()))


def _linked(chapter: Chapter, rulebook: Rulebook, address: Address) -> Chapter:
    """With its signs, and its links made good."""

    def change(spans: Spans) -> Iterator[Span]:
        for span in marked(spans):
            if span.target[0] in rulebook.ids:
                yield span._replace(link=address(*span.target))
            else:
                yield span

    return chapter._replace(blocks=reworded(chapter.blocks, change))


def _context(rulebook: Rulebook, theme: Theme) -> dict[str, Any]:
    artist, phrases = SvgArtist(), rulebook.sources.phrases()
    if theme.language != ENGLISH:
        phrases |= {"before": _("Before"), "after": _("After"), "in_text": _("This position in text")}

    def figure(block: Diagram | Plate, chapter: Chapter) -> dict[str, object]:
        picture = picture_of(block, chapter, theme)
        prefixes = [f"{phrases[when]}: " for when in ("before", "after")] if len(picture.parts) > 1 else [""]
        parts = zip(picture.parts, prefixes, strict=True)
        images = [
            Markup(artist.inline(part.scaled(_ZOOM), prefix + picture.caption)) for part, prefix in parts
        ]
        return picture._asdict() | {"images": images}

    return {
        "phrases": phrases,
        "theme": theme,
        "ruling_mark": RULING_MARK,
        "standard_mark": STANDARD_MARK,
        "kind": lambda block: type(block).__name__.lower(),
        "sections": sections,
        "figure": figure,
        "emblem": lambda chapter: Markup(artist.inline(emblem(chapter.id, 17, theme), chapter.title)),
        "NOTATION": NOTATION,
        "definitions": lambda: Markup(artist.definitions()),
    }

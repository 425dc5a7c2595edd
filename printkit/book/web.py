"""The book as one self-contained web page."""

from collections.abc import Sequence

from markupsafe import Markup

from printkit.book.pictures import picture_of
from printkit.book.volume import chapters_of
from printkit.chapters.document import RULING_MARK, Diagram, Plate
from printkit.chapters.rulebook import Chapter, Rulebook
from printkit.drawing.svg import SvgArtist
from printkit.drawing.theme import THEMES
from printkit.model.game import Game
from printkit.paper.settings import Settings

_ZOOM = 1.3
"""A screen is read from further away than a page."""


def web_page(rulebook: Rulebook, games: Sequence[Game], settings: Settings, *, is_large: bool) -> str:
    artist, theme, phrases = SvgArtist(), THEMES[settings.ink], rulebook.sources.phrases()

    def figure(block: Diagram | Plate, chapter: Chapter) -> dict[str, object]:
        picture = picture_of(block, chapter, theme)
        prefixes = [f"{phrases[when]}: " for when in ("before", "after")] if len(picture.parts) > 1 else [""]
        parts = zip(picture.parts, prefixes, strict=True)
        images = [
            Markup(artist.inline(part.scaled(_ZOOM), prefix + picture.caption)) for part, prefix in parts
        ]
        return picture._asdict() | {"images": images}

    context = {
        "chapters": chapters_of(rulebook, games),
        "phrases": phrases | ({"subtitle": settings.title} if settings.title else {}),
        "theme": theme,
        "is_large": is_large,
        "ruling_mark": RULING_MARK,
        "kind": lambda block: type(block).__name__.lower(),
        "figure": figure,
        "definitions": lambda: Markup(artist.definitions()),
    }
    return rulebook.sources.render("book.html.j2", context)

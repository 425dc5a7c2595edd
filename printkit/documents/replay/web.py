"""Scenes as a web page to step through."""

from collections.abc import Sequence

from printkit.documents.chapters.rulebook import Rulebook
from printkit.documents.replay.scenes import Scene


def web_page(scenes: Sequence[Scene], first: int, title: str, rulebook: Rulebook) -> str:
    from markupsafe import Markup

    from printkit.drawing.svg import SvgArtist

    artist = SvgArtist()
    images = [
        Markup(artist.inline(each.drawing.scaled(1.5), f"{each.title}. {each.caption}")) for each in scenes
    ]
    context = {
        "title": title,
        "scenes": list(zip(scenes, images, strict=True)),
        "first": first,
        "definitions": Markup(artist.definitions()),
    }
    return rulebook.sources.render("replay.html.j2", context)

"""Scenes as a web page to step through."""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Sequence

from printkit.documents.chapters.sources import Sources
from printkit.documents.replay.deltas import delta
from printkit.documents.replay.scenes import Scene
from printkit.drawing.shapes import Drawing

_MOST_WRITTEN_OUT = 500_000
"""Bytes of positions that show with no script, as in a preview of mail. The last one always does."""
_NOTHING = Drawing(0, 0, ())


def web_page(scenes: Iterable[Scene], first: int, title: str, notes: Sequence[str]) -> str:
    """Each drawing is dropped as soon as it is written, so `scenes` should make them one at a time."""
    from markupsafe import Markup

    from printkit.drawing.svg import SvgArtist

    artist = SvgArtist()
    sources = Sources()
    shown: list[tuple[Scene, str]] = []
    deltas = []
    position = ""
    room = _MOST_WRITTEN_OUT
    for scene in scenes:
        before = position
        image = Markup(artist.inline(scene.drawing.scaled(1.5), f"{scene.title}. {scene.caption}"))
        position = sources.render("replay-position.html.j2", {"image": image, "in_text": scene.in_text})
        # Python and JavaScript count other characters differently.
        position = position.encode("ascii", "xmlcharrefreplace").decode()
        deltas.append(json.dumps(delta(before, position), separators=(",", ":")))
        room -= len(position)
        shown.append((scene._replace(drawing=_NOTHING, in_text=""), Markup(position if room > 0 else "")))
    shown[-1] = (shown[-1][0], Markup(position))
    context = {
        "title": title,
        "notes": notes,
        "scenes": shown,
        "first": first,
        "deltas": b64encode(zlib.compress(f"[{','.join(deltas)}]".encode())).decode(),
        "definitions": Markup(artist.definitions()),
    }
    return sources.render("replay.html.j2", context)

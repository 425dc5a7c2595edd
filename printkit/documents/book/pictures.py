"""A chapter's pictures. The referee plays each diagram, so an illegal one fails the build."""

from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from printkit.art.cards import decktet
from printkit.art.decktendo import controller
from printkit.art.look import Look
from printkit.base.errors import unknown
from printkit.documents.chapters.document import Diagram, Plate
from printkit.documents.chapters.rulebook import Chapter
from printkit.drawing.layout import column, row
from printkit.drawing.paths import arrow
from printkit.drawing.shapes import Drawing, Stroke
from printkit.drawing.theme import Theme
from printkit.games.catalog import catalog

_LEAST_SCALE = 0.66

_SHARED_ART = {"controller": controller, "decktet": decktet}


class Picture(NamedTuple):
    parts: tuple[Drawing, ...]
    """One drawing, or the two of a change."""
    caption: str
    log: str = ""
    """Shown beside an example."""
    in_text: str = ""
    """The position, for those who cannot see it."""

    def whole(self, theme: Theme, width: float = inf, least_scale: float = 0) -> Drawing:
        """A change's two parts stand side by side, unless that would make them too small for the width."""
        if len(self.parts) == 1:
            return self.parts[0]
        before, after = self.parts
        sign = Drawing(4, 4, (arrow((0, 2), (4, 2), Stroke(theme.soft, 0.4)),))
        beside = row([before, sign, after], 1)
        if beside.width * max(_LEAST_SCALE, least_scale) <= width:
            return beside
        return column([before, sign.turned(90), after], 1)


# A chapter with links is set more than once, until its page numbers hold.
@lru_cache(maxsize=128)
def picture_of(block: Diagram | Plate, chapter: Chapter, theme: Theme) -> Picture:
    if isinstance(block, Plate):
        return Picture((_plate(block, chapter)(theme),), block.caption)
    return _played(block, chapter, theme)


def _played(block: Diagram, chapter: Chapter, theme: Theme) -> Picture:
    # A kit whose picture is a plate need not wait for the referee to load.
    from printkit.documents.chapters.diagrams import as_shown, play_diagram, sequel
    from printkit.documents.replay.scenes import draw_position
    from printkit.referee.narration import picture

    match = play_diagram(block, chapter, catalog())
    count = len(match.steps)
    # Panels that show one game share its last position's frame, so that nothing moves between them.
    ending = match if (later := sequel(block, chapter)) == block else play_diagram(later, chapter, catalog())
    look = Look(
        theme, match.players.names, last=ending.state if match.state in ending.states else match.state
    )
    parts = [draw_position(match, count, look, is_marked=block.kind != "diagram")]
    if block.kind == "change":
        lines = match.lines
        if not lines:
            raise chapter.error(block.line, "A change needs at least one step.")
        parts.insert(0, draw_position(match, lines.index(lines[-1]), look, is_marked=False))
    log = as_shown(block, chapter) if block.kind == "example" else ""
    return Picture(tuple(parts), block.caption, log, picture(match, match.state))


def _plate(block: Plate, chapter: Chapter) -> Callable[[Theme], Drawing]:
    owner, _, name = block.name.partition("/")
    game = catalog().get(owner)
    module = game.module("figure") if game else _SHARED_ART.get(owner)
    plates: dict[str, Callable[[Theme], Drawing]] = getattr(module, "PLATES", {})
    if name not in plates:
        known = [f"{owner}/{each}" for each in plates] or [
            "one of the pictures that printkit's own text uses"
        ]
        raise chapter.error(block.line, unknown("picture", block.name, known))
    return plates[name]

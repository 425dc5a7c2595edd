"""Scenes on paper."""

from collections.abc import Sequence

from printkit.drawing.fonts import Font
from printkit.drawing.layout import batches, boxed, column, how_many_fit, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.pages import Page
from printkit.drawing.paths import line, rect
from printkit.drawing.shapes import Drawing, Stroke
from printkit.drawing.theme import STRONG, TITLE, WHITE, Theme
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.replay.scenes import Scene

_GAP = 6
_LEAST_SCALE = 0.68
_NARROWEST = 42


def storyboard(scenes: Sequence[Scene], title: str, frame: Frame) -> list[Page]:
    theme, (width, height) = frame.theme, frame.tall
    widest = max(scene.drawing.width for scene in scenes)
    columns = max(1, how_many_fit(width, max(widest * _LEAST_SCALE, _NARROWEST), _GAP))
    cell = (width + _GAP) / columns - _GAP
    scale = min(1, cell / widest)
    heading = caption(title, TITLE.fitted(title, width), theme.ink)
    pages = [[heading]]
    for some in batches(scenes, columns):
        strip = row((panel(scene, cell, scale, theme) for scene in some), _GAP, align=0)
        strip = strip.fitted(width, height - heading.height - _GAP)
        if sum(each.height + _GAP for each in pages[-1]) + strip.height > height:
            pages.append([])
        pages[-1].append(strip)
    leaves = [
        Leaf(Drawing(width, height, column(page, _GAP, align=0).shapes), is_to_scale=False) for page in pages
    ]
    return frame.pages(leaves)


def panel(scene: Scene, width: float, scale: float, theme: Theme) -> Drawing:
    """One scene under a rule and its title, with its caption."""
    colour, art = theme.red if scene.is_fault else theme.ink, scene.drawing.scaled(scale)
    rule = Drawing(
        width,
        0.4,
        (line((0.4, 0.2), (width - 0.4, 0.2), Stroke(colour, 0.8) if scene.is_fault else theme.hairline),),
    )
    words = paragraph(scene.caption, Font("serif", 9), colour, width)
    return column(
        [rule, paragraph(scene.title, STRONG, colour, width), boxed(art, width, art.height), words], 1.2
    )


def single(scene: Scene, theme: Theme) -> Page:
    """One scene on a page just large enough for it."""
    drawing = panel(scene, max(scene.drawing.width, 60), 1, theme).padded(4, 4)
    return Page(drawing.width, drawing.height, (rect(drawing.box, WHITE), *drawing.shapes))

"""Scenes on paper."""

from collections.abc import Sequence

from printkit.documents.replay.scenes import Scene
from printkit.drawing.fonts import Font
from printkit.drawing.layout import batches, boxed, column, how_many_fit, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.pages import Page
from printkit.drawing.paths import line, rect
from printkit.drawing.shapes import Drawing, Stroke
from printkit.drawing.theme import STRONG, TITLE, WHITE, Theme
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf

_GAP = 6
_LEAST_SCALE = 0.68
_NARROWEST = 42
_COMMENT = Font("italic", 9)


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
    is_flagged, art = scene.is_fault or scene.mark, scene.drawing.scaled(scale)
    colour = theme.red if scene.is_fault else theme.ink
    pen = Stroke(theme.red, 0.8) if is_flagged else theme.hairline
    parts = [
        Drawing(width, 0.4, (line((0.4, 0.2), (width - 0.4, 0.2), pen),)),
        paragraph(f"{scene.title}: a slip" if scene.mark else scene.title, STRONG, colour, width),
        boxed(art, width, art.height),
        paragraph(scene.caption, Font("serif", 9), colour, width),
    ]
    if scene.mark:
        parts.append(paragraph(scene.mark, Font("serif-bold", 9), theme.red, width))
    parts += (paragraph(" ".join(text.split()), _COMMENT, theme.soft, width) for text in scene.comments)
    return column(parts, 1.2)


def single(scene: Scene, theme: Theme) -> Page:
    """One scene on a page just large enough for it."""
    drawing = panel(scene, max(scene.drawing.width, 60), 1, theme).padded(4, 4)
    return Page(drawing.width, drawing.height, (rect(drawing.box, WHITE), *drawing.shapes))

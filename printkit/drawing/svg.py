"""Writes drawings as SVG: as a file to print or cut, or inline in a web page."""

from collections.abc import Hashable, Iterable
from typing import Any

import svgwrite

from printkit.base.output import printable
from printkit.drawing import fonts
from printkit.drawing.geometry import IDENTITY
from printkit.drawing.glyphs import UNITS_PER_EM, glyph
from printkit.drawing.numbers import brief, spaced
from printkit.drawing.pages import Page
from printkit.drawing.shapes import Dots, Drawing, Group, Job, Path, Segment, Shape, Stroke, Symbol, Text
from printkit.drawing.toolpaths import toolpaths

CUTTER_COLOURS: dict[Job, str] = {"cut": "#ff0000", "fold": "#0000ff"}
_STYLE = {"fill": "none", "fill-rule": "evenodd", "stroke-linecap": "round", "stroke-linejoin": "round"}
_SERIF = {"font_family": "Gentium Book Plus, Times New Roman, serif"}
_SANS = {"font_family": "DejaVu Sans, sans-serif"}
_VIEWERS_FONTS: dict[fonts.Face, dict[str, str]] = {
    "serif": _SERIF,
    "italic": _SERIF | {"font_style": "italic"},
    "serif-bold": _SERIF | {"font_weight": "bold"},
    "sans": _SANS,
    "sans-bold": _SANS | {"font_weight": "bold"},
}
_JOBS: tuple[Job, ...] = ("fold", "cut")
_LAYERS: dict[Job | None, Job] = {"fold": "fold", "cut": "cut", "guide": "cut"}


def to_svg(page: Page, title: str) -> bytes:
    """A page at true size, with its cut and fold lines in groups of those names."""
    artist = SvgArtist(parts_jobs=True)
    root = _root(page.width, page.height, size=(f"{brief(page.width)}mm", f"{brief(page.height)}mm"))
    root.set_desc(title=title)
    root.add(artist.group(page.shapes, None, id="art"))
    for job in _JOBS:
        layer = artist.group(page.shapes, job, id=job)
        if layer.elements:
            root.add(layer)
    root.defs.elements += artist.shared
    return _file(root)


def to_cutter_svg(page: Page) -> bytes:
    """Only a machine's paths, with no transforms or styles to inherit. Empty if nothing is to be cut."""
    strands = toolpaths(page)
    if not strands["cut"]:
        return b""
    size = f"{brief(page.width)}mm", f"{brief(page.height)}mm"
    root = svgwrite.Drawing(size=size, viewBox=spaced(0, 0, page.width, page.height), debug=False)
    root.elements.remove(root.defs)
    for job in filter(strands.get, _JOBS):
        layer = root.add(root.g(id=job))
        for strand in strands[job]:
            layer.add(root.path(_data(strand), fill="none", stroke=CUTTER_COLOURS[job], stroke_width=0.1))
    return _file(root)


def _file(root: Any) -> bytes:
    return f'<?xml version="1.0" encoding="utf-8"?>\n{root.tostring()}\n'.encode()


class SvgArtist:
    """Turns shapes into elements. Glyphs and symbols are defined once for all that it draws."""

    def __init__(self, *, parts_jobs: bool = False) -> None:
        self._parts_jobs = parts_jobs
        # In debug mode svgwrite rejects `aria-label`, and is three times slower.
        self._make = svgwrite.Drawing(debug=False)
        self._ids: dict[Hashable, str] = {}
        self.shared: list[Any] = []

    def inline(self, drawing: Drawing, alternative: str) -> str:
        """An `<svg>` for a web page, which must also hold `definitions()`."""
        size = f"{brief(drawing.width)}mm", f"{brief(drawing.height)}mm"
        root = _root(drawing.width, drawing.height, size=size, role="img", aria_label=alternative)
        root.add(self.group(drawing.shapes, None))
        return str(root.tostring())

    def definitions(self) -> str:
        root = _root(1, 1, size=(0, 0), aria_hidden="true", style="position:absolute")
        root.defs.elements += self.shared
        return str(root.tostring())

    def group(self, shapes: Iterable[Shape], job: Job | None, **attributes: str) -> Any:
        """The shapes' lines that have this job; or with none, everything else."""
        group = self._make.g(**attributes)
        group.elements += [element for shape in shapes if (element := self._element(shape, job)) is not None]
        return group

    def _element(self, shape: Shape, job: Job | None) -> Any:
        if isinstance(shape, Path):
            return self._path(shape, job)
        if isinstance(shape, Group):
            return self._nested(shape, job)
        if isinstance(shape, Symbol):
            return self._nested(Group(shape.shapes), job) if job else self._use(shape)
        if isinstance(shape, Text) and not job:
            return self._text(shape)
        if isinstance(shape, Dots) and shape.points and not job:
            dots = "".join(f"M{spaced(*point)}h.005" for point in shape.points)
            return self._make.path(dots, **_pen(Stroke(shape.colour, shape.diameter)))
        return None

    def _path(self, path: Path, job: Job | None) -> Any:
        stroke = (
            path.stroke
            if path.stroke and (_LAYERS.get(path.stroke.job) == job or not self._parts_jobs)
            else None
        )
        style = ({"fill": path.fill} if path.fill and not job else {}) | (_pen(stroke) if stroke else {})
        return self._make.path(_data(path.segments), **style) if style and path.segments else None

    def _nested(self, group: Group, job: Job | None) -> Any:
        element = self.group(group.shapes, job)
        if group.matrix != IDENTITY:
            element["transform"] = f"matrix({spaced(*group.matrix, places=5)})"
        if group.clip and element.elements:
            if group.clip not in self._ids:
                clip = self._share(group.clip, self._make.clipPath())
                clip.add(self._make.path(_data(group.clip), clip_rule="evenodd"))
            element["clip-path"] = f"url(#{self._ids[group.clip]})"
        return element if element.elements else None

    def _use(self, symbol: Symbol) -> Any:
        if symbol not in self._ids:
            self._share(symbol, self.group(symbol.shapes, None))
        return self._make.use(f"#{self._ids[symbol]}")

    def _text(self, text: Text) -> Any:
        if fonts.missing(text.text, text.font.face):
            return self._as_typed(text)
        scale = text.font.size / UNITS_PER_EM
        transform = f"matrix({spaced(scale, 0, 0, -scale, places=7)} {spaced(text.x, text.y)})"
        letters = self._make.g(transform=transform, fill=text.colour, fill_rule="nonzero")
        x = 0.0
        for face, run in fonts.runs(text.font.face, text.text):
            for char in run:
                data, advance = glyph(face, char)
                if data:
                    if (face, char) not in self._ids:
                        self._share((face, char), self._make.path(data))
                    letters.add(self._make.use(f"#{self._ids[face, char]}", x=round(x)))
                x += advance + (text.word_space / scale if char == " " else 0)
        if not self._parts_jobs:
            return letters
        both = self._make.g()
        both.elements += [letters, self._searchable(text)]
        return both

    def _as_typed(self, text: Text) -> Any:
        """In the viewer's own fonts, which have scripts that ours lack, and can join and order them."""
        at = brief(text.x), brief(text.y)
        style = _VIEWERS_FONTS[text.font.face] | {"font_size": brief(text.font.size), "fill": text.colour}
        return self._make.text(printable(text.text), at, **style)

    def _searchable(self, text: Text) -> Any:
        """Invisible real text over the outlines, to find, select and copy."""
        at = brief(text.x), brief(text.y)
        size, width = brief(text.font.size), brief(text.box.width)
        return self._make.text(text.text, at, font_size=size, textLength=width, fill="#000", fill_opacity=0)

    def _share(self, key: Hashable, element: Any) -> Any:
        element["id"] = self._ids[key] = f"d{len(self._ids)}"
        self.shared.append(element)
        return element


def _root(width: float, height: float, **attributes: Any) -> Any:
    return svgwrite.Drawing(viewBox=spaced(0, 0, width, height), debug=False, **_STYLE, **attributes)


def _data(segments: Iterable[Segment]) -> str:
    return "".join(segment[0] + spaced(*segment[1:]) for segment in segments)


def _pen(stroke: Stroke) -> dict[str, str]:
    dash = {"stroke_dasharray": spaced(*stroke.dash)} if stroke.dash else {}
    return {"stroke": stroke.colour, "stroke_width": brief(stroke.width)} | dash

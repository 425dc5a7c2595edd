"""Saves pages in any format. A writer is imported only when it is used."""

from collections.abc import Callable, Sequence
from pathlib import Path

from printkit.drawing.pages import Page
from printkit.files import write_whole
from printkit.output import Written

FORMATS = ("pdf", "svg", "png")


def save(pages: Sequence[Page], path: Path, format: str, *, title: str, paper: str = "") -> Written:
    """One PDF; or as SVG or PNG, `FILE-1.svg` and so on if there are several pages."""
    if format == "pdf":
        from printkit.drawing.pdf import to_pdf

        contents = {path: to_pdf(pages, title)}
    else:
        write = _page_writer(format)
        numbered = [path.with_stem(f"{path.stem}-{index + 1}") for index in range(len(pages))]
        names = numbered if len(pages) > 1 else [path]
        contents = {name: write(page, title) for name, page in zip(names, pages, strict=True)}
    write_whole(contents)
    return Written(tuple(contents), len(pages), paper)


def _page_writer(format: str) -> Callable[[Page, str], bytes]:
    if format == "svg":
        from printkit.drawing.svg import to_svg

        return to_svg
    from printkit.drawing.png import to_png

    return to_png

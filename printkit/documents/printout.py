"""Finished pages, and the document that they make: copies, the printer's order, and a cutter's files."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, NamedTuple

from printkit.base.errors import BadOption
from printkit.base.output import CUT_ENDING, Document, Written
from printkit.base.seals import sealed
from printkit.drawing.pages import Page
from printkit.drawing.rendering import render
from printkit.paper.card_backs import CUTTER
from printkit.paper.duplex import by_hand, how_to_turn
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf


@dataclass(frozen=True)
class DocumentToCut(Document):
    """A document with a file beside it for each page of pieces."""

    cuts: Mapping[int, bytes] = field(default_factory=dict)
    """By the page's number."""

    def contents(self, path: Path) -> dict[Path, bytes]:
        stems = {number: f"{path.stem}-{number}" if len(self.cuts) > 1 else path.stem for number in self.cuts}
        beside = {path.parent / f"{stems[number]}{CUT_ENDING}": data for number, data in self.cuts.items()}
        return super().contents(path) | beside

    def write(self, stream: IO[bytes]) -> Written:
        raise BadOption(CUTTER.name, "writes more files, so it cannot go to a file object: give a path.")


class Printout(NamedTuple):
    """One copy of a sheet or a kit."""

    name: str
    leaves: list[Leaf]
    pages: list[Page]
    needs: tuple[str, ...] = ()
    """For a kit: what its headers say that it takes, beside paper."""
    on_card: bool = False
    """For a kit: whether any page is best on card."""

    @property
    def sheets_of_paper(self) -> int:
        return sum(leaf.side != "back" for leaf in self.leaves)

    def document(self, format: str, title: str, settings: Settings, *, for_cutter: bool = False) -> Document:
        """All its copies. For a one-sided printer, the backs of every copy come last."""
        pages, sides = list(self.pages), [leaf.side for leaf in self.leaves] * settings.copies
        pages += [page._replace(bookmarks=()) for page in self.pages] * (settings.copies - 1)
        is_manual = any(leaf.flip == "manual" for leaf in self.leaves)
        if is_manual:
            pages = by_hand(pages, sides)
        made = render(pages, format, title=title, paper=settings.paper.name, language=settings.language.tag)
        if is_manual:
            made = replace(made, advice=how_to_turn(sides))
        cuts = self._cuts() if for_cutter else {}
        return DocumentToCut(**vars(made), cuts=cuts) if cuts else made

    def _cuts(self) -> dict[int, bytes]:
        from printkit.drawing.svg import to_cutter_svg

        files = {number: to_cutter_svg(page) for number, page in enumerate(self.pages, 1)}
        return {number: sealed(data) for number, data in files.items() if data}

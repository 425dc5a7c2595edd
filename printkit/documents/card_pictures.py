"""A deck as a print shop takes it: a folder with one picture for each card, and one for the back."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from printkit.base.errors import BadOption
from printkit.base.files import make_folder
from printkit.base.language import using
from printkit.base.options import resolve
from printkit.base.output import Document, Written, notice
from printkit.drawing.pages import Page
from printkit.drawing.png import DOTS_PER_INCH, to_png
from printkit.paper.card_backs import BACK_OFFSET, BACKS, BLEED, CUTTER, PER_CARD, USUAL_BLEED
from printkit.paper.card_size import CARDS
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Sheet


@dataclass(frozen=True)
class Pictures(Document):
    """Its path is a folder, which need not exist yet."""

    names: tuple[str, ...] = ()

    def contents(self, path: Path) -> dict[Path, bytes]:
        return {path / name: data for name, data in zip(self.names, self.files, strict=True)}

    def save(self, path: Path) -> Written:
        if path.suffix.lower() in (".pdf", ".png", ".svg") and not path.is_dir():
            raise BadOption(PER_CARD.name, f"fills a folder: give a name without {path.suffix}.")
        make_folder(path)
        return super().save(path)

    def write(self, stream: IO[bytes]) -> Written:
        raise BadOption(PER_CARD.name, "fills a folder, so it cannot go to a file object: give a path.")


def card_pictures(sheet: Sheet, given: Mapping[str, object], settings: Settings) -> Pictures:
    if BACKS not in sheet.options:
        raise BadOption(PER_CARD.name, f"is for a deck of cards, which {sheet.name} is not: leave it out.")
    own = dict(given)
    for option in (BACKS, BACK_OFFSET, CUTTER):
        if option.value(own.pop(option.keyword, None)) != option.value():
            raise BadOption(option.name, f"is for whole pages, and --{PER_CARD.name} has none: leave it out.")
    if settings.title or settings.copies > 1:
        notice("A picture of a card has no heading and no copies, so --title and --copies were not used.")
    if own.get(BLEED.keyword) is None:
        own[BLEED.keyword] = USUAL_BLEED
    values = resolve(sheet.options, own)
    seen: Counter[str] = Counter()
    files = {}
    with using(settings.language):
        leaves = list(sheet.draw(Frame(settings, sheet.title, ""), **values, per_card=True))
    for leaf in leaves:
        seen[leaf.note] += 1
        name = leaf.note if seen[leaf.note] == 1 else f"{leaf.note}-{seen[leaf.note]}"
        files[f"{name}.png"] = to_png(Page(*leaf.drawing), name)
    advice = f"Each card is {values[CARDS.keyword].extent}, with {values[BLEED.keyword]:g} mm of bleed."
    if sheet.credit:
        advice += f" The pictures have no footer, so keep this credit with them: {sheet.credit}"
    described = f"{len(files)} pictures at {DOTS_PER_INCH} dpi"
    return Pictures(tuple(files.values()), paper=described, advice=advice, names=tuple(files))

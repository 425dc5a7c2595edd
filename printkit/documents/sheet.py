"""One sheet, from its options to its pages and its document."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from printkit.base import spreadsheets
from printkit.base.language import _, using
from printkit.base.options import Option, resolve
from printkit.base.output import Document, notice
from printkit.documents.printout import DocumentToCut, Printout
from printkit.drawing.rendering import FORMATS
from printkit.games.catalog import catalog, users_of
from printkit.paper.card_backs import BACK_OFFSET, CUTTER, PER_CARD
from printkit.paper.contents import Brief
from printkit.paper.duplex import by_hand
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf, Sheet, flags_for


def frame_for(
    settings: Settings,
    name: str,
    command: Sequence[str],
    options: Iterable[Option[Any]],
    values: Mapping[str, Any],
    credit: str,
) -> Frame:
    """A frame whose footer gives the command with all its flags."""
    own = [option for option in options if option not in (BACK_OFFSET, CUTTER)]
    aside = flags_for([BACK_OFFSET], values) if BACK_OFFSET.keyword in values else []
    words = [*command, *flags_for(own, values), *settings.flags()]
    return Frame(settings, name, " ".join(words), credit, aside=" ".join(aside))


def lay_out(sheet: Sheet, given: Mapping[str, object], settings: Settings) -> Printout:
    """The sheet's pages, for its own options by keyword."""
    values = resolve(sheet.options, given)
    with using(settings.language):
        games = users_of(sheet.name, values)
        name = " · ".join(filter(None, [", ".join(_(game.name) for game in games), _(sheet.title)]))
        credit = sheet.credit and _(sheet.credit)
        frame = frame_for(settings, name, ["printkit print", sheet.name], sheet.options, values, credit)
        leaves = draw_sheet(sheet, frame, values)
        if values.get("backs") == "manual":
            leaves = by_hand(leaves, [leaf.side for leaf in leaves])
        return Printout(name, leaves, frame.pages(leaves))


def draw_sheet(sheet: Sheet, frame: Frame, values: Mapping[str, Any]) -> list[Leaf]:
    if sheet.quotes is None:
        return list(sheet.draw(frame, **values))
    return list(sheet.draw(frame, **values, briefs=_briefs(sheet.quotes(**values), frame)))


def formats_of(sheet: Sheet) -> tuple[str, ...]:
    return (*FORMATS, *spreadsheets.FORMATS) if sheet.table else FORMATS


def render_sheet(sheet: Sheet, given: Mapping[str, object], settings: Settings, format: str) -> Document:
    """All its copies, in one of its formats. `given` may also hold `cutter` and `per_card`."""
    own = dict(given)
    if PER_CARD.value(own.pop(PER_CARD.keyword, None)):
        from printkit.documents.card_pictures import card_pictures

        return card_pictures(sheet, own, settings)
    for_cutter = bool(CUTTER.value(own.pop(CUTTER.keyword, None)))
    if sheet.table and format in spreadsheets.FORMATS:
        document = _form(sheet.table(**resolve(sheet.options, own)), sheet.title, settings, format)
    else:
        printout = lay_out(sheet, own, settings)
        document = printout.document(format, settings.title or printout.name, settings, for_cutter=for_cutter)
    if for_cutter:
        note_if_uncut([document])
    return document


def note_if_uncut(documents: Iterable[Document]) -> None:
    if not any(isinstance(document, DocumentToCut) for document in documents):
        notice("There are no pieces here to cut out, so --cutter wrote nothing more.")


def _form(rows: list[list[str]], title: str, settings: Settings, format: str) -> Document:
    if settings.title or settings.copies > 1:
        notice(
            "A form for a spreadsheet has no heading and no copies, so --title and --copies were not used."
        )
    data = spreadsheets.to_csv(rows) if format == "csv" else spreadsheets.to_xlsx(rows, title)
    return Document((data,), paper="a form for a spreadsheet")


def _briefs(chapters: Iterable[str], frame: Frame) -> dict[str, Brief]:
    from printkit.documents.brief import ChapterBrief
    from printkit.documents.chapters.rulebook import Rulebook

    rulebook = Rulebook(catalog(), frame.settings.text, language=frame.settings.language)
    return {id: ChapterBrief(rulebook.chapter(id), frame.theme) for id in chapters}

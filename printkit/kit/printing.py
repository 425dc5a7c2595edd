"""One sheet, from its options to its pages and its document."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit import spreadsheets
from printkit.catalog import users_of
from printkit.drawing.pages import Page
from printkit.drawing.rendering import FORMATS, render
from printkit.options import resolve
from printkit.output import Document
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf, Sheet, flags_for


class Printout(NamedTuple):
    """One copy of a sheet."""

    sheet: Sheet
    name: str
    leaves: list[Leaf]
    pages: list[Page]


def lay_out(sheet: Sheet, given: Mapping[str, object], settings: Settings) -> Printout:
    """The sheet's pages, for its own options by keyword."""
    values = resolve(sheet.options, given)
    games = users_of(sheet.name, given.get("game"))
    name = " · ".join(filter(None, [", ".join(game.name for game in games), sheet.title]))
    command = " ".join(["printkit print", sheet.name, *flags_for(sheet.options, values), *settings.flags()])
    frame = Frame(settings, name, command, sheet.credit)
    leaves = list(sheet.draw(frame, **values))
    pages = frame.pages(leaves)
    return Printout(sheet, name, leaves, pages)


def formats_of(sheet: Sheet) -> tuple[str, ...]:
    return (*FORMATS, *spreadsheets.FORMATS) if sheet.table else FORMATS


def render_sheet(sheet: Sheet, given: Mapping[str, object], settings: Settings, format: str) -> Document:
    """All its copies, in one of its formats."""
    if sheet.table and format in spreadsheets.FORMATS:
        rows = sheet.table(**resolve(sheet.options, given))
        data = spreadsheets.to_csv(rows) if format == "csv" else spreadsheets.to_xlsx(rows, sheet.title)
        return Document((data,), paper="a form for a spreadsheet")
    printout = lay_out(sheet, given, settings)
    title = settings.title or printout.name
    return render(printout.pages * settings.copies, format, title=title, paper=settings.paper.name)

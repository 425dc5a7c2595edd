"""One sheet, from its options to its pages and its file."""

import csv
from collections.abc import Mapping
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from printkit.drawing.pages import Page
from printkit.drawing.saving import FORMATS, save
from printkit.files import write_whole
from printkit.options import resolve
from printkit.output import Written, choose_format
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf, Sheet, flags_for
from printkit.sheets import users_of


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
    return (*FORMATS, "csv") if sheet.table else FORMATS


def write_sheet(
    sheet: Sheet, given: Mapping[str, object], settings: Settings, path: Path | None, format: str | None
) -> Written:
    """Write the sheet; without a path, to a file in this folder that is named after it."""
    path = path or Path(f"{sheet.name}.{(format or 'pdf').lower()}")
    format = choose_format(path, formats_of(sheet), format)
    if sheet.table and format == "csv":
        text = StringIO()
        csv.writer(text).writerows(sheet.table(**resolve(sheet.options, given)))
        # Without the signature, Excel takes UTF-8 for the local code page.
        write_whole({path: text.getvalue().encode("utf-8-sig")})
        return Written((path,), 0, "a form for a spreadsheet")
    printout = lay_out(sheet, given, settings)
    title = settings.title or printout.name
    return save(printout.pages * settings.copies, path, format, title=title, paper=settings.paper.name)

"""One sheet, from its options to its pages and its document."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from printkit import spreadsheets
from printkit.catalog import catalog, users_of
from printkit.drawing.pages import Page
from printkit.drawing.rendering import FORMATS, render
from printkit.drawing.theme import Theme
from printkit.model.game import Game
from printkit.options import Option, resolve
from printkit.output import Document
from printkit.paper.card_backs import BACK_OFFSET
from printkit.paper.contents import Brief
from printkit.paper.duplex import by_hand, how_to_turn
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf, Sheet, flags_for


class Run(NamedTuple):
    """One copy of some pages."""

    leaves: list[Leaf]
    pages: list[Page]
    is_turned_by_hand: bool

    def document(self, format: str, title: str, settings: Settings) -> Document:
        """All its copies, in the order that the printer needs."""
        unmarked = [page._replace(bookmarks=()) for page in self.pages]
        pages, sides = list(self.pages), [leaf.side for leaf in self.leaves]
        for _ in range(settings.copies - 1):
            pages += unmarked
            sides += [leaf.side for leaf in self.leaves]
        if self.is_turned_by_hand:
            pages = by_hand(pages, sides)
        document = render(pages, format, title=title, paper=settings.paper.name)
        return replace(document, advice=how_to_turn(sides)) if self.is_turned_by_hand else document


class Printout(NamedTuple):
    """One copy of a sheet."""

    sheet: Sheet
    name: str
    leaves: list[Leaf]
    pages: list[Page]
    is_turned_by_hand: bool = False


def frame_for(
    settings: Settings,
    name: str,
    command: Sequence[str],
    options: Iterable[Option[Any]],
    values: Mapping[str, Any],
    credit: str,
) -> Frame:
    """A frame whose footer gives the command with all its flags."""
    own = [option for option in options if option is not BACK_OFFSET]
    aside = flags_for([BACK_OFFSET], values) if BACK_OFFSET.keyword in values else []
    words = [*command, *flags_for(own, values), *settings.flags()]
    return Frame(settings, name, " ".join(words), credit, aside=" ".join(aside))


def lay_out(sheet: Sheet, given: Mapping[str, object], settings: Settings) -> Printout:
    """The sheet's pages, for its own options by keyword."""
    values = resolve(sheet.options, given)
    games = users_of(sheet.name, given.get("game"))
    name = " · ".join(filter(None, [", ".join(game.name for game in games), sheet.title]))
    frame = frame_for(settings, name, ["printkit print", sheet.name], sheet.options, values, sheet.credit)
    leaves = draw_sheet(sheet, frame, values)
    is_by_hand = values.get("backs") == "manual"
    if is_by_hand:
        leaves = by_hand(leaves, [leaf.side for leaf in leaves])
    return Printout(sheet, name, leaves, frame.pages(leaves), is_by_hand)


def draw_sheet(sheet: Sheet, frame: Frame, values: Mapping[str, Any]) -> list[Leaf]:
    quoted = {"brief_of": lambda game: _brief_of(game, frame.theme)} if sheet.quotes_rules else {}
    return list(sheet.draw(frame, **values, **quoted))


def formats_of(sheet: Sheet) -> tuple[str, ...]:
    return (*FORMATS, *spreadsheets.FORMATS) if sheet.table else FORMATS


def render_sheet(sheet: Sheet, given: Mapping[str, object], settings: Settings, format: str) -> Document:
    """All its copies, in one of its formats."""
    if sheet.table and format in spreadsheets.FORMATS:
        rows = sheet.table(**resolve(sheet.options, given))
        data = spreadsheets.to_csv(rows) if format == "csv" else spreadsheets.to_xlsx(rows, sheet.title)
        return Document((data,), paper="a form for a spreadsheet")
    _, name, leaves, pages, is_by_hand = lay_out(sheet, given, settings)
    return Run(leaves, pages, is_by_hand).document(format, settings.title or name, settings)


def _brief_of(game: Game, theme: Theme) -> Brief:
    from printkit.chapters.rulebook import Rulebook
    from printkit.kit.brief import ChapterBrief

    return ChapterBrief(Rulebook(catalog()).chapter(game.id), theme)

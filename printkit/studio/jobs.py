"""The four kinds of print job. Each reads its form as its command reads its flags."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from random import randrange
from typing import Any, NamedTuple

from printkit.base.errors import BadOption
from printkit.base.options import Option, Switch, resolve
from printkit.base.output import Document
from printkit.documents.book.building import Book, lay_out_book, render_book
from printkit.documents.book.options import BOOKLET, LARGE_PRINT
from printkit.documents.kit.building import bind_kit
from printkit.documents.kit.options import KIT_OPTIONS, QUICK
from printkit.documents.kit.selection import Wishes, addable, droppable
from printkit.documents.kit.sheet_options import sheet_flags, sheet_options
from printkit.documents.printout import Printout
from printkit.documents.sheet import formats_of, lay_out, render_sheet
from printkit.documents.worksheets.building import puzzle_pages, render_puzzles
from printkit.drawing.pages import Page
from printkit.games.catalog import RECORD_SHEET, catalog, find_sheet, users_of
from printkit.model.game import Game
from printkit.paper.card_backs import CUTTER
from printkit.paper.contents import RULES
from printkit.paper.duplex import how_to_turn
from printkit.paper.settings import COPIES, FLIP, INK, LANG, MARGIN, PAPER, Settings, read_settings
from printkit.paper.sheet import Sheet, flags_for
from printkit.play.puzzles import COUNT, LEVEL, SEED, Puzzle, puzzle_games
from printkit.studio.puzzles import puzzles_of
from printkit.studio.screens import Posted, spoken

_PAPER = replace(PAPER, help="What is in your printer.")
_IN_ENGLISH = ("book", "chapter", RECORD_SHEET)


class Preview(NamedTuple):
    pages: Sequence[Page]
    """Of one copy."""
    pages_in_all: int
    sheets_of_paper: int
    advice: str = ""
    """How to feed the printer, where that is not obvious."""


class Job(NamedTuple):
    """Its functions are called only once the form has no problem."""

    title: str
    summary: str
    stem: str
    """Of its file's name."""
    words: Callable[[], list[str]]
    """Its command, up to the flags that every job has."""
    preview: Callable[[Settings], Preview]
    document: Callable[[Settings, str], Document]
    formats: Sequence[str] = ("pdf",)
    games: Sequence[Game] = ()
    has_copies: bool = True
    writes_folder: bool = False


def read_job(name: str, form: Posted) -> tuple[Job, Callable[[], Settings]]:
    """A job by its command's name, or its sheet's."""
    kinds = {"kit": _kit, "book": _book, "chapter": _chapter, "puzzles": _puzzles}
    job = kinds[name](form) if name in kinds else _sheet(name, form)
    given = {PAPER.keyword: form.option(_PAPER, str(read_settings({}).paper))}
    if name not in _IN_ENGLISH:
        given[LANG.keyword] = form.language()
    given |= form.options([INK, *([COPIES] if job.has_copies else []), MARGIN])
    title = form.text("title", "Title", "Your own heading, such as the name of a class or a club.")
    return job, lambda: read_settings(given, title)


def command(job: Job, settings: Settings) -> str:
    copies = flags_for([COPIES], {COPIES.keyword: settings.copies})
    output = [] if job.writes_folder else [f"-o {job.stem}.pdf"]
    return " ".join(["printkit", *job.words(), *settings.flags(), *copies, *output])


def sheet_label(sheet: Sheet) -> str:
    """`Hako: dice to fold` says more to a parent than the command's name for it."""
    games = users_of(sheet.name)
    return f"{games[0].name}: {sheet.title.lower()}" if len(games) == 1 else sheet.title


def _sheet(name: str, form: Posted) -> Job:
    sheet = find_sheet(name)
    own = form.options(sheet.options)
    given = own | form.options([CUTTER])
    return Job(
        sheet_label(sheet),
        sheet.summary,
        sheet.name,
        lambda: ["print", sheet.name, *_flags([*sheet.options, CUTTER], given)],
        lambda settings: _preview(lay_out(sheet, own, settings), settings.copies),
        lambda settings, format: render_sheet(sheet, given, settings, format),
        # Python in a browser has no way to make a PNG.
        [format for format in formats_of(sheet) if format != "png"],
    )


def _kit(form: Posted) -> Job:
    names = _games(form, catalog(), "Several games come in one file, with shared pieces only once.")
    games = catalog().select(names)
    options = _kit_options(games)
    given = form.options(options)
    extras = {name: "Full rules" if name == RULES else spoken(name) for name in addable(games)}
    added = form.many("with", "Add", "", extras)
    dropped = form.many(
        "without", "Leave out", "Anything that you own already.", {n: spoken(n) for n in droppable(games)}
    )
    if len(games) == 1:
        given |= form.options(map(_left_to_kit, sheet_options(games[0], added)))

    def words() -> list[str]:
        common = _flags(options, {option.keyword: given[option.keyword] for option in options})
        wishes = Wishes.read(added, dropped).flags()
        return ["kit", *names, *wishes, *sheet_flags(games, added, given), *common]

    def bind(settings: Settings) -> Printout:
        return bind_kit(_chosen(names), settings, given, dropped, extras=added)

    def document(settings: Settings, format: str) -> Document:
        printout = bind(settings)
        return printout.document(format, printout.name, settings, for_cutter=bool(given[CUTTER.keyword]))

    return Job(
        f"{games[0].name} kit" if len(games) == 1 else "Kits",
        "Everything that you play with, and enough of the rules to start.",
        games[0].id if len(games) == 1 else "all",
        words,
        lambda settings: _preview(bind(settings), settings.copies),
        document,
        games=games if names else (),
        writes_folder=True,
    )


def _kit_options(games: Sequence[Game]) -> list[Option[Any]]:
    """Only those that would change these kits."""
    taken = {
        option.name for game in games for need in game.needs for option in find_sheet(need.sheet).options
    }
    return [option for option in KIT_OPTIONS if option in (QUICK, CUTTER) or option.name in taken]


def _left_to_kit(option: Option[Any]) -> Option[Any]:
    """A kit's usual value need not be its sheet's."""
    return option if isinstance(option, Switch) else replace(option, default=None)


def _chapter(form: Posted) -> Job:
    game = catalog().find(form.one("games", "Game", {game.id: game.name for game in catalog()}))
    given = form.options([LARGE_PRINT])

    def lay_out_chapter(settings: Settings) -> Book:
        return lay_out_book([game.id], settings, alone=True, **resolve([LARGE_PRINT], given))

    return Job(
        f"{game.name} rules",
        "This game’s chapter alone, with no cover.",
        f"{game.id}-rules",
        lambda: ["book", game.id, "--alone", *_flags([LARGE_PRINT], given)],
        lambda settings: _book_preview(lay_out_chapter(settings)),
        lambda settings, format: lay_out_chapter(settings).document(),
        games=[game],
        has_copies=False,
    )


def _book_preview(book: Book) -> Preview:
    return Preview(book.pages, len(book.pages), book.sheets_of_paper, book.advice)


def _book(form: Posted) -> Job:
    names = _games(form, catalog(), "With none chosen, the book has them all.")
    given = form.options([BOOKLET, LARGE_PRINT])
    given |= form.options([FLIP] if given[BOOKLET.keyword] else [])
    options = [option for option in (BOOKLET, LARGE_PRINT, FLIP) if option.keyword in given]

    def preview(settings: Settings) -> Preview:
        return _book_preview(lay_out_book(names, settings, **resolve(options, given)))

    return Job(
        "The rules book",
        "Its pages are half the size of your paper. As a booklet, they fold and staple.",
        "rules",
        lambda: ["book", *names, *_flags(options, given)],
        preview,
        lambda settings, format: render_book(format, names, settings, **resolve(options, given)),
        ["pdf"] if given[BOOKLET.keyword] else ["pdf", "html"],
        has_copies=False,
    )


def _puzzles(form: Posted) -> Job:
    names = _games(form, puzzle_games(), "")
    given = form.options([LEVEL, COUNT]) | {SEED.keyword: form.option(SEED, str(randrange(1, 10_000)))}
    options: list[Option[Any]] = [LEVEL, COUNT, SEED]

    def made(settings: Settings) -> tuple[list[Puzzle], Settings, int]:
        values = resolve(options, given)
        found = (puzzles_of(game, **values) for game in puzzle_games(_chosen(names)))
        return [puzzle for some in found for puzzle in some], settings, values[SEED.keyword]

    def preview(settings: Settings) -> Preview:
        count = len(puzzle_pages(*made(settings)))
        return Preview(puzzle_pages(*made(settings._replace(copies=1))), count, count)

    return Job(
        "Puzzle sheets",
        "Fresh puzzles, each proved by a complete search, with the answers on their own page.",
        "puzzles",
        lambda: ["puzzles", *names, *_flags(options, given)],
        preview,
        lambda settings, format: render_puzzles(*made(settings), format),
        games=puzzle_games(names) if names else (),
    )


def _games(form: Posted, games: Iterable[Game], help: str) -> list[str]:
    return form.many("games", "Games", help, {game.id: game.name for game in games})


def _chosen(names: list[str]) -> list[str]:
    if not names:
        raise BadOption("games", "needs at least one game.")
    return names


def _flags(options: Sequence[Option[Any]], given: Mapping[str, object]) -> list[str]:
    return flags_for(options, resolve(options, given))


def _preview(printout: Printout, copies: int) -> Preview:
    sides = [leaf.side for leaf in printout.leaves] * copies
    advice = how_to_turn(sides) if any(leaf.flip == "manual" for leaf in printout.leaves) else ""
    return Preview(printout.pages, len(sides), printout.sheets_of_paper * copies, advice)

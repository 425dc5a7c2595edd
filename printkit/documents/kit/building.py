"""From a request for kits to their documents."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial

from printkit.base.language import ENGLISH
from printkit.base.output import Document, notice
from printkit.documents.chapters.rulebook import Rulebook
from printkit.documents.kit.binding import Binder
from printkit.documents.kit.options import QUICK
from printkit.documents.kit.selection import Wishes
from printkit.documents.kit.sheet_options import check_sheet_options
from printkit.documents.printout import Printout
from printkit.documents.sheet import note_if_uncut
from printkit.games.catalog import catalog, find_sheet
from printkit.model.game import Game
from printkit.paper.card_backs import CUTTER, TEXTURE
from printkit.paper.contents import RULES
from printkit.paper.frame import check_margin
from printkit.paper.settings import FLIP, Settings


def render_kits(
    names: Iterable[str],
    settings: Settings,
    given: Mapping[str, object],
    without: Iterable[str] = (),
    advance: Callable[[], None] = lambda: None,
    *,
    extras: Iterable[str] = (),
    pool: Executor | None = None,
) -> dict[str, Document]:
    """A PDF for each game; and for several, `all.pdf` and (unless they are quick) the rules. By file name.

    `extras` is `--with`. The books are half the work, so a `pool` may set them meanwhile.
    `advance` is called as each kit is done.
    """
    games, wishes = catalog().select(names), Wishes.read(extras, without)
    binder = _binder(games, settings, given, wishes)
    for_cutter = bool(CUTTER.value(given.get(CUTTER.keyword)))
    if TEXTURE.value(given.get(TEXTURE.keyword)) and not any(
        TEXTURE in find_sheet(need.sheet).options for game in games for need in game.needs
    ):
        notice("These kits have no dice to feel, so --texture changed nothing.")
    kits = {f"{game.id}.pdf": [game] for game in games} | ({"all.pdf": games} if len(games) > 1 else {})
    is_quick = QUICK.value(given.get(QUICK.keyword))
    has_books = len(games) > 1 and RULES not in wishes.dropped and not is_quick
    set_books = partial(_books, [game.id for game in games], settings._replace(language=ENGLISH))
    books = pool.submit(set_books).result if pool and has_books else set_books
    documents = {}
    for name, some in kits.items():
        printout = binder.bind(some)
        documents[name] = printout.document("pdf", printout.name, settings, for_cutter=for_cutter)
        advance()
    if has_books:
        documents |= {name: Document(*parts) for name, parts in books().items()}
    if for_cutter:
        note_if_uncut(documents.values())
    return documents


def bind_kit(
    names: Iterable[str],
    settings: Settings,
    given: Mapping[str, object],
    without: Iterable[str] = (),
    *,
    extras: Iterable[str] = (),
) -> Printout:
    """The pages of one game's file; or for several games, of `all.pdf`."""
    games = catalog().select(names)
    return _binder(games, settings, given, Wishes.read(extras, without)).bind(games)


def _binder(games: Sequence[Game], settings: Settings, given: Mapping[str, object], wishes: Wishes) -> Binder:
    wishes.check(games)
    check_sheet_options(games, wishes.added, given)
    check_margin(settings)  # Before the book's plan refuses it less clearly.
    return Binder(settings, given, wishes)


def _books(ids: Sequence[str], settings: Settings) -> dict[str, tuple[tuple[bytes, ...], int, str, str]]:
    from printkit.documents.book.building import as_booklet, as_pages
    from printkit.documents.book.volume import PagePlan, Volume

    games = catalog().select(ids)
    volume = Volume(Rulebook(catalog(), settings.text), settings, PagePlan.on(settings, is_booklet=True))
    books = {
        "rules.pdf": as_pages(volume, volume.pages(games)).document(),
        "rules-booklet.pdf": as_booklet(volume, volume.gatherings(games), str(FLIP.value())).document(),
    }
    return {name: (book.files, book.pages, book.paper, book.advice) for name, book in books.items()}

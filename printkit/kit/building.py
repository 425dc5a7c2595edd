"""From a request for kits to their documents."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial

from printkit.catalog import catalog
from printkit.drawing.rendering import render
from printkit.kit.binding import Binder
from printkit.kit.printing import note_if_uncut
from printkit.kit.printout import Printout
from printkit.kit.selection import Wishes
from printkit.model.game import Game
from printkit.output import Document
from printkit.paper.card_backs import CUTTER
from printkit.paper.contents import RULES
from printkit.paper.frame import check_margin
from printkit.paper.imposition import impose
from printkit.paper.settings import FLIP, Settings

Progress = Callable[[str, int, int], None]
"""Told the file that is being made, how many are done, and how many there are."""
_Jobs = dict[str, Callable[[], Document]]


def render_kits(
    names: Iterable[str],
    settings: Settings,
    given: Mapping[str, object],
    without: Iterable[str] = (),
    progress: Progress | None = None,
    *,
    extras: Iterable[str] = (),
) -> dict[str, Document]:
    """A PDF for each game; and for several, `all.pdf` and the rules. By file name. `extras` is `--with`."""
    games, wishes = catalog().select(names), Wishes.read(extras, without)
    binder, for_cutter = (
        _binder(games, settings, given, wishes),
        bool(CUTTER.value(given.get(CUTTER.keyword))),
    )

    def kit(some: Sequence[Game]) -> Document:
        printout = binder.bind(some)
        return printout.document("pdf", printout.name, settings, for_cutter=for_cutter)

    jobs: _Jobs = {f"{game.id}.pdf": partial(kit, [game]) for game in games}
    if len(games) > 1:
        jobs["all.pdf"] = partial(kit, games)
        if RULES not in wishes.dropped:
            jobs |= _books(binder, games, settings)
    documents = {}
    for done, (name, make) in enumerate(jobs.items()):
        if progress:
            progress(name, done, len(jobs))
        documents[name] = make()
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
    check_margin(settings)  # Before the book's plan refuses it less clearly.
    return Binder(settings, given, wishes)


def _books(binder: Binder, games: Sequence[Game], settings: Settings) -> _Jobs:
    from printkit.book.building import page_name
    from printkit.book.volume import PagePlan

    pages = cache(partial(binder.volume.pages, games))
    phrases = binder.volume.phrases
    pdf = partial(render, format="pdf", title=phrases["title"], language=phrases["language"])
    return {
        "rules.pdf": lambda: pdf(pages(), paper=page_name(settings, PagePlan.on(settings, is_booklet=True))),
        "rules-booklet.pdf": lambda: pdf(impose(pages(), str(FLIP.value())), paper=settings.paper.name),
    }

"""From a request for kits to their documents."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial

from printkit.catalog import catalog
from printkit.drawing.rendering import render
from printkit.errors import PrintkitError
from printkit.kit.binding import Binder
from printkit.kit.selection import Wishes
from printkit.model.game import Game
from printkit.output import Document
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
    wishes.check(games)
    check_margin(settings)  # Before the book's plan refuses it less clearly.
    binder = Binder(settings, given, wishes)

    def kit(some: Sequence[Game], title: str) -> Document:
        run = binder.bind(some)
        if not run.pages:
            raise PrintkitError(f"That leaves nothing of {title} to print: leave out less.")
        return run.document("pdf", title, settings)

    jobs: _Jobs = {f"{game.id}.pdf": partial(kit, [game], game.name) for game in games}
    if len(games) > 1:
        jobs["all.pdf"] = partial(kit, games, "A shelf of games")
        if RULES not in wishes.dropped:
            jobs |= _books(binder, games, settings)
    documents = {}
    for done, (name, make) in enumerate(jobs.items()):
        if progress:
            progress(name, done, len(jobs))
        documents[name] = make()
    return documents


def _books(binder: Binder, games: Sequence[Game], settings: Settings) -> _Jobs:
    from printkit.book.building import page_name
    from printkit.book.volume import PagePlan

    pages = cache(partial(binder.volume.pages, games))
    pdf = partial(render, format="pdf", title=binder.volume.phrases["title"])
    return {
        "rules.pdf": lambda: pdf(pages(), paper=page_name(settings, PagePlan.on(settings, is_booklet=True))),
        "rules-booklet.pdf": lambda: pdf(impose(pages(), str(FLIP.value())), paper=settings.paper.name),
    }

"""From a request for kits to their documents."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial

from printkit.book.building import page_name
from printkit.book.volume import PagePlan, Volume
from printkit.catalog import catalog, sheet_names
from printkit.chapters.rulebook import Rulebook
from printkit.drawing.pages import Page
from printkit.drawing.rendering import render
from printkit.errors import PrintkitError, unknown
from printkit.kit.binding import Binder
from printkit.kit.options import KIT_OPTIONS
from printkit.options import resolve
from printkit.output import Document
from printkit.paper.frame import check_margin
from printkit.paper.imposition import impose
from printkit.paper.settings import FLIP, Settings
from printkit.paper.sheet import flags_for

Progress = Callable[[str, int, int], None]
"""Told the file that is being made, how many are done, and how many there are."""


def render_kits(
    names: Iterable[str],
    settings: Settings,
    given: Mapping[str, object],
    without: Iterable[str] = (),
    progress: Progress | None = None,
) -> dict[str, Document]:
    """A PDF for each game; and for several, `all.pdf` and the rules. By file name."""
    games, left_out = catalog().select(names), [_sheet_name(name) for name in without]
    values = resolve(KIT_OPTIONS, given)
    flags = flags_for(KIT_OPTIONS, values) + ([f"--without {','.join(left_out)}"] if left_out else [])
    check_margin(settings)  # Before the book's plan refuses it less clearly.
    plan = PagePlan.on(settings, is_booklet=True)
    volume = Volume(Rulebook(catalog()), settings, plan)
    shared = {option.keyword: option.spell(values[option.keyword]) for option in KIT_OPTIONS}
    binder, paper = Binder(settings, volume, shared, left_out, flags), settings.paper.name
    jobs: list[tuple[str, str, str, Callable[[], list[Page]]]] = [
        (game.id, game.name, paper, partial(binder.bind, [game])) for game in games
    ]
    if len(games) > 1:
        title, book = volume.phrases["title"], cache(partial(volume.pages, games))
        jobs += [
            ("all", "A shelf of games", paper, partial(binder.bind, games)),
            ("rules", title, page_name(settings, plan), book),
            ("rules-booklet", title, paper, lambda: impose(book(), str(FLIP.value()))),
        ]
    documents = {}
    for done, (stem, title, page, make) in enumerate(jobs):
        if progress:
            progress(f"{stem}.pdf", done, len(jobs))
        documents[f"{stem}.pdf"] = render(make(), "pdf", title=title, paper=page)
    return documents


def _sheet_name(typed: str) -> str:
    if typed.strip().lower() not in sheet_names():
        raise PrintkitError(unknown("sheet", typed, sheet_names()))
    return typed.strip().lower()

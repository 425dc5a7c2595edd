"""From a request for kits to their files."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path

from printkit.book.building import page_name
from printkit.book.volume import PagePlan, Volume
from printkit.catalog import shelf
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.errors import PrintkitError, unknown
from printkit.files import make_folder, write_whole
from printkit.kit.binding import Binder
from printkit.kit.options import KIT_OPTIONS
from printkit.options import resolve
from printkit.output import Written
from printkit.paper.frame import check_margin
from printkit.paper.imposition import impose
from printkit.paper.settings import FLIP, Settings
from printkit.paper.sheet import flags_for
from printkit.rulebook.chapters import Rulebook
from printkit.sheets import sheet_names

Progress = Callable[[str, int, int], None]
"""Told the file that is being made, how many are done, and how many there are."""


def write_kits(
    folder: Path,
    names: Iterable[str],
    settings: Settings,
    given: Mapping[str, object],
    without: Iterable[str] = (),
    progress: Progress | None = None,
) -> list[Written]:
    """A PDF for each game; and for several, `all.pdf` and the rules. Nothing is written unless all can be."""
    games, left_out = shelf().select(names), [_sheet_name(name) for name in without]
    values = resolve(KIT_OPTIONS, given)
    flags = flags_for(KIT_OPTIONS, values) + [f"--without {','.join(left_out)}"] * bool(left_out)
    check_margin(settings)  # Before the book's plan refuses it less clearly.
    plan = PagePlan.on(settings, is_booklet=True)
    volume = Volume(Rulebook(shelf()), settings, plan)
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
    make_folder(folder)
    contents, written = {}, []
    for done, (stem, title, page, make) in enumerate(jobs):
        path = folder / f"{stem}.pdf"
        if progress:
            progress(path.name, done, len(jobs))
        pages = make()
        contents[path] = to_pdf(pages, title)
        written.append(Written((path,), len(pages), page))
    write_whole(contents)
    return written


def _sheet_name(typed: str) -> str:
    if typed.strip().lower() not in sheet_names():
        raise PrintkitError(unknown("sheet", typed, sheet_names()))
    return typed.strip().lower()

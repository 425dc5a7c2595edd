"""The library's functions. They raise PrintkitError, never print or exit, and are safe to call from threads.

Options take what the flags of the same names take, as text or as numbers of millimetres. Each
function imports what it needs, so that `import printkit` stays quick.
"""

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from threading import Lock
from typing import IO

from printkit.base.output import Document, Written, choose_format, save_all
from printkit.paper.settings import PAGE_OPTIONS, Settings, read_settings
from printkit.referee.verdict import Verdict, verdict_of

_Path = str | PathLike[str]
_Target = _Path | IO[bytes]
_RENDERING = Lock()
"""Shared art is cached, and told apart by identity, so two threads must not each make their own."""


def print_sheet(
    sheet: str, path: _Target, *, format: str | None = None, title: str | None = None, **options: object
) -> Written:
    """Write one sheet: `print_sheet("capture", "board.pdf", size="3x3", paper="letter")`."""
    from printkit.documents.sheet import formats_of, render_sheet
    from printkit.games.catalog import find_sheet

    settings = _take_settings(options, title)
    found = find_sheet(sheet)
    with _RENDERING:
        document = render_sheet(found, options, settings, _format_for(path, formats_of(found), format))
    return _deliver(document, path)


def build_kit(
    games: Iterable[str] = (),
    folder: _Path = "out",
    *,
    without: Iterable[str] = (),
    extras: Iterable[str] = (),
    title: str | None = None,
    **options: object,
) -> list[Written]:
    """Write the kits of some games, or of all, into a folder. `extras` is the flag `--with`."""
    from printkit.documents.kit.building import render_kits

    settings = _take_settings(options, title)
    with _RENDERING:
        kits = render_kits(_names(games), settings, options, _names(without), extras=_names(extras))
    return save_all(kits, Path(folder))


def build_book(
    path: _Target,
    games: Iterable[str] = (),
    *,
    format: str | None = None,
    booklet: bool = False,
    flip: str | None = None,
    large_print: bool = False,
    text: _Path | None = None,
    templates: _Path | None = None,
    title: str | None = None,
    paper: str | None = None,
    margin: str | float | None = None,
    ink: str | None = None,
) -> Written:
    """Write the rules of some games, or of all, as a `.pdf` or `.html` file."""
    from printkit.documents.book.building import FORMATS, render_book

    settings = read_settings({"paper": paper, "margin": margin, "ink": ink}, title)
    own_text, own_templates = (None if folder is None else Path(folder) for folder in (text, templates))
    with _RENDERING:
        book = render_book(
            _format_for(path, FORMATS, format),
            _names(games),
            settings,
            booklet=booklet,
            flip=flip,
            large_print=large_print,
            text=own_text,
            templates=own_templates,
        )
    return _deliver(book, path)


def check_file(path: _Path, *, game: str | None = None, encoding: str | None = None) -> Iterator[Verdict]:
    """A verdict for each game in a file or folder. A file that cannot be read gets an unreadable one."""
    from printkit.documents.sources import judge_sources

    return (verdict_of(file, judgement) for file, judgement in judge_sources([Path(path)], game, encoding))


def check_text(text: str, *, game: str | None = None) -> Iterator[Verdict]:
    """A verdict for each game in a log's text."""
    from printkit.games.catalog import catalog
    from printkit.referee.judge import judge

    default = catalog().find_if_named(game)
    return (verdict_of("<text>", judgement) for judgement in judge(text, catalog(), default))


def _format_for(target: _Target, formats: Sequence[str], asked: str | None) -> str:
    """A file object goes by the ending of its name, if that is a format, and otherwise gets the first."""
    if isinstance(target, str | PathLike):
        return choose_format(Path(target), formats, asked)
    name = Path(str(getattr(target, "name", "")))
    return choose_format(name, formats, asked or (None if name.suffix[1:].lower() in formats else formats[0]))


def _deliver(document: Document, target: _Target) -> Written:
    return document.save(Path(target)) if isinstance(target, str | PathLike) else document.write(target)


def _take_settings(options: dict[str, object], title: str | None) -> Settings:
    return read_settings(
        {option.keyword: options.pop(option.keyword, None) for option in PAGE_OPTIONS}, title
    )


def _names(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)

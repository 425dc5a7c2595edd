"""The library's functions. They raise PrintkitError, never print or exit, and are safe to call from threads.

Options take what the flags of the same names take, as text or as numbers of millimetres. Each
function imports what it needs, so that `import printkit` stays quick.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from random import randrange
from typing import IO, TYPE_CHECKING, Any

from printkit.base.errors import BadOption
from printkit.base.output import Document, Written, choose_format, notice, save_all
from printkit.base.threads import RENDERING
from printkit.referee.verdict import Verdict, verdict_of

if TYPE_CHECKING:
    from printkit.paper.settings import Settings
    from printkit.play.live import Game
    from printkit.referee.judge import Judgement

_Path = str | PathLike[str]
_Target = _Path | IO[bytes]


@dataclass(frozen=True)
class Puzzle:
    """A position, and what to find in it."""

    game: "Game"
    task: str
    answer: tuple[str, ...]
    """The only step that wins; in a solitaire game, a whole way to win."""
    why: str


def print_sheet(
    sheet: str, path: _Target, *, format: str | None = None, title: str | None = None, **options: object
) -> Written:
    """Write one sheet: `print_sheet("capture", "board.pdf", size="3x3", paper="letter")`."""
    from printkit.documents.sheet import formats_of, render_sheet
    from printkit.games.catalog import find_sheet

    settings = _take_settings(options, title)
    found = find_sheet(sheet)
    if options.get("per_card"):
        format = format or "png"
    with RENDERING:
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
    with RENDERING:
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
    alone: bool = False,
    text: _Path | None = None,
    templates: _Path | None = None,
    title: str | None = None,
    paper: str | None = None,
    margin: str | float | None = None,
    ink: str | None = None,
) -> Written:
    """Write the rules of some games, or of all, as a `.pdf` or `.html` file."""
    from printkit.documents.book.building import FORMATS, render_book
    from printkit.paper.settings import read_settings

    settings = read_settings({"paper": paper, "margin": margin, "ink": ink}, title)
    own_text, own_templates = (None if folder is None else Path(folder) for folder in (text, templates))
    with RENDERING:
        book = render_book(
            _format_for(path, FORMATS, format),
            _names(games),
            settings,
            booklet=booklet,
            flip=flip,
            large_print=large_print,
            alone=alone,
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


def make_standings(
    *paths: _Path, game: str | None = None, encoding: str | None = None
) -> list[dict[str, Any]]:
    """The league table of some files and folders, best first. It warns of all that it leaves out or joins."""
    from printkit.documents.sources import standings_of
    from printkit.documents.standings.sections import caveat_lines

    standings = standings_of(map(Path, paths), game, encoding)
    for line in caveat_lines(standings):
        notice(line)
    return standings.as_dicts()


def start(
    game: str,
    *,
    players: str | Sequence[str] = (),
    position: str | None = None,
    seed: int | None = None,
    real: bool = False,
    **options: object,
) -> "Game":
    """A new game: `start("capture", size="3x3")`. With `real`, the caller gives the cards and rolls."""
    from printkit.games.catalog import catalog
    from printkit.play.live import Game
    from printkit.play.session import Session

    if not isinstance(players, str):
        if any("," in name or not name.strip() for name in players):
            raise BadOption("players", "cannot hold a name that is blank, or that has a comma.")
        players = ", ".join(players)
    luck = _luck(seed)
    session = Session.start(catalog().find(game), options, players, None if real else luck, position)
    return Game(session, luck, is_real=real)


def open_file(
    path: _Path,
    *,
    number: int | None = None,
    game: str | None = None,
    encoding: str | None = None,
    seed: int | None = None,
    real: bool = False,
) -> "Game":
    """A recorded game, at its last step. By default it is the last in the file."""
    from printkit.documents.sources import one_game

    _, judgement, _ = one_game(str(Path(path).absolute()), game, number, encoding)
    return _opened(judgement, seed, real)


def open_text(text: str, *, game: str | None = None, seed: int | None = None, real: bool = False) -> "Game":
    """The last game in a log's text, at its last step."""
    from printkit.games.catalog import catalog
    from printkit.referee.judge import judge

    *_, last = judge(text, catalog(), catalog().find_if_named(game))
    return _opened(last, seed, real)


def make_puzzles(game: str, *, level: str = "easy", count: int = 6, seed: int | None = None) -> list[Puzzle]:
    """The puzzles that `printkit puzzles` makes from the same seed."""
    from printkit.play import puzzles

    (found,) = puzzles.puzzle_games([game])
    luck = _luck(seed)
    made = puzzles.make_puzzles(found, puzzles.LEVEL.parse(level), puzzles.COUNT.parse(str(count)), luck)
    return [Puzzle(open_text(each.log, seed=luck), each.task, each.answer, each.why) for each in made]


def _opened(judgement: "Judgement", seed: int | None, is_real: bool) -> "Game":
    from printkit.play.live import Game
    from printkit.play.session import Session, sound_match

    return Game(Session.of(sound_match(judgement)), _luck(seed), is_real=is_real)


def _luck(seed: int | None) -> int:
    if seed is None:
        return randrange(2**32)
    if not isinstance(seed, int) or seed < 0:
        raise BadOption("seed", f"cannot be {seed!r}: use a whole number, 0 or more.")
    return seed


def _format_for(target: _Target, formats: Sequence[str], asked: str | None) -> str:
    """A file object goes by the ending of its name, if that is a format, and otherwise gets the first."""
    if isinstance(target, str | PathLike):
        return choose_format(Path(target), formats, asked)
    name = Path(str(getattr(target, "name", "")))
    return choose_format(name, formats, asked or (None if name.suffix[1:].lower() in formats else formats[0]))


def _deliver(document: Document, target: _Target) -> Written:
    return document.save(Path(target)) if isinstance(target, str | PathLike) else document.write(target)


def _take_settings(options: dict[str, object], title: str | None) -> "Settings":
    from printkit.paper.settings import PAGE_OPTIONS, read_settings

    page = {option.keyword: options.pop(option.keyword, None) for option in PAGE_OPTIONS}
    text = options.pop("text", None)
    return read_settings(page, title, None if text is None else Path(str(text)))


def _names(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)

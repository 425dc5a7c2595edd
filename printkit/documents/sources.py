"""Finds logs among files and folders, and judges them."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.base.decoding import check_encoding
from printkit.base.errors import BadOption, PrintkitError, counted, listed
from printkit.base.output import notice
from printkit.games.catalog import catalog
from printkit.referee.judge import Judgement, judge, no_game
from printkit.referee.reading.files import ENDINGS, Opened, open_log

if TYPE_CHECKING:
    from printkit.referee.standings import Standings

STANDARD_INPUT = "-"
_OUR_TABLE = r"\W*Place\W+Player\W+Played\W+Won\W"

Skip = Callable[[str, str], object]
"""Told the name of a file or a sheet that is not read, and why."""


def _say_skipped(name: str, reason: str) -> None:
    notice(f"{name} was not read: {reason}")


def judge_sources(
    sources: Iterable[str | Path],
    game: str | None = None,
    encoding: str | None = None,
    skip: Skip | None = None,
) -> Iterator[tuple[str, Judgement]]:
    """Each game in each file or folder, with its file's name. `game` is for logs that name none.

    With `skip`, subfolders are read too, and every other file in a folder is accounted for.
    """
    default = catalog().find_if_named(game)
    check_encoding(encoding)
    for source in sources:
        try:
            names = logs_in(source, skip)
        except PrintkitError as error:
            yield str(source), no_game(str(error))
            continue
        for name in names:
            try:
                texts = _read(name, encoding, skip or _say_skipped)
            except PrintkitError as error:
                yield name, no_game(str(error))
                continue
            for sheet, text in texts.items():
                if not (is_our_table(text) and (skip or name != str(source))):
                    file = f"{name}[{sheet}]" if sheet and len(texts) > 1 else name
                    yield from ((file, judgement) for judgement in judge(text, catalog(), default))


def standings_of(
    sources: Iterable[str | Path], game: str | None = None, encoding: str | None = None
) -> "Standings":
    """The table of all the games in some files and folders; or PrintkitError if none holds any."""
    from printkit.referee.standings import Standings

    skipped: dict[str, str] = {}
    judged = list(judge_sources(sources, game, encoding, skipped.__setitem__))
    standings = Standings(judged, catalog().find_if_named(game), skipped)
    if standings.uncounted and not standings.has_games:
        entry, _, detail = standings.uncounted[0]
        raise PrintkitError(f"{entry.file}: {detail}")
    return standings


def is_our_table(text: str) -> bool:
    return bool(re.match(_OUR_TABLE, text))


def one_game(
    name: str, game: str | None = None, number: int | None = None, encoding: str | None = None
) -> tuple[str, Judgement, int]:
    """One of a file's games (by default the last), after the text that holds it; and how many there are."""
    default = catalog().find_if_named(game)
    check_encoding(encoding)
    try:
        texts = _read(name, encoding, _say_skipped)
    except PrintkitError as error:
        raise PrintkitError(f"{name}: {error}") from None
    chosen, count = None, 0
    games = ((text, judgement) for text in texts.values() for judgement in judge(text, catalog(), default))
    for count, found in enumerate(games, 1):
        chosen = found if number in (None, count) else chosen
    if chosen is None:
        raise BadOption(
            "number", f"cannot be {number}, as {name} holds {counted(count, 'game')}: use 1 to {count}."
        )
    return *chosen, count


def logs_in(source: str | Path, skip: Skip | None = None) -> list[str]:
    """The file itself, or the logs in a folder."""
    try:
        if source == STANDARD_INPUT or not Path(source).is_dir():
            return [str(source)]
        logs = list(_walk(Path(source), skip))
    except OSError as error:
        raise _cannot_read(error) from None
    if not logs:
        raise PrintkitError(f"This folder has no {listed(ENDINGS)} file in it.")
    return logs


def _walk(folder: Path, skip: Skip | None) -> Iterator[str]:
    # Hidden files and Office's `~$` lock files are not anybody's logs.
    for path in sorted(each for each in folder.iterdir() if not each.name.startswith((".", "~$"))):
        if path.is_file() and path.suffix.lower() in ENDINGS:
            yield str(path)
        elif skip and path.is_dir() and not path.is_symlink():
            yield from _walk(path, skip)
        elif skip and not _is_our_pdf(path):
            skip(str(path), _why_no_log(path))


def _is_our_pdf(path: Path) -> bool:
    from printkit.base.seals import has_unbroken_seal

    return path.suffix == ".pdf" and path.is_file() and has_unbroken_seal(path.read_bytes())


def _why_no_log(path: Path) -> str:
    if not path.is_file():
        return "It is a link to a folder, or no ordinary file."
    try:
        with path.open("rb") as stream:
            open_log(stream)
    except PrintkitError as error:
        return str(error)
    return f"A log's name ends in {listed(ENDINGS)}."


def _read(name: str, encoding: str | None, skip: Skip) -> dict[str, str]:
    opened: Opened
    try:
        if name == STANDARD_INPUT:
            opened = open_log(sys.stdin.buffer, encoding)
        else:
            with Path(name).open("rb") as stream:
                opened = open_log(stream, encoding)
    except OSError as error:
        raise _cannot_read(error) from None
    for part, reason in opened.left_out.items():
        skip(f"{name}[{part}]", reason)
    return opened.texts


def _cannot_read(error: OSError) -> PrintkitError:
    return PrintkitError(f"This cannot be read ({error.strerror}): check its name.")

"""Finds logs among files and folders, and judges them."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from printkit.base.errors import BadOption, PrintkitError, counted, listed
from printkit.games.catalog import catalog
from printkit.referee.judge import Judgement, judge, no_game
from printkit.referee.reading.decoding import check_encoding, read_sheets

STANDARD_INPUT = "-"
ENDINGS = (".log", ".txt", ".csv", ".tsv", ".xlsx")


def judge_sources(
    sources: Iterable[str | Path], game: str | None = None, encoding: str | None = None
) -> Iterator[tuple[str, Judgement]]:
    """Each game in each file or folder, with its file's name. `game` is for logs that name none."""
    default = catalog().find_if_named(game)
    check_encoding(encoding)
    for source in sources:
        try:
            names = logs_in(source)
        except PrintkitError as error:
            yield str(source), no_game(str(error))
            continue
        for name in names:
            try:
                sheets = _read(name, encoding)
            except PrintkitError as error:
                yield name, no_game(str(error))
                continue
            for sheet, text in sheets.items():
                for judgement in judge(text, catalog(), default):
                    yield f"{name}[{sheet}]" if len(sheets) > 1 else name, judgement


def one_game(
    name: str, game: str | None = None, number: int | None = None, encoding: str | None = None
) -> tuple[str, Judgement, int]:
    """One of a file's games (by default the last), after the text that holds it; and how many there are."""
    default = catalog().find_if_named(game)
    check_encoding(encoding)
    try:
        sheets = _read(name, encoding)
    except PrintkitError as error:
        raise PrintkitError(f"{name}: {error}") from None
    chosen, count = None, 0
    games = ((text, judgement) for text in sheets.values() for judgement in judge(text, catalog(), default))
    for count, found in enumerate(games, 1):
        chosen = found if number in (None, count) else chosen
    if chosen is None:
        raise BadOption(
            "number", f"cannot be {number}, as {name} holds {counted(count, 'game')}: use 1 to {count}."
        )
    return *chosen, count


def logs_in(source: str | Path) -> list[str]:
    """The file itself, or the logs in a folder."""
    path = Path(source)
    try:
        if source == STANDARD_INPUT or not path.is_dir():
            return [str(source)]
        # Hidden files and Office's `~$` lock files are not anybody's logs.
        found = [each for each in path.iterdir() if not each.name.startswith((".", "~$")) and each.is_file()]
    except OSError as error:
        raise _cannot_read(error) from None
    logs = sorted(str(each) for each in found if each.suffix.lower() in ENDINGS)
    if not logs:
        raise PrintkitError(f"This folder has no {listed(ENDINGS)} file in it.")
    return logs


def _read(name: str, encoding: str | None) -> dict[str, str]:
    try:
        if name == STANDARD_INPUT:
            return read_sheets(sys.stdin.buffer, encoding)
        with Path(name).open("rb") as stream:
            return read_sheets(stream, encoding)
    except OSError as error:
        raise _cannot_read(error) from None


def _cannot_read(error: OSError) -> PrintkitError:
    return PrintkitError(f"This cannot be read ({error.strerror}): check its name.")

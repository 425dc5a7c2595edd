"""Finds logs among files and folders, and judges them."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from printkit.catalog import catalog
from printkit.errors import BadOption, PrintkitError, counted, listed
from printkit.logs.decoding import read_text
from printkit.referee.judge import Judgement, judge, no_game

STANDARD_INPUT = "-"
ENDINGS = (".log", ".txt", ".csv", ".tsv")


def judge_sources(sources: Iterable[str | Path], game: str | None = None) -> Iterator[tuple[str, Judgement]]:
    """Each game in each file or folder, with its file's name. `game` is for logs that name none."""
    default = catalog().find_if_named(game)
    for source in sources:
        try:
            names = _logs_in(source)
        except PrintkitError as error:
            yield str(source), no_game(str(error))
            continue
        for name in names:
            try:
                text = read_log(name)
            except PrintkitError as error:
                yield name, no_game(str(error))
                continue
            for judgement in judge(text, catalog(), default):
                yield name, judgement


def read_log(name: str) -> str:
    """The text of a file, or of standard input."""
    if name == STANDARD_INPUT:
        return read_text(sys.stdin.buffer)
    try:
        with Path(name).open("rb") as stream:
            return read_text(stream)
    except OSError as error:
        raise _cannot_read(error) from None


def _logs_in(source: str | Path) -> list[str]:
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


def _cannot_read(error: OSError) -> PrintkitError:
    return PrintkitError(f"This cannot be read ({error.strerror}): check its name.")


def one_game(name: str, game: str | None = None, number: int | None = None) -> tuple[str, Judgement, int]:
    """A file's text, one of its games (by default the last), and how many it holds."""
    default = catalog().find_if_named(game)
    try:
        text = read_log(name)
    except PrintkitError as error:
        raise PrintkitError(f"{name}: {error}") from None
    chosen, count = None, 0
    for count, judgement in enumerate(judge(text, catalog(), default), 1):
        chosen = judgement if number in (None, count) else chosen
    if chosen is None:
        raise BadOption(
            "number", f"cannot be {number}, as {name} holds {counted(count, 'game')}: use 1 to {count}."
        )
    return text, chosen, count

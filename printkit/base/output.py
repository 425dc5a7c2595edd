"""Finished documents: their format, their bytes, and saving them without losing anything of the user's."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from printkit.base.errors import PrintkitError, counted, listed, quoted
from printkit.base.files import free_name, make_folder, present_bytes, write_whole
from printkit.base.seals import has_unbroken_seal, sealed, unsealed

CUT_ENDING = "-cut.svg"
_MOST_NAMED = 12
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
_HEARD: ContextVar[list[str] | None] = ContextVar("heard", default=None)


class Notice(UserWarning):
    """The work was done, but not all of it as the user may think. Commands show each on standard error."""


def printable(text: str) -> str:
    """A name that cannot steer a terminal or break a file, whatever bytes it was given as."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, "\N{REPLACEMENT CHARACTER}", text)


def notice(message: str) -> None:
    heard = _HEARD.get()
    if heard is None:
        warnings.warn(message, Notice, stacklevel=2)
    elif message not in heard:
        heard.append(message)


@contextmanager
def heard_notices() -> Iterator[list[str]]:
    """Gathers this thread's notices in place of warnings, whose filters belong to the whole process."""
    heard: list[str] = []
    token = _HEARD.set(heard)
    try:
        yield heard
    finally:
        _HEARD.reset(token)


@dataclass(frozen=True)
class Written:
    """One document. It has several paths if each page became a file, and none if it went to a file object."""

    paths: tuple[Path, ...]
    pages: int
    """0 for a web page or a spreadsheet."""
    paper: str = ""
    """The paper's name, or for those what kind of file it is."""
    advice: str = ""
    """How to print it, where that is not obvious."""

    def __str__(self) -> str:
        first = self.paths[0] if self.paths else "a file object"
        files = f"{first} to {self.paths[-1].name}" if len(self.paths) > 1 else str(first)
        details = ", ".join(filter(None, [self.paper, counted(self.pages, "page") if self.pages else ""]))
        return printable(f"{files} ({details})" if details else files)


@dataclass(frozen=True)
class Document:
    """Something rendered, and not yet saved."""

    files: tuple[bytes, ...]
    """One; or for SVG and PNG, one a page."""
    pages: int = 0
    paper: str = ""
    advice: str = ""
    inputs: tuple[Path, ...] = ()
    can_be_made_again: bool = True
    """False for the work of a chance that the user did not choose. No later run will replace it."""

    def __post_init__(self) -> None:
        finish = sealed if self.can_be_made_again else unsealed
        object.__setattr__(self, "files", tuple(map(finish, self.files)))

    def one_of_a_kind(self) -> "Document":
        """The same document, which a later run will set aside rather than replace."""
        return replace(self, can_be_made_again=False)

    def made_from(self, *inputs: str | Path) -> "Document":
        """The same document, which will not be saved over any of these files."""
        return replace(self, inputs=(*self.inputs, *map(Path, inputs)))

    def contents(self, path: Path) -> dict[Path, bytes]:
        """Its files by name: `FILE-1.svg` and so on, if there are several."""
        if len(self.files) == 1:
            return {path: self.files[0]}
        return {
            path.parent / f"{path.stem}-{number}{path.suffix}": data
            for number, data in enumerate(self.files, 1)
        }

    def save(self, path: Path) -> Written:
        return save_together({path: self})[0]

    def write(self, stream: IO[bytes]) -> Written:
        """To a binary file object, which stays open."""
        if len(self.files) > 1:
            raise PrintkitError(
                f"These {len(self.files)} pages are a file each, so they cannot go to one file object: "
                "give a path, or use PDF."
            )
        try:
            stream.write(self.files[0])
        except (OSError, TypeError, ValueError) as error:
            raise PrintkitError(
                f"Cannot write to that file object ({error}): give one that is open for writing bytes."
            ) from None
        return Written((), self.pages, self.paper, self.advice)


def save_all(documents: Mapping[str, Document], folder: Path) -> list[Written]:
    """Save documents by their file names, in a folder that need not exist yet."""
    make_folder(folder)
    return save_together({folder / name: document for name, document in documents.items()})


def save_together(documents: Mapping[Path, Document]) -> list[Written]:
    """Every document is saved through here. Nothing is written unless all can be, and nothing is lost."""
    contents: dict[Path, bytes] = {}
    kept: dict[Path, Path] = {}
    written = []
    for path, document in documents.items():
        files = document.contents(path)
        for place, data in files.items():
            _refuse_if_input(place, document)
            if not _may_replace(present_bytes(place), data):
                kept[place] = free_name(place)
        contents |= files
        written.append(Written(tuple(files), document.pages, document.paper, document.advice))
    write_whole(contents, kept)
    if kept:
        moves = _some([f"{old} is now {new.name}" for old, new in kept.items()])
        notice(f"Kept what was there, as it may be the only copy: {moves}.")
    if stale := [each.name for path in documents for each in _relatives(path) if each not in contents]:
        notice(f"Stale, from an earlier run, and left in place: {_some(stale)}.")
    return written


def _may_replace(old: bytes | None, new: bytes) -> bool:
    """The one test, for every format: nothing would be lost that printkit cannot make again."""
    return not old or unsealed(old) == unsealed(new) or has_unbroken_seal(old)


def _refuse_if_input(path: Path, document: Document) -> None:
    for each in document.inputs:
        with suppress(OSError, ValueError):
            if each.samefile(path):
                raise PrintkitError(
                    f"{path} is what this is made from, and would be lost: choose another name."
                )


def _some(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        return listed([*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"], "and")
    return listed(names, "and")


def _relatives(path: Path) -> list[Path]:
    """What any run could have written under this name: a file for each page, and a cutter's files."""
    endings = [CUT_ENDING, path.suffix] if path.suffix.lower() in (".svg", ".png") else [CUT_ENDING]
    pattern = re.compile(rf"{re.escape(path.stem)}(-[1-9][0-9]{{0,2}})?({'|'.join(map(re.escape, endings))})")
    with suppress(OSError):  # A folder may take files and yet not be listed.
        found = (each for each in path.parent.iterdir() if pattern.fullmatch(each.name))
        return sorted(found, key=lambda each: (len(each.name), each.name))
    return []


def choose_format(path: Path, formats: Sequence[str], asked: str | None = None) -> str:
    """The format that was asked for or that the path's ending names. The two must agree."""
    ending = path.suffix.lower().removeprefix(".")
    endings = listed(f".{name}" for name in formats)
    if asked is not None and asked.lower() not in formats:
        raise PrintkitError(f"There is no format {quoted(asked)} here: use {listed(formats)}.")
    if asked is not None and ending in formats and ending != asked.lower():
        raise PrintkitError(f"The format is {asked}, but {path.name} ends in .{ending}: make the two agree.")
    if asked is None and ending not in formats:
        raise PrintkitError(f"Cannot tell a format from {quoted(path.name)}: end the name in {endings}.")
    return (asked or ending).lower()

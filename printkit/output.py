"""Finished documents: their format, their bytes, and what is said once they are saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.errors import PrintkitError, counted, listed, quoted
from printkit.files import make_folder, write_whole


@dataclass(frozen=True)
class Written:
    """One document. It has several paths if each page became a file."""

    paths: tuple[Path, ...]
    pages: int
    """0 for a web page or a spreadsheet."""
    paper: str = ""
    """The paper's name, or for those what kind of file it is."""
    advice: str = ""
    """How to print it, where that is not obvious."""

    def __str__(self) -> str:
        files = f"{self.paths[0]} to {self.paths[-1].name}" if len(self.paths) > 1 else str(self.paths[0])
        details = ", ".join(filter(None, [self.paper, counted(self.pages, "page") if self.pages else ""]))
        return f"{files} ({details})" if details else files


@dataclass(frozen=True)
class Document:
    """Something rendered, and not yet saved."""

    files: tuple[bytes, ...]
    """One; or for SVG and PNG, one a page."""
    pages: int = 0
    paper: str = ""
    advice: str = ""

    def contents(self, path: Path) -> dict[Path, bytes]:
        """Its files by name: `FILE-1.svg` and so on, if there are several."""
        if len(self.files) == 1:
            return {path: self.files[0]}
        return {path.with_stem(f"{path.stem}-{number}"): data for number, data in enumerate(self.files, 1)}

    def written(self, path: Path) -> Written:
        return Written(tuple(self.contents(path)), self.pages, self.paper, self.advice)

    def save(self, path: Path) -> Written:
        write_whole(self.contents(path))
        return self.written(path)


def save_all(documents: Mapping[str, Document], folder: Path) -> list[Written]:
    """Save documents by their file names. Nothing is written unless all can be."""
    make_folder(folder)
    write_whole(
        {
            path: data
            for name, each in documents.items()
            for path, data in each.contents(folder / name).items()
        }
    )
    return [document.written(folder / name) for name, document in documents.items()]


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

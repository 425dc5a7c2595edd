"""What printkit says about the files that it has written, and how it picks their format."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.errors import PrintkitError, counted, listed, quoted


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

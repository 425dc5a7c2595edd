"""The file that holds a game while it is played."""

from collections.abc import Callable
from itertools import count
from os.path import lexists
from pathlib import Path

from printkit.base.errors import PrintkitError
from printkit.base.files import present_bytes, write_whole
from printkit.model.game import Game


class Journal:
    """It replaces only what it has read or written itself. Anything else stays, and the game moves aside."""

    def __init__(self, path: Path, say: Callable[[str], None]) -> None:
        self.path = path
        self._say = say
        self._found = self._known = present_bytes(path)

    @property
    def is_new(self) -> bool:
        """Whether the file is ours from its first line."""
        return self._found is None

    @property
    def is_as_found(self) -> bool:
        return self._known == self._found

    def save(self, text: str | None) -> None:
        """Write the log. None means that there is nothing to add to the file as it was found."""
        # Excel needs the signature to know UTF-8.
        encoding = "utf-8-sig" if self.path.suffix.lower() == ".csv" else "utf-8"
        data = self._found if text is None else text.encode(encoding)
        if data is None or (self.is_as_found and data == self._found):
            return
        present = present_bytes(self.path)
        if present not in (None, self._known, data):
            self.move_aside("was changed from outside")
        if present != data:
            write_whole({self.path: data})
        self._known = data

    def move_aside(self, reason: str) -> None:
        old = self.path
        self.path = _first_free(old.parent / old.stem, 2)
        self._found = self._known = None
        self._say(f"{old} {reason}, so it stays as it is, and this game goes on in {self.path}.")


def free_path(game: Game, path: Path | None) -> Path:
    """Where a new log goes. Without a path it takes the first free name, such as `capture-1.log`."""
    if path and lexists(path):
        raise PrintkitError(f"{path} already exists: choose another name, or go on with it by --resume.")
    return path or _first_free(Path(game.id), 1)


def _first_free(stem: Path, first: int) -> Path:
    return next(path for number in count(first) if not lexists(path := Path(f"{stem}-{number}.log")))

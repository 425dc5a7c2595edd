"""The file that holds a game while it is played."""

from itertools import count
from pathlib import Path

from printkit.errors import PrintkitError
from printkit.files import write_whole
from printkit.model.game import Game
from printkit.play.session import Session


class Journal:
    def __init__(self, path: Path, session: Session) -> None:
        self.path = path
        self._session = session

    def save(self) -> None:
        write_whole({self.path: self._session.log_text().encode()})


def free_path(game: Game, path: Path | None) -> Path:
    """Where a new log goes. Without a path it takes the first free name, such as `capture-1.log`."""
    path = path or next(free for n in count(1) if not (free := Path(f"{game.id}-{n}.log")).exists())
    if path.exists() or path.is_symlink():
        raise PrintkitError(f"{path} already exists: choose another name, or go on with it by --resume.")
    return path

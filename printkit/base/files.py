"""Writing files whole or not at all."""

import os
import signal
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from printkit.base.errors import PrintkitError

_ANYONE_WRITES = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_LONGEST_STEM = 56
"""In characters of up to four bytes, which leaves room in a name of 255 for a number and an ending."""


def write_whole(contents: Mapping[Path, bytes], kept: Mapping[Path, Path] | None = None) -> None:
    """Write every file beside its place first, so that a failure leaves the old ones as they were.

    `kept` gives new names to old files that must survive. If one is a link, only the link is renamed.
    """
    kept = kept or {}
    places: dict[Path, Path] = {}
    drafts: dict[Path, Path] = {}
    with _undisturbed():
        try:
            for path, data in contents.items():
                with _naming_faults(path):
                    mode = _mode_of(path)
                    places[path] = path if path in kept else path.resolve()
                    # Not named after the file, whose own name may be as long as a name can be.
                    drafts[path] = places[path].with_name(f".printkit-{os.urandom(8).hex()}.part")
                    drafts[path].touch(exist_ok=False)
                    if mode is not None:
                        with suppress(OSError):  # Memory sticks have no modes.
                            drafts[path].chmod(mode)
                    drafts[path].write_bytes(data)
            for path, draft in drafts.items():
                with _naming_faults(path):
                    if path in kept:
                        path.rename(kept[path])
                    draft.replace(places[path])
        finally:
            for draft in drafts.values():
                with suppress(OSError):
                    draft.unlink()


def present_bytes(path: Path) -> bytes | None:
    """What writing here would replace, if anything. A place that cannot be written to is an error."""
    with _naming_faults(path):
        return None if _mode_of(path) is None else path.read_bytes()


def free_name(path: Path) -> Path:
    """The first of `FILE-kept-1.pdf`, `FILE-kept-2.pdf` and so on that nothing has."""
    names = (path.with_name(f"{path.stem[:_LONGEST_STEM]}-kept-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def make_folder(folder: Path) -> None:
    """Create a folder, if need be, with those above it."""
    with _naming_faults(folder):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except FileExistsError:
            raise _cannot_write(folder, "it is a file, not a folder") from None


def _mode_of(path: Path) -> int | None:
    """The permissions of a file that may be replaced, or None for a free place."""
    try:
        mode = path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        if not path.parent.is_dir():
            raise _cannot_write(path, f"there is no folder {path.parent}") from None
        return None
    if not stat.S_ISREG(mode):
        raise _cannot_write(path, "it is a folder" if stat.S_ISDIR(mode) else "it is not an ordinary file")
    # The system lets an administrator write anywhere, but a file is marked read-only for a reason.
    if not (mode & _ANYONE_WRITES and os.access(path, os.W_OK)):
        raise _cannot_write(path, "it is read-only")
    return stat.S_IMODE(mode)


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Make a request to stop wait until no draft is left. Windows and browsers have no way to."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _naming_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _cannot_write(path, error.strerror) from None
    except ValueError:
        raise _cannot_write(path, "no file can have that name") from None


def _cannot_write(path: Path, cause: str | None) -> PrintkitError:
    return PrintkitError(f"Cannot write {path} ({cause}): choose a place that you can write to.")

"""Writing files whole or not at all."""

import os
import signal
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from printkit.base.errors import PrintkitError

_ANYONE_WRITES = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, so that a failure leaves the old ones as they were."""
    drafts: dict[Path, Path] = {}
    with _undisturbed():
        try:
            for path, data in contents.items():
                with _naming_faults(path):
                    mode = _mode_of(path)
                    # Not named after the file, whose own name may be as long as a name can be.
                    drafts[path] = path.resolve().with_name(f".printkit-{os.urandom(8).hex()}.part")
                    drafts[path].touch(exist_ok=False)
                    if mode is not None:
                        with suppress(OSError):  # Memory sticks have no modes.
                            drafts[path].chmod(mode)
                    drafts[path].write_bytes(data)
            for path, draft in drafts.items():
                with _naming_faults(path):
                    draft.replace(path.resolve())
        finally:
            for draft in drafts.values():
                with suppress(OSError):
                    draft.unlink()


def present_bytes(path: Path) -> bytes | None:
    """What writing here would replace, if anything. A place that cannot be written to is an error."""
    with _naming_faults(path):
        return None if _mode_of(path) is None else path.read_bytes()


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

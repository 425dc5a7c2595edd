"""Writing files whole or not at all."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from printkit.errors import PrintkitError


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, so that a failure leaves the old ones as they were."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            _check_place(path)
            drafts[path] = path.resolve().with_name(f".printkit-{os.getpid()}-{len(drafts)}.part")
            drafts[path].write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(path.resolve())
    except OSError as error:
        raise _cannot_write(path, error.strerror) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def make_folder(folder: Path) -> None:
    """Create a folder, if need be, with those above it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise _cannot_write(folder, "it is a file, not a folder") from None
    except OSError as error:
        raise _cannot_write(folder, error.strerror) from None


def _check_place(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise _cannot_write(path, "it is a folder" if path.is_dir() else "it is not an ordinary file")
    if not path.parent.is_dir():
        raise _cannot_write(path, f"there is no folder {path.parent}")


def _cannot_write(path: Path, cause: str | None) -> PrintkitError:
    return PrintkitError(f"Cannot write {path} ({cause}): choose a place that you can write to.")

"""In a browser, fetches each bundle of files when the first of them is opened.

It runs before printkit can be imported, so it uses only the standard library.
"""

import json
import lzma
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

INDEX = "bundles.json"
"""Each bundle's name, with the paths of its files."""


def install(folder: str, fetch: Callable[[str], Any]) -> None:
    """Every file is there from the start, empty, so that imports and listings find it."""
    root = Path(folder)
    waiting: dict[str, str] = {}
    for bundle, names in json.loads((root / INDEX).read_text()).items():
        for name in names:
            path = root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
            waiting[str(path)] = bundle

    def before_opening(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or str(arguments[0]) not in waiting:
            return
        packed = bytes(fetch(waiting[str(arguments[0])]))
        with ZipFile(BytesIO(lzma.decompress(packed))) as archive:
            for name in archive.namelist():
                del waiting[str(root / name)]
                (root / name).write_bytes(archive.read(name))

    sys.addaudithook(before_opening)

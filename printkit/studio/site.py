"""Writes the studio as static files: `python -m printkit.studio.site FOLDER PYODIDE_FOLDER`."""

import gzip
import json
import re
import sys
from base64 import b64encode
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

from flask import Flask
from fontTools import subset

from printkit.base.language import TRANSLATED
from printkit.drawing.fonts import Face, font_file
from printkit.studio.app import SCREENS, STATIC_FOLDER, Python, create_app
from printkit.studio.bundles import Files, bundles
from printkit.studio.languages import language_of

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_INTERACTIVE = re.compile(
    r"(_pyrepl|unittest|xmlrpc|wsgiref|pdb|doctest|pydoc|pickletools|imaplib|mailbox)\b"
)
"""Large parts of the standard library that nothing here imports."""
_LINK = re.compile(r'(?:href|src)="([\w/.-]+\.(?:html|svg|pdf))[#"]')
_SHOWN_IN_ENGLISH = re.compile(r"index\.html|pictures/[\w-]+\.svg")
"""The way in, and the pictures that the English screens show too."""
_LANGUAGE_BUNDLE = re.compile(rf"python/(babel|root|en|(?P<code>{'|'.join(TRANSLATED)})(_[A-Z]+)?)-")
"""Babel reads its own English data whatever the language."""
_FACES: tuple[Face, ...] = ("serif", "italic", "serif-bold")
_LETTERS = [*range(0x20, 0x180), *range(0x2010, 0x2027)]
"""Those of the pages' own text. For any others a browser has its own fonts."""
_KEEPER = "service-worker.js"
"""It must lie at the top, to answer for the whole site."""


def build(folder: Path, pyodide: Path) -> None:
    first, *later = bundles()
    python = {name: (pyodide / name).read_bytes() for name in _PYODIDE} | {first.name: first.data}
    python["stdlib.zip.gzipped"] = _standard_library(pyodide / "python_stdlib.zip")
    fetched = sum(len(data) for name, data in python.items() if not name.endswith(".mjs"))
    site = {f"python/{name}": data for name, data in (*python.items(), *later)}
    site |= {f"static/{path.name}": path.read_bytes() for path in sorted(STATIC_FOLDER.iterdir())}
    site |= {f"fonts/{face}.ttf": _web_font(face) for face in _FACES}
    site |= _linked_files(create_app(Python(first.name, fetched)))
    del site[f"static/{_KEEPER}"]
    site[_KEEPER] = service_worker(site)
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def service_worker(site: Files) -> bytes:
    """The script that keeps these files. Any change to them changes it, which is how a browser finds out."""
    digests = {name: b64encode(sha256(data).digest()).decode() for name, data in site.items()}
    script = (STATIC_FOLDER / _KEEPER).read_text()
    needs = {name: codes for name in site if (codes := _needed_by(name))}
    script = script.replace("const NEEDED_BY = {}", f"const NEEDED_BY = {json.dumps(needs)}")
    return script.replace("const DIGESTS = {}", f"const DIGESTS = {json.dumps(digests, indent=1)}").encode()


def _needed_by(name: str) -> list[str]:
    """The languages that need a file, unless all do."""
    if _SHOWN_IN_ENGLISH.fullmatch(name):
        return []
    if bundle := _LANGUAGE_BUNDLE.match(name):
        return [bundle["code"]] if bundle["code"] else TRANSLATED
    return list(filter(None, [language_of(name)]))


def _linked_files(app: Flask) -> Files:
    """All that can be reached from the shelf and the screens."""
    client = app.test_client()
    found = {}
    waiting = [f"{name}.html" for name in ("index", *SCREENS)]
    for name in waiting:
        response = client.get(f"/{name}")
        if response.status_code != 200:
            sys.exit(f"{name}: {response.text}")
        found[name] = response.data
        if name.endswith(".html"):
            waiting += [link for link in dict.fromkeys(_LINK.findall(response.text)) if link not in waiting]
    return found


def _standard_library(original: Path) -> bytes:
    """Compressed as a whole, and not file by file. Some hosts would unpack a name that ends in `.gz`."""
    stored = BytesIO()
    with ZipFile(original) as whole, ZipFile(stored, "w") as archive:
        for entry in whole.infolist():
            if not _INTERACTIVE.match(entry.filename):
                archive.writestr(entry, whole.read(entry), ZIP_STORED)
    return gzip.compress(stored.getvalue(), mtime=0)


def _web_font(face: Face) -> bytes:
    """A small part of a typeface. Its licence keeps the name for the whole, so only the notices stay."""
    options = subset.Options(hinting=False, name_IDs=[0, 13, 14], layout_features=["kern", "liga"])
    options.drop_tables += ["Silt"]
    font = subset.load_font(font_file(face), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=_LETTERS)
    subsetter.subset(font)
    saved = BytesIO()
    font.save(saved)
    return saved.getvalue()


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))

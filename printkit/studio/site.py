"""Writes the studio as static files: `python -m printkit.studio.site FOLDER PYODIDE_FOLDER`."""

import re
import shutil
import sys
from collections.abc import Iterator
from importlib.metadata import distribution
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from fontTools import subset

from printkit.drawing.fonts import Face, font_file
from printkit.studio.app import SCREENS, create_app

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_DISTRIBUTIONS = (
    "anyascii beautifulsoup4 soupsieve typing-extensions blinker "
    "charset-normalizer click et-xmlfile flask fonttools itsdangerous jinja2 markdown-it-py "
    "markupsafe mdurl openpyxl pyphen reportlab svgwrite werkzeug"
)
"""Each works without its compiled parts. The installed ones are copied, so PDFs match the command's."""
_UNUSED = re.compile(
    r"^\.\.|__pycache__|\.(so|pyd|c|pyi)$|^pyphen/dictionaries/(?!.*en_)"
    r"|^reportlab/(fonts|graphics|platypus)/"
    r"|^fontTools/(varLib|feaLib|subset|ufoLib|designspaceLib|voltLib|merge|mtiLib)/"
)
_NO_PILLOW = b"Image = None  # reportlab imports this, but needs it only for bitmaps.\n"
_LINK = re.compile(r'(?:href|src)="([\w/-]+\.(?:html|svg|pdf))[#"]')
_FACES: tuple[Face, ...] = ("serif", "italic", "serif-bold")
_LETTERS = [*range(0x20, 0x180), *range(0x2010, 0x2027)]
"""Those of the pages' own text. For any others a browser has its own fonts."""


def build(folder: Path, pyodide: Path) -> None:
    site = {f"python/{name}": (pyodide / name).read_bytes() for name in _PYODIDE}
    site["python/packages.zip"] = _packages()
    fetched = sum(len(data) for name, data in site.items() if not name.endswith(".mjs"))
    app = create_app(fetched)
    shutil.copytree(str(app.static_folder), folder / "static", dirs_exist_ok=True)
    site |= {f"fonts/{face}.ttf": _web_font(face) for face in _FACES}
    client, waiting = app.test_client(), [f"{name}.html" for name in ("index", *SCREENS)]
    for name in waiting:
        response = client.get(f"/{name}")
        if response.status_code != 200:
            sys.exit(f"{name}: {response.text}")
        site[name] = response.data
        links = _LINK.findall(response.text) if name.endswith(".html") else []
        waiting += [link for link in dict.fromkeys(links) if link not in waiting]
    for name, data in site.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)


def _packages() -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        archive.writestr(ZipInfo("PIL/__init__.py"), _NO_PILLOW)
        for name, path in sorted(dict(_sources()).items()):
            if not _UNUSED.search(name):
                archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()


def _sources() -> Iterator[tuple[str, Path]]:
    for name in _DISTRIBUTIONS.split():
        yield from ((file.as_posix(), Path(file.locate())) for file in distribution(name).files or ())
    for package in ("printkit", "printkit.templates", "printkit.rules_text"):
        root, inside = Path(str(files(package))), package.replace(".", "/")
        found = (path for path in root.rglob("*") if path.is_file())
        yield from ((f"{inside}/{path.relative_to(root).as_posix()}", path) for path in found)


def _web_font(face: Face) -> bytes:
    """A small part of a typeface. Its licence keeps the name for the whole, so only the notices stay."""
    options = subset.Options(hinting=False, name_IDs=[0, 13, 14], layout_features=["kern", "liga"])
    options.drop_tables += ["Silt"]
    font, subsetter, saved = subset.load_font(font_file(face), options), subset.Subsetter(options), BytesIO()
    subsetter.populate(unicodes=_LETTERS)
    subsetter.subset(font)
    font.save(saved)
    return saved.getvalue()


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))

"""Python for a static site, in bundles. The first starts the app; `on_demand` fetches the others."""

import ast
import json
import lzma
import re
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import distribution
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from printkit.base.language import NAMES
from printkit.studio import on_demand

_FIRST_LIBRARIES = ("blinker", "click", "flask", "itsdangerous", "jinja2", "markupsafe", "werkzeug")
_LATER_LIBRARIES = (
    "anyascii",
    "babel",
    "beautifulsoup4",
    "et-xmlfile",
    "fonttools",
    "markdown-it-py",
    "mdurl",
    "networkx",
    "openpyxl",
    "pyphen",
    "reportlab",
    "soupsieve",
    "svgwrite",
    "typing-extensions",
)
"""A bundle each. They work without their compiled parts, and are copied so that PDFs match the command's."""
_LATER_FILES = (
    "printkit/drawing/typefaces/*.ttf",
    "pyphen/dictionaries/*.dic",
    "printkit/locale/*.po",
    "babel/locale-data/*.dat",
)
"""Each file that one of these matches is a bundle."""

_UNUSED = re.compile(
    r"^\.\.|__pycache__|\.(so|pyd|c|pyi)$|/(RECORD|METADATA)$|^pyphen/dictionaries/(?!.*en_)"
    r"|^printkit/cli/|/static/(?!look\.css)|^werkzeug/debug/"
    r"|^printkit/locale/(?!.*\.po$)"
    rf"|^babel/locale-data/(?!({'|'.join(NAMES)}|pt_BR|root)\.dat)"
    r"|^reportlab/(fonts|graphics|platypus)/"
    r"|^networkx/(?!\w+\.py|(classes|utils)/\w+\.py|\w+/__init__|algorithms/matching\.py)"
    r"|^fontTools/(?!__init__|unicode\.py|(config|encodings|misc|pens|ttLib)/)"
    r"|^fontTools/ttLib/tables/(ot|[A-CE-Z])"
)
_EMPTIED = re.compile(r"networkx/(algorithms|drawing|generators|linalg|readwrite)/__init__")
"""These would import all that was left out."""
_NO_PILLOW = b"Image = None  # reportlab imports this, but needs it only for bitmaps.\n"

Files = dict[str, bytes]


class Bundle(NamedTuple):
    name: str
    """It changes with the contents, so that no cache can mix two builds."""
    data: bytes


def bundles() -> list[Bundle]:
    """The first, and then the rest."""
    first = _own_files() | {"PIL/__init__.py": _NO_PILLOW}
    first["on_demand.py"] = Path(on_demand.__file__).read_bytes()
    for library in _FIRST_LIBRARIES:
        first |= _library_files(library)
    later = {library: _library_files(library) for library in _LATER_LIBRARIES}
    for contents in (first, *later.values()):
        for path in map(Path, list(contents)):
            if any(map(path.match, _LATER_FILES)):
                later[path.as_posix()] = {path.as_posix(): contents.pop(path.as_posix())}
    packed = {_packed(Path(name).stem, contents): sorted(contents) for name, contents in later.items()}
    first[on_demand.INDEX] = json.dumps({bundle.name: paths for bundle, paths in packed.items()}).encode()
    return [_packed("printkit", first), *packed]


def _library_files(name: str) -> Files:
    found = distribution(name).files or ()
    contents = _read({file.as_posix(): Path(file.locate()) for file in found})
    contents |= dict.fromkeys(filter(_EMPTIED.match, contents), b"")
    return contents | {path: _code_alone(data) for path, data in contents.items() if path.endswith(".py")}


def _code_alone(source: bytes) -> bytes:
    """Without comments and docstrings, which are a third of it. Its licence is a file beside it."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree).encode()


def _own_files() -> Files:
    paths = {}
    for package in ("printkit", "printkit.templates", "printkit.rules_text"):
        root = Path(str(files(package)))
        for path in filter(Path.is_file, root.rglob("*")):
            paths[Path(*package.split("."), path.relative_to(root)).as_posix()] = path
    return _read(paths)


def _read(paths: Mapping[str, Path]) -> Files:
    return {name: path.read_bytes() for name, path in sorted(paths.items()) if not _UNUSED.search(name)}


def _packed(stem: str, contents: Files) -> Bundle:
    """Compressed as a whole, which is a third smaller than file by file, and needs nothing of the host."""
    stored = BytesIO()
    with ZipFile(stored, "w") as archive:
        for name, data in contents.items():
            archive.writestr(ZipInfo(name), data)
    data = lzma.compress(stored.getvalue())
    return Bundle(f"{stem}-{sha256(data).hexdigest()[:10]}.zip.xz", data)

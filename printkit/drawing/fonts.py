"""The bundled typefaces: which one has each character, and how wide it is."""

import unicodedata
from collections import defaultdict
from functools import cache
from itertools import groupby
from pathlib import Path
from threading import RLock
from typing import Literal, NamedTuple, cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printkit.base.errors import PrintkitError
from printkit.base.units import MM_PER_POINT

Face = Literal["serif", "italic", "serif-bold", "sans", "sans-bold"]

_FILES: dict[Face, str] = {
    "serif": "GentiumBookPlus-Regular",
    "italic": "GentiumBookPlus-Italic",
    "serif-bold": "GentiumBookPlus-Bold",
    "sans": "DejaVuSans",
    "sans-bold": "DejaVuSans-Bold",
}

LOCK = RLock()
"""Held while a font library is at work: neither reportlab nor fontTools can share a font between threads."""


class MissingGlyph(PrintkitError):
    """A character that would print as a box."""

    def __init__(self, character: str) -> None:
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        shown = f"'{character}' ({name})" if character.isprintable() else name
        super().__init__(f"No font in printkit can print {shown}: use Latin, Greek or Cyrillic letters.")
        self.character = character


class Font(NamedTuple):
    """A face at a size in points."""

    face: Face
    points: float

    @property
    def size(self) -> float:
        """The em, in millimetres."""
        return self.points * MM_PER_POINT

    @property
    def cap_height(self) -> float:
        return self.size * (0.73 if self.face.startswith("sans") else 0.615)

    def width(self, text: str) -> float:
        return self.points * MM_PER_POINT * _ems(self.face, text)

    def overhang(self, text: str) -> float:
        """How far the tail of a leading J reaches to the left of its line."""
        return self.size * 0.12 if text.startswith(("J", "j")) else 0

    def sized(self, points: float) -> "Font":
        return Font(self.face, points)

    def fitted(self, text: str, width: float) -> "Font":
        """This font, made smaller if the text would be wider than that."""
        return self.sized(self.points * min(1, width / (self.width(text) or 1)))


def font_file(face: Face) -> Path:
    return Path(__file__).with_name("typefaces") / f"{_FILES[face]}.ttf"


@cache
def load(face: Face) -> TTFont:
    """The face, registered with reportlab. Each costs start-up time, so it loads on first use."""
    name = f"printkit-{face}"
    with LOCK:
        # Two threads may both get here, and must end with the same font.
        if name not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(TTFont(name, font_file(face), asciiReadable=False))
        return cast(TTFont, pdfmetrics.getFont(name))


def runs(face: Face, text: str) -> list[tuple[Face, str]]:
    """The text as it is printed, in stretches, each with a face that has all its characters."""
    if text.isascii() and text.isprintable():
        return [(face, text)]
    characters = transliterated(text, face)
    if {_face_for(face, char) for char in dict.fromkeys(characters)} == {face}:
        return [(face, characters)]
    stretches = groupby(characters, lambda char: _face_for(face, char) or face)
    return [(used, "".join(run)) for used, run in stretches]


def missing(text: str, face: Face = "serif") -> list[str]:
    """The characters in it that no font of ours has."""
    if text.isascii() and text.isprintable():
        return []
    return [char for char in unicodedata.normalize("NFC", text) if not _face_for(face, char)]


def transliterated(text: str, face: Face = "serif") -> str:
    """With Latin letters for any character that no font has, so that a name never blocks a page."""
    return "".join(_stand_in(face, char) for char in unicodedata.normalize("NFC", text))


def require_glyphs(text: str) -> None:
    """For prose, which is of no use transliterated."""
    if characters := missing(text):
        raise MissingGlyph(characters[0])


@cache
def _stand_in(face: Face, char: str) -> str:
    if _face_for(face, char):
        return char
    if char.isspace():
        return " "
    from anyascii import anyascii

    letters = anyascii(char)
    is_silent = unicodedata.category(char) in ("Cf", "Lm", "Lo", "Mc", "Me", "Mn", "Sk")
    if letters.isprintable() and (letters or is_silent):
        return letters
    return "\N{REPLACEMENT CHARACTER}"


@cache
def _face_for(face: Face, char: str) -> Face | None:
    # Text is set left to right, so these would print backwards.
    if (char.isprintable() and unicodedata.bidirectional(char) not in ("R", "AL")) or char == "\xa0":
        fallbacks: tuple[Face, ...] = (face, "sans", "serif")
        for candidate in fallbacks:
            if ord(char) in load(candidate).face.charToGlyph:
                return candidate
    return None


@cache
def _ems(face: Face, text: str) -> float:
    total = 0.0
    for used, run in runs(face, text):
        total += sum(map(_advances(used).__getitem__, map(ord, run)))
    return total / 1000


@cache
def _advances(face: Face) -> dict[int, float]:
    """In thousandths of an em. reportlab's own measuring is slow, unless its optional C module is there."""
    metrics = load(face).face
    return defaultdict(lambda: metrics.defaultWidth, metrics.charWidths)

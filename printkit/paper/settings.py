"""The options that every sheet takes: paper, margin, ink, language, title and copies."""

import locale
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from printkit.base.errors import BadOption, PrintkitError, listed, quoted
from printkit.base.language import ENGLISH, NAMES, Language
from printkit.base.options import FreeText, Length, Option, Whole, choice, require, resolve
from printkit.base.output import printable
from printkit.base.units import Extent, read_extent

T = TypeVar("T")

_SHORTEST, _LONGEST = 100, 1200
_LONGEST_TITLE = 80
_LARGEST_CATALOGUE = 2_000_000
_LETTER_COUNTRIES = re.compile(
    r"_(US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE|BZ|DO|United States|Canada|Mexico|Philippines)\b"
)


class Paper(NamedTuple):
    """A paper size, upright."""

    name: str
    size: Extent

    def __str__(self) -> str:
        return self.name.lower()


PAPERS = {
    name.lower(): Paper(name, Extent(width, height))
    for name, width, height in [
        ("A4", 210, 297),
        ("Letter", 215.9, 279.4),
        ("Legal", 215.9, 355.6),
        ("A3", 297, 420),
        ("A5", 148, 210),
        ("Tabloid", 279.4, 431.8),
    ]
}


def _read_paper(text: str) -> Paper:
    if text in PAPERS:
        return PAPERS[text]
    require(re.search(r"\d", text))
    size = Extent(*sorted(read_extent(text)))
    require(size.width >= _SHORTEST and size.height <= _LONGEST)
    return Paper(str(size), size)


@dataclass(eq=False, repr=False)
class _LanguageOption(Option[Language]):
    """A language's code, perhaps with its country, or the path of a catalogue."""

    @property
    def accepts(self) -> str:
        return listed([*NAMES, "a .po file of your own"])

    def parse(self, text: str) -> Language:
        if not text.lower().endswith(".po"):
            return super().parse(text)
        path = Path(text)
        try:
            with path.open("rb") as file:
                data = file.read(_LARGEST_CATALOGUE + 1)
        except OSError as error:
            raise BadOption(self.name, f"cannot read {text} ({error.strerror}): check its path.") from None
        if not 0 < len(data) <= _LARGEST_CATALOGUE:
            raise BadOption(self.name, f"cannot use {text}, which is empty or over 2 MB: name a catalogue.")
        language = Language(printable(path.name), data)
        assert language.catalogue  # Reading it now refuses a faulty one before anything is drawn.
        return language

    def read(self, text: str) -> Language:
        code = re.split("[-_]", text)[0]
        require(code in NAMES)
        return Language(code)


PAPER = FreeText(
    "paper",
    _read_paper,
    f"WxH, each side from {_SHORTEST}mm to {_LONGEST}mm",
    named=tuple(PAPERS),
    help="The paper. By default PRINTKIT_PAPER, else Letter where your country uses it, else A4.",
)
MARGIN = Length("margin", 0, 100, default="6mm", help="The blank edge that your printer needs.")
INK = choice("ink", "colour", "mono", also={"color": "colour"}, help="Mono is all grey, and saves ink.")
COPIES = Whole("copies", 1, 100, default="1", help="How many times to repeat the pages.")
LANG = _LanguageOption("lang", help="The language of the pages. By default PRINTKIT_LANG, else English.")
PAGE_OPTIONS = (PAPER, MARGIN, INK, LANG, COPIES)
FLIP = choice(
    "flip",
    "long-edge",
    "short-edge",
    "manual",
    help="How your printer turns a sheet over; manual is for one that prints on one side only.",
)


class Settings(NamedTuple):
    """The values of those options."""

    paper: Paper
    margin: float
    ink: str
    copies: int
    title: str
    language: Language = ENGLISH
    text: Path | None = None
    """A folder of the user's own chapters."""

    def flags(self) -> list[str]:
        """The flags that give one copy with these settings on any machine."""
        flags = [f"--paper {self.paper}"]
        if self.margin != MARGIN.value():
            flags.append(f"--margin {self.margin:g}mm")
        if self.ink != INK.value():
            flags.append(f"--ink {self.ink}")
        if self.language.own:
            flags.append(f"--lang {_shell_word(self.language.name)}")
        elif self.language != ENGLISH:
            flags.append(f"--lang {self.language}")
        if self.text:
            flags.append(f"--text {_shell_word(printable(self.text.resolve().name))}")
        if self.title:
            flags.append(f"--title {_shell_word(self.title)}")
        return flags


def read_settings(
    given: Mapping[str, object], title: str | None = None, text: Path | None = None
) -> Settings:
    """Settings from options as they were typed; None stands for the default.

    What stays in English, such as the book, has no `lang` among its options, so PRINTKIT_LANG passes it by.
    """
    values = resolve(PAGE_OPTIONS, given)
    title = " ".join((title or "").split())
    if printable(title) != title:
        problem = "which holds a control character or bytes that are not UTF-8"
        raise BadOption("title", f"cannot be {quoted(title)}, {problem}: type it again.")
    if len(title) > _LONGEST_TITLE:
        raise BadOption("title", f"has {len(title)} characters: use at most {_LONGEST_TITLE}.")
    paper = values["paper"] or _from_environment(PAPER) or _local_paper()
    language = ENGLISH
    if LANG.keyword in given:
        language = values["lang"] or _from_environment(LANG) or ENGLISH
    return Settings(paper, values["margin"], values["ink"], values["copies"], title, language, text)


def _from_environment(option: Option[T]) -> T | None:
    variable = f"PRINTKIT_{option.name.upper()}"
    try:
        return option.value(os.environ.get(variable) or None)
    except BadOption as error:
        raise PrintkitError(f"{variable} {error.problem}") from None


def _local_paper() -> Paper:
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG")]
    place = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return PAPERS["letter" if _LETTER_COUNTRIES.search(place) else "a4"]


def _shell_word(text: str) -> str:
    """Double quotes suit every shell, Windows' too, unless the text needs POSIX single quotes."""
    from shlex import quote

    return quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'

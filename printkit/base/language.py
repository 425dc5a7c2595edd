"""The language in which pages are being printed, and the marks by which their words are found."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from printkit.base.catalogues import Catalogue

FOLDER = Path(__file__).parents[1] / "locale"
NAMES = {"en": "English", "fr": "Français", "es": "Español", "de": "Deutsch", "pt": "Português"}
"""The languages that printkit comes with. Each but English has its catalogue in the folder."""
TRANSLATED = [code for code in NAMES if code != "en"]


class Language(NamedTuple):
    """One of ours, or a user's own catalogue."""

    name: str
    """As `--lang` takes it: a code, or the name of a file."""
    own: bytes = b""
    """All that the user's file holds, so that no cache can outlive a change to it."""

    def __str__(self) -> str:
        return self.name

    @property
    def catalogue(self) -> "Catalogue | None":
        return None if self == ENGLISH else _catalogue_of(self)

    @property
    def tag(self) -> str:
        """As a PDF or a web page declares it: `pt-BR`."""
        return self.catalogue.tag if self.catalogue else "en"


ENGLISH = Language("en")
_IN_USE = ContextVar("language", default=ENGLISH)


@cache
def _catalogue_of(language: Language) -> "Catalogue":
    from printkit.base.catalogues import Catalogue

    if language.own:
        return Catalogue(language.own, language.name)
    path = FOLDER / f"{language.name}.po"
    return Catalogue(path.read_bytes(), path.name)


def in_use() -> Language:
    return _IN_USE.get()


@contextmanager
def using(language: Language) -> Iterator[None]:
    """Within this, and in this thread alone, marked words are in that language."""
    token = _IN_USE.set(language)
    try:
        yield
    finally:
        _IN_USE.reset(token)


def _(message: str) -> str:
    """A whole sentence or label, in the language in use. Its blanks are named, for `format` to fill."""
    return pgettext("", message)


def pgettext(context: str, message: str) -> str:
    """The same, for a short word that means different things in different places."""
    catalogue = in_use().catalogue
    return catalogue.single(context, message) if catalogue else message


def ngettext(one: str, many: str, count: int) -> str:
    """The same, in the form that goes with this count."""
    catalogue = in_use().catalogue
    if catalogue and (form := catalogue.plural(one, many, count)):
        return form
    return one if count == 1 else many


def N_(message: str) -> str:
    """Marks a constant for translators. Whoever prints it passes it through `_`."""
    return message


def listing(things: Iterable[str]) -> str:
    """A printed list, of things that are already translated: `scissors, glue and a pencil`."""
    *others, last = things
    if not others:
        return last
    if catalogue := in_use().catalogue:
        return catalogue.listing([*others, last])
    return f"{', '.join(others)} and {last}"


def numeral(number: float) -> str:
    """A printed number that may have thousands or decimals: `25,000` or `2.5`."""
    if catalogue := in_use().catalogue:
        return catalogue.numeral(number)
    return f"{number:,.10g}"

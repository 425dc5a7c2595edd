"""The language in which pages are being printed, and the marks by which their words are found."""

from collections.abc import Iterable
from contextvars import ContextVar
from gettext import NullTranslations

_CATALOGUE: ContextVar[NullTranslations | None] = ContextVar("catalogue", default=None)
_ENGLISH = NullTranslations()


def _(message: str) -> str:
    """A whole sentence or label, in the language in use. Its blanks are named, for `format` to fill."""
    return (_CATALOGUE.get() or _ENGLISH).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    """The same, in the form that goes with this count."""
    return (_CATALOGUE.get() or _ENGLISH).ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """The same, for a short word that means different things in different places."""
    return (_CATALOGUE.get() or _ENGLISH).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a constant for translators. Whoever prints it passes it through `_`."""
    return message


def listing(things: Iterable[str]) -> str:
    """A printed list, of things that are already translated: `scissors, glue and a pencil`."""
    *others, last = things
    if not others:
        return last
    return pgettext("list", "{others} and {last}").format(others=", ".join(others), last=last)

"""Reads a gettext catalogue, and refuses any translation that could not be printed safely."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from gettext import c2py
from io import BytesIO

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal

from printkit.base.errors import PrintkitError, quoted

BLANK = re.compile(r"\{[^{}]*\}")
_MARK = re.compile(r"\*\*|\*|==|\+\+|`[^`]*`|</?\w[^<>]*>")
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f]")
_MAY_BE_SPELT_OUT = "{count}"
_LONGEST = 5000


class Catalogue:
    """The finished translations in a `.po` file. A message that is empty or fuzzy stays in English."""

    def __init__(self, data: bytes, name: str) -> None:
        po = read(data, name)
        if not isinstance(po.locale, Locale):
            raise PrintkitError(f'{name} names no known language: give it a header such as "Language: it".')
        self._locale = po.locale
        self.tag = str(po.locale).replace("_", "-")
        try:
            self._form_for = c2py(po.plural_expr)
            if not {self._form_for(count) for count in range(1000)} <= set(range(po.num_plurals)):
                raise ValueError
        except (ValueError, ArithmeticError):
            raise PrintkitError(f"{name} has a faulty Plural-Forms header: let Poedit set it.") from None
        self._forms: dict[tuple[str, ...], Sequence[str]] = {}
        for message in filter(is_finished, po):
            for fault in faults_in(message):
                english = quoted(forms(message.id)[0])
                raise PrintkitError(f"{name}:{message.lineno}: the translation of {english} {fault}.")
            self._forms[message.context or "", *forms(message.id)] = forms(message.string)

    def single(self, context: str, message: str) -> str:
        return self._forms.get((context, message), [message])[0]

    def plural(self, one: str, many: str, count: int) -> str | None:
        found = self._forms.get(("", one, many))
        return found[self._form_for(count) % len(found)] if found else None

    def listing(self, things: Sequence[str]) -> str:
        return format_list(things, locale=self._locale)

    def numeral(self, number: float) -> str:
        return format_decimal(number, locale=self._locale).replace("\N{NARROW NO-BREAK SPACE}", "\xa0")


def read(data: bytes, name: str) -> Catalog:
    try:
        return read_po(BytesIO(data.removeprefix(b"\xef\xbb\xbf")), abort_invalid=True)
    except PoFileError as error:
        raise PrintkitError(f"{name}:{error.lineno + 1}: this is no line of a .po file.") from None
    except UnicodeError:
        raise PrintkitError(f"{name} is not in the encoding that it declares: save it as UTF-8.") from None
    except (ValueError, LookupError, UnknownLocaleError) as error:
        raise PrintkitError(f"{name} is not a sound .po file ({error}): save it with Poedit.") from None


def forms(text: str | Sequence[str] | None) -> Sequence[str]:
    """A message's one form, or its plural forms."""
    return [text or ""] if text is None or isinstance(text, str) else text


def is_finished(message: Message) -> bool:
    return bool(message.id) and all(forms(message.string)) and not message.fuzzy


def faults_in(message: Message) -> Iterator[str]:
    """A translation may use only the very blanks of its English, so it can reach nothing else."""
    english = forms(message.id)
    blanks = [set(BLANK.findall(each)) for each in english]
    needed = set.intersection(*blanks)
    if message.pluralizable:
        needed.discard(_MAY_BE_SPELT_OUT)
    marks = Counter(_MARK.findall(english[-1]))
    for text in forms(message.string):
        used = set(BLANK.findall(text))
        for blank in sorted(used - set.union(*blanks)):
            yield f"has the blank {quoted(blank)}, which the English has not: copy each blank as it is"
        for blank in sorted(needed - used):
            yield f"lacks the blank {blank}: put it back"
        if re.search("[{}]", BLANK.sub("", text)):
            yield "has a stray brace: keep { and } for blanks"
        own = Counter(_MARK.findall(text))
        for mark in (own - marks) + (marks - own):
            yield f"has {own[mark]} of the mark {quoted(mark)}, and the English has {marks[mark]}: match it"
        if _UNPRINTABLE.search(text):
            yield "has a control character: take it out"
        if len(text) > _LONGEST:
            yield f"has over {_LONGEST:,} characters: shorten it"

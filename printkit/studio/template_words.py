"""Jinja spells a blank `%(name)s`. Translators see only `{name}`, as in every other message."""

import re

from printkit.base import language


def with_braces(message: str) -> str:
    return re.sub(r"%\((\w+)\)s", r"{\1}", message).replace("%%", "%")


def gettext(message: str) -> str:
    return _for_jinja(language._(with_braces(message)))


def ngettext(one: str, many: str, count: int) -> str:
    return _for_jinja(language.ngettext(with_braces(one), with_braces(many), count))


def _for_jinja(message: str) -> str:
    return re.sub(r"\{(\w+)\}", r"%(\1)s", message.replace("%", "%%"))

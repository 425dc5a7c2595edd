"""Choose and Fold in each language. A file's name says which: `fold.html`, `fold.fr.html`."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from printkit.base.language import ENGLISH, TRANSLATED, Language, in_use, using

if TYPE_CHECKING:
    from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_TRANSLATED = re.compile(
    r"(?P<stem>/?(?:index|fold|(?:fold-|game-|sampler-|kits/|pictures/)[\w-]+))"
    rf"(?:\.(?P<code>{'|'.join(TRANSLATED)}))?"
    r"(?P<ending>\.(?:html|pdf|svg))"
)


def language_of(name: str) -> str | None:
    """None for a file that is the same in every language."""
    match = _TRANSLATED.fullmatch(name)
    return match and (match["code"] or ENGLISH.name)


def local(name: str, code: str | None = None) -> str:
    """The same file in that language, or in the one in use."""
    code = code or in_use().name
    match = _TRANSLATED.fullmatch(name)
    if not match:
        return name
    if code == ENGLISH.name:
        return match["stem"] + match["ending"]
    return f"{match['stem']}.{code}{match['ending']}"


def suffix() -> str:
    """What stands before a translated file's ending, in the language in use."""
    return "" if in_use() == ENGLISH else f".{in_use()}"


def in_each_language(app: "WSGIApplication") -> "WSGIApplication":
    """The app answers for the English name, with the file's own language in use."""

    def answer(environment: "WSGIEnvironment", start: "StartResponse") -> Iterable[bytes]:
        path = environment["PATH_INFO"]
        with using(Language(language_of(path) or ENGLISH.name)):
            return app(environment | {"PATH_INFO": local(path, ENGLISH.name)}, start)

    return answer

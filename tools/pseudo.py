"""A language for finding faults: `python -m tools.pseudo > pseudo.po`, and then `--lang pseudo.po`.

It is English with no plain letter left, so a word that escapes the catalogue shows. It is a third longer.
"""

import re
import sys

from babel.messages import Catalog

from printkit.base.catalogues import forms
from tools.catalogues import as_file, template

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áḅçḍéḟġḥíĵķļṁñóṗǫŕšţúṽŵẋýžÄḄÇḌÉḞĢḤÍĴĶĻṂÑÖƤǪŖŞŢÜṾẈẊỴẒ",
)
_KEPT_OR_WORD = re.compile(r"\{[^{}]*\}|`[^`]*`|<[^<>]*>|(?P<word>[A-Za-z]+)")
_GREEK = "el"
"""Its lists are joined by a word with no plain letter either."""


def disguised(message: str) -> str:
    owed = 0.0

    def longer(match: re.Match[str]) -> str:
        nonlocal owed
        word = match["word"]
        if not word:
            return match[0]
        owed += (len(word) + 1) / 3
        more = min(int(owed), len(word) - 1)
        owed -= more
        return (word + word[len(word) - more :]).translate(_ACCENTED)

    return _KEPT_OR_WORD.sub(longer, message)


def pseudo_catalogue() -> bytes:
    po = Catalog(_GREEK, fuzzy=False)
    for message in template():
        if message.id:
            words = tuple(map(disguised, forms(message.id)))
            po.add(message.id, words if message.pluralizable else words[0], context=message.context)
    return as_file(po)


if __name__ == "__main__":
    sys.stdout.buffer.write(pseudo_catalogue())

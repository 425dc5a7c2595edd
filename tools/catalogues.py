"""Brings the template and the catalogues up to date: `python -m tools.catalogues [LANGUAGE...]`.

By default it writes them all; `en` is the template. For a named language, it lists what is left to do.
"""

import re
import sys
from collections.abc import Iterator
from copy import deepcopy
from datetime import UTC, datetime
from difflib import SequenceMatcher
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from printkit.base.catalogues import BLANK, faults_in, forms, read
from printkit.base.language import FOLDER, NAMES
from printkit.documents.chapters.facts import facts_of
from printkit.documents.chapters.translation import passages
from printkit.games.catalog import catalog
from printkit.studio.template_words import with_braces

ROOT = Path(__file__).parents[1]
TEMPLATE = FOLDER / "printkit.pot"
_FEW_WORDS = 4
_LEAST_LIKENESS = 0.6
_FORMER_ENGLISH = re.compile(rb"(?m)^#\|.*\n")
"""Babel writes these lines for a fuzzy message, but would read them back as a translator's comments."""
_QUOTE = '"'
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""A real one would change each file at every run."""
_HEADER = "# The words that printkit prints. See docs/languages.md."


class Found(NamedTuple):
    """One use of a message."""

    path: Path
    forms: tuple[str, ...]
    context: str | None
    comments: list[str]


def template() -> Catalog:
    """Every marked message. A game's own stand together, with its rules first."""
    made = _empty(None)
    for found in sorted([*_in_chapters(), *_in_code()], key=lambda each: _game_of(each.path)):
        game = _game_of(found.path)
        comments = [f"Game: {game}.", *found.comments] if game else found.comments
        id = found.forms if len(found.forms) > 1 else found.forms[0]
        place = found.path.relative_to(ROOT).as_posix()
        message = made.add(id, locations=[(place, 0)], auto_comments=comments, context=found.context)
        if message.id != id:
            sys.exit(f"{place}: {found.forms[0]!r} has another plural elsewhere, or none: reword one.")
    _flag_blanks(made)
    return made


def updated(code: str, latest: Catalog) -> Catalog:
    """A changed message keeps its old translation, marked fuzzy."""
    path = FOLDER / f"{code}.po"
    po = read(_FORMER_ENGLISH.sub(b"", path.read_bytes()), path.name) if path.exists() else _empty(code)
    # Babel adopts the template's new messages uncopied, and the next language would inherit these words.
    po.update(deepcopy(latest), no_fuzzy_matching=True)
    # Only what has gone is a candidate for a fuzzy match, or every new label would get some other's words.
    gone = [each for each in po.obsolete.values() if all(forms(each.string))]
    for message in po:
        if any(forms(message.string)):
            continue
        alike = [each for each in gone if each.pluralizable == message.pluralizable]
        former = max(alike, key=partial(_likeness, message), default=None)
        if former and _likeness(message, former) >= _LEAST_LIKENESS:
            message.string = former.string
            message.previous_id = list(forms(former.id))
            message.flags.add("fuzzy")
    po.obsolete.clear()
    _flag_blanks(po)
    return po


def as_file(po: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, po, width=110, include_lineno=False, include_previous=True)
    return file.getvalue()


def shortcomings(po: Catalog, latest: Catalog) -> Iterator[str]:
    """Each message that is missing, stale, fuzzy or ill-formed."""
    wanted = {(message.context, *forms(message.id)) for message in latest if message.id}
    held = {(message.context, *forms(message.id)): message for message in po if message.id}
    for key in sorted(wanted - held.keys(), key=str):
        yield f"missing: {key[1]!r}"
    for key, message in held.items():
        if key not in wanted:
            yield f"stale: {key[1]!r}"
        elif not all(forms(message.string)):
            yield f"missing: {key[1]!r}"
        elif message.fuzzy:
            yield f"fuzzy: {key[1]!r}"
        else:
            yield from (f"ill-formed: {key[1]!r} {fault}" for fault in faults_in(message))


def _likeness(one: Message, other: Message) -> float:
    # By default, difflib would ignore all the common letters of a long paragraph.
    return SequenceMatcher(None, forms(one.id)[0], forms(other.id)[0], autojunk=False).ratio()


def _empty(locale: str | None) -> Catalog:
    return Catalog(
        locale,
        header_comment=_HEADER,
        project="printkit",
        version="1",
        msgid_bugs_address="The printkit authors",
        last_translator="The printkit authors",
        language_team="The printkit authors",
        creation_date=_NO_DATE,
        revision_date=_NO_DATE,
        fuzzy=False,
    )


def _flag_blanks(po: Catalog) -> None:
    """So that Poedit checks them. Babel would take `100% of` for a blank."""
    for message in po:
        message.flags -= {"python-format", "python-brace-format"}
        if BLANK.search(forms(message.id)[-1]):
            message.flags.add("python-brace-format")


def _in_code() -> Iterator[Found]:
    sources = [("python", path) for path in sorted(ROOT.glob("printkit/**/*.py"))]
    sources += [("jinja2.ext:babel_extract", path) for path in sorted(ROOT.glob("templates/studio/*.j2"))]
    for method, path in sources:
        data = path.read_bytes()
        if method == "python" and b"printkit.base.language" not in data:
            continue
        options = {"silent": "false", "trimmed": "true", "newstyle_gettext": "true"}
        for _, id, comments, context in extract(
            method, BytesIO(data), comment_tags=["Translators:"], options=options, strip_comment_tags=True
        ):
            english = tuple(forms(id))
            if method != "python":
                english = tuple(map(with_braces, english))
            if not comments and len(english[0].split()) <= _FEW_WORDS:
                comments = _whereabouts(path, data.decode(), english[0])
            yield Found(path, english, context, comments)


def _whereabouts(path: Path, source: str, message: str) -> list[str]:
    """A few words alone may mean many things, so say where they stand."""
    if any(message == game.name for game in catalog()):
        return ["The game's name. Use its local name, if it has one."]
    if path.suffix == ".py":
        return [f"Seen in: {source.splitlines()[0].strip(_QUOTE)}"]
    return ["On a web page."]


def _in_chapters() -> Iterator[Found]:
    for game in catalog():
        facts = facts_of(game)
        for id in (game.id, *game.companions):
            path = ROOT / "rules_text" / f"{id}.md"
            for passage in passages(path.read_text("utf-8")):
                kind = "A picture's caption." if passage.is_caption else "A paragraph of the kit's rules."
                names = dict.fromkeys(re.findall(r"\{(\w+)\}", passage.message))
                values = [f"{{{name}}} is {facts[name]}." for name in names]
                yield Found(path, (passage.message,), None, [kind, *values])


def _game_of(path: Path) -> str:
    for game in catalog():
        if path.suffix == ".md" and path.stem in (game.id, *game.companions):
            return game.name
        if game.id.replace("-", "_") in path.relative_to(ROOT).parts:
            return game.name
    return ""


def main(codes: list[str]) -> None:
    latest = template()
    for code in codes or NAMES:
        if code == "en":
            TEMPLATE.write_bytes(as_file(latest))
            continue
        po = updated(code, latest)
        (FOLDER / f"{code}.po").write_bytes(as_file(po))
        left = list(shortcomings(po, latest))
        print(f"{code}: {len(left)} of {len(latest)} messages need work.")
        if codes:
            print(*left, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])

"""What the screens that need Python share: their result, their forms, and their files."""

import re
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from werkzeug.datastructures import MultiDict

from printkit.base.errors import BadOption, PrintkitError
from printkit.base.language import ENGLISH, NAMES
from printkit.base.options import Choice, FreeText, Option, Switch, Whole, choice
from printkit.base.output import Document
from printkit.model.catalog import GameOption
from printkit.model.wording import sentence
from printkit.referee.match import Match
from printkit.referee.narration import how_it_stands

Values = MultiDict[str, str]
Address = list[tuple[str, str]]

MOST_BYTES = 1_000_000
"""In one request. A screen's state must also fit in an address, which browsers limit to twice this."""
TOO_LARGE = "That is over the studio's limit of 1 MB, once encoded: split it, or use 'printkit check'."

_MOST_CHIPS = 6
_FLAG = re.compile(r"(?<!\w)'[^']*'|(?<![\w-])--(?P<no>no-)?(?P<name>[a-z]+(?:-[a-z]+)*)")
"""Or else the user's own text, in quotes, which must stay as it is."""


class Screen(NamedTuple):
    """A template with its values, and the address that would show it again."""

    template: str
    address: Address
    context: Mapping[str, Any]
    is_kept: bool = False
    """Whether the browser should offer to come back to it."""


class Download(NamedTuple):
    name: str
    data: bytes

    @classmethod
    def of(cls, document: Document, name: str) -> "Download":
        """The document's file; or a zip, if it has several."""
        files = document.contents(Path(name))
        if len(files) == 1:
            return cls(name, document.files[0])
        packed = BytesIO()
        with ZipFile(packed, "w") as archive:
            for path, data in files.items():
                archive.writestr(ZipInfo(path.name), data, ZIP_DEFLATED)
        return cls(f"{Path(name).stem}.zip", packed.getvalue())


class Field(NamedTuple):
    """One control of a form."""

    name: str
    label: str
    help: str
    kind: str
    """`text`, `number`, `switch`, `one`, `menu` or `many`."""
    chosen: tuple[str, ...]
    choices: Mapping[str, str] = {}
    """Labels by value. For `text`, they are suggestions."""
    placeholder: str = ""


class Posted:
    """Reads what was sent. Each thing asked for becomes a field, and part of the address."""

    def __init__(self, values: Values, address: Address) -> None:
        self._values = values
        self.address = address
        self.fields: dict[str, Field] = {}
        self.problems: dict[str, str] = {}
        """By the field's name; or under "", if no one field is at fault."""

    def text(self, name: str, label: str, help: str, placeholder: str = "") -> str:
        text = self._values.get(name, "")
        self._add(Field(name, label, help, "text", (text,), {}, placeholder), [text] if text else [])
        return text

    def many(self, name: str, label: str, help: str, choices: Mapping[str, str]) -> list[str]:
        chosen = [value for value in dict.fromkeys(self._values.getlist(name)) if value in choices]
        self._add(Field(name, label, help, "many", tuple(chosen), choices), chosen)
        return chosen

    def one(self, name: str, label: str, choices: Mapping[str, str]) -> str:
        sent = self._values.get(name, "")
        chosen = sent if sent in choices else next(iter(choices))
        self._add(Field(name, label, "", _kind_of(choices), (chosen,), choices), [chosen])
        return chosen

    def language(self) -> str:
        """Only one of ours, since no visitor may name a file."""
        code = self._values.get("lang", "")
        if code not in NAMES:
            code = ENGLISH.name
        field = Field("lang", "Language", "", _kind_of(NAMES), (code,), NAMES)
        self._add(field, [] if code == ENGLISH.name else [code])
        return code

    def option(self, option: Option[Any], fallback: str = "") -> str | None:
        """Its text as a flag would take it, or None for its default."""
        # A tick box follows a hidden "no" of the same name.
        text = ["", *self._values.getlist(option.name)][-1].strip() or fallback
        shown, is_default = text or option.default or "", not text
        try:
            if text:
                value = option.parse(text)
                is_default = value == option.value()
                shown = text if isinstance(option, FreeText) else option.spell(value)
        except BadOption as error:
            self.refuse(error, option.name)
        self._add(_field(option, shown), [] if is_default else [text])
        return None if is_default else text

    def options(self, options: Iterable[Option[Any]]) -> dict[str, str | None]:
        return {option.keyword: self.option(option) for option in options}

    def refuse(self, error: PrintkitError, name: str = "") -> None:
        """Explain an error beside the field that it names."""
        if isinstance(error, BadOption) and (name or error.option in self.fields):
            self.problems[error.option] = without_flags(f"{spoken(error.option)} {error.problem}")
        else:
            self.problems[name] = without_flags(str(error))

    def _add(self, field: Field, kept: Iterable[str]) -> None:
        self.fields[field.name] = field
        self.address += [(field.name, value) for value in kept]


def chosen_format(values: Values, formats: Sequence[str]) -> str:
    return str(choice("format", *formats, help="").value(values.get("format")))


def standing(match: Match) -> str:
    """How a game stands, as a sentence. A name keeps its own case."""
    clause = how_it_stands(match)
    return f"{clause}." if clause.startswith(match.players.names) else sentence(clause)


def spoken(name: str) -> str:
    """`long-edge` as a label."""
    return name.replace("-", " ").capitalize()


def without_flags(message: str) -> str:
    """A message that was written for the command line, with each flag as its field's label."""

    def label(found: re.Match[str]) -> str:
        if not found["name"]:
            return found[0]
        named = f"“{spoken(found['name'])}”"
        return f"{named} turned off" if found["no"] else named

    return _FLAG.sub(label, message)


def rules_address(chapter: str, rule: str = "") -> str:
    return f"rules-{chapter}.html" + (f"#{chapter}.{rule}" if rule else "")


def _kind_of(choices: Mapping[str, str]) -> str:
    return "one" if len(choices) <= _MOST_CHIPS else "menu"


def _field(option: Option[Any], shown: str) -> Field:
    field = Field(option.name, option.header, without_flags(option.help), "text", (shown,))
    match option:
        case Switch():
            return field._replace(kind="switch")
        case Choice():
            unset = {} if option.default else {"": "Usual"}
            choices = unset | {value: spoken(value) for value in option.values}
            return field._replace(kind=_kind_of(choices), choices=choices)
        case GameOption():
            return field._replace(kind="menu", choices={"": "Any"} | {g.id: g.name for g in option.games})
        case FreeText():
            choices = {name: spoken(name) for name in option.named}
            return field._replace(help=f"{field.help} Use {option.accepts}.", choices=choices)
    kind = "number" if isinstance(option, Whole) else "text"
    return field._replace(kind=kind, help=f"{field.help} Use {option.accepts}.")

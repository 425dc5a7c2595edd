"""Options, declared once. Each gives a log header, a command's flag, a library keyword and a form's field."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from printkit.base.errors import BadOption, PrintkitError, listed, quoted, unknown
from printkit.base.spelling import plain, squeezed
from printkit.base.units import Misread, Size, read_length, read_size

T = TypeVar("T")


@dataclass(eq=False, repr=False, kw_only=True)
class Option(Generic[T]):
    """One setting of a game or a sheet. Its class is its kind, and holds its choices or limits."""

    name: str = field(kw_only=False)
    """As a flag spells it: `own-goal`."""
    help: str
    default: str | None = None
    """As it would be typed. None leaves the value None, for the game or sheet to choose."""
    hints: str = ""
    """For a log's header: other phrases that speak of it, with commas between.

    `N` stands for any number, `*` for any ending, and `...` for a few words.
    """

    @property
    def accepts(self) -> str:
        """What would work, limits included, to follow the word "use"."""
        raise NotImplementedError

    def read(self, text: str) -> T:
        """Plain lower-case text to a hashable value. Raises ValueError, or Misread to give a cause."""
        raise NotImplementedError

    def spell(self, value: T) -> str:
        return str(value)

    @property
    def keyword(self) -> str:
        return self.name.replace("-", "_")

    @property
    def header(self) -> str:
        return self.name.replace("-", " ").capitalize()

    def parse(self, text: str) -> T:
        """The value that the text stands for, or BadOption."""
        try:
            return self.read(plain(text).strip().lower())
        except ValueError as error:
            cause = f" ({error})" if isinstance(error, Misread) else ""
            raise BadOption(self.name, f"cannot be {quoted(text)}{cause}: use {self.accepts}.") from None

    def value(self, given: object = None) -> T | None:
        """The value of what a caller gave, or the default where that is None."""
        if isinstance(given, list | set):
            given = ",".join(map(str, given))
        text = self.default if given is None else str(given)
        return None if text is None else self.parse(text)


@dataclass(eq=False, repr=False)
class Choice(Option[str]):
    """One of a few words."""

    values: tuple[str, ...]
    also: Mapping[str, str] = field(default_factory=dict)
    """Other spellings, each with its value."""

    @property
    def accepts(self) -> str:
        return listed(self.values)

    def read(self, text: str) -> str:
        spellings = {value: value for value in self.values} | dict(self.also)
        for word, value in spellings.items():
            if (squeezed(word) or word) == (squeezed(text) or text):
                return value
        raise ValueError


@dataclass(eq=False, repr=False)
class Whole(Option[int]):
    """A whole number within limits."""

    low: int
    high: int

    @property
    def accepts(self) -> str:
        return f"a whole number from {self.low:,} to {self.high:,}"

    def read(self, text: str) -> int:
        require(text.isdecimal() and self.low <= int(text) <= self.high)
        return int(text)


@dataclass(eq=False, repr=False)
class Length(Option[float]):
    """Millimetres within limits."""

    low: float
    high: float

    @property
    def accepts(self) -> str:
        return f"a length from {self.spell(self.low)} to {self.spell(self.high)}"

    def read(self, text: str) -> float:
        require(self.low <= read_length(text) <= self.high)
        return read_length(text)

    def spell(self, value: float) -> str:
        return f"{value:g}mm"


@dataclass(eq=False, repr=False)
class BoardSize(Option[Size]):
    """Rows by columns, each within its range."""

    rows: range
    columns: range
    limits: str
    """Those ranges, in the game's own terms."""

    @property
    def accepts(self) -> str:
        return self.limits

    def read(self, text: str) -> Size:
        size = read_size(text)
        require(size.rows in self.rows and size.columns in self.columns)
        return size


@dataclass(eq=False, repr=False, kw_only=True)
class Switch(Option[bool]):
    """On or off: `--name` or `--no-name`."""

    default: str = "no"

    @property
    def accepts(self) -> str:
        return "yes or no"

    def read(self, text: str) -> bool:
        require(text in ("yes", "no", "true", "false"))
        return text in ("yes", "true")

    def spell(self, value: bool) -> str:
        return "yes" if value else "no"


@dataclass(eq=False, repr=False)
class FreeText(Option[T]):
    """A value with a notation of its own, such as a hand of dominoes."""

    reader: Callable[[str], T]
    form: str
    """That notation, in a few words."""
    speller: Callable[[T], str] = str
    named: tuple[str, ...] = ()
    """Values that have names, to offer first."""

    @property
    def accepts(self) -> str:
        return listed([*self.named, self.form])

    def read(self, text: str) -> T:
        return self.reader(text)

    def spell(self, value: T) -> str:
        return self.speller(value)


def choice(
    name: str, *values: str, help: str, also: Mapping[str, str] | None = None, hints: str = ""
) -> Choice:
    """A choice whose first value is its default."""
    return Choice(name, values, also or {}, default=values[0], help=help, hints=hints)


def resolve(options: Iterable[Option[Any]], given: Mapping[str, object]) -> dict[str, Any]:
    """Every option's value by keyword. A keyword that is no option is an error."""
    known = {option.keyword: option for option in options}
    for keyword in given:
        if keyword not in known:
            raise PrintkitError(unknown("option", keyword, known))
    return {keyword: option.value(given.get(keyword)) for keyword, option in known.items()}


def require(condition: object) -> None:
    """For an option's reader: refuse the value unless this holds."""
    if not condition:
        raise ValueError

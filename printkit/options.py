"""Options, declared once. Each gives a log header, a command's flag and a library keyword."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from printkit.errors import BadOption, PrintkitError, listed, quoted, unknown
from printkit.spelling import plain, squeezed
from printkit.units import Misread, Size, read_length, read_size

T = TypeVar("T")


@dataclass(frozen=True)
class Option(Generic[T]):
    """One setting of a game or a sheet."""

    name: str
    """As a flag spells it: `own-goal`."""
    read: Callable[[str], T]
    """Plain lower-case text to a hashable value. Raises ValueError, or Misread to give a cause."""
    accepts: str
    """What would work, limits included, to follow the word "use"."""
    default: str | None
    """As it would be typed. None leaves the value None, for the game or sheet to choose."""
    help: str
    spell: Callable[[T], str] = str
    is_switch: bool = False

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
        text = self.default if given is None else str(given)
        return None if text is None else self.parse(text)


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


def whole(name: str, low: int, high: int, *, default: int | None, help: str) -> Option[int]:
    """A whole number within limits."""

    def read(text: str) -> int:
        require(text.isdecimal() and low <= int(text) <= high)
        return int(text)

    accepts = f"a whole number from {low:,} to {high:,}"
    return Option(name, read, accepts, None if default is None else str(default), help)


def choice(name: str, *values: str, help: str, also: Mapping[str, str] | None = None) -> Option[str]:
    """One of a few words, the first being the default. `also` maps other spellings to them."""
    spellings = {squeezed(word): value for word, value in ({v: v for v in values} | dict(also or {})).items()}

    def read(text: str) -> str:
        require(squeezed(text) in spellings)
        return spellings[squeezed(text)]

    return Option(name, read, listed(values), values[0], help)


def length(name: str, low: float, high: float, *, default: float, help: str) -> Option[float]:
    """A length in millimetres within limits."""

    def read(text: str) -> float:
        require(low <= read_length(text) <= high)
        return read_length(text)

    accepts = f"a length from {low:g}mm to {high:g}mm"
    return Option(name, read, accepts, f"{default:g}mm", help, spell="{:g}mm".format)


def board_size(rows: range, columns: range, *, accepts: str, default: str, help: str) -> Option[Size]:
    """The option `size`: rows by columns, each within its range."""

    def read(text: str) -> Size:
        size = read_size(text)
        require(size.rows in rows and size.columns in columns)
        return size

    return Option("size", read, accepts, default, help)


def switch(name: str, *, default: bool, help: str) -> Option[bool]:
    """On or off: `--name` or `--no-name`."""

    def read(text: str) -> bool:
        require(text in ("yes", "no", "true", "false"))
        return text in ("yes", "true")

    return Option(name, read, "yes or no", "yes" if default else "no", help, is_switch=True)

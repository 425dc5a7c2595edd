"""The errors that printkit raises on purpose."""

from collections.abc import Iterable


class PrintkitError(Exception):
    """A request that cannot be met. The message is one sentence: the cause, and what would work."""

    rule: str | None = None
    """For a step that was refused, the permanent name of the rule that it breaks."""


class BadOption(PrintkitError):
    """A value that an option does not take. Callers name the option as a flag or as a header."""

    def __init__(self, option: str, problem: str) -> None:
        super().__init__(option, problem)
        self.option = option
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.option} {self.problem}"


def listed(items: Iterable[object], last: str = "or") -> str:
    """The items as a phrase: `a, b or c`."""
    *others, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 box`, `2 boxes`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def quoted(text: str, most: int = 60) -> str:
    """A user's text in quotes, short and printable enough for one line of a message."""
    shown = "".join(char if char.isprintable() else "\N{REPLACEMENT CHARACTER}" for char in text[:most])
    return f"'{shown}{'...' if len(text) > most else ''}'"


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is probably a slip for."""
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in known}
    matches = get_close_matches(word[:60].lower(), by_lower, n=1, cutoff=0.7)
    return by_lower[matches[0]] if matches else None


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """One sentence that refuses a name, suggests the nearest and lists the rest."""
    names = list(known)
    guess = closest(word, names)
    suggestion = f" (did you mean {guess}?)" if guess else ""
    return f"There is no {kind} {quoted(word)}{suggestion}: use {listed(names)}."

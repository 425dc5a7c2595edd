"""The seats of one game, and the names that they answer to."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence, Set
from functools import cached_property, lru_cache

from printkit.base.output import printable
from printkit.base.spelling import plain, unaccented
from printkit.model.rules import SEATS

SEAT_WORDS = frozenset({"p1", "p2", "p3", "p4", "p", "player", "1", "2", "3", "4", "white", "black"})
_NUMBERED = {f"{word}{seat + 1}": seat for seat in range(len(SEATS)) for word in ("p", "p ", "player ")}
_REMARK = r"\(([^()]*)\)"


def undecorated(text: str) -> str:
    """Without emoji, or remarks in braces."""
    text = re.sub(r"(?<!\{)\{++[^{}]*+\}++|(?<!\S)(?::[a-z0-9_+-]{1,40}:)++", " ", text)
    if text.isascii():
        return text
    return "".join(
        " " if unicodedata.category(char) in ("So", "Sk", "Me") and char > "~" else char for char in text
    )


def listed_parts(text: str) -> list[str]:
    """What stands between commas and `v`s, outside parentheses."""
    return [part.strip() for part in re.split(r"(?i)(?:[,;\t]| (?:vs?\.?|versus) )(?![^(]{0,80}\))", text)]


def split_names(text: str, counts: Collection[int]) -> list[str]:
    """The names in a `Players:` line. Where there must be several, `Ann and Bo` is two."""
    for version in (undecorated(text), text):
        names = listed_parts(version)
        if 1 not in counts and len(names) == 1:
            names = re.split(r"(?i) (?:and|&) ", version)
        names = [tidy_name(name) for name in names if name.strip()]
        if len(names) in counts:
            break
    return names


@lru_cache(maxsize=1024)
def tidy_name(name: str) -> str:
    """Without emoji, a closing full stop, or a remark that is more than a tag such as `(5B)`."""
    kept = re.sub(
        r"\((?:[^()]*\s[^()]*|[a-z][^()]*|White|Black|First|Second|1st|2nd)\)", " ", undecorated(name)
    )
    return printable(re.sub(r"(?<=\w{3})\.$", "", " ".join(kept.split() or name.split())))


def name_key(name: str) -> str:
    """What is compared, when names are matched within a game."""
    return tidy_name(name).casefold().rstrip(".")


@lru_cache(maxsize=1024)
def name_parts(name: str) -> tuple[str, ...]:
    """Its words, first name first, without accents or signs: what is left when people spell it loosely."""
    surname, _, first = plain(tidy_name(name)).rpartition(", ")
    letters = unaccented(f"{first} {surname}").casefold().replace("'", "")
    return tuple(re.findall(r"[^\W_]+", letters)) or (name,)


@lru_cache(maxsize=1024)
def name_words(name: str) -> tuple[str, ...]:
    return tuple(word.rstrip(".!") for word in re.findall(r'[^\s,;:"]+', name.casefold()))


def is_name(text: str, names: Set[str]) -> bool:
    """Whether each of its words is one of these."""
    if text in names:
        return not text.isdecimal()
    return all(word in names for word in name_words(text) or [""]) and any(map(str.isalpha, text))


class Players:
    """Who sits where. A seat's name in `given` may be empty."""

    def __init__(self, seats: int, seat_names: Sequence[str] = (), given: Sequence[str] = ()) -> None:
        self.given = (*given, *[""] * (seats - len(given)))
        self.are_named = any(given)
        usual = seat_names or SEATS
        self.names = tuple(name or usual[seat] for seat, name in enumerate(self.given))
        self._seat_names = seat_names

    @cached_property
    def seat_of(self) -> dict[str, int]:
        """By each name that a seat answers to, in lower case."""
        shorts = [(short, seat) for seat, name in enumerate(self.given) for short in _short_forms(name)]
        uses = Counter(short for short, _ in shorts)
        seats = {short: seat for short, seat in shorts if uses[short] == 1} | _NUMBERED
        for names in (self._seat_names, self.given):
            seats |= {name_key(name): seat for seat, name in enumerate(names) if name}
        return seats

    def find(self, name: str) -> int | None:
        """The seat for a name, or for a first name that only one player has."""
        seat = self.seat_of.get(name.lower())
        return self.seat_of.get(name_key(name)) if seat is None else seat

    def find_loosely(self, name: str) -> int | None:
        """The same for a chat's sender, such as `Ann Lee` or `ann_92` for Ann, or `Zoe` for Zoë."""
        parts = name_parts(name)
        for fits in (parts.__eq__, lambda own: parts[: len(own)] == own[: len(parts)]):
            seats = [seat for seat, given in enumerate(self.given) if given and fits(name_parts(given))]
            if len(seats) == 1:
                return seats[0]
        return None

    def renamed(self, given: Sequence[str]) -> "Players":
        return Players(len(self.given), self._seat_names, given)

    def with_name(self, seat: int, name: str) -> "Players":
        return self.renamed([name if each == seat else old for each, old in enumerate(self.given)])

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else SEATS[seat]

    def say(self, text: str) -> str:
        """The text with names in place of `{P1}` to `{P4}`."""
        return _said(self, text) if "{" in text else text


@lru_cache(maxsize=1024)
def _said(players: Players, text: str) -> str:
    return re.sub(r"\{P([1-4])\}", lambda match: players.name(int(match[1]) - 1), text)


@lru_cache(maxsize=1024)
def _short_forms(name: str) -> set[str]:
    """`Mira` for `Mira Varga` or `Varga, Mira`; and the name without a tag."""
    untagged = name_key(re.sub(_REMARK, "", name))
    surname, _, first = untagged.rpartition(", ")
    return {untagged, f"{first} {surname}".strip(), first.partition(" ")[0]} - {""}

"""Which of the names in many games are one person."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

from printkit.referee.players import name_key, name_parts

_Key = tuple[str, ...]


def is_nobody(name: str) -> bool:
    return bool(re.fullmatch(r"(?i)|p ?\d|player ?\d?|white|black|me|you|\W+", name) and name.isascii())


def _haste(name: str) -> tuple[bool, bool]:
    """The careful spelling has its accents, and neither shouts nor reads like a register."""
    return name.isascii(), "," in name or name.isupper() or name.islower()


class People:
    """Spellings that differ only in accents, case, signs or order are one person, and so is a short form
    that fits only one. Each of `companies` holds names that are known to be different people.
    """

    def __init__(self, companies: Iterable[Sequence[str]]) -> None:
        groups = list(dict.fromkeys(map(tuple, companies)))
        self._exact: set[_Key] = set()
        """Where spellings that would be joined have met, so that every accent counts."""
        for group in groups:
            seen: dict[_Key, str] = {}
            for name in group:
                if seen.setdefault(name_parts(name), name_key(name)) != name_key(name):
                    self._exact.add(name_parts(name))
        self._spellings: dict[_Key, dict[str, None]] = defaultdict(dict)
        self._met: set[tuple[_Key, _Key]] = set()
        self._namesakes: dict[str, set[_Key]] = defaultdict(set)
        for group in groups:
            by_first_name = defaultdict(list)
            for name in group:
                key = self._key(name)
                self._spellings[key][name] = None
                self._namesakes[key[0]].add(key)
                by_first_name[key[0]].append(key)
            self._met.update(pair for keys in by_first_name.values() for pair in permutations(keys, 2))
        self._found: dict[_Key, list[str]] = {}

    def called(self, name: str) -> list[str]:
        """The fullest name of each person whom a name may mean."""
        key = self._key(name)
        if key not in self._found:
            longer = [each for each in self._namesakes[key[0]] if self._is_short_for(key, each)]
            fullest = [
                each for each in longer if not any(self._is_short_for(each, other) for other in longer)
            ]
            self._found[key] = sorted(min(self._spellings[each], key=_haste) for each in fullest or [key])
        return self._found[key]

    def joined(self) -> dict[str, list[str]]:
        """Each person who was written in several ways, with the other ways."""
        others: dict[str, dict[str, str]] = defaultdict(dict)
        for name in (name for names in self._spellings.values() for name in names):
            person, *rest = self.called(name)
            if not rest and name_key(name) != name_key(person):
                others[person].setdefault(name_key(name), name)
        return {person: list(names.values()) for person, names in others.items()}

    def _key(self, name: str) -> _Key:
        parts = name_parts(name)
        return (name_key(name),) if parts in self._exact else parts

    def _is_short_for(self, short: _Key, long: _Key) -> bool:
        """`Tom` or `Tom R` for `Tom Reed`."""
        if short == long or len(short) > len(long) or (short, long) in self._met:
            return False
        rest = iter(long[1:])
        return all(any(part in (each, each[0]) for each in rest) for part in short[1:])

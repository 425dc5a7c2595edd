"""`Result:` and `Score:` lines: what a log says about how its game stood."""

import re
from typing import NamedTuple

from printkit.base.errors import listed, quoted
from printkit.model.rules import DRAW, ENDED, LOST, SEATS, UNFINISHED, WON
from printkit.referee.reading.dates import is_date, turned_into_date
from printkit.referee.reading.faults import Stop
from printkit.referee.reading.headers import Header
from printkit.referee.reading.lines import Span
from printkit.referee.reading.players import Players
from printkit.referee.reading.vocabulary import RESULTS

_OUTCOMES = {word: word for word in (DRAW, WON, LOST, ENDED, UNFINISHED)} | {"tie": DRAW}
_SCORE = re.compile(r"[0-9]{1,20}(?:[-,;\s]+[0-9]{1,20})*")
_WINS = re.compile(r"[\s,;]+(won|wins)$", re.IGNORECASE)


class Claim(NamedTuple):
    """It gives an outcome, a score, or neither if it was left blank."""

    span: Span
    outcome: str | None = None
    score: tuple[int, ...] | None = None
    has_own_line: bool = False

    def struck_out(self) -> str:
        """Its line, with the claim made a remark."""
        line, place = self.span.line, self.span.place()
        if self.has_own_line:
            return f"# {line.typed}"
        start = place.column - 1
        return f"{line.typed[:start]}{{{place.text}}}{line.typed[start + len(place.text) :]}"


def read_claim(header: Header, players: Players) -> Claim:
    """The claim that a header makes, or Stop."""
    span = header.value_span
    claim = Claim(span, has_own_line=header.key_span.end < span.start or not header.value)
    if not header.bare_value and players.find(header.value) is None:
        return claim
    if header.key != "score":
        outcome = _read_outcome(header.value, players) or _read_outcome(header.bare_value, players)
        if outcome:
            return claim._replace(outcome=outcome)
        problem = f"is not a result: use {listed([*players.names, *_OUTCOMES, '1-0', '0-1'])}"
    elif _SCORE.fullmatch(header.bare_value) and not ("-" in header.value and is_date(header.bare_value)):
        return claim._replace(score=tuple(map(int, re.findall(r"[0-9]+", header.bare_value))))
    else:
        problem = "is not a score: use numbers with - or commas between, such as 3-1"
    raise turned_into_date(span.place()) or Stop(span.place(), f"{quoted(header.value)} {problem}.")


def outcome_for(seat: int, players: Players) -> str:
    """The outcome in which this seat has won."""
    return WON if len(players.names) == 1 and seat == 0 else SEATS[seat]


def _read_outcome(text: str, players: Players) -> str | None:
    """Where a word is both a name and an outcome, as `Lost` may be, it is the name."""
    for name in (text, _WINS.sub("", text.rstrip(".!"))):
        if name and (seat := players.find(name)) is not None:
            return outcome_for(seat, players)
    word = "".join(text.lower().split())
    return _OUTCOMES.get(word) or RESULTS.get(word)

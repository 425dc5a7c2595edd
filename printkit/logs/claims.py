"""`Result:` and `Score:` lines: what a log says about how its game ended."""

import re
from typing import NamedTuple

from printkit.errors import listed, quoted
from printkit.logs.faults import Stop
from printkit.logs.lines import Header
from printkit.logs.players import Players
from printkit.model.rules import DRAW, ENDED, LOST, SEATS, UNFINISHED, WON

_OUTCOMES = {word: word for word in (DRAW, WON, LOST, ENDED, UNFINISHED)} | {
    "1-0": SEATS[0],
    "0-1": SEATS[1],
    "tie": DRAW,
}
_SCORE = re.compile(r"[0-9]{1,20}(?:[-,;\s]+[0-9]{1,20})*")


class Claim(NamedTuple):
    """One such line, understood. It gives an outcome, a score, or neither if it was left blank."""

    header: Header
    outcome: str | None = None
    score: tuple[int, ...] | None = None


def read_claim(header: Header, players: Players) -> Claim:
    """The claim that a header makes, or Stop."""
    text = " ".join(header.value.casefold().split())
    if not text:
        return Claim(header)
    if header.key != "score":
        return Claim(header, outcome=_read_outcome(text, header, players))
    if not _SCORE.fullmatch(text):
        message = f"{quoted(header.value)} is not a score: use numbers with - or commas between, such as 3-1."
        raise Stop(header.value_place(), message)
    return Claim(header, score=tuple(map(int, re.findall(r"[0-9]+", text))))


def _read_outcome(text: str, header: Header, players: Players) -> str:
    bare = text.rstrip(".!")
    for name in (text, bare, re.sub(r"[ ,;](won|wins)$", "", bare).rstrip(" ,;")):
        if name in players.seat_of:
            seat = players.seat_of[name]
            return WON if len(players.names) == 1 and seat == 0 else SEATS[seat]
    if outcome := _OUTCOMES.get(bare.replace(" ", "")):
        return outcome
    choices = listed([*players.names, *_OUTCOMES])
    raise Stop(header.value_place(), f"{quoted(header.value)} is not a result: use {choices}.")

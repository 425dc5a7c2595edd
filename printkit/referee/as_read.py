"""A game as the clean log that the referee understood."""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from printkit.model.capabilities import StartsAnywhere
from printkit.model.rules import CHANCE, SEATS
from printkit.referee.faults import Stop
from printkit.referee.match import Match, Resignation
from printkit.referee.reading.vocabulary import RESIGN

if TYPE_CHECKING:
    from printkit.referee.judge import Judgement

_PLAIN_NAME = re.compile(r"[^\W\d][\w ]{0,40}")


def as_read(judgement: "Judgement") -> str:
    """Every setting is spelled out. A faulty game ends with its fault."""
    match, fault, record = judgement.match, judgement.fault, judgement.record
    if match is None:
        lines = [_unread(fault), f"Game: {judgement.game.name if judgement.game else 'unknown'}"]
    else:
        lines = header_lines(match, shown=match.values, has_position="position" in record.headers)
    lines += [
        f"{key.capitalize()}: {said}" for key in ("date", "round", "table") if (said := record.said(key))
    ]
    if match is not None:
        lines += [step_line(match, index) for index in range(len(match.steps))]
        lines += _ending(match, is_forfeit=any(claim.is_forfeit for claim in judgement.claims))
    if fault and fault.rule:
        lines.append(judgement.offence)
    elif fault and match:
        lines.append(_unread(fault))
    return "".join(f"{line}\n" for line in lines)


def _unread(fault: Stop | None) -> str:
    return f"Unread: Line {fault.place.line if fault else 1} of the first log could not be read."


def header_lines(match: Match, *, shown: Mapping[str, object] = {}, has_position: bool = False) -> list[str]:
    """Options at their defaults are left out, unless they are among those `shown`."""
    rules, names = match.rules, match.players.given
    headers = {"Game": match.game.name}
    if all(names) and not any(re.search(r"(?i)[,;]| (vs?\.?|versus) ", name) for name in names):
        headers["Players"] = ", ".join(names)
    else:
        headers |= {f"Player {seat}": name for seat, name in enumerate(names, 1) if name}
    held: dict[str, str] = {}
    position = ""
    if isinstance(rules, StartsAnywhere):
        line = rules.write_position(match.start)
        if has_position or line != rules.write_position(rules.start()):
            position, held = line, rules.options_in(line)
    for option in match.game.options:
        value = match.values[option.keyword]
        is_wanted = shown.get(option.keyword) is not None or value != option.value()
        if is_wanted and option.keyword not in held:
            headers[option.header] = option.spell(value)
    if position:
        headers["Position"] = position
    return [f"{key}: {value}" for key, value in headers.items()]


def step_line(match: Match, index: int) -> str:
    step = match.steps[index]
    if isinstance(step, Resignation):
        seat, word = step.seat, RESIGN
    else:
        seat, word = match.rules.actor(match.states[index]) or 0, match.rules.spell(step)
    return word if seat == CHANCE or match.rules.seats == 1 else f"{label(match, seat)}: {word}"


def label(match: Match, seat: int) -> str:
    """A seat's name, unless a log would misread it."""
    name = match.players.name(seat)
    return name if _PLAIN_NAME.fullmatch(name) else SEATS[seat]


def _ending(match: Match, *, is_forfeit: bool) -> Iterator[str]:
    """What the steps do not show."""
    if match.declared is None or any(isinstance(step, Resignation) for step in match.steps[-1:]):
        return
    if match.resigned is not None:
        winner = SEATS.index(match.declared)
        yield next(word for word, seat in match.rules.notation.winner_words.items() if seat == winner).upper()
        return
    result = label(match, SEATS.index(match.declared)) if match.declared in SEATS else match.declared
    yield f"Result: {result} by forfeit" if is_forfeit else f"Result: {result}"
    if match.reported_score:
        yield f"Score: {', '.join(map(str, match.reported_score))}"

"""What the words of a result mean, once it is known who sits where."""

import re

from printkit.base.errors import listed, quoted
from printkit.model.rules import DRAW, ENDED, LOST, SEATS, UNFINISHED, WON
from printkit.referee.faults import Stop
from printkit.referee.players import Players
from printkit.referee.reading.dates import turned_into_date
from printkit.referee.reading.vocabulary import RESULTS
from printkit.referee.records import Claim

_FORFEIT = r"(?i)[\s,;(-]*+(?:(?:wins |won )?(?:by|on) )?\b(?:forfeit|default|walkover|w/o|no.show)\W*$"
_WINS = r"(?i)(?<![\s,;])(?:[\s,;]++(?:won|wins))?(?:[\s,;]++(\d{1,9}) ?- ?(\d{1,9}))?$"
_MERE_NAME = r"[^\s?]+(?:,? [^\Wa-z\d][\w.'-]*){0,3}"
_VERBS = r"(?i) (?:l|los[et]\w*|resign\w*|forfeit\w*|gave|conced\w*|drew|dq|absent|and|not|out|second)\b"
_LOST = r"(?i)(.+) los(?:t|es)(?: to .+)?"
_OUTCOMES = {word: word for word in (DRAW, WON, LOST, ENDED, UNFINISHED)}
_ALSO = dict.fromkeys(("tie", "drawn", "tied", "adraw", "="), DRAW) | dict.fromkeys(("neither", "0-0"), ENDED)


def understood(claim: Claim, players: Players) -> Claim:
    """With its outcome, or Stop. A word that is both a name and an outcome, as `Lost` may be, is the name."""
    typed = claim.span.text[:200]
    text = re.sub(_FORFEIT, "", claim.result[:200]) or claim.result
    claim = claim._replace(is_forfeit=bool(re.search(_FORFEIT, typed)))
    wins = re.search(_WINS, text)
    name = text[: wins.start()] if wins else text
    word = "".join(text.lower().split())
    outcome = _OUTCOMES.get(word) or _ALSO.get(word) or RESULTS.get(word)
    seats = [players.find(each) for each in (typed, text, name)]
    # More words than a player's name has must be a surname, or they may turn it round: `Ann resigned`.
    if not outcome and re.fullmatch(_MERE_NAME, name) and not re.search(_VERBS, name):
        seats.append(players.find_loosely(name))
    if len(players.names) == 2 and (lost := re.fullmatch(_LOST, text)):
        loser = players.find(lost[1])
        seats.append(None if loser is None else 1 - loser)
    seat = next((each for each in seats if each is not None), None)
    if seat is not None:
        outcome = WON if len(players.names) == 1 and seat == 0 else SEATS[seat]
        if wins and wins[1] and len(players.names) == 2 and {*wins.groups()} != {"0", "1"}:
            claim = claim._replace(score=tuple(sorted(map(int, wins.groups()), reverse=seat == 0)))
    if outcome:
        return claim._replace(outcome=outcome)
    place, results = claim.span.place(), listed([*players.names, *_OUTCOMES, "1-0", "0-1"])
    raise turned_into_date(place) or Stop(place, f"{quoted(claim.result)} is not a result: use {results}.")

"""What a player may be told of a log's fault and notes, where the log holds hands.

Past a fault nobody can tell whose turn it is, so the reader is treated as an onlooker.
"""

import re
from random import Random

from printkit.base.options import resolve
from printkit.base.spelling import squeezed
from printkit.model.capabilities import HidesHands
from printkit.model.game import RULES, Game
from printkit.model.rules import CHANCE
from printkit.referee.faults import LogRule, Stop
from printkit.referee.judge import Judgement

_IN_A_DEAL = "Something is wrong in a deal or a draw here. 'printkit check' says what, but shows every hand."
_QUOTED = re.compile(r"(?<!\w)'(?!Result:').*'")


def fault_for_player(judgement: Judgement) -> Stop | None:
    """Without the text of its line, which may hold a draw; and without its reason, if it is in one."""
    stop = judgement.fault
    if stop is None or not _hides_hands(judgement.game):
        return stop
    place = stop.place._replace(column=1, text="", source="")
    if _is_in_deal(judgement, stop):
        return Stop(place, _IN_A_DEAL, stop.rule, is_in_header=stop.is_in_header)
    return Stop(place, stop.message, stop.rule, is_in_header=stop.is_in_header)


def notes_for_player(judgement: Judgement) -> tuple[str, ...]:
    """Without what they quote from the log."""
    if not _hides_hands(judgement.game):
        return judgement.notes()
    return tuple(_QUOTED.sub("'...'", note) for note in judgement.notes())


def _hides_hands(game: Game | None) -> bool:
    return game is not None and issubclass(game.part(RULES), HidesHands)


def _is_in_deal(judgement: Judgement, stop: Stop) -> bool:
    if stop.rule in list(LogRule):
        return False
    if judgement.match and judgement.match.actor == CHANCE:
        return True
    so_far = stop.place.source[: stop.place.column]
    if so_far.count("[") > so_far.count("]"):
        return True
    game = judgement.game
    if game is None or game.deal is None:
        return False
    headers = game.deal(resolve(game.options, {}), Random(0))
    return any(squeezed(header) in squeezed(stop.place.source) for header in headers)

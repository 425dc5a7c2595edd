"""A Domine player. The other hand is hidden, so nothing is ever proved."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from printkit.games.domine.rules import Domine, Fighter, State, seat_at, victim
from printkit.model.pieces.dominoes import Domino
from printkit.model.search.strategy import Strategy, best_of

_THRIFT = 0.45
"""How much a domino's worth in later rounds counts against spending it now."""


class DomineStrategy(Strategy[Domine, State, Fighter]):
    def choose(self, view: State, steps: Sequence[Fighter], rng: Random) -> Fighter:
        unseen = self._unseen(view)

        def merit(step: Fighter) -> float:
            later = max(_as_lead(step, unseen), _as_lead(Fighter(*step[::-1]), unseen))
            if _is_reply(view):
                return -_lead_gains(view.played[-1], step) - _THRIFT * later
            return _as_lead(step, unseen) - _THRIFT * later

        return best_of(steps, merit, rng)

    def noticed(self, view: State, steps: Sequence[Fighter], rng: Random) -> Sequence[Fighter]:
        """The first domino that comes to hand, either way round."""
        domino = rng.choice(steps).domino
        return [step for step in steps if step.domino == domino]

    def gain(self, view: State, step: Fighter) -> float:
        return float(_is_reply(view) and victim(view.played[-1], step) == 0)

    def risk(self, view: State, step: Fighter) -> float:
        if _is_reply(view):
            return float(victim(view.played[-1], step) == 1)
        return 1 - _as_lead(step, self._unseen(view))

    def _unseen(self, view: State) -> list[Domino]:
        seen = {each.domino for each in view.played}.union(view.hands[seat_at(len(view.played))] or ())
        return [domino for domino in self.rules.dominoes if domino not in seen]


def _is_reply(view: State) -> bool:
    return len(view.played) % 2 == 1


def _as_lead(lead: Fighter, unseen: list[Domino]) -> float:
    """What it gains on average, if each domino replies the better way round."""
    return fmean(min(_lead_gains(lead, Fighter(*ends)) for ends in (each, each[::-1])) for each in unseen)


def _lead_gains(lead: Fighter, reply: Fighter) -> int:
    return {0: -1, 1: 1, None: 0}[victim(lead, reply)]


STRATEGY = DomineStrategy

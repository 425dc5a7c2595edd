"""A Domine player. The other hand is hidden, so nothing is ever proved."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from printkit.games.domine.rules import Domine, Fighter, State, seat_at, victim
from printkit.model.search.strategy import Strategy, best_of

_THRIFT = 0.45
"""How much a domino's worth in later rounds counts against spending it now."""


class DomineStrategy(Strategy[Domine, State, Fighter]):
    def choose(self, view: State, steps: Sequence[Fighter], rng: Random) -> Fighter:
        seen = {each.domino for each in view.played}.union(view.hands[seat_at(len(view.played))] or ())
        unseen = [domino for domino in self.rules.dominoes if domino not in seen]

        def as_lead(step: Fighter) -> float:
            return fmean(
                min(_lead_gains(step, Fighter(*ends)) for ends in (each, each[::-1])) for each in unseen
            )

        def merit(step: Fighter) -> float:
            now = -_lead_gains(view.played[-1], step) if len(view.played) % 2 else as_lead(step)
            return now - _THRIFT * max(as_lead(step), as_lead(Fighter(*step[::-1])))

        return best_of(steps, merit, rng)


def _lead_gains(lead: Fighter, reply: Fighter) -> int:
    return {0: -1, 1: 1, None: 0}[victim(lead, reply)]


STRATEGY = DomineStrategy

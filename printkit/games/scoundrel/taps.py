"""Scoundrel by taps: a card, and then the way to fight it if there are two."""

from collections.abc import Iterable

from printkit.games.scoundrel.notation import BARE, Step, Take
from printkit.games.scoundrel.rules import Scoundrel, State
from printkit.games.shared.card_taps import CardTaps, by_suit
from printkit.games.shared.taps import Route, left_over


class ScoundrelTaps(CardTaps[Scoundrel, State, Step]):
    def goal(self) -> str:
        return "Take every card in the dungeon before your health runs out."

    def routes(self, step: Step) -> Iterable[Route]:
        if not isinstance(step, Take) or Take(step.card, BARE) not in self.steps(()):
            return super().routes(step)
        return [(str(step.card), "bare-handed" if step.way == BARE else "with-the-weapon")]

    def stock(self, tapped: Route) -> Iterable[object]:
        unseen = sorted(left_over(self.view.unseen, tapped), key=by_suit)
        return unseen or left_over(self.view.under, tapped)[:1]


TAPS = ScoundrelTaps

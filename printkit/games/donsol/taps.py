"""Donsol by taps."""

from collections.abc import Iterable

from printkit.games.donsol.rules import Donsol, State, Step
from printkit.games.shared.card_taps import CardTaps, by_suit
from printkit.games.shared.taps import Route, left_over


class DonsolTaps(CardTaps[Donsol, State, Step]):
    def goal(self) -> str:
        return "Take every card in the dungeon before your health runs out."

    def stock(self, tapped: Route) -> Iterable[object]:
        return sorted(left_over(self.view.dungeon, tapped), key=by_suit)


TAPS = DonsolTaps

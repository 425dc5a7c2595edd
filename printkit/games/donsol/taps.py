"""Donsol by taps."""

from collections.abc import Iterable

from printkit.art.card_taps import CardTaps, by_suit
from printkit.art.taps import Route, left_over
from printkit.games.donsol.rules import Donsol, State, Step


class DonsolTaps(CardTaps[Donsol, State, Step]):
    def stock(self, tapped: Route) -> Iterable[object]:
        return sorted(left_over(self.view.dungeon, tapped), key=by_suit)


TAPS = DonsolTaps

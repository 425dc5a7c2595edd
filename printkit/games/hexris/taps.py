"""Hexris by taps."""

from collections.abc import Iterable

from printkit.games.hexris.rules import Hexris, State, Step
from printkit.games.shared.card_taps import DecktetTaps, by_rank
from printkit.games.shared.taps import Route, left_over


class HexrisTaps(DecktetTaps[Hexris, State, Step]):
    def stock(self, tapped: Route) -> Iterable[object]:
        return sorted(left_over(self.view.deck, tapped), key=by_rank)


TAPS = HexrisTaps

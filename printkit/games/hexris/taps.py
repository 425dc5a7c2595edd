"""Hexris by taps."""

from collections.abc import Iterable
from typing import ClassVar

from printkit.games.hexris.rules import Hexris, State, Step
from printkit.games.shared.card_taps import DecktetTaps, by_rank
from printkit.games.shared.taps import Route, left_over


class HexrisTaps(DecktetTaps[Hexris, State, Step]):
    meanings: ClassVar = {
        "up": "Wait",
        "down": "Drop",
        "left": "Move left",
        "right": "Move right",
        "a": "Turn",
        "b": "Turn",
        "select": "Swap with next",
        "start": "Wait",
    }

    def goal(self) -> str:
        return "Link six cards of one suit to clear them. Score all you can before the deck ends."

    def stock(self, tapped: Route) -> Iterable[object]:
        return sorted(left_over(self.view.deck, tapped), key=by_rank)


TAPS = HexrisTaps

"""Domino Hunt by taps: a card, then any hearts that join it or the domino that it sluffs."""

from collections.abc import Iterable
from itertools import permutations

from printkit.art.cards.dominoes import domino
from printkit.games.domino_hunt.notation import Play, Step
from printkit.games.domino_hunt.rules import DominoHunt
from printkit.games.domino_hunt.table import DOMINOES, State
from printkit.games.shared.card_taps import CardTaps, by_suit
from printkit.games.shared.taps import KEY_CARD, Key, Route, left_over

_BY_NAME = {str(each): each for each in DOMINOES}


class DominoHuntTaps(CardTaps[DominoHunt, State, Step]):
    prompts = ("Tap a card to play it.", "Add a marked piece, or play it as it is.")

    def goal(self) -> str:
        return "A card reveals the dominoes with that many pips. Be the last with a hidden domino."

    def routes(self, step: Step) -> Iterable[Route]:
        assert isinstance(step, Play)
        if step.sluffed:
            return [(str(step.cards[0]), str(step.sluffed))]
        return permutations(map(str, step.cards))

    def key(self, name: str) -> Key:
        tile = _BY_NAME.get(name)
        if tile is None:
            return super().key(name)
        return Key(f"The {name}", domino(*tile, KEY_CARD.height / 2, self.theme), is_captioned=False)

    def stock(self, tapped: Route) -> Iterable[object]:
        if self.view.dominoes_due:
            return sorted(left_over(self.view.unknown_dominoes, tapped))
        return sorted(left_over(self.view.deck, tapped), key=by_suit)


TAPS = DominoHuntTaps

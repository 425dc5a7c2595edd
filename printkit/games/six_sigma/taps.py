"""Six Sigma by taps. A step that names a suit is its button, and then the suit."""

from collections.abc import Iterable

from printkit.art.cards.suits import suit_mark
from printkit.drawing.shapes import Drawing
from printkit.games.shared.card_taps import DecktetTaps, by_rank
from printkit.games.shared.taps import KEY_CARD, Key, Route
from printkit.games.six_sigma.notation import BACK, LOSE, PRESS, Choice, Step
from printkit.games.six_sigma.position import DIE_SIDES, DRAW, State
from printkit.games.six_sigma.rules import SixSigma
from printkit.model.pieces.decktet import SUITS


class SixSigmaTaps(DecktetTaps[SixSigma, State, Step]):
    def routes(self, step: Step) -> Iterable[Route]:
        assert isinstance(step, Choice)
        if step.kind in (PRESS, BACK):
            return [(step.what,)]
        if step.kind == LOSE:
            return [(str(step),), (step.what,)]
        return (
            [(step.button, str(step)), (str(step),)]
            if str(step) in self.boxes
            else [(step.button, str(step))]
        )

    def key(self, name: str) -> Key:
        key, suit, side = super().key(name), name.partition("-")[2], KEY_CARD.width
        if suit not in SUITS:
            return key
        mark = suit_mark(suit, (side / 2, side / 2), side * 0.8, self.theme)
        return key._replace(picture=Drawing(side, side, (mark,)))

    def stock(self, tapped: Route) -> Iterable[object]:
        return sorted(self.view.deck, key=by_rank) if self.view.due == DRAW else range(1, DIE_SIDES + 1)


TAPS = SixSigmaTaps

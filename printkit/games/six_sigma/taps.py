"""Six Sigma by taps. A step that names a suit is its button, and then the suit."""

from collections.abc import Iterable

from printkit.art.cards.suits import suit_mark
from printkit.drawing.shapes import Drawing
from printkit.games.shared.card_taps import DecktetTaps, by_rank
from printkit.games.shared.taps import KEY_CARD, Key, Route
from printkit.games.six_sigma.gear import GEAR
from printkit.games.six_sigma.notation import BACK, EQUIP, LOSE, PICK, PRESS, Choice, Step
from printkit.games.six_sigma.position import DIE_SIDES, DRAW, DROP, WOUND, State
from printkit.games.six_sigma.rules import SixSigma
from printkit.model.pieces.buttons import DIRECTIONS, SELECT, START, A, B
from printkit.model.pieces.decktet import SUITS

_PROMPTS = {
    PRESS: "Press a button.",
    BACK: "You are pushed back: choose which way.",
    LOSE: "Choose a token to lose.",
    WOUND: "Choose the first of two tokens to lose.",
    DROP: "Your hands are full: choose a token to give up.",
}
_AFTER_BUTTON = {
    SELECT: "Choose an item, or press the next button.",
    START: "Choose a weapon, or press the next button.",
    A: "Choose the token to trade.",
}
_WITHOUT_GEAR = {A: "Fight", B: "Wait", SELECT: "Aim for upper suit", START: "Wait"}
_WITH_GEAR = {A: "Fight, or trade", B: "Use item", SELECT: "Item, or upper suit", START: "Weapon"}


class SixSigmaTaps(DecktetTaps[SixSigma, State, Step]):
    def goal(self) -> str:
        return "Find the Ace that is each floor's stairs, up to the top. Lose your last token, and you lose."

    def prompt(self, tapped: Route) -> str:
        if tapped:
            return _AFTER_BUTTON[tapped[0]]
        if self.view.must_fight:
            return "This card is an Event: you must fight it."
        return _PROMPTS[self.view.due]

    def meaning(self, button: str) -> str:
        if button in DIRECTIONS:
            return f"Fall back {button}" if self.view.due == BACK else f"Step {button}"
        return (_WITH_GEAR if self.rules.has_gear else _WITHOUT_GEAR)[button]

    def routes(self, step: Step) -> Iterable[Route]:
        assert isinstance(step, Choice)
        if step.kind in (PRESS, BACK):
            return [(step.what,)]
        if step.kind == LOSE:
            return [(str(step),), (step.what,)]
        if str(step) in self.boxes:
            return [(step.button, str(step)), (str(step),)]
        return [(step.button, str(step))]

    def key(self, name: str) -> Key:
        kind, _, suit = name.partition("-")
        if suit not in SUITS:
            return super().key(name)
        side = KEY_CARD.width * 0.6
        mark = suit_mark(suit, (side / 2, side / 2), side * 0.8, self.theme)
        return Key(
            GEAR[suit].name if kind in (EQUIP, PICK) else suit.capitalize(), Drawing(side, side, (mark,))
        )

    def stock(self, tapped: Route) -> Iterable[object]:
        return sorted(self.view.deck, key=by_rank) if self.view.due == DRAW else range(1, DIE_SIDES + 1)


TAPS = SixSigmaTaps

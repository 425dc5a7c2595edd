"""Shovelin' Steve by taps."""

from collections.abc import Iterable

from printkit.games.shared.card_taps import DecktetTaps, by_rank
from printkit.games.shared.taps import Route, left_over
from printkit.games.steve.island import CELLS
from printkit.games.steve.notation import Pick, Step
from printkit.games.steve.position import DRILL_PRESSES, State
from printkit.games.steve.rules import PLAIN_CARDS, WYRM_CARDS, Steve
from printkit.model.pieces.buttons import DIRECTIONS, A, B


class SteveTaps(DecktetTaps[Steve, State, Step]):
    deal_order = "row by row from the top"

    def goal(self) -> str:
        return "Burst every wyrm with your hose, or sink it by drilling, in as few presses as you can."

    def prompt(self, tapped: Route) -> str:
        if self.view.tied:
            return "Tap the piece of the island that stays."
        if self.view.steve in self.view.wyrms:
            return "A wyrm is in the middle: tap where Steve starts."
        return super().prompt(tapped)

    def meaning(self, button: str) -> str:
        if button in DIRECTIONS:
            return f"Hose {button}" if self.view.hose and not self.view.hooked else f"Walk {button}"
        if button == B:
            return "Pump" if self.view.hooked else "Start a shot"
        return f"Drill: {self.view.drilling + 1} of {DRILL_PRESSES}" if button == A else "Wait"

    def routes(self, step: Step) -> Iterable[Route]:
        return [(str(step.cell),)] if isinstance(step, Pick) else super().routes(step)

    def stock(self, tapped: Route) -> Iterable[object]:
        """Each kind of card runs out when the island has its share of them."""
        shares = (WYRM_CARDS, self.rules.wyrms), (PLAIN_CARDS, len(CELLS) - self.rules.wyrms)
        kinds = (cards for cards, share in shares if sum(card.code in tapped for card in cards) < share)
        return sorted((card for cards in kinds for card in left_over(cards, tapped)), key=by_rank)


TAPS = SteveTaps

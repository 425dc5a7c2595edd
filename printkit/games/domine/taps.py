"""Domine by taps: a domino, and then the end that attacks."""

from collections.abc import Iterable

from printkit.art.cards.dominoes import domino
from printkit.games.domine.rules import Domine, Fighter, State
from printkit.games.shared.taps import KEY_CARD, Key, Route, Taps


class DomineTaps(Taps[Domine, State, Fighter]):
    prompts = ("Tap a domino.", "Choose the end that attacks.")

    def goal(self) -> str:
        return "An attack kills a lower defence. Have more living dominoes when all are played."

    def routes(self, step: Fighter) -> Iterable[Route]:
        return [(str(step.domino),) if step.attack == step.defence else (str(step.domino), str(step))]

    def key(self, name: str) -> Key:
        (fighter,) = self.rules.parse(name)
        picture = domino(*fighter, KEY_CARD.height / 2, self.theme)
        if name == str(fighter.domino):
            return Key(f"The {name}", picture, is_captioned=False)
        return Key(f"Attack {fighter.attack}, defend {fighter.defence}", picture.turned(-90))


TAPS = DomineTaps

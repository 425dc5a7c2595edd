"""Domine by taps: a domino, and then the end that attacks."""

from collections.abc import Iterable

from printkit.art.dominoes import domino
from printkit.art.taps import KEY_CARD, Key, Route, Taps
from printkit.games.domine.rules import Domine, Fighter, State


class DomineTaps(Taps[Domine, State, Fighter]):
    prompts = ("Tap a domino.", "Choose the end that attacks.")

    def routes(self, step: Fighter) -> Iterable[Route]:
        return [(str(step.domino),) if step.attack == step.defence else (str(step.domino), str(step))]

    def key(self, name: str) -> Key:
        (fighter,) = self.rules.parse(name)
        label = f"Attack {fighter.attack}, defend {fighter.defence}" if name == str(fighter) else name
        return Key(label, domino(*fighter, KEY_CARD.height / 2, self.theme))


TAPS = DomineTaps

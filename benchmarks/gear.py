"""How often Six Sigma is won with and without its gear: `python -m benchmarks.gear [GAMES]`.

Prints the table in docs/six-sigma-gear.md. Game n has seed n, so every run gives the same figures.
"""

import sys
from collections.abc import Iterator
from math import sqrt
from random import Random

from printkit.games.six_sigma.gear import FANG, GEAR, SHIELD
from printkit.games.six_sigma.notation import EQUIP, Choice
from printkit.games.six_sigma.position import STAIRS, State
from printkit.games.six_sigma.rules import SixSigma
from printkit.games.six_sigma.solver import BareHanded, Geared
from printkit.games.six_sigma.tactics import Tactics
from printkit.model.rules import CHANCE, WON

GAMES = 1000


class ShieldOnly(BareHanded):
    """Equips the weapon that it starts with, and never thinks of gear again."""

    def press_here(self, view: State) -> Choice | None:
        return super().press_here(view) if view.weapon else Choice(EQUIP, SHIELD)


class Without(Geared):
    """The computer, with the tokens of some suits seen as life and nothing more."""

    def __init__(self, rules: SixSigma, *suits: str) -> None:
        super().__init__(rules)
        self.tactics = Tactics(rules, [each for each in GEAR if each not in suits])


def is_won(player: BareHanded, seed: int) -> bool:
    rules, rng = player.rules, Random(seed)
    state = rules.start()
    while (actor := rules.actor(state)) is not None:
        step = (
            rules.roll(state, rng) if actor == CHANCE else player.play(state, list(rules.steps(state)), rng)
        )
        state = rules.apply(state, step)
    return rules.standing(state).outcome == WON


def players() -> Iterator[tuple[str, BareHanded]]:
    geared = SixSigma(len(STAIRS), gear=True)
    yield "`Gear: no`, the computer", BareHanded(SixSigma(len(STAIRS)))
    yield "`Gear: yes`, the computer", Geared(geared)
    yield "ignoring the gear", BareHanded(geared)
    yield "equipping the Shield, and no more", ShieldOnly(geared)
    for suit, gear in GEAR.items():
        yield f"the computer, without the {gear.name}", Without(geared, suit)
    yield "the computer, without the Fang or the Shield", Without(geared, FANG, SHIELD)


def main(games: int) -> None:
    print("| Player | Wins |\n|---|---|")
    for name, player in players():
        share = sum(is_won(player, seed) for seed in range(games)) / games
        print(f"| {name} | {share:.0%} ± {196 * sqrt(share * (1 - share) / games):.0f} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)

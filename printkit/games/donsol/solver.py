"""A Donsol player. The dungeon's order is unknown, so it sees no further than the room."""

from printkit.games.donsol.rules import DUNGEON, Donsol, State, Step, monsters, value_of
from printkit.model.search.lookahead import Lookahead

_EACH_CARD = 1.5
"""Without a reward for getting on, running away for ever would look safest."""


class DonsolStrategy(Lookahead[Donsol, State, Step]):
    def merit(self, state: State) -> float:
        if state.health <= 0:
            return state.taken - 100 * len(DUNGEON)
        foes = [value_of(card) for card in monsters(state.dungeon)]
        limit = value_of(state.last_monster) or 99
        cover = value_of(state.shield) * sum(foe < limit for foe in foes) / max(len(foes), 1)
        return (
            state.health + 1.2 * cover - 0.45 * sum(foes) + _EACH_CARD * state.taken - 2 * state.after_escape
        )


STRATEGY = DonsolStrategy

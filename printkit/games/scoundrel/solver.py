"""A Scoundrel player. The dungeon's order is unknown, so it sees no further than the room."""

from printkit.games.scoundrel.notation import Step
from printkit.games.scoundrel.rules import ACE_VALUE, Scoundrel, State, value_of
from printkit.model.search.lookahead import Lookahead


class ScoundrelStrategy(Lookahead[Scoundrel, State, Step]):
    def merit(self, state: State) -> float:
        """Health, the weapon while it is still keen, and what is left to face."""
        left = [*state.unseen, *state.under, *state.room]
        if state.health <= 0:
            return -1000 - len(left)
        keenness = (value_of(state.last_monster) or ACE_VALUE) / ACE_VALUE
        ahead = sum(value_of(card) * (0.55 if card.is_red else -0.6) for card in sorted(left))
        return state.health + 1.8 * value_of(state.weapon) * keenness + ahead - 2 * state.after_avoid


STRATEGY = ScoundrelStrategy

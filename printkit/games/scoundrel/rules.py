"""The rules of Scoundrel."""

from collections.abc import Iterator
from enum import StrEnum
from random import Random
from typing import NamedTuple

from printkit.base.errors import counted, listed
from printkit.games.scoundrel import notation
from printkit.games.scoundrel.notation import AVOID, BARE, WEAPON, Deal, Step, Take
from printkit.model.pieces.cards import ACE, DIAMONDS, HEARTS, JACK, PACK, Card, read_card
from printkit.model.rules import CHANCE, LOST, UNFINISHED, WON, Illegal, Rules, Standing
from printkit.model.words import read_items

HEALTH = 20
ROOM_SIZE = 4
ACE_VALUE = 14
DUNGEON = frozenset(card for card in PACK if not card.is_red or ACE < card.rank < JACK)


class Rule(StrEnum):
    DEAL = "scoundrel.deal"
    AVOID = "scoundrel.avoid"
    UNDER = "scoundrel.under"
    TAKE = "scoundrel.take"
    FIGHT = "scoundrel.fight"
    DULL = "scoundrel.dull"


class State(NamedTuple):
    unseen: frozenset[Card] = DUNGEON
    under: tuple[Card, ...] = ()
    """Avoided cards, in the order that they will come back."""
    room: tuple[Card, ...] = ()
    health: int = HEALTH
    weapon: Card | None = None
    last_monster: Card | None = None
    """The last that this weapon was used on."""
    has_drunk: bool = False
    after_avoid: bool = False

    @property
    def dungeon_size(self) -> int:
        return len(self.unseen) + len(self.under)

    @property
    def to_deal(self) -> int:
        return min(ROOM_SIZE - len(self.room), self.dungeon_size) if len(self.room) <= 1 else 0

    def weapon_serves(self, monster: Card) -> bool:
        return bool(self.weapon) and (
            not self.last_monster or value_of(monster) <= value_of(self.last_monster)
        )


def value_of(card: Card | None) -> int:
    if card is None:
        return 0
    if card.rank == ACE:
        return ACE_VALUE
    return card.rank


def role_of(card: Card) -> tuple[str, int]:
    return {HEARTS: "potion", DIAMONDS: "weapon"}.get(card.suit, "monster"), value_of(card)


class Scoundrel(Rules[State, Step]):
    seats = 1

    def start(self) -> State:
        return State()

    def parse(self, word: str) -> tuple[Step, ...]:
        return (notation.parse(word),)

    def parse_bracket(self, items: tuple[str, ...]) -> Step:
        return Deal(read_items(items, read_card))

    def spell(self, step: Step) -> str:
        return str(step)

    def actor(self, state: State) -> int | None:
        if state.health <= 0 or not (state.room or state.dungeon_size):
            return None
        return CHANCE if state.to_deal else 0

    def apply(self, state: State, step: Step) -> State:
        if isinstance(step, Deal):
            return _deal(state, step.cards)
        if isinstance(step, Take):
            return _take(state, step)
        if reason := _why_not_avoid(state):
            raise Illegal(Rule.AVOID, f"You cannot avoid this room: {reason}.")
        return state._replace(under=state.under + state.room, room=(), after_avoid=True)

    def steps(self, state: State) -> Iterator[Step]:
        for card in state.room:
            yield Take(card)
            if not card.is_red and state.weapon_serves(card):
                yield Take(card, BARE)
        if not _why_not_avoid(state):
            yield AVOID

    def roll(self, state: State, rng: Random) -> Step:
        fresh = rng.sample(sorted(state.unseen), min(state.to_deal, len(state.unseen)))
        return Deal((*fresh, *state.under[: state.to_deal - len(fresh)]))

    def standing(self, state: State) -> Standing:
        outcome = UNFINISHED
        if state.health <= 0:
            outcome = LOST
        elif self.actor(state) is None:
            outcome = WON
        return Standing(outcome, (max(0, state.health), len(DUNGEON) - state.dungeon_size - len(state.room)))

    def describe_score(self, score: tuple[int, ...]) -> str:
        return f"health {score[0]}, {counted(score[1], 'card')} taken"

    def due(self, state: State) -> str:
        if state.to_deal:
            return f"the room is to be filled with {counted(state.to_deal, 'card')}"
        return f"a card is to be taken from {listed(state.room, 'and')}"


def _why_not_avoid(state: State) -> str:
    if not state.dungeon_size:
        return "the dungeon is empty"
    if len(state.room) < ROOM_SIZE:
        return "you have already taken a card from it"
    return "you avoided the one before" if state.after_avoid else ""


def _deal(state: State, cards: tuple[Card, ...]) -> State:
    if len(cards) != state.to_deal:
        raise Illegal(Rule.DEAL, f"The room needs {counted(state.to_deal, 'card')}, not {len(cards)}.")
    unseen = state.unseen
    under = state.under
    for card in cards:
        if card in unseen:
            unseen -= {card}
        elif not unseen and card == under[0]:
            under = under[1:]
        else:
            raise _misdealt(card, unseen, under)
    return state._replace(unseen=unseen, under=under, room=state.room + cards, has_drunk=False)


def _misdealt(card: Card, unseen: frozenset[Card], under: tuple[Card, ...]) -> Illegal:
    if card not in DUNGEON:
        return Illegal(Rule.DEAL, f"{card} is not used in Scoundrel.")
    if not unseen:
        return Illegal(Rule.UNDER, f"Avoided cards come back in order, and {under[0]} is next, not {card}.")
    if card in under:
        return Illegal(
            Rule.UNDER, f"{card} is under the dungeon, below {counted(len(unseen), 'unseen card')}."
        )
    return Illegal(
        Rule.DEAL, f"{card} was already dealt{{when}}.", since=lambda state: card not in state.unseen
    )


def _take(state: State, step: Take) -> State:
    card = step.card
    value = value_of(step.card)
    if card not in state.room:
        raise Illegal(Rule.TAKE, f"{card} is not in this room, which holds {listed(state.room, 'and')}.")
    if step.way and card.is_red:
        raise Illegal(Rule.FIGHT, f"{card} is a {role_of(card)[0]}, not a monster: write just {card}.")
    after = state._replace(room=tuple(each for each in state.room if each != card), after_avoid=False)
    if card.suit == HEARTS:
        if state.has_drunk:
            return after
        return after._replace(health=min(HEALTH, state.health + value), has_drunk=True)
    if card.suit == DIAMONDS:
        return after._replace(weapon=card, last_monster=None)
    if step.way != BARE and state.weapon_serves(card):
        return after._replace(health=state.health - max(0, value - value_of(state.weapon)), last_monster=card)
    if step.way != WEAPON:
        return after._replace(health=state.health - value)
    if state.weapon is None:
        raise Illegal(Rule.FIGHT, f"You have no weapon to use on {card}.")
    raise Illegal(Rule.DULL, f"Your weapon was last used on {state.last_monster}, and {card} is stronger.")


RULES = Scoundrel
FACTS = {"JACK": JACK, "ACE_VALUE": ACE_VALUE, "DUNGEON": DUNGEON, "HEALTH": HEALTH, "ROOM_SIZE": ROOM_SIZE}

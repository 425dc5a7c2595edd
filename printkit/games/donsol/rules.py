"""The rules of Donsol."""

from collections.abc import Iterator
from enum import StrEnum
from random import Random
from typing import NamedTuple

from printkit.base.errors import counted, listed
from printkit.model.pieces.cards import ACE, DIAMONDS, HEARTS, JACK, JOKER, KING, PACK, QUEEN, Card, read_card
from printkit.model.rules import CHANCE, LOST, UNFINISHED, WON, Illegal, Rules, Standing
from printkit.model.words import bracket, read_items, read_word

HEALTH = 21
ROOM_SIZE = 4
DUNGEON = (*PACK, JOKER, JOKER)
RED_PICTURE = 11
MONSTER_VALUES = {JACK: 11, QUEEN: 13, KING: 15, ACE: 17, JOKER.rank: 21}
POTION, SHIELD, MONSTER = "potion", "shield", "monster"
ESCAPE = "escape"


class Rule(StrEnum):
    DEAL = "donsol.deal"
    TAKE = "donsol.take"
    ESCAPE = "donsol.escape"


class Deal(NamedTuple):
    cards: tuple[Card, ...]


Step = Deal | Card | str


class State(NamedTuple):
    dungeon: tuple[Card, ...] = DUNGEON
    room: tuple[Card, ...] = ()
    health: int = HEALTH
    shield: Card | None = None
    last_monster: Card | None = None
    """The last that this shield met."""
    after_potion: bool = False
    after_escape: bool = False

    @property
    def taken(self) -> int:
        return len(DUNGEON) - len(self.dungeon) - len(self.room)


def role_of(card: Card) -> tuple[str, int]:
    """What a card is in the dungeon, and its value."""
    if not card.is_red:
        return MONSTER, MONSTER_VALUES.get(card.rank, card.rank)
    role = POTION if card.suit == HEARTS else SHIELD
    if ACE < card.rank < JACK:
        return role, card.rank
    return role, RED_PICTURE


def value_of(card: Card | None) -> int:
    return role_of(card)[1] if card else 0


def monsters(cards: tuple[Card, ...]) -> list[Card]:
    return [card for card in cards if not card.is_red]


class Donsol(Rules[State, Step]):
    seats = 1

    def __init__(self, difficulty: str) -> None:
        self.difficulty = difficulty

    def start(self) -> State:
        return State()

    def parse(self, word: str) -> tuple[Step, ...]:
        return (ESCAPE if word in (ESCAPE, "run") else read_word(word, read_card),)

    def parse_bracket(self, items: tuple[str, ...]) -> Step:
        return Deal(read_items(items, read_card))

    def spell(self, step: Step) -> str:
        return bracket(step.cards) if isinstance(step, Deal) else str(step)

    def actor(self, state: State) -> int | None:
        if state.health <= 0 or not (state.room or state.dungeon):
            return None
        return 0 if state.room else CHANCE

    def apply(self, state: State, step: Step) -> State:
        if isinstance(step, Deal):
            return _deal(state, step.cards)
        if isinstance(step, Card):
            return _take(state, step)
        if reason := self._why_no_escape(state):
            raise Illegal(Rule.ESCAPE, f"You cannot escape now: {reason}.")
        dungeon = tuple(sorted(state.dungeon + state.room))
        return state._replace(dungeon=dungeon, room=(), after_escape=True)

    def steps(self, state: State) -> Iterator[Step]:
        yield from dict.fromkeys(state.room)
        if not self._why_no_escape(state):
            yield ESCAPE

    def roll(self, state: State, rng: Random) -> Step:
        return Deal(tuple(rng.sample(state.dungeon, _room_size(state))))

    def standing(self, state: State) -> Standing:
        outcome = UNFINISHED
        if state.health <= 0:
            outcome = LOST
        elif self.actor(state) is None:
            outcome = WON
        return Standing(outcome, (max(0, state.health), state.taken))

    def describe(self) -> str:
        return f"({self.difficulty})"

    def describe_score(self, score: tuple[int, ...]) -> str:
        return f"health {score[0]}, {counted(score[1], 'card')} taken"

    def due(self, state: State) -> str:
        if state.room:
            return f"the room still holds {listed(state.room, 'and')}"
        return f"a room of {counted(_room_size(state), 'card')} is to be dealt"

    def _why_no_escape(self, state: State) -> str:
        fled = ""
        if state.after_escape:
            fled = "you escaped from the room before"
        if self.difficulty == "normal":
            return fled
        guarded = ""
        if guards := monsters(state.room):
            guarded = f"this room still holds {listed(guards, 'and')}"
        if self.difficulty == "hard":
            return guarded
        if fled and guarded:
            return f"{fled}, and {guarded}"
        return ""


def _room_size(state: State) -> int:
    return min(ROOM_SIZE, len(state.dungeon))


def _deal(state: State, cards: tuple[Card, ...]) -> State:
    if len(cards) != _room_size(state):
        raise Illegal(
            Rule.DEAL, f"This room must have {counted(_room_size(state), 'card')}, not {len(cards)}."
        )
    dungeon = list(state.dungeon)
    for card in cards:
        if card not in state.dungeon:
            raise _already_taken(Rule.DEAL, card)
        if card not in dungeon:
            raise Illegal(Rule.DEAL, f"{card} is dealt more often than the dungeon holds it.")
        dungeon.remove(card)
    return state._replace(dungeon=tuple(dungeon), room=cards)


def _already_taken(rule: Rule, card: Card) -> Illegal:
    message = f"{card} was already taken{{when}}."
    return Illegal(rule, message, since=lambda state: card not in state.dungeon + state.room)


def _take(state: State, card: Card) -> State:
    if card not in state.room:
        raise Illegal(Rule.TAKE, f"{card} is not in this room, which holds {listed(state.room, 'and')}.")
    index = state.room.index(card)
    room = state.room[:index] + state.room[index + 1 :]
    after = state._replace(
        room=room, after_potion=card.suit == HEARTS, after_escape=state.after_escape and bool(room)
    )
    value = value_of(card)
    if card.suit == HEARTS:
        return after if state.after_potion else after._replace(health=min(HEALTH, state.health + value))
    if card.suit == DIAMONDS:
        return after._replace(shield=card, last_monster=None)
    if state.shield and (state.last_monster is None or value < value_of(state.last_monster)):
        return after._replace(health=state.health - max(0, value - value_of(state.shield)), last_monster=card)
    return after._replace(health=state.health - value, shield=None, last_monster=None)


RULES = Donsol
FACTS = {
    "ACE": ACE,
    "JACK": JACK,
    "QUEEN": QUEEN,
    "KING": KING,
    "JOKER": JOKER,
    "DUNGEON": DUNGEON,
    "HEALTH": HEALTH,
    "MONSTER_VALUES": MONSTER_VALUES,
    "RED_PICTURE": RED_PICTURE,
    "ROOM_SIZE": ROOM_SIZE,
}

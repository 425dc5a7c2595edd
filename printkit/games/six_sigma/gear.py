"""Six Sigma's gear, which is ours: three suits are weapons and three are items.

The numbers are tuned with benchmarks/gear.py.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from printkit.base.errors import listed
from printkit.games.six_sigma.notation import EQUIP, PICK, PRESS, TRADE, Choice
from printkit.games.six_sigma.position import STAIRS, State
from printkit.model.pieces.buttons import SELECT, START, A, B
from printkit.model.rules import Illegal

MOST_TOKENS = 5
SWORD, FANG, SHIELD = WEAPONS = ("suns", "wyrms", "knots")
PORTAL, FLOOD, HERB = ITEMS = ("moons", "waves", "leaves")
BONUS = {SWORD: 2, FANG: 4}
SHIELDED = 8
"""The least roll that the Shield turns aside."""
HEALED = 4


class Gear(NamedTuple):
    name: str
    effect: str


GEAR = {
    SWORD: Gear("Sword", f"Add {BONUS[SWORD]} to your roll."),
    FANG: Gear("Fang", f"Add {BONUS[FANG]} to your roll, but a miss costs two tokens."),
    SHIELD: Gear("Shield", f"A miss costs no token if you rolled {SHIELDED} or more."),
    PORTAL: Gear("Portal", "On any Ace: act as if you had drawn it as the stairs."),
    FLOOD: Gear("Flood", "Beat this card with no roll. Win its lower suit."),
    HERB: Gear("Herb", f"Take Knots until you hold {HEALED} tokens."),
}


class GearRule(StrEnum):
    """Apart from `Rule`, since a user's own chapter need not have these."""

    GEAR = "six-sigma.gear"
    WEAPON = "six-sigma.weapon"
    ITEM = "six-sigma.item"
    TRADE = "six-sigma.trade"
    FULL = "six-sigma.full"


def guard(floors_finished: int) -> int:
    """What a floor adds to the rank of every card on it."""
    return floors_finished + 1


def is_hit(weapon: str, roll: int, strength: int) -> bool:
    return roll + BONUS.get(weapon, 0) >= strength


def cost_of_miss(weapon: str, roll: int) -> int:
    """In tokens."""
    if weapon == SHIELD and roll >= SHIELDED:
        return 0
    return 2 if weapon == FANG else 1


def equip(state: State, suit: str) -> State:
    _check_choice(state, suit, WEAPONS, GearRule.WEAPON, "weapon")
    return state.pressing(START)._replace(weapon=suit).resolved()


def pick(state: State, suit: str) -> State:
    _check_choice(state, suit, ITEMS, GearRule.ITEM, "item")
    return state.pressing(SELECT)._replace(item=suit).resolved()


def use(state: State, suit: str) -> State:
    """Press B with this item selected."""
    if not suit:
        raise Illegal(GearRule.ITEM, f"No item is selected: first press Select, as in select-{FLOOD}.")
    _check_choice(state, suit, ITEMS, GearRule.ITEM, "item")
    if len(state.tokens) == 1:
        raise Illegal(GearRule.ITEM, "You cannot spend your last token.")
    card, spent = state.underfoot, state.pressing(B).losing(suit)
    if suit == PORTAL:
        if card not in STAIRS:
            raise Illegal(GearRule.ITEM, f"The Portal opens only on an Ace, and this is {card.title}.")
        return spent.resting_on(card).upstairs()
    if suit == FLOOD:
        if not state.can_fight:
            raise Illegal(GearRule.ITEM, f"The Flood needs a card to fight, and {card.title} is not one.")
        return spent.beating(card.lower).resolved()
    if len(state.tokens) > HEALED:
        raise Illegal(GearRule.ITEM, f"The Herb heals up to {HEALED} tokens, and you hold more.")
    return spent.gaining(SHIELD, HEALED - len(spent.tokens)).resolved()


def trade(state: State, suit: str) -> State:
    card = state.underfoot
    if card not in STAIRS:
        raise Illegal(GearRule.TRADE, f"You can rest only on an Ace, and this is {card.title}.")
    if card in state.beaten:
        raise Illegal(GearRule.TRADE, f"You have already rested on {card.title}.")
    check_held(state, suit, GearRule.TRADE, "trade")
    return state.pressing(A).losing(suit).beating(card.upper).resolved()


ACTIONS: dict[str, Callable[[State, str], State]] = {EQUIP: equip, PICK: pick, TRADE: trade}


def choices(state: State) -> Iterator[Choice]:
    """The presses that only gear gives, before any Event's ban on them."""
    for kind, action in ACTIONS.items():
        for suit in dict.fromkeys(state.tokens):
            with suppress(Illegal):
                action(state, suit)
                yield Choice(kind, suit)
    with suppress(Illegal):
        use(state, state.item)
        yield Choice(PRESS, B)


def check_held(state: State, suit: str, rule: str, verb: str) -> None:
    if suit not in state.tokens:
        held = listed((each.capitalize() for each in dict.fromkeys(state.tokens)), "and")
        raise Illegal(rule, f"You have no {suit.capitalize()} token to {verb}, only {held}.")


def _check_choice(state: State, suit: str, suits: tuple[str, ...], rule: str, kind: str) -> None:
    if suit not in suits:
        names = listed((each.capitalize() for each in suits), "and")
        raise Illegal(rule, f"The {GEAR[suit].name} ({suit.capitalize()}) is no {kind}: those are {names}.")
    check_held(state, suit, rule, f"use as the {GEAR[suit].name}")

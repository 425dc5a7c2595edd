"""How the computer uses gear: it gives every hand of tokens a worth, and looks one fight ahead."""

from collections.abc import Collection
from functools import cache

from printkit.games.six_sigma import gear
from printkit.games.six_sigma.gear import FANG, FLOOD, HERB, PORTAL, SHIELD, SWORD
from printkit.games.six_sigma.notation import EQUIP, PICK, PRESS, TRADE, Choice
from printkit.games.six_sigma.position import DIE_SIDES, STAIRS, State
from printkit.games.six_sigma.rules import SixSigma
from printkit.model.pieces.buttons import DIRECTIONS, SELECT, A, B
from printkit.model.pieces.points import Point

Tokens = tuple[str, ...]

_LIFE = (0, 30, 42, 51, 58, 63)
"""The worth of holding so many tokens, whatever their suits."""
_FIRST = {SWORD: 4, FANG: 1.5, SHIELD: 2.5, PORTAL: 3, FLOOD: 4, HERB: 4}
_SPARE = {SWORD: 0, FANG: 0, SHIELD: 0, PORTAL: 2, FLOOD: 3, HERB: 2}
"""What a suit's first token adds to that, and each further one."""
_EAGERNESS = 2
"""How many more floors may be left than Portals held, when one is used."""


class Tactics:
    """`suits` are those whose gear it uses."""

    def __init__(self, rules: SixSigma, suits: Collection[str] = gear.GEAR) -> None:
        self.rules = rules
        self.suits = suits
        self._after_losing = cache(self._worth_after_losing)
        self._after_fight = cache(self._worth_after_fight)

    def worth(self, tokens: Tokens) -> float:
        """Once any that there is no room for has gone."""
        return self._after_losing(tokens, max(0, len(tokens) - gear.MOST_TOKENS))

    def best_press(self, state: State) -> Choice | None:
        """The next press on the card underfoot, or None when it is time to move on."""
        if self._wants_portal(state) and state.underfoot in STAIRS:
            return _using(state, PORTAL)
        now = self.worth(state.tokens)
        if len(state.tokens) <= gear.HEALED and self._after_using(state, HERB) > now:
            return _using(state, HERB)
        if state.can_fight and (press := self._attack(state)):
            return press
        if state.underfoot in STAIRS and state.underfoot not in state.beaten:
            trades = {suit: self.worth(gear.trade(state, suit).tokens) for suit in state.tokens}
            if max(trades.values()) > now:
                return Choice(TRADE, max(trades, key=trades.__getitem__))
        weapon = self._weapon_for_events(state)
        return None if weapon == state.in_hand else Choice(EQUIP, weapon)

    def steps_to_portal(self, state: State) -> dict[Point, int]:
        """How far each card is from an Ace, by ways that pass no Event. Empty if no Portal is wanted."""
        if not self._wants_portal(state):
            return {}
        safe = {at: card for at, card in state.laid if not state.is_ambush(card)}
        away = {at: 0 for at, card in safe.items() if card in STAIRS}
        queue = list(away)
        for point in queue:
            for beside in (point.moved(*way) for way in DIRECTIONS.values()):
                if beside in safe and beside not in away:
                    away[beside] = away[point] + 1
                    queue.append(beside)
        return away

    def _attack(self, state: State) -> Choice | None:
        """The next press of the best attack, unless it is better to walk on."""
        card = state.underfoot
        strength = self.rules.strength(state, card)
        # With one token every press is wiped at once, so Select can never come just before A.
        prizes = (card.lower, card.upper) if len(state.tokens) > 1 else (card.lower,)
        attacks = {
            (weapon, prize): self._after_fight(state.tokens, weapon, strength, prize)
            for weapon in ([state.in_hand] if state.must_fight else self._weapons(state))
            for prize in prizes
        }
        weapon, prize = max(attacks, key=attacks.__getitem__)
        rolled, flooded = attacks[weapon, prize], self._after_using(state, FLOOD)
        if not state.must_fight and max(rolled, flooded) <= self.worth(state.tokens):
            return None
        if flooded > rolled:
            return _using(state, FLOOD)
        if weapon != state.in_hand:
            return Choice(EQUIP, weapon)
        return Choice(PRESS, SELECT if prize != card.lower and state.presses[-1:] != (SELECT,) else A)

    def _weapon_for_events(self, state: State) -> str:
        """The one to carry into the unknown, since an Event leaves no time to change."""
        events = sorted(
            (self.rules.strength(state, card), card.lower) for card in state.deck if "event" in card.types
        )
        return max(
            self._weapons(state),
            key=lambda weapon: sum(self._after_fight(state.tokens, weapon, *event) for event in events),
        )

    def _weapons(self, state: State) -> list[str]:
        """Those held, or else bare hands."""
        return [suit for suit in gear.WEAPONS if suit in state.tokens and suit in self.suits] or [""]

    def _worth_after_fight(self, tokens: Tokens, weapon: str, strength: int, prize: str) -> float:
        """The mean over the die's faces."""
        won = self.worth(State(tokens=tokens).gaining(prize).tokens)
        ends = (
            won
            if gear.is_hit(weapon, roll, strength)
            else self._after_losing(tokens, gear.cost_of_miss(weapon, roll))
            for roll in range(1, DIE_SIDES + 1)
        )
        return sum(ends) / DIE_SIDES

    def _worth_after_losing(self, tokens: Tokens, count: int) -> float:
        """When those lost are the ones least missed."""
        if count and tokens:
            hand = State(tokens=tokens)
            return max(self._after_losing(hand.losing(suit).tokens, count - 1) for suit in tokens)
        held = (suit for suit in self.suits if suit in tokens)
        return _LIFE[len(tokens)] + sum(
            _FIRST[suit] + _SPARE[suit] * (tokens.count(suit) - 1) for suit in held
        )

    def _after_using(self, state: State, item: str) -> float:
        return self.worth(gear.use(state, item).tokens) if self._can_spend(state, item) else 0

    def _can_spend(self, state: State, item: str) -> bool:
        return item in self.suits and item in state.tokens and len(state.tokens) > 1

    def _wants_portal(self, state: State) -> bool:
        """Low floors are for gathering tokens, so Portals are saved for the top."""
        is_high = self.rules.floors - state.floor <= state.tokens.count(PORTAL) + _EAGERNESS
        return self._can_spend(state, PORTAL) and is_high


def _using(state: State, item: str) -> Choice:
    return Choice(PRESS, B) if state.item == item else Choice(PICK, item)

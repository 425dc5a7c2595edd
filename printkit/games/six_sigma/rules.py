"""The rules of Six Sigma."""

from collections.abc import Iterator
from random import Random

from printkit.base.errors import counted
from printkit.games.six_sigma import gear, notation
from printkit.games.six_sigma.gear import MOST_TOKENS, GearRule
from printkit.games.six_sigma.notation import BACK, EQUIP, LOSE, PICK, PRESS, TRADE, Choice, Luck, Step
from printkit.games.six_sigma.position import (
    DIE_SIDES,
    DRAW,
    DROP,
    RESTED,
    ROLL,
    STAIRS,
    START_TOKENS,
    WOUND,
    Rule,
    State,
)
from printkit.model.notation import Notation
from printkit.model.pieces.buttons import BUTTONS, DIRECTIONS, SELECT, A, B, button_name
from printkit.model.pieces.decktet import DECK, Card
from printkit.model.rules import CHANCE, LOST, UNFINISHED, WON, Illegal, Rules, Standing
from printkit.model.words import check_new_cards

_KINDS_DUE = {PRESS: (PRESS, EQUIP, PICK, TRADE), LOSE: (LOSE,), WOUND: (LOSE,), DROP: (LOSE,), BACK: (BACK,)}


class SixSigma(Rules[State, Step]):
    seats = 1
    notation = Notation(joins_points=False, skips_bare_numbers=False)

    def __init__(self, floors: int, gear: bool = False) -> None:
        self.floors = floors
        self.has_gear = gear

    def start(self) -> State:
        return State()

    def parse(self, word: str) -> tuple[Step, ...]:
        return notation.parse(word)

    def parse_bracket(self, items: tuple[str, ...]) -> Step:
        return notation.parse_bracket(items)

    def spell(self, step: Step) -> str:
        return str(step)

    def actor(self, state: State) -> int | None:
        if not state.tokens or state.floor == self.floors:
            return None
        return CHANCE if state.due in (DRAW, ROLL) else 0

    def apply(self, state: State, step: Step) -> State:
        if isinstance(step, Luck):
            return _draw(state, step) if state.due == DRAW else self._fight(state, step)
        if step.kind in gear.ACTIONS and not self.has_gear:
            raise Illegal(GearRule.GEAR, f"'{step}' needs gear: add the header 'Gear: yes'.")
        if step.kind not in _KINDS_DUE[state.due]:
            raise Illegal(_rule_for(state, step), f"This is not the moment for '{step}': {self.due(state)}.")
        if step.kind == LOSE:
            return _lose(state, step.what)
        return _back(state, step.what) if step.kind == BACK else self._press(state, step)

    def steps(self, state: State) -> Iterator[Step]:
        if state.due == BACK:
            ways = (way for way, step in DIRECTIONS.items() if state.card_at(state.at.moved(*step)))
            return (Choice(BACK, way) for way in ways)
        if state.due != PRESS:
            return (Choice(LOSE, suit) for suit in dict.fromkeys(state.tokens))
        presses = [Choice(PRESS, button) for button in BUTTONS if button != A or state.can_fight]
        if self.has_gear:
            presses = [*(press for press in presses if press.what != B), *gear.choices(state)]
        return (press for press in presses if not self._is_barred(state, press))

    def roll(self, state: State, rng: Random) -> Step:
        if state.due == DRAW:
            return Luck(cards=(rng.choice(sorted(state.deck)),))
        return Luck(rolls=(rng.randint(1, DIE_SIDES),))

    def standing(self, state: State) -> Standing:
        outcome = UNFINISHED
        if not state.tokens:
            outcome = LOST
        elif state.floor == self.floors:
            outcome = WON
        return Standing(outcome, (state.floor, len(state.tokens)))

    def describe(self) -> str:
        return f"({counted(self.floors, 'floor')}{', with gear' if self.has_gear else ''})"

    def describe_score(self, score: tuple[int, ...]) -> str:
        return f"{counted(score[0], 'floor')} finished, {counted(score[1], 'token')}"

    def due(self, state: State) -> str:
        if state.due == BACK:
            return f"the failed roll pushes you one card, such as {self.spell(next(self.steps(state)))}"
        example = f"such as lose-{''.join(state.tokens[:1])}"
        return {
            PRESS: f"{state.underfoot.title} must be fought" if state.must_fight else "a press is due",
            DRAW: "a card is to be drawn into the empty cell",
            ROLL: f"a roll is due against {state.underfoot.title}",
            WOUND: f"a miss with the Fang costs two tokens, {example}",
            LOSE: f"the failed roll costs a token, {example}",
            DROP: f"you can hold only {MOST_TOKENS} tokens, so one must go, {example}",
        }[state.due]

    def strength(self, state: State, card: Card) -> int:
        """What a roll must reach to beat a card on this floor."""
        return card.value + (gear.guard(state.floor) if self.has_gear else 0)

    def _is_barred(self, state: State, press: Choice) -> bool:
        """An Event leaves no time to walk or to change weapon."""
        allowed = (SELECT, A, B) if self.has_gear else (SELECT, A)
        return state.must_fight and press.button not in allowed

    def _press(self, state: State, press: Choice) -> State:
        button = press.button
        if self._is_barred(state, press):
            reason = f"{state.underfoot.title} is an Event, so you must fight it"
            raise Illegal(Rule.EVENT, f"You cannot press {button_name(button)} yet: {reason}.")
        if press.kind in gear.ACTIONS:
            return gear.ACTIONS[press.kind](state, press.what)
        if button == B and self.has_gear:
            return gear.use(state, state.item)
        state = state.pressing(button)
        if button == A:
            if not state.can_fight:
                card = state.underfoot
                reason = "is already beaten" if card.value > 1 else "is never fought"
                raise Illegal(Rule.FIGHT, f"There is nothing to fight here: {card.title} {reason}.")
            return state._replace(due=ROLL, must_fight=False)
        if button not in DIRECTIONS:
            return state.resolved()
        at = state.at.moved(*DIRECTIONS[button])
        if there := state.card_at(at):
            return state._replace(at=at, must_fight=state.is_ambush(there)).resolved()
        return state._replace(at=at, due=DRAW)

    def _fight(self, state: State, luck: Luck) -> State:
        if luck.cards or len(luck.rolls) != 1 or luck.rolls[0] > DIE_SIDES:
            raise Illegal(Rule.ROLL, f"A fight takes exactly one roll, from 1 to {DIE_SIDES}.")
        card = state.underfoot
        roll = luck.rolls[0]
        if not gear.is_hit(state.in_hand, roll, self.strength(state, card)):
            return state._replace(due=(BACK, LOSE, WOUND)[gear.cost_of_miss(state.in_hand, roll)])
        state = state.beating(card.upper if state.presses[-2:] == (SELECT, A) else card.lower)
        is_overfull = self.has_gear and len(state.tokens) > MOST_TOKENS
        return state._replace(due=DROP) if is_overfull else state.resolved()


def _rule_for(state: State, step: Choice) -> str:
    """The rule that a choice of the wrong kind breaks."""
    if state.due == DROP:
        return GearRule.FULL
    if state.due == BACK or (state.due == PRESS and step.kind == BACK):
        return Rule.BACK
    return Rule.LOSE


def _draw(state: State, luck: Luck) -> State:
    if luck.rolls or len(luck.cards) != 1:
        raise Illegal(Rule.EXPLORE, "Stepping into an empty cell draws exactly one card.")
    check_new_cards(luck.cards, state.deck, Rule.EXPLORE)
    (card,) = luck.cards
    if card in STAIRS:
        state = state.resting_on(card)
    if card == STAIRS[state.floor]:
        return state.upstairs()
    laid = (*state.laid, (state.at, card))
    return state._replace(deck=state.deck - {card}, laid=laid, must_fight=state.is_ambush(card)).resolved()


def _lose(state: State, suit: str) -> State:
    gear.check_held(state, suit, Rule.LOSE, "lose")
    state = state.losing(suit)
    if state.due == DROP:
        return state.resolved()
    if state.due == WOUND:
        return state._replace(due=LOSE)
    return state._replace(due=BACK)


def _back(state: State, way: str) -> State:
    at = state.at.moved(*DIRECTIONS[way])
    if not state.card_at(at):
        raise Illegal(Rule.BACK, f"You cannot be pushed {way}: no card has been laid there.")
    return state._replace(at=at).resolved()


RULES = SixSigma
FACTS = {
    "EVENTS": tuple(card for card in DECK if "event" in card.types),
    "GEAR": gear.GEAR,
    "WEAPONS": gear.WEAPONS,
    "HEALED": gear.HEALED,
    "MOST_TOKENS": MOST_TOKENS,
    "DECK": DECK,
    "DIE_SIDES": DIE_SIDES,
    "RESTED": RESTED,
    "STAIRS": STAIRS,
    "START_TOKENS": START_TOKENS,
}

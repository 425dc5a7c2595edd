"""Six Sigma in text."""

from collections import Counter

from printkit.games.six_sigma.gear import BONUS, FLOOD, GEAR, PORTAL, guard
from printkit.games.six_sigma.notation import BACK, EQUIP, LOSE, PICK, TRADE, Choice, Luck, Step
from printkit.games.six_sigma.position import DRAW, DROP, STAIRS, WOUND, State
from printkit.games.six_sigma.rules import SixSigma
from printkit.model.pieces.buttons import DIRECTIONS, A, B, button_name
from printkit.model.pieces.names import card_name
from printkit.model.pieces.points import Point


def picture(rules: SixSigma, state: State) -> str:
    cards = dict(state.laid)
    columns, rows = zip(*cards, state.at, strict=True)

    def cell(point: Point) -> str:
        card = cards.get(point)
        text = f"{card}{'*' if card in state.beaten else ''}" if card else "?" if point == state.at else "."
        return f"({text})" if point == state.at else text

    lines = [
        "".join(f"{cell(Point(column, row)):^7}" for column in range(min(columns), max(columns) + 1)).rstrip()
        for row in range(max(rows), min(rows) - 1, -1)
    ]
    tokens = ", ".join(f"{count} {suit.capitalize()}" for suit, count in Counter(state.tokens).items())
    floor = f"{state.floor + 1}, stairs {STAIRS[state.floor]}" if state.floor < rules.floors else "the top"
    pressed = " ".join(state.presses) or "none"
    return "\n".join(
        [
            *lines,
            "",
            f"Floor    {floor}",
            f"Tokens   {tokens or 'none'}",
            *(_gear_lines(rules, state) if rules.has_gear else ()),
            f"Presses  {pressed}",
            "( ) you, * beaten",
        ]
    )


def _gear_lines(rules: SixSigma, state: State) -> list[str]:
    def named(suit: str) -> str:
        return f"{GEAR[suit].name}: {GEAR[suit].effect}" if suit in state.tokens else "none"

    guarded = [f"Guard    +{guard(state.floor)} to every rank"] if state.floor < rules.floors else []
    return [*guarded, f"Weapon   {named(state.weapon)}", f"Item     {named(state.item)}"]


def narrate(rules: SixSigma, before: State, step: Step, after: State) -> str:
    if isinstance(step, Luck):
        return _drawn(before, step, after) if step.cards else _rolled(rules, before, step, after)
    if step.kind in (EQUIP, PICK, TRADE) or (step.what == B and rules.has_gear):
        return _geared(before, step, after)
    if before.due == DROP:
        return f"Your hands are full, so you give up a {step.what.capitalize()} token."
    if step.kind == LOSE:
        return f"You lose {'a' if after.tokens else 'your last'} {step.what.capitalize()} token."
    if step.kind == BACK:
        return f"You are pushed {step.what}, onto {card_name(after.underfoot)}."
    if step.what in DIRECTIONS:
        place = "into an empty cell" if after.due == DRAW else f"onto {card_name(after.underfoot)}"
        return f"You step {step.what}, {place}."
    return (
        f"You fight {card_name(before.underfoot)}."
        if step.what == A
        else f"You press {button_name(step.what)}."
    )


def _drawn(before: State, luck: Luck, after: State) -> str:
    found = f"You find {card_name(luck.cards[0])}"
    rest = f" You rest, up to {len(after.tokens)} tokens." if after.tokens != before.tokens else ""
    if after.floor > before.floor:
        return f"{found}: the stairs from floor {after.floor}.{rest}"
    return f"{found}{', an Event that must be fought' if after.must_fight else ''}.{rest}"


def _rolled(rules: SixSigma, before: State, luck: Luck, after: State) -> str:
    won = Counter(after.tokens) - Counter(before.tokens)
    misses = {BACK: "you fail, but the Shield holds", LOSE: "you fail", WOUND: "you fail, and the Fang bites"}
    result = f"you win a {next(iter(won)).capitalize()} token" if won else misses[after.due]
    weapon = before.in_hand
    bonus = f", plus {BONUS[weapon]} for the {GEAR[weapon].name}," if weapon in BONUS else ""
    return f"You roll {luck.rolls[0]}{bonus} against {rules.strength(before, before.underfoot)}: {result}."


def _geared(before: State, step: Choice, after: State) -> str:
    card = before.underfoot
    if step.kind == TRADE:
        return f"You rest, and trade a {step.what.capitalize()} token for a {card.upper.capitalize()} token."
    if step.kind in (EQUIP, PICK):
        return f"You {'equip' if step.kind == EQUIP else 'select'} the {GEAR[step.what].name}."
    if before.item == PORTAL:
        return f"The Portal takes you up from floor {after.floor}."
    if before.item == FLOOD:
        return f"The Flood beats {card_name(card)}: you win a {card.lower.capitalize()} token."
    return f"The Herb heals you, up to {len(after.tokens)} tokens."

"""Six Sigma in text."""

from collections import Counter

from printkit.games.six_sigma.notation import BACK, LOSE, Luck, Step
from printkit.games.six_sigma.rules import DRAW, STAIRS, SixSigma, State
from printkit.pieces.buttons import DIRECTIONS, A, button_name
from printkit.pieces.points import Point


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
            f"Presses  {pressed}",
            "( ) you, * beaten",
        ]
    )


def narrate(rules: SixSigma, before: State, step: Step, after: State) -> str:
    if isinstance(step, Luck):
        return _drawn(before, step, after) if step.cards else _rolled(before, step, after)
    if step.kind == LOSE:
        return f"You lose {'a' if after.tokens else 'your last'} {step.what.capitalize()} token."
    if step.kind == BACK:
        return f"You are pushed {step.what}, onto {after.underfoot.title}."
    if step.what in DIRECTIONS:
        place = "into an empty cell" if after.due == DRAW else f"onto {after.underfoot.title}"
        return f"You step {step.what}, {place}."
    return (
        f"You fight {before.underfoot.title}." if step.what == A else f"You press {button_name(step.what)}."
    )


def _drawn(before: State, luck: Luck, after: State) -> str:
    found = f"You find {luck.cards[0].title}"
    rest = f" You rest, up to {len(after.tokens)} tokens." if after.tokens != before.tokens else ""
    if after.floor > before.floor:
        return f"{found}: the stairs from floor {after.floor}.{rest}"
    return f"{found}{', an Event that must be fought' if after.must_fight else ''}.{rest}"


def _rolled(before: State, luck: Luck, after: State) -> str:
    won = Counter(after.tokens) - Counter(before.tokens)
    result = f"you win a {next(iter(won)).capitalize()} token" if won else "you fail"
    return f"You roll {luck.rolls[0]} against {before.underfoot.value}: {result}."

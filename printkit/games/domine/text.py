"""Domine in text."""

from printkit.games.domine.rules import Domine, Fighter, State, killed, seat_at, victim
from printkit.model.rules import who


def picture(rules: Domine, state: State) -> str:
    dead = killed(state)
    lines = []
    for seat in (0, 1):
        own = [(index, each) for index, each in enumerate(state.played) if seat_at(index) == seat]
        row = "".join(f"({each}) " if index in dead else f" {each}  " for index, each in own)
        lines.append(f"{row or ' (none)':{7 * len(state.rounds) + 8}}{who(seat)}")
    hands = [
        f"{who(seat)} holds {' '.join(map(str, hand))}"
        for seat in (0, 1)
        if (hand := state.left_in_hand(seat))
    ]
    return "\n".join([*lines, *(["( ) killed"] if dead else []), *hands])


def narrate(rules: Domine, before: State, step: Fighter, after: State) -> str:
    index = len(before.played)
    mover = who(seat_at(index))
    fighter = f"attack {step.attack} and defence {step.defence}"
    if index % 2 == 0:
        return f"{mover} leads with {fighter}."
    which = victim(before.played[-1], step)
    if which is None:
        return f"{mover} replies with {fighter}: both live."
    return f"{mover} replies with {fighter}: {who(seat_at(index - 1 + which))}'s domino is killed."

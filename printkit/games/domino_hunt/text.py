"""Domino Hunt in text."""

from printkit.base.errors import listed
from printkit.games.domino_hunt.notation import Draw, Step
from printkit.games.domino_hunt.rules import DominoHunt
from printkit.games.domino_hunt.table import Seat, State
from printkit.model.rules import who


def picture(rules: DominoHunt, state: State) -> str:
    seats = [f"{who(index)}: {_holding(seat)}" for index, seat in enumerate(state.seats)]
    revealed = " ".join(map(str, sorted(state.revealed, key=lambda each: (each.pips, each))))
    return "\n".join([*seats, f"Revealed: {revealed or 'none'}", f"Boneyard: {state.boneyard_size}"])


def narrate(rules: DominoHunt, before: State, step: Step, after: State) -> str:
    mover = who(before.mover)
    if isinstance(step, Draw):
        text = f"{mover} {'is dealt' if before.is_dealing else 'draws'} {str(step).strip('[]')}."
    elif step.sluffed:
        text = f"{mover} plays {step.cards[0]}, and sluffs {step.sluffed}."
    else:
        hits = (
            (who(index), sorted(seat.dominoes & after.revealed)) for index, seat in enumerate(before.seats)
        )
        shown = (f"{name}'s {listed(dominoes, 'and')}" for name, dominoes in hits if dominoes)
        text = f"{mover} plays {step}, and reveals {listed(shown, 'and')}."
    return text + "".join(f" {who(seat)} is out." for seat in before.still_in if seat not in after.still_in)


def _holding(seat: Seat) -> str:
    dominoes = [*map(str, sorted(seat.dominoes)), *["?-?"] * seat.masked_dominoes]
    cards = [*map(str, sorted(seat.cards)), *["??"] * seat.masked_cards]
    return (
        "out" if seat.is_out else f"{' '.join(dominoes) or 'no dominoes'}   {' '.join(cards) or 'no cards'}"
    )

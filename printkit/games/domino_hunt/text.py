"""Domino Hunt in text."""

from collections.abc import Iterable

from printkit.base.errors import listed
from printkit.games.domino_hunt.notation import Draw, Step
from printkit.games.domino_hunt.rules import DominoHunt
from printkit.games.domino_hunt.table import Seat, State
from printkit.model.pieces.dominoes import Domino
from printkit.model.pieces.names import card_names
from printkit.model.rules import who


def picture(rules: DominoHunt, state: State) -> str:
    seats = [f"{who(index)}: {_holding(seat)}" for index, seat in enumerate(state.seats)]
    revealed = " ".join(map(str, sorted(state.revealed, key=lambda each: (each.pips, each))))
    return "\n".join([*seats, f"Revealed: {revealed or 'none'}", f"Boneyard: {state.boneyard_size}"])


def narrate(rules: DominoHunt, before: State, step: Step, after: State) -> str:
    out = "".join(f" {who(seat)} is out." for seat in before.still_in if seat not in after.still_in)
    return f"{who(before.mover)} {_deed(before, step, after)}.{out}"


def _deed(before: State, step: Step, after: State) -> str:
    if isinstance(step, Draw):
        things = card_names(step.cards) if step.cards else _dominoes(step.dominoes)
        return f"is dealt {things}" if before.is_dealing else f"draws {things}"
    played = f"plays {card_names(step.cards)}"
    if step.sluffed:
        return f"{played}, and sluffs {_dominoes([step.sluffed])}"
    found = after.revealed - before.revealed
    if not found:
        return f"{played}, and reveals nothing"
    losers = (
        f"{who(seat)} shows {_dominoes(sorted(lost))}"
        for seat, held in enumerate(before.seats)
        if (lost := held.dominoes & found)
    )
    return f"{played}: {listed(losers, 'and')}"


def _dominoes(dominoes: Iterable[Domino]) -> str:
    return listed((f"the {each}" for each in dominoes), "and")


def _holding(seat: Seat) -> str:
    dominoes = [*map(str, sorted(seat.dominoes)), *["?-?"] * seat.masked_dominoes]
    cards = [*map(str, sorted(seat.cards)), *["??"] * seat.masked_cards]
    return (
        "out" if seat.is_out else f"{' '.join(dominoes) or 'no dominoes'}   {' '.join(cards) or 'no cards'}"
    )

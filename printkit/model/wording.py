"""Outcomes in words."""

from printkit.model.rules import DRAW, ENDED, LOST, SEATS, UNFINISHED, WON, who

_CLAUSES = {seat: f"{who(index)} won" for index, seat in enumerate(SEATS)} | {
    DRAW: "it was a draw",
    WON: "the game was won",
    LOST: "the game was lost",
    ENDED: "the game ended",
    UNFINISHED: "the game is unfinished",
}


def describe_outcome(outcome: str) -> str:
    """An outcome as a clause, with a placeholder for any name."""
    return _CLAUSES[outcome]


def sentence(clause: str) -> str:
    """A clause with a capital and a full stop. Names go in afterwards, so they keep their case."""
    return f"{clause[:1].upper()}{clause[1:]}."

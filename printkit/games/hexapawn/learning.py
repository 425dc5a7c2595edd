"""A training run of the matchbox machine: real, simulated or both."""

from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from printkit.base.errors import counted
from printkit.games.hexapawn.board import BLACK, Board
from printkit.games.hexapawn.machine import MACHINE_SIZE, Bead, bead_for, boxes, can_be_beaten, move_for
from printkit.games.hexapawn.notation import Step
from printkit.games.hexapawn.rules import Hexapawn, State, move_of


class Loss(NamedTuple):
    """A game that the machine lost, and the bead that it cost."""

    game: int
    line: int | None
    """Where the game starts in a log, if it is from one."""
    bead: Bead
    gone: frozenset[Bead]
    """Every bead removed so far."""


class Training:
    def __init__(self) -> None:
        self.rules = Hexapawn(MACHINE_SIZE, "matchbox")
        self.games = 0
        self.losses: list[Loss] = []

    @property
    def gone(self) -> frozenset[Bead]:
        return self.losses[-1].gone if self.losses else frozenset()

    def add(self, end: State, line: int | None = None) -> None:
        """Learn from a game that was played to its end."""
        self.games += 1
        gone = self.rules.remember(self.gone, end) or frozenset()
        self.losses += [Loss(self.games, line, bead, gone) for bead in gone - self.gone]

    def simulate(self, games: int, rng: Random) -> None:
        """Play against someone who picks any legal move at random."""
        rules = self.rules
        for _ in range(games):
            state = rules.start_after(self.gone)
            while (mover := rules.actor(state)) is not None:
                step = (
                    draw_bead(rules, state, rng) if mover == BLACK else rng.choice(list(rules.steps(state)))
                )
                state = rules.apply(state, step)
            self.add(state)

    def verdict(self) -> str:
        if not can_be_beaten(self.gone):
            return f"It cannot be beaten any more, since game {self.losses[-1].game:,}."
        return f"It can still be beaten: a random player would win {chance_to_lose(self.gone):.0%} of games."

    def summary(self) -> str:
        wins = self.games - len(self.losses)
        return (
            f"The machine played {counted(self.games, 'game')}: it won {wins:,} and lost {len(self.losses)}."
        )

    def report(self) -> str:
        """Each loss, what is left in each box, and whether it can still be beaten."""
        losses = [
            f"  Game {loss.game:,}{f' (line {loss.line})' if loss.line else ''} cost {loss.bead} "
            f"({move_for(loss.bead)})."
            for loss in self.losses
        ]
        contents = [
            f"  Box {box.number:>2}   "
            + " ".join("-" if bead in self.gone else bead.letter for bead in box.beads)
            for box in boxes()
        ]
        parts = [
            [self.summary(), *losses],
            ["Beads left (- is one thrown out):", *contents],
            [self.verdict()],
        ]
        return "\n\n".join("\n".join(part) for part in parts)


def draw_bead(rules: Hexapawn, state: State, rng: Random) -> Step:
    """The move of a bead drawn at random. Mirror moves share a bead, so moves are not equally likely."""
    by_bead = {bead_for(state.board, move_of(step, BLACK)): step for step in rules.steps(state)}
    return rng.choice(list(by_bead.values()))


def chance_to_lose(gone: frozenset[Bead]) -> float:
    """Exactly, against a random player."""

    @cache
    def chance(board: Board) -> float:
        if board.is_over:
            return board.mover == BLACK
        if board.mover != BLACK:
            return fmean(chance(board.after(move)) for move in board.moves())
        by_bead = {bead_for(board, move): move for move in board.moves()}
        return fmean(chance(board.after(move)) for bead, move in by_bead.items() if bead not in gone)

    return chance(Board.set_up(MACHINE_SIZE))

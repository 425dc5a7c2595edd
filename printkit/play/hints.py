"""What may be played next, and who wins with best play."""

from collections.abc import Iterable
from itertools import islice
from textwrap import fill, indent
from typing import Any

from printkit.errors import counted
from printkit.model.rules import CHANCE, DRAW, LOST, SEATS, WON, AnyRules, who
from printkit.play.table import strategy_for
from printkit.referee.match import Match
from printkit.report.narration import heading, how_it_stands, picture
from printkit.search.budget import Budget, OutOfBudget
from printkit.search.strategy import AnyStrategy, Solution, Solver

SECONDS = 4
_MOST_LISTED = 60
_WIDTH = 78


def hint(match: Match, seconds: int = SECONDS) -> str:
    """The position, the legal steps, and what is proved about them."""
    stands = f"{heading(match)}, after {counted(len(match.steps), 'step')}: {how_it_stands(match)}."
    parts = [fill(stands, _WIDTH), indent(picture(match, match.view), "  ")]
    if match.actor not in (None, CHANCE):
        parts += [
            legal_steps(match.rules, match.rules.steps(match.view)),
            advice(match, strategy_for(match), seconds),
        ]
    return "\n\n".join(parts)


def legal_steps(rules: AnyRules, steps: Iterable[Any]) -> str:
    return _wrapped(f"Legal steps: {_spelled(rules, steps)}")


def advice(match: Match, strategy: AnyStrategy, seconds: int = SECONDS) -> str:
    """Only what a search has proved."""
    if not isinstance(strategy, Solver):
        return "Not solved: printkit has no way to prove best play in this game."
    try:
        solution = strategy.solve(match.view, Budget(seconds=seconds))
    except OutOfBudget:
        return _wrapped(
            f"Not solved within {counted(seconds, 'second')}, so printkit cannot say what best play gives."
        )
    return _wrapped(match.players.say(_explained(match.rules, solution, match.actor or 0)))


def _explained(rules: AnyRules, solution: Solution[Any], mover: int) -> str:
    if solution.outcome == LOST:
        return "Solved: the game is lost, whatever is played."
    if solution.outcome == WON:
        way = " ".join(map(rules.spell, solution.line or solution.steps[:1]))
        return f"Solved: the game can be won{f', {solution.detail}' if solution.detail else ''}: {way}"
    result = "it is a draw" if solution.outcome == DRAW else f"{who(SEATS.index(solution.outcome))} wins"
    verdict = f"Solved: with best play {f'{result} {solution.detail}'.strip()}."
    if not solution.steps:
        return f"{verdict} No step saves {who(mover)}."
    kind = "Winning" if solution.outcome == SEATS[mover] else "Best"
    return f"{verdict} {kind} steps for {who(mover)}: {_spelled(rules, solution.steps)}"


def _spelled(rules: AnyRules, steps: Iterable[Any]) -> str:
    words = [rules.spell(step) for step in islice(steps, _MOST_LISTED + 1)]
    return " ".join(words[:_MOST_LISTED]) + (" and more" if len(words) > _MOST_LISTED else "")


def _wrapped(text: str) -> str:
    return fill(text, _WIDTH, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False)

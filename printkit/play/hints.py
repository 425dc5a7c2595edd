"""What may be played next, who wins with best play, and what the computer would do."""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random
from textwrap import fill, indent
from typing import Any, NamedTuple

from printkit.base.errors import BadOption, counted, listed
from printkit.model.capabilities import Offer, RollsInTurn, StartsAnywhere
from printkit.model.rules import CHANCE, DRAW, LOST, SEATS, WON, AnyRules, who
from printkit.model.search.budget import BeyondReach, Budget, OutOfBudget
from printkit.model.search.strategy import AnyStrategy, Solution, Solver, worth
from printkit.play.table import strategy_for
from printkit.play.view import View
from printkit.referee.match import Match
from printkit.referee.narration import heading, how_it_stands

SECONDS = 4
MOST_LEGAL = 10_000
"""How many steps a program is given. A Phutball position can have countless jumps."""
_MOST_LISTED = 60
_MOST_WEIGHED = 3000
_WIDTH = 78
_LUCK = "Not solved: the result hangs on luck, or on what is hidden."
_PARTIAL = "That may not be all: other steps may win too."


class Advice(NamedTuple):
    lines: tuple[str, ...]
    steps: tuple[Any, ...]
    """The steps that it recommends."""
    outcome: str | None = None
    """What best play gives, if that is proved."""
    commitment: str | None = None
    """What those steps commit to, where the roll is yet to come."""


def hint(match: Match, seconds: int = SECONDS) -> str:
    """The position, the legal steps, and advice on them."""
    stands = f"{heading(match)}, after {counted(len(match.steps), 'step')}: {how_it_stands(match)}."
    view = View.of_mover(match)
    parts = [fill(stands, _WIDTH), indent(view.picture(), "  ")]
    if match.actor not in (None, CHANCE):
        parts += [
            legal_steps(match.rules, view.legal()),
            advice(match, strategy_for(match), seconds),
        ]
    return "\n\n".join(parts)


def hint_as_dict(match: Match, seconds: int = SECONDS) -> dict[str, Any]:
    """What `hint --json` adds to a verdict."""
    rules = match.rules
    view = View.of_mover(match)
    found = Advice((), ())
    if match.actor is None:
        found = Advice((), (), match.standing.outcome)
    elif match.actor != CHANCE:
        found = advise(match, strategy_for(match), seconds)
    return {
        "mover": mover_in(match),
        "position": rules.write_position(view.state) if isinstance(rules, StartsAnywhere) else None,
        "legal": [rules.spell(step) for step in islice(view.legal(), MOST_LEGAL)],
        "proved": found.outcome,
        "best": [rules.spell(step) for step in found.steps],
        "advice": [line.strip() for line in found.lines],
    }


def mover_in(match: Match) -> str | None:
    """The actor, as a program is told it."""
    actor = match.actor
    if actor is None:
        return None
    return "chance" if actor == CHANCE else SEATS[actor]


def check_at(count: int, last: int) -> None:
    """Refuse an `--at` that is past the end of the game."""
    if count > last:
        raise BadOption("at", f"cannot be {count}, as the game has {counted(last, 'step')}: use 0 to {last}.")


def legal_steps(rules: AnyRules, steps: Iterable[Any]) -> str:
    return wrapped(f"Legal steps: {_spelled(rules, steps)}")


def advice(
    match: Match, strategy: AnyStrategy, seconds: int = SECONDS, offer: Offer[Any] | None = None
) -> str:
    """What `advise` says, for a terminal."""
    return "\n".join(map(wrapped, advise(match, strategy, seconds, offer).lines))


def advise(
    match: Match, strategy: AnyStrategy, seconds: float = SECONDS, offer: Offer[Any] | None = None
) -> Advice:
    """What is proved for the mover, or else the computer's step. `offer` is a roll already made."""
    view = View.of_mover(match)
    if isinstance(match.rules, RollsInTurn) and not (offer or match.rules.rolled(view.state)):
        found = _before_roll(match.rules, strategy, view.state)
    else:
        steps = offer.steps if offer else list(islice(view.legal(), _MOST_WEIGHED))
        if view.is_hand_known:
            found = _among(steps, strategy, view.state, seconds)
        else:
            found = _without_hand(steps, strategy, view.state)
    return found._replace(lines=tuple(map(match.players.say, found.lines)))


def wrapped(text: str) -> str:
    return fill(text, _WIDTH, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False)


def _among(steps: Sequence[Any], strategy: AnyStrategy, view: Any, seconds: float) -> Advice:
    rules = strategy.rules
    mover = strategy.rules.actor(view)
    if wins := strategy.wins_at_once(view, steps):
        return Advice(
            (f"Solved: {who(mover)} wins at once with {_either(rules, wins)}.",),
            wins,
            strategy.foresee(view, wins[0]),
        )
    if isinstance(strategy, Solver):
        try:
            solution = strategy.solve(view, Budget(seconds=seconds))
            return Advice(_explained(rules, solution, mover), solution.steps, solution.outcome)
        except BeyondReach as beyond:
            lines = [f"Not solved: {beyond.reason}."]
        except OutOfBudget:
            lines = [f"Not solved within {seconds:g} {'second' if seconds == 1 else 'seconds'}."]
    else:
        fatal = [step for step in steps if worth(strategy.foresee(view, step), mover) < 0]
        if len(fatal) == len(steps):
            ends = {strategy.foresee(view, step) for step in steps}
            outcome = ends.pop() if len(ends) == 1 else None
            return Advice((f"Solved: no step saves {who(mover)}.",), (), outcome)
        lines = [_LUCK, f"Sure to lose: {_spelled(rules, fatal)}"] if fatal else [_LUCK]
        steps = [step for step in steps if step not in fatal]
    step = strategy.choose(view, steps, Random(0))
    return Advice((*lines, f"Unproved: the computer would play {rules.spell(step)}."), (step,))


def _without_hand(steps: Sequence[Any], strategy: AnyStrategy, view: Any) -> Advice:
    rules = strategy.rules
    step = strategy.choose(view, steps, Random(0))
    lines = (
        f"Not solved: the log does not give {who(rules.actor(view))}'s hand.",
        f"Unproved: the computer would play {rules.spell(step)}, if it held that.",
    )
    return Advice(lines, (step,))


def _before_roll(rules: RollsInTurn[Any, Any], strategy: AnyStrategy, view: Any) -> Advice:
    """A step for each roll, after the commitment that wins on the most."""

    def winning_rolls(commitment: str | None) -> int:
        offers = rules.offers(view, commitment).values()
        return sum(bool(strategy.wins_at_once(view, offer.steps)) for offer in offers)

    counts = {commitment: winning_rolls(commitment) for commitment in rules.commitments(view)}
    best = [commitment for commitment in counts if counts[commitment] == max(counts.values())]
    commitment = strategy.commit(view, best, Random(0)) if best else None
    offers = rules.offers(view, commitment)
    seat = strategy.rules.actor(view) or 0
    mover = who(seat)
    lines = []
    steps: list[Any] = []
    for name, offer in offers.items():
        wins = strategy.wins_at_once(view, offer.steps)
        picks = wins or (strategy.choose(view, offer.steps, Random(0)),)
        words = _either(strategy.rules, picks)
        lines.append(f"  {name}: {words} wins" if wins else f"  {name}: {words} (unproved)")
        steps += picks
    if count := winning_rolls(commitment):
        way = f", by choosing {listed(best)} before the roll" if best else ""
        opening = [f"Proved: {mover} wins at once on {count} of the {len(offers)} rolls{way}."]
    else:
        way = f"choose {commitment}, then play" if commitment else "play"
        opening = [_LUCK, f"Unproved: the computer would {way}, for each roll:"]
    outcome = SEATS[seat] if count == len(offers) else None
    return Advice((*opening, *lines), tuple(steps), outcome, commitment)


def _explained(rules: AnyRules, solution: Solution[Any], mover: int) -> tuple[str, ...]:
    if solution.outcome == LOST:
        return ("Solved: the game is lost, whatever is played.",)
    if solution.outcome == WON:
        way = " ".join(map(rules.spell, solution.line))
        claim = ", ".join(filter(None, ["the game can be won", solution.detail]))
        verdict = f"Solved: {claim}: {way}"
    else:
        result = "it is a draw" if solution.outcome == DRAW else f"{who(SEATS.index(solution.outcome))} wins"
        kind = "Winning" if solution.outcome == SEATS[mover] else "Best"
        steps = f"No step saves {who(mover)}."
        if solution.steps:
            steps = f"{kind} steps for {who(mover)}: {_spelled(rules, solution.steps)}"
        claim = " ".join(filter(None, [result, solution.detail, solution.proviso]))
        verdict = f"Solved: with best play {claim}. {steps}"
    return (verdict,) if solution.is_complete else (verdict, _PARTIAL)


def _either(rules: AnyRules, steps: Iterable[Any]) -> str:
    return listed(map(rules.spell, steps))


def _spelled(rules: AnyRules, steps: Iterable[Any]) -> str:
    words = [rules.spell(step) for step in islice(steps, _MOST_LISTED + 1)]
    return " ".join(words[:_MOST_LISTED]) + (" and more" if len(words) > _MOST_LISTED else "")

"""Going through a game, to find each step that threw a proved result away."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby, islice
from typing import Any, NamedTuple

from printkit.base.errors import counted, listed
from printkit.model.capabilities import RollsInTurn
from printkit.model.rules import CHANCE, DRAW, LOST, UNFINISHED, WON, who
from printkit.model.search.budget import BeyondReach, Budget, OutOfBudget
from printkit.model.search.strategy import Solution, Solver, worth
from printkit.play.table import strategy_for
from printkit.play.view import View
from printkit.referee.match import Match, Resignation

SECONDS = 2
_MOST_NAMED = 4
_MOST_WEIGHED = 400
_TOO_LARGE = "too large to solve"
_LUCK = "the result hung on luck, or on what was hidden"
_NO_HAND = "the log does not give that player's hand"


class Slip(NamedTuple):
    """A step that threw something away."""

    number: int
    """Counted from 1, brackets included, as `--at` counts."""
    view: Any
    """The position before it, as its player saw it."""
    better: tuple[str, ...]
    text: str
    line: int
    """Where the log has it."""


class Review(NamedTuple):
    slips: tuple[Slip, ...]
    unjudged: dict[int, str]
    """The reason for each choice that could not be judged, by its number."""
    summary: tuple[str, ...]
    """Sentences that count the slips, and name those choices."""

    def as_dict(self) -> dict[str, Any]:
        """What `review --json` adds to a verdict."""
        slips = [
            {"step": slip.number, "line": slip.line, "better": list(slip.better), "text": slip.text}
            for slip in self.slips
        ]
        unjudged = [{"step": number, "reason": reason} for number, reason in self.unjudged.items()]
        return {"slips": slips, "unjudged": unjudged, "summary": list(self.summary)}


def review(match: Match, seconds: int = SECONDS, on_step: Callable[[], object] = lambda: None) -> Review:
    """Each position may be searched for so many seconds. `on_step` is called once for each step."""
    reviewer = _Reviewer(match, seconds)
    findings = {}
    # Backwards, since what is proved about the end makes the middle quicker to solve.
    for index in reversed(range(len(match.steps))):
        if match.rules.actor(match.states[index]) != CHANCE:
            findings[index + 1] = reviewer.judge(index)
        on_step()
    findings = dict(sorted(findings.items()))
    slips = tuple(found for found in findings.values() if isinstance(found, Slip))
    unjudged = {number: found for number, found in findings.items() if isinstance(found, str)}
    return Review(slips, unjudged, (*_summary(list(findings), len(slips), unjudged), *reviewer.lost_among()))


class _Reviewer:
    def __init__(self, match: Match, seconds: int) -> None:
        self._match = match
        self._rules = match.rules
        self._strategy = strategy_for(match)
        self._seconds = seconds
        self._solve = cache(self._search)
        self._outcomes = {len(match.steps): match.rules.standing(match.state).outcome}
        """What best play gives after so many steps, where that is proved."""

    def judge(self, index: int) -> Slip | str | None:
        """The slip that a step was, the reason why that cannot be told, or None if it was sound."""
        rules = self._rules
        state = self._match.states[index]
        step = self._match.steps[index]
        mover = rules.actor(state)
        assert mover is not None
        movers = View(self._match, mover)
        view = movers.state_after(index)
        if isinstance(step, Resignation) and step.seat != mover:
            return None
        if not movers.is_hand_known:
            return _NO_HAND
        if not isinstance(self._strategy, Solver):
            return self._judge_by_sight(index, view, mover, _LUCK)
        after = self._match.standing.outcome if isinstance(step, Resignation) else self._outcome(index + 1)
        if worth(after, mover) > 0:
            self._outcomes[index] = after
            return None
        before = self._solve(index)
        if isinstance(before, str):
            found = self._judge_by_sight(index, view, mover, before)
            if isinstance(found, str) and worth(after, mover) < 0 and not isinstance(step, Resignation):
                with suppress(OutOfBudget):
                    if rescue := self._strategy.rescue(view, step, Budget(seconds=self._seconds)):
                        return self._slip(index, view, [rescue], UNFINISHED, after)
            return found
        if worth(before.outcome, mover) < 0 or before.outcome == after:
            return None
        if after != UNFINISHED:
            return self._slip(index, view, before.steps, before.outcome, after, before.proviso)
        return self._judge_by_sight(index, view, mover, str(self._solve(index + 1)), before.steps)

    def lost_among(self) -> Iterator[str]:
        """In a solitaire game, the steps that hold a slip which the search could not pin down."""
        won, lost = ([count for count, end in self._outcomes.items() if end == each] for each in (WON, LOST))
        if won and lost and min(lost) > max(won) + 1:
            yield f"One of steps {max(won) + 1} to {min(lost)} threw away the win."

    def _judge_by_sight(
        self, index: int, view: Any, mover: int, doubt: str, also: Iterable[Any] = ()
    ) -> Slip | str | None:
        """Against what the mover could see that each step would do. `also` are steps not to overlook."""
        step = self._match.steps[index]
        ends = {each: self._strategy.foresee(view, each) for each in (*also, *self._choices(view, step))}
        is_resignation = isinstance(step, Resignation)
        played = self._match.standing.outcome if is_resignation else self._strategy.foresee(view, step)
        best = max((worth(end, mover) for end in ends.values()), default=0)
        # Giving up an open game is no slip that can be proved.
        if best > max(worth(played, mover), 0 if is_resignation else -1):
            better = [each for each, end in ends.items() if worth(end, mover) == best]
            return self._slip(index, view, better, ends[better[0]], played)
        is_settled = len(ends) == 1 or UNFINISHED not in ends.values() or worth(played, mover) > 0
        return None if is_settled else doubt

    def _choices(self, view: Any, step: Any) -> list[Any]:
        """After a roll, the steps that it allowed; and those of any commitment that wins on every roll."""
        rules = self._rules
        strategy = self._strategy
        if not isinstance(rules, RollsInTurn):
            return list(islice(rules.steps(view), _MOST_WEIGHED))
        tables = [rules.offers(view, commitment) for commitment in rules.commitments(view) or [None]]
        sure = [t for t in tables if all(strategy.wins_at_once(view, offer.steps) for offer in t.values())]
        for table in tables:
            for roll, offer in table.items():
                if step in offer.steps:
                    return [each for some in (table, *sure) for each in some[roll].steps]
        # A resignation comes before the roll.
        return [each for table in sure for offer in table.values() for each in offer.steps]

    def _outcome(self, count: int) -> str:
        if self._outcomes.get(count, UNFINISHED) == UNFINISHED:
            self._solve(count)
        return self._outcomes.get(count, UNFINISHED)

    def _search(self, count: int) -> Solution[Any] | str:
        """The solution after so many steps, or the reason that there is none."""
        assert isinstance(self._strategy, Solver)
        try:
            solution = self._strategy.solve(self._match.states[count], Budget(seconds=self._seconds))
        except BeyondReach:
            return _TOO_LARGE
        except OutOfBudget:
            return f"not solved within {counted(self._seconds, 'second')}"
        self._outcomes[count] = solution.outcome
        return solution

    def _slip(
        self, index: int, view: Any, better: Sequence[Any], had: str, got: str, proviso: str = ""
    ) -> Slip:
        step = self._match.steps[index]
        mover = self._rules.actor(view) or 0
        played = "Resigning" if isinstance(step, Resignation) else self._rules.spell(step)
        words = tuple(self._rules.spell(each) for each in better if each != step)[:_MOST_NAMED]
        result = "only draws" if got == DRAW else "lets a sure win go"
        if worth(got, mover) < 0:
            result = "loses"
        instead = "draws" if had == DRAW else "survives"
        if worth(had, mover) > 0:
            instead = "wins"
        whose = f" for {who(mover)}" if self._rules.seats > 1 else ""
        text = f"{played} {result}{whose}; {listed(words)} {instead}{proviso and ' ' + proviso}."
        return Slip(index + 1, view, words, self._match.players.say(text), self._match.lines[index])


def _summary(choices: list[int], slips: int, unjudged: dict[int, str]) -> tuple[str, ...]:
    judged = f"Judged {len(choices) - len(unjudged):,} of {counted(len(choices), 'choice')}"
    lines = [f"{judged}: {counted(slips, 'slip') if slips else 'no slip found'}."]
    for reason in dict.fromkeys(unjudged.values()):
        runs = [list(run) for why, run in groupby(choices, unjudged.get) if why == reason]
        spans = (f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
        noun = "step" if sum(map(len, runs)) == 1 else "steps"
        lines.append(f"Could not judge {noun} {listed(spans, 'and')}: {reason}.")
    return tuple(lines)

"""A match in words: what it is, how it stands, what each step did and what may come next."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import islice
from typing import Any

from printkit.model.game import NARRATE, PICTURE
from printkit.model.rules import UNFINISHED, AnyRules, who
from printkit.model.wording import describe_outcome, sentence
from printkit.referee.match import Match, Resignation

_MOST_COMPARED = 1500


def heading(match: Match) -> str:
    """`Capture 5x5`."""
    return f"{match.game.name} {match.rules.describe()}".strip()


def how_it_stands(match: Match) -> str:
    """Who won and the score, or what is due next."""
    outcome, score = match.standing
    text = (
        f"unfinished; {match.rules.due(match.state)}" if outcome == UNFINISHED else describe_outcome(outcome)
    )
    if match.resigned is not None:
        text += f" ({who(match.resigned)} resigned)"
    return match.players.say(f"{text}; {match.rules.describe_score(score)}" if score else text)


def picture(match: Match, state: Any) -> str:
    """A position in text."""
    return match.players.say(match.game.part(PICTURE)(match.rules, state))


def narrate(match: Match, index: int) -> str:
    """What the step at an index did, in a sentence or two."""
    step = match.steps[index]
    if isinstance(step, Resignation):
        return match.players.say(sentence(f"{who(step.seat)} resigns"))
    before, after = match.states[index : index + 2]
    return match.players.say(match.game.part(NARRATE)(match.rules, before, step, after))


def nearest_steps(rules: AnyRules, steps: Iterable[Any], word: str, count: int = 5) -> list[str]:
    """Those of some steps that are spelled most like a word."""
    spelled, word = [rules.spell(step) for step in islice(steps, _MOST_COMPARED)], word[:40].lower()
    return sorted(spelled, key=lambda step: -SequenceMatcher(None, word, step.lower()).ratio())[:count]

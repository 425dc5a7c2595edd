"""A match in words: what it is, how it stands, what each step did and what may come next."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice, takewhile
from operator import eq
from typing import Any

from printkit.base.errors import counted
from printkit.model.game import NARRATE, PICTURE, Game
from printkit.model.rules import CHANCE, UNFINISHED, AnyRules, who
from printkit.model.wording import describe_outcome, sentence
from printkit.referee.faults import LogRule, Stop
from printkit.referee.match import Match, Resignation

_MOST_COMPARED = 1500
_PART = re.compile(r"[a-z]\d+|\w+")


def heading(match: Match) -> str:
    """`Capture 5x5`."""
    return _heading(match.game, match.rules)


@lru_cache(maxsize=256)
def _heading(game: Game, rules: AnyRules) -> str:
    return f"{game.name} {rules.describe()}".strip()


def in_a_line(match: Match) -> str:
    """`Hexapawn 3x3, 4 steps: Bo won.`"""
    steps = "not refereed" if match.is_reported else counted(len(match.steps), "step")
    return f"{heading(match)}, {steps}: {how_it_stands(match)}."


def how_it_was_read(match: Match) -> str:
    """`Read as spots 3, play normal; Ann first.` Hands are left out, as a player may be reading."""
    first = match.players.name(match.first) if match.rules.seats > 1 else ""
    return _as_read(match.game, first, *match.values.values())


@lru_cache(maxsize=256)
def _as_read(game: Game, first: str, *values: Any) -> str:
    given = zip(game.options, values, strict=True)
    shown = [
        (option, value) for option, value in given if value is not None and (option.default or not game.deal)
    ]
    settings = ", ".join(f"{option.header.lower()} {option.spell(value)}" for option, value in shown)
    parts = "; ".join(filter(None, [settings, first and f"{first} first"]))
    return parts and f"Read as {parts}."


def how_it_stands(match: Match) -> str:
    """Who won and the score, or what is due next."""
    outcome, score = match.standing
    text = (
        f"unfinished; {match.rules.due(match.state)}" if outcome == UNFINISHED else describe_outcome(outcome)
    )
    if match.resigned is not None:
        text += f" ({who(match.resigned)} resigned)"
    if score:
        text += f"; {'-'.join(map(str, score)) if match.is_reported else match.rules.describe_score(score)}"
    return match.players.say(text)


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


def suggestions(match: Match, stop: Stop) -> list[str]:
    """The legal steps that are most like the one at fault."""
    if not stop.is_step or stop.rule == LogRule.TURN or match.actor in (None, CHANCE):
        return []
    is_choice = match.refused is not None and stop.rule != LogRule.BRACKETS
    word = match.rules.spell(match.refused) if is_choice else stop.place.text
    return nearest_steps(match.rules, match.rules.steps(match.state), word)


def nearest_steps(rules: AnyRules, steps: Iterable[Any], word: str, count: int = 5) -> list[str]:
    """Those of the same form as a word that start as it does, or else the most like it."""
    word = word[:40].lower()
    marks, parts = _marks(word), _PART.findall(word)

    def kinship(step: str) -> tuple[bool, int]:
        same = takewhile(bool, map(eq, parts, _PART.findall(step.lower())))
        return _marks(step) == marks, len(list(same))

    spelled = list(map(rules.spell, steps if isinstance(steps, Sequence) else islice(steps, _MOST_COMPARED)))
    best = max(map(kinship, spelled), default=(False, 0))
    # Where some steps keep to the place that was meant, others would only mislead.
    near = [step for step in spelled if kinship(step) == best] if all(best) else spelled
    return sorted(near, key=lambda step: -SequenceMatcher(None, word, step.lower()).ratio())[:count]


def _marks(word: str) -> set[str]:
    """What tells a jump from a placing, or a lift from a new die."""
    return set(word) & set("-=/+")

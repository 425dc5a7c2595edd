"""The steps in one line, as a player types them at a prompt."""

from typing import Any, NamedTuple

from printkit.model.catalog import Catalog
from printkit.model.game import Game
from printkit.model.rules import AnyRules
from printkit.referee.faults import Stop
from printkit.referee.reading.grammar import Context, Row, parse
from printkit.referee.reading.lines import Line, Use, plain_line
from printkit.referee.reading.steps import StepReader, not_a_step
from printkit.referee.reading.vocabulary import vocabulary_for
from printkit.referee.records import Claim, Resigning, Steps, Turns

_NO_KEYS = Catalog(())


class Typed(NamedTuple):
    step: Any
    is_chance: bool


def read_steps(text: str, game: Game, rules: AnyRules, resignation: Any) -> list[Typed]:
    """Its steps, or Stop."""
    vocabulary = vocabulary_for(game, rules)
    row = parse(Line(1, text, plain_line(text), use=Use.STEPS), Context(_NO_KEYS, vocabulary, frozenset()))
    if not isinstance(row, Row):
        return []
    if row.name:
        raise Stop(row.name.place(), "Type only your own steps, with no name before them.")
    reader, steps = StepReader(vocabulary, [row]), []
    for each in reader.entries:
        entry = each.or_steps if isinstance(each, Claim) and each.or_steps else each
        if isinstance(entry, Stop):
            raise entry
        if isinstance(entry, Steps):
            steps += [Typed(step, entry.is_chance) for step in entry.steps]
        elif isinstance(entry, Resigning) and entry.name is None:
            steps.append(Typed(resignation, False))
        elif not isinstance(entry, Turns):
            raise Stop(entry.span.place(), not_a_step(entry.span.place(), game))
    if reader.leftovers and not steps:
        place = reader.leftovers[0].span.place()
        raise Stop(place, not_a_step(place, game))
    return steps

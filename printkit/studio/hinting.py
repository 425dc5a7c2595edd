"""A hint on the screen: a sentence for what is proved, and a mark that leads through the step tap by tap."""

from typing import Any

from printkit.games.shared.taps import Route
from printkit.model.capabilities import Offer, RollsInTurn
from printkit.model.rules import DRAW, LOST, SEATS, WON, who
from printkit.play.hints import advise
from printkit.studio.position import Position
from printkit.studio.turns import DONE, Turn

_FOLLOW = "Follow the dashed mark."
_VERDICTS = {
    None: "Nothing is proved, but the dashed mark shows what the computer would do.",
    WON: f"The game can be won. {_FOLLOW}",
    LOST: "The game is lost, whatever is played.",
    DRAW: f"With best play it is a draw. {_FOLLOW}",
}


def hint(position: Position) -> tuple[str, Route]:
    """The words, and the taps of the step that they recommend."""
    table, turn = position.table, position.turn
    rolls = isinstance(table.rules, RollsInTurn)
    if rolls and not turn.roll and (turn.chosen or not table.commitments()):
        return "Roll first: the best place depends on the face.", ()
    steps = position.rolled_steps()
    advice = advise(position.match, table.strategy, offer=Offer("", steps) if steps else None)
    words = position.match.players.say(_verdict(advice.outcome, position.match.actor or 0))
    if not advice.steps:
        return words, ()
    step = advice.steps[0]
    before = turn.chosen[: turn.settled]
    if table.commitments() and not before:
        before = (_commitment_for(position, step),)
        if not turn.roll:
            return words, before
    routes = [before + route for route in position.taps.routes(step)]
    return words, max(routes, key=lambda route: route[: len(turn.chosen)] == turn.chosen, default=())


def next_tap(hinted: Route, turn: Turn) -> str:
    """The one to mark. Whoever has strayed from the hint is led back by Undo."""
    wanted = list(hinted)
    for name in turn.chosen:
        if not wanted:
            return ""
        if name not in wanted:
            return "undo"
        wanted.remove(name)
    if wanted:
        return wanted[0]
    return DONE if hinted else ""


def _commitment_for(position: Position, step: Any) -> str:
    rules = position.table.rules
    assert isinstance(rules, RollsInTurn)
    return next(
        commitment
        for commitment in position.table.commitments()
        for offer in rules.offers(position.view.state, commitment).values()
        if step in offer.steps
    )


def _verdict(outcome: str | None, mover: int) -> str:
    if outcome == SEATS[mover]:
        return f"{who(mover)} can win. {_FOLLOW}"
    if outcome in SEATS:
        return f"With best play {who(SEATS.index(outcome))} wins, whatever {who(mover)} does."
    return _VERDICTS[outcome]

"""One turn by taps: what may be tapped next, and the step that the taps make.

A half-made step is held as nothing but the taps so far. Putting a piece back is one more tap, so Undo,
which forgets the last, takes back anything.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from random import Random
from typing import Any, NamedTuple

from printkit.games.shared.taps import AnyTaps, Route
from printkit.model.capabilities import RollsInTurn
from printkit.model.pieces.buttons import BUTTONS
from printkit.model.rules import CHANCE
from printkit.play.table import GameTable

DONE = "done"
"""The tap that ends a step which could also have gone on."""
GAP = ""
"""A place in a deal that has no card yet."""


class Turn(NamedTuple):
    """Where some taps have led."""

    prompt: str = ""
    chosen: Route = ()
    choices: Mapping[str, Route] = {}
    """The taps that go on with the step, each with what is chosen after it."""
    changes: Mapping[str, Route] = {}
    """The same, for those that put a piece back or pick up another."""
    onward: Route = ()
    """The taps that play the step as it stands, and begin the next."""
    endings: frozenset[str] = frozenset()
    """Those of the choices that would make a whole step."""
    so_far: Any = None
    """The step as it stands, if it is whole but could go on."""
    word: str | None = None
    """The step, as a log spells it, once it is made."""
    settled: int = 0
    """How many of the chosen came before the roll."""
    roll: str = ""
    rolled_steps: tuple[Any, ...] = ()
    tapped: Route = ()
    """The taps that counted."""
    left_over: Route = ()
    """Those that belong to the next step."""


def follow(table: GameTable, taps: AnyTaps, tapped: Route, *, is_real: bool) -> Turn:
    """A tap that is not on offer changes nothing. At a real table the taps also give each deal and roll."""
    if table.session.actor == CHANCE:
        stage = partial(_deal, taps)
    elif isinstance(table.rules, RollsInTurn):
        stage = partial(_roll, table, taps, is_real)
    else:
        stage = partial(_choose, taps, None)
    turn = stage(())
    for index, name in enumerate(tapped):
        if name in turn.onward:
            turn = turn._replace(word=taps.rules.spell(turn.so_far))
        if turn.word:
            return turn._replace(left_over=tapped[index:])
        chosen = turn.choices.get(name, turn.changes.get(name))
        if chosen is not None:
            turn = stage(chosen)._replace(tapped=(*turn.tapped, name))
    return turn


def slot(index: int) -> str:
    """The tap that takes a card out of a deal."""
    return f"slot-{index + 1}"


def _choose(taps: AnyTaps, steps: Iterable[Any] | None, chosen: Route) -> Turn:
    routes = {route: step for step in steps or taps.steps(chosen) for route in taps.routes(step)}
    following = _following(routes, chosen)
    # A piece on the board is the player's to move, but a question with one answer is not worth asking.
    while chosen and chosen not in routes and len(following) == 1 and following[0] not in taps.boxes:
        chosen = (*chosen, *following)
        following = _following(routes, chosen)
    if chosen[-1:] == (DONE,):
        return Turn(chosen=chosen, word=taps.rules.spell(routes[chosen[:-1]]))
    if chosen and not following:
        return Turn(chosen=chosen, word=taps.rules.spell(routes[chosen]))
    turn = Turn(
        taps.prompt(chosen),
        chosen,
        choices={name: (*chosen, name) for name in following},
        changes=_changes(routes, chosen),
        endings=frozenset(name for name in following if (*chosen, name) in routes),
    )
    if chosen not in routes:
        return turn
    onward = tuple(name for name in _next_openings(taps, routes[chosen]) if name not in following)
    return turn._replace(
        choices={**turn.choices, DONE: (*chosen, DONE)}, onward=onward, so_far=routes[chosen]
    )


def _following(routes: Iterable[Route], chosen: Route) -> Route:
    count = len(chosen)
    longer = (route for route in routes if len(route) > count and route[:count] == chosen)
    return tuple(dict.fromkeys(route[count] for route in longer))


def _changes(routes: Mapping[Route, Any], chosen: Route) -> dict[str, Route]:
    """Only those that lose no other tap and play nothing. A button, once pressed, is no piece to swap."""
    changes: dict[str, Route] = {}
    if len(chosen) == 1 and chosen[0] not in BUTTONS:
        changes = {route[0]: route[:1] for route in routes if len(route) > 1}
    for index, name in enumerate(chosen):
        rest = chosen[:index] + chosen[index + 1 :]
        if _following(routes, rest):
            changes[name] = rest
    return changes


def _next_openings(taps: AnyTaps, step: Any) -> Route:
    """The first taps of the step after this one, if the same player is sure to make it."""
    if taps.rules.seats > 1:
        return ()
    after = taps.after(step)
    if taps.rules.actor(after.view) != 0:
        return ()
    return _following((route for each in after.steps(()) for route in after.routes(each)), ())


def _roll(table: GameTable, taps: AnyTaps, is_real: bool, chosen: Route) -> Turn:
    """The die to lift, if there is one; at a real table, its roll; and then the step."""
    rules = table.rules
    assert isinstance(rules, RollsInTurn)
    commitments = table.commitments()
    roll = ""
    if table.rolled():
        (roll,) = rules.offers(taps.view, next(iter(commitments), None))
    if commitments and not chosen:
        return Turn("Tap the die to lift.", choices={name: (name,) for name in commitments}, roll=roll)
    before = chosen[:1] if commitments else ()
    commitment = before[0] if before else None
    offers = rules.offers(taps.view, commitment)
    if is_real and not roll:
        if chosen == before:
            choices = {name: (*before, name) for name in offers}
            return Turn("Roll it, and tap the face that is up.", chosen, choices, dict.fromkeys(before, ()))
        before = chosen[: len(before) + 1]
        roll = before[-1]
    if not roll:
        rolled = table.offer(commitment)
        roll = next(name for name, offer in offers.items() if offer == rolled)
    turn = _choose(taps, offers[roll].steps, chosen[len(before) :])
    return turn._replace(
        chosen=before + turn.chosen,
        choices={name: before + route for name, route in turn.choices.items()},
        changes={name: before + route for name, route in turn.changes.items()},
        settled=len(before),
        roll=roll,
        rolled_steps=offers[roll].steps,
    )


def _deal(taps: AnyTaps, chosen: Route) -> Turn:
    """A card that is taken out leaves a gap, which the next one fills."""
    rules = taps.rules
    chosen = chosen or (GAP,) * len(rules.spell(rules.roll(taps.view, Random(0))).split())
    if GAP not in chosen:
        return Turn(chosen=chosen, word=f"[{' '.join(chosen)}]")

    def with_card(index: int, name: str) -> Route:
        return (*chosen[:index], name, *chosen[index + 1 :])

    gap = chosen.index(GAP)
    changes = {}
    for index, name in enumerate(chosen):
        if name != GAP:
            changes[name] = changes[slot(index)] = with_card(index, GAP)
    prompt = "Tap what came up."
    if len(chosen) > 1:
        prompt = f"Tap what came up, {taps.deal_order}: {gap + 1} of {len(chosen)}."
    choices = {str(each): with_card(gap, str(each)) for each in taps.stock(chosen)}
    return Turn(prompt, chosen, choices, changes)

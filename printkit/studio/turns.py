"""One turn by taps: what may be tapped next, and the step that the taps make."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from printkit.games.shared.taps import AnyTaps, Route
from printkit.model.capabilities import Offer, RollsInTurn
from printkit.model.rules import CHANCE
from printkit.play.table import GameTable

DONE = "done"
"""The tap that ends a step which could also have gone on."""


class Turn(NamedTuple):
    """Where some taps have led. Those that led nowhere are dropped."""

    prompt: str = ""
    tapped: Route = ()
    choices: tuple[str, ...] = ()
    """The taps that can follow."""
    word: str | None = None
    """The step, as a log spells it, once the taps have made one."""
    settled: int = 0
    """How many of the taps came before the roll."""
    fresh: tuple[str, ...] = ()
    """The taps that would start the step again in another way."""
    endings: frozenset[str] = frozenset()
    """Those of the choices that would complete a step."""
    offer: Offer[Any] | None = None


def follow(table: GameTable, taps: AnyTaps, tapped: Route, *, is_real: bool, roll: str) -> Turn:
    """At a real table the taps also give each deal and roll. `roll` is one that a puzzle has set."""
    rules = table.rules
    if table.session.actor == CHANCE:
        return _deal(table, taps, tapped)
    if not isinstance(rules, RollsInTurn):
        return _choose(taps, taps.steps(tapped), tapped)
    commitments = table.commitments()
    if commitments and not (tapped and tapped[0] in commitments):
        return Turn("Tap the die to lift.", choices=commitments)
    commitment = tapped[0] if commitments else None
    before, offers = tapped[:1] if commitments else (), rules.offers(table.match.state, commitment)
    if is_real:
        roll = next(iter(tapped[len(before) :]), "")
        if roll not in offers:
            return Turn("Roll it, and tap the face that is up.", before, tuple(offers))
        before = (*before, roll)
    offer = offers[roll] if roll else table.offer(commitment)
    assert offer
    turn = _choose(taps, offer.steps, tapped[len(before) :])
    return turn._replace(tapped=(*before, *turn.tapped), settled=len(before), offer=offer)


def _choose(taps: AnyTaps, steps: Iterable[Any], tapped: Route) -> Turn:
    routes = {route: step for step in steps for route in taps.routes(step)}
    routes |= {(*route, DONE): routes[route] for route in routes.keys() & {each[:-1] for each in routes}}

    def after(start: Route) -> tuple[str, ...]:
        longer = (route for route in routes if len(route) > len(start) and route[: len(start)] == start)
        return tuple(dict.fromkeys(route[len(start)] for route in longer))

    while tapped and tapped not in routes and not after(tapped):
        tapped = tapped[:-1]
    if tapped and not after(tapped):
        return Turn(tapped=tapped, word=taps.rules.spell(routes[tapped]))
    prompt = taps.prompts[min(len(tapped), len(taps.prompts) - 1)]
    endings = frozenset(route[-1] for route in routes if route[:-1] == tapped)
    return Turn(prompt, tapped, after(tapped), fresh=after(()) if tapped else (), endings=endings)


def _deal(table: GameTable, taps: AnyTaps, tapped: Route) -> Turn:
    rules = table.rules
    due = len(rules.spell(rules.roll(table.match.state, Random(0))).split())
    kept: Route = ()
    for name in tapped[:due]:
        if name in map(str, taps.stock(kept)):
            kept += (name,)
    if len(kept) == due:
        return Turn(tapped=kept, word=f"[{' '.join(kept)}]")
    prompt = (
        "Tap what came up." if due == 1 else f"Tap what came up, {taps.deal_order}: {len(kept) + 1} of {due}."
    )
    return Turn(prompt, kept, tuple(map(str, taps.stock(kept))))

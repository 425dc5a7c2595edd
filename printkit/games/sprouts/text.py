"""Sprouts in text."""

from printkit.base.errors import counted
from printkit.games.sprouts.notation import Step, runs_of, spell_runs
from printkit.games.sprouts.plane import Region, members
from printkit.games.sprouts.rules import Sprouts, State
from printkit.model.rules import who

_ROOM = {3: "Room for 3 ends", 2: "Room for 2 ends", 1: "Room for 1 end", 0: "Full"}


def picture(rules: Sprouts, state: State) -> str:
    """The room that each spot has, and which spots can still reach each other."""
    spots = range(1, rules.spot_count(state) + 1)
    rows = [
        f"{heading + ':':17}{spell_runs(runs, ', ')}"
        for room, heading in _ROOM.items()
        if (runs := runs_of(spot for spot in spots if state.lives.of(spot) == room))
    ]
    plane = max(state.planes)
    if not plane:
        return "\n".join([*rows, "No region has room for a line."])
    doubt = f", in one of {len(state.planes):,} drawings that fit" if len(state.planes) > 1 else ""
    rows.append(f"{counted(len(plane), 'region')} with room for a line{doubt}:")
    return "\n".join([*rows, *(f"  {_reach(region, state)}" for region in plane)])


def narrate(rules: Sprouts, before: State, step: Step, after: State) -> str:
    """What the step did, in one sentence."""
    line = f"joins spots {step.start} and {step.end}"
    if step.start == step.end:
        line = f"draws a loop at spot {step.start}"
    return f"{who(len(before.lines) % 2)} {line}, and adds spot {rules.spot_count(after)}."


def _reach(region: Region, state: State) -> str:
    live, full = (
        spell_runs(runs_of(members(region.spots & spots)), ", ")
        for spots in (state.lives.one, ~state.lives.one)
    )
    return f"touching {live}" + (f" (and full: {full})" if full else "")

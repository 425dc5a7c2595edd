"""Phutball by taps: a point for a man; or the ball, and then each landing."""

from collections.abc import Iterable
from contextlib import suppress

from printkit.games.phutball.notation import Step
from printkit.games.phutball.rules import WAYS, Phutball, State, leap
from printkit.games.shared.taps import Route, Taps
from printkit.model.rules import Illegal, who


class PhutballTaps(Taps[Phutball, State, Step]):
    prompts = (
        "Tap a point for a man, or the ball to jump.",
        "Tap where the ball lands.",
        "Jump on, or stop here.",
    )
    has_keys = False

    def goal(self) -> str:
        return f"Jump the ball to the end row or past it: the top for {who(0)}, the bottom for {who(1)}."

    def steps(self, tapped: Route) -> Iterable[Step]:
        """Chains of jumps are countless, so this looks only one jump past the taps."""
        view = self.view
        yield from ((point,) for point in self.rules.points if point != view.ball and point not in view.men)
        path: Step = (view.ball,)
        men = view.men
        for name in (*tapped[1:], None):
            leaps = {
                landing: jumped for way in WAYS for landing, jumped in [leap(path[-1], way, men)] if jumped
            }
            for landing in leaps:
                with suppress(Illegal):
                    self.rules.apply(view, (*path, landing))
                    yield *path, landing
            chosen = next((landing for landing in leaps if self.rules.spell((landing,)) == name), None)
            if chosen is None:
                return
            path, men = (*path, chosen), men.difference(leaps[chosen])


TAPS = PhutballTaps

"""Peg Solitaire by taps: a peg, and then each hole that it lands in."""

from printkit.games.pegs.rules import Pegs, State, Step
from printkit.games.shared.taps import Taps


class PegsTaps(Taps[Pegs, State, Step]):
    prompts = ("Tap a peg.", "Tap where it lands.", "Jump on with it, or tap another peg.")
    has_keys = False

    def goal(self) -> str:
        place = f", on {self.rules.finish}" if self.rules.finish else ""
        return f"Jump pegs over each other until only one is left{place}."


TAPS = PegsTaps

"""Capture by taps."""

from printkit.games.capture.notation import Step
from printkit.games.capture.rules import Capture, State
from printkit.games.shared.taps import Lines


class CaptureTaps(Lines[Capture, State, Step]):
    def goal(self) -> str:
        return "Draw a box's fourth side to capture it. Whoever captures more boxes wins."


TAPS = CaptureTaps

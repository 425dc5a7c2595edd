"""Pipelayer by taps."""

from printkit.games.pipelayer.rules import GOALS, Pipelayer, State, Step
from printkit.games.shared.taps import Lines
from printkit.model.rules import who


class PipelayerTaps(Lines[Pipelayer, State, Step]):
    prompts = ("Tap a gap between two of your dots.",)

    def goal(self) -> str:
        return f"{who(0)} wins by joining {GOALS[0]} with pipes, and {who(1)} by joining {GOALS[1]}."


TAPS = PipelayerTaps

"""Hexapawn by taps."""

from printkit.games.hexapawn.notation import Step
from printkit.games.hexapawn.rules import Hexapawn, State
from printkit.games.shared.taps import Taps


class HexapawnTaps(Taps[Hexapawn, State, Step]):
    prompts = ("Tap a pawn.", "Tap where it goes.")
    has_keys = False

    def goal(self) -> str:
        return "Get a pawn to the far row, or leave the other side with no move."


TAPS = HexapawnTaps

"""The words of every step in folding a die, for the sheet, the book, the terminal and the screen alike."""

from typing import NamedTuple

from printkit.base.language import N_
from printkit.games.hako.die import JOINS


class Words(NamedTuple):
    title: str
    text: str
    join: int = 0
    """The number of the join that fills its blanks."""

    @property
    def blanks(self) -> dict[str, object]:
        if not self.join:
            return {}
        tab, pocket = JOINS[self.join - 1]
        return {"giver": tab.letter, "number": self.join, "taker": pocket.letter}


_LIFT, _TUCK, _CLOSE = N_("Lift it, and open the flap"), N_("Tuck it under"), N_("Close the corner")
_CURL = N_("Curl {giver}’s tab {number} into pocket {number} on {taker}.")

_FOLDING = {
    "turn-over": Words(
        N_("Turn it over"), N_("Hold a square so that you can read it. Turn it over, like a page of a book.")
    ),
    "middle": Words(
        N_("Crease the middle"), N_("Fold the bottom edge up to the top edge. Press hard, and open it again.")
    ),
    "rows": Words(
        N_("Crease four rows"), N_("Fold the top and bottom edges to the middle crease. Open them again.")
    ),
    "corners": Words(
        N_("Fold in two corners"),
        N_("Fold the top right and bottom left corners to the nearest crease. Leave them so."),
    ),
    "stars": Words(
        N_("Two stars? Close it"),
        N_("No stars? Use the other corners. Then fold the top and bottom rows in again."),
    ),
    "corner-up": Words(
        N_("Fold a corner up"), N_("Take the bottom right corner to the middle of the top edge.")
    ),
    "lift-top": Words(
        _LIFT, N_("Lift the corner off the top flap, like this. Then open that flap a little.")
    ),
    "tuck-top": Words(_TUCK, N_("Slide the corner under the top flap, point first, and press both flat.")),
    "corner-down": Words(
        N_("Fold a corner down"), N_("Take the top left corner to the middle of the bottom edge.")
    ),
    "lift-bottom": Words(
        _LIFT, N_("Lift the corner off the bottom flap, like this. Then open that flap a little.")
    ),
    "tuck-bottom": Words(
        _TUCK, N_("Slide the corner under the bottom flap, point first, and press both flat.")
    ),
    "check-unit": Words(
        N_("Check, and turn over"),
        N_("Both flaps show, and the unit holds itself shut. Press it flat, and turn it over."),
    ),
    "tabs": Words(
        N_("Crease the tabs"),
        N_("Fold each point in to a corner, to make a square. Let the points spring back up."),
    ),
    "unit": Words(
        N_("Turn back: one unit"),
        N_("It has two pointed tabs and two pockets. Ease each pocket open with a fingernail."),
    ),
    "six": Words(
        N_("Make six"), N_("Fold squares A to F by steps 1 to 14. This is A: its letter is on its back.")
    ),
}
_JOINING = {
    "match": Words(
        N_("Match the numbers"),
        N_(
            "Lay A and B flat, numbers up. Aim {giver}’s tab {number} into pocket {number} on {taker}: "
            "the slit beside the number."
        ),
        1,
    ),
    "push": Words(
        N_("Push it right in"),
        N_("The point goes inside and both numbers vanish. Every join is made like this."),
    ),
    "stand": Words(
        N_("Stand them up"),
        N_(
            "Bend the join, so that A is a flat roof and B the wall on your left. "
            "Your letters are inside: go by the numbers."
        ),
    ),
    "join-2": Words(
        N_("Add C"),
        N_("Slide {giver}’s tab {number} into pocket {number} on {taker}. Keep B’s tab outside."),
        2,
    ),
    "join-3": Words(
        _CLOSE,
        N_("Bend the tab back, as drawn. Then curl {giver}’s tab {number} into pocket {number} on {taker}."),
        3,
    ),
    "first-corner": Words(
        N_("One corner of four"),
        N_("It is floppy for now, so cup it in your hand. Every corner takes three tabs."),
    ),
    "join-4": Words(
        N_("Turn, and add D"),
        N_(
            "Keep A on top, and turn B and C away. "
            "Slide {giver}’s tab {number} into pocket {number} on {taker}."
        ),
        4,
    ),
    "join-5": Words(
        N_("Add E"),
        N_("Slide {giver}’s tab {number} into pocket {number} on {taker}. Keep D’s tab outside."),
        5,
    ),
    "join-6": Words(_CLOSE, _CURL, 6),
}
_CLOSING = {
    "join-7": Words(
        N_("Turn it upside down"),
        N_(
            "Keep D on your left, and roll A underneath. "
            "Curl {giver}’s tab {number} into pocket {number} on {taker}."
        ),
        7,
    ),
    "join-8": Words(
        N_("Add F, the lid"),
        N_("Slide {giver}’s tab {number} into pocket {number} on {taker}. Shut no tab inside."),
        8,
    ),
    "join-9": Words(_CLOSE, _CURL, 9),
    "join-10": Words(
        N_("Turn to the last corner"),
        N_(
            "Keep F on top, and turn C and D away. "
            "Curl {giver}’s tab {number} into pocket {number} on {taker}."
        ),
        10,
    ),
    "join-11": Words(
        N_("Tuck the lid in"),
        N_("Ease the slit open. Curl {giver}’s tab {number} into pocket {number} on {taker}."),
        11,
    ),
    "join-12": Words(
        N_("The last tab"),
        N_("Curl {giver}’s tab {number} into pocket {number} on {taker}. Then pinch every edge sharp."),
        12,
    ),
    "check-die": Words(
        N_("Check the six faces"),
        N_("Each face is opposite the one above or below it here, and no tab shows."),
    ),
    "pierce": Words(
        N_("Pierce it, if you like"),
        N_("For a cord, ask an adult to push a thick needle through the dots on day and night."),
    ),
    "thread": Words(
        N_("Thread a carrying cord"),
        N_("Knot a cord, and thread a player’s four dice on it to carry them. Slip them off to play."),
    ),
}

SECTIONS = {
    N_("Fold a unit"): _FOLDING,
    N_("Join the first two corners"): _JOINING,
    N_("Close the die"): _CLOSING,
}
STEPS = _FOLDING | _JOINING | _CLOSING
"""By name, in order."""

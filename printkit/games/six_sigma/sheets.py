"""Six Sigma's tower: a floor track beside a summary of the turn."""

from printkit.art.decktet import small_card
from printkit.art.mats import titled, token_place
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import line, polygon
from printkit.drawing.shapes import Drawing, Shape
from printkit.drawing.theme import HEADING, SMALL, Theme
from printkit.games.six_sigma import GAME
from printkit.games.six_sigma.rules import RESTED, STAIRS, START_TOKENS
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.decktet import CREDIT
from printkit.units import Extent

_FLOOR = Extent(84, 34)
_BATTLEMENT = 9
_ACE = Extent(17, 24)
_SUMMARY = {
    "Start": f"Stand on the Excuse with {len(START_TOKENS)} Knots tokens. They are your life and your "
    "presses.",
    "Step": "Press a direction. If that cell is empty, draw a card into it. Step onto the card.",
    "Aces": f"On drawing any Ace, take tokens of its suit until you hold {RESTED}. This floor's Ace is the "
    "stairs: "
    "shuffle every card, wipe the controller and move up the tower.",
    "Events": "An Event that is not beaten must be fought. Other cards may be.",
    "Fight": "Press A and roll. The card's rank or more beats it, and wins a token of its lower suit; or "
    "of its upper suit, if you pressed Select just before.",
    "Fail": "On a lower roll, lose a token and be pushed onto a card next to you. With no token, you have "
    "lost.",
    "Wipe": "When you have made as many presses as you hold tokens, take them all back.",
}


def _draw(frame: Frame) -> list[Leaf]:
    theme = frame.theme
    notes = (
        column(
            [caption(name, HEADING, theme.blue), paragraph(words, Font("serif", 11.5), theme.ink, 82)],
            0.5,
            align=0,
        )
        for name, words in _SUMMARY.items()
    )
    both = row([_tower(theme), column(notes, 6, align=0)], 12)
    return frame.fit(titled(GAME.name, [], both.padded(0, 4), theme))


def _tower(theme: Theme) -> Drawing:
    width, height = _FLOOR.width, _BATTLEMENT + len(STAIRS) * _FLOOR.height
    top: list[XY] = [
        (width * (step + end) / 9, _BATTLEMENT * 0.7 * (step % 2)) for step in range(9) for end in (0, 1)
    ]
    shapes: list[Shape] = [polygon([*top, (width, height), (0, height)], theme.wash, theme.bold)]
    for index, ace in enumerate(STAIRS):
        floor = Box(0, height - (index + 1) * _FLOOR.height, *_FLOOR)
        y = floor.centre[1]
        shapes += [
            *token_place(f"floor-{index + 1}", str(index + 1), (14, y), theme),
            label((27, y - 2.8), "the stairs are the", SMALL, theme.soft, "left"),
            label((27, y + 2), ace.name, Font("serif", 13), theme.ink, "left"),
            small_card(ace, _ACE, theme).centred_on((width - 14, y)),
            line((0, floor.bottom), (width, floor.bottom), theme.line),
        ]
    return Drawing(width, height, tuple(shapes)).padded(0.4, 0.4)


SHEETS = (
    Sheet(
        "six-sigma",
        "Tower",
        "A floor track with each floor's Ace, and a summary of the turn.",
        _draw,
        credit=CREDIT,
    ),
)

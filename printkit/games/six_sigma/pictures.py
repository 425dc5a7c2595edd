"""The pictures that teach Six Sigma."""

from collections.abc import Callable

from printkit.art.callouts import likeness
from printkit.art.cards.decktet import small_back
from printkit.art.decktendo.controller import keys_pressed
from printkit.art.decktendo.teaching import (
    PICTURE_WIDTH,
    explained,
    loose_card,
    loose_tokens,
    note,
    side_by_side,
)
from printkit.art.decktendo.tokens import token
from printkit.base.language import _
from printkit.base.units import Extent
from printkit.drawing.layout import column, row
from printkit.drawing.paths import cross
from printkit.drawing.shapes import Drawing, Stroke, framed
from printkit.drawing.theme import Theme
from printkit.games.six_sigma.art import bounds, floor_shapes
from printkit.games.six_sigma.position import DIE_SIDES, STAIRS, START_TOKENS, State
from printkit.model.pieces.buttons import RIGHT, UP
from printkit.model.pieces.decktet import BY_CODE, EXCUSE
from printkit.model.pieces.points import Point

_CARD = Extent(22, 31)


def _set_up(theme: Theme) -> Drawing:
    start = likeness(loose_card(EXCUSE.code, _CARD, theme), 0.6)
    start = start.plus(token("explorer", (start.width - 2, start.height - 3.6), 7, theme))
    back = small_back(Extent(start.width, start.height), theme)
    scenes = [
        (start, _("The explorer on the Excuse")),
        (back.plus(back.at(0.5, -0.5), back.at(1, -1)), _("The other cards, face down")),
        (loose_tokens(START_TOKENS, 8, theme), _("Knots tokens, in the tray")),
    ]
    return side_by_side(scenes, theme)


def exploring(theme: Theme) -> Drawing:
    laid = (Point(1, 0), BY_CODE["3SK"]), (Point(1, 1), BY_CODE["4YK"])
    state = State(laid=(*State().laid, *laid), at=Point(1, 1))
    keys = keys_pressed([RIGHT, UP], theme).at(-0.5, -10)
    art = framed(bounds(state), [*floor_shapes(state, theme), keys])
    words = _(
        "From the Excuse (X), Right draws a 3, and you walk on. "
        "Up draws a 4 that is an Event, so you must fight."
    )
    return explained(art, words, theme)


def fighting(theme: Theme) -> Drawing:
    """Both ends of one fight."""
    card = BY_CODE["4YK"]
    won = loose_tokens([card.lower], 8, theme)
    lost = loose_tokens(START_TOKENS[:1], 8, theme).plus(cross((4, 4), 4.5, Stroke(theme.red, 0.7)))
    ends = [
        (won, _("Roll {rank} to {most}: you win a token of its lower suit, Knots.")),
        (lost, _("Roll under {rank}: you lose a token, and retreat.")),
    ]
    width = PICTURE_WIDTH - _CARD.width - won.width - 5
    rows = (
        row([art, note(words.format(rank=card.value, most=DIE_SIDES), width, theme)], 2)
        for art, words in ends
    )
    return row([loose_card(card.code, _CARD, theme), column(rows, 3, align=0)], 3)


def climbing(theme: Theme) -> Drawing:
    words = _(
        "The Ace of Moons is the stairs on floor 1. On the other floors it only gives tokens, like any Ace."
    )
    return explained(loose_card(STAIRS[0].code, _CARD, theme), words, theme)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"fight": fighting, "set-up": _set_up}

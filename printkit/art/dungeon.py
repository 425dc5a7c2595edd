"""The figure that Donsol and Scoundrel share: a room, a hero's gear and a health bar."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.art.look import Look
from printkit.art.playing_cards import small_back, small_card
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import caption
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import SMALL, STRONG, Theme
from printkit.paper.cutting import named
from printkit.pieces.cards import Card
from printkit.units import Extent

_CARD = Extent(11, 15.5)
_PITCH = 14
_ROOM_SIZE = 4


class Dungeon(NamedTuple):
    """What there is to show."""

    room: Sequence[Card]
    left: int
    gear_name: str
    gear: Card | None
    last_monster: Card | None
    health: int
    full_health: int
    role_of: Callable[[Card], tuple[str, int]]


def dungeon_figure(dungeon: Dungeon, look: Look, marked: Sequence[Card], just_taken: Card | None) -> Drawing:
    """Cards in `marked` are framed. The card just taken shows as the discard, unless it is now gear."""
    theme = look.theme

    def place(card: Card | None, words: str) -> Drawing:
        face = small_card(card, _CARD, theme) if card else _empty(theme)
        return _captioned(
            face.plus(*([look.frame(face.box.inset(-0.9))] if card in marked else [])), words, theme
        )

    room = [
        named(f"tap:{card}", place(card, "{} {}".format(*dungeon.role_of(card)))) for card in dungeon.room
    ]
    room += [place(None, "")] * (_ROOM_SIZE - len(room))
    deck = _captioned(
        small_back(_CARD, theme) if dungeon.left else _empty(theme), f"{dungeon.left} to come", theme
    )
    is_gone = just_taken not in (dungeon.gear, dungeon.last_monster)
    gear = [
        place(dungeon.gear, dungeon.gear_name),
        place(dungeon.last_monster, "last monster"),
        place(just_taken if is_gone else None, "discard"),
    ]
    return column([row([deck, *room], 0), row([*gear, _health(dungeon, theme)], 0)], 1, align=0)


def _empty(theme: Theme) -> Drawing:
    return Drawing(*_CARD, (rect(Box(0, 0, *_CARD), None, theme.slot.wide(0.25), radius=1),))


def _captioned(card: Drawing, words: str, theme: Theme) -> Drawing:
    return boxed(column([card, caption(words, Font("sans", 6), theme.soft)], 1.3), _PITCH, _CARD.height + 6.5)


def _health(dungeon: Dungeon, theme: Theme) -> Drawing:
    health, step = max(0, dungeon.health), 1.2
    pips = tuple(
        rect(Box(index * step, 0, step - 0.35, 3.5), theme.red if index < health else theme.tint(theme.ink))
        for index in range(dungeon.full_health)
    )
    words = row([caption("health", SMALL, theme.soft), caption(str(health), STRONG, theme.ink)], 1.2)
    return boxed(
        column([Drawing(dungeon.full_health * step, 3.5, pips), words], 0.8), 2 * _PITCH, _CARD.height
    )

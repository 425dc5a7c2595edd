"""The figures that Donsol and Scoundrel share: a position, and a run of cards with what each does."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.art.cards.card_stock import MINI, showcase, small_back
from printkit.art.cards.pips import pip
from printkit.art.dungeon.cards import Encounter, Roles, card_face, small_card
from printkit.art.look import Look
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import arrow, rect
from printkit.drawing.shapes import Drawing, Stroke
from printkit.drawing.theme import LABEL, STRONG, Theme
from printkit.model.pieces.cards import ACE, HEARTS, Card, read_card
from printkit.paper.cutting import named

_CARD = Extent(12, 16)
_PITCH = 14
_ROOM_SIZE = 4
_NOTE = Font("sans", 6)


class Dungeon(NamedTuple):
    """What there is to show."""

    room: Sequence[Card]
    left: int
    gear_name: str
    gear: Card | None
    last_monster: Card | None
    health: int
    full_health: int
    role_of: Roles
    reminders: dict[str, bool]
    """What the mat's markers would say, and whether each is so."""


def dungeon_figure(dungeon: Dungeon, look: Look, marked: Sequence[Card], just_taken: Card | None) -> Drawing:
    """Cards in `marked` are framed. The card just taken shows as the discard, unless it is now gear."""
    theme = look.theme

    def face(card: Card | None) -> Drawing:
        art = small_card(Encounter(card, *dungeon.role_of(card)), _CARD, theme) if card else _empty(theme)
        return art.plus(look.frame(art.box.inset(-0.6))) if card in marked else art

    room = [
        _captioned(named(f"tap:{card}", face(card)), "{} {}".format(*dungeon.role_of(card)), theme)
        for card in dungeon.room
    ]
    gap = _captioned(face(None), "", theme)
    if just_taken and len(look.before.room) == len(room) + 1:
        room.insert(look.before.room.index(just_taken), gap)
    room += [gap] * (_ROOM_SIZE - len(room))
    is_gone = just_taken not in (dungeon.gear, dungeon.last_monster)
    last = f"last met {dungeon.role_of(dungeon.last_monster)[1]}" if dungeon.last_monster else "last met"
    below = [
        (small_back(_CARD, theme) if dungeon.left else face(None), f"{dungeon.left} to come"),
        (face(dungeon.gear), dungeon.gear_name),
        (face(dungeon.last_monster), last),
        (face(just_taken if is_gone else None), "discard"),
    ]
    rows = row(room, 0), row((_captioned(*each, theme) for each in below), 0), _health(dungeon, theme)
    return column(rows, 0)


def specimens(words: str, role_of: Roles, theme: Theme) -> Drawing:
    """Some of the printed cards, a little reduced."""
    cards = map(read_card, words.split())
    return showcase(card_face(Encounter(card, *role_of(card)), MINI, theme) for card in cards)


def fights(story: Mapping[str, str], role_of: Roles, theme: Theme) -> Drawing:
    """Cards in the order taken, each over its role and value and what comes of it."""
    parts = []
    for word, outcome in story.items():
        card = read_card(word)
        role, value = role_of(card)
        words = [
            caption(f"{role.capitalize()} {value}", STRONG, theme.ink),
            paragraph(outcome, LABEL, theme.ink, 21, "centre"),
        ]
        parts.append(column([small_card(Encounter(card, role, value), _CARD, theme), column(words, 0)], 0.8))
    strip, pen = row(parts, 1, align=0), Stroke(theme.soft, 0.35)
    gaps = (22 * index - 0.5 for index in range(1, len(parts)))
    return strip.plus(*(arrow((x - 3, _CARD.height / 2), (x + 3, _CARD.height / 2), pen) for x in gaps))


def _empty(theme: Theme) -> Drawing:
    return Drawing(*_CARD, (rect(Box(0, 0, *_CARD), None, theme.slot.wide(0.25), radius=1),))


def _captioned(card: Drawing, words: str, theme: Theme) -> Drawing:
    return boxed(column([card, caption(words, _NOTE, theme.ink)], 0.9), _PITCH, _CARD.height + 5.2)


def _health(dungeon: Dungeon, theme: Theme) -> Drawing:
    health, width = max(0, dungeon.health), _ROOM_SIZE * _PITCH
    step = (width - 12) / dungeon.full_health
    bar = (
        rect(
            Box(11 + index * step, 0.6, step - 0.5, 2.8),
            theme.red if index < health else theme.tint(theme.ink),
        )
        for index in range(dungeon.full_health)
    )
    reminders = ", ".join(words for words, is_so in dungeon.reminders.items() if is_so)
    shapes = (
        pip(Card(ACE, HEARTS), (2.8, 2), 3.6, theme),
        label((7.7, 2), str(health), STRONG, theme.ink),
        *bar,
        label((1, 5.6), "health", _NOTE, theme.ink, "left"),
        label((width - 1.5, 5.6), reminders, _NOTE, theme.ink, "right"),
    )
    return Drawing(width, 7.2, shapes)

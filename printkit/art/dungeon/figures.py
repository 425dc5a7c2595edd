"""The figures that Donsol and Scoundrel share: a position, and a run of cards with what each does."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.art.callouts import likeness
from printkit.art.cards.card_stock import MINI, small_back
from printkit.art.cards.pips import pip
from printkit.art.dungeon.cards import ROLE_NAMES, Encounter, Roles, card_face, small_card
from printkit.art.look import Look
from printkit.base.language import N_, _, pgettext
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import STRONG, Theme
from printkit.model.pieces.cards import ACE, HEARTS, Card, read_card
from printkit.paper.cutting import named

_CARD = Extent(12, 16)
_PITCH = 13.7
_ROOM_SIZE = 4
_NOTE = Font("serif", 9)
"""Still legible when the book reduces a figure to fit its page."""
_VALUED = {
    "monster": N_("Monster {value}"),
    "potion": N_("Potion {value}"),
    "shield": N_("Shield {value}"),
    "weapon": N_("Weapon {value}"),
}


class Fight(NamedTuple):
    """One card of a worked example."""

    card: str
    loss: int
    words: str
    """Marked for translation, with a blank for the loss."""


class Dungeon(NamedTuple):
    """What there is to show."""

    room: Sequence[Card]
    left: int
    gear_role: str
    gear: Card | None
    last_monster: Card | None
    health: int
    full_health: int
    role_of: Roles
    reminders: dict[str, bool]
    """What the mat's markers would say, already translated, and whether each is so."""


def dungeon_figure(dungeon: Dungeon, look: Look, marked: Sequence[Card], just_taken: Card | None) -> Drawing:
    """Cards in `marked` are framed. The card just taken shows as the discard, unless it is now gear."""
    theme = look.theme

    def face(card: Card | None) -> Drawing:
        art = small_card(Encounter(card, *dungeon.role_of(card)), _CARD, theme) if card else _empty(theme)
        return art.plus(look.frame(art.box.inset(-0.6))) if card in marked else art

    def valued(card: Card | None) -> str:
        return str(dungeon.role_of(card)[1]) if card else ""

    room = [
        _captioned(
            named(f"tap:{card}", face(card)), _(ROLE_NAMES[dungeon.role_of(card)[0]]), valued(card), theme
        )
        for card in dungeon.room
    ]
    gap = _captioned(face(None), "", "", theme)
    if just_taken and len(look.before.room) == len(room) + 1:
        room.insert(look.before.room.index(just_taken), gap)
    room += [gap] * (_ROOM_SIZE - len(room))
    is_gone = just_taken not in (dungeon.gear, dungeon.last_monster)
    below = [
        (small_back(_CARD, theme) if dungeon.left else face(None), _("Dungeon"), str(dungeon.left)),
        (face(dungeon.gear), _(ROLE_NAMES[dungeon.gear_role]), valued(dungeon.gear)),
        (face(dungeon.last_monster), pgettext("last monster", "Last"), valued(dungeon.last_monster)),
        (face(just_taken if is_gone else None), _("Discards"), ""),
    ]
    rows = row(room, 0), row((_captioned(*each, theme) for each in below), 0), _health(dungeon, theme)
    return column(rows, 0.8)


def specimens(words: str, role_of: Roles, theme: Theme) -> Drawing:
    """Some of the printed cards, reduced, each over its role and value."""
    shown = []
    for card in map(read_card, words.split()):
        role, value = role_of(card)
        face = likeness(card_face(Encounter(card, role, value), MINI, theme), 0.6)
        shown.append(column([face, caption(_(_VALUED[role]).format(value=value), _NOTE, theme.ink)], 0.5))
    return row(shown, 2)


def fights(story: Sequence[Fight], role_of: Roles, width: float, theme: Theme) -> list[Drawing]:
    """Cards in the order taken, each beside what comes of it, and that wide."""
    steps = []
    for fight in story:
        card = read_card(fight.card)
        role, value = role_of(card)
        title = caption(_(_VALUED[role]).format(value=value), Font("serif-bold", 9), theme.ink)
        outcome = _(fight.words).format(loss=fight.loss)
        words = paragraph(outcome, _NOTE, theme.ink, width - _CARD.width - 2)
        picture = small_card(Encounter(card, role, value), _CARD, theme)
        steps.append(row([picture, column([title, words], 0, align=0)], 2, align=0))
    return steps


def _empty(theme: Theme) -> Drawing:
    return Drawing(*_CARD, (rect(Box(0, 0, *_CARD), None, theme.slot.wide(0.25), radius=1),))


def _captioned(card: Drawing, name: str, number: str, theme: Theme) -> Drawing:
    middle = _PITCH / 2
    shapes = (
        card.at(middle - card.width / 2, 1),
        label((middle, card.height + 3.2), name, _NOTE, theme.ink),
        label((middle, card.height + 6.3), number, _NOTE._replace(face="serif-bold"), theme.ink),
    )
    return Drawing(_PITCH, card.height + 8.4, shapes)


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
    reminders = " · ".join(words for words, is_so in dungeon.reminders.items() if is_so)
    shapes = (
        pip(Card(ACE, HEARTS), (2.8, 2), 3.6, theme),
        label((7.7, 2), str(health), STRONG.sized(9), theme.ink),
        *bar,
        label((1, 5.6), _("Health"), _NOTE, theme.ink, "left"),
        label((width - 1.5, 5.6), reminders, _NOTE, theme.ink, "right"),
    )
    return Drawing(width, 7.2, shapes)

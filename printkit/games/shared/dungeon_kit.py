"""The kit of a dungeon game: a page of rules, a mat, and either its own deck or a key to an ordinary pack."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from printkit.art.callouts import called_out, likeness
from printkit.art.cards import playing_cards
from printkit.art.cards.card_stock import MINI, small_back
from printkit.art.dungeon import cards as dungeon_cards
from printkit.art.dungeon.cards import Encounter
from printkit.art.dungeon.figures import fights
from printkit.base.language import _, ngettext
from printkit.base.units import Extent
from printkit.drawing.layout import column, row
from printkit.drawing.paths import circle
from printkit.drawing.shapes import Drawing, Shape, pieces
from printkit.drawing.theme import Theme
from printkit.games.shared.dungeon_mat import Keep, marker, markers, mat
from printkit.games.shared.rules_page import example_panel, parts_panel, rules_page, rules_panel, set_up_panel
from printkit.model.pieces.cards import read_card
from printkit.paper.card_size import CARDS
from printkit.paper.contents import Deck, Item, Supplies

_PLAIN_CARD = Extent(11, 15.5)
_SET_UP_SCALE = 0.235
_PARTS_WIDTH, _SET_UP_WIDTH = 102, 84
_ROOMY_POINTS = 11.5


def deck(keep: Keep, size: Extent, theme: Theme) -> Deck:
    return dungeon_cards.deck(keep.cards, keep.role_of, size, keep.colour, theme)


def kit(keep: Keep, supplies: Supplies) -> Iterator[Item]:
    """The quick kit is for an ordinary pack and coins, so nothing is cut."""
    theme = supplies.frame.theme
    cards = CARDS.parse("poker") if supplies.is_quick else supplies.cards
    is_pack_plain = supplies.is_quick or not supplies.wants("playing-cards")
    parts = _plain_cards(keep, theme) if is_pack_plain else _own_cards(keep, theme)
    if is_pack_plain:
        note = keep.plain_pack
    else:
        note = _(
            "The large number on a card is its value. "
            "Its name, its skulls and the small print under the number make no difference to the game."
        )
    panels = [
        parts_panel([*parts, _markers_part(supplies)], note, _PARTS_WIDTH, theme),
        set_up_panel(supplies, _SET_UP_WIDTH),
        rules_panel(supplies, _ROOMY_POINTS if supplies.is_quick else keep.rules_points),
        example_panel(fights(keep.story, keep.role_of, 48, theme), supplies),
    ]
    yield from rules_page(panels, supplies)
    needs = []
    if is_pack_plain:
        needs.append(_("an ordinary pack of cards"))
    if supplies.is_quick:
        needs.append(_("three small coins"))
    yield replace(mat(keep, cards.place, supplies.whole_frame.wide, theme), needs=tuple(needs))
    if not supplies.is_quick:
        yield markers(theme)
        yield deck(keep, cards.extent, theme)


def set_up(keep: Keep, theme: Theme) -> Drawing:
    """The mat, with the first room dealt."""
    whole = mat(keep, CARDS.parse("mini").place, None, theme).drawing
    places = pieces(whole.scaled(_SET_UP_SCALE).shapes)
    doors = [box for name, box in places if name == "place:room"]
    dungeon, health = dict(places)["place:dungeon"], dict(places)[f"place:health-{keep.health}"]
    size = Extent(doors[0].width, doors[0].height)
    laid: list[Shape] = [
        small_back(size, theme).centred_on(dungeon.centre),
        likeness(marker("health", theme), 0.36).centred_on(health.centre),
    ]
    for door, card in zip(doors, map(read_card, keep.first_room.split()), strict=True):
        face = dungeon_cards.small_card(Encounter(card, *keep.role_of(card)), size, theme)
        laid.append(face.centred_on(door.centre))
    notes = [
        ((doors[0].x, doors[0].centre[1]), _("The first room: four cards, face up")),
        ((health.x, health.centre[1]), _("A marker on {health} health").format(health=keep.health)),
        ((dungeon.x, dungeon.centre[1]), _("The dungeon: all the other cards, face down")),
    ]
    return called_out(likeness(whole, _SET_UP_SCALE).plus(*laid), notes, 31, theme)


def _own_cards(keep: Keep, theme: Theme) -> list[tuple[Drawing, str]]:
    counts = Counter(keep.role_of(card)[0] for card in keep.cards)
    parts = []
    for card in map(read_card, ("7h", "9d", "8c")):
        role, value = keep.role_of(card)
        face = dungeon_cards.card_face(Encounter(card, role, value), MINI, theme)
        parts.append((likeness(face, 0.48), _counted(role, counts[role])))
    return parts


def _counted(role: str, count: int) -> str:
    phrases = {
        "potion": ngettext("{count} potion", "{count} potions", count),
        "shield": ngettext("{count} shield", "{count} shields", count),
        "weapon": ngettext("{count} weapon", "{count} weapons", count),
        "monster": ngettext("{count} monster", "{count} monsters", count),
    }
    return phrases[role].format(count=count)


def _plain_cards(keep: Keep, theme: Theme) -> list[tuple[Drawing, str]]:
    def shown(words: str) -> Drawing:
        cards = map(read_card, words.split())
        return row((playing_cards.small_card(card, _PLAIN_CARD, theme) for card in cards), 0.6)

    gear = {"shield": _("Diamonds are shields."), "weapon": _("Diamonds are weapons.")}
    return [
        (shown("7h"), _("Hearts are potions.")),
        (shown("9d"), gear[keep.gear]),
        (shown("8c 4s"), _("Clubs and spades are monsters.")),
    ]


def _markers_part(supplies: Supplies) -> tuple[Drawing, str]:
    theme = supplies.frame.theme
    if not supplies.is_quick:
        return column((likeness(face, 0.65) for face in markers(theme).faces), 0.3), _("3 markers")
    face = circle((3.5, 3.5), 3.5, theme.tint(theme.gold, 0.4), theme.line)
    coin = Drawing(7, 7, (face, circle((3.5, 3.5), 2.6, None, theme.slot)))
    return row([coin] * 3, 0.8), _("Any 3 small coins are the markers.")

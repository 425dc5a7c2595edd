"""The mat for Donsol and Scoundrel."""

from printkit.art.counters import counter_block
from printkit.art.mats import card_place, track
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import outline
from printkit.drawing.shapes import Drawing, Symbol
from printkit.drawing.theme import LABEL, SMALL, TITLE, Theme
from printkit.games import donsol, scoundrel
from printkit.games.donsol import rules as donsol_rules
from printkit.games.scoundrel import rules as scoundrel_rules
from printkit.model.game import Game
from printkit.paper.card_size import CARDS, CardSize
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.cards import ACE, JACK, KING, QUEEN, RANKS, SPADES, Card

_NAME = "donsol"
_RULES = {donsol.GAME: donsol_rules, scoundrel.GAME: scoundrel_rules}
_HEART = "M 0 4.6 C -7.5 -0.6 -3.6 -6.6 0 -2.2 C 3.6 -6.6 7.5 -0.6 0 4.6 Z"
_MARKER = 13
_GAP = 4


def _draw(frame: Frame, *, cards: CardSize) -> list[Leaf]:
    theme, games = frame.theme, list(_RULES)
    room = [card_place("room", cards.place, theme)] * donsol_rules.ROOM_SIZE
    top = row([card_place("dungeon", cards.place, theme), row(room, _GAP / 2)], 3 * _GAP)
    gear = [
        card_place("gear", cards.place, theme, "Shield or weapon"),
        *(card_place(name, cards.place, theme) for name in ("last monster", "discards")),
    ]
    health = track(
        "health", "Health", range(max(each.HEALTH for each in _RULES.values()), -1, -1), 6, theme, theme.red
    )
    body = column([top, row([row(gear, _GAP / 2), health], 2 * _GAP, align=1)], _GAP + 1)
    heart = Symbol((outline(_HEART, theme.red),), Box.centred((0, 0), _MARKER, _MARKER))
    marker = row(
        [
            paragraph("Cut out the health marker.", SMALL, theme.soft, 18, "right"),
            counter_block([("marker:health", heart)], _MARKER, 1, theme),
        ],
        1,
    )
    title = caption(" and ".join(game.name for game in games), TITLE, theme.ink)
    head = row([title, Drawing(max(0, body.width - title.width - marker.width), 0, ()), marker], 0)
    return frame.fit(column([head, body, *(_summary(game, body.width, theme) for game in games)], 2.5))


def _summary(game: Game, width: float, theme: Theme) -> Drawing:
    rules = _RULES[game]
    values = ", ".join(
        f"{RANKS[rank - 1]} {rules.role_of(Card(rank, SPADES))[1]}" for rank in (JACK, QUEEN, KING, ACE)
    )
    words = (
        f"Game: {game.name}  ·  start at {rules.HEALTH} health  ·  clubs and spades are monsters: {values}"
    )
    return paragraph(words, LABEL, theme.soft, width, "centre")


SHEETS = (
    Sheet(
        _NAME,
        "Dungeon mat",
        "Places for the room, the dungeon and your gear, with a health track.",
        _draw,
        (CARDS,),
        example="--cards poker",
    ),
)

"""Each game's picture on the shelf: a hand of its cards, or else its figure in the middle of a game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from random import Random
from typing import Any

from printkit.art.cards import decktet, playing_cards
from printkit.art.cards.dominoes import domino
from printkit.art.dungeon import cards as dungeon_cards
from printkit.art.look import Look
from printkit.base.language import _
from printkit.base.units import Extent
from printkit.documents.replay.scenes import draw_position
from printkit.drawing.geometry import Box, placing
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing, Group, Path, Shape, Text, flatten, framed, path_points, pieces
from printkit.drawing.svg import SvgArtist
from printkit.drawing.theme import COLOUR, WHITE, Theme
from printkit.games.donsol import rules as donsol
from printkit.games.hako.die_art import finished_dice
from printkit.games.scoundrel import rules as scoundrel
from printkit.model.game import Game
from printkit.model.pieces import cards
from printkit.model.pieces.decktet import BY_CODE
from printkit.play.session import Session
from printkit.play.table import GameTable

_CARD = Extent(44, 63)
_FAN_DEGREES = 17
_MOST_STEPS = 60
_SHARE_PLAYED = 0.7
_SMALL_BOARDS = {"capture": "3x4", "phutball": "7x7", "pipelayer": "3"}
"""Sizes that can still be made out on a phone."""


@cache
def cover(game: Game, theme: Theme) -> str:
    """An SVG file."""
    artist = SvgArtist()
    image = artist.inline(
        _HANDS[game.id](theme) if game.id in _HANDS else _in_play(game, theme), _(game.name)
    )
    return image.replace("</svg>", f"{artist.definitions()}</svg>")


def _in_play(game: Game, theme: Theme) -> Drawing:
    """Cut down to the board, without the letters and scores round it."""
    size = {"size": _SMALL_BOARDS[game.id]} if game.id in _SMALL_BOARDS else {}
    rng, table = Random(1), GameTable(Session.start(game, size, None, 1), (), 1)
    match = table.match
    while match.actor is not None and len(match.steps) < _MOST_STEPS:
        if steps := list(table.session.legal()):
            table.push(rng.choice(steps))
        else:
            table.advance()
    look = Look(theme, match.players.names)
    figure = draw_position(match, round(len(match.steps) * _SHARE_PLAYED), look, is_marked=False)
    board = Box.around(corner for piece in pieces(figure.shapes) for corner in piece.box.corners)
    paths = (
        (shape, matrix)
        for shape, matrix in flatten(figure.shapes)
        if isinstance(shape, Path) and shape.segments
    )
    boxes = (matrix.box(Box.around(path_points(path.segments))) for path, matrix in paths)
    whole = Box.around(corner for box in boxes if box.meets(board) for corner in box.corners).inset(-2)
    card = rect(whole, WHITE, COLOUR.hairline, radius=2)
    return framed(whole.inset(-0.2), [card, Group(tuple(_wordless(figure.shapes)), clip=card.segments)])


def _wordless(shapes: Iterable[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield shape._replace(shapes=tuple(_wordless(shape.shapes)))
        elif not isinstance(shape, Text):
            yield shape


def _fan(things: Sequence[Drawing]) -> Drawing:
    """As if held in a hand, about a point well below them."""
    reach, middle = 2 * max(thing.height for thing in things), (len(things) - 1) / 2
    turns = [placing(turn=_FAN_DEGREES * (index - middle)) for index in range(len(things))]
    places = [placing(-thing.width / 2, -reach).then(turn) for thing, turn in zip(things, turns, strict=True)]
    placed = list(zip(things, places, strict=True))
    box = Box.around(place(corner) for thing, place in placed for corner in thing.box.corners)
    return framed(box.inset(-1), (Group(thing.shapes, place) for thing, place in placed))


def _cut_out(face: Drawing) -> Drawing:
    outline = rect(face.box, WHITE, COLOUR.line, radius=3)
    inside = Group(face.shapes, clip=outline.segments)
    return face._replace(shapes=(outline, inside, outline._replace(fill=None)))


def _decktet(theme: Theme, *codes: str) -> Drawing:
    return _fan([_cut_out(decktet.card_face(BY_CODE[code], _CARD, theme)) for code in codes])


def _dungeon(theme: Theme, role_of: Callable[[cards.Card], Any], *words: str) -> Drawing:
    met = (dungeon_cards.Encounter(card, *role_of(card)) for card in map(cards.read_card, words))
    return _fan([_cut_out(dungeon_cards.card_face(each, _CARD, theme)) for each in met])


def _hunt(theme: Theme) -> Drawing:
    card = _cut_out(playing_cards.card_face(cards.read_card("qh"), _CARD, theme))
    return _fan([domino(2, 5, 30, theme), card, domino(6, 3, 30, theme)])


_HANDS: dict[str, Callable[[Theme], Drawing]] = {
    "domine": lambda theme: _fan([domino(*ends, 30, theme) for ends in ((6, 1), (4, 4), (2, 5))]),
    "domino-hunt": _hunt,
    "donsol": lambda theme: _dungeon(theme, donsol.role_of, "9d", "jk"),
    "hako": lambda theme: finished_dice(theme),
    "hexris": lambda theme: _decktet(theme, "6MW", "CW"),
    "scoundrel": lambda theme: _dungeon(theme, scoundrel.role_of, "8d", "kc"),
    "six-sigma": lambda theme: _decktet(theme, "5YK", "7SK"),
    "steve": lambda theme: _decktet(theme, "7WY", "9WY"),
}

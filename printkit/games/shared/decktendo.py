"""What the three Decktendo kits have in common."""

from collections.abc import Iterator, Mapping
from functools import cache

from printkit.art.cards.decktet import back, card_face
from printkit.art.decktendo.characters import hero
from printkit.art.decktendo.controller import console
from printkit.art.decktendo.standees import standee
from printkit.art.decktendo.tokens import TOKEN_DIAMETER, token_face
from printkit.base.units import Extent
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.model.game import Game
from printkit.model.pieces.decktet import DECK, EXCUSE, Card
from printkit.paper.contents import RULES, Board, Counters, Cutouts, Deck, Supplies
from printkit.paper.cutting import named

_STANDEE = Extent(19, 26)
_GUIDE_WIDTH = 190
_LEAST_COLUMN = 85


def opening(game: Game, supplies: Supplies, points: float) -> Iterator[Board]:
    """The first page, which stays in front of the player: the rules, in that type, above the console."""
    width = min(_GUIDE_WIDTH, supplies.frame.tall.width)
    if supplies.wants(RULES):
        yield Board(
            RULES,
            supplies.guide(width, max(1, int(width // _LEAST_COLUMN)), points=points, picture_height=48),
        )
    yield Board("controller", console(game, supplies, supplies.frame.theme))


def decktet(size: Extent, theme: Theme, *, with_excuse: bool = False) -> Deck:
    cards = (*DECK, EXCUSE) if with_excuse else DECK
    return Deck("decktet", [_face(card, size, theme) for card in cards], back(size, theme))


def tokens(counts: Mapping[str, int], theme: Theme) -> Counters:
    """So many of each kind."""
    faces = [token_face(kind, theme) for kind, count in counts.items() for _ in range(count)]
    return Counters("tokens", faces, radius=TOKEN_DIAMETER / 2, cut=f"{len(faces)} tokens")


def hero_standee(kind: str, called: str, theme: Theme) -> Cutouts:
    piece = standee(f"standee:{kind}", hero(kind, theme), _STANDEE, theme, theme.gold)
    return Cutouts("tokens", [piece], cut=called, on_card=True)


@cache
def _face(card: Card, size: Extent, theme: Theme) -> Drawing:
    return named(f"decktet:{card}", card_face(card, size, theme))

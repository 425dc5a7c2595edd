"""A Domino Hunt position as a drawing: each player's pieces, and the dominoes revealed."""

from collections.abc import Callable

from printkit.art.cards.card_stock import MINI, showcase, small_back
from printkit.art.cards.dominoes import domino, domino_back
from printkit.art.cards.playing_cards import small_card
from printkit.art.look import Look
from printkit.base.units import Extent
from printkit.drawing.layout import batches, column, row
from printkit.drawing.lettering import caption
from printkit.drawing.paths import arrow
from printkit.drawing.shapes import Drawing, Piece, Stroke
from printkit.drawing.theme import LABEL, SMALL, STRONG, Theme
from printkit.games.domino_hunt.cards import card_face, with_total
from printkit.games.domino_hunt.notation import Draw, Play
from printkit.games.domino_hunt.rules import DominoHunt
from printkit.games.domino_hunt.table import State
from printkit.model.pieces.cards import Card, read_card
from printkit.model.pieces.dominoes import Domino

_CARD = Extent(8, 11.2)
_DOMINO = _CARD.height / 2
_WIDTH, _NAME = 92, 15
_GAP = 1.3


def figure(rules: DominoHunt, state: State, look: Look) -> Drawing:
    theme, step = look.theme, look.step
    marked = {*step.cards, *step.dominoes} if isinstance(step, Draw) else set(step.cards) if step else set()
    marked |= state.revealed - look.before.revealed if step else set()

    def piece(thing: Card | Domino) -> Drawing:
        art = small_card(thing, _CARD, theme) if isinstance(thing, Card) else domino(*thing, _DOMINO, theme)
        art = art.plus(Piece(f"tap:{thing}", art.box))
        return art.plus(*([look.frame(art.box.inset(-0.45))] if thing in marked else []))

    def line(name: str, parts: list[Drawing], *, is_strong: bool = False) -> Drawing:
        words = caption(name, (STRONG if is_strong else LABEL).fitted(name, _NAME - 1.5), theme.ink)
        things = row(parts or [Drawing(1, 1, ())], _GAP).fitted(_WIDTH - _NAME - 1, _CARD.height)
        height = _CARD.height + 2
        return Drawing(
            _WIDTH,
            height,
            (words.at(0, (height - words.height) / 2), things.at(_NAME, (height - things.height) / 2)),
        )

    lines = []
    for index, seat in enumerate(state.seats):
        dominoes = [*map(piece, sorted(seat.dominoes)), *[domino_back(_DOMINO, theme)] * seat.masked_dominoes]
        cards = [*map(piece, sorted(seat.cards)), *[small_back(_CARD, theme)] * seat.masked_cards]
        parts = [caption("out", SMALL, theme.soft)] if seat.is_out else [*dominoes, Drawing(2, 1, ()), *cards]
        lines.append(line(look.names[index], parts, is_strong=rules.actor(state) == index))
    played = [*map(piece, step.cards), Drawing(2, 1, ())] if isinstance(step, Play) else []
    revealed = [piece(each) for each in sorted(state.revealed, key=lambda each: (each.pips, each))]
    # A replay keeps room for the table, so that its pictures stay one size.
    shown = list(batches([*played, *revealed], 15)) or ([[]] if look.last is not None else [])
    return column(
        [
            *lines,
            *(line("Table" if some and not index else "", list(some)) for index, some in enumerate(shown)),
        ],
        0.5,
    )


def _four_suits(theme: Theme) -> Drawing:
    cards = map(read_card, ("6c", "8s", "3h", "qd"))
    return showcase(card_face(card, MINI, theme) for card in cards)


def _seven(theme: Theme) -> Drawing:
    pointer = Drawing(7, 4, (arrow((0.5, 2), (6.5, 2), Stroke(theme.soft, 0.4)),))
    found = (domino(each.high, each.low, 7.5, theme) for each in with_total(7))
    return row([small_card(read_card("7s"), Extent(11, 15), theme), pointer, *found], 2).padded(0.5, 0.5)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"cards": _four_suits, "seven": _seven}

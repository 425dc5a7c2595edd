"""A Domino Hunt position as a drawing: each player's pieces, and the dominoes revealed."""

from collections.abc import Callable

from printkit.art.callouts import NOTE, called_out
from printkit.art.cards.card_stock import small_back
from printkit.art.cards.dominoes import domino, domino_back
from printkit.art.cards.playing_cards import small_card
from printkit.art.look import Look
from printkit.base.language import _, pgettext
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.layout import batches, column, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import arrow, rect
from printkit.drawing.shapes import Drawing, Piece, Stroke
from printkit.drawing.theme import Theme
from printkit.games.domino_hunt.cards import card_face, with_total
from printkit.games.domino_hunt.notation import Draw, Play
from printkit.games.domino_hunt.rules import FULL_HAND, START_DOMINOES, DominoHunt
from printkit.games.domino_hunt.table import State
from printkit.model.pieces.cards import Card, read_card
from printkit.model.pieces.dominoes import Domino

_CARD = Extent(8, 11.2)
_DOMINO = _CARD.height / 2
_WIDTH, _NAME = 94, 17
_GAP = 1.3
_NAME_FONT = Font("serif", 10)


def figure(rules: DominoHunt, state: State, look: Look) -> Drawing:
    theme, step = look.theme, look.step
    marked = {*step.cards, *step.dominoes} if isinstance(step, Draw) else set(step.cards) if step else set()
    marked |= state.revealed - look.before.revealed if step else set()

    def piece(thing: Card | Domino) -> Drawing:
        art = small_card(thing, _CARD, theme) if isinstance(thing, Card) else domino(*thing, _DOMINO, theme)
        art = art.plus(Piece(f"tap:{thing}", art.box))
        return art.plus(*([look.frame(art.box.inset(-0.45))] if thing in marked else []))

    def line(name: str, parts: list[Drawing], *, is_strong: bool = False) -> Drawing:
        words = caption(
            name,
            (_NAME_FONT._replace(face="serif-bold") if is_strong else _NAME_FONT).fitted(name, _NAME - 1.5),
            theme.ink,
        )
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
        parts = (
            [caption(pgettext("player", "out"), _NAME_FONT, theme.soft)]
            if seat.is_out
            else [*dominoes, Drawing(2, 1, ()), *cards]
        )
        lines.append(line(look.names[index], parts, is_strong=rules.actor(state) == index))
    played = [*map(piece, step.cards), Drawing(2, 1, ())] if isinstance(step, Play) else []
    revealed = [piece(each) for each in sorted(state.revealed, key=lambda each: (each.pips, each))]
    # A replay keeps room for the table, so that its pictures stay one size.
    shown = list(batches([*played, *revealed], 15)) or ([[]] if look.last is not None else [])
    return column(
        [
            *lines,
            *(
                line(pgettext("furniture", "Table") if some and not index else "", list(some))
                for index, some in enumerate(shown)
            ),
        ],
        0.5,
    )


def examples(theme: Theme) -> list[Drawing]:
    """Three plays, each over what it does."""
    plays = (
        (
            _reveals("7c", with_total(7), theme),
            _("The 7 of clubs reveals these three, unless you are the one hiding them."),
        ),
        (
            _reveals("2h 3h", with_total(5), theme),
            _("These two hearts count as one 5. They reveal no 2 and no 3."),
        ),
        (
            _reveals("4d", [Domino(3, 1)], theme),
            _("You sluff this domino and draw another. Nobody else reveals a 4."),
        ),
    )
    font = Font("serif", 9)
    return [column([art, paragraph(words, font, theme.ink, 58, "centre")], 1) for art, words in plays]


def _reveals(cards: str, dominoes: list[Domino], theme: Theme) -> Drawing:
    pointer = Drawing(7, 4, (arrow((0.5, 2), (6.5, 2), Stroke(theme.soft, 0.4)),))
    played = (small_card(read_card(word), Extent(10, 14), theme) for word in cards.split())
    found = (domino(each.high, each.low, 7, theme) for each in dominoes)
    return row([*played, pointer, *found], 1.5).padded(0.5, 0.5)


def _seven(theme: Theme) -> Drawing:
    return _reveals("7s", with_total(7), theme)


def _specimens(theme: Theme) -> Drawing:
    return row((card_face(read_card(word), Extent(47, 67), theme) for word in ("6c", "7d")), 3)


def _set_up(theme: Theme) -> Drawing:
    """Two players' table, as the nearer one sees it."""
    tile, card = domino_back(_DOMINO, theme), small_back(_CARD, theme)
    own = [domino(*ends, _DOMINO, theme) for ends in ((3, 0), (2, 1), (6, 6))]
    own += [small_card(read_card(word), _CARD, theme) for word in ("7c", "2h", "5h", "ks", "7d")]
    empty = Drawing(*_CARD, (rect(card.box, None, theme.slot, radius=1),))
    piles = [(card, _("Deck")), (tile, _("Boneyard")), (empty, _("Revealed")), (empty, _("Discards"))]
    middle = row((column([art, caption(name, NOTE, theme.ink)], 0.4) for art, name in piles), 4)
    table = column([row([tile] * START_DOMINOES + [card] * FULL_HAND, 1), middle, row(own, 1)], 3)
    notes = [
        ((0, _CARD.height / 2), _("Another player’s dominoes and cards")),
        ((0, table.height - _CARD.height / 2), _("Your dominoes and cards, which only you can see")),
    ]
    return called_out(table, notes, 35, theme)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"cards": _specimens, "seven": _seven, "set-up": _set_up}

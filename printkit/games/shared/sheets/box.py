"""A tuck box for a game's cards."""

from printkit.art.cards import playing_cards
from printkit.art.cards.box import Cover, box_art, box_bleed, plain_art
from printkit.base.language import N_, _, ngettext
from printkit.base.options import Length, Whole
from printkit.base.units import Extent
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.shapes import Drawing, framed
from printkit.drawing.theme import HEADING, LABEL, Theme
from printkit.model.game import Game
from printkit.model.pieces.cards import JOKER, PACK
from printkit.model.pieces.decktet import CREDIT
from printkit.paper.card_backs import BLEED
from printkit.paper.card_size import CARDS, CardSize
from printkit.paper.contents import OWN_DECK
from printkit.paper.folding.how_to import Instruction, instruction_pages, key, panels
from printkit.paper.folding.net_pictures import folded
from printkit.paper.folding.solids import Camera
from printkit.paper.folding.tuck_box import TuckBox
from printkit.paper.frame import Frame
from printkit.paper.sheet import GameChoice, Leaf, Sheet

_DECK_SHEETS = {"playing-cards": "", "decktet": CREDIT}
"""Each with the credit that must go wherever its art does."""
_SPARE_CARDS = 2
"""Room for a kit's reference cards."""
_STOCK = 0.3
"""The box's own card, of about 250 gsm."""
_STEP = Extent(62, 66)
_GAP = 5

_COUNT = Whole("count", 1, 200, help="How many cards it holds. By default, the game's deck.")
_THICKNESS = Length(
    "thickness",
    0.05,
    1,
    default="0.3mm",
    help="Of one card: measure the stack, and divide. Cards glued to their backs are twice as thick.",
)


def _has_deck(game: Game) -> bool:
    return any(need.sheet in _DECK_SHEETS for need in game.needs)


def _contents(game: Game | None, size: Extent, count: int | None, theme: Theme) -> Cover:
    if game is None:
        face, back = playing_cards.card_face(PACK[-1], size, theme), playing_cards.back(size, theme)
        return Cover(_("Cards"), count or len((*PACK, JOKER, JOKER)), face, back)
    deck = game.part(OWN_DECK)(size, theme)
    credits = (_DECK_SHEETS.get(need.sheet) for need in game.needs)
    credit = " ".join(_(each) for each in credits if each)
    facts = [
        ngettext("{count} player", "{count} players", game.players[-1]).format(count=game.player_count),
        _("about {minutes} minutes").format(minutes=game.minutes),
        _("age {age} and up").format(age=game.age),
    ]
    cards = count or len(deck.faces)
    face = deck.faces[-1]
    if deck.sheet == "decktet":
        face = deck.faces[0]  # Its last card is an Event, whose badge would be too small to letter.
    return Cover(_(game.name), cards, face, deck.back, _(game.summary), "\n".join(facts), credit)


def _steps(box: TuckBox, theme: Theme) -> list[Instruction]:
    net, art = box.net(), plain_art(box, theme)
    scale = 44 / (box.height + box.depth)
    ahead, below, above = (
        Camera.looking_from(eye, (0, 1, 0), scale)
        for eye in ((0.4, 0.4, 1), (-0.5, -0.7, -1), (0.6, 0.55, 1))
    )
    return [
        Instruction(
            _(
                "Cut round the solid outline. Score each broken line with an empty ballpoint, and fold it "
                "away from you."
            ),
            folded(net, art, ahead, theme, share=0.35),
        ),
        Instruction(
            _(
                "Glue the side tab inside the wall that it meets. At the foot, fold in the ears, then "
                "the glue tab, and stick the last flap down on it."
            ),
            folded(net._replace(lid="foot"), art, below, theme, share=0.93, opening=0.9),
        ),
        Instruction(
            _("Slide the cards in. Fold in the top ears, and tuck the lid behind the notch, with no glue."),
            folded(net, art, above, theme, opening=0.75),
        ),
    ]


def _draw(
    frame: Frame, *, game: Game | None, cards: CardSize, count: int | None, thickness: float, bleed: float
) -> list[Leaf]:
    theme, room = frame.theme, frame.tall
    cover = _contents(game, cards.extent, count, theme)
    box = TuckBox.holding(cards.extent, (cover.cards + _SPARE_CARDS) * thickness, _STOCK)
    piece = box.net().piece("box", box_art(box, cover, theme), theme)
    if bleed:
        area = box.net().box
        piece = framed(area.inset(-bleed), [*box_bleed(box, bleed, theme), piece.at(area.x, area.y)])
    steps = _steps(box, theme)
    fit = ngettext(
        "For {count} card of {size}, in a stack {depth} mm deep. If yours is deeper, "
        "print again with {flag}.",
        "For {count} cards of {size}, in a stack {depth} mm deep. If yours is deeper, "
        "print again with {flag}.",
        cover.cards,
    ).format(count=cover.cards, size=cards.extent, depth=round(cover.cards * thickness), flag="--thickness")

    def keyed(width: float) -> Drawing:
        return column(
            [piece, key(theme, width), paragraph(fit, LABEL, theme.soft, width, "centre")],
            2,
        )

    heading = _("Cut and glue a tuck box")
    page = column(
        [caption(heading, HEADING, theme.ink), keyed(room.width), row(panels(steps, _STEP, theme), _GAP)],
        _GAP,
    )
    if page.width <= room.width and page.height <= room.height:
        return [Leaf(page)]
    alone = keyed(piece.width)
    fits = any(alone.width <= each.width and alone.height <= each.height for each in (frame.tall, frame.wide))
    return [*frame.pack([alone if fits else piece], 0, "This box"), *instruction_pages(frame, heading, steps)]


SHEETS = (
    Sheet(
        "box",
        N_("Tuck box"),
        "A box for a game's cards, to cut and glue.",
        _draw,
        (CARDS, _COUNT, _THICKNESS, BLEED),
        example="--game donsol --cards poker --thickness 0.25mm",
        on_card=True,
        games=GameChoice("The game whose name and art it bears, and whose deck it fits.", _has_deck),
    ),
)

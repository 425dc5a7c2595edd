"""Calls each game's `kit.py`, and settles the items of its kit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from printkit.base.errors import BadOption
from printkit.base.language import _
from printkit.base.options import Option, resolve
from printkit.documents.brief import GUIDE, ChapterBrief
from printkit.documents.chapters.rulebook import Rulebook
from printkit.documents.kit.header import header_room
from printkit.documents.kit.selection import Wishes
from printkit.documents.kit.sheet_options import extra_sheets
from printkit.documents.sheet import draw_sheet
from printkit.drawing.shapes import Drawing, Group, Piece, Shape
from printkit.model.game import Game
from printkit.paper.card_backs import ONLY
from printkit.paper.card_sheets import chosen
from printkit.paper.card_size import CardSize
from printkit.paper.contents import KIT, RULES, Board, Cutouts, Deck, Item, Pages
from printkit.paper.frame import Frame

T = TypeVar("T")

_GUIDE_COLUMN = 85


class GameSupplies(ChapterBrief):
    """The `Supplies` for one game."""

    def __init__(
        self, rulebook: Rulebook, game: Game, frame: Frame, values: Mapping[str, Any], wishes: Wishes
    ) -> None:
        self._rulebook = rulebook
        super().__init__(rulebook.chapter(game.id), frame.theme, has_guide=RULES not in wishes.dropped)
        self.whole_frame = frame
        self.frame = frame.below(header_room(frame))
        self.cards: CardSize = values["cards"]
        self.texture: bool = values["texture"]
        self.is_quick: bool = values["quick"]
        self._values = values
        self._wishes = wishes

    def chosen(self, option: Option[T]) -> T | None:
        given = self._values.get(option.keyword)
        return None if given is None else option.value(given)

    def companion(self, chapter: str) -> ChapterBrief:
        return ChapterBrief(self._rulebook.chapter(chapter), self.frame.theme, has_guide=self.wants(RULES))

    def wants(self, sheet: str) -> bool:
        return sheet not in self._wishes.dropped

    def asks_for(self, sheet: str) -> bool:
        return sheet in self._wishes.added


def play_items(game: Game, supplies: GameSupplies) -> list[Item]:
    """What the game is played with. If its rules were on a sheet that is left out, they come alone."""
    items = [item for item in game.part(KIT)(supplies) if supplies.wants(item.sheet)]
    if supplies.wants(RULES) and not any(_has_guide(art.shapes) for item in items for art in _art(item)):
        width = supplies.frame.tall.width
        items.insert(0, Board(RULES, supplies.guide(width, max(1, int(width // _GUIDE_COLUMN)))))
    return items


def extra_items(
    game: Game, supplies: GameSupplies, wishes: Wishes, given: Mapping[str, object]
) -> Iterator[Item]:
    """The sheets that `--with` adds, such as the record form, with the kit's options."""
    for sheet in extra_sheets(game, wishes.added):
        own = {option.keyword: given.get(option.keyword) for option in sheet.options}
        leaves = draw_sheet(sheet, supplies.whole_frame, resolve(sheet.options, own | {"game": game.id}))
        cut = _(sheet.title) if sheet.on_card else ""
        yield Pages(sheet.name, leaves, on_card=sheet.on_card, cut=cut)


def only_cards(game: Game, items: Sequence[Item], names: Sequence[str]) -> list[Item]:
    decks = [item for item in items if isinstance(item, Deck)]
    if not decks:
        raise BadOption(
            ONLY.name,
            f"chooses cards, and {game.name}'s kit has none here: name a game that has, and keep its deck.",
        )
    return [
        chosen(
            replace(decks[0], faces=[face for deck in decks for face in deck.faces]), names, f"{game.name}'s"
        )
    ]


def _art(item: Item) -> Sequence[Drawing]:
    match item:
        case Board():
            return [item.drawing]
        case Pages():
            return [leaf.drawing for leaf in item.leaves]
        case Cutouts():
            return item.drawings
    return ()


def _has_guide(shapes: Iterable[Shape]) -> bool:
    return any(
        _has_guide(shape.shapes)
        if isinstance(shape, Group)
        else isinstance(shape, Piece) and shape.name == GUIDE
        for shape in shapes
    )

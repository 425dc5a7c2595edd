"""What was asked for, and the items that this gives each game's kit."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.catalog import RECORD_SHEET, find_sheet, sheet_names
from printkit.chapters.rulebook import Rulebook
from printkit.drawing.shapes import Drawing, Group, Piece, Shape
from printkit.errors import BadOption, PrintkitError, listed, unknown
from printkit.kit.brief import GUIDE, ChapterBrief
from printkit.kit.header import header_height
from printkit.kit.printing import draw_sheet
from printkit.model.game import Game
from printkit.options import resolve
from printkit.paper.card_backs import ONLY
from printkit.paper.card_sheets import chosen
from printkit.paper.card_size import CardSize
from printkit.paper.contents import KIT, RULES, Board, Counters, Deck, Item, Pages
from printkit.paper.frame import Frame

_GUIDE_COLUMN = 85


class Wishes(NamedTuple):
    """The names that `--with` and `--without` gave."""

    added: tuple[str, ...]
    dropped: tuple[str, ...]

    @classmethod
    def read(cls, added: Iterable[str], dropped: Iterable[str]) -> "Wishes":
        wishes = cls(_names(added), _names(dropped))
        for name in wishes.added:
            if name in wishes.dropped:
                raise PrintkitError(f"A kit cannot be both with and without {name}: name it once.")
        return wishes

    def flags(self) -> list[str]:
        return [
            f"--{flag} {','.join(names)}"
            for flag, names in zip(("with", "without"), self, strict=True)
            if names
        ]

    def check(self, games: Sequence[Game]) -> None:
        """Refuse an addition that none of these kits could hold."""
        for name in self.added:
            if name != RULES and not any(_can_hold(game, name) for game in games):
                raise BadOption("with", f"cannot add {name} to this kit: use {listed(addable(games))}.")


def addable(games: Sequence[Game]) -> list[str]:
    """What `--with` can add to some of these kits."""
    optional = {need.sheet for game in games for need in game.needs if need.is_optional}
    needed = {need.sheet for game in games for need in game.needs} - optional
    held = (name for name in sheet_names() if any(_can_hold(game, name) for game in games))
    return [RULES, *(name for name in held if name not in needed)]


def droppable(games: Sequence[Game]) -> list[str]:
    """What `--without` can take from some of them."""
    return [
        RULES,
        *dict.fromkeys(need.sheet for game in games for need in game.needs if not need.is_optional),
    ]


class GameSupplies(ChapterBrief):
    """The `Supplies` for one game."""

    def __init__(self, rulebook: Rulebook, game: Game, frame: Frame, cards: CardSize, wishes: Wishes) -> None:
        self._rulebook = rulebook
        super().__init__(rulebook.chapter(game.id), frame.theme, has_guide=RULES not in wishes.dropped)
        self.whole_frame = frame
        self.frame = frame.below(header_height(frame))
        self.cards = cards
        self._wishes = wishes

    def companion(self, chapter: str) -> ChapterBrief:
        return ChapterBrief(self._rulebook.chapter(chapter), self.frame.theme, has_guide=self.wants(RULES))

    def wants(self, sheet: str) -> bool:
        return sheet not in self._wishes.dropped

    def asks_for(self, sheet: str) -> bool:
        return sheet in self._wishes.added


def play_items(game: Game, supplies: GameSupplies) -> list[Item]:
    """What the game is played with. If its rules were on a sheet that is left out, they come alone."""
    made = game.part(KIT)(supplies) if game.has(KIT) else _from_sheets(game, supplies)
    items = [item for item in made if supplies.wants(item.sheet)]
    if supplies.wants(RULES) and not any(_has_guide(art.shapes) for item in items for art in _art(item)):
        width = supplies.frame.tall.width
        items.insert(0, Board(RULES, supplies.guide(width, max(1, int(width // _GUIDE_COLUMN)))))
    return items


def extra_items(
    game: Game, supplies: GameSupplies, wishes: Wishes, given: Mapping[str, object]
) -> Iterator[Item]:
    """The sheets that `--with` adds, such as the record form, with the kit's options."""
    for sheet in (find_sheet(name) for name in wishes.added if name != RULES):
        if sheet.games and sheet.games.suits(game) and all(need.sheet != sheet.name for need in game.needs):
            own = {option.keyword: given.get(option.keyword) for option in sheet.options}
            leaves = draw_sheet(sheet, supplies.whole_frame, resolve(sheet.options, own | {"game": game.id}))
            cut = f"the {sheet.title.lower()}" if sheet.on_card else ""
            yield Pages(sheet.name, leaves, on_card=sheet.on_card, cut=cut)


def only_cards(game: Game, items: Sequence[Item], names: Sequence[str]) -> list[Item]:
    decks = [item for item in items if isinstance(item, Deck)]
    if not decks:
        raise BadOption(ONLY.name, f"chooses cards, and {game.name}'s kit has none: name a game that has.")
    return [chosen(replace(decks[0], faces=[face for deck in decks for face in deck.faces]), names)]


class Shelf:
    """Remembers the cards and counters of earlier kits, so that later ones in the file can do without."""

    def __init__(self) -> None:
        self._held: dict[Game, Counter[Drawing]] = {}

    def add(self, game: Game, items: Sequence[Item]) -> tuple[list[Item], list[str]]:
        """The items less what earlier kits hold, and the names of those kits."""
        kept, lenders, own = list[Item](), dict[str, None](), Counter[Drawing]()
        spare = {other: faces.copy() for other, faces in self._held.items()}
        for item in items:
            if not isinstance(item, Deck | Counters):
                kept.append(item)
                continue
            faces = []
            for face in item.faces:
                if lender := next((other for other in spare if spare[other][face]), None):
                    spare[lender][face] -= 1
                    lenders[lender.name] = None
                else:
                    faces.append(face)
            own.update(faces)
            if faces:
                kept.append(
                    item
                    if len(faces) == len(item.faces)
                    else replace(item, faces=faces, cut=f"the other {item.sheet.replace('-', ' ')}")
                )
        if own:
            self._held[game] = own
        return kept, list(lenders)


def _names(typed: Iterable[str]) -> tuple[str, ...]:
    names = [
        name.strip().lower().replace("_", "-") for each in typed for name in each.split(",") if name.strip()
    ]
    for name in names:
        if name != RULES and name not in sheet_names():
            raise PrintkitError(unknown("sheet", name, [*sheet_names(), RULES]))
    return tuple(dict.fromkeys(names))


def _can_hold(game: Game, name: str) -> bool:
    if name == RECORD_SHEET or any(need.sheet == name for need in game.needs):
        return True
    choice = find_sheet(name).games
    return bool(choice and choice.suits(game))


def _art(item: Item) -> Sequence[Drawing]:
    match item:
        case Board():
            return [item.drawing]
        case Pages():
            return [leaf.drawing for leaf in item.leaves]
    return getattr(item, "faces", None) or getattr(item, "drawings", ())


def _has_guide(shapes: Iterable[Shape]) -> bool:
    return any(
        _has_guide(shape.shapes)
        if isinstance(shape, Group)
        else isinstance(shape, Piece) and shape.name == GUIDE
        for shape in shapes
    )


def _from_sheets(game: Game, supplies: GameSupplies) -> Iterator[Item]:
    for need in game.needs:
        sheet = find_sheet(need.sheet)
        cards = {"cards": supplies.cards} if any(option.name == "cards" for option in sheet.options) else {}
        leaves = draw_sheet(sheet, supplies.whole_frame, resolve(sheet.options, cards | dict(need.options)))
        yield Pages(sheet.name, list(leaves), on_card=sheet.on_card)

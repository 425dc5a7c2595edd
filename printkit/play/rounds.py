"""One round of an event, and the rows of the ordinary log that records it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from printkit.base.options import Option
from printkit.games.catalog import catalog
from printkit.model.catalog import GameOption
from printkit.model.game import Game
from printkit.model.rules import DRAW
from printkit.play.pairing import Pair
from printkit.referee.counting import BYE

GAME = GameOption(
    "game",
    catalog(),
    tuple(game for game in catalog() if 2 in game.players),
    help="The game, from this round on.",
)
WINNER = "Winner"
NEITHER = "neither"
_HEADINGS = ("Round", "Table", "Game", "Player 1", "Player 2", WINNER, "Moves")
_NOT_FOR_TWO_PEOPLE = ("seats", "machine")


def settings_of(game: Game) -> list[Option[Any]]:
    """Those of its options that hold for every table. A deal, which has no default, is a table's own."""
    return [option for option in _columns_of(game) if option.default is not None]


def results_for(pair: Pair) -> list[str]:
    """What a table's Winner may be."""
    return [*pair, DRAW, *(f"{name} by forfeit" for name in pair), NEITHER]


def _columns_of(game: Game) -> list[Option[Any]]:
    return [option for option in game.options if option.name not in _NOT_FOR_TWO_PEOPLE]


class Round(NamedTuple):
    number: int
    game: Game
    values: Mapping[str, Any]
    """Of its settings, by keyword."""
    tables: Sequence[Pair]
    byes: Sequence[str] = ()
    resting: Sequence[str] = ()
    """Those who have no opponent left, and no bye to come. They get no point."""

    @property
    def name(self) -> str:
        """Of its files."""
        return f"round-{self.number}"

    def players(self) -> list[str]:
        return [*(name for pair in self.tables for name in pair), *self.byes, *self.resting]

    def settings(self) -> dict[str, str]:
        """As a log's headers."""
        return {option.header: option.spell(self.values[option.keyword]) for option in settings_of(self.game)}

    def rows(self) -> list[list[str]]:
        headers = [option.header for option in _columns_of(self.game)]
        settings = [self.settings().get(header, "") for header in headers]
        seats = [[str(table), *pair, ""] for table, pair in enumerate(self.tables, 1)]
        seats += [["", name, BYE, name] for name in self.byes]
        seats += [["", name, BYE, NEITHER] for name in self.resting]
        rows = [[str(self.number), table, self.game.name, *rest, "", *settings] for table, *rest in seats]
        return [[*_HEADINGS, *headers], *rows]

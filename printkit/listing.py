"""The games as plain data, for programs."""

from dataclasses import dataclass

from printkit.catalog import shelf

RECORD_SHEET = "record"


@dataclass(frozen=True)
class GameInfo:
    """One game on the shelf."""

    id: str
    name: str
    summary: str
    players: tuple[int, int]
    """The fewest and the most."""
    minutes: int
    credit: str
    sheets: tuple[str, ...]
    """Those in its kit, by name."""


def list_games() -> list[GameInfo]:
    """Every game, in order of name."""
    return [
        GameInfo(
            game.id,
            game.name,
            game.summary,
            (game.players[0], game.players[-1]),
            game.minutes,
            game.credit,
            (*(need.sheet for need in game.needs), RECORD_SHEET),
        )
        for game in shelf()
    ]

"""A kit's first page: the finished set-up, what is inside, how to print it and what else is needed."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.book.pictures import Picture
from printkit.drawing.fonts import Font
from printkit.drawing.layout import boxed, column, grid, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import HEADING, LABEL, SMALL, Theme
from printkit.errors import listed
from printkit.model.game import Game
from printkit.units import Extent

CARD, TILED = "card", "tiles to join"
_WIDTH = 176
_TEXT = Font("serif", 10.5)


class Entry(NamedTuple):
    """Some pages of a kit."""

    name: str
    first: int
    stocks: Sequence[str]
    """What to print each of them on."""


def front_page(
    games: Sequence[Game],
    pictures: Sequence[Picture],
    entries: Sequence[Entry],
    owned: Sequence[str],
    room: Extent,
    theme: Theme,
) -> Drawing:
    """`pictures` has each game's set-up; `owned` names the sheets that were left out."""
    notes = "Print at 100%, or Actual size, and measure the bar at the foot of a page."
    notes += f" You also need {_needs(games, entries)}."
    notes += "".join(f" {tip}" for tip in dict.fromkeys(game.tip for game in games) if tip)
    notes += f" Left out, since you have your own: {listed(owned, 'and')}." if owned else ""
    head, foot = (
        _head(games, theme),
        column([_contents(entries, theme), paragraph(notes, _TEXT, theme.ink, _WIDTH)], 4),
    )
    height = max(45, room.height * _WIDTH / min(room.width, _WIDTH) - head.height - foot.height - 26)
    art = _set_up(pictures[0], height, theme) if len(games) == 1 else _shelf(games, pictures, height, theme)
    return column([head, art, foot], 7).fitted(*room)


def _needs(games: Sequence[Game], entries: Sequence[Entry]) -> str:
    stocks = " ".join(stock for entry in entries for stock in entry.stocks)
    things = [*(["glue"] if TILED in stocks else []), *(thing for game in games for thing in game.also_needs)]
    cuts = CARD in stocks or "glue" in things
    return listed(dict.fromkeys([*(["scissors"] if cuts else []), *things]), "and")


def _head(games: Sequence[Game], theme: Theme) -> Drawing:
    game, is_one = games[0], len(games) == 1
    players = f"{game.player_count.replace('-', ' to ')} player{'s' if game.players[-1] > 1 else ''}"
    facts = f"{players}  ·  about {game.minutes} minutes  ·  {game.credit}"
    parts = [
        caption(game.name if is_one else f"A shelf of {len(games)} games", Font("serif", 36), theme.ink),
        paragraph(
            game.summary if is_one else "Pieces that games share are here once.",
            Font("italic", 13),
            theme.soft,
            _WIDTH,
            "centre",
        ),
    ]
    return column([*parts, *([caption(facts, LABEL, theme.soft)] if is_one else [])], 1.5)


def _set_up(picture: Picture, height: float, theme: Theme) -> Drawing:
    words = paragraph(picture.caption, Font("italic", 10), theme.soft, 125, "centre")
    return column(
        [picture.whole(theme).fitted(_WIDTH, min(125, height - words.height - 3), most=1.9), words], 3
    )


def _shelf(games: Sequence[Game], pictures: Sequence[Picture], height: float, theme: Theme) -> Drawing:
    across = min(len(games), 3 if len(games) <= 6 else 7)
    cell = Extent(_WIDTH / across - 3, min(55, height / -(-len(games) // across) - 7))
    cells = [
        column(
            [
                boxed(picture.whole(theme).fitted(*cell), *cell),
                caption(game.name, LABEL.fitted(game.name, cell.width), theme.ink),
            ],
            1,
        )
        for game, picture in zip(games, pictures, strict=True)
    ]
    return grid(cells, across, 3, 2.5)


def _contents(entries: Sequence[Entry], theme: Theme) -> Drawing:
    font = _TEXT if len(entries) < 12 else _TEXT.sized(8.5)

    def ruled(cells: Sequence[str], font: Font, colour: str) -> Drawing:
        parts = (
            paragraph(text, font, colour, width)
            for text, width in zip(cells, (18, 88, _WIDTH - 106), strict=True)
        )
        drawing = row(parts, 0, align=0).padded(0, font.size * 0.17)
        return drawing.plus(line((0, drawing.height), (_WIDTH, drawing.height), theme.hairline))

    rows = [
        caption("Inside", HEADING, theme.red),
        ruled(["PDF pages", "What", "Print on"], SMALL, theme.soft),
    ]
    for name, first, stocks in entries:
        for stock, same in groupby(stocks):
            last = first + len(list(same)) - 1
            rows.append(
                ruled([f"{first}–{last}" if last > first else str(first), name, stock], font, theme.ink)
            )
            first = last + 1
    return column(rows, 0, align=0)

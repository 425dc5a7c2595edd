"""The slim header on a kit's first page: the game, what to print on card, what to cut, what else it needs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil

from printkit.base.errors import listed
from printkit.documents.book.lines import Run, set_lines
from printkit.drawing.fonts import Font
from printkit.drawing.layout import column
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing, Shape, Text
from printkit.drawing.theme import HEADING, Theme
from printkit.model.game import Game
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.packing import Packed

Note = tuple[str, str]
"""A word or two in bold, and what follows."""

_NAME, _SUMMARY, _FACTS = Font("serif", 18), Font("italic", 9.5), Font("sans", 7)
_NOTES = Font("serif", 8.5)
_NAME_ROW, _BELOW = 6.9, 0.9
_LEADING = 3.3
_LEAST_POINTS = 7.5
_NOTES_LENGTH = 370
"""The line length that the notes are given, in as many lines as that takes."""


def header_room(frame: Frame) -> float:
    """The same for every kit, so that a game can lay out its first page before the others are packed.

    The header holds the user's title, and stands in its band, so a title never costs that page any room.
    """
    return _NAME_ROW + _notes_height(frame) + _BELOW - frame.footer.title_height


def header(game: Game, notes: Iterable[Note], width: float, frame: Frame) -> Shape:
    """Placed for a leaf that fills the frame."""
    theme = frame.theme
    words = _notes(list(notes), width - 0.5, _notes_height(frame), theme)
    rule = _NAME_ROW + words.height + 0.2
    shapes: tuple[Shape, ...] = (
        *_name_row(game, frame.settings.title, width, theme),
        words.at(0.3, _NAME_ROW - 0.2),
        line((0, rule), (width, rule), theme.hairline),
    )
    return named("header", Drawing(width, rule, shapes)).at(0, -frame.footer.title_height)


def _notes_height(frame: Frame) -> float:
    return ceil(_NOTES_LENGTH / frame.tall.width) * _LEADING


def _name_row(game: Game, title: str, width: float, theme: Theme) -> Iterator[Text]:
    """The name, then the title or else the summary, and the facts at the right if they leave it legible."""
    baseline, name = _NAME_ROW - 2.2, _NAME.fitted(game.name, width / 2)
    yield Text(0.3, baseline, game.name, name, theme.ink)
    players = f"{game.player_count.replace('-', ' to ')} player{'s' if game.players[-1] > 1 else ''}"
    facts = f"{players} · about {game.minutes} min · age about {game.age}+"
    words, font, ink = (title, HEADING, theme.ink) if title else (game.summary, _SUMMARY, theme.soft)
    left, right = name.width(game.name) + 4, width - 0.3
    if _FACTS.width(facts) + font.sized(_LEAST_POINTS).width(words) + 4 <= right - left:
        yield Text(right - _FACTS.width(facts), baseline, facts, _FACTS, theme.soft)
        right -= _FACTS.width(facts) + 4
    yield Text(left, baseline, words, font.fitted(words, right - left), ink)


def notes_for(game: Game, pages: Mapping[int, Packed], borrowed: Sequence[str]) -> Iterator[Note]:
    """`pages` are by number; `borrowed` is what earlier kits in the file hold for this one."""
    numbered = pages.items()
    items = [item for page in pages.values() for item in page.items]
    flip = next((page.leaf.flip for page in pages.values() if page.leaf.flip), None)

    def where(chosen: Iterable[int]) -> str:
        numbers = list(chosen)
        return "" if not numbers else f"page{'s' if len(numbers) > 1 else ''} {_spans(numbers)}"

    how = ["at 100%"]
    stiff = {n for n, page in numbered if any(item.on_card for item in page.items)}
    # A blank back is on the same stock as its front.
    if card := where(n for n, page in numbered if n in stiff or (not page.items and n - 1 in stiff)):
        how.append(f"with {card} on card")
    reverse = where(n for n, page in numbered if page.leaf.side == "back")
    if flip == "manual":
        how.append(
            f"{reverse} on the backs of {where(n for n, page in numbered if page.leaf.side == 'front')}"
        )
    elif flip:
        how.append(f"all two-sided, flipping on the {flip.replace('-', ' ')}")
    yield "Print", f"{', '.join(how)}."
    cuts = dict.fromkeys(item.cut for item in items if item.cut)
    if cuts:
        yield "Cut out", f"{listed(cuts, 'and')}."
    if tiles := where(n for n, page in numbered if page.leaf.is_tile):
        yield "Join", f"the tiles on {tiles}."
    tools = {"scissors": cuts or tiles, "glue": tiles or any(item.needs_glue for item in items)}
    things = dict.fromkeys([*(tool for tool, is_used in tools.items() if is_used), *game.also_needs])
    if things:
        yield "You need", f"{listed(things, 'and')}."
    if borrowed:
        yield "Use", f"{listed(borrowed, 'and')}."
    if game.tip:
        yield "", game.tip


def _spans(numbers: Sequence[int]) -> str:
    """`2–4 and 7`."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return listed((f"{run[0]}–{run[-1]}" if len(run) > 1 else run[0] for run in runs), "and")


def _notes(notes: Sequence[Note], width: float, height: float, theme: Theme, scale: float = 1) -> Drawing:
    """In smaller type if they would not fit."""
    font = _NOTES.sized(_NOTES.points * scale)
    bold = font._replace(face="serif-bold")
    runs = [
        run
        for lead, rest in notes
        for run in (Run(lead and f"{lead} ", bold, theme.ink), Run(f"{rest}  ", font, theme.ink))
    ]
    words = column(set_lines(runs, width, _LEADING * scale), 0, align=0)
    return words if words.height <= height + 1e-6 else _notes(notes, width, height, theme, scale * 0.95)

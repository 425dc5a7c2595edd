"""The first page of a card or domino game's kit: its parts, its set-up, its rules and an example."""

from collections.abc import Iterator, Sequence

from printkit.art.parts import parts_picture
from printkit.base.language import _
from printkit.drawing.fonts import Font
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.paper.contents import RULES, Board, Supplies

_HEADING, _NOTE = Font("serif-bold", 12.5), Font("serif", 9.5)
_GUTTER, _BETWEEN = 5.0, 3.0
_COLUMN_EMS = 18
"""The narrowest that a column of rules may be."""


def parts_panel(parts: Sequence[tuple[Drawing, str]], note: str, width: float, theme: Theme) -> Drawing:
    picture = parts_picture(parts, width, max(art.height for art, name in parts), theme)
    # Translators: A heading, over pictures of what the game is played with.
    return panel(_("The parts"), column([picture, paragraph(note, _NOTE, theme.ink, width)], 2), theme)


def set_up_panel(supplies: Supplies, width: float) -> Drawing:
    return panel(_("Ready to start"), supplies.picture(width, 2 * width), supplies.frame.theme)


def rules_panel(supplies: Supplies, points: float) -> Drawing:
    width = supplies.frame.tall.width
    columns = max(1, int(width // (_COLUMN_EMS * Font("serif", points).size)))
    guide = supplies.guide(width, columns, picture=False, points=points)
    return panel(_("How to play"), guide, supplies.frame.theme)


def example_panel(steps: Sequence[Drawing], supplies: Supplies) -> Drawing:
    rows = _in_rows(steps, supplies.frame.tall.width, 1)
    return panel(_("For example"), column(rows, _BETWEEN, align=0), supplies.frame.theme)


def panel(title: str, body: Drawing, theme: Theme) -> Drawing:
    """Under a heading, with a rule that runs on to its right edge."""
    heading = caption(title, _HEADING, theme.ink)
    level = heading.height / 2 + 0.3
    rule = line((min(heading.width + 2, body.width), level), (body.width, level), theme.hairline)
    return column([heading.plus(rule), body], 1, align=0)


def rules_page(panels: Sequence[Drawing], supplies: Supplies) -> list[Board]:
    """Panels stand side by side where they can. They stay together, unless the paper is too small."""
    room = supplies.frame.tall
    rows = list(_in_rows(panels, room.width, _GUTTER))
    whole = column(rows, _BETWEEN, align=0)
    if whole.height <= room.height:
        return [Board(RULES, whole)]
    return [Board(RULES, each) for each in rows]


def _in_rows(drawings: Sequence[Drawing], width: float, least_gap: float) -> Iterator[Drawing]:
    """As many to a row as fit, spread across the width."""
    rows: list[list[Drawing]] = [[]]
    for drawing in drawings:
        if rows[-1] and sum(each.width + least_gap for each in rows[-1]) + drawing.width > width:
            rows.append([])
        rows[-1].append(drawing)
    for some in rows:
        spare = width - sum(each.width for each in some)
        yield row(some, spare / max(1, len(some) - 1), align=0)

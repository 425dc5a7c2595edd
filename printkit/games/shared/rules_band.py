"""The top of a board game's kit: its rules in columns, over a strip of pictures."""

from collections.abc import Sequence

from printkit.art.parts import Captioned, captioned_row, parts_picture
from printkit.base.language import _
from printkit.drawing.fonts import Font
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.paper.contents import RULES, Board, Supplies
from printkit.paper.cutting import named
from printkit.paper.shelving import GAP

PADDING = 2.0
_POINTS = 9.5
_PICTURE_HEIGHT, _ZOOM = 21.0, 1.6
_COLUMN = 62
"""About the width of a column of the rules, at `_POINTS`."""
_SHARES = 0.33, 0.22, 0.45
"""Of the strip: the parts, the set-up and the play."""
_LEAST_FOR_ONE_ROW = 170
_CAPTION = 8
_HEADING, _NOTE = Font("serif-bold", 9), Font("italic", 8)


def rules_band(
    supplies: Supplies,
    parts: Sequence[Captioned],
    lessons: Sequence[Captioned],
    note: str,
    *,
    set_up: Captioned | None = None,
    is_large: bool = False,
) -> list[Board]:
    """`set_up` stands in for the chapter's picture, and `note` goes under the strip.

    A large band is for a page that has no board.
    """
    if not supplies.wants(RULES):
        return []
    theme, width = supplies.frame.theme, supplies.frame.tall.width
    widths = [share * (width - 2 * PADDING) for share in _SHARES]
    picture_height, points = _PICTURE_HEIGHT, _POINTS
    if is_large:
        picture_height, points = _PICTURE_HEIGHT * _ZOOM, 11.5
        parts = [(art.scaled(_ZOOM), words) for art, words in parts]
        lessons = [(art.scaled(_ZOOM), words) for art, words in lessons]
    has_two_rows = is_large or width < _LEAST_FOR_ONE_ROW
    if has_two_rows:
        widths = [0.55 * (width - PADDING), 0.45 * (width - PADDING), width]
    for_parts, for_set_up, for_play = (each - 2 * PADDING for each in widths)
    contents = {
        _("The parts"): parts_picture(parts, for_parts, picture_height, theme),
        _("The set-up"): set_up_picture(supplies, for_set_up, picture_height, set_up),
        # Translators: A heading, over pictures of moves.
        _("In play"): captioned_row(lessons, for_play, picture_height, theme),
    }
    height = max(each.height for each in contents.values())
    panels = [panel(heading, each._replace(height=height), theme) for heading, each in contents.items()]
    strip = row(panels, PADDING)
    if has_two_rows:
        strip = column([row(panels[:2], PADDING), panels[2]], PADDING)
    pictures = column([strip, footnote(note, width, theme)], 0.8)
    return [rules_in_columns(supplies, points), Board(RULES, pictures)]


def rules_in_columns(supplies: Supplies, points: float = _POINTS) -> Board:
    width = supplies.frame.tall.width
    columns = max(1, round(width / _COLUMN * _POINTS / points))
    # The tail of a J reaches to the left of its line.
    words = supplies.guide(width - 1, columns, picture=False, points=points)
    return Board(RULES, words.padded(0.5, 0))


def set_up_picture(supplies: Supplies, width: float, height: float, own: Captioned | None = None) -> Drawing:
    """`height` is the picture's, above its caption."""
    if own is None:
        return supplies.picture(width, height + _CAPTION)
    return named("guide:picture", captioned_row([own], width, height, supplies.frame.theme))


def panel(heading: str, content: Drawing, theme: Theme) -> Drawing:
    """It is `PADDING` wider than its content on each side."""
    title = caption(heading, _HEADING, theme.red)
    whole = column([title, content], 0.6, align=0).padded(PADDING, 1.2)
    return whole._replace(shapes=(rect(whole.box, theme.wash, radius=2), *whole.shapes))


def footnote(words: str, width: float, theme: Theme) -> Drawing:
    return paragraph(words, _NOTE, theme.soft, width, "centre")


def height_left(supplies: Supplies, boards: Sequence[Board]) -> float:
    """On the first page, under these."""
    return supplies.frame.tall.height - sum(board.drawing.height + GAP for board in boards)

"""The pages for folded dice: a practice unit, the steps, and six squares for each die."""

from printkit.drawing.layout import batches, column, grid, how_many_fit
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.theme import BODY, TITLE
from printkit.errors import counted
from printkit.games.hako.die import DIE
from printkit.games.hako.sheets.folding import EXAMPLE, folding_steps
from printkit.games.hako.sheets.joining import joining_steps
from printkit.games.hako.sheets.square import BLEED, side_for, square
from printkit.paper.frame import Frame
from printkit.paper.how_to import instruction_pages, key
from printkit.paper.sheet import Leaf
from printkit.units import Extent

_MINUTES_A_DIE = 22.5
_PRACTICE_SIDE = 170
_LEAST_PRACTICE_SIDE = 90


def draw(frame: Frame, *, dice: int, edge: float) -> list[Leaf]:
    squares = _squares(frame, dice, side_for(edge))
    folding = folding_steps(frame.theme)
    return [
        *_opening(frame, dice, edge),
        *instruction_pages(frame, "Fold a unit", folding),
        *instruction_pages(
            frame, "Join six units into a die", joining_steps(frame.theme), first=len(folding) + 1, tall=105
        ),
        *squares,
    ]


def _opening(frame: Frame, dice: int, edge: float) -> list[Leaf]:
    """What lies ahead and the practice square, on one page if the square can still be large."""
    theme, room = frame.theme, frame.tall
    width = min(room.width, _PRACTICE_SIDE)
    words = (
        "Each die is six paper squares, lettered A to F. Every square is folded in the same way into a "
        "unit, and the units slot together without glue. These pages make "
        f"{counted(dice, 'die', 'dice')} of {edge:g} mm. That is {dice * len(DIE)} units, and perhaps "
        f"{_duration(dice)} of work. (The dice from the sheet hako-net are much quicker, but need glue.)",
        "Print on one side of ordinary paper, at actual size. Cut on the solid lines. Where a line has a "
        "gap, cut straight across it: that edge will show on the die, so it has no line, and any paint "
        "runs over.",
        "First cut out the large practice square, and fold it by steps 1 to 11. It is not part of a die.",
    )
    texts = [paragraph(text, BODY, theme.ink, width) for text in words]
    head = column([caption("Fold your Hako dice", TITLE, theme.ink), column(texts, 2), key(theme, width)], 4)
    beneath = room.height - head.height - 6
    shares_page = beneath >= _LEAST_PRACTICE_SIDE
    practice = square(
        EXAMPLE, min(width, (beneath if shares_page else room.height) - 2 * BLEED), theme, "practice"
    )
    pages = [column([head, practice], 6)] if shares_page else [head, practice]
    return [Leaf(page, is_to_scale=False) for page in pages]


def _duration(dice: int) -> str:
    minutes = dice * _MINUTES_A_DIE
    return (
        f"{5 * round(minutes / 5 + 0.01)} minutes" if minutes < 100 else f"{round(minutes / 30) / 2:g} hours"
    )


def _squares(frame: Frame, dice: int, side: float) -> list[Leaf]:
    """Squares that are side by side share a cut. A page holds whole dice whenever it can hold one."""
    theme = frame.theme
    one_die = [square(unit, side, theme) for unit in DIE.values()]
    size = Extent(one_die[0].width, one_die[0].height)

    def fit(room: Extent) -> tuple[int, int]:
        columns = how_many_fit(room.width, size.width)
        count = columns * how_many_fit(room.height, size.height)
        return count - count % len(DIE) or count, columns

    room = max((frame.wide, frame.tall), key=lambda room: fit(room)[0])
    count, columns = fit(room)
    if not count:
        raise frame.too_small("Each square", size)
    leaves = []
    for page in batches(one_die * dice, count):
        drawing = grid(page, columns, 0, 0)
        keyed = column([drawing, key(theme, room.width)], 1.5)
        leaves.append(Leaf(keyed if keyed.height <= room.height else drawing, is_wide=room is frame.wide))
    return leaves

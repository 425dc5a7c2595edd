"""The pages for folded dice: a practice unit, the steps, and six squares for each die."""

from printkit.base.language import N_, _, ngettext, numeral
from printkit.base.units import Extent
from printkit.drawing.layout import batches, column, grid, how_many_fit, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.theme import BODY, LABEL, TITLE
from printkit.games.hako.die import DIE
from printkit.games.hako.die_art import finished_dice
from printkit.games.hako.sheets.by_touch import touch_items
from printkit.games.hako.sheets.square import BLEED, side_for, square
from printkit.games.hako.sheets.steps import sections
from printkit.paper.folding import fold_signs as signs
from printkit.paper.folding.how_to import instruction_pages
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf

_MINUTES_A_DIE = 45
_CUTTING = N_("Cut on the solid lines, and keep straight on past the ticks. Never cut round the paint.")
_WIDEST = 190
_LEAST_PRACTICE_SIDE = 90


def draw(frame: Frame, *, dice: int, edge: float, texture: bool) -> list[Leaf]:
    squares = square_pages(frame, dice, edge, texture=texture)
    touch = pack(frame, touch_items("hako-sonobe", frame, dice, edge)) if texture else []
    return [*opening(frame, dice, edge), *step_pages(frame), *touch, *squares]


def step_pages(frame: Frame) -> list[Leaf]:
    leaves, first = [], 1
    for title, steps in sections(frame.theme):
        leaves += instruction_pages(frame, title, steps, first=first, columns=3)
        first += len(steps)
    return leaves


def opening(frame: Frame, dice: int, edge: float) -> list[Leaf]:
    """What lies ahead and the practice square, on one page if the square can still be large."""
    theme, room = frame.theme, frame.tall
    width = min(room.width, _WIDEST)
    hero = finished_dice(theme)
    is_beside = width - hero.width >= _LEAST_PRACTICE_SIDE
    words = (
        _(
            "A die is six squares, A to F, each folded in the same way into a unit. The units slot together "
            "without glue."
        )
        + " "
        + _work(dice, edge),
        _(
            "Cut out the squares on their solid lines. Where a line gives way to a row of ticks, keep "
            "straight on, through any paint: the ticks are cut off. Leave the broken lines, which only "
            "show where your folds should land."
        ),
        _(
            "Begin with the practice square, and steps 1 to 14. Its two shaded flaps are all that would show "
            "on a die."
        ),
    )
    texts = [paragraph(text, BODY, theme.ink, width - (hero.width + 7 if is_beside else 0)) for text in words]
    title = paragraph(_("Fold your Hako dice"), TITLE, theme.ink, texts[0].width)
    told = column([title, *texts], 1.8, align=0)
    head = column(
        [row([told, hero], 7) if is_beside else column([hero, told], 3), signs.key(theme, width)], 4
    )
    beneath = room.height - head.height - 3
    shares_page = beneath >= _LEAST_PRACTICE_SIDE
    practice = square(None, min(width, (beneath if shares_page else room.height) - 2 * BLEED), theme)
    if shares_page:
        return [Leaf(column([head, practice], 3))]
    return [Leaf(head.fitted(*room), is_to_scale=False), Leaf(practice)]


def _work(dice: int, edge: float) -> str:
    minutes = dice * _MINUTES_A_DIE
    made = ngettext(
        "These pages make {count} die of {edge} mm.", "These pages make {count} dice of {edge} mm.", dice
    ).format(count=dice, edge=numeral(edge))
    if minutes < 100:
        time = _("A beginner needs about {minutes} minutes for the {units} units.")
    else:
        time = _("A beginner needs about {hours} hours for the {units} units, so share the work.")
    return f"{made} {time.format(minutes=minutes, hours=round(minutes / 60), units=dice * len(DIE))}"


def square_pages(frame: Frame, dice: int, edge: float, *, texture: bool) -> list[Leaf]:
    """Squares that are side by side share a cut. A page holds whole dice whenever it can hold one."""
    theme = frame.theme
    one_die = [square(unit, side_for(edge), theme, texture=texture) for unit in DIE.values()]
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
        keyed = column([drawing, paragraph(_(_CUTTING), LABEL, theme.soft, drawing.width, "centre")], 1.5)
        leaves.append(Leaf(keyed if keyed.height <= room.height else drawing, is_wide=room is frame.wide))
    return leaves

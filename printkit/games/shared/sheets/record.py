"""A game's log form, to fill in by pen or in a spreadsheet."""

from collections.abc import Iterator
from itertools import chain, count, islice
from math import ceil

from printkit.art.pencil.forms import blank
from printkit.base.units import Extent
from printkit.drawing.layout import batches, column, grid, how_many_fit, row
from printkit.drawing.lettering import caption
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import TITLE, Theme
from printkit.games.shared.record_form import HEAD_HEIGHT, NUMBER_WIDTH, Row, Ruler, card_layout
from printkit.games.shared.record_help import asked_for, help_box
from printkit.model.form import FORM, MOVE, WHO, Form
from printkit.model.game import RULES, Game
from printkit.paper.frame import Frame
from printkit.paper.sheet import GameChoice, Leaf, Sheet

_SPREADSHEET_ROWS = 100
_LEAST_PITCH, _MOST_PITCH = 6.5, 13.0
_GAP = 4
_LEAST_HELP = 80
_EXAMPLE = "e.g."
"""The referee passes over a row that starts so."""


def _form_of(game: Game | None) -> Form:
    if game is None:
        return Form((WHO, MOVE))
    if game.has(FORM):
        return game.part(FORM)
    return Form((WHO, MOVE) if game.players[-1] > 1 else (MOVE,), checkpoint=8 if game.score else 0)


def _headers(game: Game | None) -> list[tuple[str, str]]:
    """Each header with its default."""
    own = [(option.header, option.default or "") for option in asked_for(game)]
    players = "Player" if game and game.players[-1] == 1 else "Players"
    return [("Game", game.name if game else ""), (players, ""), *own, ("Date", ""), ("Result", "")]


def _words(game: Game | None) -> list[tuple[str, str]]:
    """The notation, and what a checkpoint is for."""
    if game is None:
        return []
    checkpoint = ("Score:", f"{game.score}, so far; optional, and it helps the referee to find a slip")
    return [*game.words, checkpoint] if _form_of(game).checkpoint else list(game.words)


def _runs(form: Form) -> Iterator[list[Row]]:
    """The rows up to each checkpoint, or else one by one. Without a length, they never end."""
    numbers = islice(count(1), form.length)
    while run := list(islice(numbers, form.checkpoint or 1)):
        rows = []
        for number in run:
            first, *others = form.movers[(number - 1) % len(form.movers)] if form.movers else [""]
            rows += [Row(str(number), first), *(Row(who=who) for who in others)]
        yield [*rows, Row(is_checkpoint=True)] if form.checkpoint else rows


def _draw(frame: Frame, *, game: Game | None) -> list[Leaf]:
    form, theme, (width, height) = _form_of(game), frame.theme, frame.tall
    head = _head(game, form, width, theme)
    least = NUMBER_WIDTH + sum(each.width for each in form.columns)
    across = max(1, how_many_fit(width, least, _GAP))
    score_size = game.players[-1] if game else 0
    if game and score_size == 1:
        rules = game.rules()
        score_size = len(rules.standing(rules.start()).score)
    ruler = Ruler(form, (width + _GAP) / across - _GAP, 0, score_size, theme)
    sample = [Row(_EXAMPLE, sample=each) for each in form.samples]
    runs, run_size = _runs(form), len(next(_runs(form)))
    leaves: list[Leaf] = []
    if 0 <= height - head.height < _GAP + HEAD_HEIGHT + (run_size + len(sample)) * _LEAST_PITCH:
        # On small paper, the rows start overleaf.
        leaves.append(Leaf(Drawing(width, height, head.shapes), is_to_scale=False))
        head = Drawing(width, 0, ())
    while True:
        room = height - head.height - _GAP - HEAD_HEIGHT
        down = (how_many_fit(room, _LEAST_PITCH) - len(sample)) // run_size
        if down < 1 or width < least * 0.75:
            raise frame.too_small(
                "This form", Extent(least, height - room + (run_size + len(sample)) * _LEAST_PITCH)
            )
        page = list(islice(runs, across * down))
        if not page:
            break
        blocks = [list(chain(*each)) for each in batches(page, ceil(len(page) / across))]
        blocks[0][:0] = sample
        ruler = ruler._replace(pitch=min(_MOST_PITCH, room / max(map(len, blocks))))
        drawing = column([head, row(map(ruler.block, blocks), _GAP, align=0)], _GAP, align=0)
        leaves.append(Leaf(Drawing(width, height, drawing.shapes), is_to_scale=False))
        if not form.length:
            break
        head, sample = Drawing(width, 0, ()), []
    return leaves


def _head(game: Game | None, form: Form, width: float, theme: Theme) -> Drawing:
    across = 2 if width > 120 else 1
    field = (width - 8 * (across - 1)) / across
    (key, name), *headers = _headers(game)
    fields = [blank(f"{key}:", field, theme, value and f"usually {value}") for key, value in headers]
    if game:
        title = caption(f"{key}: {name}", TITLE.fitted(f"{key}: {name}", width), theme.ink)
    else:
        title = blank(f"{key}:", width, theme)
    parts = [title, grid(fields, across, 8, 1.5)]
    layout = card_layout(form.layout, theme).fitted(width, width) if form.layout else None
    if layout and width - layout.width > _LEAST_HELP:
        parts.append(row([help_box(game, form, width - layout.width - _GAP, theme), layout], _GAP))
    else:
        parts += [help_box(game, form, width, theme), *filter(None, [layout])]
    return column(parts, _GAP, align=0)


def _table(*, game: Game | None) -> list[list[str]]:
    """A blank form is already a legal log, so whatever is typed into it can be checked."""
    form = _form_of(game)
    always = ("Game", "Player", "Players", "Date", "Result")
    headers = [[f"{key}:", value] for key, value in _headers(game) if value or key in always]
    notes = [["Note:", f"{sample} means {meaning}"] for sample, meaning in _words(game)]
    # A spreadsheet drops the dot after a number, and some games allow no bare move numbers.
    first = 0 if game is None or game.part(RULES).notation.skips_bare_numbers else 1
    heading = [form.counts, *(each.heading for each in form.columns)][first:]
    rows = chain.from_iterable(_runs(form._replace(length=form.length or _SPREADSHEET_ROWS)))
    body = (["Score:"] if each.is_checkpoint else [each.number, each.who][first:] for each in rows)
    samples = [[_EXAMPLE, *each] for each in form.samples if not first]
    size = max(3, len(heading))
    return [cells + [""] * (size - len(cells)) for cells in (*headers, *notes, [], heading, *samples, *body)]


SHEETS = (
    Sheet(
        "record",
        "Record form",
        "A form to log a game on, by pen or (as FILE.xlsx or FILE.csv) in a spreadsheet.",
        _draw,
        games=GameChoice("The game whose form it is."),
        example="--game hako",
        table=_table,
    ),
)

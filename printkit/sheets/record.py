"""A game's log form, to fill in by pen or in a spreadsheet."""

from printkit.art.forms import STRIP_GAP, blank, move_strips, strip_rows
from printkit.drawing.layout import column, grid, how_many_fit, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import LABEL, STRONG, TITLE, Theme
from printkit.model.game import RULES, Game
from printkit.paper.frame import Frame
from printkit.paper.sheet import GameChoice, Leaf, Sheet

_SPREADSHEET_ROWS = 100
_STRIP_WIDTH, _WIDE_STRIP = 44, 90


def _headers(game: Game | None) -> list[tuple[str, str]]:
    """Each header with its default. The number of seats follows from the names."""
    options = [option for option in (game.options if game else ()) if option.name != "seats"]
    own = [(option.header, option.default or "") for option in options]
    return [("Game", game.name if game else ""), ("Players", ""), *own, ("Date", ""), ("Result", "")]


def _has_who(game: Game | None) -> bool:
    return game is None or game.players[-1] > 1


def _draw(frame: Frame, *, game: Game | None) -> list[Leaf]:
    theme, (width, height) = frame.theme, frame.tall
    across = 2 if width > 120 else 1
    field = (width - 8 * (across - 1)) / across
    fields = [
        blank(f"{key}: {value}", field, theme)
        if key == "Game"
        else blank(f"{key}:", field, theme, value and f"usually {value}")
        for key, value in _headers(game)
    ]
    name = f"A game of {game.name}" if game else "A game"
    parts = [caption(name, TITLE.fitted(name, width), theme.ink), grid(fields, across, 8, 1.5)]
    head = column([*parts, *([_notation(game, width, theme)] if game else [])], 4)
    has_brackets = game is not None and any("[" in sample for sample, _ in game.words)
    columns = max(1, how_many_fit(width, _WIDE_STRIP if has_brackets else _STRIP_WIDTH, STRIP_GAP))
    rows = max(1, strip_rows(height - head.height - 5))
    strips = move_strips(
        1, rows * columns, rows, (width + STRIP_GAP) / columns - STRIP_GAP, theme, has_who=_has_who(game)
    )
    return [Leaf(column([head, strips], 5), is_to_scale=False)]


def _notation(game: Game, width: float, theme: Theme) -> Drawing:
    indent = max(STRONG.width(sample) for sample, _ in game.words) + 3
    entries = (
        row(
            [
                paragraph(sample, STRONG, theme.ink, indent),
                paragraph(meaning, LABEL, theme.soft, width - indent),
            ],
            0,
            align=0,
        )
        for sample, meaning in game.words
    )
    return column(entries, 0.4, align=0)


def _table(*, game: Game | None) -> list[list[str]]:
    """A blank form is already a legal log, so whatever is typed into it can be checked."""
    always = ("Game", "Players", "Date", "Result")
    headers = [[f"{key}:", value] for key, value in _headers(game) if value or key in always]
    notes = [["Note:", f"{sample} means {meaning}"] for sample, meaning in (game.words if game else ())]
    # A spreadsheet drops the dot after a number, and some games allow no bare move numbers.
    is_numbered = game is None or game.part(RULES).notation.skips_bare_numbers
    heading = (["No"] if is_numbered else []) + (["Who"] if _has_who(game) else []) + ["Move"]
    numbers = [[str(number + 1)] for number in range(_SPREADSHEET_ROWS * is_numbered)]
    return [[*cells, "", "", ""][:3] for cells in (*headers, *notes, [], heading, *numbers)]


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

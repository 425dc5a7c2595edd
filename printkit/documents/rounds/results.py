"""A round's sheet of results, for a spreadsheet."""

from collections.abc import Sequence

from printkit.base import spreadsheets
from printkit.base.output import Document
from printkit.play.rounds import WINNER, results_for

_WIDTHS = (7, 7, 13, 24, 24, 30, 40, 12, 22, 22)


def results_sheet(rows: Sequence[Sequence[str]], name: str, format: str) -> Document:
    """From a round's rows. In a workbook, each Winner cell offers the results that its table can have."""
    if format == "csv":
        data = spreadsheets.to_csv(rows)
    else:
        data = spreadsheets.to_xlsx(rows, name, _WIDTHS, _menus(rows))
    return Document((data,), paper="for the results", can_be_made_again=False)


def _menus(rows: Sequence[Sequence[str]]) -> dict[tuple[int, int], list[str]]:
    menus = {}
    for index, row in enumerate(rows[1:], 1):
        cells = dict(zip(rows[0], row, strict=False))
        if cells.get("Table") and cells.keys() >= {"Player 1", "Player 2", WINNER}:
            menus[index, rows[0].index(WINNER)] = results_for((cells["Player 1"], cells["Player 2"]))
    return menus

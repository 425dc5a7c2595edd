"""A round's sheet, held as text: changing one of its cells, and making a file of it again."""

import csv
import re
from io import StringIO
from itertools import zip_longest

from printkit.base.errors import PrintkitError
from printkit.documents.rounds.results import results_sheet
from printkit.play.rounds import WINNER
from printkit.referee.reading.lines import split_lines

FILE_NAME = re.compile(r"(round-\d+)[^.]*\.(xlsx|csv)")
_HEADINGS = re.compile(rf'(?m)^.*?([,;\t])"?{WINNER}\b')


def with_cell(text: str, line: int, heading: str, value: str) -> str:
    """The same text but for one cell of the row that starts on that line."""
    lines = split_lines(text)
    found = _HEADINGS.search("\n".join(lines[: line - 1]))
    headings = (
        next(csv.reader(split_lines(found.string[found.start() :]), delimiter=found[1])) if found else []
    )
    if found is None or heading not in headings or line > len(lines):
        raise PrintkitError(
            f"This game is not in a sheet with a {heading} column: change it in its own file."
        )
    reader = csv.reader((f"{each}\n" for each in lines[line - 1 :]), delimiter=found[1])
    row = [cell or "" for cell, _ in zip_longest(next(reader), headings)]
    row[headings.index(heading)] = value
    written = StringIO()
    csv.writer(written, delimiter=found[1], lineterminator="\n").writerow(row)
    return "\n".join([*lines[: line - 1], written.getvalue()[:-1], *lines[line - 1 + reader.line_num :]])


def as_file(name: str, text: str) -> tuple[str, bytes]:
    """A round's sheet as the command writes it; and any other log as the text that was read."""
    named, found = FILE_NAME.fullmatch(name), _HEADINGS.match(text)
    if named and found:
        rows = [row for row in csv.reader(StringIO(text, newline=""), delimiter=found[1]) if row]
        return name, results_sheet(rows, named[1], named[2]).files[0]
    if not name.endswith((".log", ".txt", ".csv", ".tsv")):
        name += ".txt"
    return re.sub(r"[/\\:]", "-", name), text.encode()

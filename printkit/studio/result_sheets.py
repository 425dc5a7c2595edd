"""A round's sheet, held as text: opening it, changing one of its cells, and making a file of it again."""

import csv
import re
from io import StringIO
from itertools import zip_longest

from printkit.base.errors import PrintkitError
from printkit.documents.rounds.results import results_sheet
from printkit.games.catalog import catalog
from printkit.play.rounds import WINNER
from printkit.referee.judge import judge
from printkit.referee.reading.files import Opened
from printkit.referee.reading.lines import split_lines

_FILE_NAME = re.compile(r"(round-\d+)[\w ()-]*\.(xlsx|csv)")
_HEADINGS = re.compile(rf'(?m)^.*?([,;\t])"?{WINNER}\b')


def logs_of(file: str, opened: Opened) -> dict[str, str]:
    """Its parts that hold a game or are a round's sheet, by the names to save them under."""
    logs: dict[str, str] = {}
    for part, text in opened.texts.items():
        named = _FILE_NAME.search(file) or _FILE_NAME.search(part)
        if named or any(each.game for each in judge(text, catalog())):
            name = named[0] if named and named[0] not in logs else f"{file} {part}".strip()
            # A workbook's text ends with the name of its sheet, which is no row.
            logs[name] = re.sub(r"(?m)^Sheet: .*\n\Z", "", text)
    return logs


def with_cell(text: str, line: int, heading: str, value: str) -> str:
    """The same text but for one cell of the row that starts on that line."""
    lines = split_lines(text)
    found = _HEADINGS.search("\n".join(lines[: line - 1]))
    headings: list[str] = []
    if found:
        headings = next(csv.reader(split_lines(found.string[found.start() :]), delimiter=found[1]))
    if found is None or heading not in headings or line > len(lines):
        raise PrintkitError(f"This game is in no sheet with a {heading} column: change it in its own file.")
    reader = csv.reader((f"{each}\n" for each in lines[line - 1 :]), delimiter=found[1])
    row = [cell or "" for cell, _ in zip_longest(next(reader), headings)]
    row[headings.index(heading)] = value
    written = StringIO()
    csv.writer(written, delimiter=found[1], lineterminator="\n").writerow(row)
    return "\n".join([*lines[: line - 1], written.getvalue()[:-1], *lines[line - 1 + reader.line_num :]])


def as_file(name: str, text: str) -> tuple[str, bytes]:
    """A round's sheet as the command writes it; and any other log as the text that was read."""
    named, found = _FILE_NAME.fullmatch(name), _HEADINGS.match(text)
    if named and found:
        rows = [row for row in csv.reader(StringIO(text, newline=""), delimiter=found[1]) if row]
        return name, results_sheet(rows, named[1], named[2]).files[0]
    if not name.endswith((".log", ".txt", ".csv", ".tsv")):
        name += ".txt"
    return re.sub(r"[/\\:]", "-", name), text.encode()

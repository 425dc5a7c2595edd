"""Steps and scores that a spreadsheet has turned into dates or numbers. They are never guessed back."""

import re

from printkit.base.errors import quoted
from printkit.referee.reading.faults import Stop
from printkit.referee.reading.lines import Place

_MONTH = (
    r"(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrt|a[pvb]r|ma[yig]|mei|jun|jui|giu|jul|lug|aug|ago|ao[uû]"
    r"|se[pt]|o[ckut]t|nov|d[eéi][cz])[^\W\d_]{0,6}\.?"
)
DATE = (
    r"(?<![\w-])(?:\d{1,4}/\d{1,2}(?:/\d{1,4})?|\d{1,4}\. ?\d{1,2}\.(?: ?\d{2,4}\.?)?|\d{4}-\d\d?-\d\d?"
    r"|\d\d?-\d\d?-\d{4}|0\d-\d\d-\d\d|\d\d-0\d-\d\d|4\d{4}|\d\d?月\d\d?日"
    rf"|\d\d?[-./ ]{{1,2}}{_MONTH}(?:[-./ ]\d{{2,4}})?|{_MONTH}[-./ ]\d{{1,4}})(?![\w-])"
)
"""Three plain numbers, as in `10-12-26`, are left out: they may well be a chain of jumps."""
_MAY_BE_DATE = re.compile(r"\d[\d./ -]*(?:\b[^\W\d]{3}.*|月.*)?|[^\W\d]{3,9}[./ -]+\d+")
_CURE = "Format the cells as Text and type it again, or use the form from 'printkit print record -o x.xlsx'."


def is_date(text: str) -> bool:
    return len(text) < 20 and bool(_MAY_BE_DATE.fullmatch(text) and re.fullmatch(DATE, text, re.IGNORECASE))


def turned_into_date(place: Place) -> Stop | None:
    """The fault for a word that is a date, or part of one."""
    for date in re.finditer(DATE, place.source, re.IGNORECASE):
        if date.start() < place.column <= date.end():
            message = f"{quoted(date[0])} is a date: a spreadsheet may have made it from what you typed."
            return Stop(place._replace(column=date.start() + 1, text=date[0]), f"{message} {_CURE}")
    return None


def turned_into_number(place: Place) -> Stop:
    return Stop(place, f"{quoted(place.text)} is only a number: a spreadsheet may have changed it. {_CURE}")

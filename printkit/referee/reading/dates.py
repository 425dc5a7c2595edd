"""Steps and scores that a spreadsheet has turned into dates or numbers. They are never guessed back."""

from printkit.base.errors import quoted
from printkit.referee.faults import Place, Stop
from printkit.referee.reading.phrases import pattern

_CURE = "Format the cells as Text and type it again, or use the form from 'printkit print record -o x.xlsx'."


def is_date(text: str) -> bool:
    return 2 < len(text) < 20 and not text.isalpha() and bool(pattern("<date>").fullmatch(text))


def turned_into_date(place: Place) -> Stop | None:
    """The fault for a word that is a date, or part of one. `10-12-26` is one only if it is no legal jump."""
    if pattern("<date_or_jumps>").fullmatch(place.source):
        return Stop(place, f"{quoted(place.text)} may be a date: if so, write 'Date:' before it.")
    for date in pattern("<date>").finditer(place.source, max(0, place.column - 30), place.column + 30):
        if date.start() < place.column <= date.end():
            message = f"{quoted(date[0])} is a date: a spreadsheet may have made it from what you typed."
            return Stop(place._replace(column=date.start() + 1, text=date[0]), f"{message} {_CURE}")
    return None


def turned_into_number(place: Place) -> Stop:
    return Stop(place, f"{quoted(place.text)} is only a number: a spreadsheet may have changed it. {_CURE}")

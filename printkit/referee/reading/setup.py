"""From a record's headers to its rules and players."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from printkit.base.errors import BadOption, counted, listed, quoted, unknown
from printkit.base.options import Option
from printkit.base.spelling import squeezed
from printkit.model.capabilities import StartsAnywhere
from printkit.model.catalog import CLAIM_KEYS, COMMON_KEYS, Catalog
from printkit.model.game import RULES, Game
from printkit.model.rules import AnyRules, Unreadable
from printkit.referee.reading.faults import Stop
from printkit.referee.reading.headers import (
    NAMING_KEYS,
    OTHER_KEYS,
    SEAT_KEYS,
    Header,
    is_mistyped,
    split_key,
)
from printkit.referee.reading.lines import SEPARATORS, Line, Span
from printkit.referee.reading.players import Players, name_key, split_names, tidy_name
from printkit.referee.reading.records import Record
from printkit.referee.reading.rows import Row
from printkit.referee.reading.tables import cell_spans
from printkit.referee.reading.titles import check_title
from printkit.referee.reading.vocabulary import vocabulary_of
from printkit.referee.reading.wrapping import PARENTHESES

_COLOUR = re.compile(r"\((white|black)\)", re.IGNORECASE)


class Setup(NamedTuple):
    """All that is settled before a game's first step."""

    game: Game
    rules: AnyRules
    players: Players
    values: Mapping[str, Any]
    """Every option's value, by keyword."""
    start: Any = None


def set_up(record: Record, catalog: Catalog, first_rows: list[Row], known: dict[object, Setup]) -> Setup:
    """Read the headers in order, or raise Stop. A preamble is taken off the first rows.

    `known` remembers what the same headers gave before.
    """
    if record.titles or record.versus or first_rows:
        return _set_up(record, catalog, first_rows)
    key = (
        record.game,
        *[(header.key, header.line.whole) for header in record.headers if header.key not in CLAIM_KEYS],
    )
    if key not in known:
        known[key] = _set_up(record, catalog, first_rows)
    return known[key]


def _set_up(record: Record, catalog: Catalog, first_rows: list[Row]) -> Setup:  # noqa: C901
    game, headers = record.game, record.headers
    if game is None:
        raise _no_game(record, catalog, first_rows)
    options = game.options_by_key
    values: dict[str, Any] = {}
    sources: dict[str, Header] = {}
    for header in headers:
        if header.key in options:
            _set(values, options[header.key], header.bare_value or header.value, header.value_span)
            sources[options[header.key].name] = header
        elif header.key in NAMING_KEYS:
            _check_restated(sources.setdefault(header.key, header), header)
        elif header.key not in COMMON_KEYS:
            raise unknown_header(header, game)
    position = next(
        (header for header in record.own_headers if header.key == "position" and header.value), None
    )
    kind = game.part(RULES)
    if position:
        if not issubclass(kind, StartsAnywhere):
            raise unknown_header(position, game)
        try:
            for keyword, text in kind.options_in(position.value).items():
                _set(values, options[squeezed(keyword)], text, position.value_span)
        except Unreadable as error:
            raise Stop(position.value_span.place(), error.message) from None
    _read_preamble(game, values, first_rows)
    names = _read_names(sources, record.versus, game, values, catalog)
    if record.titles or any("(" in header.value for header in headers):
        _check_titles(record, game, values, catalog)
    values = _defaults(game) | values
    try:
        rules = _rules(game, tuple(values.items()))
    except BadOption as error:
        raise _bad_option(error, (sources.get(error.option) or headers[-1]).value_span) from None
    try:
        start = (
            rules.read_position(position.value) if position and isinstance(rules, StartsAnywhere) else None
        )
    except Unreadable as error:
        raise Stop((position or headers[-1]).value_span.place(), error.message) from None
    return Setup(game, rules, Players(rules.seats, rules.notation.seat_names, names), values, start)


def unknown_header(header: Header, game: Game) -> Stop:
    """The fault for a key that this game does not have."""
    common = ("Game", "Players", "Result", "Score", "Date", "Event", "Place", "Note")
    keys = [*(option.header for option in game.options), *common]
    typed = header.key_span.text if squeezed(header.key_span.text) == header.key else header.key.capitalize()
    return Stop(header.key_span.place(), unknown(f"{game.name} header", typed, keys), is_in_header=True)


def _check_titles(record: Record, game: Game, values: Mapping[str, Any], catalog: Catalog) -> None:
    """No aside or remark above the steps may hide a setting."""
    unset = {each: _defaults(game)[each.keyword] for each in game.options if each.keyword not in values}
    for line, is_among in record.titles:
        slip = split_key(line)
        is_key = slip and slip.has_colon and slip.key not in OTHER_KEYS and not catalog.get(slip.key)
        if slip and is_key and line.sender is None and is_mistyped(slip.key, game):
            raise unknown_header(slip, game)
        check_title(line, game, unset, None if is_among else catalog.keys)
    for header in record.own_headers:
        for remark in PARENTHESES.finditer(header.line.text):
            check_title(header.line.only(remark.span()), game, unset, catalog.keys)


def _no_game(record: Record, catalog: Catalog, first_rows: list[Row]) -> Stop:
    for header in record.headers:
        if header.key == "game" and header.value:
            return Stop(
                header.value_span.place(), unknown("game", header.value, (game.name for game in catalog))
            )
    lines = [
        *(header.line for header in record.headers),
        *(row.line for row in first_rows),
        *record.asides,
        Line(record.line, "", ""),
    ]
    message = "This does not say which game was played: put a line such as 'Game: Capture' above it."
    return Stop(lines[0].said().place(), message)


def _set(values: dict[str, Any], option: Option[Any], text: str, source: Span) -> None:
    try:
        value = option.parse(text)
        earlier = values.setdefault(option.keyword, value)
        if earlier != value:
            problem = f"was already given as {option.spell(earlier)}: keep only one of the two."
            raise BadOption(option.name, problem)
    except BadOption as error:
        raise _bad_option(error, source) from None


def _bad_option(error: BadOption, source: Span) -> Stop:
    return Stop(source.place(), f"{error.option.replace('-', ' ').capitalize()} {error.problem}")


def _check_restated(first: Header, again: Header) -> None:
    if first is not again and squeezed(first.value) != squeezed(again.value):
        message = f"The players were already named on line {first.line.number}: keep only one of the two."
        raise Stop(again.value_span.place(), message)


def _read_preamble(game: Game, values: dict[str, Any], rows: list[Row]) -> None:
    vocabulary = vocabulary_of(game)
    pattern, text = vocabulary.notation.preamble, " ".join(row.text for row in rows)
    match = pattern and pattern.match(text, len(text) - len(text.lstrip(SEPARATORS)))
    if not match:
        return
    for option in game.options:
        if value := match.groupdict().get(option.keyword):
            _set(
                values, option, value, Span(rows[0].line, match.start(), min(match.end(), len(rows[0].text)))
            )
    end = match.end()
    for index, row in enumerate(rows):
        if end > 0:
            rows[index] = Row(row.line, row.text, end, vocabulary.split(row.text[end:]))
        end -= len(row.text) + 1


def _read_names(
    sources: Mapping[str, Header], versus: Header | None, game: Game, values: dict[str, Any], catalog: Catalog
) -> list[str]:
    """From `Players:`, or one header for each seat, or else the title."""
    seated = {SEAT_KEYS[key]: header for key, header in sources.items() if key in SEAT_KEYS}
    header = sources.get("players")
    names = _listed_names(header, game) if header else []
    for seat, header in seated.items():
        names += [""] * (max(seat + 1, game.players[0]) - len(names))
        if ":" in header.bare_value:
            raise Stop(header.value_span.place(), "This line has two headers: give each a line of its own.")
        if names[seat] and name_key(names[seat]) != name_key(header.value):
            raise Stop(
                header.value_span.place(), f"That seat is already {names[seat]}'s: keep only one name."
            )
        names[seat] = tidy_name(header.value)
    if not names and versus and len(_listed_names(versus, game)) in game.players:
        header, names = versus, _listed_names(versus, game)
    if names and header:
        if len(game.players) > 1 and len(names) in game.players:
            values.setdefault("seats", len(names))
        _check_names(
            names, header.value_span, [values["seats"]] if "seats" in values else game.players, catalog
        )
    return names


def _listed_names(header: Header, game: Game) -> list[str]:
    """Where there is a cell for each seat, each is a name, whatever it holds."""
    cells = header.line.whole[header.key_span.end :].lstrip(': "')
    if '"' in cells or ("," in cells and (";" in cells or "\t" in cells)):
        start = len(header.line.whole) - len(header.line.whole[header.key_span.end :].lstrip(": "))
        for delimiter in "\t;,":
            spans = cell_spans(header.line.whole[start:], delimiter)
            names = [header.line.only((start + a, start + b)).said().text for a, b in spans]
            names = [tidy_name(name) for name in names if name]
            if len(spans) > 1 and len(names) in game.players:
                return names
    return split_names(header.value, game.players)


def _check_names(names: list[str], source: Span, counts: list[int] | range, catalog: Catalog) -> None:
    if len(names) not in counts:
        message = f"This names {counted(len(names), 'player')}, but the game is for {listed(counts)}"
        raise Stop(source.place(), f"{message}: give one name for each, with commas between.")
    for index, name in enumerate(names):
        if name and name.casefold() in map(str.casefold, names[:index]):
            raise Stop(source.place(), f"Two players are called {quoted(name)}: add an initial.")
        if (colour := _COLOUR.search(name)) and SEAT_KEYS[colour[1].lower()] != index:
            raise Stop(source.place(), f"{quoted(name)} is out of order: name whoever moved first, first.")
        if squeezed(name) in catalog.keys:
            raise Stop(source.place(), f"{quoted(name)} would be read as a header: add an initial.")


@cache
def _defaults(game: Game) -> dict[str, Any]:
    return {option.keyword: option.value() for option in game.options}


@lru_cache(maxsize=256)
def _rules(game: Game, values: tuple[tuple[str, Any], ...]) -> AnyRules:
    return game.part(RULES)(**dict(values))

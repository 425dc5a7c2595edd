"""From a game's headers to its rules and players."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from printkit.base.errors import BadOption, counted, listed, quoted, unknown
from printkit.base.options import Option
from printkit.base.spelling import squeezed
from printkit.model.catalog import COMMON_KEYS, NAMING_KEYS, SEAT_KEYS, Catalog
from printkit.model.game import Game
from printkit.model.opening import opening
from printkit.model.rules import Unreadable
from printkit.referee.faults import Stop
from printkit.referee.players import Players, name_key, split_names, tidy_name
from printkit.referee.reading.asides import unsure
from printkit.referee.reading.grammar import Header
from printkit.referee.reading.lines import SEPARATORS, Role, Span, without
from printkit.referee.reading.tables import cells_of
from printkit.referee.records import Setup


def set_up(game: Game, headers: Sequence[Header], catalog: Catalog) -> Setup:
    """Read the headers in order, or raise Stop. One that was left blank says nothing."""
    values: dict[str, Any] = {}
    sources: dict[str, Header] = {}
    for header in headers:
        if fault := unsure(header.line):
            raise fault
        if header.key in game.options_by_key:
            _set(values, game.options_by_key[header.key], header.value.rstrip(".!"), header.value_span)
        elif header.key == "unread" or (header.key not in COMMON_KEYS and header.key not in SEAT_KEYS):
            raise unknown_header(header, game)
        first = sources.setdefault(header.key, header)
        if header.key in (*NAMING_KEYS, "first", "position") and _said(first) != _said(header):
            message = f"This was already given on line {first.line.number}: keep only one of the two."
            raise Stop(header.value_span.place(), message, is_in_header=True)
    names = _read_names(sources, game, values, catalog)
    position = sources.get("position")
    try:
        rules, values, start = opening(game, values, position.value if position else None)
    except BadOption as error:
        raise _bad_option(error, sources.get(squeezed(error.option), headers[-1]).value_span) from None
    except Unreadable as error:
        raise Stop((position or headers[-1]).value_span.place(), error.message, is_in_header=True) from None
    players = Players(rules.seats, rules.notation.seat_names, names)
    if first_mover := sources.get("first"):
        players = _with_first(players, first_mover, (rules.actor(start) or 0) if start else 0)
    is_order_given = "first" in sources or not sources.keys().isdisjoint(SEAT_KEYS)
    return Setup(game, rules, players, values, start, is_order_given)


def unknown_header(header: Header, game: Game) -> Stop:
    """The fault for a key that this game does not have."""
    if header.key == "unread":
        return Stop(header.value_span.place(), header.value)
    common = ("Game", "Players", "First", "Result", "Score", "Date", "Round", "Event", "Place", "Note")
    keys = [*(option.header for option in game.options), *common]
    typed = header.line.heading or header.key_span.text
    return Stop(header.key_span.place(), unknown(f"{game.name} header", typed, keys), is_in_header=True)


def _said(header: Header) -> str:
    return "".join(header.value.casefold().split())


def _set(values: dict[str, Any], option: Option[Any], text: str, source: Span) -> None:
    try:
        # Our paper forms print `usually 5x5` on the line.
        value = option.parse(re.sub(r"(?i)\s*usually \S+$", "", text) or text.split()[-1])
        earlier = values.setdefault(option.keyword, value)
        if earlier != value:
            problem = f"was already given as {option.spell(earlier)}: keep only one of the two."
            raise BadOption(option.name, problem)
    except BadOption as error:
        raise _bad_option(error, source) from None


def _bad_option(error: BadOption, source: Span) -> Stop:
    message = f"{error.option.replace('-', ' ').capitalize()} {error.problem}"
    return Stop(source.place(), message, is_in_header=True)


def _read_names(
    sources: Mapping[str, Header], game: Game, values: dict[str, Any], catalog: Catalog
) -> list[str]:
    """From `Players:`, or one header for each seat."""
    header = sources.get("players")
    names = _names_in(header, game.players) if header else []
    for key, seat in SEAT_KEYS.items():
        if key not in sources:
            continue
        header = sources[key]
        name, place = _names_in(header, [1])[0], header.value_span.place
        names += [""] * (max(seat + 1, game.players[0]) - len(names))
        if ":" in header.value:
            raise Stop(place(), "This line has two headers: give each a line of its own.")
        if names[seat] and name_key(names[seat]) != name_key(name):
            raise Stop(place(), f"That seat is already {names[seat]}'s: keep only one name.")
        names[seat] = name
    if names and header:
        if len(game.players) > 1 and len(names) in game.players:
            values.setdefault("seats", len(names))
        counts = [values["seats"]] if "seats" in values else game.players
        _check_names(names, header, counts, catalog)
    return names


def _names_in(header: Header, counts: Sequence[int]) -> list[str]:
    """With any emoji and parentheses that belong to them. A quoted cell is one name."""
    line, start = header.line, header.value_span.start
    marks = [each for each in header.asides if each.role is not Role.LEFTOVER and each.text not in '"|']
    text = without(line.text, marks).replace("|", "\t")[start - line.text[:start].endswith('"') :]
    for delimiter in "\t;," if '"' in text or ("," in text and re.search(r"[;\t]", text)) else "":
        cells = [cell.said().text for cell in cells_of(line._replace(text=text), delimiter)]
        if len(names := [tidy_name(cell) for cell in cells if cell]) in counts and '"' not in "".join(names):
            return names
    text = text.replace('"', " ").strip(SEPARATORS)
    return split_names(text, counts) if header.key == "players" else [tidy_name(text)]


def _check_names(names: list[str], header: Header, counts: Sequence[int], catalog: Catalog) -> None:
    def fault(message: str) -> Stop:
        return Stop(header.value_span.place(), message)

    if len(names) not in counts:
        message = f"This names {counted(len(names), 'player')}, but the game is for {listed(counts)}"
        raise fault(f"{message}: give one name for each, with commas between.")
    for index, name in enumerate(names):
        if name and name.casefold() in map(str.casefold, names[:index]):
            raise fault(f"Two players are called {quoted(name)}: add an initial.")
        if squeezed(name) in catalog.keys:
            raise fault(f"{quoted(name)} would be read as a header: add an initial.")


def _with_first(players: Players, header: Header, mover: int) -> Players:
    """The same players in the same order round the table, from whoever `First:` names."""
    name = _names_in(header, [1])[0]
    seat = players.find(name)
    if seat is None and not players.are_named:
        return players.with_name(mover, name)
    if seat is None or seat >= len(players.names):
        raise Stop(header.value_span.place(), unknown("player", name, players.names), is_in_header=True)
    turn = seat - mover
    return players.renamed(players.given[turn:] + players.given[:turn])

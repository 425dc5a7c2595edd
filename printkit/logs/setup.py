"""From a record's headers to its rules and players."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import islice
from typing import Any, NamedTuple

from printkit.errors import BadOption, counted, listed, quoted, unknown
from printkit.logs.faults import Stop
from printkit.logs.lines import COMMON_KEYS, SEPARATORS, Header, Line, Place
from printkit.logs.players import Players, split_names
from printkit.logs.records import Record
from printkit.logs.titles import is_heading_row
from printkit.logs.vocabulary import Vocabulary, default_vocabulary
from printkit.model.catalog import Catalog
from printkit.model.game import RULES, Game
from printkit.model.rules import AnyRules
from printkit.options import Option
from printkit.spelling import squeezed


class Setup(NamedTuple):
    """All that is settled before a game's first step."""

    game: Game
    vocabulary: Vocabulary
    players: Players
    values: Mapping[str, Any]
    """Every option's value, by keyword."""
    opening: Mapping[int, int]
    """By line number, how much of a line sets options rather than moves."""

    @property
    def rules(self) -> AnyRules:
        return self.vocabulary.rules


def set_up(record: Record, catalog: Catalog) -> Setup:
    """Read the headers in order, and raise Stop at the first that cannot be understood."""
    game = record.game
    if game is None:
        raise _no_game(record, catalog)
    options = game.options_by_key
    values: dict[str, Any] = {}
    sources: dict[str, Header] = {}
    for header in record.headers:
        if header.key in options:
            _set(values, options[header.key], header.value, header)
            sources[options[header.key].name] = header
        elif header.key == "players":
            _check_restated(sources.setdefault("players", header), header)
        elif header.key not in COMMON_KEYS:
            raise unknown_header(header, game)
    opening = _read_opening(record, game, values)
    names = _read_names(sources["players"], game, values, catalog) if "players" in sources else []
    values = _defaults(game) | values
    try:
        vocabulary = _vocabulary(game, tuple(values.items()))
    except BadOption as error:
        raise _bad_option(error, (sources.get(error.option) or record.headers[-1]).value_place()) from None
    return Setup(game, vocabulary, _players(vocabulary.rules, tuple(names)), values, opening)


def unknown_header(header: Header, game: Game) -> Stop:
    """The fault for a key that this game does not have."""
    common = ("Game", "Players", "Result", "Score", "Date", "Event", "Place", "Note")
    keys = [*(option.header for option in game.options), *common]
    return Stop(header.key_place(), unknown(f"{game.name} header", header.typed_key, keys), is_in_header=True)


def _no_game(record: Record, catalog: Catalog) -> Stop:
    for header in record.headers:
        if header.key == "game" and header.value:
            return Stop(header.value_place(), unknown("game", header.value, (game.name for game in catalog)))
    first = [*record.headers, *record.body]
    line = (first[0] if isinstance(first[0], Line) else first[0].line) if first else Line(record.line, "")
    message = "This does not say which game was played: put a line such as 'Game: Capture' above it."
    return Stop(line.whole(), message)


def _set(values: dict[str, Any], option: Option[Any], text: str, source: Header | Place) -> None:
    try:
        value = _parse(option, text)
        earlier = values.setdefault(option.keyword, value)
        if earlier != value:
            problem = f"was already given as {option.spell(earlier)}: keep only one of the two."
            raise BadOption(option.name, problem)
    except BadOption as error:
        raise _bad_option(error, source.value_place() if isinstance(source, Header) else source) from None


def _bad_option(error: BadOption, place: Place) -> Stop:
    return Stop(place, f"{error.option.replace('-', ' ').capitalize()} {error.problem}")


def _check_restated(first: Header, again: Header) -> None:
    if squeezed(first.value) != squeezed(again.value):
        message = f"The players were already named on line {first.line.number}: keep only one of the two."
        raise Stop(again.value_place(), message)


def _read_opening(record: Record, game: Game, values: dict[str, Any]) -> dict[int, int]:
    pattern = default_vocabulary(game).rules.notation.preamble
    if pattern is None:
        return {}
    lines = list(
        islice((item for item in record.body if isinstance(item, Line) and not is_heading_row(item)), 2)
    )
    text = " ".join(line.folded for line in lines)
    match = pattern.match(text, len(text) - len(text.lstrip(SEPARATORS)))
    if match is None:
        return {}
    first_end = min(match.end(), len(lines[0].folded))
    for option in game.options:
        if value := match.groupdict().get(option.keyword):
            _set(values, option, value, lines[0].place(match.start(), first_end))
    return dict(
        zip((line.number for line in lines), [first_end, max(0, match.end() - first_end - 1)], strict=False)
    )


def _read_names(header: Header, game: Game, values: dict[str, Any], catalog: Catalog) -> list[str]:
    names = split_names(header.value, several=game.players[0] > 1)
    if not names:
        return names
    if len(game.players) > 1 and len(names) in game.players:
        values.setdefault("seats", len(names))
    if len(names) != values.get("seats", game.players[0]):
        seats = listed([values["seats"]] if "seats" in values else game.players)
        message = f"This names {counted(len(names), 'player')}, but the game is for {seats}"
        raise Stop(header.value_place(), f"{message}: give one name for each, with commas between.")
    for index, name in enumerate(names):
        if name.casefold() in map(str.casefold, names[:index]):
            raise Stop(header.value_place(), f"Two players are called {quoted(name)}: add an initial.")
        if squeezed(name) in COMMON_KEYS | catalog.header_keys:
            raise Stop(header.value_place(), f"{quoted(name)} would be read as a header: add an initial.")
    return names


@lru_cache(maxsize=256)
def _parse(option: Option[Any], text: str) -> Any:
    return option.parse(text)


_players = lru_cache(maxsize=256)(Players)


@cache
def _defaults(game: Game) -> dict[str, Any]:
    return {option.keyword: option.default and _parse(option, option.default) for option in game.options}


@lru_cache(maxsize=64)
def _vocabulary(game: Game, values: tuple[tuple[str, Any], ...]) -> Vocabulary:
    return Vocabulary(game.part(RULES)(**dict(values)))

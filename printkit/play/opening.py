"""A new match from a caller's settings, and the headers that a log needs to start the same one."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Any

from printkit.base.errors import BadOption, PrintkitError, counted, listed, quoted
from printkit.base.options import Option, resolve
from printkit.base.output import printable
from printkit.base.spelling import plain
from printkit.games.catalog import catalog
from printkit.model.capabilities import StartsAnywhere
from printkit.model.game import RULES, Game
from printkit.model.rules import AnyRules, Unreadable
from printkit.referee.match import Match
from printkit.referee.reading.players import Players, split_names


def new_match(
    game: Game, options: Mapping[str, object], players: str | None, seed: int | None, position: str | None
) -> Match:
    """With a seed, any deal that belongs in the headers is made too."""
    given = {keyword: value for keyword, value in options.items() if value is not None}
    names = _names_in(players or "", game)
    if names and len(game.players) > 1:
        given.setdefault("seats", len(names))
    if game.deal and seed is not None:
        given |= game.deal(resolve(game.options, given), Random(seed))
    if position is None:
        values = resolve(game.options, given)
        rules = _rules(game, tuple(values.items()))
        start = None
    else:
        values, rules, start = _from_position(game, given, plain(position))
    if names and len(names) != rules.seats:
        raise _wrong_count(names, [rules.seats])
    return Match(game, rules, Players(rules.seats, rules.notation.seat_names, names), values, start)


def position_of(match: Match, state: Any) -> str:
    """A state as one line, or PrintkitError for a game that has no such line."""
    if not isinstance(match.rules, StartsAnywhere):
        raise _no_positions(match.game)
    return match.rules.write_position(state)


def changed_options(match: Match) -> list[tuple[Option[Any], str]]:
    """Those that are not at their defaults, each with its value as a header spells it."""
    values = ((option, match.values[option.keyword]) for option in match.game.options)
    return [(option, option.spell(value)) for option, value in values if value != option.value()]


def header_lines(match: Match, *, shown: Mapping[str, object] = {}, has_position: bool = False) -> list[str]:
    """Options at their defaults are left out, unless they are among those `shown`."""
    rules = match.rules
    headers = {"Game": match.game.name}
    if match.players.are_named:
        # A comma within a name would part it in two.
        headers["Players"] = ", ".join(name.replace(",", "") for name in match.players.names)
    held = {}
    position = ""
    if isinstance(rules, StartsAnywhere):
        line = rules.write_position(match.states[0])
        if has_position or line != rules.write_position(rules.start()):
            position = line
            held = rules.options_in(line)
    for option in match.game.options:
        value = match.values[option.keyword]
        is_wanted = shown.get(option.keyword) is not None or value != option.value()
        if is_wanted and option.keyword not in held:
            headers[option.header] = option.spell(value)
    if position:
        headers["Position"] = position
    return [f"{key}: {value}" for key, value in headers.items()]


def _from_position(
    game: Game, given: Mapping[str, object], line: str
) -> tuple[dict[str, Any], AnyRules, Any]:
    """Every option's value, the rules, and the start."""
    kind = game.part(RULES)
    if not issubclass(kind, StartsAnywhere):
        raise _no_positions(game)
    try:
        held = kind.options_in(line)
        values = resolve(game.options, {**given, **held})
        for option in game.options:
            keyword = option.keyword
            if keyword in given and option.value(given[keyword]) != values[keyword]:
                raise BadOption(option.name, f"is {held[keyword]} in this position: leave it out.")
        rules = _rules(game, tuple(values.items()))
        assert isinstance(rules, StartsAnywhere)
        return values, rules, rules.read_position(line)
    except Unreadable as error:
        raise PrintkitError(error.message) from None


def _no_positions(game: Game) -> PrintkitError:
    others = (each.id for each in catalog() if issubclass(each.part(RULES), StartsAnywhere))
    return PrintkitError(f"{game.name} has no written positions: only {listed(others, 'and')} do.")


def _names_in(players: str, game: Game) -> list[str]:
    text = " ".join(players.split())
    if not text:
        return []
    if printable(text) != text:
        raise BadOption("players", f"cannot be {quoted(text)}: leave out what is not a letter or a sign.")
    if " #" in f" {text}":
        raise BadOption("players", f"cannot be {quoted(text)}, as # starts a remark in a log.")
    names = split_names(plain(text), game.players)
    if len(names) not in game.players:
        raise _wrong_count(names, game.players)
    if len({name.casefold() for name in names}) < len(names):
        raise BadOption("players", f"cannot be {quoted(text)}, as two have the same name: add an initial.")
    return names


def _wrong_count(names: list[str], counts: list[int] | range) -> BadOption:
    problem = f"names {counted(len(names), 'player')}, but the game is for {listed(counts)}"
    return BadOption("players", f"{problem}: give one name for each, with commas between.")


@lru_cache(maxsize=64)
def _rules(game: Game, values: tuple[tuple[str, Any], ...]) -> AnyRules:
    """Building the rules can cost more than playing a short game."""
    return game.part(RULES)(**dict(values))

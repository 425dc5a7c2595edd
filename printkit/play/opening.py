"""A new match from a caller's settings."""

from collections.abc import Mapping
from random import Random
from typing import Any

from printkit.base.errors import BadOption, PrintkitError, counted, listed, quoted
from printkit.base.options import Option, resolve
from printkit.base.output import printable
from printkit.base.spelling import plain
from printkit.games.catalog import catalog
from printkit.model.capabilities import StartsAnywhere
from printkit.model.game import RULES, Game
from printkit.model.opening import opening
from printkit.model.rules import Unreadable
from printkit.referee.match import Match
from printkit.referee.players import Players, split_names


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
    values = {keyword: value for keyword, value in resolve(game.options, given).items() if keyword in given}
    if position is not None and not issubclass(game.part(RULES), StartsAnywhere):
        raise _no_positions(game)
    try:
        rules, values, start = opening(game, values, position and plain(position))
    except Unreadable as error:
        raise PrintkitError(error.message) from None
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

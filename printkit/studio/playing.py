"""Play: choose a game and its players, and then play it, or solve a puzzle, by taps."""

from collections.abc import Sequence
from random import Random

from printkit.base.errors import PrintkitError
from printkit.base.options import resolve
from printkit.games.catalog import catalog
from printkit.model.game import Game
from printkit.model.rules import CHANCE, SEATS
from printkit.model.wording import sentence
from printkit.play.puzzles import LEVEL, Puzzle, puzzle_games
from printkit.play.session import Session, changed_options
from printkit.referee.narration import picture
from printkit.referee.reading.players import split_names
from printkit.studio.checking import chosen_game, read_logs
from printkit.studio.jobs import puzzles_of
from printkit.studio.position import Position
from printkit.studio.screens import Address, Download, Posted, Screen, Values, standing
from printkit.studio.sitting import JOINER, Sitting, seed_in, split
from printkit.studio.targets import targets

_NEWS_SHOWN = 3
_NAMELESS = "Player"
_FOR_ONE = {"screen": "On the screen", "real": "Following a real table"}
_FOR_SEVERAL = {
    "first": "Against the computer",
    "second": "Computer goes first",
    "screen": "Sharing this screen",
    "real": "Following a real table",
}


def screen(values: Values) -> Screen:
    if "puzzle" in values:
        (game,), level = puzzle_games([values.get("game", "")]), LEVEL.parse(values["puzzle"])
        sitting = Sitting.read(values)
        (puzzle,) = puzzles_of(game, level, 1, sitting.seed)
        return _play(values, sitting._replace(log=puzzle.log), [("game", game.id), ("puzzle", level)], puzzle)
    if "resumed" in values:
        _, log, judgement = chosen_game(read_logs(values)[0], values["resumed"])
        session = Session(log.text, judgement)
        text = log.text if session.reads_back() else session.afresh().log_text()
        return _play(Values(), Sitting(text, seed_in(values), is_real=True), [("log", text)])
    if "log" in values:
        return _play(values, Sitting.read(values), [("log", values["log"])])
    if "game" in values:
        return _set_up(catalog().find(values["game"]), values)
    return Screen("games", [], {"puzzles": puzzle_games()})


def download(values: Values) -> Download:
    table = Sitting.read(values).table()
    return Download(f"{table.match.game.id}.log", table.session.log_text().encode())


def _set_up(game: Game, values: Values) -> Screen:
    is_solitaire, seed = game.players[-1] == 1, seed_in(values)
    form = Posted(values, [("game", game.id)])
    way = form.one("way", "How", _FOR_ONE if is_solitaire else _FOR_SEVERAL)
    given = form.options(game.options)
    if is_solitaire:
        players = form.text("players", "Name", "For the log, if you like.", "Ann")
    else:
        players = form.text("players", "Names", "If you like: everyone, in order of play.", "Ann, Bo")
    context = {"game": game, "form": form, "seed": values.get("seed", "")}
    try:
        if not form.problems:
            seats = SEATS[: game.rules(**given).seats]
            computer = {"first": seats[1:], "second": (seats[0], *seats[2:])}.get(way, ())
            names = _with_computer(players, seats, computer) if computer else players
            session = Session.start(game, given, names, None if way == "real" else seed)
            sitting = Sitting(session.log_text(), seed, ",".join(computer), way == "real")
            if values.get("do") == "start":
                return _play(Values(), sitting, [("log", sitting.log)])
            return Screen("setup", form.address, context | {"figure": Position(sitting).figure})
    except PrintkitError as error:
        form.refuse(error)
    return Screen("setup", form.address, context)


def _with_computer(players: str, seats: Sequence[str], computer: Sequence[str]) -> str:
    """Every seat's name, from one or none."""
    own, *others = split_names(players, [len(seats)]) or [_NAMELESS]
    machines = {
        seat: f"Computer {letter}" if len(computer) > 1 else "Computer"
        for letter, seat in zip("ABC", computer, strict=False)
    }
    return players if others else ", ".join(machines.get(seat, own) for seat in seats)


def _same_again(position: Position) -> Address:
    """The set-up screen, filled in as for this game."""
    match, people = position.match, position.table.people
    game = match.game
    dealt = game.deal(resolve(game.options, {}), Random(0)) if game.deal else {}
    way = "real" if position.sitting.is_real else "screen"
    if len(people) < match.rules.seats:
        way = "second" if people[0] else "first"
    names = ", ".join(match.players.names[seat] for seat in people) if match.players.are_named else ""
    options = [(each.name, text) for each, text in changed_options(match) if each.keyword not in dealt]
    return [("game", game.id), ("way", way), *options, ("players", "" if names == _NAMELESS else names)]


def _play(values: Values, sitting: Sitting, origin: Address, puzzle: Puzzle | None = None) -> Screen:
    tapped, problem = split(values.get("taps")), ""
    position = Position(sitting, tapped, puzzle)
    try:
        after = position.act(values.get("do"), values.get("word", ""))
        position = position if after == position.sitting else Position(after, (), puzzle)
    except PrintkitError as error:
        problem = str(error)
        position = Position(sitting, tapped[:-1] if position.turn.word else tapped, puzzle)
    table, match, turn = position.table, position.match, position.turn
    say, score, is_secret = match.players.say, match.standing.score, position.view != match.state
    seen = values.get("seen", type=int)
    kept = {"taps": JOINER.join(turn.tapped), "seen": "" if seen is None else str(seen)}
    address = [
        *origin,
        *position.sitting.address(),
        *((name, value) for name, value in kept.items() if value),
    ]
    hint, hinted = position.hint() if values.get("do") == "hint" else ((), set())
    context = {
        "game": match.game,
        "setting": table.rules.describe(),
        "position": position,
        "in_text": picture(match, position.view),
        "status": standing(match) if match.actor is None else say(sentence(table.rules.due(match.state))),
        "rolled": say(turn.offer.news) if turn.offer else "",
        "score": say(sentence(table.rules.describe_score(score)))
        if score and match.actor is not None
        else "",
        "news": [table.news(index) for index in range(len(match.steps))[: -_NEWS_SHOWN - 1 : -1]],
        "targets": targets(match.game, position.taps, turn, hinted, is_deal=match.actor == CHANCE),
        "hint": hint,
        "problem": problem,
        "refused": values.get("word", "") if problem else "",
        "again": _same_again(position),
        "is_deal": match.actor == CHANCE,
        "log": None if is_secret else table.session.log_text(),
        "is_curtained": is_secret and len(table.people) > 1 and position.viewer != seen,
        "puzzle": puzzle,
        "levels": LEVEL.values,
    }
    return Screen("play", address, context, is_kept=not puzzle)

"""Play: choose a game and its players, and then play it, or solve a puzzle, by taps."""

from typing import Any, NamedTuple

from printkit.art.look import FIGURE, Look
from printkit.art.taps import TAPS, AnyTaps, Route, Taps
from printkit.catalog import catalog
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import COLOUR
from printkit.errors import PrintkitError
from printkit.model.capabilities import HidesHands, RollsInTurn
from printkit.model.game import Game
from printkit.model.rules import CHANCE, SEATS
from printkit.model.wording import sentence
from printkit.play.hints import advise
from printkit.play.session import Session
from printkit.play.table import Table
from printkit.puzzles.making import LEVEL, Puzzle, puzzle_games
from printkit.referee.match import Resignation
from printkit.report.narration import heading, picture
from printkit.studio.jobs import puzzles_of
from printkit.studio.screens import Address, Download, Form, Screen, Values, standing
from printkit.studio.sitting import JOINER, Sitting, seed_in, split, take, viewer
from printkit.studio.targets import targets
from printkit.studio.turns import Turn, follow

_NEWS_SHOWN = 3
_FOR_ONE = {"screen": "On the screen", "real": "Following a real table"}
_FOR_SEVERAL = {
    "first": "Against the computer",
    "second": "Computer goes first",
    "screen": "Sharing this screen",
    "real": "Following a real table",
}


class _Position(NamedTuple):
    table: Table
    view: Any
    figure: Drawing
    taps: AnyTaps
    turn: Turn


def screen(values: Values) -> Screen:
    if "puzzle" in values:
        puzzle, address = _puzzle(values)
        return _play(
            values, Sitting.read(values, puzzle.log)._replace(seed=int(address[-1][1])), address[:-1], puzzle
        )
    if "log" in values:
        return _play(values, Sitting.read(values, values["log"]), [("log", values["log"])])
    if "game" in values:
        return _set_up(catalog().find(values["game"]), values)
    return Screen("games", [], {"puzzles": puzzle_games(), "levels": LEVEL.values})


def download(values: Values) -> Download:
    table = Sitting.read(values, values.get("log", "")).table()
    return Download(f"{table.match.game.id}.log", table.session.log_text().encode())


def _set_up(game: Game, values: Values) -> Screen:
    form = Form(values, [("game", game.id)])
    way = form.one("way", "How", _FOR_ONE if game.players[-1] == 1 else _FOR_SEVERAL)
    given = form.options(game.options)
    example = "Ann" if game.players[-1] == 1 else "Ann, Bo"
    players = form.text(
        "players", "Names", "In order of play, with commas between. You may leave them out.", example
    )
    seed, context = seed_in(values), {"game": game, "form": form}
    try:
        if not form.problems:
            seats = SEATS[: game.rules(**given).seats]
            computer = {"first": seats[1:], "second": (seats[0], *seats[2:])}.get(way, ())
            if computer and not players and len(seats) == 2:
                players = "You, Computer" if way == "first" else "Computer, You"
            session = Session.start(game, given, players, None if way == "real" else seed)
            sitting = Sitting(session.log_text(), seed, ",".join(computer), way == "real")
            if values.get("do") == "start":
                return _play(Values(), sitting, [("log", sitting.log)])
            table = sitting.table()
            sitting.after(table)
            return Screen("setup", form.address, context | {"figure": _draw(table)[1]})
    except PrintkitError as error:
        form.refuse(error)
    return Screen("setup", form.address, context)


def _puzzle(values: Values) -> tuple[Puzzle, Address]:
    (game,), level, seed = (
        puzzle_games([values.get("game", "")]),
        LEVEL.parse(values["puzzle"]),
        seed_in(values),
    )
    return puzzles_of(game, level, 1, seed)[0], [("game", game.id), ("puzzle", level), ("seed", str(seed))]


def _play(values: Values, sitting: Sitting, origin: Address, puzzle: Puzzle | None = None) -> Screen:
    table, tapped, problem = sitting.table(), split(values.get("taps")), ""
    sitting = sitting.after(table)
    position = _position(table, sitting, tapped, puzzle)
    try:
        _act(position, values)
    except PrintkitError as error:
        problem, tapped = str(error), tapped[:-1] if position.turn.word else tapped
    if (changed := sitting.after(table)) != sitting or problem:
        # Played again from the log, so that the screen is just what its address will give.
        position = _position(changed.table(), changed, tapped if changed == sitting else (), puzzle)
        sitting = changed
    table, match, turn = position.table, position.table.match, position.turn
    seat = viewer(table)
    is_secret = position.view != match.state
    seen = values.get("seen", type=int)
    address = [*origin, *sitting.address()]
    address += [("taps", JOINER.join(turn.tapped))] if turn.tapped else []
    address += [("seen", str(seen))] if seen is not None else []
    lines, hinted = _hint(position) if values.get("do") == "hint" and turn.choices else ((), set())
    count, score = len(match.steps), match.standing.score
    context = {
        "game": match.game,
        "heading": heading(match),
        "sitting": sitting,
        "figure": position.figure,
        "in_text": picture(match, position.view),
        "status": _status(table),
        "news": [table.news(index) for index in reversed(range(max(0, count - _NEWS_SHOWN), count))],
        "turn": turn,
        "rolled": match.players.say(turn.offer.news) if turn.offer else "",
        "targets": targets(match.game, position.taps, turn, hinted, is_deal=match.actor == CHANCE),
        "hint": lines,
        "problem": problem,
        "is_over": match.actor is None,
        "is_deal": match.actor == CHANCE,
        "is_computers": match.actor not in (None, CHANCE, *table.people),
        "can_undo": bool(turn.tapped) or any(_undoable(table, sitting)),
        "log": None if is_secret else table.session.log_text(),
        "pass_to": (seat, match.players.name(seat))
        if seat is not None and is_secret and len(table.people) > 1 and seat != seen
        else None,
        "puzzle": puzzle,
        "levels": LEVEL.values,
        "score": match.players.say(table.rules.describe_score(score))
        if score and match.actor is not None
        else "",
        "is_solved": _verdict(table, puzzle),
    }
    return Screen("play", address, context, is_kept=True)


def _act(position: _Position, values: Values) -> None:
    table, turn = position.table, position.turn
    session, action = table.session, values.get("do")
    if action == "undo":
        _undo(table, is_real="real" in values)
    elif action == "restart":
        while session.undo() is not None:
            pass
    elif action == "computer" and session.actor not in (None, *table.people):
        table.advance()
    elif action == "resign":
        take(table, "resign")
    elif action == "type":
        take(table, values.get("word", ""))
        step = table.match.steps[-1]
        is_unrolled = isinstance(table.rules, RollsInTurn) and "real" not in values
        if (
            is_unrolled
            and not isinstance(step, Resignation)
            and not (turn.offer and step in turn.offer.steps)
        ):
            session.undo()
            raise PrintkitError("That is not the die that was lifted, or the face that was rolled.")
    elif turn.word:
        take(table, turn.word)


def _undo(table: Table, *, is_real: bool) -> None:
    """At a real table a deal can be mistyped too, so it is taken back like any step."""
    if is_real:
        table.session.undo()
    else:
        table.undo()


def _undoable(table: Table, sitting: Sitting) -> list[bool]:
    since = range(table.session.first_step, len(table.match.steps))
    return [sitting.is_real or table.session.mover_of(index) in table.people for index in since]


def _draw(table: Table) -> tuple[Any, Drawing, Look]:
    """The position as whoever holds the screen may see it, with the last step marked."""
    match, rules, seat = table.match, table.rules, viewer(table)

    def seen(state: Any) -> Any:
        return rules.view(state, seat) if isinstance(rules, HidesHands) and seat is not None else state

    look = Look(COLOUR, match.players.names)
    if match.steps and not isinstance(match.steps[-1], Resignation):
        look = look._replace(step=match.steps[-1], before=seen(match.states[-2]))
    view = seen(match.state)
    return view, match.game.part(FIGURE)(rules, view, look), look


def _position(table: Table, sitting: Sitting, tapped: Route, puzzle: Puzzle | None) -> _Position:
    game, actor = table.match.game, table.session.actor
    view, figure, look = _draw(table)
    kind = game.part(TAPS) if game.has(TAPS) else Taps
    # What a real deck can give next depends on every hand.
    taps = kind(table.rules, table.match.state if actor == CHANCE else view, look, figure)
    turn = Turn()
    if actor in (CHANCE, *table.people) and _verdict(table, puzzle) is None:
        turn = follow(table, taps, tapped, is_real=sitting.is_real, roll=puzzle and puzzle.problem.roll)
    return _Position(table, view, figure, taps, turn)


def _verdict(table: Table, puzzle: Puzzle | None) -> bool | None:
    return puzzle and puzzle.judge(table.match.steps[table.session.first_step :])


def _status(table: Table) -> str:
    match = table.match
    if match.actor is None:
        return standing(match)
    return match.players.say(sentence(table.rules.due(match.state)))


def _hint(position: _Position) -> tuple[tuple[str, ...], set[str]]:
    """The advice, and the taps of the first step that it recommends."""
    table, turn = position.table, position.turn
    if table.session.actor == CHANCE:
        return (), set()
    advice = advise(table.match, table.strategy, offer=turn.offer)
    is_before_roll = isinstance(table.rules, RollsInTurn) and turn.offer is None
    steps = () if is_before_roll else advice.steps[:1]
    return advice.lines, {name for step in steps for route in position.taps.routes(step) for name in route}

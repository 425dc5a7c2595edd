"""Play: choose a game and its players, and then play it, or solve a puzzle, by taps."""

from collections.abc import Mapping, Sequence
from random import Random
from urllib.parse import urlencode

from printkit.base.errors import BadOption, PrintkitError
from printkit.base.options import Choice, resolve
from printkit.games.catalog import catalog
from printkit.games.shared.editor import EDITOR
from printkit.games.shared.taps import AnyTaps
from printkit.model.game import Game
from printkit.model.rules import SEATS, who
from printkit.model.wording import sentence
from printkit.play.opening import changed_options
from printkit.play.puzzles import LEVEL, Puzzle, puzzle_games
from printkit.play.session import Session
from printkit.play.strengths import FAIR, STRENGTH
from printkit.referee.match import Match
from printkit.referee.players import split_names
from printkit.studio.checking import chosen_game, read_logs
from printkit.studio.editing import Draft
from printkit.studio.hinting import hint, next_tap
from printkit.studio.position import Position
from printkit.studio.puzzles import puzzles_of
from printkit.studio.screens import Address, Download, Posted, Screen, Values, standing
from printkit.studio.sitting import JOINER, Sitting, sealed, seed_in, split, unsealed
from printkit.studio.targets import Targets, close_up, deal_targets, targets

_STRENGTH = Choice("strength", STRENGTH.values, default=FAIR, help=STRENGTH.help)
_NAMELESS = "Player"
_FOR_ONE = {"screen": "On the screen", "real": "Following a real table"}
_FROM_A_BOARD = {"board": "From the board on my table"}
_FOR_SEVERAL = {
    "first": "Against the computer",
    "second": "Computer goes first",
    "screen": "Sharing this screen",
    "real": "Following a real table",
}


def screen(values: Values) -> Screen:
    values = unsealed(values)
    if "puzzle" in values:
        (game,), level = puzzle_games([values.get("game", "")]), LEVEL.parse(values["puzzle"])
        sitting = Sitting.read(values)
        (puzzle,) = puzzles_of(game, level, 1, sitting.seed)
        return _play(values, sitting._replace(log=puzzle.log), [("game", game.id), ("puzzle", level)], puzzle)
    if "resumed" in values:
        _, log, judgement = chosen_game(read_logs(values)[0], values["resumed"])
        session = Session.resume(log.text, judgement)
        text = log.text if session.reads_back() else session.afresh().log_text()
        return _play(Values(), Sitting(text, seed_in(values), is_real=True), [("log", text)])
    if "log" in values:
        origin = [(name, values[name]) for name in ("log", "board") if name in values]
        return _play(values, Sitting.read(values), origin)
    if "game" in values:
        return _set_up(catalog().find(values["game"]), values)
    editable = [game for game in catalog() if game.has(EDITOR)]
    return Screen("games", [], {"puzzles": puzzle_games(), "levels": LEVEL.values, "editable": editable})


def download(values: Values) -> Download:
    table = Sitting.read(unsealed(values)).table()
    return Download(f"{table.match.game.id}.log", table.session.log_text().encode())


def _set_up(game: Game, values: Values) -> Screen:
    is_solitaire, seed = game.players[-1] == 1, seed_in(values)
    form = Posted(values, [("game", game.id)])
    ways = _FOR_ONE if is_solitaire else _FOR_SEVERAL
    way = form.one("way", "How", ways | _FROM_A_BOARD if game.has(EDITOR) else ways)
    strength = FAIR
    if way in ("first", "second"):
        strength = form.option(_STRENGTH) or FAIR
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
            if way == "board" and ("editing" in values or values.get("do") == "start"):
                return _edit(values, form, session.match, given, names)
            sitting = Sitting(session.log_text(), seed, ",".join(computer), way == "real", strength)
            if values.get("do") == "start":
                return _play(Values(), sitting, [("log", sitting.log)])
            taps = Position(sitting).taps
            return Screen(
                "setup",
                form.address,
                context | {"figure": taps.figure, "goal": session.match.players.say(taps.goal())},
            )
    except PrintkitError as error:
        form.refuse(error)
    return Screen("setup", form.address, context)


def _edit(values: Values, form: Posted, match: Match, options: Mapping[str, object], players: str) -> Screen:
    settings = list(form.address)
    tapped = split(values.get("taps")) + tuple(values.getlist("tap"))
    draft = Draft(match, form, tapped[:-1] if values.get("do") == "undo" else tapped)
    address = [*form.address, ("editing", "yes"), ("taps", JOINER.join(draft.tapped))]
    problem = ""
    if values.get("do") == "ask":
        try:
            log = draft.session(options, players).log_text()
            origin = [("log", log), ("board", urlencode(address))]
            return _play(Values({"do": "hint"}), Sitting(log, seed_in(values), is_real=True), origin)
        except PrintkitError as error:
            problem = error.problem if isinstance(error, BadOption) else str(error)
    context = {"game": match.game, "form": form, "problem": problem, "settings": settings}
    return Screen("editor", address, context | draft.context())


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
    if position.sitting.strength != FAIR:
        options.append(("strength", position.sitting.strength))
    return [("game", game.id), ("way", way), *options, ("players", "" if names == _NAMELESS else names)]


def _play(values: Values, sitting: Sitting, origin: Address, puzzle: Puzzle | None = None) -> Screen:
    position = Position(sitting, puzzle)
    problem = advice = ""
    try:
        if "tap" in values:
            position = position.tap(values["tap"])
        elif values.get("do") == "hint" and position.is_to_tap and not position.is_deal:
            advice, hinted = hint(position)
            position.sitting = position.sitting._replace(hinted=hinted)
        else:
            position = position.act(values.get("do", ""), values.get("word", ""))
    except PrintkitError as error:
        problem = str(error)
        position = Position(sitting, puzzle)
    match = position.match
    address = [*origin, *position.sitting.address()]
    is_secret = position.view.has_secrets and match.actor is not None
    shown = position.shown()
    hinted_tap = next_tap(position.sitting.hinted, position.turn)
    score = match.standing.score
    context = {
        "game": match.game,
        "position": position,
        "figure": shown.figure,
        "targets": _targets(position, shown, hinted_tap),
        "hinted_tap": hinted_tap,
        "close_up": close_up(shown, shown.places()),
        "status": _status(position),
        "goal": puzzle.task if puzzle else match.players.say(position.taps.goal()) or match.game.summary,
        "score": match.players.say(sentence(match.rules.describe_score(score))) if score else "",
        "advice": advice,
        "problem": problem,
        "refused": values.get("word", "") if problem else "",
        "editor": dict(origin).get("board"),
        "again": _same_again(position),
        "log": None if is_secret else position.table.session.log_text(),
        "puzzle": puzzle,
        "levels": LEVEL.values,
    }
    return Screen("play", sealed(address) if is_secret else address, context, is_kept=not puzzle)


def _targets(position: Position, shown: AnyTaps, hinted_tap: str) -> Targets:
    if position.is_deal:
        return deal_targets(shown, position.turn)
    return targets(position.match.game, shown, position.turn, hinted_tap)


def _status(position: Position) -> str:
    """Whose turn it is, or how the game ended. One who plays alone needs only the prompt."""
    match = position.match
    if position.is_solved is not None:
        return "Solved!" if position.is_solved else "Not quite."
    if match.actor is None:
        return standing(match)
    if position.turn.roll:
        return match.players.say(f"{who(match.actor)} rolls {position.turn.roll}.")
    if match.rules.seats == 1:
        return ""
    return match.players.say(sentence(match.rules.due(position.view.state)))

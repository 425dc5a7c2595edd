"""Club: an event from its list of names to its last table. Its state is the logs that `pair` reads."""

import re
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from flask import request
from werkzeug.datastructures import FileStorage

from printkit.base.errors import PrintkitError
from printkit.base.language import NAMES
from printkit.base.output import heard_notices
from printkit.base.spreadsheets import to_csv
from printkit.documents.rounds.options import FORMAT, PER_PAGE
from printkit.documents.standings.sections import as_csv, sections, summary
from printkit.games.catalog import catalog
from printkit.model.game import Game
from printkit.model.rules import DRAW
from printkit.paper.settings import INK, PAPER, read_settings
from printkit.play.event import Event
from printkit.play.roll import list_in, read_roll
from printkit.play.rounds import GAME, NEITHER, WINNER, results_for, settings_of
from printkit.referee.counting import BYE, NO_RESULT, Entry
from printkit.referee.judge import judge
from printkit.referee.reading.files import open_log
from printkit.studio.checking import check_room
from printkit.studio.result_sheets import as_file, logs_of, with_cell
from printkit.studio.screens import Download, Posted, Screen, Values, without_flags

Logs = dict[str, str]
"""Each file's text, by its name."""
_SETTINGS = {option.name for game in GAME.games for option in settings_of(game)}
_LIKE_LAST_ROUND = {"players", "game", "shown", *_SETTINGS}
"""The fields that follow the last round, where they are not given."""


class Table(NamedTuple):
    entry: Entry
    results: list[str]
    """As `results_for` orders them; or none, if its players cannot be read."""
    chosen: str
    problem: str


def screen(values: Values) -> Screen:
    logs = _logs(values)
    # Capture's size is no size for Pipelayer.
    if values.get("set-for") != values.get("game"):
        _forget(values, _SETTINGS)
    with heard_notices() as notices:
        problems = _open(logs, values, request.files.getlist("files"))
        try:
            _act(logs, values)
        except PrintkitError as error:
            problems.append(without_flags(str(error)))
        event = _event(logs)
        form = _form(event, values)
        roll: list[str] = []
        try:
            roll = read_roll(values["players"]) if values["players"].strip() else []
        except PrintkitError as error:
            form.refuse(error, "players")
    shown = _shown(event, values)
    form.address += [("shown", str(shown))] if shown != event.last else []
    held = [(key, each) for log in logs.items() for key, each in zip(("name", "log"), log, strict=True)]
    entries = event.entries(shown) if shown else []
    context = {
        "held": held,
        "last": event.last,
        "shown": shown,
        "tables": [_table(each, event) for each in entries if BYE not in each.names],
        "byes": [each for each in entries if BYE in each.names],
        "form": form,
        "roll": roll,
        "problems": problems,
        "notices": notices,
        "standings": sections(event.standings) if event.standings.counted else [],
        "counted": summary(event.standings),
    }
    return Screen("club", [*held, *form.address], context, is_kept=bool(event.last))


def download(values: Values) -> Download:
    logs, wanted = _logs(values), values.get("file")
    if wanted == "event":
        packed = BytesIO()
        with ZipFile(packed, "w") as archive:
            for name, data in (as_file(*log) for log in logs.items()):
                archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
        return Download("event.zip", packed.getvalue())
    event = _event(logs)
    if wanted == "csv":
        return Download.of(as_csv(event.standings), "standings.csv")
    page = {each.keyword: values.get(each.name) or None for each in (PAPER, INK)}
    # Never a path, which the option would read.
    page["lang"] = values["lang"] if values.get("lang") in NAMES else None
    settings = read_settings(page, values.get("title"))
    if wanted == "round":
        from printkit.documents.rounds.pages import render_round

        round = event.round(_shown(event, values))
        document = render_round(round, settings, PER_PAGE.value(values.get(PER_PAGE.name) or None) or 1)
        return Download.of(document, f"{round.name}.pdf")
    from printkit.documents.standings.wall import render_wall

    document = render_wall(event.standings, settings, has_certificates=wanted == "certificates")
    return Download.of(document, "standings.pdf")


def _logs(values: Values) -> Logs:
    return dict(zip(values.getlist("name"), values.getlist("log"), strict=False))


def _event(logs: Logs, roll: list[str] | None = None) -> Event:
    return Event(((name, each) for name, text in logs.items() for each in judge(text, catalog())), roll or ())


def _shown(event: Event, values: Values) -> int:
    number = values.get("shown", type=int)
    return number if number and 0 < number < event.last else event.last


def _open(logs: Logs, values: Values, uploads: list[FileStorage]) -> list[str]:
    """Adds logs, or takes a file with no game in it for the list of names. Gives what went wrong."""
    left_out: dict[str, str] = {}
    for upload in uploads:
        file = upload.filename or "log"
        try:
            opened = open_log(BytesIO(upload.read()))
            found = logs_of(file, opened)
            left_out |= opened.left_out
            if twice := found.keys() & logs.keys():
                raise PrintkitError(f"This event has a {min(twice)} already: tap New event, and open all.")
            check_room(list((logs | found).items()))
            if found:
                logs |= found
                _forget(values, _LIKE_LAST_ROUND)
            else:
                values["players"] = "\n".join(read_roll(list_in(opened)))
        except PrintkitError as error:
            left_out[file] = str(error)
    # An event's folder holds its printed rounds too.
    return [f"{name}: {why}" for name, why in left_out.items() if not name.endswith(".pdf")]


def _forget(values: Values, names: set[str]) -> None:
    for name in names:
        values.poplist(name)


def _act(logs: Logs, values: Values) -> None:
    """Each button names its round or its row, so that a second tap changes nothing."""
    for key, heading in (("result", WINNER), ("moves", "Moves")):
        cell = re.fullmatch(r"(.*)\t([0-9]{1,9})\t(.*)", values.get(key, ""))
        if cell and cell[1] in logs:
            logs[cell[1]] = with_cell(logs[cell[1]], int(cell[2]), heading, cell[3])
    if "pair" in values:
        _pair(logs, values)
    if "unpair" in values:
        _take_back(logs, values["unpair"])


def _pair(logs: Logs, values: Values) -> None:
    event = _event(logs, read_roll(values.get("players", "")))
    if values["pair"] != str(event.last + 1):
        return
    game = _game(values)
    round = event.next_round(
        game, {each.keyword: values.get(each.name) or None for each in settings_of(game)}
    )
    format = "csv" if f"round-{event.last}.csv" in logs else "xlsx"
    name = f"{round.name}.{format}"
    if name in logs:
        raise PrintkitError(f"{name} is here already, but does not have round {round.number} in it.")
    logs[name] = to_csv(round.rows()).decode("utf-8-sig")
    _forget(values, _LIKE_LAST_ROUND)


def _take_back(logs: Logs, number: str) -> None:
    """Only the last round's own sheet, and only while no table has a result."""
    event = _event(logs)
    if number == str(event.last) and not any(map(_is_played, event.entries(event.last))):
        for format in FORMAT.values:
            logs.pop(f"round-{number}.{format}", None)


def _is_played(entry: Entry) -> bool:
    return bool(entry.people) and BYE not in entry.people


def _game(values: Values) -> Game:
    return GAME.value(values.get("game") or None) or GAME.games[0]


def _form(event: Event, values: Values) -> Posted:
    """Until they are changed, the players, the game and its settings are those of the last round."""
    last = event.round(event.last) if event.players() else None
    values.setdefault("players", "\n".join(event.players()))
    values.setdefault("game", last.game.id if last else "")
    form, game = Posted(values, []), _game(values)
    form.text("players", "Players", "")
    form.one("game", "Game", {each.id: each.name for each in GAME.games})
    for option in settings_of(game):
        kept = option.spell(last.values[option.keyword]) if last and last.game is game else ""
        if form.option(option, kept) is None and kept:
            form.address.append((option.name, option.default or ""))
    form.address.append(("set-for", game.id))
    form.option(PER_PAGE)
    form.option(replace(PAPER, help="What is in your printer."), str(read_settings({}).paper))
    form.option(INK)
    form.one("lang", "Language of the pages", NAMES)
    form.text("title", "Title", "Your own heading, such as the name of the class.")
    return form


def _table(entry: Entry, event: Event) -> Table:
    results = results_for((entry.names[0], entry.names[1])) if len(entry.names) == 2 else []
    if not entry.people:
        _, reason, detail = next(each for each in event.standings.uncounted if each.entry is entry)
        return Table(entry, results, "", "" if reason == NO_RESULT else detail)
    if entry.winner:
        chosen = f"{entry.winner} by forfeit" if entry.is_forfeit else entry.winner
    else:
        chosen = DRAW if entry.points_of(entry.people[0]) else NEITHER
    return Table(entry, results, chosen, "")

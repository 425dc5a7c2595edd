"""Check: logs as they are typed, each fault marked where it lies, and the verdicts beside them."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import chain, repeat
from typing import NamedTuple
from urllib.parse import urlencode

from werkzeug.datastructures import FileStorage

from printkit.art.look import Look
from printkit.base.errors import PrintkitError
from printkit.base.options import Whole
from printkit.documents.replay.scenes import draw_position, fault_scene
from printkit.documents.report import Tally
from printkit.documents.standings.sections import as_csv, sections, summary
from printkit.documents.standings.wall import render_wall
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import COLOUR
from printkit.games.catalog import catalog
from printkit.paper.settings import read_settings
from printkit.referee.judge import Judgement, judge
from printkit.referee.narration import heading, suggestions
from printkit.referee.reading.decoding import read_sheets
from printkit.referee.reading.lines import Place, split_lines
from printkit.referee.standings import Standings
from printkit.referee.verdict import Verdict, verdict_of
from printkit.studio.pages import rulebook, rules_address
from printkit.studio.screens import (
    MOST_BYTES,
    TOO_LARGE,
    Address,
    Download,
    Screen,
    Values,
    chosen_format,
    standing,
)

_MOST_EXPLAINED = 10
_MOST_LISTED = 100
_OTHER_FIELDS = 1000


class Log(NamedTuple):
    """A file, or what was typed. Each is judged alone, as `check` judges files."""

    name: str
    text: str
    judgements: list[Judgement]

    def marked_lines(self) -> list[tuple[str, str, str]]:
        """Each line as the text before its fault, the fault, and the rest."""
        places = {each.fault.place.line: each.fault.place for each in self.judgements if each.fault}
        return [_cut(line, places.get(number)) for number, line in enumerate(split_lines(self.text), 1)]


class Rule(NamedTuple):
    title: str
    address: str
    words: str


class Report(NamedTuple):
    number: int
    """Among the games of all the logs."""
    verdict: Verdict
    title: str
    summary: str = ""
    can_replay: bool = False
    rule: Rule | None = None
    figure: Drawing | None = None
    nearest: Sequence[str] = ()


def read_logs(values: Values) -> tuple[list[Log], Address]:
    default = catalog().find_if_named(values.get("game") or None)
    logs = [
        Log(name, text, list(judge(text, catalog(), default)) if name or text.strip() else [])
        for name, text in _named_texts(values)
    ]
    address = [("log", log.text) for log in logs]
    address += [("name", log.name) for log in logs] if any(log.name for log in logs) else []
    return logs, [*address, *([("game", default.id)] if default else [])]


def with_files(values: Values, uploads: Sequence[FileStorage]) -> Values:
    """With each file, or each sheet of a workbook, as one more log; or else named under `refused`."""
    logs = [(name, text) for name, text in _named_texts(values) if text.strip()]
    for upload in uploads:
        try:
            sheets = read_sheets(BytesIO(upload.read())).items()
            more = [(", ".join(filter(None, [upload.filename, sheet])), text) for sheet, text in sheets]
            _check_room([*logs, *more])
            logs += more
        except PrintkitError as error:
            values.add("refused", f"{upload.filename}: {error}")
    values.setlist("name", [name for name, _ in logs])
    values.setlist("log", [text for _, text in logs])
    return values


def _named_texts(values: Values) -> Iterator[tuple[str, str]]:
    return zip(chain(values.getlist("name"), repeat("")), values.getlist("log"), strict=False)


def _check_room(logs: Sequence[tuple[str, str]]) -> None:
    """Every later request sends them all again, encoded, and a workbook's text is larger than its file."""
    sent = [(key, text[:MOST_BYTES]) for log in logs for key, text in zip(("name", "log"), log, strict=True)]
    if len(urlencode(sent)) > MOST_BYTES - _OTHER_FIELDS:
        raise PrintkitError(TOO_LARGE)


def chosen_game(logs: Sequence[Log], number: str | None) -> tuple[int, Log, Judgement]:
    """By its number among the games of all the logs; with none, the last."""
    games = [(log, judgement) for log in logs for judgement in log.judgements]
    if not games:
        raise PrintkitError("There is no game in this log.")
    chosen = Whole("number", 1, len(games), help="").value(number) or len(games)
    return chosen, *games[chosen - 1]


def screen(values: Values) -> Screen:
    if "fix" in values:
        _fix(values)
    logs, address = read_logs(values)
    tally, reports, judgements = Tally(), list[list[Report]](), list[Judgement]()
    faults = 0
    for log in logs:
        reports.append([])
        for judgement in log.judgements:
            judgements.append(judgement)
            verdict = verdict_of(log.name, judgement)
            tally.add(judgement)
            faults += bool(judgement.fault)
            if (faults if judgement.fault else len(judgements)) <= _MOST_LISTED:
                reports[-1].append(_report(len(judgements), verdict, judgement, faults <= _MOST_EXPLAINED))
    standings = _standings(logs)
    faulty = (number for number, each in enumerate(judgements, 1) if each.fault)
    context: dict[str, object] = {
        "first_fault": next(faulty, None),
        "has_several": len(judgements) > 1,
        "logs": list(zip(logs, reports, strict=True)) or [(Log("", "", []), [])],
        "tally": str(tally) if judgements else "",
        "default": values.get("game", ""),
        "refused": " ".join(values.getlist("refused")),
        "standings": sections(standings) if standings.counted else [],
        "counted": summary(standings),
    }
    return Screen("check", address, context, is_kept=bool(judgements))


def download(values: Values) -> Download:
    standings, format = _standings(read_logs(values)[0]), chosen_format(values, ["pdf", "csv"])
    document = as_csv(standings) if format == "csv" else render_wall(standings, read_settings({}))
    return Download.of(document, f"standings.{format}")


def _standings(logs: Sequence[Log]) -> Standings:
    return Standings((log.name or "log", judgement) for log in logs for judgement in log.judgements)


def _report(number: int, verdict: Verdict, judgement: Judgement, is_explained: bool) -> Report:
    match, fault = judgement.match, judgement.fault
    if match is None or (fault and fault.is_in_header):
        return Report(number, verdict, judgement.game.name if judgement.game else "Not a game")
    title = ": ".join(
        [heading(match), *([", ".join(match.players.names)] if match.players.are_named else [])]
    )
    report = Report(number, verdict, title, standing(match), can_replay=verdict.status != "unreadable")
    if fault is None or not is_explained:
        return report
    look = Look(COLOUR, match.players.names)
    figure = (
        fault_scene(match, fault, "", look).drawing
        if fault.rule
        else draw_position(match, len(match.steps), look)
    )
    rule = _rule(fault.rule) if fault.rule else None
    return report._replace(rule=rule, figure=figure, nearest=suggestions(match, fault))


def _rule(permanent_name: str) -> Rule:
    chapter, item = rulebook().rule(permanent_name)
    return Rule(chapter.cite(item), rules_address(chapter.id, item.name), item.opening)


def _fix(values: Values) -> None:
    """Put a step in place of a game's fault: `fix` is the game's number, a space and the step."""
    number, _, word = values["fix"].partition(" ")
    logs, _ = read_logs(values)
    games = ((index, each) for index, log in enumerate(logs) for each in log.judgements)
    for count, (index, judgement) in enumerate(games, 1):
        if str(count) == number and judgement.fault:
            texts, place = [log.text for log in logs], judgement.fault.place
            lines = split_lines(texts[index])
            before, _, after = _cut(lines[place.line - 1], place)
            lines[place.line - 1] = before + word + after
            texts[index] = "\n".join(lines)
            values.setlist("log", texts)


def _cut(line: str, place: Place | None) -> tuple[str, str, str]:
    start = place.column - 1 if place else len(line)
    end = start + len(place.text) if place else start
    return line[:start], line[start:end], line[end:]

"""Check: logs as they are typed, each fault marked where it lies, and the verdicts beside them."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import chain, repeat
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlencode

from flask import request
from werkzeug.datastructures import FileStorage

from printkit.base.errors import PrintkitError
from printkit.base.options import Whole
from printkit.documents.report import Tally
from printkit.documents.standings.sections import as_csv, sections, summary
from printkit.games.catalog import catalog
from printkit.referee.faults import Place
from printkit.referee.judge import Judgement, judge
from printkit.referee.narration import heading, suggestions
from printkit.referee.reading.files import open_log
from printkit.referee.reading.lines import split_lines
from printkit.referee.standings import Standings
from printkit.referee.verdict import Verdict, verdict_of
from printkit.studio.mending import Mend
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

if TYPE_CHECKING:
    from printkit.studio.explaining import Explanation

_EXAMPLE_MARK = "# An example"
_EXAMPLE = f"""{_EXAMPLE_MARK}
Game: Hexapawn
Players: Ann, Bo

Ann: a1-a2
Bo: c3-c1
Ann: a2xb3
Result: Ann
"""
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


class Report(NamedTuple):
    number: int
    """Among the games of all the logs."""
    verdict: Verdict
    title: str
    summary: str = ""
    can_replay: bool = False
    explanation: "Explanation | None" = None
    mends: Sequence[Mend] = ()
    to_play_on: str = ""
    """An unfinished game as a clean log, so that Play's link carries nothing else."""


def read_logs(values: Values) -> tuple[list[Log], Address]:
    default = catalog().find_if_named(values.get("game") or None)
    logs = [
        Log(name, text, list(judge(text, catalog(), default)) if name or text.strip() else [])
        for name, text in _named_texts(values)
    ]
    address = [("log", log.text) for log in logs]
    address += [("name", log.name) for log in logs] if any(log.name for log in logs) else []
    return logs, [*address, *([("game", default.id)] if default else [])]


def _add_files(values: Values, uploads: Sequence[FileStorage]) -> None:
    """Add each file, sheet or attachment as one more log; or else name it under `unread`, with `why`."""
    logs = [(name, text) for name, text in _named_texts(values) if text.strip()]
    unread = _unread(values)
    for upload in uploads:
        file = upload.filename or "A file"
        unread.pop(file, None)
        try:
            texts, left_out = open_log(BytesIO(upload.read()))
            more = [(f"{file}, {part}" if part else file, text) for part, text in texts.items()]
            check_room([*logs, *more])
            logs += more
            unread |= {f"{file}, {part}": reason for part, reason in left_out.items()}
        except PrintkitError as error:
            unread[file] = str(error)
    values.setlist("name", [name for name, _ in logs])
    values.setlist("log", [text for _, text in logs])
    values.setlist("unread", unread)
    values.setlist("why", unread.values())


def _unread(values: Values) -> dict[str, str]:
    """They stay with the logs, so that the standings say what they lack."""
    return dict(zip(values.getlist("unread"), values.getlist("why"), strict=False))


def _named_texts(values: Values) -> Iterator[tuple[str, str]]:
    return zip(chain(values.getlist("name"), repeat("")), values.getlist("log"), strict=False)


def check_room(logs: Sequence[tuple[str, str]]) -> None:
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
    if uploads := request.files.getlist("files"):
        _add_files(values, uploads)
    mended = _mend(values)
    logs, address = read_logs(values)
    judgements = [judgement for log in logs for judgement in log.judgements]
    tally = Tally()
    for judgement in judgements:
        tally.add(judgement)
    unread = _unread(values)
    standings = _standings(logs, unread)
    faulty = (number for number, each in enumerate(judgements, 1) if each.fault)
    is_example = len(logs) == 1 and logs[0].text.startswith(_EXAMPLE_MARK)
    context: dict[str, object] = {
        "first_fault": next(faulty, None),
        "has_several": len(judgements) > 1,
        "logs": list(zip(logs, _reports(logs), strict=True)) or [(Log("", "", []), [])],
        "tally": str(tally) if judgements else "",
        "default": values.get("game", ""),
        "unread": unread,
        "standings": sections(standings) if standings.counted else [],
        "counted": summary(standings),
        "mended": mended,
        "example": _EXAMPLE,
        "is_example": is_example,
    }
    for name, reason in unread.items():
        address += [("unread", name), ("why", reason)]
    address += [("mended", str(mend)) for mend in mended]
    return Screen("check", address, context, is_kept=bool(judgements) and not is_example)


def download(values: Values) -> Download:
    from printkit.documents.standings.wall import render_wall
    from printkit.paper.settings import read_settings

    standings = _standings(read_logs(values)[0], _unread(values))
    format = chosen_format(values, ["pdf", "csv"])
    document = as_csv(standings) if format == "csv" else render_wall(standings, read_settings({}))
    return Download.of(document, f"standings.{format}")


def _standings(logs: Sequence[Log], unread: dict[str, str]) -> Standings:
    judged = [(log.name or "log", judgement) for log in logs for judgement in log.judgements]
    return Standings(judged, None, unread)


def _mend(values: Values) -> list[Mend]:
    """Take the step that was tapped, or undo the last. Gives those that can now be undone, in order."""
    texts = values.getlist("log")
    mended = list(filter(None, map(Mend.read, values.getlist("mended"))))
    mend = Mend.read(values.get("mend", ""))
    if "undo" in values and mended:
        texts = mended.pop().undone().applied(texts) or texts
    elif mend and mend not in mended[-1:] and (changed := mend.applied(texts)):
        texts = changed
        mended.append(mend)
    values.setlist("log", texts)
    while mended and not mended[-1].undone().applied(texts):
        mended.pop()
    return mended


def _reports(logs: Sequence[Log]) -> Iterator[list[Report]]:
    """For each log, those of its games that are listed."""
    games = faults = 0
    for log_number, log in enumerate(logs, 1):
        reports = []
        for judgement in log.judgements:
            games += 1
            if judgement.fault:
                faults += 1
            if (faults if judgement.fault else games) <= _MOST_LISTED:
                report = _report(games, verdict_of(log.name, judgement), judgement)
                if faults <= _MOST_EXPLAINED:
                    report = _explained(report, judgement, log_number)
                reports.append(report)
        yield reports


def _report(number: int, verdict: Verdict, judgement: Judgement) -> Report:
    match, fault = judgement.match, judgement.fault
    if match is None or (fault and fault.is_in_header):
        return Report(number, verdict, judgement.game.name if judgement.game else "Not a game")
    title = heading(match)
    if match.players.are_named:
        title += f": {', '.join(match.players.names)}"
    report = Report(number, verdict, title, standing(match), verdict.status in ("legal", "illegal"))
    if verdict.status == "legal" and match.actor is not None:
        return report._replace(to_play_on=judgement.as_read())
    return report


def _explained(report: Report, judgement: Judgement, log_number: int) -> Report:
    match, fault = judgement.match, judgement.fault
    if match is None or fault is None or fault.is_in_header:
        return report
    from printkit.studio.explaining import explain

    place = fault.place
    mends = [
        Mend(log_number, place.line, place.column, place.text, word) for word in suggestions(match, fault)
    ]
    return report._replace(explanation=explain(match, fault), mends=mends)


def _cut(line: str, place: Place | None) -> tuple[str, str, str]:
    start = place.column - 1 if place else len(line)
    end = start + len(place.text) if place else start
    return line[:start], line[start:end], line[end:]

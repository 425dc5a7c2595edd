"""`printkit check LOG...`."""

import json
import sys
from pathlib import Path

import click

from printkit.cli.console import paint, wants_colour
from printkit.cli.flags import encoding_flag, game_flag, text_flag


@click.command("check")
@click.argument("logs", metavar="LOG...", nargs=-1, required=True)
@game_flag
@encoding_flag
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a game.")
@click.option("-q", "--quiet", is_flag=True, help="Print only the faults.")
@text_flag
def command(
    logs: tuple[str, ...],
    game: str | None,
    encoding: str | None,
    as_json: bool,
    quiet: bool,
    text: Path | None,
) -> int:
    """Referee logged games, and say exactly what is wrong.

    LOG is a file, a folder (its .log, .txt, .csv, .tsv and .xlsx files) or - for standard input. The
    exit code is 0 if every game is legal, 1 if one is illegal, and 2 if one is unreadable.

    \b
    Examples:
      printkit check friday.log
      printkit check club-night/ --json
    """
    from printkit.referee.verdict import EXIT_CODES, status_of, verdict_of
    from printkit.report.reporter import Reporter, Tally
    from printkit.report.sources import judge_sources

    is_coloured = wants_colour() and not as_json
    reporter = Reporter(text, paint) if is_coloured else Reporter(text)
    # click.echo flushes each line, which would be most of the time for a large file.
    show = click.echo if is_coloured else lambda line: sys.stdout.write(f"{line}\n")
    tally, code = Tally(), 0
    for file, judgement in judge_sources(logs, game, encoding):
        if quiet and not judgement.fault:
            continue
        tally.add(judgement)
        if judgement.fault:
            code = max(code, EXIT_CODES[status_of(judgement)])
        show(
            json.dumps(verdict_of(file, judgement).as_dict()) if as_json else reporter.report(file, judgement)
        )
    if tally.counts.total() > 1 and not (as_json or quiet):
        show(str(tally))
    return code

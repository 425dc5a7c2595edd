"""`printkit check LOG...`."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

import click

from printkit.cli.console import paint, say, wants_colour
from printkit.cli.flags import encoding_flag, game_flag, text_flag

_BATCH = 50


@click.command("check")
@click.argument("logs", metavar="LOG...", nargs=-1, required=True)
@game_flag
@encoding_flag
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a game.")
@click.option("--as-read", is_flag=True, help="Print each game as the clean log that was judged.")
@click.option("-q", "--quiet", is_flag=True, help="Print only the faults.")
@text_flag
def command(
    logs: tuple[str, ...],
    game: str | None,
    encoding: str | None,
    as_json: bool,
    as_read: bool,
    quiet: bool,
    text: Path | None,
) -> int:
    """Referee logged games, and say exactly what is wrong.

    LOG is a file, a folder (its .log, .txt, .csv, .tsv, .xlsx, .eml and .zip files) or - for standard input.
    The exit code is 0 if every game is legal or reported, 1 if one is illegal, and 2 if one is unreadable.

    \b
    Examples:
      printkit check friday.log
      printkit check club-night/ --json
    """
    from printkit.documents.report import Reporter, Tally, as_json_line
    from printkit.documents.sources import judge_sources
    from printkit.referee.judge import Judgement
    from printkit.referee.verdict import EXIT_CODES, status_of

    is_coloured = wants_colour() and not as_json
    reporter = Reporter(text, paint) if is_coloured else Reporter(text)
    if as_json and as_read:
        raise click.UsageError("Use --json or --as-read, not both.")
    show: Callable[[str, Judgement], str] = reporter.as_read if as_read else reporter.report
    if as_json:
        show = as_json_line
    judged = (each for each in judge_sources(logs, game, encoding) if each[1].fault or not quiet)
    tally, code = Tally(), 0
    # Judging, reporting and writing one game at a time is markedly slower for a large file.
    while batch := list(islice(judged, _BATCH)):
        said = []
        for file, judgement in batch:
            tally.add(judgement)
            code = max(code, EXIT_CODES[status_of(judgement)]) if judgement.fault else code
            said.append(show(file, judgement))
        say("\n".join(said))
    if tally.counts.total() > 1 and not (as_json or as_read or quiet):
        say(str(tally))
    return code

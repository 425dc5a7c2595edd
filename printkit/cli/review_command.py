"""`printkit review LOG`."""

import json
from pathlib import Path
from textwrap import indent

import click

from printkit.base.options import Whole
from printkit.base.output import choose_format
from printkit.cli.flags import PATH, encoding_flag, game_flag, title_flag, with_flags
from printkit.cli.logs import NUMBER, chosen_game, exit_code, match_to_study, report_fault, verdict_as_dict
from printkit.cli.progress import progress
from printkit.paper.settings import INK, MARGIN, PAPER, read_settings
from printkit.play.hints import wrapped
from printkit.play.review import SECONDS, Review, review
from printkit.referee.match import Match
from printkit.referee.narration import in_a_line, picture

_SECONDS = Whole("seconds", 1, 600, default=str(SECONDS), help="How long to search each position for.")
_FORMATS = ("pdf", "html")


@with_flags([NUMBER, _SECONDS, PAPER, MARGIN, INK])
@click.command("review")
@click.argument("log")
@click.option("-o", "--output", type=PATH, metavar="FILE", help="Also a marked replay, as .pdf or .html.")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict and the review as one JSON object.")
@game_flag
@encoding_flag
@title_flag
def command(
    log: str,
    output: Path | None,
    as_json: bool,
    game: str | None,
    encoding: str | None,
    title: str | None,
    number: str | None,
    seconds: str | None,
    **page: str | None,
) -> int:
    """Show where a game was lost.

    It marks each step that threw away a proved result, and names the steps that it could not judge.
    Where there is luck, it marks only what the player could have known.

    \b
    Examples:
      printkit review friday.log
      printkit review friday.log -o friday.html
    """
    settings = read_settings(page, title)
    limit = _SECONDS.value(seconds) or SECONDS
    format = choose_format(output, _FORMATS) if output else ""
    judgement = chosen_game(log, game, number, encoding)
    match = match_to_study(judgement)
    if not as_json:
        report_fault(log, judgement)
    found = None
    if match:
        with progress(len(match.steps), "Reviewing") as advance:
            found = review(match, limit, advance)
    if as_json:
        reviewed = found.as_dict() if found else None
        click.echo(json.dumps(verdict_as_dict(log, judgement) | {"review": reviewed}))
    elif match and found:
        _show(match, found)
    if output and found:
        from printkit.documents.replay.building import render_replay

        document = render_replay(judgement, format, settings, review=found)
        click.echo(f"Wrote {document.made_from(log).save(output)}.", err=as_json)
    return exit_code(judgement)


def _show(match: Match, found: Review) -> None:
    click.echo(wrapped(in_a_line(match)))
    for slip in found.slips:
        click.echo("\n" + wrapped(f"Step {slip.number}, line {slip.line}: {slip.text}"))
        click.echo("\n" + indent(picture(match, slip.view), "  "))
    click.echo("\n" + "\n".join(map(wrapped, found.summary)))

"""`printkit review LOG`."""

from pathlib import Path
from textwrap import indent

import click

from printkit.base.options import Whole
from printkit.base.output import choose_format
from printkit.cli.flags import PATH, encoding_flag, game_flag, title_flag, with_flags
from printkit.cli.logs import NUMBER, chosen_game, report_fault
from printkit.cli.progress import progress
from printkit.paper.settings import INK, MARGIN, PAPER, read_settings
from printkit.play.hints import wrapped
from printkit.play.review import SECONDS, review
from printkit.referee.narration import in_a_line, picture

_SECONDS = Whole("seconds", 1, 600, default=str(SECONDS), help="How long to search each position for.")
_FORMATS = ("pdf", "html")


@with_flags([NUMBER, _SECONDS, PAPER, MARGIN, INK])
@click.command("review")
@click.argument("log")
@click.option("-o", "--output", type=PATH, metavar="FILE", help="Also a marked replay, as .pdf or .html.")
@game_flag
@encoding_flag
@title_flag
def command(
    log: str,
    output: Path | None,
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
    settings, limit = read_settings(page, title), _SECONDS.value(seconds) or SECONDS
    format = choose_format(output, _FORMATS) if output else ""
    judgement = chosen_game(log, game, number, encoding)
    match, code = judgement.match, report_fault(log, judgement)
    if match is None or (judgement.fault and not judgement.fault.rule):
        return code
    with progress(len(match.steps), "Reviewing") as advance:
        found = review(match, limit, advance)
    click.echo(wrapped(in_a_line(match)))
    for slip in found.slips:
        click.echo("\n" + wrapped(f"Step {slip.number}, line {match.lines[slip.number - 1]}: {slip.text}"))
        click.echo("\n" + indent(picture(match, slip.view), "  "))
    click.echo("\n" + "\n".join(map(wrapped, found.summary)))
    if output:
        from printkit.documents.replay.building import render_replay

        document = render_replay(judgement, format, settings, review=found)
        click.echo(f"Wrote {document.made_from(log).save(output)}.")
    return code

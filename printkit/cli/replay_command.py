"""`printkit replay LOG -o FILE`."""

from pathlib import Path

import click

from printkit.base.options import Whole
from printkit.base.output import choose_format
from printkit.cli.flags import PATH, encoding_flag, game_flag, title_flag, with_flags
from printkit.cli.logs import NUMBER, chosen_game, report_fault
from printkit.model.rules import MOST_STEPS
from printkit.paper.settings import INK, MARGIN, PAPER, read_settings

_EVERY = Whole("every", 1, MOST_STEPS, default="1", help="Draw only every so many steps.")
_AT = Whole("at", 0, MOST_STEPS, help="The step to draw alone, or to open a web page at.")


@with_flags([_EVERY, _AT, NUMBER, PAPER, MARGIN, INK])
@click.command("replay")
@click.argument("log")
@click.option("-o", "--output", type=PATH, metavar="FILE", default="replay.pdf", show_default=True)
@game_flag
@encoding_flag
@title_flag
def command(
    log: str,
    output: Path,
    game: str | None,
    encoding: str | None,
    title: str | None,
    every: str | None,
    at: str | None,
    number: str | None,
    **page: str | None,
) -> int:
    """Draw a recorded game.

    FILE.pdf is a storyboard, FILE.html a page to step through, and FILE.svg or FILE.png one position:
    by default the last. An illegal log is drawn as far as its fault, and the exit code is 1.

    \b
    Examples:
      printkit replay friday.log -o friday.pdf --every 2
      printkit replay friday.log -o opening.png --at 4
    """
    from printkit.documents.replay.building import FORMATS, render_replay

    settings, stride, step = read_settings(page, title), _EVERY.value(every) or 1, _AT.value(at)
    judgement = chosen_game(log, game, number, encoding)
    code = report_fault(log, judgement)
    if judgement.fault is None or judgement.fault.rule:
        document = render_replay(judgement, choose_format(output, FORMATS), settings, every=stride, at=step)
        click.echo(f"Wrote {document.made_from(log).save(output)}.")
    return code

"""`printkit hint LOG`."""

import click

from printkit.cli.flags import game_flag, with_flags
from printkit.cli.logs import NUMBER, chosen_game, report_fault
from printkit.options import Whole
from printkit.play.hints import SECONDS, hint

_SECONDS = Whole("seconds", 1, 600, default=str(SECONDS), help="How long to search for.")


@with_flags([NUMBER, _SECONDS])
@click.command("hint")
@click.argument("log")
@game_flag
def command(log: str, game: str | None, number: str | None, seconds: str | None) -> int:
    """Show what may be played next, and who wins with best play.

    It says who wins only when it has solved the position, and never guesses.

    \b
    Example:
      printkit hint friday.log
    """
    budget = _SECONDS.value(seconds)
    judgement = chosen_game(log, game, number)
    if judgement.match and budget and not judgement.fault:
        click.echo(hint(judgement.match, budget))
    return report_fault(log, judgement)

"""`printkit hint LOG`."""

import click

from printkit.base.options import Whole
from printkit.cli.flags import encoding_flag, game_flag, with_flags
from printkit.cli.logs import NUMBER, chosen_game, report_fault
from printkit.model.rules import MOST_STEPS
from printkit.play.hints import SECONDS, check_at, hint

_SECONDS = Whole("seconds", 1, 600, default=str(SECONDS), help="How long to search for.")
_AT = Whole("at", 0, MOST_STEPS, help="Look at the game after this many steps. By default, after all.")


@with_flags([_AT, NUMBER, _SECONDS])
@click.command("hint")
@click.argument("log")
@game_flag
@encoding_flag
def command(
    log: str, game: str | None, encoding: str | None, at: str | None, number: str | None, seconds: str | None
) -> int:
    """Show what may be played next, and who wins with best play.

    It says who wins only when it has solved the position. Otherwise it offers the computer's step,
    and calls it unproved.

    \b
    Examples:
      printkit hint friday.log
      printkit hint friday.log --at 12
    """
    budget, count = _SECONDS.value(seconds) or SECONDS, _AT.value(at)
    judgement = chosen_game(log, game, number, encoding)
    match, code = judgement.match, report_fault(log, judgement, for_player=True)
    if match is None or (code and count is None):
        return code
    if count is not None:
        check_at(count, len(match.steps))
        match.undo_to(count)
    click.echo(hint(match, budget))
    return code

"""`printkit hint LOG`."""

import json

import click

from printkit.base.options import Whole
from printkit.cli.flags import encoding_flag, game_flag, with_flags
from printkit.cli.logs import NUMBER, chosen_game, exit_code, match_to_study, report_fault, verdict_as_dict
from printkit.model.rules import MOST_STEPS
from printkit.play.hints import SECONDS, check_at, hint, hint_as_dict

_SECONDS = Whole("seconds", 1, 600, default=str(SECONDS), help="How long to search for.")
_AT = Whole("at", 0, MOST_STEPS, help="Look at the game after this many steps. By default, after all.")


@with_flags([_AT, NUMBER, _SECONDS])
@click.command("hint")
@click.argument("log")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict and the hint as one JSON object.")
@game_flag
@encoding_flag
def command(
    log: str,
    as_json: bool,
    game: str | None,
    encoding: str | None,
    at: str | None,
    number: str | None,
    seconds: str | None,
) -> int:
    """Show what may be played next, and who wins with best play.

    It says who wins only when it has solved the position. Otherwise it offers the computer's step,
    and calls it unproved.

    \b
    Examples:
      printkit hint friday.log
      printkit hint friday.log --at 12
    """
    budget = _SECONDS.value(seconds) or SECONDS
    count = _AT.value(at)
    judgement = chosen_game(log, game, number, encoding)
    match = match_to_study(judgement)
    if judgement.fault and count is None:
        match = None
    if as_json:
        found = verdict_as_dict(log, judgement, for_player=True)
    else:
        report_fault(log, judgement, for_player=True)
    if match and count is not None:
        check_at(count, len(match.steps))
        match.undo_to(count)
    if as_json:
        click.echo(json.dumps(found | {"hint": hint_as_dict(match, budget) if match else None}))
    elif match:
        click.echo(hint(match, budget))
    return exit_code(judgement)

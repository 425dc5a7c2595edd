"""`printkit play GAME`."""

from pathlib import Path
from random import randrange

import click

from printkit.catalog import catalog
from printkit.cli.flags import PATH, flag
from printkit.cli.logs import SEED, report_fault
from printkit.errors import PrintkitError, listed
from printkit.play.dialogue import Console, Dialogue
from printkit.play.journal import Journal, free_path
from printkit.play.session import Session
from printkit.play.table import Table, computer_seats
from printkit.report.sources import one_game


def _with_game_flags(command: click.Command) -> click.Command:
    """One flag for each header that any game has."""
    users: dict[str, list[str]] = {}
    for game in catalog():
        for option in game.options:
            users.setdefault(option.name, []).append(game.id)
    headers = (
        click.Option([f"--{name}"], metavar="VALUE", help=f"For {listed(ids, 'and')}.")
        for name, ids in users.items()
    )
    command.params += [flag(SEED), *headers]
    return command


@_with_game_flags
@click.command("play")
@click.argument("game", required=False)
@click.option(
    "-o", "--output", type=PATH, metavar="LOG", help="A new file for the log.  [default: GAME-1.log]"
)
@click.option("--resume", metavar="LOG", help="Go on with the last game in a log.")
@click.option(
    "--computer", metavar="SEAT", multiple=True, help="A seat for the computer: P1 to P4, a name, or all."
)
@click.option("--players", metavar="NAMES", help="The players in order, with commas between.")
def command(
    game: str | None,
    output: Path | None,
    resume: str | None,
    computer: tuple[str, ...],
    players: str | None,
    seed: str | None,
    **headers: str | None,
) -> int:
    """Play any game in the terminal.

    printkit deals, rolls and referees, and saves the log after every step. A game's options are its
    log's headers, which 'printkit rules GAME' explains.

    \b
    Examples:
      printkit play capture --size 3x3 --computer P2
      printkit play --resume capture-1.log --computer P2
    """
    luck = randrange(1_000_000) if seed is None else SEED.parse(seed)
    given = {keyword: value for keyword, value in headers.items() if value is not None}
    if resume is None and game is not None:
        session = Session.start(catalog().find(game), given, players, luck)
        path = free_path(session.match.game, output)
    elif resume is None or game or output or players or given:
        raise PrintkitError("Name a game to start, or give --resume LOG with at most --computer and --seed.")
    else:
        text, judgement, _ = one_game(str(Path(resume).absolute()))
        if judgement.fault or not judgement.match:
            return report_fault(resume, judgement)
        if judgement.match.actor is None:
            raise PrintkitError(
                f"The last game in {resume} is over: start a new one, or see it with 'printkit replay'."
            )
        session, path = Session(text, judgement), Path(resume)
    table = Table(session, computer_seats(session.match, computer), luck)
    Dialogue(table, Journal(path, session), Console(click.echo, input, click.clear)).play()
    return 0

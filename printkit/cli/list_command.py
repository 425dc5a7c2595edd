"""`printkit list`."""

import json
from textwrap import fill

import click

from printkit.base.errors import listed

_WIDTH = 79
_HEADINGS = ("GAME", "NAME", "PLAYERS", "AGE", "MINUTES", "PAPER", "PREPARE")
_NOTES = """\
PAPER is the sheets of A4 that a kit takes, and PREPARE a beginner's minutes
from printer to table: first for the full kit, then for 'printkit kit --quick'.
Ages and times are estimates.

Print a game with 'printkit kit GAME', or one sheet with 'printkit print SHEET'.
For four games on one sheet of paper: 'printkit print sampler'.
To test a printer first: 'printkit print calibration'."""


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON array, one object a game.")
def command(as_json: bool) -> None:
    """List the games, what each takes, and their sheets.

    \b
    Example:
      printkit list
    """
    from dataclasses import asdict

    from printkit.games.catalog import list_games

    games = list_games()
    if as_json:
        click.echo(json.dumps([asdict(game) for game in games], indent=2))
        return
    rows = [
        (
            game.id,
            game.name,
            "-".join(map(str, dict.fromkeys(game.players))),
            f"{game.age}+",
            str(game.minutes),
            f"{game.paper} / {game.quick_paper}",
            f"{game.preparation} / {game.quick_preparation}",
        )
        for game in games
    ]
    widths = [max(map(len, column)) for column in zip(_HEADINGS, *rows, strict=True)]
    heading, *lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in (_HEADINGS, *rows))
    click.echo(heading)
    for game, line in zip(games, lines, strict=True):
        names = f"Also called {listed(game.also_called)}. " if game.also_called else ""
        click.secho(line, bold=True)
        for words in (game.summary, f"{names}Sheets: {', '.join(game.sheets)}."):
            click.echo(
                fill(words, _WIDTH, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False)
            )
    click.echo(f"\n{_NOTES}")

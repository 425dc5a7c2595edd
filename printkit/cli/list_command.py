"""`printkit list`."""

import json

import click


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON array, one object a game.")
def command(as_json: bool) -> None:
    """List the games and their sheets.

    \b
    Example:
      printkit list
    """
    from dataclasses import asdict

    from printkit.catalog import list_games

    games = list_games()
    if as_json:
        click.echo(json.dumps([asdict(game) for game in games], indent=2))
        return
    rows = [("GAME", "NAME", "PLAYERS", "MINUTES", "SHEETS")]
    rows += [
        (
            game.id,
            game.name,
            "-".join(map(str, dict.fromkeys(game.players))),
            str(game.minutes),
            ", ".join(game.sheets),
        )
        for game in games
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
    click.echo("\nPrint a game with 'printkit kit GAME', or one sheet with 'printkit print SHEET'.")
    click.echo("To test a printer first: 'printkit print calibration'.")

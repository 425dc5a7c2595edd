"""`printkit rules GAME [NUMBER]`."""

from pathlib import Path

import click

from printkit.cli.flags import text_flag


@click.command("rules")
@click.argument("game")
@click.argument("number", required=False)
@text_flag
def command(game: str, number: str | None, text: Path | None) -> None:
    """Read a game's rules, or one rule by its number.

    GAME may also be log, decktet, dice or machine, for the book's other chapters.

    \b
    Examples:
      printkit rules hako
      printkit rules capture 3
    """
    from printkit.documents.book.reading import rules_text

    click.echo(rules_text(game, number, text))

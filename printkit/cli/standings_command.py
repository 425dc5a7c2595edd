"""`printkit standings LOG...`."""

import json
from pathlib import Path

import click

from printkit.base.errors import BadOption
from printkit.base.output import choose_format, notice
from printkit.cli.flags import PATH, encoding_flag, title_flag, with_flags
from printkit.paper.settings import INK, LANG, MARGIN, PAPER, read_settings


@with_flags([PAPER, MARGIN, INK, LANG])
@click.command("standings")
@click.argument("logs", metavar="LOG...", nargs=-1, required=True)
@click.option("--game", metavar="GAME", help="Count only this game. Logs that name none are taken for it.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON array, one object a player, best first.")
@click.option("-o", "--output", type=PATH, metavar="FILE", help="A .pdf for the wall, or a .csv.")
@click.option("--certificates", is_flag=True, help="Add a certificate for each player to the PDF.")
@encoding_flag
@title_flag
def command(
    logs: tuple[str, ...],
    game: str | None,
    as_json: bool,
    output: Path | None,
    certificates: bool,
    encoding: str | None,
    title: str | None,
    **page: str | None,
) -> None:
    """Turn an evening's or a season's logs into a table.

    LOG is a file, or a folder with its subfolders. A copy of a game counts once, and one person has one row.
    The table lists all that it leaves out or joins. Games that give their Round get a column for each.

    \b
    Examples:
      printkit standings club-night/
      printkit standings autumn/ --game hako --title "Hako league" -o wall.pdf
    """
    from printkit.documents.sources import standings_of
    from printkit.documents.standings.sections import as_csv, as_text, caveat_lines

    settings, format = read_settings(page, title), output and choose_format(output, ("pdf", "csv"))
    if title and format != "pdf":
        notice("--title is only for a PDF, so it was not used.")
    if certificates and format != "pdf":
        raise BadOption("certificates", "needs a PDF to go in: add -o FILE.pdf.")
    standings = standings_of(logs, game, encoding)
    written = None
    if output and format == "pdf":
        from printkit.documents.standings.wall import render_wall

        written = (
            render_wall(standings, settings, has_certificates=certificates).made_from(*logs).save(output)
        )
    elif output:
        written = as_csv(standings).made_from(*logs).save(output)
    click.echo(json.dumps(standings.as_dicts(), indent=2) if as_json else as_text(standings))
    for line in caveat_lines(standings) if as_json or format == "csv" else ():
        click.echo(line, err=True)
    if written:
        click.echo(f"Wrote {written}.", err=as_json)

"""`printkit kit [GAME...]`."""

import gc
import sys
from pathlib import Path

import click

from printkit.base.errors import counted
from printkit.base.output import save_all
from printkit.cli.flags import PATH, title_flag
from printkit.cli.paper_flags import described, report, take_settings, with_page_flags
from printkit.documents.kit.options import KIT_OPTIONS


@with_page_flags(KIT_OPTIONS)
@click.command("kit")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option(
    "-o",
    "--output",
    type=PATH,
    metavar="DIR",
    default="out",
    show_default=True,
    help="The folder to write to.",
)
@click.option(
    "--with",
    "extras",
    metavar="SHEET,...",
    multiple=True,
    help="More to add: rules for the whole chapter, record for a form and how to log, box, or hako-net.",
)
@click.option(
    "--without", metavar="SHEET,...", multiple=True, help="Sheets that you own and can leave out, or rules."
)
@title_flag
def command(
    games: tuple[str, ...],
    output: Path,
    extras: tuple[str, ...],
    without: tuple[str, ...],
    title: str | None,
    **given: str | None,
) -> None:
    """Print what you play with, rules included, for some games or for all.

    Each game gets DIR/GAME.pdf. Several games also get all.pdf, in which shared pieces appear once,
    and their rules as rules.pdf and rules-booklet.pdf.

    \b
    Examples:
      printkit kit capture --copies 14
      printkit kit donsol --backs long-edge --with rules,record
      printkit kit hexris steve --cards poker --without decktet --paper letter --ink mono
    """
    from concurrent.futures import ProcessPoolExecutor

    from printkit.documents.kit.building import render_kits
    from printkit.games.catalog import catalog

    # A bare --bleed takes the next word for its width, even if that is a game.
    if (word := given["bleed"]) and catalog().get(word):
        games, given["bleed"] = (word, *games), "yes"
    settings = take_settings(given, title)
    gc.disable()  # Nearly all that is drawn is kept to the end, so there is nothing to collect.
    count = len(catalog().select(games))
    bar = click.progressbar(length=count + (count > 1), file=sys.stderr, hidden=not sys.stderr.isatty())
    try:
        with bar, ProcessPoolExecutor(max_workers=1) as pool:
            documents = render_kits(
                games, settings, given, without, lambda: bar.update(1), extras=extras, pool=pool
            )
    finally:
        gc.enable()
    written = save_all(documents, output)
    if len(written) == 1:
        report(written[0])
        return
    click.echo("\n".join(f"  {described(each)} {each.advice}".rstrip() for each in written))
    files = sum(len(each.paths) for each in written)
    pages = counted(sum(each.pages for each in written), "page")
    click.echo(
        f"Wrote {files} files to {output} ({settings.paper.name}, {pages}). Each kit's header "
        "says what to print on card."
    )

"""`printkit kit [GAME...]`."""

import gc
import sys
from collections.abc import Iterable
from copy import copy
from itertools import chain
from pathlib import Path
from typing import Any

import click

from printkit.base.errors import counted
from printkit.base.options import Option
from printkit.base.output import save_all
from printkit.cli.flags import PATH, flag, text_flag, title_flag
from printkit.cli.paper_flags import described, report, take_settings, with_page_flags
from printkit.documents.kit.options import KIT_OPTIONS


class _KitCommand(click.Command):
    """Learns its sheets' flags only when they are typed or asked about, since that loads the kits."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        from printkit.games.catalog import catalog

        command = copy(self)
        games = [game for game in map(catalog().get, args) if game]
        if games:
            from printkit.documents.kit.sheet_options import sheet_options

            command.params = _with_flags(self.params, chain.from_iterable(map(sheet_options, games)))
        known = {name for param in command.get_params(ctx) for name in (*param.opts, *param.secondary_opts)}
        if any(word.startswith("--") and word.partition("=")[0] not in known for word in args):
            from printkit.documents.kit.sheet_options import every_sheet_option

            command.params = _with_flags(command.params, every_sheet_option())
        ctx.command = command
        return click.Command.parse_args(command, ctx, args)


def _with_flags(params: list[click.Parameter], options: Iterable[Option[Any]]) -> list[click.Parameter]:
    by_name = {param.name: param for param in params}
    for option in options:
        by_name.setdefault(option.keyword, flag(option))
    return list(by_name.values())


@with_page_flags(KIT_OPTIONS)
@click.command("kit", cls=_KitCommand)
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
    help="More to add: rules for the whole chapter, record for a form and how to log, box, "
    "hako-net or hako-stickers.",
)
@click.option(
    "--without", metavar="SHEET,...", multiple=True, help="Sheets that you own and can leave out, or rules."
)
@text_flag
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
    and (unless --quick) their rules as rules.pdf and rules-booklet.pdf.

    A kit also takes its sheets' options, such as --size, --board and --edge, and with a box,
    --thickness. 'printkit kit GAME --help' lists that game's.

    \b
    Examples:
      printkit kit --quick
      printkit kit capture --size 4x4 --copies 14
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
        "says how to print it."
    )

"""`printkit book [GAME...] -o FILE`."""

from pathlib import Path

import click

from printkit.base.output import choose_format
from printkit.cli.flags import PATH, text_flag, title_flag, with_flags
from printkit.documents.book.options import BOOK_OPTIONS
from printkit.paper.settings import INK, MARGIN, PAPER, read_settings


@with_flags([*BOOK_OPTIONS, PAPER, MARGIN, INK])
@click.command("book")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option(
    "-o",
    "--output",
    type=PATH,
    metavar="FILE",
    default="rules.pdf",
    show_default=True,
    help="A .pdf or .html file.",
)
@click.option(
    "--templates",
    type=PATH,
    metavar="DIR",
    help="A folder of your own templates, which replace ours file by file.",
)
@text_flag
@title_flag
def command(
    games: tuple[str, ...],
    output: Path,
    alone: bool | None,
    booklet: bool | None,
    large_print: bool | None,
    templates: Path | None,
    text: Path | None,
    title: str | None,
    flip: str | None,
    **page: str | None,
) -> None:
    """Build the rules booklet, for all games or some.

    Its pages are half the size of your paper: A5 for A4, half Letter for Letter. A booklet of more than
    ten sheets comes as several volumes, one after another in the file.

    \b
    Examples:
      printkit book -o rules.pdf
      printkit book hako capture --booklet --flip short-edge -o booklet.pdf
      printkit book capture --alone -o capture.pdf
      printkit book -o rules.html
    """
    from printkit.documents.book.building import FORMATS, render_book

    settings = read_settings(page, title)
    written = render_book(
        choose_format(output, FORMATS),
        games,
        settings,
        booklet=bool(booklet),
        flip=flip,
        large_print=bool(large_print),
        alone=bool(alone),
        text=text,
        templates=templates,
    ).save(output)
    click.echo(f"{written.advice}\nWrote {written}.".strip())

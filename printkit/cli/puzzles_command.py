"""`printkit puzzles GAME...`."""

import json
from pathlib import Path
from random import randrange

import click

from printkit.base.options import resolve
from printkit.base.output import choose_format, notice
from printkit.cli.flags import PATH, text_flag, title_flag, with_flags
from printkit.cli.progress import progress
from printkit.paper.settings import PAGE_OPTIONS, read_settings
from printkit.play.puzzles import OPTIONS, make_puzzles, puzzle_games


@with_flags([*OPTIONS, *PAGE_OPTIONS])
@click.command("puzzles")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("-o", "--output", type=PATH, metavar="FILE", help="[default: puzzles.pdf, unless --json]")
@click.option("--json", "as_json", is_flag=True, help="Print one object a line for each puzzle.")
@text_flag
@title_flag
def command(
    games: tuple[str, ...],
    output: Path | None,
    as_json: bool,
    text: Path | None,
    title: str | None,
    **given: str | None,
) -> None:
    """Make puzzle sheets, with proved answers.

    Capture, Hako, Hexapawn, Pegs, Phutball, Pipelayer and Steve have puzzles; name none for them all.
    FILE.pdf, .svg or .png holds the sheets, then their keys. FILE.log holds the puzzles as logs.

    \b
    Examples:
      printkit puzzles --level beginner
      printkit puzzles capture --level medium -o friday.pdf
      printkit puzzles pegs steve --count 12 --seed 7 --copies 14
    """
    from printkit.documents.worksheets.building import FORMATS, render_puzzles

    values = resolve(OPTIONS, {option.keyword: given.pop(option.keyword) for option in OPTIONS})
    level, count = values["level"], values["count"]
    seed = randrange(1_000_000) if values["seed"] is None else values["seed"]
    chosen = puzzle_games(games)
    settings = read_settings(given, title, text)
    path = output or Path("puzzles.pdf")
    format = choose_format(path, FORMATS)
    if title and (format == "log" or (as_json and not output)):
        notice("--title is only for pages, so it was not used.")
    puzzles = []
    with progress(count * len(chosen), "Setting puzzles") as advance:
        for game in chosen:
            for puzzle in make_puzzles(game, level, count, seed):
                puzzles.append(puzzle)
                advance()
    if as_json:
        click.echo("\n".join(json.dumps(puzzle.as_dict() | {"seed": seed}) for puzzle in puzzles))
    if output or not as_json:
        document = render_puzzles(puzzles, settings, seed, format)
        if values["seed"] is None:
            document = document.one_of_a_kind()
        written = document.save(path)
        click.echo(f"Wrote {written}, from --seed {seed}.", err=as_json)

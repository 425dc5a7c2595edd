"""`printkit pair FOLDER`."""

import os
from collections import defaultdict
from pathlib import Path

import click

from printkit.base.errors import PrintkitError, counted, listed
from printkit.base.output import notice, save_all
from printkit.cli.flags import PATH, encoding_flag, title_flag, with_flags
from printkit.documents.rounds.options import FORMAT, PER_PAGE
from printkit.paper.settings import INK, LANG, MARGIN, PAPER, read_settings
from printkit.play.rounds import GAME, Round, settings_of
from printkit.referee.judge import Judgement

_PAGE = PAPER, MARGIN, INK, LANG


def _with_settings(command: click.Command) -> click.Command:
    """One flag for all the games that have a setting of that name."""
    uses = defaultdict(list)
    for game in GAME.games:
        for option in settings_of(game):
            uses[option.name].append(f"{game.name} [{option.default}]")
    for name, games in uses.items():
        help = f"A setting of {listed(games, 'and')}."
        command.params.append(click.Option([f"--{name}"], metavar="VALUE", help=help))
    return command


@_with_settings
@with_flags([GAME, FORMAT, PER_PAGE, *_PAGE])
@click.command("pair")
@click.argument("folder", type=PATH)
@click.option("--players", type=PATH, metavar="FILE", help="Who plays from now on: a list, or a spreadsheet.")
@encoding_flag
@title_flag
def command(
    folder: Path, players: Path | None, encoding: str | None, title: str | None, **given: str | None
) -> None:
    """Pair the next round of a class's or a club's event.

    Adds round-N.pdf to print, and round-N.xlsx for the results, to FOLDER. Fill in each Winner, and run it
    again. The players, the game, its settings and the format stay as they were, unless you give new ones.

    \b
    Examples:
      printkit pair club --players names.txt --game capture --size 4x4
      printkit pair club
      printkit standings club --certificates -o wall.pdf
    """
    from printkit.documents.rounds.pages import render_round
    from printkit.documents.rounds.results import results_sheet
    from printkit.play.event import Event

    settings = read_settings({each.keyword: given.pop(each.keyword) for each in _PAGE}, title)
    game = GAME.value(given.pop(GAME.keyword))
    format = FORMAT.value(given.pop(FORMAT.keyword))
    per_page = PER_PAGE.value(given.pop(PER_PAGE.keyword)) or 1
    event = Event(_judged(folder, encoding), _roll(players, encoding) if players else ())
    round = event.next_round(game, given)
    if format is None:
        format = "csv" if (folder / f"round-{event.last}.csv").exists() else "xlsx"
    for ending in ("pdf", *FORMAT.values):
        if os.path.lexists(path := folder / f"{round.name}.{ending}"):
            raise PrintkitError(
                f"{path} is there already, but no sheet has the tables of round {round.number}: "
                f"put that sheet back, or remove {path.name} to pair the round afresh."
            )
    documents = {
        f"{round.name}.pdf": render_round(round, settings, per_page),
        f"{round.name}.{format}": results_sheet(round.rows(), round.name, format),
    }
    written = save_all(documents, folder)
    click.echo("\n".join(_lines(round, event.players())))
    click.echo(f"Wrote {listed(written, 'and')}.")


def _judged(folder: Path, encoding: str | None) -> list[tuple[str, Judgement]]:
    from printkit.documents.sources import judge_sources

    if folder.is_file():
        raise PrintkitError(f"{folder} is a file: give the event's folder, and the names with --players.")
    if not any(folder.glob("[!.]*")):
        return []
    return list(
        judge_sources([folder], None, encoding, lambda name, why: notice(f"{name} was not read: {why}"))
    )


def _roll(path: Path, encoding: str | None) -> list[str]:
    from printkit.base.decoding import check_encoding
    from printkit.play.roll import list_in, read_roll
    from printkit.referee.reading.files import open_log

    check_encoding(encoding)
    try:
        with path.open("rb") as stream:
            return read_roll(list_in(open_log(stream, encoding)))
    except OSError as error:
        raise PrintkitError(f"{path} cannot be read ({error.strerror}): check its name.") from None
    except PrintkitError as error:
        raise PrintkitError(f"{path}: {error}") from None


def _lines(round: Round, before: list[str]) -> list[str]:
    now = round.players()
    about = ", ".join(
        [round.game.name, *(f"{key.lower()} {value}" for key, value in round.settings().items())]
    )
    lines = [f"Round {round.number}: {about}, for {counted(len(now), 'player')}. The first named starts."]
    lines += [f"{number:4}  {first} v {second}" for number, (first, second) in enumerate(round.tables, 1)]
    others = {"Bye": round.byes, "No opponent left": round.resting}
    if before:
        others["Joined"] = [name for name in now if name not in before]
        others["Left"] = [name for name in before if name not in now]
    return lines + [f"{what}: {listed(names, 'and')}." for what, names in others.items() if names]

"""What the commands that take one logged game share."""

from typing import TYPE_CHECKING, Any

import click

from printkit.base.options import Whole
from printkit.base.output import printable
from printkit.cli.console import paint, wants_colour

if TYPE_CHECKING:
    from printkit.referee.judge import Judgement
    from printkit.referee.match import Match

NUMBER = Whole("number", 1, 10_000_000, help="Which game, in a file of several. By default the last.")
SEED = Whole("seed", 0, 2**32 - 1, help="Makes the luck the same every time.")


def report_fault(file: str, judgement: "Judgement", *, for_player: bool = False) -> int:
    """Show a game's fault or its notes as `check` would, and return its exit code: 0 if it has no fault.

    For a player, nothing that is shown gives away a hand.
    """
    from printkit.documents.report import Reporter
    from printkit.play.discretion import notes_for_player

    if judgement.fault:
        reporter = Reporter(paint=paint) if wants_colour() else Reporter()
        click.echo(reporter.report(file, judgement, for_player=for_player))
    else:
        for note in notes_for_player(judgement) if for_player else judgement.notes():
            click.echo(printable(f"{file}: {note}"), err=True)
    return exit_code(judgement)


def verdict_as_dict(file: str, judgement: "Judgement", *, for_player: bool = False) -> dict[str, Any]:
    """What `check --json` prints. For a player, it gives away no hand."""
    from printkit.play.discretion import fault_for_player, notes_for_player
    from printkit.referee.verdict import verdict_of

    found = verdict_of(file, judgement).as_dict()
    if for_player:
        found["notes"] = list(notes_for_player(judgement))
        if stop := fault_for_player(judgement):
            found["error"] |= {"column": stop.place.column, "text": stop.place.text, "message": stop.message}
    return found


def match_to_study(judgement: "Judgement") -> "Match | None":
    """An illegal game can be studied as far as its fault. An unreadable one may not be what was played."""
    from printkit.play.session import sound_match

    if judgement.fault is None:
        return sound_match(judgement)
    return judgement.match if judgement.fault.rule else None


def exit_code(judgement: "Judgement") -> int:
    from printkit.referee.verdict import EXIT_CODES, status_of

    return EXIT_CODES[status_of(judgement)]


def chosen_game(log: str, game: str | None, number: str | None, encoding: str | None = None) -> "Judgement":
    from printkit.documents.sources import one_game

    _, judgement, count = one_game(log, game, NUMBER.value(number), encoding)
    if count > 1 and number is None:
        click.echo(
            f"{printable(log)} holds {count:,} games. This is the last; --number picks another.", err=True
        )
    return judgement

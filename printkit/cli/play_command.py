"""`printkit play GAME`."""

import os
import shlex
from pathlib import Path
from random import randrange
from subprocess import list2cmdline
from zipfile import is_zipfile

import click

from printkit.base.errors import PrintkitError, listed
from printkit.base.output import printable
from printkit.cli.dialogue import Console, Dialogue
from printkit.cli.flags import PATH, encoding_flag, flag
from printkit.cli.journal import Journal, free_path
from printkit.cli.logs import SEED, report_fault
from printkit.cli.real_table import RealDialogue, ask_for_deal
from printkit.documents.sources import one_game
from printkit.games.catalog import catalog
from printkit.model.game import Game
from printkit.model.rules import CHANCE, SEATS
from printkit.play.session import Session, sound_match
from printkit.play.strengths import FULL, STRENGTH
from printkit.play.table import GameTable, computer_seats
from printkit.play.view import View


def _with_game_flags(command: click.Command) -> click.Command:
    """One flag for each header that any game has."""
    users: dict[str, list[str]] = {}
    for game in catalog():
        for option in game.options:
            users.setdefault(option.name, []).append(game.id)
    headers = (
        click.Option([f"--{name}"], metavar="VALUE", help=f"For {listed(ids, 'and')}.")
        for name, ids in users.items()
    )
    command.params += [flag(SEED), flag(STRENGTH), *headers]
    return command


@_with_game_flags
@click.command("play")
@click.argument("game", required=False)
@click.option(
    "-o", "--output", type=PATH, metavar="LOG", help="A new file for the log.  [default: GAME-1.log]"
)
@click.option("--resume", metavar="LOG", help="Go on with the last game in a log.")
@click.option(
    "--computer", metavar="SEAT", multiple=True, help="A seat for the computer: P1 to P4, a name, or all."
)
@click.option("--players", metavar="NAMES", help="The players in order, with commas between.")
@click.option("--position", metavar="LINE", help="Start from a position, as a log's Position: header has it.")
@click.option("--real", is_flag=True, help="Follow a game of real cards or dice: ask for each deal and roll.")
@encoding_flag
def command(
    game: str | None,
    output: Path | None,
    resume: str | None,
    computer: tuple[str, ...],
    players: str | None,
    real: bool,
    encoding: str | None,
    seed: str | None,
    strength: str | None,
    position: str | None,
    **headers: str | None,
) -> int:
    """Play any game in the terminal.

    printkit deals, rolls and referees, and saves the log after every step. A game's options are its
    log's headers, which 'printkit rules GAME' explains.

    \b
    Examples:
      printkit play capture --size 3x3 --computer P2 --strength gentle
      printkit play --resume capture-1.log --computer P2
      printkit play donsol --real
    """
    luck = randrange(1_000_000) if seed is None else SEED.parse(seed)
    level = STRENGTH.value(strength) or FULL
    given = {keyword: value for keyword, value in headers.items() if value is not None}
    if resume is None and game is not None:
        chosen = catalog().find(game)
        journal = Journal(free_path(chosen, output), _say)
        try:
            if real:
                session = _start_real(chosen, given, players, position, computer)
            else:
                session = Session.start(chosen, given, players, luck, position)
        except EOFError:
            return 0
    elif resume is None or game or output or players or position or given:
        raise PrintkitError(
            "Name a game to start, or give --resume LOG with no game, -o, --players, --position or headers."
        )
    else:
        # The journal looks first, so that it cannot miss a change made while the log is being judged.
        journal = Journal(Path(resume), _say)
        text, judgement, _ = one_game(str(journal.path.absolute()), encoding=encoding)
        code = report_fault(resume, judgement, for_player=True)
        if code:
            return code
        if sound_match(judgement).actor is None:
            raise PrintkitError(
                f"The last game in {resume} is over: start a new one, or see it with 'printkit replay'."
            )
        session = _with_room(Session.resume(text, judgement), journal)
    table = GameTable(session, computer_seats(session.match, computer), luck, level)
    if real:
        _check_computers_hands(table)
    if resume and not real and session.actor == CHANCE:
        _say("printkit deals and rolls from here. For real cards or dice, quit, and add --real.")
    (RealDialogue if real else Dialogue)(table, journal, _console()).play()
    if session.actor is not None:
        _say(f"To go on: {_command_to_resume(journal, table, real, encoding)}")
    return 0


def _command_to_resume(journal: Journal, table: GameTable, is_real: bool, encoding: str | None) -> str:
    words = ["printkit", "play", "--resume", str(journal.path)]
    if seats := [SEATS[seat] for seat in range(table.rules.seats) if seat not in table.people]:
        words += ["--computer", ",".join(seats)]
    if table.strength != FULL:
        words += ["--strength", table.strength]
    if is_real:
        words.append("--real")
    if encoding and journal.is_as_found:  # What we write is UTF-8.
        words += ["--encoding", encoding]
    return list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _start_real(
    game: Game, given: dict[str, str], players: str | None, position: str | None, computer: tuple[str, ...]
) -> Session:
    # Any refusal comes before the typing.
    computer_seats(Session.start(game, given, players, position=position).match, computer)
    options = ask_for_deal(game, given, _console(), is_needed=bool(computer))
    return Session.start(game, options, players, position=position)


def _check_computers_hands(table: GameTable) -> None:
    for seat in range(table.rules.seats):
        if seat not in table.people and not View(table.match, seat).is_hand_known:
            raise PrintkitError(f"The computer cannot play {SEATS[seat]}: the log does not give that hand.")


def _with_room(session: Session, journal: Journal) -> Session:
    """A workbook, or a log laid out in a way that takes no more lines, goes on in a new file."""
    if not is_zipfile(journal.path) and session.reads_back():
        return session
    session = session.afresh()
    if not session.reads_back():
        raise PrintkitError(
            f"Steps added to {journal.path} would be misread: give its players plainer names."
        )
    journal.move_aside("cannot take more lines")
    return session


def _console() -> Console:
    return Console(_say, _ask, _clear)


def _clear() -> None:
    click.clear()
    click.echo("\033[3J", nl=False)  # Also what has scrolled out of sight.


def _say(text: str) -> None:
    click.echo("\n".join(map(printable, text.split("\n"))))


def _ask(prompt: str) -> str:
    try:
        return input(printable(prompt))
    except OSError:  # The terminal has gone, or the input was never open for reading.
        raise EOFError from None

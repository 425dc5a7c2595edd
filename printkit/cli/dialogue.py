"""The conversation with the people at a table. It talks only through a Console."""

from collections.abc import Callable
from contextlib import suppress
from textwrap import indent
from typing import Any, NamedTuple

from printkit.cli.journal import Journal
from printkit.documents.report import Reporter
from printkit.model.capabilities import Offer
from printkit.model.rules import CHANCE, MOST_STEPS
from printkit.model.wording import sentence
from printkit.play.hints import advice, legal_steps
from printkit.play.table import GameTable, Refused
from printkit.referee.match import Resignation
from printkit.referee.narration import heading, how_it_stands, nearest_steps
from printkit.referee.reading.vocabulary import RESIGN

_MOST_UNATTENDED = 2000
"""Some games need never end, so computers left to themselves stop after this many steps."""
QUIT = ("quit", "exit")
_COMMANDS = {
    "help": "show this",
    "hint": "list the legal steps, and solve the position if that is quick",
    "undo": "take back your last step",
    "resign": "give up",
    "quit": "stop for now; the log is already saved",
}


class Console(NamedTuple):
    say: Callable[[str], None]
    ask: Callable[[str], str]
    """Raises EOFError when there is no more input."""
    clear: Callable[[], None]


class _Undone(Exception):
    """The turn in hand no longer exists."""


class Dialogue:
    """printkit deals and rolls."""

    def __init__(self, table: GameTable, journal: Journal, console: Console) -> None:
        self._table = table
        self._journal = journal
        self._session = table.session
        self._match = table.match
        self._rules = table.rules
        self._console = console
        self._say = console.say
        self._reporter = Reporter()
        self._viewer: int | None = None

    @property
    def _typists(self) -> list[int]:
        """The actors whose steps people type."""
        return self._table.people

    def play(self) -> None:
        """Play until the game ends or the player stops."""
        match = self._match
        self._save()
        self._say(
            f"{heading(match)}. The log is {self._journal.path}."
            + (" Type help for help." if self._typists else "")
        )
        limit = MOST_STEPS if self._table.people else min(MOST_STEPS, len(match.steps) + _MOST_UNATTENDED)
        with suppress(EOFError, KeyboardInterrupt):
            while (actor := match.actor) is not None and len(match.steps) < limit:
                count = len(match.steps)
                with suppress(_Undone):
                    self._turn(actor)
                self._save()
                self._tell_news(count)
        self._save()
        self._say(f"\n{indent(self._table.view.picture(), '  ')}\n" if match.actor is None else "")
        self._say(f"{heading(match)}: {how_it_stands(match)}.")

    def _save(self) -> None:
        """Our own deal alone is never added to a log, which may be of real cards."""
        session = self._session
        typists = self._typists
        movers = map(session.mover_of, range(session.first_step, len(self._match.steps)))
        has_news = session.actor is None or any(mover != CHANCE or mover in typists for mover in movers)
        self._journal.save(session.log_text() if has_news or self._journal.is_new else None)

    def _turn(self, actor: int) -> None:
        if actor == CHANCE:
            self._chance()
        elif actor in self._table.people:
            self._person(actor)
        else:
            self._computer()

    def _chance(self) -> None:
        self._table.advance()

    def _computer(self) -> None:
        self._table.advance()

    def _tell_news(self, first: int) -> None:
        for index in range(max(0, first), len(self._match.steps)):
            self._say(self._table.news(index))

    def _person(self, seat: int) -> None:
        self._hand_over()
        self._say(f"\n{indent(self._table.view.picture(), '  ')}\n")
        self._say(self._due())
        self._choose(seat)

    def _due(self) -> str:
        return self._match.players.say(sentence(self._rules.due(self._match.state)))

    def _choose(self, seat: int) -> None:
        offer = self._table.rolled()
        commitments = () if offer else self._table.commitments()
        commitment = None
        while commitments and commitment not in commitments:
            self._say(f"First choose one of: {' '.join(commitments)}")
            commitment = self._ask(seat, None).lower()
            if commitment == RESIGN and self._try(commitment, seat, None):
                return
        offer = offer or self._table.offer(commitment)
        if offer:
            self._say(self._match.players.say(offer.news))
        while not self._try(self._ask(seat, offer), seat, offer):
            pass

    def _hand_over(self) -> None:
        """Keep one person's secrets off the screen while another looks at it."""
        view = self._table.view
        if view.has_secrets and len(self._table.people) > 1 and view.seat not in (None, self._viewer):
            self._console.clear()
            self._tell_news(len(self._match.steps) - 2 * self._rules.seats)
            self._console.ask(f"Pass to {self._match.players.name(view.seat or 0)}, then press Enter. ")
            self._viewer = view.seat

    def _ask(self, seat: int, offer: Offer[Any] | None, *, is_midway: bool = False) -> str:
        """The next thing typed that is not a command. Midway through a bracket, undo drops only that."""
        name = self._match.players.name(seat) if self._rules.seats > 1 and seat != CHANCE else ""
        while True:
            typed = self._console.ask("... " if is_midway else f"{name}> ").strip()
            match typed.lower():
                case word if word in QUIT:
                    raise EOFError
                case "help" | "?":
                    self._help()
                case "hint" if seat == CHANCE:
                    self._say("There is nothing to choose until you have typed what came up.")
                case "hint":
                    self._say(legal_steps(self._rules, self._steps(offer)))
                    self._say(advice(self._match, self._table.strategy, offer=offer))
                case "undo" if is_midway:
                    self._say("Took back the unfinished bracket.")
                    raise _Undone
                case "undo":
                    step = self._table.undo(self._typists)
                    self._say(f"Took back {step}." if step else "There is no step of yours to take back.")
                    if step:
                        raise _Undone
                case "":
                    pass
                case _:
                    return typed

    def _help(self) -> None:
        game = self._match.game
        words = [(word, meaning) for word, meaning in game.words if word[0] != "[" or CHANCE in self._typists]
        entries = [*words, *_COMMANDS.items()]
        self._say("\n".join(f"  {word:13} {meaning}" for word, meaning in entries))
        self._say(f"For the rules: printkit rules {game.id}")

    def _steps(self, offer: Offer[Any] | None) -> Any:
        return offer.steps if offer else self._table.view.legal()

    def _try(self, typed: str, seat: int, offer: Offer[Any] | None) -> bool:
        """Take the steps on a line for as long as the turn lasts. True if any was taken."""
        match = self._match
        count = len(match.steps)
        if offer and typed.lower() != RESIGN and "-" not in typed:
            typed = offer.prefix + typed
        try:
            for step, is_chance in self._table.read(typed):
                if match.actor not in self._line_takers(seat) or (offer and len(match.steps) > count):
                    self._say("The rest of that line was not played.")
                    break
                if is_chance and CHANCE not in self._typists:
                    raise Refused("Type only your own steps: printkit deals and rolls.")
                typed = self._session.spell(step)
                self._take(step, is_chance, offer)
        except Refused as error:
            self._refuse(error, typed, offer)
        return len(match.steps) > count

    def _line_takers(self, seat: int) -> list[int]:
        """Whose steps may share a line that this actor began: never two players'."""
        return [each for each in self._typists if each in (seat, CHANCE) or self._rules.seats == 1]

    def _take(self, step: Any, is_chance: bool, offer: Offer[Any] | None) -> None:
        self._table.take(
            step, is_chance=is_chance
        )  # A broken rule is the better explanation, if there is one.
        if offer and step not in offer.steps and not isinstance(step, Resignation):
            self._session.undo()
            raise Refused(f"That is not what was rolled. {self._match.players.say(offer.news)}")

    def _refuse(self, error: Refused, word: str, offer: Offer[Any] | None) -> None:
        lines = [error.message]
        if error.rule:
            lines.append(indent(self._reporter.rule(error.rule), "  "))
        if nearest := nearest_steps(self._rules, self._steps(offer), word):
            lines.append(f"  Try: {', '.join(nearest)}")
        self._say("\n".join(lines))

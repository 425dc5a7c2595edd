"""The conversation with the people at a table. It talks only through a Console."""

from collections.abc import Callable
from contextlib import suppress
from textwrap import indent
from typing import Any, NamedTuple

from printkit.check.narration import heading, how_it_stands, nearest_steps, picture
from printkit.check.report import Reporter
from printkit.play.hints import advice, legal_steps, view_of
from printkit.play.table import Table
from printkit.referee.entries import Entry, Kind
from printkit.referee.faults import Stop
from printkit.referee.rules import CHANCE, MOST_STEPS, Offer
from printkit.referee.vocabulary import RESIGN
from printkit.referee.wording import sentence

_MOST_UNATTENDED = 2000
"""Some games need never end, so computers left to themselves stop after this many steps."""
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
    def __init__(self, table: Table, console: Console) -> None:
        self._table = table
        self._match = table.match
        self._rules = table.rules
        self._console = console
        self._say = console.say
        self._reporter = Reporter()
        self._viewer: int | None = None

    def play(self) -> None:
        """Play until the game ends or the player stops."""
        table, match = self._table, self._match
        table.journal.save()
        self._say(
            f"{heading(match)}. The log is {table.journal.path}."
            + " Type help for help." * bool(table.people)
        )
        limit = MOST_STEPS if table.people else min(MOST_STEPS, len(match.entries) + _MOST_UNATTENDED)
        with suppress(EOFError, KeyboardInterrupt):
            while (actor := match.actor) is not None and len(match.entries) < limit:
                with suppress(_Undone):
                    self._turn(actor)
        is_over = match.actor is None
        self._say(f"\n{indent(picture(match, match.state), '  ')}\n" if is_over else "")
        self._say(f"{heading(match)}: {how_it_stands(match)}.")
        if not is_over:
            self._say(f"To go on: printkit play --resume {table.journal.path}")

    def _turn(self, actor: int) -> None:
        table, count = self._table, len(self._match.entries)
        if actor == CHANCE:
            table.roll()
        elif actor in table.people:
            self._person(actor)
        else:
            table.play_computer(actor)
        self._tell_news(count)

    def _tell_news(self, first: int) -> None:
        for index in range(max(0, first), len(self._match.entries)):
            self._say(self._table.news(index))

    def _person(self, seat: int) -> None:
        match, rules = self._match, self._rules
        self._hand_over(seat)
        self._say(f"\n{indent(picture(match, view_of(match)), '  ')}\n")
        self._say(match.players.say(sentence(rules.due(match.state))))
        openings, opening = rules.openings(match.state), None
        while openings and opening not in openings:
            self._say(f"First choose one of: {' '.join(openings)}")
            opening = self._ask(seat, None).lower()
            if opening == RESIGN and self._try(opening, seat, None):
                return
        offer = rules.offer(match.state, opening, self._table.rng())
        if offer:
            self._say(match.players.say(offer.news))
        while not self._try(self._ask(seat, offer), seat, offer):
            pass

    def _hand_over(self, seat: int) -> None:
        """Keep one person's secrets off the screen while another looks at it."""
        match = self._match
        if len(self._table.people) > 1 and seat != self._viewer and view_of(match) != match.state:
            self._console.clear()
            self._tell_news(len(match.entries) - 2 * self._rules.seats)
            self._console.ask(f"Pass to {match.players.name(seat)}, then press Enter. ")
        self._viewer = seat

    def _ask(self, seat: int, offer: Offer[Any] | None) -> str:
        """The next thing typed that is not a command."""
        prompt = f"{self._match.players.name(seat) if self._rules.seats > 1 else ''}> "
        while True:
            typed = self._console.ask(prompt).strip()
            match typed.lower():
                case "quit" | "exit":
                    raise EOFError
                case "help" | "?":
                    self._help()
                case "hint":
                    self._say(legal_steps(self._rules, self._steps(offer)))
                    self._say(advice(self._match, self._table.strategy))
                case "undo":
                    word = self._table.undo()
                    self._say(f"Took back {word}." if word else "There is no step of yours to take back.")
                    if word:
                        raise _Undone
                case "":
                    pass
                case _:
                    return typed

    def _help(self) -> None:
        game = self._match.setup.game
        entries = [*((word, meaning) for word, meaning in game.words if word[0] != "["), *_COMMANDS.items()]
        self._say("\n".join(f"  {word:14}{meaning}" for word, meaning in entries))
        self._say(f"For the rules: printkit rules {game.id}")

    def _steps(self, offer: Offer[Any] | None) -> Any:
        return offer.steps if offer else self._rules.steps(view_of(self._match))

    def _try(self, typed: str, seat: int, offer: Offer[Any] | None) -> bool:
        """Take the steps on a line for as long as the turn lasts. True if any was taken."""
        match, count = self._match, len(self._match.entries)
        if offer and typed.lower() != RESIGN and "-" not in typed:
            typed = offer.prefix + typed
        try:
            entries = self._table.read(typed, seat)
            if not entries:
                self._say("That is not a step. Type help to see what steps look like.")
            for entry in entries:
                if match.actor != seat or (offer and len(match.entries) > count):
                    self._say("The rest of that line was not played.")
                    break
                self._check_allowed(entry, offer)
                self._table.record(entry)
        except Stop as fault:
            rule = [indent(self._reporter.rule(fault.rule), "  ")] if fault.rule else []
            nearest = nearest_steps(self._rules, self._steps(offer), fault.place.text)
            self._say("\n".join([fault.message, *rule, f"  Try: {', '.join(nearest)}"]))
        return len(match.entries) > count

    def _check_allowed(self, entry: Entry, offer: Offer[Any] | None) -> None:
        kind, step, row, index = entry
        if kind not in (Kind.CHOICE, Kind.RESIGN):
            raise Stop(row.place(index), "Type only your own steps: printkit deals and rolls.")
        if offer and kind is Kind.CHOICE and step not in offer.steps:
            self._match.play([entry])  # A broken rule is the better explanation, if there is one.
            self._match.undo_to(len(self._match.entries) - 1)
            raise Stop(
                row.place(index), f"That is not what was rolled. {self._match.players.say(offer.news)}"
            )

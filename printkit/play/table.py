"""A game in progress between people and the computer. It talks only through a Console."""

from collections.abc import Callable, Container
from itertools import islice
from random import Random
from textwrap import indent
from typing import Any, NamedTuple

from printkit.check.narration import heading, how_it_stands, narrate, nearest_steps, picture
from printkit.check.report import Reporter
from printkit.play.hints import advice, legal_steps, strategy_for, view_of
from printkit.play.journal import Journal
from printkit.referee.entries import Entry, EntryReader, Kind
from printkit.referee.faults import Stop
from printkit.referee.lines import Line
from printkit.referee.rules import CHANCE, MOST_STEPS, Offer
from printkit.referee.wording import sentence

_MOST_WEIGHED = 3000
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


class Table:
    def __init__(self, journal: Journal, computers: Container[int], seed: int, console: Console) -> None:
        self._journal = journal
        self._match = journal.match
        self._rules = journal.match.rules
        self._people = [seat for seat in range(self._rules.seats) if seat not in computers]
        self._seed = seed
        self._console = console
        self._strategy = strategy_for(journal.match)
        self._reporter = Reporter()
        self._viewer: int | None = None

    def play(self) -> None:
        """Play until the game ends or the player stops."""
        match, say = self._match, self._console.say
        self._journal.save()
        say(
            f"{heading(match)}. The log is {self._journal.path}."
            + " Type help for help." * bool(self._people)
        )
        limit = MOST_STEPS if self._people else min(MOST_STEPS, len(match.entries) + _MOST_UNATTENDED)
        try:
            while (actor := match.actor) is not None and len(match.entries) < limit:
                try:
                    self._turn(actor)
                except _Undone:
                    self._journal.save()
            say(f"\n{indent(picture(match, match.state), '  ')}\n")
        except (EOFError, KeyboardInterrupt):
            say("")
        say(f"{heading(match)}: {how_it_stands(match)}.")
        if match.actor is not None:
            say(f"To go on: printkit play --resume {self._journal.path}")

    def _rng(self, purpose: str) -> Random:
        """One for each step, so that neither undo nor resuming changes the luck."""
        return Random(f"{self._seed} {len(self._match.entries)} {purpose}")

    def _turn(self, actor: int) -> None:
        if actor == CHANCE:
            self._take(self._rules.spell(self._rules.roll(self._match.state, self._rng("chance"))), None)
        elif actor in self._people:
            self._person(actor)
        else:
            self._computer(actor)

    def _computer(self, seat: int) -> None:
        rules, view, rng = self._rules, view_of(self._match), self._rng("computer")
        openings = rules.openings(view)
        opening = self._strategy.choose_opening(view, openings, rng) if openings else None
        offer = rules.offer(self._match.state, opening, self._rng("chance"))
        steps = offer.steps if offer else list(islice(rules.steps(view), _MOST_WEIGHED))
        self._take(rules.spell(self._strategy.play(view, steps, rng)), seat)

    def _person(self, seat: int) -> None:
        match, rules, say = self._match, self._rules, self._console.say
        self._hand_over(seat)
        say(f"\n{indent(picture(match, view_of(match)), '  ')}\n")
        say(match.players.say(sentence(rules.due(match.state))))
        openings, opening = rules.openings(match.state), None
        while openings and opening not in openings:
            say(f"First choose one of: {' '.join(openings)}")
            opening = self._ask(seat, None).lower()
            if opening == "resign":
                return self._take(opening, seat)
        offer = rules.offer(match.state, opening, self._rng("chance"))
        if offer:
            say(match.players.say(offer.news))
        while not self._try(self._ask(seat, offer), seat, offer):
            pass
        return None

    def _hand_over(self, seat: int) -> None:
        """Keep one person's secrets off the screen while another looks at it."""
        if len(self._people) > 1 and seat != self._viewer and view_of(self._match) != self._match.state:
            self._console.clear()
            for index in range(
                max(0, len(self._match.entries) - 2 * self._rules.seats), len(self._match.entries)
            ):
                self._console.say(self._news(index))
            self._console.ask(f"Pass to {self._match.players.name(seat)}, then press Enter. ")
        self._viewer = seat

    def _ask(self, seat: int, offer: Offer[Any] | None) -> str:
        """The next thing typed that is not a command."""
        match, say = self._match, self._console.say
        while True:
            typed = self._console.ask(
                f"{match.players.name(seat) if self._rules.seats > 1 else ''}> "
            ).strip()
            match typed.lower():
                case "quit" | "exit":
                    raise EOFError
                case "help" | "?":
                    entries = [
                        *((w, meaning) for w, meaning in match.setup.game.words if w[0] != "["),
                        *_COMMANDS.items(),
                    ]
                    say("\n".join(f"  {word:14}{meaning}" for word, meaning in entries))
                    say(f"For the rules: printkit rules {match.setup.game.id}")
                case "hint":
                    say(legal_steps(self._rules, offer.steps if offer else self._rules.steps(view_of(match))))
                    say(advice(match, self._strategy))
                case "undo":
                    self._undo()
                case "":
                    pass
                case _:
                    return typed

    def _undo(self) -> None:
        entries = self._match.entries
        for index in reversed(range(self._journal.first_step, len(entries))):
            if entries[index][2].seat in self._people:
                self._console.say(f"Took back {self._rules.spell(entries[index][1])}.")
                self._match.undo_to(index)
                raise _Undone
        self._console.say("There is no step of yours to take back.")

    def _try(self, typed: str, seat: int, offer: Offer[Any] | None) -> bool:
        """Take the steps on a line for as long as the turn lasts. True if any was taken."""
        match, count = self._match, len(self._match.entries)
        if offer and typed.lower() != "resign" and not typed.lower().startswith(offer.prefix):
            typed = offer.prefix + typed
        try:
            for entry in self._read(typed, seat):
                if entry[0] not in (Kind.CHOICE, Kind.RESIGN):
                    raise Stop(
                        entry[2].place(entry[3]), "Type only your own steps: printkit deals and rolls."
                    )
                if match.actor != seat or (offer and len(match.entries) > count):
                    self._console.say("The rest of that line was not played.")
                    break
                self._check_offered(entry, offer)
                self._record(entry)
        except Stop as fault:
            self._explain(fault, offer)
        return len(match.entries) > count

    def _check_offered(self, entry: Entry, offer: Offer[Any] | None) -> None:
        if offer and entry[0] is Kind.CHOICE and entry[1] not in offer.steps:
            self._match.play([entry])  # A broken rule is the better explanation, if there is one.
            self._match.undo_to(len(self._match.entries) - 1)
            raise Stop(
                entry[2].place(entry[3]),
                f"That is not what was rolled. {self._match.players.say(offer.news)}",
            )

    def _explain(self, fault: Stop, offer: Offer[Any] | None) -> None:
        match = self._match
        rule = [indent(self._reporter.rule(fault.rule), "  ")] if fault.rule else []
        steps = offer.steps if offer else self._rules.steps(view_of(match))
        nearest = nearest_steps(self._rules, steps, fault.place.text) if match.actor == self._viewer else []
        self._console.say(
            "\n".join([fault.message, *rule, *[f"  Try: {', '.join(nearest)}"] * bool(nearest)])
        )

    def _read(self, text: str, seat: int | None) -> list[Entry]:
        """Every step goes through the log reader, so the saved log means just what was played."""
        line = Line(self._journal.next_line, text)
        entries = list(EntryReader(self._match.setup._replace(opening=None), [line]))
        for _, _, row, _ in entries:
            row.seat = seat
        return entries

    def _take(self, word: str, seat: int | None) -> None:
        for entry in self._read(word, seat):
            self._record(entry)

    def _record(self, entry: Entry) -> None:
        self._match.play([entry])
        self._journal.save()
        self._console.say(self._news(len(self._match.entries) - 1))

    def _news(self, index: int) -> str:
        match = self._match
        before = match.states[index]
        secret = self._rules.secret_of(before) if match.entries[index][0] is Kind.CHANCE else None
        if secret is None or self._people in ([], [secret]):
            return narrate(match, index)
        return match.players.say(sentence(self._rules.due(before)))

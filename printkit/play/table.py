"""A game in progress: whose turn it is, the luck, the computer, and the log."""

from collections.abc import Container
from itertools import islice
from random import Random

from printkit.check.narration import narrate
from printkit.play.hints import strategy_for, view_of
from printkit.play.journal import Journal
from printkit.referee.entries import Entry, EntryReader, Kind
from printkit.referee.lines import Line
from printkit.referee.rules import who

_MOST_WEIGHED = 3000


class Table:
    def __init__(self, journal: Journal, computers: Container[int], seed: int) -> None:
        self.journal = journal
        self.match = journal.match
        self.rules = journal.match.rules
        self.people = [seat for seat in range(self.rules.seats) if seat not in computers]
        self.strategy = strategy_for(journal.match)
        self._seed = seed
        self.match.settle(self.strategy.settle(self.match.state))

    def rng(self, purpose: str = "chance") -> Random:
        """One for each step, so that neither undo nor resuming changes the luck."""
        return Random(f"{self._seed} {len(self.match.entries)} {purpose}")

    def roll(self) -> None:
        self._take(self.rules.spell(self.rules.roll(self.match.state, self.rng())), None)

    def play_computer(self, seat: int) -> None:
        rules, view, rng = self.rules, view_of(self.match), self.rng("computer")
        openings = rules.openings(view)
        opening = self.strategy.choose_opening(view, openings, rng) if openings else None
        offer = rules.offer(self.match.state, opening, self.rng())
        steps = offer.steps if offer else list(islice(rules.steps(view), _MOST_WEIGHED))
        self._take(rules.spell(self.strategy.play(view, steps, rng)), seat)

    def read(self, text: str, seat: int | None) -> list[Entry]:
        """Every step goes through the log reader, so the saved log means just what was played."""
        entries = list(
            EntryReader(self.match.setup._replace(opening={}), [Line(self.journal.next_line, text)])
        )
        for _, _, row, _ in entries:
            row.seat = seat
        return entries

    def record(self, entry: Entry) -> None:
        """Take a step and save the log, or raise Stop."""
        self.match.play([entry])
        self.match.settle(self.strategy.settle(self.match.state))
        self.journal.save()

    def undo(self) -> str | None:
        """Take back a person's last step and all that followed it. Returns that step, if there is one."""
        entries = self.match.entries
        for index in reversed(range(self.journal.first_step, len(entries))):
            _, step, row, _ = entries[index]
            if row.seat in self.people:
                self.match.undo_to(index)
                self.journal.save()
                return self.rules.spell(step)
        return None

    def news(self, index: int) -> str:
        """What a step did, as far as everyone at the screen may know."""
        match, before = self.match, self.match.states[index]
        secret = self.rules.secret_of(before) if match.entries[index][0] is Kind.CHANCE else None
        if secret is None or self.people in ([], [secret]):
            return narrate(match, index)
        return match.players.say(f"{who(secret)} draws, in secret.")

    def _take(self, word: str, seat: int | None) -> None:
        for entry in self.read(word, seat):
            self.record(entry)

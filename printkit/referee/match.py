"""One game in progress: takes entries, keeps the position, and enforces what all games share."""

from collections.abc import Iterable
from typing import Any

from printkit.referee.claims import Claim
from printkit.referee.entries import Entry, Kind
from printkit.referee.faults import LogRule, Stop
from printkit.referee.rules import CHANCE, SEATS, UNFINISHED, Illegal, Standing, Unreadable, who
from printkit.referee.setup import Setup
from printkit.referee.wording import describe_outcome


class Match:
    """The steps taken so far, and the position after each."""

    def __init__(self, setup: Setup, memory: Any = None) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.players = setup.players
        self.state = self.rules.start_after(memory)
        self._states = [self.state]
        self.entries: list[Entry] = []
        self.claims: list[Claim] = []
        self.declared: str | None = None
        """An outcome that a resignation or a claim gave, rather than the position."""
        self.resigned: int | None = None
        self.refused: Entry | None = None
        self.has_names = False

    @property
    def states(self) -> list[Any]:
        """The start, then the position after each entry. Checking seldom needs them, so they are replayed."""
        for kind, step, _, _ in self.entries[len(self._states) - 1 :]:
            last = self._states[-1]
            self._states.append(last if kind is Kind.RESIGN else self.rules.apply(last, step))
        return self._states

    @property
    def actor(self) -> int | None:
        return None if self.declared else self.rules.actor(self.state)

    @property
    def standing(self) -> Standing:
        standing = self.rules.standing(self.state)
        return standing._replace(outcome=self.declared) if self.declared else standing

    def play(self, entries: Iterable[Entry]) -> None:
        """Take each entry in turn, and raise Stop at the first fault."""
        # Every step of every log passes through this loop, so it keeps to local names.
        actor_of, apply = self.rules.actor, self.rules.apply
        keep, state = self.entries.append, self.state
        plain = None if self.declared else Kind.CHOICE
        anyone = frozenset(range(self.rules.seats))
        for entry in entries:
            kind, step, row, index = entry
            try:
                actor = actor_of(state)
                if (
                    kind is not plain or (actor not in anyone if row.seat is None else actor != row.seat)
                ) and not self._admit(entry):
                    plain = None if self.declared else plain
                    continue
                self.state = state = apply(state, step)
            except Illegal as error:
                self.refused = entry
                raise self._stop_for(error, entry) from None
            except Unreadable as error:
                raise Stop(row.place(index), error.message) from None
            keep(entry)

    def remarks(self) -> tuple[str, ...]:
        """Warnings about a log that is legal, but may not say what was meant."""
        remarks = self.rules.remarks(self.state, named=self.has_names)
        if self.actor is not None and (outcome := self.rules.possible_outcome(self.state)):
            remarks += (f"It may be over ({describe_outcome(outcome)}): a 'Result:' line would settle it.",)
        return tuple(map(self.players.say, remarks))

    def settle(self, state: Any) -> None:
        """Replace the position with one that the same steps could have given."""
        self.states[-1] = self.state = state

    def undo_to(self, count: int) -> None:
        """Take back all but the first entries."""
        del self.states[count + 1 :], self.entries[count:]
        self.state = self.states[count]
        self.declared = self.resigned = self.refused = None

    def check_claims(self) -> None:
        """Hold each `Result:` and `Score:` against the steps."""
        for claim in self.claims:
            if claim.outcome and self.actor is not None:
                self.declared = self._settled(claim.outcome)
            standing = self.standing
            if claim.outcome and claim.outcome != standing.outcome:
                message = f"This says that {describe_outcome(claim.outcome)}, but {self._truth()}."
                raise Stop(claim.header.value_place(), self.players.say(message), LogRule.RESULT)
            if claim.score is not None and not _is_score(claim, standing.score):
                truth = "-".join(map(str, standing.score))
                meaning = self.setup.game.score
                message = (
                    f"The steps make the score {truth} ({meaning})." if truth else "This game has no score."
                )
                raise Stop(claim.header.value_place(), message, LogRule.SCORE)

    def _settled(self, outcome: str) -> str | None:
        return outcome if outcome == self.rules.possible_outcome(self.state) else None

    def _truth(self) -> str:
        outcome = self.standing.outcome
        if outcome == UNFINISHED:
            return f"the game is not over: {self.rules.due(self.state)}"
        return f"by the steps {describe_outcome(outcome)}"

    def _admit(self, entry: Entry) -> bool:
        """Deal with anything but the right player's choice. True if the rules should now apply it."""
        kind, step, row, _ = entry
        actor = self.actor
        if kind is Kind.CLAIM:
            self.claims.append(step)
            return False
        if kind is Kind.WINNER:
            self._close(step)
            return False
        if actor is None:
            ending = describe_outcome(self.standing.outcome)
            raise Illegal(LogRule.GAME_OVER, f"The game was already over{self._last_line()}: {ending}.")
        if kind is Kind.RESIGN:
            self._resign(actor if row.seat is None else row.seat)
            self.entries.append(entry)
            return False
        due = self.rules.due(self.state)
        if (kind is Kind.CHANCE) != (actor == CHANCE):
            wanted = "A bracket must come first" if actor == CHANCE else "No bracket belongs here"
            raise Illegal(LogRule.BRACKETS, f"{wanted}: {due}.")
        if kind is Kind.CHOICE and row.seat is not None:
            raise Illegal(LogRule.TURN, f"It is not {who(row.seat)}'s turn: {due}.")
        return True

    def _resign(self, seat: int) -> None:
        seats = self.rules.seats
        if seats > 2:
            raise Illegal(LogRule.RESIGN, f"Nobody can resign from a game with {seats} players.")
        if seat >= seats:
            raise Illegal(LogRule.TURN, f"{SEATS[seat]} is not in this game.")
        if seats == 2 and seat == CHANCE:
            raise Illegal(LogRule.RESIGN, "It is nobody's turn here, so put a name before 'resign'.")
        self.resigned = max(seat, 0)
        self.declared = SEATS[1 - seat] if seats == 2 else self.rules.resigned_alone

    def _close(self, winner: int) -> None:
        if self.actor is not None:
            self.resigned = None if self._settled(SEATS[winner]) else 1 - winner
            self.declared = SEATS[winner]
        elif self.standing.outcome != SEATS[winner]:
            raise Illegal(LogRule.RESULT, f"This says that {who(winner)} won, but {self._truth()}.")

    def _last_line(self) -> str:
        return f" on line {self.entries[-1][2].line.number}" if self.entries else ""

    def _stop_for(self, error: Illegal, entry: Entry) -> Stop:
        states = self.states if error.since else []
        count = len(states)
        while error.since and count and error.since(states[count - 1]):
            count -= 1
        when = f" on line {self.entries[count - 1][2].line.number}" if 0 < count < len(states) else ""
        _, _, row, index = entry
        place, message = row.place(index), self.players.say(error.message.replace("{when}", when))
        if index == 0 and row.seat is None and place.text.casefold() in self.players.seat_of:
            message += f" If {place.text} is a player, put a colon after it."
        return Stop(place, message, error.rule)


def _is_score(claim: Claim, score: tuple[int, ...]) -> bool:
    """A lone score may have commas between its thousands."""
    return claim.score == score or (len(score) == 1 and claim.header.value == f"{score[0]:,}")

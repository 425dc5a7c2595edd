"""Follows one record's steps and claims, and raises Stop at the first fault."""

import re
from collections.abc import Iterable
from typing import Any

from printkit.base.errors import listed
from printkit.model.capabilities import Warns
from printkit.model.rules import CHANCE, DRAW, ENDED, SEATS, UNFINISHED, Illegal, Unreadable, leader, who
from printkit.model.wording import describe_outcome
from printkit.referee.faults import LogRule, Stop
from printkit.referee.match import Match
from printkit.referee.reading.dates import turned_into_date
from printkit.referee.reading.lines import Message, Span
from printkit.referee.reading.steps import not_a_step
from printkit.referee.reading.vocabulary import RESIGN, vocabulary_for
from printkit.referee.records import Claim, Entry, Record, Resigning, Steps, Turns
from printkit.referee.results import understood
from printkit.referee.seating import Seating, Sent

_LEAST_MESSAGES = 3
_SEAT_LABELS = ("white", "black", "p1", "p2", "p 1", "p 2")


class Umpire:
    def __init__(self, record: Record, match: Match, seating: Seating) -> None:
        self._record = record
        self._match = match
        self._seating = seating
        self._unmet: list[tuple[Claim, int]] = []
        """Each score among the steps that was false where it stood, with the count of steps before it."""
        self.claims: list[Claim] = []
        """Those that speak of the game's end."""
        self.has_names = False
        self.is_reported = False
        self.offence = ""
        """What broke a rule, as a line of a clean log."""

    def follow(self) -> None:
        try:
            self._take(self._record.entries)
        except Stop as fault:
            self._hear_senders()
            raise self._first_unmet(fault) if fault.rule and self._unmet else fault from None
        self._hear_senders()
        # Results are understood last, since the steps may have named the players.
        if self.claims or self._record.claims:
            claims = (*self._record.claims, *self.claims)
            self.claims = [understood(each, self._match.players) if each.result else each for each in claims]
            for claim in sorted(self.claims, key=lambda claim: claim.outcome is None):
                self._check(claim)

    def _take(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(entry, Steps):
                self._play(entry)
            elif isinstance(entry, Claim):
                self._take_claim(entry)
            elif isinstance(entry, Resigning):
                self._resign(entry)
            elif isinstance(entry, Turns):
                self._take_turns(entry)
            else:
                raise entry

    def _take_turns(self, turns: Turns) -> None:
        cells, match = list(turns.cells), self._match
        while cells:
            due = (cell for cell in cells if cell[0] and match.players.find(cell[0].text) == match.actor)
            self._take(cells.pop(cells.index(next(due, cells[0])))[1])

    def _play(self, entry: Steps) -> None:
        match, row, seat = self._match, entry.row, None
        before, message = len(match.steps), row.line.message
        if row.name and row.name.text not in ("P", "p"):
            seat = self._seating.seat_of(row.name)
            self.has_names = True
            self._seating.is_fixed |= row.name.text.lower() not in _SEAT_LABELS
        try:
            if entry.is_chance:
                match.play(entry.steps, row.line.number, CHANCE)
            elif seat is None and message and message.sender:
                for index, step in enumerate(entry.steps):
                    if match.actor not in (None, CHANCE):
                        word = entry.word + index * entry.has_a_word_each
                        self._seating.sent.append(
                            Sent(message, match.actor or 0, len(match.steps), entry, word)
                        )
                    match.play((step,), row.line.number)
            else:
                match.play(entry.steps, row.line.number, seat)
        except (Illegal, Unreadable) as error:
            word = entry.word + (len(match.steps) - before) * entry.has_a_word_each
            raise self._stop(error, entry, word, None if entry.is_chance else seat, match.refused) from None

    def _stop(
        self, error: Illegal | Unreadable, entry: Steps, word: int, seat: int | None, step: Any
    ) -> Stop:
        match = self._match
        place, message = entry.row.span(word, vocabulary_for(match.game, match.rules)).place(), error.message
        if isinstance(error, Unreadable):
            return Stop(place, message)
        if error.rule == LogRule.TURN and (skipped := self._movers_talk(entry)):
            return Stop(skipped.place(), not_a_step(skipped.place(), match.game))
        self.offence = f"{SEATS[seat]}: " if seat is not None else ""
        self.offence += match.rules.spell(step)
        if word == 0 and not entry.row.name and match.players.find(place.text) is not None:
            message += f" If {place.text} is a player, put a colon after it."
        if word == 0 and self._record.leftovers and match.actor is None:
            message += " If another game starts here, put a 'Game:' line above it."
            if self._may_start_a_game(entry):
                return Stop(place, message)
        return turned_into_date(place) or Stop(place, message, error.rule, is_step=True)

    def _may_start_a_game(self, entry: Steps) -> bool:
        """Whether talk parts these steps from the last, and no move number carries on from them."""
        number = entry.row.text[: entry.row.start]
        return bool(self._talk_above(entry)) and not re.match(r"\W*(?!1\b)\d", number)

    def _movers_talk(self, entry: Steps) -> Span | None:
        """One word under the name of a player whose turn was skipped is likelier a slip than talk."""
        players = self._match.players
        for span in self._talk_above(entry):
            name, _, rest = span.text.partition(":")
            if len(rest.split()) == 1 and players.find(name) == self._match.actor and not span.line.message:
                return span._replace(start=span.end - len(rest.lstrip()))
        return None

    def _talk_above(self, entry: Steps) -> list[Span]:
        between = range(max(self._match.lines, default=0) + 1, entry.row.line.number)
        said = (each.span for each in self._record.leftovers if each.is_quoted)
        return [span for span in said if span.line.number in between]

    def _hear_senders(self, resigner: str | None = None) -> None:
        if not self._seating.sent:
            return
        found, match = self._seating.seat_senders(resigner), self._match
        self.has_names = self.has_names or self._seating.is_fixed
        if found:
            (_, _, count, entry, word), seat = found
            step = entry.steps[word - entry.word]
            match.undo_to(count)
            self._seating.sent.clear()
            problem = f"{who(seat)} sent this, but it is not their turn: {match.rules.due(match.state)}."
            raise self._stop(Illegal(LogRule.TURN, match.players.say(problem)), entry, word, seat, step)

    def _resign(self, entry: Resigning) -> None:
        message, seat = entry.span.line.message, None
        self._hear_senders(message.sender if message and entry.name is None else None)
        try:
            if entry.name:
                seat = self._seating.seat_of(entry.name, may_sit=False)
            else:
                needs_name = entry.says_i or self._has_lost_senders(message)
                seat = self._seating.who_resigns(message, says_i=needs_name)
            self._match.resign(entry.span.line.number, seat)
        except Unreadable as error:
            raise Stop(entry.span.place(), error.message) from None
        except Illegal as error:
            self.offence = RESIGN if seat is None else f"{SEATS[seat]}: {RESIGN}"
            raise Stop(entry.span.place(), error.message, error.rule) from None

    def _has_lost_senders(self, message: Message | None) -> bool:
        """Whether this seems to be a chat in a layout whose senders were not found."""
        said = [each.text for each in self._record.leftovers if not each.is_remark]
        if message:
            return not message.sender and len(said) >= _LEAST_MESSAGES
        return sum(bool(re.search(r"\d:\d\d", text)) for text in said) >= _LEAST_MESSAGES

    def _take_claim(self, claim: Claim) -> None:
        """A score that is true where it stands is a checkpoint, and is done with."""
        match = self._match
        if claim.or_steps and match.actor is not None and not match.possible_outcome:
            self._take([claim.or_steps])
        elif claim.is_award and match.actor is not None:
            match.award(SEATS.index(claim.result))
        elif claim.score is None or not self._is_score(claim):
            self.claims.append(claim)
            if claim.score is not None:
                self._unmet.append((claim, len(match.steps)))

    def _is_score(self, claim: Claim) -> bool:
        """A lone score may have commas between its thousands."""
        score = self._match.standing.score
        return claim.score == score or (len(score) == 1 and claim.span.text == f"{score[0]:,}")

    def _check(self, claim: Claim) -> None:
        match, outcome = self._match, claim.outcome
        if outcome and outcome != UNFINISHED and match.actor is not None:
            is_seated = outcome not in SEATS[match.rules.seats :] and (match.rules.seats == 1) != (
                outcome in (*SEATS, DRAW)
            )
            self.is_reported = not match.steps and (is_seated or outcome == ENDED)
            if self.is_reported or outcome == match.possible_outcome:
                match.declared = outcome
        if outcome and outcome != match.standing.outcome:
            raise self._false_result(claim, outcome)
        if claim.score is not None and self.is_reported:
            self._take_reported_score(claim, claim.score)
        elif (
            claim.score is not None
            and not self._is_score(claim)
            and not (outcome and not match.standing.score)
        ):
            raise self._false_score(claim, dict(self._unmet).get(claim, len(match.steps)))

    def _take_reported_score(self, claim: Claim, score: tuple[int, ...]) -> None:
        """It may be in the players' order, or have the winner's figure first. A forfeit needs no lead."""
        match, outcome = self._match, self._match.standing.outcome
        is_forfeit = any(each.is_forfeit for each in self.claims)
        if len(score) == match.rules.seats == 2 and outcome != ENDED and not is_forfeit:
            fits = (DRAW,) if outcome == DRAW else (outcome, SEATS[0])
            if leader(*score) not in fits:
                said = f"The result says that {describe_outcome(outcome)}"
                message = f"{said}, but this score does not: correct one of the two."
                raise Stop(claim.span.place(), match.players.say(message))
        match.reported_score = score

    def _false_result(self, claim: Claim, outcome: str) -> Stop:
        match, place = self._match, claim.span.place()
        message = f"This says that {describe_outcome(outcome)}, but {match.truth()}."
        self.offence = f"Result: {outcome}"
        if not match.steps and match.actor is not None:
            return Stop(place, f"This does not say who won: use {listed([*match.players.names, DRAW])}.")
        if match.actor is not None and isinstance(match.rules, Warns):
            # The slip that is warned of would explain it.
            for remark in match.rules.remarks(match.state, named=True, start=match.start):
                return Stop(place, match.players.say(f"{message} {remark}"))
        if match.actor is not None and outcome in SEATS and match.rules.seats == 2:
            message += " If the loser gave up, write their name and 'resign' as the last step."
        return Stop(place, match.players.say(message), LogRule.RESULT)

    def _first_unmet(self, fault: Stop) -> Stop:
        """A false checkpoint lies nearer the slip than the step that it later made illegal."""
        claim, count = self._unmet[0]
        return fault if self._is_score(claim) else self._false_score(claim, count)

    def _false_score(self, claim: Claim, count: int) -> Stop:
        match = self._match
        if not match.steps and match.actor is not None:
            return Stop(claim.span.place(), "A score with no steps needs a 'Result:' line to say who won.")
        if count < len(match.steps):
            match.undo_to(count)
        self.offence = f"Score: {', '.join(map(str, claim.score or ()))}"
        score = "-".join(map(str, match.standing.score))
        message = (
            f"The steps make the score {score} ({match.game.score})." if score else "This game has no score."
        )
        return Stop(claim.span.place(), message, LogRule.SCORE)

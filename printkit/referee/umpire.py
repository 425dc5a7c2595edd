"""Follows one record's steps and claims, and raises Stop at the first fault."""

from collections.abc import Iterable

from printkit.base.errors import quoted
from printkit.model.catalog import CLAIM_KEYS
from printkit.model.rules import CHANCE, MOST_STEPS, SEATS, UNFINISHED, Illegal, Unreadable
from printkit.model.wording import describe_outcome
from printkit.referee.match import Match
from printkit.referee.reading.cells import Turns
from printkit.referee.reading.claims import Claim, outcome_for, read_claim
from printkit.referee.reading.dates import turned_into_date
from printkit.referee.reading.faults import LogRule, Stop
from printkit.referee.reading.headers import Header
from printkit.referee.reading.lines import Line, Span
from printkit.referee.reading.records import Item, Record, SignOff
from printkit.referee.reading.rows import Row
from printkit.referee.reading.setup import unknown_header
from printkit.referee.reading.sorting import Other
from printkit.referee.reading.steps import Entry, Kind, StepReader
from printkit.referee.reading.vocabulary import vocabulary_for
from printkit.referee.reading.wrapping import remarks_in
from printkit.referee.seating import Seating

_STEPS = (Kind.CHOICES, Kind.REPEATS, Kind.CHANCE)


class Umpire:
    def __init__(self, record: Record, match: Match) -> None:
        self._record = record
        self._match = match
        self._reader = StepReader(vocabulary_for(match.game, match.rules))
        self._seating = Seating(match)
        self._number = 0
        self._unmet: list[tuple[Claim, int]] = []
        """Each score among the steps that was false where it stood, with the count of steps before it."""
        self.claims: list[Claim] = []
        """Those that speak of the game's end."""
        self.comments: list[tuple[int, str]] = []
        self.has_names = False

    def follow(self, items: Iterable[Item | None]) -> None:
        try:
            for item in items:
                if isinstance(item, Row):
                    self._read_row(item)
                elif item is not None:
                    self._read_other(item)
            self._flush()
        except Stop as fault:
            raise self._first_unmet(fault) if fault.rule and self._unmet else fault from None
        finally:
            self._seating.name_senders()
        # These are read last, since the steps may have named the players.
        above = [
            read_claim(each, self._match.players)
            for each in self._record.own_headers
            if each.key in CLAIM_KEYS
        ]
        self.claims[:0] = above
        for claim in self.claims:
            self._check(claim)

    def _read_other(self, item: Item) -> None:
        match = self._match
        if isinstance(item, Turns):
            rows = item.rows
            while rows:
                due = (row for row in rows if row.label and match.players.find(row.label.text) == match.actor)
                self._read_row(rows.pop(rows.index(next(due, rows[0]))))
                self._flush()
        elif isinstance(item, SignOff):
            self._flush()
            if match.actor is None or match.possible_outcome:
                self._record.asides.append(item.row.line)
            else:
                self._read_row(item.row)
        elif isinstance(item, Header) and (item.value or item.key not in CLAIM_KEYS):
            self._flush()
            if item.key not in CLAIM_KEYS:
                raise unknown_header(item, match.game)
            self._seating.name_senders()
            self._add_claim(read_claim(item, match.players))
        elif isinstance(item, Other):
            self._keep_comments(item.line)

    def _read_row(self, row: Row) -> None:
        if row.number is not None:
            self._count(row, row.number)
        for entry in self._reader.read(row):
            self._take(entry)
        line = row.line
        if line.comment or "{" in line.text or "(" in line.text:
            self._keep_comments(line)

    def _flush(self) -> None:
        if self._reader.is_waiting:
            for entry in self._reader.flush():
                self._take(entry)

    def _count(self, row: Row, number: int) -> None:
        """A bare number is skipped, so one that is no move number may be a step that was lost."""
        if row.is_number_bare and number not in (self._number, self._number + 1, len(self._match.steps) + 1):
            typed = row.line.said().text.replace(",", " ").replace(";", " ").split()[0]
            self._record.notes.append(f"The {typed} on line {row.line.number} was skipped as a move number.")
        self._number = number

    def _keep_comments(self, line: Line) -> None:
        remarks = remarks_in(line.text, with_parentheses=not self._match.rules.notation.uses_parentheses)
        for remark in filter(self._reader.vocabulary.may_change_steps, remarks):
            self._record.notes.append(f"{quoted(remark)} on line {line.number} was taken for a remark.")
        # A step that waits for its list is not played yet, but the comment comes after it.
        count = len(self._match.steps) + self._reader.is_holding
        self.comments += [(count, text.strip()) for text in (*remarks, line.comment) if text and text.strip()]

    def _take(self, entry: Entry) -> None:
        kind, steps, row, word = entry
        match, before = self._match, len(self._match.steps)
        try:
            if kind not in _STEPS:
                self._close(entry)
                return
            seat = None
            if row.label and steps:
                seat, self.has_names = self._seating.seat_of(row.label), True
            allowed = steps if before + len(steps) <= MOST_STEPS else steps[: MOST_STEPS - before]
            if row.line.sender and kind is not Kind.CHANCE:
                for step in allowed:
                    self._seating.note_sender(row.line.sender)
                    match.play((step,), row.line.number, seat)
            else:
                match.play(allowed, row.line.number, CHANCE if kind is Kind.CHANCE else seat)
            if allowed is not steps:
                raise Unreadable(f"This game is over the limit of {MOST_STEPS:,} steps.")
        except (Illegal, Unreadable) as error:
            word += len(match.steps) - before if kind is Kind.CHOICES else 0
            raise self._stop(error, row, word) from None

    def _stop(self, error: Illegal | Unreadable, row: Row, word: int) -> Stop:
        place, message = row.place(word, self._reader.vocabulary), error.message
        if word == 0 and not row.label and self._match.players.find(place.text) is not None:
            message += f" If {place.text} is a player, put a colon after it."
        if word == 0 and self._record.asides and self._match.actor is None:
            message += " If another game starts here, put a 'Game:' line above it."
        return turned_into_date(place) or Stop(
            place, message, error.rule if isinstance(error, Illegal) else None
        )

    def _close(self, entry: Entry) -> None:
        kind, values, row, word = entry
        match, vocabulary = self._match, self._reader.vocabulary
        span = row.span(word, vocabulary)
        self._seating.name_senders()
        if kind is Kind.WINNER:
            match.award(values[0])
        elif kind is Kind.RESULT:
            self._take_result(entry, span)
        else:
            self._take_phrase(entry, span)

    def _take_phrase(self, entry: Entry, start: Span) -> None:
        """`Tom resigns` or `Tom wins`. The name may be left out, or may open the line."""
        kind, words, row, word = entry
        match, vocabulary, says_i = self._match, self._reader.vocabulary, words == ["i"]
        name = row.label
        if words and not says_i:
            name = start._replace(end=row.span(word + len(words) - 1, vocabulary).end)
        if kind is Kind.RESIGN and name is None:
            match.resign(row.line.number, self._seating.who_resigns(row.line.sender, says_i=says_i))
        elif name is None:
            raise Unreadable("This does not say who won: put a name before it.")
        elif kind is Kind.RESIGN:
            match.resign(row.line.number, self._seating.seat_of(name, may_sit=False))
        else:
            whole = start._replace(end=row.span(word + len(words), vocabulary).end)
            self._add_claim(
                Claim(whole, outcome_for(self._seating.seat_of(name, may_sit=False), match.players))
            )

    def _take_result(self, entry: Entry, span: Span) -> None:
        """Where it could also be a step, or a step turned into a date, it is the result only at the end."""
        match, text = self._match, entry.row.words[entry.word]
        is_step = self._reader.vocabulary.is_step(text.replace("/", "-"))
        if is_step and match.actor is not None and not match.possible_outcome:
            self._take(self._reader.choices(text, entry.row, entry.word))
        else:
            self._add_claim(Claim(span, entry.values[0]))

    def _add_claim(self, claim: Claim) -> None:
        """A score that is true where it stands is a checkpoint, and is done with."""
        self._record.claimed.add("result" if claim.score is None else "score")
        if claim.score is None or not self._is_score(claim):
            self.claims.append(claim)
            if claim.score is not None:
                self._unmet.append((claim, len(self._match.steps)))

    def _is_score(self, claim: Claim) -> bool:
        """A lone score may have commas between its thousands."""
        score = self._match.standing.score
        return claim.score == score or (len(score) == 1 and claim.span.text == f"{score[0]:,}")

    def _check(self, claim: Claim) -> None:
        match = self._match
        if claim.outcome and match.actor is not None and claim.outcome == match.possible_outcome:
            match.declared = claim.outcome
        if claim.outcome and claim.outcome != (outcome := match.standing.outcome):
            message = f"This says that {describe_outcome(claim.outcome)}, but {match.truth()}."
            if outcome == UNFINISHED and claim.outcome in SEATS and match.rules.seats == 2:
                message += " If the loser gave up, write their name and 'resign' as the last step."
            raise Stop(claim.span.place(), match.players.say(message), LogRule.RESULT)
        if claim.score is not None and not self._is_score(claim):
            raise self._false_score(claim, dict(self._unmet).get(claim, len(match.steps)))

    def _first_unmet(self, fault: Stop) -> Stop:
        """A false checkpoint lies nearer the slip than the step that it later made illegal."""
        claim, count = self._unmet[0]
        return fault if self._is_score(claim) else self._false_score(claim, count)

    def _false_score(self, claim: Claim, count: int) -> Stop:
        match = self._match
        if count < len(match.steps):
            match.undo_to(count)
        score = "-".join(map(str, match.standing.score))
        message = (
            f"The steps make the score {score} ({match.game.score})." if score else "This game has no score."
        )
        return Stop(claim.span.place(), message, LogRule.SCORE)

"""One game's lines while they are being gathered, and the record that they become."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from printkit.base.errors import unknown
from printkit.base.options import BoardSize
from printkit.model.catalog import CLAIM_KEYS, FREE_KEYS, NAMING_KEYS, Catalog
from printkit.model.game import Game
from printkit.referee.faults import Stop
from printkit.referee.players import listed_parts
from printkit.referee.reading.asides import unsure
from printkit.referee.reading.dates import is_date
from printkit.referee.reading.grammar import Header, Row, Talk
from printkit.referee.reading.lines import SEPARATORS, Line, Role, Span, Use, without
from printkit.referee.reading.setup import set_up
from printkit.referee.reading.steps import StepReader, claim_in
from printkit.referee.reading.vocabulary import vocabulary_for, vocabulary_of
from printkit.referee.records import Leftover, Record, Setup

_LASTING = NAMING_KEYS | {"game", "date"}
_NO_GAME = "This does not say which game was played: put a line such as 'Game: Capture' above it."


@dataclass(eq=False, slots=True)
class Draft:
    game: Game | None
    kept: list[Header] = field(default_factory=list)
    """The headers of the game before, which stand until this one restates them or names its own game."""
    line: int = 0
    headers: list[Header] = field(default_factory=list)
    """Those that set it up."""
    others: tuple[Header, ...] = ()
    """Its date, and any result or score above its steps."""
    late: tuple[Header, ...] = ()
    """Those of its `headers` that stand below its steps."""
    values: dict[str, str] = field(default_factory=dict)
    """Of the headers that it spells out, by key."""
    versus: Header | None = None
    """The `A v B` of its title."""
    body: list[Row | Header] = field(default_factory=list)
    leftovers: list[Leftover] = field(default_factory=list)
    comments: list[Span] = field(default_factory=list)
    notes: tuple[str, ...] = ()
    is_first: bool = False

    def add_row(self, row: Row) -> None:
        self.line = self.line or row.line.number
        self.body.append(row)
        if row.asides:
            self._add_asides(row.asides)

    def add_header(self, header: Header, *, is_late: bool = False) -> None:
        key, is_free = header.key, header.key in FREE_KEYS
        if not self.line and (self.is_first or not is_free):
            self.line = header.line.number
        if is_free or key in NAMING_KEYS:
            self._add_free_text(header)
        elif header.asides:
            self._add_asides(header.asides)
        is_blank = not header.value.strip("_ ") and not (key in NAMING_KEYS | CLAIM_KEYS and header.asides)
        if is_blank and not (header.line.use and unsure(header.line)):
            return
        self.values["result" if key == "winner" else key] = header.value
        if key == "date" or (key in CLAIM_KEYS and not self.body):
            self.others = (*self.others[-9:], header)
        elif (self.body or (key == "unread" and "game" in self.values)) and not (is_late or is_free):
            self.body.append(header)
        elif not is_free:
            self.headers.append(header)
            self.late += (header,) * is_late

    def add_talk(self, talk: Talk) -> None:
        line = talk.line
        if line.use is Use.STAMP and line.message and not any(mark in line.text for mark in "[(/,-"):
            # Beside a mere time, what was taken for a sender may have been something else.
            self.leftovers.append(Leftover(line.said(), line.message.sender, is_quoted=False))
        if not talk.says_something and not (line.use and unsure(line)):
            self._add_asides(talk.asides)
            return
        marks = [span for span in talk.asides if span.role is not Role.LEFTOVER]
        self._add_asides(marks)
        said = line._replace(text=without(line.text, marks)).said()
        text = f"{line.heading}: {said.text}" if line.heading else said.text
        is_quoted = line.use is not Use.RECKONING and not text.startswith("Sheet:")
        self.leftovers.append(Leftover(said._replace(line=line), text, line.use is Use.REMARK, is_quoted))

    def all_headers(self) -> list[Header]:
        """Those that set it up, after those of the game before that it does not restate."""
        if not (self.kept or self.versus):
            return self.headers
        is_named = not NAMING_KEYS.isdisjoint(self.values)
        own = [*self.headers, self.versus] if self.versus and not is_named else self.headers
        restated = self.values.keys() | (NAMING_KEYS if is_named or self.versus else set())
        return [header for header in self.kept if header.key not in restated] + own

    def lasting_headers(self) -> list[Header]:
        own = self.game.options_by_key if self.game else {}
        keys = {*_LASTING, *own}
        return [each for each in (*self.all_headers(), *self.others) if each.key in keys]

    def _add_asides(self, asides: Iterable[Span]) -> None:
        for span in asides:
            if span.role is Role.LEFTOVER:
                self.leftovers.append(Leftover(span, span.text, is_remark=bool(self.body)))
            elif span.role is Role.COMMENT:
                self.comments.append(span)

    def _add_free_text(self, header: Header) -> None:
        """A note is left over whole, and so is whatever is said beside a name."""
        is_naming = header.key in NAMING_KEYS
        is_plain = " " not in header.value.replace(", ", "") if is_naming else is_date(header.value)
        if is_plain and not header.asides:
            return
        span = header.value_span
        comments = [each for each in header.asides if each.role is Role.COMMENT]
        self.comments += comments
        text = without(span.line.text, comments)[span.start : span.end].strip(SEPARATORS)
        sample, means, _ = text.partition(" means ")
        if header.key in NAMING_KEYS:
            self.leftovers += [
                Leftover(span, part, is_quoted=False) for part in listed_parts(text) if " " in part
            ]
        # Our own forms explain their game's words in notes.
        elif text and not (means and self.game and sample in ("Score:", *dict(self.game.words))):
            self.leftovers.append(Leftover(span, text, is_quoted=header.key in ("event", "place", "note")))


def record_of(draft: Draft, catalog: Catalog, setups: dict[object, Setup]) -> Record:
    """`setups` remembers what the same headers gave before."""
    game, headers, line = draft.game, draft.all_headers(), draft.line or 1
    try:
        if game is None:
            raise _no_game(draft, headers, catalog)
        claims = [claim for each in draft.others if each.key != "date" and (claim := claim_in(each))]
        if vocabulary_of(game).notation.preamble:
            headers = headers + _take_preamble(draft, game)
        key = game, *[(each.key, each.line.text) for each in headers]
        setup = setups.get(key) or setups.setdefault(key, set_up(game, headers, catalog))
    except Stop as fault:
        return Record(line, game, None, (fault,), headers=draft.values, leftovers=tuple(draft.leftovers))
    reader = StepReader(vocabulary_for(game, setup.rules), draft.body)
    above = draft.headers[: len(draft.headers) - len(draft.late)] if draft.late else draft.headers
    otherwise: tuple[Record, ...] = ()
    if draft.late and all(isinstance(game.options_by_key.get(each.key), BoardSize) for each in draft.late):
        below = Draft(game, line=draft.late[0].line.number, headers=[*draft.late])
        halves = replace(draft, headers=above, late=()), below
        otherwise = tuple(record_of(half, catalog, setups) for half in halves)
    return Record(
        line,
        game,
        setup,
        tuple(reader.entries),
        tuple(claims),
        draft.values,
        {header.key: header.value for header in draft.kept} if draft.kept else {},
        above[-1].line.number if above else 0,
        (*draft.leftovers, *reader.leftovers),
        tuple(draft.comments),
        draft.notes,
        otherwise,
    )


def _take_preamble(draft: Draft, game: Game) -> list[Header]:
    """Some games' steps may open with their settings, as Sprouts's `3+` does."""
    vocabulary, row = vocabulary_of(game), draft.body[0] if draft.body else None
    preamble = vocabulary.notation.preamble
    if not (preamble and isinstance(row, Row) and (match := preamble.match(row.text, row.line.said().start))):
        return []
    draft.body[0] = row._replace(start=match.end(), words=vocabulary.split(row.text[match.end() :]))
    draft.values |= match.groupdict()
    return [Header(key, value, row.line.part(*match.span())) for key, value in match.groupdict().items()]


def _no_game(draft: Draft, headers: list[Header], catalog: Catalog) -> Stop:
    for header in headers:
        if header.key == "game":
            message = unknown("game", header.value, (game.name for game in catalog))
            return unsure(header.line) or Stop(header.value_span.place(), message, is_in_header=True)
    lines = [*(each.line for each in headers), *(each.span.line for each in draft.leftovers)]
    first = min(lines, default=Line(1, "", ""), key=lambda line: line.number)
    return Stop(first.said().place(), _NO_GAME, is_in_header=True)

"""Parts a file into its games. What stands between two rows of steps waits, until its place shows."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from printkit.model.catalog import CLAIM_KEYS, NAMING_KEYS, SEAT_KEYS, Catalog
from printkit.model.game import Game
from printkit.referee.players import SEAT_WORDS, name_words
from printkit.referee.reading.chat import chat_lines, is_chat
from printkit.referee.reading.drafts import Draft, record_of
from printkit.referee.reading.grammar import Context, Header, Row, Talk, parse
from printkit.referee.reading.lines import Line, Use, plain_lines
from printkit.referee.reading.mentions import mentions_in, sweeping_lines
from printkit.referee.reading.phrases import pattern
from printkit.referee.reading.tables import may_hold_table, table_lines
from printkit.referee.reading.titles import Title, read_title
from printkit.referee.reading.vocabulary import vocabulary_of
from printkit.referee.records import Leftover, Reach, Record, Setup

Item = Header | Talk | Title
_OPENING_KEYS = NAMING_KEYS | {"game", "first", "position"}
_NEAR = 20
_BREAK = Talk(Line(0, "", ""))


def imported(text: str, catalog: Catalog) -> Iterator[Line]:
    """The file's lines, through the importers that its shape calls for."""
    lines = chat_lines(plain_lines(text), text, catalog) if is_chat(text, catalog) else plain_lines(text)
    return table_lines(lines, catalog) if may_hold_table(text) else lines


def read_records(text: str, catalog: Catalog, default: Game | None = None) -> Iterator[Record]:
    """One for each game, once the next is complete: what stands between them may be about either."""
    setups: dict[object, Setup] = {}
    everywhere, before = sweeping_lines(text), None
    for draft in _Splitter(catalog, default).split(imported(text, catalog)):
        if before is None:
            # A title above the first game may speak for them all.
            above = (each for each in draft.leftovers if each.span.line.number < draft.line)
            everywhere += _from_afar(
                (each for each in above if not each.span.line.message), Reach.SETTINGS, {}
            )
        else:
            yield record_of(before, catalog, setups)
        draft.leftovers += everywhere
        before = draft
    if before:
        yield record_of(before, catalog, setups)


class _Splitter:
    def __init__(self, catalog: Catalog, default: Game | None) -> None:
        self._catalog = catalog
        self._draft = self._above_table = Draft(default, is_first=True)
        self._done: list[Draft] = []
        self._gap: list[Item] = []
        self._names = set(SEAT_WORDS)
        self._mentioned: Title | None = None
        """Talk that names a game, and stands for its title if that game's steps follow."""
        self._contexts: dict[Game | None, Context] = {}
        self._context = self._context_for(default)

    def split(self, lines: Iterable[Line]) -> Iterator[Draft]:
        for line in lines:
            item = self._after_mention(line) if self._mentioned else parse(line, self._context)
            if type(item) is Row:
                self._add_row(item)
            elif type(item) is Header:
                self._add_header(item)
            elif type(item) is Talk and (line.text or line.use):
                self._add_talk(item)
            elif self._gap[-1:] != [_BREAK] and not line.message:
                self._gap.append(_BREAK)
            while self._done:
                yield self._done.pop(0)
        self._close_gap(has_steps_below=False)
        yield from self._done
        if self._draft.line or any(each.is_quoted for each in self._draft.leftovers):
            yield self._draft

    def _context_for(self, game: Game | None) -> Context:
        if game not in self._contexts:
            self._contexts[game] = Context(self._catalog, vocabulary_of(game) if game else None, self._names)
        return self._contexts[game]

    def _after_mention(self, line: Line) -> Header | Row | Talk:
        title = self._mentioned
        assert title
        contexts = self._context, self._context_for(title.game)
        own, other = (parse(line, context) for context in contexts)
        fits = [
            isinstance(item, Row) and words and any(words.is_step(each) or each == "[" for each in item.words)
            for item, (_, words, _, _) in zip((own, other), contexts, strict=True)
        ]
        if fits[0] or not fits[1]:
            return own
        self._add_title(title._replace(talk=Talk(title.talk.line)))
        return other

    def _add_row(self, row: Row) -> None:
        if self._gap:
            self._close_gap()
        self._draft.add_row(row)
        if row.name and row.text[row.name.start : row.name.end] not in self._names:
            self._names.update(name_words(row.name.text))
        if "[" in row.text or self._context.in_bracket:
            in_bracket = row.text.rfind("[") >= row.text.rfind("]")
            if in_bracket != self._context.in_bracket:
                self._context = self._context._replace(in_bracket=in_bracket)

    def _add_header(self, header: Header) -> None:
        line = header.line
        if header.key in NAMING_KEYS:
            self._names.update(name_words(header.value_span.text))
        if header.key != "game":
            is_turn = header.key in SEAT_KEYS and self._draft.body and not self._gap
            is_talk = is_turn or (line.use and self._is_foreign(header))
            self._gap.append(Talk(line, header.asides, True) if is_talk else header)
            return
        # A column of games may only number them.
        header = header._replace(value="") if line.use and header.value.isdecimal() else header
        game = self._catalog.get(header.value)
        is_blank = self._gap in ([], [_BREAK])
        waiting = [] if is_blank else self._close_gap(has_steps_below=False, game_line=header)
        draft, self._gap = self._draft, []
        if draft.body or "game" in draft.values or (draft.versus and "result" in draft.values):
            self._next_game(waiting, keeps=not header.value)
            draft = self._draft
        else:
            _give(draft, waiting)
        if header.value and not (line.use and game is draft.game):
            draft.game, draft.kept = game, []
            draft.leftovers = [each for each in draft.leftovers if each.reach is not Reach.SETTINGS]
        draft.add_header(header)
        draft.values["game"] = header.value
        self._context = self._context_for(draft.game)

    def _is_foreign(self, cell: Header) -> bool:
        """A club's own column may share its name with another game's setting, as `Board` does."""
        is_setting = cell.key in self._catalog.header_keys
        return is_setting and not self._is_setting(cell) and not self._catalog.takes(cell.key, cell.value)

    def _add_talk(self, talk: Talk) -> None:
        line, title = talk.line, None
        if line.use in (Use.HEADINGS, Use.NEXT_GAME):
            self._follow_table(line)
            return
        if line.use is Use.STAMP and line.message:
            self._names.update(name_words(line.message.sender))
        if talk.says_something and not line.use:
            title = read_title(talk, self._catalog)
        if title and self._stands(title):
            self._add_title(title)
        else:
            self._mentioned = title if title and title.game else self._mentioned
            self._gap.append(talk)

    def _add_title(self, title: Title) -> None:
        self._gap.append(title)
        self._names.update(name_words(title.players.value) if title.players else ())
        self._context = self._context_for(title.game) if title.game else self._context

    def _stands(self, title: Title) -> bool:
        """Below steps, or in a chat, a game's name may be mere talk, so it must stand more plainly apart."""
        draft, line, near = self._draft, title.talk.line, self._gap[-_NEAR:]
        if not (draft.body or any(map(_is_claim, near))):
            is_settled = "game" in draft.values or (line.message and draft.game)
            return title.game in (None, draft.game) or not is_settled
        text = line.said().text
        may_be_talk = title.game and (text.islower() or text[-1] in "!?" or text == "Steve")
        is_plain = title.is_all_used and not may_be_talk and bool(line.message or not title.game)
        is_apart = any(map(_is_break, near)) and (title.is_all_used or not text.islower())
        return bool(title.game and title.players) or is_apart or is_plain

    def _follow_table(self, line: Line) -> None:
        """Each game in a table starts from the headers above it, and never from the row before."""
        self._close_gap(has_steps_below=line.use is Use.HEADINGS)
        draft, above = self._draft, self._above_table
        if line.use is Use.HEADINGS:
            if line.heading and (draft.body or "result" in draft.values):
                self._next_game([])
            self._above_table = self._draft
            return
        self._draft = _successor(above)
        self._draft.line = line.number
        if draft.body or draft is not above:
            self._done.append(draft)
        else:
            self._draft.leftovers = above.leftovers.copy()
        self._context = self._context_for(self._draft.game)

    def _close_gap(self, *, has_steps_below: bool = True, game_line: Header | None = None) -> list[Item]:
        """Give each thing that has waited to its game, but return what stands above a `Game:` line."""
        gap, self._gap, self._mentioned = self._gap, [], None
        waiting: list[Item] = []
        if not has_steps_below and any(not isinstance(item, Talk) for item in gap):
            gap = _without_false_titles(gap, game_line and self._catalog.get(game_line.value))
            gap = self._without_late_headers(gap, is_at_end=game_line is None)
        for item in gap:
            if self._starts_next(item):
                self._doubt_if_unfinished(item, waiting)
                self._next_game(waiting)
                waiting = []
            waiting.append(item)
            if not isinstance(item, Talk) and (self._is_setting(item) or not self._draft.body):
                _give(self._draft, waiting)
                waiting = []
        _give(self._draft, [] if game_line else waiting)
        return waiting

    def _doubt_if_unfinished(self, item: Item, above: list[Item]) -> None:
        """A setting in the midst of steps starts another game, but may have been meant for this one."""
        given = {header.key for header in self._draft.all_headers()}
        if (
            isinstance(item, Header)
            and item.key not in {*given, *NAMING_KEYS}
            and not any(map(_is_break, above))
        ):
            said = item.line.said()
            self._draft.leftovers.append(Leftover(said, said.text, False, False, Reach.UNFINISHED))

    def _is_setting(self, item: Item) -> bool:
        own = self._draft.game.options_by_key if self._draft.game else ()
        key = item.key if isinstance(item, Header) else ""
        return isinstance(item, Title) or key in _OPENING_KEYS or key in own

    def _starts_next(self, item: Item) -> bool:
        """After steps, any setting does. After a result with no steps, the players must be named again."""
        draft = self._draft
        if draft.body or "result" not in draft.values:
            return bool(draft.body) and self._is_setting(item)
        if isinstance(item, Title):
            return bool(draft.versus or "game" in draft.values)
        return isinstance(item, Header) and item.key in NAMING_KEYS and item.key in draft.values

    def _without_late_headers(self, gap: list[Item], *, is_at_end: bool) -> list[Item]:
        """A setting below the steps, with none of its own, is theirs, or the next game's, or in doubt."""
        draft, rest = self._draft, list[Item]()
        breaks = [index for index, item in enumerate(gap) if _is_break(item) or _is_stamp(item)]
        for index, item in enumerate(gap):
            if isinstance(item, Title) or not draft.body:
                return rest + gap[index:]
            is_setting = isinstance(item, Header) and item.value and self._is_setting(item)
            if is_setting and isinstance(item, Header) and item.key not in draft.values:
                is_below_steps = index < min(breaks, default=index + 1)
                is_above_next = index > max(breaks, default=-1)
                if is_at_end or (is_below_steps and not is_above_next):
                    draft.add_header(item, is_late=True)
                    continue
                if is_below_steps == is_above_next and item.key not in NAMING_KEYS:
                    said = item.line.said()
                    draft.leftovers.append(Leftover(said, said.text, is_quoted=False, reach=Reach.SET_UP))
            rest.append(item)
        return rest

    def _next_game(self, waiting: list[Item], *, keeps: bool = True) -> None:
        """Talk between two games is one's, and may be about the other too, unless its tense says which."""
        before, after = self._draft, _successor(self._draft) if keeps else Draft(self._draft.game)
        breaks = [index for index, item in enumerate(waiting) if _is_break(item)] if waiting else []
        for index, item in enumerate(waiting):
            is_apart, touches_next = bool(breaks) and index > breaks[0], bool(breaks) and index > breaks[-1]
            if isinstance(item, Header):
                is_next = self._is_for_next(item, is_apart=is_apart, touches_next=touches_next)
                (after if is_next else before).add_header(item)
            elif isinstance(item, Talk) and item.line.text:
                is_past = pattern("<past>").search(item.line.text)
                is_future = pattern("<future>").search(item.line.text)
                is_next = bool(is_future or touches_next or (is_apart and not is_past))
                owner, other = (after, before) if is_next else (before, after)
                count = len(owner.leftovers)
                owner.add_talk(item)
                said = owner.leftovers[count:]
                if not (item.line.use or is_future or (is_past and not is_next)):
                    other.leftovers += _from_afar(said, Reach.SET_UP, owner.values)
                    if not is_next:
                        owner.leftovers[count:] = [each._replace(explained=after.values) for each in said]
        after.kept = before.lasting_headers() if keeps else []
        self._done.append(before)
        self._draft = after

    def _is_for_next(self, header: Header, *, is_apart: bool, touches_next: bool) -> bool:
        """A result stays with the game above, unless that has one and it touches the next."""
        draft, kind = self._draft, header.key.replace("winner", "result")
        if header.key not in CLAIM_KEYS:
            is_second_date = kind == "date" and kind in draft.values
            return is_apart or header.key in self._catalog.header_keys or is_second_date
        last = draft.body[-1] if draft.body else None
        ending = last.text[-20:] if isinstance(last, Row) else ""
        has_one = kind in draft.values or re.search(r"(wins|won|1-0|0-1)\W*$", ending)
        if touches_next and header.value and not has_one:
            draft.notes += (
                f"The {kind} on line {header.line.number} was taken for this game's. "
                "If it is the next game's, move it below that game's 'Game:' line.",
            )
        return touches_next and bool(has_one)


def _give(draft: Draft, items: list[Item]) -> None:
    for item in items:
        if isinstance(item, Header):
            draft.add_header(item)
        elif isinstance(item, Talk):
            draft.add_talk(item)
        else:
            if item.game and "game" not in draft.values:
                draft.game, draft.kept = item.game, []
            draft.versus = item.players or draft.versus
            draft.add_talk(item.talk._replace(says_something=False) if item.is_all_used else item.talk)


def _successor(draft: Draft) -> Draft:
    """A next game, which keeps this one's settings and what was said against them."""
    game, after = draft.game, Draft(draft.game, draft.lasting_headers())
    if game and draft.leftovers:
        said = (each for each in draft.leftovers if mentions_in(each.text, game))
        after.leftovers = _from_afar(said, Reach.SETTINGS, draft.values)
    return after


def _from_afar(leftovers: Iterable[Leftover], reach: Reach, explained: Mapping[str, str]) -> list[Leftover]:
    near = islice(leftovers, _NEAR)
    return [each._replace(reach=reach, is_quoted=False, explained=explained) for each in near]


def _without_false_titles(gap: list[Item], game: Game | None) -> list[Item]:
    """With no steps below it, a title stands only over its own headers or its game's `Game:` line."""
    items, keys = list[Item](), set[str]()
    for item in reversed(gap):
        if isinstance(item, Header):
            keys.add(item.key)
        if isinstance(item, Title):
            has_result = keys & CLAIM_KEYS or re.search(r"(?i)\b(won|wins|beat)\b", item.talk.line.text)
            stands = (item.players and has_result) or (item.game is game if game else keys & NAMING_KEYS)
            item, keys = (item, set()) if stands else (item.talk, keys)
        items.append(item)
    return items[::-1]


def _is_break(item: Item) -> bool:
    line = item.line if isinstance(item, Talk) else None
    return line is not None and not (line.message or line.use or line.text.strip(' \t,;>"'))


def _is_stamp(item: Item) -> bool:
    return isinstance(item, Talk) and item.line.use is Use.STAMP


def _is_claim(item: Item) -> bool:
    return isinstance(item, Header) and item.key in CLAIM_KEYS

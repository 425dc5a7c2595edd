"""The one place that weighs what the reader left over.

A default is used only when nothing in the file speaks against it. So a leftover that speaks of a setting, the
order of play, the result, a step or other rules must agree with how the game was judged, or it is refused.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.base.errors import listed, quoted
from printkit.base.options import Choice
from printkit.base.spelling import squeezed
from printkit.model.catalog import Catalog, key_of
from printkit.model.rules import DRAW, SEATS, UNFINISHED, WON
from printkit.referee.faults import Stop
from printkit.referee.players import Players, name_parts
from printkit.referee.reading.asides import unsure
from printkit.referee.reading.dates import is_date, turned_into_date
from printkit.referee.reading.lines import Role, Use
from printkit.referee.reading.mentions import Mention, mentions_in, words_of
from printkit.referee.reading.phrases import pattern, word_list
from printkit.referee.reading.steps import not_a_step
from printkit.referee.reading.vocabulary import RESIGNS, bare, vocabulary_of
from printkit.referee.records import Leftover, Reach, Record, Setup

_UNKNOWN = -1


class Scales(NamedTuple):
    """A game as it came out with its defaults."""

    record: Record
    setup: Setup
    players: Players
    outcome: str
    lines: list[int]
    """That of each step."""
    is_order_shown: bool
    """Whether names on the steps, or their senders, show who moved first."""

    def first_doubt(self, catalog: Catalog) -> Stop | None:
        for leftover in sorted(self.record.leftovers, key=lambda each: each.span.line.number):
            if leftover.reach is Reach.UNFINISHED and self.outcome != UNFINISHED:
                continue
            is_far = leftover.reach is not Reach.ALL
            if is_far and catalog.is_only_about_others(leftover.text, self.setup.game):
                continue
            words = words_of(leftover.text)
            for cure in self._cures(leftover, words):
                place, said = leftover.span.place(), quoted(" ".join(leftover.text.split()))
                message = f"Line {place.line} says {said}. {cure} If it is only talk, put # before it."
                return Stop(place, message, is_in_header=True)
            if leftover.reach is Reach.ALL and (fault := self._step_doubt(leftover, words)):
                return fault
        return None

    def _cures(self, leftover: Leftover, words: str) -> Iterator[str]:
        """For each thing that it puts in doubt, what would settle it."""
        record, game, given, players = self.record, self.setup.game, self.record.headers, self.players
        mentions = mentions_in(leftover.text, game)
        for option, _, value in (each for each in mentions if self._is_against(each, leftover)):
            values = [value, self.setup.values[option.keyword]]
            if value is None and isinstance(option, Choice):
                values = list(option.values)
            lines = [quoted(f"{option.header}: {option.spell(each)}") for each in values if each is not None]
            yield f"Add {listed(lines)}." if lines[1:] else f"Add '{option.header}:' with {option.accepts}."
        if not mentions and self._changes_the_rules(leftover, words):
            yield f"The referee knows only the usual rules of {game.name}."
        settings = game.options_by_key.keys()
        if settings and pattern("<same_rules>").search(words) and settings.isdisjoint({*given, *record.kept}):
            yield f"A 'Game:' line starts from the usual settings, so add '{game.options[0].header}:' again."
        if leftover.reach is Reach.SETTINGS:
            return
        is_order_given = (
            self.is_order_shown or not players.names[1:] or "first" in {*given, *leftover.explained}
        )
        if players.are_named and not is_order_given and self._disputes_order(leftover, words):
            yield f"Add {listed(quoted(f'First: {name}') for name in players.names)}."
        if leftover.reach is Reach.ALL and not self.lines and pattern("<retraction>").search(words):
            yield "Correct the 'Result:' line itself."
        if leftover.reach is Reach.ALL and not given.get("result") and self._disputes_result(leftover, words):
            yield "Add a line such as 'Result: Ann', after 'Bo resigns' if the loser gave up."

    def _is_against(self, mention: Mention, leftover: Leftover) -> bool:
        option, given, value = mention.option, self.record.headers, mention.value
        key, in_force = squeezed(option.name), self.setup.values[option.keyword]
        is_implied = {"seats": self.players.are_named, "size": "position" in given}.get(key)
        if key in given or is_implied:
            return False
        if in_force in SEATS and value is None:
            # `Ann (painted)`: the value is a player.
            seats = list(self._subjects(leftover, f"{mention.words} "))
            is_short = not seats and len(leftover.text.split()) < 4
            is_opposite = mention.words.startswith("un")
            return is_short or any((SEATS[seat] == in_force) == is_opposite for seat in seats)
        theirs = leftover.explained.get(key)
        if theirs and (value is None or squeezed(option.spell(value)) == squeezed(theirs)):
            return False
        return value is None or value != in_force

    def _changes_the_rules(self, leftover: Leftover, words: str) -> bool:
        """`Health: 30` above the steps, or `without jokers`; but not a tally that is kept on the way."""
        if pattern("<other_rules>").search(words):
            return True
        rules, line = self.setup.rules, leftover.span.line
        term = "|".join(f"{each.removesuffix('s')}s?" for each in self.setup.game.fixed_terms.split())
        is_above = leftover.is_quoted and line.number < min(self.lines[:1], default=line.number + 1)
        if is_above and (key := re.match(rf" (?:start\w* )?(?:{term}) [:=] (\w+)", words)):
            return (key[1],) != tuple(map(str, rules.standing(rules.start()).score[:1]))
        change = r"without|no|extra|(?:start\w*|began) (?:with|on|at) \d+"
        return bool(re.search(rf" (?:{change}) (?:the |any )?(?:{term}) (?!left|for|to|yet)", words))

    def _disputes_order(self, leftover: Leftover, words: str) -> bool:
        first, second = self._subjects(leftover, "<first>"), self._subjects(leftover, "<second>")
        is_denied = " not " in words
        agreements = [*(seat == 0 for seat in first), *(seat == 1 for seat in second)]
        one, two = (re.escape(name_parts(name)[0]) for name in self.players.names[:2])
        is_reversed = re.search(rf" (?:(?:order|toss) : {two}|{two} (?:, )?(?:then|before) {one}) ", words)
        remarks = (each for each in self.record.leftovers if each.is_remark)
        is_mover = words == f" ( {two} " and leftover is next(remarks, None)
        return is_denied in agreements or bool(is_reversed or is_mover or pattern("<swapped>").search(words))

    def _disputes_result(self, leftover: Leftover, words: str) -> bool:
        outcome, is_open = self.outcome, self.outcome == UNFINISHED
        if pattern("<supposed>").search(words):
            return False
        if pattern("<drawn>").search(words) or (is_open and pattern("<gave_up>").search(words)):
            return outcome != DRAW
        winner = SEATS.index(outcome) if outcome in SEATS else 0 if outcome == WON else None
        won, lost = self._subjects(leftover, "<won>"), self._subjects(leftover, "<lost>")
        is_false_win = any(seat != winner and (seat != _UNKNOWN or is_open) for seat in won)
        return is_false_win or any(seat == winner or outcome in (UNFINISHED, DRAW) for seat in lost)

    def _subjects(self, leftover: Leftover, phrase: str) -> Iterator[int]:
        """For each clause with this phrase, the last seat that is named before it, or the first after."""
        names, message = self.players.names, leftover.span.line.message
        seats = {
            word: seat for seat, name in enumerate(names) for word in (name_parts(name)[0], f"p{seat + 1}")
        }
        own = self.players.find_loosely(message.sender) if message else 0 if len(names) == 1 else _UNKNOWN
        if own is not None:
            other = _UNKNOWN if own == _UNKNOWN else 1 - own
            seats |= {"i": own, "me": own, "my": own, "you": other, "u": other}
        for clause in re.split(r"(?<= )(?:[,.;]|but|and|so)(?= )", words_of(leftover.text)):
            if said := pattern(f"(?<= )(?:{phrase})").search(clause):
                near = [*reversed(clause[: said.start()].split()), *clause[said.start() :].split()]
                yield from [seats[word] for word in near if word in seats][:1]

    def _step_doubt(self, leftover: Leftover, words: str) -> Stop | None:
        """Talk about steps is harmless above the headers, and once the game is over."""
        span, game, line = leftover.span, self.setup.game, leftover.span.line
        vocabulary, text = vocabulary_of(game), span.text.strip("(){} ").lower()[:500]
        if line.use not in (None, Use.RECKONING, Use.STAMP) and "~~" not in text and (fault := unsure(line)):
            return fault
        suffixes = [sample.partition("/")[2] for sample, _ in game.words if re.search("/[a-z]", sample)]
        is_suffix = any(text.startswith(each) and f"/{each}" not in line.text for each in suffixes)
        if leftover.is_remark and (is_suffix or pattern("<repeats>").match(words)):
            return Stop(span.place(), f"{quoted(span.text)} may change a step: write that step in full.")
        is_over = self.outcome != UNFINISHED
        is_keyed = ":" in leftover.text and key_of(leftover.text.partition(":")[0]) in word_list("other_keys")
        is_below_end = is_over and line.number >= max(self.lines[-1:], default=0)
        if is_below_end or is_keyed or span.role is not Role.LEFTOVER:
            return None
        is_above = line.number < max(self.record.last_header, self.record.line)
        if is_date(text) or pattern("<date_or_jumps>").fullmatch(text):
            may_be_step = vocabulary.is_step("1-2") and not (is_above or line.heading)
            return turned_into_date(span.place()) if may_be_step else None
        said = vocabulary.split(text if leftover.is_remark else text.replace(":", " "))
        steps = [bare(word) for word in said if vocabulary.is_step(word) and bare(word) not in RESIGNS]
        sure = [word for word in steps if not word.rstrip("?").isalpha()]
        if is_above or leftover.is_remark:
            is_doubtful = bool(sure) and len(steps) == len(said) and not (is_over and leftover.is_remark)
        else:
            named = "|".join(sorted({*filter(str.isalpha, steps)} - {*word_list("english")})) or "$^"
            is_played = pattern(f"<played>(?:{named}) <step_end>|<retraction>").search(words)
            is_doubtful = bool(sure or is_played or (not line.message and re.match(r"\d{1,3}[.)] ", text)))
        advice = "If it holds a step, write that alone, below the headers; a remark needs # before it."
        return Stop(span.place(), f"{not_a_step(span.place(), game)} {advice}") if is_doubtful else None

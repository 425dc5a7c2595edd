"""A game in progress, for any front end. It touches no file."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any

from printkit.base.errors import BadOption, PrintkitError, quoted
from printkit.base.options import Option, resolve
from printkit.base.output import printable
from printkit.games.catalog import catalog
from printkit.model.game import Game
from printkit.model.rules import CHANCE, SEATS, Illegal
from printkit.referee.judge import Judgement, judge
from printkit.referee.match import Match, Resignation
from printkit.referee.reading.lines import split_lines
from printkit.referee.reading.steps import Typed, read_steps
from printkit.referee.reading.vocabulary import RESIGN

_PLAIN_NAME = re.compile(r"[^\W\d][\w ]{0,40}")
_MOST_REHEARSED = 40


class Session:
    """Whatever its log held before stays as it was; new steps go below it, one to a line."""

    def __init__(self, text: str, judgement: Judgement) -> None:
        """Go on from a log's text, and the judgement on its last game."""
        if judgement.fault or judgement.match is None:
            raise PrintkitError(judgement.fault and judgement.fault.message)
        self.match = judgement.match
        self.rules = self.match.rules
        self.first_step = len(self.match.steps)
        """Steps before this one were in the log already, and cannot be undone."""
        self._text = text
        self._lines = split_lines(text.rstrip("\r\n"))
        self._new_lines: list[str] = []
        for claim in judgement.claims:
            # What it said of the unfinished game would be false once play goes on.
            if claim.outcome or claim.score:
                self._lines[claim.span.line.number - 1] = claim.struck_out()

    @classmethod
    def resume(cls, text: str, judgement: Judgement | None = None) -> "Session":
        """Go on with the last game in a log. Give the judgement on it, if that has been made."""
        if judgement is None:
            *_, judgement = judge(text, catalog())
        return cls(text, judgement)

    @classmethod
    def start(
        cls,
        game: Game,
        options: Mapping[str, object],
        players: str | None = None,
        seed: int | None = None,
        position: str | None = None,
    ) -> "Session":
        """A new game. With a seed, any deal that belongs in its headers is made too."""
        game.rules(**options)
        typed = {keyword: str(value) for keyword, value in options.items() if value is not None}
        if game.deal and seed is not None:
            typed |= game.deal(resolve(game.options, options), Random(seed))
        note = {} if seed is None else {"Note": f"played with --seed {seed}"}
        if position:
            note["Position"] = position
        names = " ".join((players or "").split())
        if printable(names) != names:
            raise BadOption(
                "players", f"cannot be {quoted(names)}: leave out what is not a letter or a sign."
            )
        if " #" in f" {names}":
            raise BadOption("players", f"cannot be {quoted(names)}, as # starts a remark in a log.")
        try:
            session = cls.resume(_headers(game, names, typed, note))
        except PrintkitError as error:
            raise BadOption("players", f"will not do. {error}") from None
        if names and not session.reads_back():
            raise BadOption(
                "players",
                f"cannot be {quoted(names)}, as the log would be misread: use shorter, plainer names.",
            )
        return session

    def afresh(self) -> "Session":
        """The same game in a log of our own making, for one whose layout takes no more lines."""
        match = self.match
        typed = {option.keyword: text for option, text in changed_options(match)}
        # A comma within a name would part it in two.
        names = ", ".join(name.replace(",", "") for name in match.players.names if match.players.are_named)
        session = self.resume(_headers(match.game, names, typed, {}))
        for step in match.steps:
            session.push(step)
        return self.resume(session.log_text())

    def reads_back(self) -> bool:
        """Whether the referee would understand what is added to this log. Some steps are rehearsed to see."""
        count, luck, movers = len(self.match.steps), Random(0), set[int]()
        try:
            for _ in range(_MOST_REHEARSED):
                actor = self.actor
                if actor is None or movers >= set(range(self.rules.seats)):
                    break
                if actor not in (CHANCE, *movers):
                    with suppress(Illegal):
                        self.push(Resignation(actor))
                        if not self._is_understood(self.log_text()):
                            return False
                        self.undo()
                self.push(self.rules.roll(self.match.state, luck) if actor == CHANCE else next(self.legal()))
                movers.add(actor)
            return self._is_understood(self.log_text())
        finally:
            while len(self.match.steps) > count:
                self.undo()

    def _is_understood(self, text: str) -> bool:
        *_, last = judge(text, catalog())
        read, match = last.match, self.match
        if last.fault or read is None:
            return False
        return (read.steps, read.standing, read.players.names) == (
            match.steps,
            match.standing,
            match.players.names,
        )

    @property
    def actor(self) -> int | None:
        """The seat to choose, CHANCE, or None once the game is over."""
        return self.match.actor

    def legal(self) -> Iterator[Any]:
        """The mover's choices. A player is shown those of a `View`, which knows less."""
        if self.actor in (None, CHANCE):
            return iter(())
        return self.rules.steps(self.match.state)

    def read(self, text: str) -> list[Typed]:
        """The steps in a typed line, or Stop. None is played, or checked against the position."""
        return read_steps(text, self.match.game, self.rules, Resignation(self.actor or 0))

    def push(self, step: Any) -> None:
        """Take the step that is due, or a Resignation; or raise Illegal, and change nothing."""
        line = len(self._lines) + len(self.match.steps) - self.first_step + 1
        if isinstance(step, Resignation):
            self.match.resign(line, step.seat)
        else:
            self.match.play([step], line, self.actor)

    def undo(self) -> Any:
        """Take back the last step, and return it; or None, if there is none to take back."""
        if len(self.match.steps) == self.first_step:
            return None
        step = self.match.steps[-1]
        self.match.undo_to(len(self.match.steps) - 1)
        del self._new_lines[len(self.match.steps) - self.first_step :]
        return step

    def mover_of(self, index: int) -> int | None:
        """The seat that made the step at an index, or CHANCE."""
        step = self.match.steps[index]
        return step.seat if isinstance(step, Resignation) else self.rules.actor(self.match.states[index])

    def spell(self, step: Any) -> str:
        return RESIGN if isinstance(step, Resignation) else self.rules.spell(step)

    def log_text(self) -> str:
        """A log that `check` reads back as this game."""
        if len(self.match.steps) == self.first_step:
            return self._text
        self._new_lines += map(
            self._line, range(self.first_step + len(self._new_lines), len(self.match.steps))
        )
        lines = [*self._lines, *self._new_lines]
        text = "".join(f"{line}\n" for line in lines)
        if self.actor is not None:
            return text
        outcome = self.match.standing.outcome
        ended = f"{text}Result: {self._label(SEATS.index(outcome)) if outcome in SEATS else outcome}\n"
        # With a player called Draw, the result is better left to the steps.
        return ended if self._is_understood(ended) else text

    def _line(self, index: int) -> str:
        seat, word = self.mover_of(index), self.spell(self.match.steps[index])
        return (
            word
            if seat is None or seat == CHANCE or self.rules.seats == 1
            else f"{self._label(seat)}: {word}"
        )

    def _label(self, seat: int) -> str:
        name = self.match.players.name(seat)
        return name if _PLAIN_NAME.fullmatch(name) else SEATS[seat]


def changed_options(match: Match) -> list[tuple[Option[Any], str]]:
    """Those that are not at their defaults, each with its value as a header spells it."""
    values = ((option, match.values[option.keyword]) for option in match.game.options)
    return [(option, option.spell(value)) for option, value in values if value != option.value()]


def _headers(game: Game, players: str, typed: Mapping[str, str], others: Mapping[str, str]) -> str:
    headers = {"Game": game.name} | ({"Players": players} if players else {})
    headers |= {each.header: typed[each.keyword] for each in game.options if each.keyword in typed}
    return "".join(f"{key}: {' '.join(value.split())}\n" for key, value in {**headers, **others}.items())

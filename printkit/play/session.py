"""A game in progress, for any front end. It touches no file."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from functools import lru_cache
from random import Random
from typing import Any

from printkit.base.errors import BadOption, PrintkitError, quoted
from printkit.games.catalog import catalog
from printkit.model.game import Game
from printkit.model.rules import CHANCE, SEATS, Illegal
from printkit.play.opening import new_match
from printkit.referee.as_read import header_lines, label, step_line
from printkit.referee.judge import Judgement, judge
from printkit.referee.match import Match, Resignation
from printkit.referee.reading.lines import split_lines
from printkit.referee.reading.vocabulary import RESIGN
from printkit.referee.typed import Typed, read_steps

_MOST_REHEARSED = 40


class Session:
    """Whatever its log held before stays as it was; new steps go below it, one to a line."""

    def __init__(self, text: str, match: Match) -> None:
        """A match, and the headers of its log."""
        self.match = match
        self.rules = match.rules
        self.first_step = 0
        """Steps before this one were in the log already, and cannot be undone."""
        self._text = text
        self._lines = split_lines(text.rstrip("\r\n"))
        self._new_lines: list[str] = []

    @classmethod
    def resume(cls, text: str, judgement: Judgement | None = None) -> "Session":
        """Go on with the last game in a log. Give the judgement on it, if that has been made."""
        if judgement is None:
            *_, judgement = judge(text, catalog())
        session = cls(text, sound_match(judgement))
        session.first_step = len(session.match.steps)
        for claim in judgement.claims:
            # What it said of the unfinished game would be false once play goes on.
            if claim.outcome or claim.score:
                session._lines[claim.span.line.number - 1] = claim.struck_out()
        return session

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
        match = new_match(game, options, players, seed, position)
        if players and not _can_be_logged(game, players):
            problem = "as the log would be misread: use shorter, plainer names."
            raise BadOption("players", f"cannot be {quoted(players)}, {problem}")
        lines = header_lines(match, shown=options, has_position=position is not None)
        if seed is not None:
            lines.append(f"# played with --seed {seed}")
        return cls(_joined(lines), match)

    @classmethod
    def of(cls, match: Match) -> "Session":
        """A match in a log of our own making, in which every step can be undone."""
        loser = match.resigned
        if loser is not None and Resignation(loser) not in match.steps[-1:]:
            # Its log only named the winner, which ours must say with a step.
            match.undo_to(len(match.steps))
            match.resign(len(match.steps) + 1, loser)
        return cls(_joined(header_lines(match)), match)

    def afresh(self) -> "Session":
        """The same game in a log of our own making, for one whose layout takes no more lines."""
        return self.resume(self.of(self.match).log_text())

    def copy(self) -> "Session":
        twin = copy(self)
        twin._new_lines = list(self._new_lines)
        twin.match = self.match.copy()
        return twin

    def reads_back(self) -> bool:
        """Whether the referee would understand what is added to this log. Some steps are rehearsed to see."""
        count = len(self.match.steps)
        luck = Random(0)
        movers = set[int]()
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
        read = last.match
        match = self.match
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
        self._new_lines += (
            step_line(self.match, index)
            for index in range(self.first_step + len(self._new_lines), len(self.match.steps))
        )
        text = _joined([*self._lines, *self._new_lines])
        if self.actor is not None:
            return text
        result = self.match.standing.outcome
        if result in SEATS:
            result = label(self.match, SEATS.index(result))
        ended = f"{text}Result: {result}\n"
        # With a player called Draw, the result is better left to the steps.
        return ended if self._is_understood(ended) else text


def sound_match(judgement: Judgement) -> Match:
    """The match of a game that can be studied or played on, or else PrintkitError."""
    if stop := judgement.fault:
        error = PrintkitError(f"Line {stop.place.line}: {stop.message}")
        error.rule = stop.rule
        raise error
    if judgement.match is None or judgement.match.is_reported:
        raise PrintkitError("This game has a result and no steps, so there is nothing to study or play on.")
    return judgement.match


@lru_cache(maxsize=256)
def _can_be_logged(game: Game, players: str) -> bool:
    return Session.of(new_match(game, {}, players, None, None)).reads_back()


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)

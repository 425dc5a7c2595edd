"""An evening's or a season's games as a table."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printkit.base.output import printable
from printkit.model.game import Game
from printkit.model.rules import DRAW, ENDED, SEATS, UNFINISHED, WON
from printkit.referee.judge import Judgement
from printkit.referee.match import Match
from printkit.referee.narration import heading
from printkit.referee.reading.players import name_key
from printkit.referee.verdict import status_of

_SHORT = 7


@dataclass
class Player:
    """One line of the table."""

    player: str
    won: int = 0
    drawn: int = 0
    lost: int = 0
    beat: Counter[str] = field(default_factory=Counter)
    """How often they beat each other player."""

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> float:
        return self.won + self.drawn / 2


class Best(NamedTuple):
    """A player's best solo game, with one set of options."""

    player: str
    game: str
    setting: str
    outcome: str
    score: tuple[int, ...]
    described: str
    merit: tuple[int, ...]


class Uncounted(NamedTuple):
    file: str
    line: int
    reason: str
    detail: str

    def __str__(self) -> str:
        return printable(f"{self.file}:{self.line}: {self.reason}: {self.detail}")


class Standings:
    """Players are told apart by name, whatever its case, and are shown as they were first written."""

    def __init__(self, judged: Iterable[tuple[str, Judgement]], only: Game | None = None) -> None:
        self.counted = 0
        self.has_games = False
        """Whether any log got so far as to name a game."""
        self.uncounted: list[Uncounted] = []
        self.notes: list[str] = []
        self._seen: dict[int, str] = {}
        self._players: dict[str, Player] = {}
        self._bests: defaultdict[str, dict[str, Best]] = defaultdict(dict)
        for file, judgement in judged:
            self.has_games = self.has_games or judgement.game is not None
            if only and judgement.game not in (only, None):
                continue
            if reason := _why_not_counted(judgement):
                self.uncounted.append(Uncounted(file, judgement.line, *reason))
            elif judgement.match:
                self._count(judgement.match)
                self._note_if_repeated(
                    f"{printable(file)}:{judgement.line}", judgement.match, judgement.record.date
                )

    def table(self) -> list[tuple[int, Player]]:
        """Best first, each with their place: by points, then most wins, then fewest losses."""
        ranked = sorted(self._players.values(), key=lambda each: (_order(each), name_key(each.player)))
        places: dict[object, int] = {}
        return [(places.setdefault(_order(each), place), each) for place, each in enumerate(ranked, 1)]

    def bests(self) -> list[Best]:
        """By game, and then best first."""
        return [
            best
            for _, bests in sorted(self._bests.items())
            for best in sorted(bests.values(), key=lambda each: each.merit, reverse=True)
        ]

    def as_dicts(self) -> list[dict[str, Any]]:
        """The array that `printkit standings --json` prints."""
        bests = defaultdict(list)
        for best in self.bests():
            bests[best.player].append(
                {
                    "game": best.game,
                    "setting": best.setting,
                    "outcome": best.outcome,
                    "score": list(best.score),
                }
            )
        return [
            {"place": place, "player": each.player, "played": each.played, **vars(each)}
            | {"points": each.points, "best": bests[each.player]}
            for place, each in self.table()
        ]

    def _count(self, match: Match) -> None:
        self.counted += 1
        outcome = match.standing.outcome
        seated = [self._players.setdefault(name_key(name), Player(name)) for name in match.players.names]
        if len(seated) == 1:
            self._keep_if_best(seated[0].player, match)
        elif outcome == DRAW:
            for each in seated:
                each.drawn += 1
        else:
            winner = seated[SEATS.index(outcome)]
            winner.won += 1
            for loser in (each for each in seated if each is not winner):
                loser.lost += 1
                winner.beat[loser.player] += 1

    def _note_if_repeated(self, place: str, match: Match, date: str | None) -> None:
        """Both players may have sent one game in. But a short game may really be played twice."""
        key = match.game, date, *map(name_key, match.players.names), *match.steps
        if (first := self._seen.setdefault(hash(key), place)) != place and len(match.steps) > _SHORT:
            self.notes.append(f"{place} has the same players and steps as {first}. Both were counted.")

    def _keep_if_best(self, name: str, match: Match) -> None:
        (outcome, score), rules = match.standing, match.rules
        merit = (outcome == WON, *rules.merit(score))
        described = f"{outcome}; {rules.describe_score(score)}".removeprefix(f"{ENDED}; ")
        best = Best(name, match.game.id, heading(match), outcome, score, described, merit)
        bests = self._bests[best.setting]
        bests[name] = max(bests.get(name, best), best, key=lambda each: each.merit)


def _order(player: Player) -> tuple[bool, float, int, int]:
    return not player.played, -player.points, -player.won, player.lost


def _why_not_counted(judgement: Judgement) -> tuple[str, str] | None:
    match, fault = judgement.match, judgement.fault
    if fault or match is None:
        assert fault
        return f"{status_of(judgement)} at line {fault.place.line}", fault.message
    if match.standing.outcome == UNFINISHED:
        return UNFINISHED, f"{heading(match)}, {match.players.say(match.rules.due(match.state))}."
    if not all(match.players.given):
        return "players not named", "Add a 'Players:' line."
    return None

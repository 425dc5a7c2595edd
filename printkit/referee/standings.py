"""An evening's or a season's games as a table."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printkit.model.game import Game
from printkit.model.rules import DRAW, ENDED, SEATS, WON
from printkit.referee.counting import BYE, Count, Entry
from printkit.referee.judge import Judgement
from printkit.referee.narration import heading
from printkit.referee.players import name_key


@dataclass
class Player:
    """One line of the table."""

    player: str
    won: int = 0
    drawn: int = 0
    lost: int = 0
    reported: int = 0
    """How many of those results came with no steps, and so were not refereed."""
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


class Standings:
    """`skipped` has the files and sheets that were not read, each with the reason."""

    def __init__(
        self,
        judged: Iterable[tuple[str, Judgement]],
        only: Game | None = None,
        skipped: Mapping[str, str] = {},
    ) -> None:
        entries = [Entry(file, each) for file, each in judged]
        count = Count(each for each in entries if not only or each.judgement.game in (only, None))
        self.has_games = any(each.judgement.game for each in entries)
        """Whether any log got so far as to name a game."""
        self.games = count.counted
        self.uncounted = count.uncounted
        self.joined = count.people.joined()
        self.skipped = dict(skipped)
        self._players: dict[str, Player] = {}
        self._bests: defaultdict[str, dict[str, Best]] = defaultdict(dict)
        for each in self.games:
            self._count(each)

    @property
    def counted(self) -> int:
        return len(self.games)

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

    def _count(self, entry: Entry) -> None:
        outcome = entry.match.standing.outcome
        winner = entry.people[SEATS.index(outcome)] if outcome in SEATS else None
        for name in (name for name in entry.people if name != BYE):
            player = self._players.setdefault(name, Player(name))
            if len(entry.people) == 1:
                self._keep_if_best(name, entry)
                continue
            player.reported += entry.match.is_reported
            if outcome == DRAW:
                player.drawn += 1
            elif name == winner:
                player.won += 1
                player.beat.update(other for other in entry.people if other not in (name, BYE))
            else:
                player.lost += 1

    def _keep_if_best(self, name: str, entry: Entry) -> None:
        match = entry.match
        (outcome, score), rules = match.standing, match.rules
        if match.is_reported:
            merit: tuple[int, ...] = (outcome == WON,)
            described = f"{outcome}; not refereed"
        else:
            merit = (outcome == WON, *rules.merit(score))
            described = f"{outcome}; {rules.describe_score(score)}".removeprefix(f"{ENDED}; ")
        setting = heading(match) + " from a position" * ("position" in entry.judgement.record.headers)
        best = Best(name, match.game.id, setting, outcome, score, described, merit)
        bests = self._bests[best.setting]
        bests[name] = max(bests.get(name, best), best, key=lambda each: each.merit)


def _order(player: Player) -> tuple[bool, float, int, int]:
    return not player.played, -player.points, -player.won, player.lost

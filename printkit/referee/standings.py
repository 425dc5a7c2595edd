"""An evening's or a season's games as a table."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby
from typing import Any, NamedTuple

from printkit.model.game import Game
from printkit.model.rules import ENDED, WON
from printkit.referee.counting import BYE, NO_RESULT, Count, Entry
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
    games: list[Entry] = field(default_factory=list)
    """All but their solo games."""

    @property
    def opponents(self) -> list[str]:
        return [name for each in self.games for name in each.people if name not in (self.player, BYE)]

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
        roll: Sequence[str] = (),
    ) -> None:
        entries = [Entry(file, each) for file, each in judged]
        count = Count((each for each in entries if not only or each.judgement.game in (only, None)), roll)
        self.has_games = any(each.judgement.game for each in entries)
        """Whether any log got so far as to name a game."""
        self.games = count.counted
        self.uncounted = count.uncounted
        self.people = count.people
        self.joined = count.people.joined()
        self.skipped = dict(skipped)
        self._players: dict[str, Player] = {}
        self._bests: defaultdict[str, dict[str, Best]] = defaultdict(dict)
        for each in self.games:
            self._count(each)
        self.rounds = sorted({each.round for each in self.games if each.round and len(each.people) > 1})
        self.decided_between: list[list[str]] = []
        """Each set of level players whom their own games put in order, best first."""
        ranked = sorted(self._players.values(), key=lambda each: (_order(each), name_key(each.player)))
        self._table: list[tuple[int, Player]] = []
        for _, level in groupby(ranked, _order):
            for sharing in self._parted(list(level)):
                place = len(self._table) + 1
                self._table += [(place, each) for each in sharing]

    @property
    def counted(self) -> int:
        return sum(BYE not in each.people for each in self.games)

    def table(self) -> list[tuple[int, Player]]:
        """Best first, each with their place: by points, then most wins, then fewest losses.

        With rounds, ties that remain go by the games between those players, and then by opponents' points.
        """
        return self._table

    def unplayed(self) -> dict[int, list[Entry]]:
        """By round, the tables that have no result yet."""
        tables = defaultdict(list)
        for entry, reason, _ in self.uncounted:
            if entry.round and reason == NO_RESULT and BYE not in entry.names:
                tables[entry.round].append(entry)
        return tables

    def opponents_points(self, player: Player) -> float:
        return sum(self._players[name].points for name in player.opponents)

    def _parted(self, level: list[Player]) -> Iterator[list[Player]]:
        """Best first, in sets that share a place. Each set that a tie-break leaves starts again."""
        if self.rounds:
            between = _points_between(level)
            opposed = {each.player: self.opponents_points(each) for each in level}
            for merits in (between, opposed):
                if len(set(merits.values())) > 1:
                    best_first = sorted(set(merits.values()), reverse=True)
                    parts = [[each for each in level if merits[each.player] == merit] for merit in best_first]
                    if merits is between:
                        self.decided_between.append([each.player for part in parts for each in part])
                    for part in parts:
                        yield from self._parted(part)
                    return
        yield level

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
        return [self._as_dict(place, each) | {"best": bests[each.player]} for place, each in self.table()]

    def _as_dict(self, place: int, player: Player) -> dict[str, Any]:
        keys = ("player", "played", "won", "drawn", "lost", "reported", "beat", "points")
        found = {"place": place} | {key: getattr(player, key) for key in keys}
        if self.rounds:
            found["opponents_points"] = self.opponents_points(player)
            found["rounds"] = [
                {
                    "round": each.round,
                    "opponents": [name for name in each.people if name not in (player.player, BYE)],
                    "points": each.points_of(player.player),
                    "forfeit": each.is_forfeit,
                    "refereed": not each.match.is_reported,
                }
                for each in sorted(player.games, key=lambda each: each.round or 0)
                if each.round
            ]
        return found

    def _count(self, entry: Entry) -> None:
        for name in (name for name in entry.people if name != BYE and not entry.is_rest):
            player = self._players.setdefault(name, Player(name))
            if len(entry.people) == 1:
                self._keep_if_best(name, entry)
                continue
            player.games.append(entry)
            player.reported += entry.match.is_reported
            if name == entry.winner:
                player.won += 1
                player.beat.update(other for other in entry.people if other not in (name, BYE))
            elif entry.points_of(name):
                player.drawn += 1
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


def _points_between(level: Sequence[Player]) -> dict[str, float]:
    """What each scored against the others; or nothing, unless they have all met."""
    if not all(other.player in one.opponents for one, other in combinations(level, 2)):
        return {}
    names = {each.player for each in level}
    return {
        each.player: sum(game.points_of(each.player) for game in each.games if names.issuperset(game.people))
        for each in level
    }

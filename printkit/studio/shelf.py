"""Choose: the ways to narrow the shelf, and the kits that a game's page offers."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from printkit.base.language import _, in_use, ngettext
from printkit.documents.kit.building import bind_kit
from printkit.documents.printout import Printout
from printkit.model.game import Game
from printkit.paper.settings import Settings, read_settings

_PAPERS = ("A4", "Letter")


class Filter(NamedTuple):
    name: str
    label: str
    anything: str
    choices: Mapping[int, str]
    fits: Callable[[Game, int], bool]

    def fitted_by(self, game: Game) -> list[str]:
        return [f"{self.name}={value}" for value in self.choices if self.fits(game, value)]


class Offer(NamedTuple):
    """A ready-made kit. Its paper and its needs are read from its pages."""

    is_quick: bool
    minutes: int
    printouts: Mapping[str, Printout]
    """By paper."""

    @property
    def needs(self) -> list[str]:
        return list(dict.fromkeys(thing for each in self.printouts.values() for thing in each.needs))

    @property
    def on_card(self) -> bool:
        return any(each.on_card for each in self.printouts.values())


def filters() -> list[Filter]:
    players = {n: ngettext("{count} player", "{count} players", n).format(count=n) for n in (1, 2, 3, 4)}
    times = {n: _("Up to {minutes} min").format(minutes=n) for n in (5, 10, 15, 25)}
    ages = {n: _("{age} years old").format(age=n) for n in (5, 6, 7, 8, 9, 10)}
    sheets = {
        n: ngettext("Up to {count} sheet", "Up to {count} sheets", n).format(count=n) for n in (1, 2, 4, 6)
    }
    return [
        Filter("players", _("Players"), _("Any players"), players, lambda game, n: n in game.players),
        Filter("time", _("Time"), _("Any time"), times, lambda game, n: game.minutes <= n),
        Filter("age", _("Age"), _("Any age"), ages, lambda game, n: game.age <= n),
        Filter("paper", _("Paper"), _("Any paper"), sheets, lambda game, n: game.quick_paper <= n),
    ]


def offers(game: Game) -> list[Offer]:
    """The full kit; and the quick one, where it saves paper or time."""
    found = [Offer(False, game.preparation, _printouts(game, is_quick=False))]
    if game.quick_paper < game.paper or game.quick_preparation < game.preparation:
        found.append(Offer(True, game.quick_preparation, _printouts(game, is_quick=True)))
    return found


def on_paper(paper: str) -> Settings:
    """For a ready-made file, in the language of the page that offers it."""
    return read_settings({"paper": paper})._replace(language=in_use())


def _printouts(game: Game, is_quick: bool) -> dict[str, Printout]:
    return {paper: bind_kit([game.id], on_paper(paper), {"quick": is_quick}) for paper in _PAPERS}

"""Following a game that is played with real cards and dice: people give the luck, and printkit referees."""

from collections.abc import Mapping
from random import Random
from typing import Any

from printkit.base.errors import BadOption, listed
from printkit.base.options import Option, resolve
from printkit.base.spelling import squeezed
from printkit.cli.dialogue import QUIT, Console, Dialogue
from printkit.model.capabilities import Offer, RollsInTurn
from printkit.model.game import Game
from printkit.model.rules import CHANCE
from printkit.referee.reading.vocabulary import RESIGN


class RealDialogue(Dialogue):
    @property
    def _typists(self) -> list[int]:
        return [*self._table.people, CHANCE]

    def _chance(self) -> None:
        self._hand_over()
        self._say(f"\n{self._due()} Type what came up.")
        while not self._try(self._ask_for_bracket(), CHANCE, None):
            pass

    def _ask_for_bracket(self) -> str:
        """Its brackets may be left out, or left open to go on over several lines."""
        typed = self._ask(CHANCE, None)
        while typed.count("[") > typed.count("]"):
            typed += " " + self._ask(CHANCE, None, is_midway=True)
        return typed if "[" in typed or typed.lower() == RESIGN else f"[{typed}]"

    def _choose(self, seat: int) -> None:
        # A step that holds a roll says what was rolled, so there is nothing to offer.
        while not self._try(self._ask(seat, None), seat, None):
            pass

    def _computer(self) -> None:
        self._table.advance(roll=self._ask_for_roll if isinstance(self._rules, RollsInTurn) else None)

    def _ask_for_roll(self, commitment: str | None) -> Offer[Any]:
        assert isinstance(self._rules, RollsInTurn)
        offers = self._rules.offers(self._match.state, commitment)
        by_word = {squeezed(name): offer for name, offer in offers.items()}
        name = self._match.players.name(self._match.actor or 0)
        self._say(f"\n{name} chooses {commitment}." if commitment else "")
        while True:
            self._say(f"Roll for {name}, and type what came up: {listed(offers)}.")
            if offer := by_word.get(squeezed(self._ask(CHANCE, None))):
                return offer


def ask_for_deal(
    game: Game, given: Mapping[str, str], console: Console, *, is_needed: bool
) -> dict[str, str]:
    """The options, with any deal that belongs in the headers. People may keep it all to themselves."""
    options = dict(given)
    unset = game.deal(resolve(game.options, given), Random(0)) if game.deal else {}
    if unset and not is_needed:
        console.say("Type the deal to have it checked too, or press Enter to keep it to yourselves.")
    for option in (each for each in game.options if each.keyword in unset):
        while option.keyword not in options:
            typed = console.ask(f"{option.header} ({option.accepts})> ").strip()
            if typed.lower() in QUIT:
                raise EOFError
            if typed.lower() == "undo":
                return ask_for_deal(game, given, console, is_needed=is_needed)
            if not typed and not is_needed and options == given:
                return options
            try:
                option.parse(typed)
                _check_fit(game, options, option, typed)
                options[option.keyword] = typed
            except BadOption as error:
                console.say(f"{option.header} {error.problem}")
        console.clear()
    return options


def _check_fit(game: Game, options: Mapping[str, str], option: Option[Any], typed: str) -> None:
    """The rules would name the piece that is in another's hand too."""
    try:
        game.rules(**options, **{option.keyword: typed})
    except BadOption:
        problem = "does not fit the set, or another hand: check it, or type undo to start again."
        raise BadOption(option.name, problem) from None

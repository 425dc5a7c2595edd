"""The board on one's table, tapped in. As in a turn, it is held as its taps, and Undo forgets the last."""

from collections.abc import Mapping
from typing import Any

from printkit.art.look import Look
from printkit.base.errors import PrintkitError
from printkit.drawing.theme import COLOUR
from printkit.games.shared.editor import EDITOR
from printkit.games.shared.taps import AnyTaps, Route, taps_for
from printkit.model.capabilities import StartsAnywhere
from printkit.model.rules import SEATS, Unreadable
from printkit.play.session import Session
from printkit.referee.match import Match
from printkit.studio.screens import Posted, spoken
from printkit.studio.targets import Target, close_up

_CLEAR = "clear"


class Draft:
    """`match` is a new game with the settings that were chosen. The draft adds its fields to `form`."""

    def __init__(self, match: Match, form: Posted, tapped: Route) -> None:
        self._match = match
        self._editor = editor = match.game.part(EDITOR)(match.rules, match.players.names)
        self._mover = 0
        if match.rules.seats > 1:
            movers = dict(zip(SEATS, match.players.names, strict=False))
            self._mover = SEATS.index(form.one("mover", "Whose turn it is", movers))
        self._roll = ""
        if editor.rolls:
            rolls = {"": "Not yet"} | {roll: spoken(roll) for roll in editor.rolls}
            self._roll = form.one("roll", "What they have rolled", rolls)
        self._placed = editor.start()
        self.taps = self._draw()
        self._kinds = editor.kinds(self.taps)
        self._kind = next(iter(self._kinds))
        self.tapped: Route = ()
        for name in tapped:
            self._tap(name)
        self.taps = self._draw()

    def context(self) -> dict[str, Any]:
        places = self._editor.places(self._kind, self.taps)
        keys = [
            Target(kind, key, "chosen" if kind == self._kind else "") for kind, key in self._kinds.items()
        ]
        return {
            "figure": self.taps.figure,
            "places": [(Target(name, self.taps.key(name), "plain"), box) for name, box in places],
            "close_up": close_up(self.taps, places),
            "keys": keys if len(keys) > 1 else [],
            "prompt": self._editor.prompt,
            "can_undo": bool(self.tapped),
        }

    def session(self, options: Mapping[str, object], players: str) -> Session:
        """A game from this position, or PrintkitError with the reason why it is impossible."""
        rules = self._match.rules
        assert isinstance(rules, StartsAnywhere)
        line = rules.write_position(self.taps.view)
        try:
            held = rules.options_in(line)
        except Unreadable as error:
            raise PrintkitError(error.message) from None
        others = {keyword: value for keyword, value in options.items() if keyword not in held}
        return Session.start(self._match.game, others, players, position=line)

    def _tap(self, name: str) -> None:
        if name == _CLEAR:
            self._placed.clear()
        elif name in self._kinds:
            self._kind = name
        elif self._is_place(name):
            self._editor.put(self._placed, name, self._kind)
        else:
            return
        self.tapped += (name,)

    def _is_place(self, name: str) -> bool:
        if name not in dict(self._editor.places(self._kind, self.taps)):
            self.taps = self._draw()  # A figure may show more places as it fills.
        return name in dict(self._editor.places(self._kind, self.taps))

    def _draw(self) -> AnyTaps:
        match = self._match
        state = self._editor.state(self._placed, self._mover, self._roll)
        return taps_for(match.game, match.rules, state, Look(COLOUR, match.players.names))

"""Lets the kits in one file do without the cards and counters that an earlier one holds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from printkit.base.language import _
from printkit.model.game import Game
from printkit.paper.contents import Counters, Deck, Item


class Shelf:
    """Only whole sets are shared, so that nobody has to pick one game's pieces out of another's."""

    def __init__(self) -> None:
        self._held: list[tuple[Game, Deck | Counters]] = []

    def add(self, game: Game, items: Sequence[Item]) -> tuple[list[Item], list[str]]:
        """The items less what earlier kits hold, and a phrase for each thing that is borrowed."""
        kept, borrowed = list[Item](), list[str]()
        for item in items:
            if isinstance(item, Deck | Counters):
                for lender, held in self._held:
                    if item.faces and (rest := _beyond(held, item)) is not item:
                        item = rest
                        # Translators: The object of “Cut out” or “Use”.
                        things = held.cut or _("the pieces")
                        # Translators: “the cards from Hexris”, as a direct object.
                        borrowed.append(_("{things} from {game}").format(things=things, game=_(lender.name)))
                if not item.faces:
                    continue
            kept.append(item)
        self._held += [(game, item) for item in kept if isinstance(item, Deck | Counters)]
        return kept, borrowed


def _beyond(held: Deck | Counters, wanted: Deck | Counters) -> Deck | Counters:
    """What is still wanted: nothing, a few more cards for the same deck, or the very item."""
    if held.sheet != wanted.sheet or held.faces[0] not in wanted.faces:
        return wanted
    have, need = Counter(held.faces), Counter(wanted.faces)
    if need <= have or (isinstance(wanted, Deck) and have <= need):
        return replace(wanted, faces=list((need - have).elements()))
    return wanted

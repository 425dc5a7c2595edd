"""The rules of Domine."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from printkit.base.errors import BadOption
from printkit.games.domine import HAND_SIZE, Hand
from printkit.model.capabilities import HidesHands
from printkit.model.notation import Notation
from printkit.model.pieces.dominoes import HIGHEST, Domino, domino_set
from printkit.model.rules import UNFINISHED, Illegal, Rules, Standing, Unreadable, leader, who

ROUNDS = HAND_SIZE
_ATTACK_FIRST = re.compile(r"([0-9]+)a([0-9]+)d|([0-9]+)-([0-9]+)")
_DEFENCE_FIRST = re.compile(r"([0-9]+)d([0-9]+)a")


class Rule(StrEnum):
    IN_SET = "domine.in-set"
    OWN = "domine.own"
    ONCE = "domine.once"


class Fighter(NamedTuple):
    """A domino as it is played."""

    attack: int
    defence: int

    def __str__(self) -> str:
        return f"{self.attack}a{self.defence}d"

    @property
    def domino(self) -> Domino:
        return Domino.of(*self)


class State(NamedTuple):
    played: tuple[Fighter, ...]
    hands: tuple[Hand | None, ...]
    """As dealt, where the log gives them."""

    @property
    def rounds(self) -> list[tuple[Fighter, Fighter]]:
        """Each finished round's lead and reply."""
        return list(zip(self.played[::2], self.played[1::2], strict=False))

    def left_in_hand(self, seat: int) -> list[Domino]:
        return sorted((self.hands[seat] or frozenset()) - {each.domino for each in self.played})


def seat_at(index: int) -> int:
    """Who plays the domino at an index: P1 P2, P2 P1, and so on."""
    return (index + 1) // 2 % 2


def victim(lead: Fighter, reply: Fighter) -> int | None:
    """0 if the lead is killed, 1 if the reply is, or None."""
    kills_reply = lead.attack > reply.defence
    kills_lead = reply.attack > lead.defence
    reply_strikes_first = reply.attack == reply.defence and lead.attack != lead.defence
    if kills_lead and (reply_strikes_first or not kills_reply):
        return 0
    if kills_reply:
        return 1
    return None


def killed(state: State) -> set[int]:
    """The indexes of the dominoes that have been killed."""
    victims = (victim(*pair) for pair in state.rounds)
    return {2 * number + which for number, which in enumerate(victims) if which is not None}


class Domine(Rules[State, Fighter], HidesHands[State]):
    notation = Notation(guided=r"\d *[ad] *\d *[ad]\b")

    def __init__(self, set: str, hand_1: Hand | None, hand_2: Hand | None) -> None:
        self.set = set
        self.dominoes = domino_set(HIGHEST[set])
        self.hands = hand_1, hand_2
        for number, hand in enumerate(self.hands, 1):
            if strangers := (hand or frozenset()).difference(self.dominoes):
                raise BadOption(f"hand-{number}", f"has {min(strangers)}, which a {set} set does not.")
        if hand_1 and hand_2 and hand_1 & hand_2:
            raise BadOption("hand-2", f"has {min(hand_1 & hand_2)}, which is in the other hand too.")

    def start(self) -> State:
        return State((), self.hands)

    def parse(self, word: str) -> tuple[Fighter, ...]:
        if match := _ATTACK_FIRST.fullmatch(word):
            return (Fighter(*(int(number) for number in match.groups() if number)),)
        if match := _DEFENCE_FIRST.fullmatch(word):
            return (Fighter(int(match[2]), int(match[1])),)
        raise Unreadable

    def spell(self, step: Fighter) -> str:
        return str(step)

    def actor(self, state: State) -> int | None:
        return seat_at(len(state.played)) if len(state.played) < 2 * ROUNDS else None

    def apply(self, state: State, step: Fighter) -> State:
        if refusal := self._refusal(state, step.domino):
            raise refusal
        return State((*state.played, step), state.hands)

    def steps(self, state: State) -> Iterator[Fighter]:
        seat = seat_at(len(state.played))
        free = set(state.hands[seat] or self.dominoes)
        free -= {each.domino for each in state.played}
        free -= state.hands[1 - seat] or set()
        for domino in filter(free.__contains__, self.dominoes):
            yield from dict.fromkeys([Fighter(domino.high, domino.low), Fighter(*domino)])

    def view(self, state: State, seat: int | None) -> State:
        hands: list[Hand | None] = [None, None]
        if seat is not None:
            hands[seat] = state.hands[seat]
        return State(state.played, tuple(hands))

    def is_hand_known(self, state: State, seat: int) -> bool:
        return state.hands[seat] is not None

    def standing(self, state: State) -> Standing:
        dead = [seat_at(index) for index in killed(state)]
        score = len(state.rounds) - dead.count(0), len(state.rounds) - dead.count(1)
        return Standing(leader(*score) if self.actor(state) is None else UNFINISHED, score)

    def describe(self) -> str:
        return f"({self.set})"

    def describe_score(self, score: tuple[int, ...]) -> str:
        return f"living {score[0]}-{score[1]}"

    def due(self, state: State) -> str:
        number, is_reply = divmod(len(state.played), 2)
        return f"{who(seat_at(len(state.played)))} to {'reply in' if is_reply else 'lead'} duel {number + 1}"

    def _refusal(self, state: State, domino: Domino) -> Illegal | None:
        def is_played(position: State) -> bool:
            return any(each.domino == domino for each in position.played)

        seat = seat_at(len(state.played))
        own = state.hands[seat]
        other = state.hands[1 - seat]
        if domino not in self.dominoes:
            return Illegal(Rule.IN_SET, f"A {self.set} set has no {domino}.")
        if is_played(state):
            return Illegal(Rule.ONCE, f"{domino} was already played{{when}}.", since=is_played)
        if (own and domino not in own) or (other and domino in other):
            return Illegal(Rule.OWN, f"It is {who(seat)}'s turn, and {domino} is not in that hand.")
        return None


RULES = Domine
FACTS = {"HAND_SIZE": HAND_SIZE, "ROUNDS": ROUNDS}

"""The rules of Shovelin' Steve 2."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from printkit.base.errors import counted, listed
from printkit.games.steve import notation
from printkit.games.steve.island import CELLS, CENTRE, NEIGHBOURS
from printkit.games.steve.notation import AT, KEEP, Deal, Pick, Step
from printkit.games.steve.position import TOKENS, Rule, State, keep, press, wiped
from printkit.model.notation import Notation
from printkit.model.pieces.buttons import BUTTONS
from printkit.model.pieces.decktet import DECK, Card
from printkit.model.pieces.points import Point
from printkit.model.rules import CHANCE, LOST, UNFINISHED, WON, Illegal, Rules, Standing
from printkit.model.words import check_new_cards, read_decktet

WYRM_CARDS = tuple(card for card in DECK if "wyrms" in card.suits)
PLAIN_CARDS = tuple(card for card in DECK if card not in WYRM_CARDS)


class Steve(Rules[State, Step]):
    seats = 1
    notation = Notation(joins_points=False)

    def __init__(self, wyrms: int, chase: int) -> None:
        self.wyrms = wyrms
        self.chase = chase

    def start(self) -> State:
        return State()

    def parse(self, word: str) -> tuple[Step, ...]:
        return notation.parse(word)

    def parse_bracket(self, items: tuple[str, ...]) -> Step:
        return Deal(read_decktet(items))

    def spell(self, step: Step) -> str:
        return str(step)

    def actor(self, state: State) -> int | None:
        if not state.cards:
            return CHANCE
        return None if not state.wyrms or is_caught(state) else 0

    def apply(self, state: State, step: Step) -> State:
        if isinstance(step, Deal):
            return self._deal(step.cards)
        wanted = _pick_due(state)
        given = step.kind if isinstance(step, Pick) else ""
        if wanted != given:
            rule = Rule.START if (wanted or given) == AT else Rule.KEEP
            raise Illegal(rule, f"This is not the moment for '{step}': {self.due(state)}.")
        if not isinstance(step, Pick):
            return wiped(press(state, step), self.chase)
        if step.kind == AT:
            if step.cell not in _starts(state.wyrms):
                raise Illegal(
                    Rule.START, f"Steve can start on {listed(_starts(state.wyrms))}, not {step.cell}."
                )
            return state._replace(steve=step.cell)
        for piece in state.tied:
            if step.cell in piece:
                return wiped(keep(state, piece), self.chase)
        raise Illegal(Rule.KEEP, f"{step.cell} is not an undrilled card of one of the tied pieces.")

    def steps(self, state: State) -> Iterator[Step]:
        if _pick_due(state) == AT:
            yield from (Pick(AT, cell) for cell in _starts(state.wyrms))
        elif state.tied:
            yield from (Pick(KEEP, min(piece, key=CELLS.index)) for piece in state.tied)
        else:
            for button in BUTTONS:
                with suppress(Illegal):
                    press(state, button)
                    yield button

    def roll(self, state: State, rng: Random) -> Step:
        cards = rng.sample(WYRM_CARDS, self.wyrms) + rng.sample(PLAIN_CARDS, len(CELLS) - self.wyrms)
        rng.shuffle(cards)
        return Deal(tuple(cards)) if _has_start(_wyrms_on(tuple(cards))) else self.roll(state, rng)

    def standing(self, state: State) -> Standing:
        outcome = UNFINISHED
        if self.actor(state) is None:
            outcome = LOST if state.wyrms else WON
        return Standing(outcome, (len(state.wyrms) if state.cards else self.wyrms, state.presses))

    def describe(self) -> str:
        return f"({counted(self.wyrms, 'wyrm')}, chase {self.chase})"

    def merit(self, score: tuple[int, ...]) -> tuple[int, ...]:
        return -score[0], -score[1]

    def describe_score(self, score: tuple[int, ...]) -> str:
        return f"{counted(score[0], 'wyrm')} left, {counted(score[1], 'press', 'presses')}"

    def due(self, state: State) -> str:
        if not state.cards:
            return "the island is to be dealt"
        reason = {AT: f"a wyrm is on {CENTRE}", KEEP: "the pieces are tied"}.get(_pick_due(state))
        return f"{reason}, so choose {listed(self.steps(state))}" if reason else "a press is due"

    def _deal(self, cards: tuple[Card, ...]) -> State:
        if len(cards) != len(CELLS):
            raise Illegal(Rule.DEAL, f"The island has {len(CELLS)} cards, but this lists {len(cards)}.")
        check_new_cards(cards, DECK, Rule.DEAL)
        wyrms = _wyrms_on(cards)
        if len(wyrms) != self.wyrms:
            found = counted(len(wyrms), "card")
            raise Illegal(
                Rule.DEAL, f"This has {found} with the Wyrms suit, but the game has 'Wyrms: {self.wyrms}'."
            )
        if not _has_start(wyrms):
            raise Illegal(
                Rule.START, f"Wyrms are on {CENTRE} and all around it, so Steve has nowhere to start."
            )
        return State(cards, wyrms=wyrms)


def is_caught(state: State) -> bool:
    return state.steve in state.wyrms and state.presses > 0


def _pick_due(state: State) -> str:
    if state.tied:
        return KEEP
    if state.steve in state.wyrms:
        return AT
    return ""


def _wyrms_on(cards: tuple[Card, ...]) -> frozenset[Point]:
    return frozenset(cell for cell, card in zip(CELLS, cards, strict=True) if card in WYRM_CARDS)


def _starts(wyrms: frozenset[Point]) -> list[Point]:
    return [cell for cell in NEIGHBOURS[CENTRE] if cell not in wyrms]


def _has_start(wyrms: frozenset[Point]) -> bool:
    return CENTRE not in wyrms or bool(_starts(wyrms))


RULES = Steve
FACTS = {"DECK": DECK, "WYRM_CARDS": WYRM_CARDS, "CELLS": CELLS, "CENTRE": CENTRE, "TOKENS": TOKENS}

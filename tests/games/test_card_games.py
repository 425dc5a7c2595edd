"""Domine, Donsol, Scoundrel and Domino Hunt."""

from random import Random

import pytest

from printkit.games.domino_hunt.notation import Draw
from printkit.games.scoundrel.notation import Deal
from printkit.model.pieces.cards import PACK
from printkit.model.rules import Illegal
from tests.support import check_rule, match, random_game, verdict

ROOM = "[5D 7S 7C 2H]"
HAND = "0-0 0-1 0-2 0-3 0-4 0-5 0-6"
HUNT = "[0-3 1-2 6-6] [3C 2H AH KH 3D]\n[2-5 0-1 1-4] [KC 4S 9D JH 8C]"


@pytest.mark.parametrize(
    ("rule", "before", "legal", "illegal"),
    [
        ("domine.in-set", "", "6a1d", "7a1d"),
        ("domine.once", "4a1d", "1d5a", "4d1a"),
        ("domine.own", f"Hand 1: {HAND}", "6-0", "6-1"),
        ("domine.own", f"Hand 1: {HAND}\n6-0", "6-1", "5-0"),
        ("donsol.deal", "", "[JK joker 2H 3H]", "[2H 3H 4H]"),
        ("donsol.deal", f"{ROOM} 5D escape", "[7S 7C 2H 3H]", "[5D 7C 2H 3H]"),
        ("donsol.take", ROOM, "♦5", "5H"),
        ("donsol.escape", f"{ROOM} run {ROOM} 7S", "7C run", "run"),
        ("donsol.escape", f"Difficulty: normal\n{ROOM} run {ROOM} 7S 7C", "2H", "run"),
        ("donsol.escape", f"Difficulty: hard\n{ROOM} 7S", "7C run", "run"),
        ("scoundrel.deal", "", ROOM, "[5D 7S 7C KH]"),
        ("scoundrel.deal", f"{ROOM} 5D 7S 2H", "[2S 3S 4S]", "[2S 3S 4S 5S]"),
        ("scoundrel.under", f"{ROOM} avoid", "[2S 3S 4S 5S]", "[2S 3S 4S 7S]"),
        ("scoundrel.avoid", f"{ROOM} avoid [2S 3S 4S 5S]", "2S", "avoid"),
        ("scoundrel.avoid", ROOM, "avoid", "5D avoid"),
        ("scoundrel.take", ROOM, "7S", "8S"),
        ("scoundrel.fight", ROOM, "7S/bare", "7S/weapon"),
        ("scoundrel.fight", ROOM, "2H", "2H/bare"),
        ("scoundrel.dull", "[5D 7S 7C 8C] 5D 7S", "7C/weapon", "8C/weapon"),
        ("domino-hunt.play", HUNT, "3C", "4S"),
        ("domino-hunt.hearts", HUNT, "2H+AH", "2H+3D"),
        ("domino-hunt.sluff", HUNT, "3D/1-2", "3D/6-6"),
        ("domino-hunt.sluff", HUNT, "3D/3-0", "3C/0-3"),
        ("domino-hunt.draw", f"{HUNT} KH", "[2-2 3-3]", "[2-2 2-5]"),
        ("domino-hunt.draw", "", "[2-2 3-3 4-4]", "[2H 3H 4H]"),
    ],
)
def test_rules(rule, before, legal, illegal):
    check_rule(rule.partition(".")[0], rule, before, legal, illegal)


@pytest.mark.parametrize(
    ("log", "score"),
    [
        ("Domine\n4a1d 3a5d", (0, 1)),
        ("Domine\n6a1d 2a2d", (0, 1)),
        ("Domine\n3a3d 2a2d", (1, 0)),
        ("Domine\n3a4d 2a3d", (1, 1)),
        (f"Donsol\n{ROOM} 5D 7S 7C", (12, 3)),
        ("Donsol\n[10D 3S 4C 2H] 10D 3S 4C", (17, 3)),
        ("Donsol\n[JD JK 7C 2H] JD JK 7C", (11, 3)),
        ("Donsol\n[JK 2S 3S 4S] JK", (0, 1)),
        ("Donsol\n[AS 2H 3S 4S] AS 2H run [KH 3S 4S 5S] KH", (6, 3)),
        ("Scoundrel\n[AS 2H 9H 3S] AS 2H 9H [4S 5S 6H] 6H", (14, 4)),
        ("Scoundrel\n[5D 7S 9C 6C] 5D 7S 9C [2S 3S 4S] 6C", (8, 4)),
        (f"Domino Hunt\n{HUNT} 3C", (3, 3)),
        (f"Domino Hunt\n{HUNT} 3D", (1, 3)),
        (f"Domino Hunt\n{HUNT} 3D/0-3", (2, 3)),
        (f"Domino Hunt\n{HUNT} AH\nP1: 2H", (3, 2)),
        (f"Domino Hunt\n{HUNT} AH+KH [0-0 2-2]\nP1: 2H\nP2: KC", (4, 3)),
    ],
)
def test_known_values(log, score):
    found = verdict(f"Game: {log}")
    assert (found.status, found.score) == ("legal", score)


def test_the_last_players_going_out_together_draw():
    deal = "[0-6 1-5 0-5] [6D 5D 2C 3C 4C] [2-4 3-3 1-4] [5H 7C 8C 9C TC]"
    assert verdict(f"Game: Domino Hunt\n{deal} 6D 5H").outcome == "draw"


@pytest.mark.parametrize(
    "hands",
    [f"Hand 1: {HAND} 1-1", f"Hand 1: {HAND}\nHand 2: {HAND}", f"Hand 1: {HAND.replace('0-0', '0-9')}"],
)
def test_impossible_hands_are_unreadable(hands):
    found = verdict(f"Game: Domine\n{hands}")
    assert (found.status, found.error.line) == ("unreadable", hands.count("\n") + 2)


def test_avoided_cards_come_back_in_order_and_the_last_room_has_two():
    played = match(f"Game: Scoundrel\n{ROOM} avoid")
    rules, last_rooms = played.rules, played.state._replace(unseen=frozenset())
    cards = last_rooms.under
    assert rules.apply(last_rooms, Deal(cards)).room == cards
    with pytest.raises(Illegal, match="5D is next"):
        rules.apply(last_rooms, Deal(cards[::-1]))


def test_a_draw_across_a_reshuffle_must_empty_the_old_deck():
    played = match(f"Game: Domino Hunt\n{HUNT}")
    held = played.state.seats[0].cards | played.state.seats[1].cards
    last, *discards = [card for card in PACK if card not in held]
    state = played.state._replace(deck=frozenset([last]), cards_due=2)
    assert len(played.rules.apply(state, Draw(cards=(discards[0], last))).deck) == len(discards) - 1
    with pytest.raises(Illegal) as refusal:
        played.rules.apply(state, Draw(cards=tuple(discards[:2])))
    assert refusal.value.rule == "domino-hunt.reshuffle"


def test_a_view_holds_nothing_of_the_other_hands():
    rules = match("Game: Domino Hunt\nSeats: 3").rules
    for _, _, state in random_game(rules, Random(1)):
        view = rules.view(state, 1)
        assert len(view.deck | view.seats[1].cards) == 52
        assert not any(seat.dominoes | seat.cards for seat in view.seats[::2])
        assert rules.standing(view) == rules.standing(state)

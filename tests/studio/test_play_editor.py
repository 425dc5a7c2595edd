"""Tapping in the board on one's table."""

import pytest

from tests.studio.phone import Phone


def editor(address):
    return Phone.started(f"way=board&game={address}")


@pytest.mark.parametrize(
    ("game", "taps", "fields", "position"),
    [
        ("capture&size=1x2", "second a1 line b1-c1", {"mover": "P2"}, "1x2 -./I2I./-- P2 0-1"),
        ("pipelayer&size=3", "b2 second d2", {}, "3 b1-b3 c2-e2 P1"),
        ("hexapawn", "b1 b2", {"mover": "P2"}, "BBB/.W./W.W P2"),
        ("pegs&board=triangle", "clear a5 b5", {}, "./../.../..../oo... any"),
        ("phutball&size=9x7", "d8 ball a1 d7", {}, "9x7 ball d7 men d8 P1"),
        ("hako", "NE m13 day n13", {"roll": "dusk"}, "m13=NE n13=day P1 unpainted rolled dusk"),
    ],
)
def test_a_board_is_tapped_in_and_gets_a_hint(game, taps, fields, position):
    phone = editor(game)
    for name in taps.split():
        phone.press(f'[name=tap][value="{name}"]')
    phone.reload().press("#ask", **fields)
    assert f"Position: {position}\n" in phone.log()
    assert phone.has("#news .notice")
    while phone.has(".hinted"):
        phone.tap(phone.names(".hinted")[0])
    assert phone.verdict().status == "legal"
    assert len(phone.steps) == 1 or "whatever" in phone.text("#news")


@pytest.mark.parametrize(
    ("game", "taps", "reason"),
    [("hexapawn", "b2", "pawns"), ("pipelayer&size=3", "b2 d2 f2", "pipe"), ("hako", "m13 k11", "k11")],
)
def test_an_impossible_board_is_refused_and_kept(game, taps, reason):
    phone = editor(game).tap(*taps.split()).press("#ask")
    assert reason in phone.text("[role=alert]")
    assert phone.form["taps"].split("_") == taps.split()


def test_undo_brings_back_a_board_that_was_cleared():
    phone = editor("hexapawn").tap("b1", "b2").press("#clear").press("#undo").press("#ask", mover="P2")
    assert "BBB/.W./W.W" in phone.log()


def test_dice_can_be_tapped_in_beyond_the_cells_first_shown():
    phone = editor("hako").tap("m13", "n13", "o13", "p13", "q13").press("#ask")
    assert "q13=day" in phone.log()


def test_a_board_can_be_changed_after_its_hint():
    phone = editor("hexapawn").tap("b1", "b2").press("#ask", mover="P2")
    phone = Phone(phone.reload().page.select_one("#edit")["href"].partition("#")[2])
    assert "BBB/W../W.W P2" in phone.tap("b2", "a2").press("#ask").log()


def test_a_board_with_no_peg_is_refused():
    assert "peg" in editor("pegs").press("#clear").press("#ask").text("[role=alert]")

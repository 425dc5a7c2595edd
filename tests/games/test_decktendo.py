"""Hexris, Six Sigma and Shovelin' Steve 2."""

import pytest

from printkit.games.hexris.well import Tile, settle
from printkit.games.steve.island import CELLS
from printkit.games.steve.rules import PLAIN_CARDS, WYRM_CARDS
from printkit.model.pieces.decktet import BY_CODE
from printkit.model.search.budget import Budget
from printkit.play.table import strategy_for
from tests.support import check_rule, match, verdict

LOST_FIGHT = "up [4YK] a [3]"


def island(*wyrms, chase=0):
    """Headers and a deal with wyrms on these cells: the first on an Ace, the next on a 2, and so on."""
    enemies, plain = dict(zip(wyrms, WYRM_CARDS, strict=False)), iter(PLAIN_CARDS)
    cards = " ".join(str(enemies.get(str(cell)) or next(plain)) for cell in CELLS)
    return f"Wyrms: {len(wyrms)}\nChase: {chase}\n[{cards}]"


DRILL_ROW_4 = "l l l a*3 r a*3 r a*3 r r r r a*3 l a*3 l a*3 l a*3"


@pytest.mark.parametrize(
    ("rule", "before", "legal", "illegal"),
    [
        ("hexris.draw", "", "[The Castle, 9SM]", "[7SK]"),
        ("hexris.draw", "[AM AS] d", "[AW]", "[aceofmoons]"),
        ("hexris.draw", "[AM AS] d", "[AW]", "[PMSL]"),
        ("hexris.select", "[AM AS]", "select", "up select"),
        ("six-sigma.explore", "up [3SK] up", "[2MK]", "[painter]"),
        ("six-sigma.explore", "up", "[2MK]", "[7]"),
        ("six-sigma.event", "up [2WL]", "select a", "down"),
        ("six-sigma.fight", "up [3SK]", "a", "a [3] a"),
        ("six-sigma.fight", "up", "[3SK] a", "[AS] a"),
        ("six-sigma.roll", "up [3SK] a", "[0]", "[11]"),
        ("six-sigma.lose", LOST_FIGHT, "lose-knots", "lose-moons"),
        ("six-sigma.lose", LOST_FIGHT, "lose-knots", "back-down"),
        ("six-sigma.back", f"{LOST_FIGHT} lose-knots", "back-down", "back-left"),
        ("steve.deal", "Wyrms: 1", island("d7").split("\n")[2], island("d7", "d1").split("\n")[2]),
        ("steve.start", island("d4", "d5"), "at-c4", "at-d5"),
        ("steve.start", island("d4"), "at-c4", "left"),
        ("steve.move", island("d5"), "down", "up"),
        ("steve.move", f"{island('d7')} l l l", "right", "up"),
        ("steve.hose", f"{island('d7')} b up", "up", "left"),
        ("steve.hose", f"{island('d7')} l l b l", "start", "l"),
        ("steve.drill", f"{island('d7')} a a a", "left a", "a"),
        ("steve.keep", f"{island('d7', 'd1')} {DRILL_ROW_4}", "keep-c5", "keep-c4"),
        ("steve.keep", f"{island('d7', 'd1')} {DRILL_ROW_4}", "keep-d1", "left"),
    ],
)
def test_rules(rule, before, legal, illegal):
    check_rule(rule.partition(".")[0], rule, before, legal, illegal)


@pytest.mark.parametrize(
    ("log", "outcome", "score"),
    [
        ("Hexris\nLevel: hard\n[AM 2MK] d [3MW] d [4MS] d [5ML] u [6MW]", "ended", (0,)),
        ("Hexris\n[AM 2MK] d [3MW] d [4MS] d [5ML] d [6MW] d [7ML] d", "unfinished", (21_000,)),
        ("Hexris\n[AM 2MK] d [3MW] a d [4MS] d [5ML] d [6MW] d [7ML] d", "unfinished", (0,)),
        ("Six Sigma\nFloors: 1\nup [AM]", "won", (1, 3)),
        (f"Six Sigma\n{LOST_FIGHT} lose-knots back-down left [AW]", "unfinished", (0, 3)),
        (
            f"Six Sigma\n{LOST_FIGHT} lose-knots back-down up a [1] lose-knots back-down up a [1]",
            "unfinished",
            (0, 1),
        ),
        (
            f"Six Sigma\n{LOST_FIGHT} lose-knots back-down up a [1] lose-knots back-down up a [1] lose-knots",
            "lost",
            (0, 0),
        ),
        (f"Steve\n{island('d5')} b u b", "won", (0, 3)),
        (f"Steve\n{island('d7', 'd5')} start start start b u b b", "unfinished", (1, 7)),
        (f"Steve\n{island('d7', 'd6')} start start start b u u", "unfinished", (2, 6)),
        (f"Steve\n{island('d7', 'd1')} {DRILL_ROW_4} keep-d1", "unfinished", (1, 33)),
        (f"Steve\n{island('d7')} {DRILL_ROW_4}", "won", (0, 33)),
        (f"Steve\n{island('d7', chase=2)} start*5", "unfinished", (1, 5)),
        (f"Steve\n{island('d7', chase=3)} start*5", "lost", (1, 5)),
        (f"Steve\n{island('d5', chase=3)} start*3 b u", "unfinished", (1, 5)),
    ],
)
def test_standings(log, outcome, score):
    found = verdict(f"Game: {log}")
    assert (found.status, found.outcome, found.score) == ("legal", outcome, score)


def test_a_clearing_can_set_off_another():
    def stack(*codes):
        return tuple(Tile(BY_CODE[code]) for code in codes)

    column = stack("AS", "2SY", "3SK", "AM", "2MK", "3MW", "4MS", "5ML", "6MW", "5SW", "6SY", "7SK", "AW")
    well, removed = settle((column, (), (), (), ()))
    assert (well[0], len(removed)) == (stack("AW"), 12)


@pytest.mark.parametrize(("presses", "suit"), [("select a", "suns"), ("a", "knots"), ("b select a", "knots")])
def test_select_wins_the_upper_suit_unless_a_wipe_comes_between(presses, suit):
    assert sorted(match(f"Game: Six Sigma\nup [3SK] {presses} [9]").state.tokens) == sorted(
        ["knots"] * 3 + [suit]
    )


def test_a_wyrm_tries_up_left_right_and_down_in_that_order():
    assert sorted(map(str, match(f"Game: Steve\n{island('f5', 'b3', chase=1)} start*5").state.wyrms)) == [
        "b4",
        "e5",
    ]


def test_a_way_to_win_the_chase_wins_when_it_is_played():
    log = f"Game: Steve\n{island('d7', 'a4', 'e2', chase=2)}"
    played = match(log)
    line = strategy_for(played).solve(played.state, Budget()).line
    assert verdict(f"{log} {' '.join(map(str, line))}").outcome == "won"


def test_the_shortest_win_is_found_and_called_so():
    played = match(f"Game: Steve\n{island('d6', 'g4')}")
    solution = strategy_for(played).solve(played.state, Budget())
    assert (len(solution.line), solution.detail) == (9, "in the fewest presses")

"""Capture, Pipelayer, Hexapawn, Peg Solitaire and Phutball: rules, known values and best play."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from printkit.games.hexapawn.learning import Training
from printkit.games.hexapawn.machine import boxes, can_be_beaten
from printkit.model.search.budget import Budget, OutOfBudget
from printkit.play.table import strategy_for
from tests.support import check_rule, count_sequences, match, random_game, verdict, verdicts

MACHINE = "Game: Hexapawn\nMachine: matchbox\n"
NEAR_OWN_GOAL = "Size: 5x5\nc2 c1"


@pytest.mark.parametrize(
    ("rule", "before", "legal", "illegal"),
    [
        ("capture.neighbours", "", "a1-b1", "a1-b2"),
        ("capture.neighbours", "", "b1", "b2"),
        ("capture.on-board", "Size: 1x2", "b1-c1", "b2-b3"),
        ("capture.line-free", "a1-b1", "a1-a2", "b1"),
        ("pipelayer.own-dots", "", "b1-b3", "a2-c2"),
        ("pipelayer.own-dots", "", "c1", "a3"),
        ("pipelayer.neighbours", "", "b1-d1", "b1-d3"),
        ("pipelayer.no-crossing", "b1-b3", "a4-c4", "a2-c2"),
        ("pipelayer.no-crossing", "b1-b3 a4-c4", "d2", "b2"),
        ("hexapawn.own-pawn", "", "b2", "b3-b2"),
        ("hexapawn.step", "b2", "a3:b2+", "b2"),
        ("hexapawn.step", "Size: 5x3", "b1-b2", "b1-b3"),
        ("hexapawn.capture", "b2", "a3-b2", "b3xa2"),
        ("hexapawn.capture", "", "a1-a2!?", "a1xa2"),
        ("pegs.holes", "", "5-17", "34-17"),
        ("pegs.holes", "Board: european\nEmpty: b2", "d2-b2", "a1-c1"),
        ("pegs.jump", "d2-d4", "b3xd3", "d1-d3"),
        ("pegs.jump", "Numbering: column-row", "42*44", "41*43"),
        ("pegs.straight", "Board: triangle\nEmpty: c3", "a1-c3", "a5-c3"),
        ("phutball.place", "h11", "j11", "h11"),
        ("phutball.place", "", "p19", "i5"),
        ("phutball.place", "", "a1", "h10"),
        ("phutball.jump", "h11 h12", "h10-h13", "h10-h12"),
        ("phutball.jump", "h11 j12", "h10-h12-k12", "h10-h12-h10"),
        ("phutball.sides", "Size: 5x5\nd4 e5 d3", "c3-e3", "c3-f6"),
        ("phutball.sides", "Size: 5x5\nc4 c5 d5 a1", "c3-c6", "c3-c6-e4"),
        ("phutball.own-goal", NEAR_OWN_GOAL, "a1", "c3-c0"),
    ],
)
def test_rules(rule, before, legal, illegal):
    check_rule(rule.partition(".")[0], rule, before, legal, illegal)


@pytest.mark.parametrize(
    ("log", "outcome", "score"),
    [
        ("Capture\nSize: 1x2\na1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2\nP1: b1-b2", "P1", (2, 0)),
        ("Capture\nSize: 1x2\nb1-b2 a1-b1 a2-b2 a1-a2 b1-c1 b2-c2 c1-c2", "P2", (0, 2)),
        ("Pipelayer\nSize: 3x2\nb2 d4 b4", "P1", ()),
        ("Pipelayer\nSize: 2\nc1 b2 c5 d2", "P2", ()),
        ("Hexapawn\nSize: 3x1\na2", "P1", ()),
        ("Pegs\nd2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5", "lost", (26,)),
        ("Phutball\nSize: 5x5\nc4 c5 c3-c6", "P1", ()),
        ("Phutball\nSize: 5x5\nc2 a5 c3-c1", "unfinished", ()),
        ("Phutball\nSize: 5x5\nc2 d1 c3-c1 c1-e1", "P2", ()),
        ("Phutball\nSize: 5x5\nc4 d4 c3-c5-e3", "unfinished", ()),
        (f"Phutball\nOwn goal: loses\n{NEAR_OWN_GOAL} c3-c0", "P2", ()),
    ],
)
def test_endings(log, outcome, score):
    found = verdict(f"Game: {log}")
    assert (found.status, found.outcome, found.score) == ("legal", outcome, score)


def test_a_full_phutball_pitch_with_no_jump_is_a_draw():
    rules = match("Game: Phutball\nSize: 5x5").rules
    full = rules.start()._replace(men=frozenset(rules.points[1:]) - {rules.start().ball})
    assert rules.standing(rules.apply(full, (rules.points[0],))).outcome == "unfinished", (
        "there is a jump upward"
    )
    corner = full._replace(ball=rules.points[0], men=frozenset(rules.points[2:]), mover=0)
    assert rules.standing(rules.apply(corner, (rules.points[1],))).outcome == "draw"


def test_a_peg_chain_that_fails_counts_for_nothing():
    assert verdict("Game: Pegs\nd2-d4-d6").score == (32,)


def test_capture_warns_of_two_slips_that_are_legal():
    (dots,) = verdict("Game: Capture\nSize: 2x2\nP1: a1-b1\nP2: b1-b2\nP1: a2-b2\nP2: a1-a2").notes
    (names,) = verdict("Game: Capture\nSize: 1x1\na1-b1 b1-b2 a2-b2 a1-a2").notes
    assert "'Size: 1x1'" in dots and "extra turn" in names


def solve(log):
    played = match(f"Game: {log}")
    strategy = strategy_for(played)
    return played, strategy.solve(played.state, Budget(positions=strategy.positions))


@pytest.mark.parametrize(
    ("log", "outcome", "detail"),
    [
        ("Capture\nSize: 1x1", "P2", "by 1 box"),
        ("Capture\nSize: 1x2", "draw", ""),
        ("Capture\nSize: 2x2", "P1", "by 2 boxes"),
        ("Capture\nSize: 2x3", "P2", "by 2 boxes"),
        *((f"Pipelayer\nSize: {size}", "P1", "") for size in (2, 3, 5)),
        ("Hexapawn", "P2", ""),
        ("Hexapawn\nSize: 4x4", "P1", ""),
    ],
)
def test_known_winners(log, outcome, detail):
    assert solve(log)[1][::3] == (outcome, detail)


@pytest.mark.parametrize("headers", ["", "Board: triangle\nFinish: a1", "Board: european"])
def test_a_peg_solution_wins_when_it_is_played(headers):
    played, solution = solve(f"Pegs\n{headers}")
    assert (
        verdict(f"Game: Pegs\n{headers}\n{' '.join(map(played.rules.spell, solution.line))}").outcome == "won"
    )


def test_only_an_exhaustive_search_calls_pegs_lost():
    played = match("Game: Pegs\nBoard: european\nEmpty: d4")
    with pytest.raises(OutOfBudget):
        strategy_for(played).solve(played.state, Budget(positions=20_000))


@pytest.mark.parametrize(
    ("log", "skip"), [("Pipelayer\nSize: 3", 8), ("Capture\nSize: 2x3", 8), ("Hexapawn\nSize: 4x3", 2)]
)
def test_solvers_agree_with_plain_minimax(log, skip):
    played = match(f"Game: {log}")
    rules, strategy = played.rules, strategy_for(played)

    @cache
    def value(state):
        """For P1: the margin, where there is a score."""
        outcome, score = rules.standing(state)
        if rules.actor(state) is None:
            return score[0] - score[1] if score else (outcome == "P1") - (outcome == "P2")
        return (min if rules.actor(state) else max)(
            value(rules.apply(state, step)) for step in rules.steps(state)
        )

    states = [state for seed in range(6) for state, _, _ in list(random_game(rules, Random(seed)))[skip:]]
    assert len(states) > 10
    for state in states:
        solution = strategy.solve(state, Budget())
        assert solution.outcome == ("draw" if not value(state) else "P1" if value(state) > 0 else "P2")
        assert all(value(rules.apply(state, step)) == value(state) for step in solution.steps)


def test_hexapawn_counts():
    assert count_sequences(match("Game: Hexapawn").rules, 8) == [3, 10, 28, 56, 70, 64, 20, 0]
    assert count_sequences(match("Game: Hexapawn\nSize: 4x4").rules, 7) == [4, 16, 66, 280, 1170, 4548, 16684]
    assert Counter(box.turn for box in boxes()) == {1: 2, 2: 10, 3: 7}
    rules = match("Game: Hexapawn").rules

    def games(state):
        following = [
            games(rules.apply(state, step)) for step in rules.steps(state) if rules.actor(state) is not None
        ]
        return sum(following, Counter()) or Counter([rules.standing(state).outcome])

    assert games(rules.start()) == {"P1": 64, "P2": 70}


def peg_layers(rules, depth):
    layer = Counter([rules.start()])
    for _ in range(depth):
        following = Counter()
        for state, ways in layer.items():
            for jump in (step for step in rules.steps(state) if len(step) == 2):
                following[rules.apply(state, jump)] += ways
        layer = following
        yield layer


def test_peg_counts():
    assert [layer.total() for layer in peg_layers(match("Game: Pegs").rules, 6)] == [
        4,
        12,
        60,
        400,
        2960,
        24600,
    ]
    rules = match("Game: Pegs\nBoard: triangle\nFinish: a1").rules
    *_, last = peg_layers(rules, 13)
    assert (last.total(), sum(ways for state, ways in last.items() if rules.is_won(state))) == (29_760, 6_816)


def test_a_lost_bead_is_gone_in_both_mirror_images():
    loss = f"{MACHINE}a1-a2 c3-c2 a2xb3\n"
    assert verdicts(f"{loss}{MACHINE}c1-c2 a3-a2")[1].error.rule == "hexapawn.bead"
    assert verdicts(f"{loss}{MACHINE}c1-c2 b3-b2")[1].status == "legal"
    assert verdicts(f"{loss}Game: Hexapawn\nc1-c2 a3-a2\n{MACHINE}c1-c2 a3-a2")[1].status == "legal"


@pytest.mark.parametrize(
    "game", ["a1-a2 c3-c2", "a1-a2 c3-c2\nBlack: resign", "a1-a2 c3-c2 a2xb3\nResult: Black"]
)
def test_only_a_legal_finished_game_trains(game):
    assert verdicts(f"{MACHINE}{game}\n{MACHINE}a1-a2 c3-c2")[1].status == "legal"


def test_the_machine_is_always_unbeatable_after_9_to_14_losses():
    for seed in range(15):
        training, rng = Training(), Random(seed)
        while can_be_beaten(training.gone):
            training.simulate(25, rng)
        assert 9 <= len(training.losses) <= 14
        assert all(box.left(training.gone) for box in boxes())


def test_the_machine_needs_the_small_board():
    assert "plays only 3x3" in verdict(f"{MACHINE}Size: 4x4").error.message

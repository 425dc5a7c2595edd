"""Positions written as one line."""

from random import Random

import pytest

from printkit.games.catalog import catalog
from printkit.model.rules import Illegal
from tests.support import match, random_game, verdict

SETTINGS = [
    ("capture", {"size": "3x3"}),
    ("capture", {"size": "1x4"}),
    ("pipelayer", {"size": 3}),
    ("hexapawn", {}),
    ("hexapawn", {"size": "5x4"}),
    ("hexapawn", {"size": "4x1"}),
    ("pegs", {}),
    ("pegs", {"board": "european", "finish": "e1"}),
    ("pegs", {"board": "triangle"}),
    ("phutball", {"size": "5x5"}),
    ("phutball", {"size": "5x9", "own_goal": "loses"}),
    ("hako", {}),
    ("hako", {"painted": "P1"}),
]
RING = "m13=day m14=S n13=W m12=N"
EIGHT = "m13=day n13=day o13=day p13=day m14=day n14=day o14=day p14=day"


@pytest.mark.parametrize(("name", "options"), SETTINGS)
def test_a_log_from_any_position_of_a_game_goes_on_as_that_game_did(name, options):
    rules = catalog().find(name).rules(**options)
    head = f"Game: {name}\n" + ("Own goal: loses\n" if "own_goal" in options else "")
    for seed in range(2):
        history = list(random_game(rules, Random(seed), most=32))
        states = [rules.start(), *(after for _, _, after in history)]
        for count, state in enumerate(states):
            line = rules.write_position(state)
            assert not set(line) & set("#,;'\"()")
            read = match(f"{head}Position: {line}")
            assert read.rules.write_position(read.state) == line
            assert (read.actor, read.standing) == (rules.actor(state), rules.standing(state))
            for _, step, _ in history[count:]:
                read.play([step], 1)
            assert read.rules.write_position(read.state) == rules.write_position(states[-1])


@pytest.mark.parametrize(
    ("name", "line", "steps", "outcome", "score"),
    [
        ("capture", "2x2 -./I1I./-./.../.. P1 1-0", "b3-c3", "unfinished", (1, 0)),
        ("capture", "1X2 --/i2i./-- p1", "c1-c2", "draw", (1, 1)),
        ("pipelayer", "3 b1-b3 b3-b5 c2-e2 c4-e4 P1", "b5-b7", "P1", ()),
        ("hexapawn", "B.../..B./.W../W..W white", "b2xc3", "unfinished", ()),
        ("hexapawn", "BBB / .W. / W.W, Black to move.", "a3xb2", "unfinished", ()),
        ("phutball", "9 x 7 ball d7, men d8, e1; P1.", "d7-d9", "P1", ()),
        ("pegs", ".../.o./...o.../......./......./.../... d4", "d2-d4", "won", (1,)),
        ("phutball", "9x7 ball d7 men d8 P1", "d7-d9", "P1", ()),
        ("hako", f"{RING} P2 painted rolled side by side", "l13=NE", "P2", ()),
    ],
)
def test_a_typed_position_is_played_on(name, line, steps, outcome, score):
    found = verdict(f"Game: {name}\nPosition: {line}\n{steps}")
    assert (found.status, found.outcome, found.score, found.steps) == ("legal", outcome, score, 1)


@pytest.mark.parametrize(
    ("name", "line", "reason"),
    [
        ("capture", "1x1 -/II/- P1", "write 1 or 2"),
        ("capture", "1x1 -/I1./- P1", "lacks a side"),
        ("capture", "1x1 -/I1I/- P1 0-1", "score 1-0"),
        ("capture", "1x1 -/II P1", "3 rows, not 2"),
        ("capture", "1x1 --/../- P1", "1 mark"),
        ("capture", "1x1 -/I.2/- P1", "2 marks"),
        ("capture", "1x1 -/../-", "who is to move"),
        ("capture", "99x1 -/../- P1", "1 to 25"),
        ("pipelayer", "3 b3-d3 c2-c4 P1", "crosses"),
        ("pipelayer", "3 b1-b3 b1-b3 P1", "twice"),
        ("pipelayer", "3 b1-b3 P1", "take turns"),
        ("pipelayer", "3 b1-b5 P2", "not a pipe"),
        ("pipelayer", "3 b1-b3 b3-b5 b5-b7 c2-e2 c4-e4 c6-e6 P1", "already joined"),
        ("hexapawn", "BBB/W../WWW P1", "4 pawns"),
        ("hexapawn", "WBB/.../.WW P1", "far row"),
        ("hexapawn", "BBB/../WWW P1", "differ in length"),
        ("hexapawn", "BBB/.K./WWW P1", "does not belong"),
        ("hexapawn", ".../.../WWW P1", "no pawn"),
        ("hexapawn", "BBB/.../WWW P2\nMachine: matchbox", "whole games"),
        ("hexapawn", "BBB/.../WWW P1\nSize: 4x4", "Size is 3x3 in this position"),
        ("pegs", "o/oo/o.o", "fit no board"),
        ("pegs", "o/oo/ooo/oooo/ooooo", "one empty hole"),
        ("pegs", "./oo/ooo/oooo/ooooo g7", "cannot be g7"),
        ("phutball", "9x7 ball d5 men d5 P1", "d5 twice"),
        ("phutball", "9x7 ball d5 men h5 P1", "off the pitch"),
        ("phutball", "9x7 ball d10 P1", "off the pitch"),
        ("phutball", "9x7 men d5 P1", "where the ball is"),
        ("phutball", "9x7 ball d5 P1 won", "cannot have won"),
        ("hako", "m13=N m13=S P1", "two dice"),
        ("hako", "m13=N m14=S a1=N a2=N P1", "not joined"),
        ("hako", f"{EIGHT} q13=N P1", "only 8"),
        ("hako", EIGHT.replace("m13", "a1") + " P1", "no neighbour"),
        ("hako", f"{RING} l13=E k13=N P1", "surrounded before"),
        ("hako", f"{RING} l13=E P1 rolled dusk", "nobody rolls"),
        ("hako", "m13=N P1 rolled noon", "name a face"),
    ],
)
def test_an_impossible_position_is_refused_with_its_reason(name, line, reason):
    found = verdict(f"Game: {name}\nPosition: {line}")
    assert found.status == "unreadable" and reason in found.error.message


@pytest.mark.parametrize("dice", [RING, EIGHT])
def test_a_roll_binds_the_next_step_alone(dice):
    played = match(f"Game: Hako\nPosition: {dice} P1 rolled night")
    steps = list(played.rules.steps(played.state))
    assert {str(step).partition("=")[2] for step in steps} == {"night"}
    with pytest.raises(Illegal, match="not what was rolled"):
        played.play([steps[0]._replace(face=0)], 1)
    played.play(steps[:1], 1)
    assert len({step.face for step in played.rules.steps(played.state)}) == 16

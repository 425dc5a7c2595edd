"""What must hold for any game on the shelf. A game that is added later is covered too."""

import csv
import json
import re
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.art.look import Look
from printkit.base.decoding import read_text
from printkit.documents.replay.scenes import fault_scene, scene
from printkit.documents.report import Reporter
from printkit.drawing.theme import COLOUR
from printkit.games.catalog import catalog
from printkit.model.capabilities import HidesHands
from printkit.model.game import RULE_NAMES
from printkit.model.rules import CHANCE, Illegal
from printkit.play.session import Session
from printkit.play.table import GameTable
from printkit.referee.judge import judge
from printkit.referee.reading.lines import split_lines
from printkit.referee.verdict import verdict_of
from tests.support import Aimless, match, random_game, verdict, verdicts

EXAMPLES = Path(__file__).parents[2] / "examples"
GENERATED = Path(__file__).parents[1] / "logs/generated"
REPORTER = Reporter()

every_game = pytest.mark.parametrize("game", list(catalog()), ids=lambda game: game.id)


def example(game, suffix=""):
    return (EXAMPLES / f"{game.id}{suffix}.log").read_text("utf-8")


@every_game
def test_the_example_is_whole_and_the_mistake_is_on_its_last_line(game):
    whole, mistake = verdict(example(game)), verdict(example(game, "-mistake"))
    assert (whole.game, whole.status) == (game.id, "legal") and whole.outcome != "unfinished"
    assert mistake.status == "illegal"
    assert "#" in example(game) and mistake.error.line == len(example(game, "-mistake").splitlines())


@every_game
def test_a_session_reads_back_the_same_and_can_be_undone(game):
    for seed in range(6):
        table = GameTable(Session.start(game, {}), range(4), seed)
        session, aimless = table.session, Aimless(table.rules)
        empty, start = session.log_text(), session.match.state
        while session.actor is not None and len(session.match.steps) < 80:
            table.advance(aimless)
        found = verdict(session.log_text())
        assert (found.status, found.steps) == ("legal", len(session.match.steps))
        assert (found.outcome, found.score) == session.match.standing
        while session.undo() is not None:
            pass
        assert (session.log_text(), session.match.state) == (empty, start)


@every_game
def test_our_spelling_of_anothers_games_gets_their_verdicts(game):
    """The expected values come from a separate implementation, and owe nothing to our formatter."""
    name = f"{game.id}-legal.log"
    rows = map(json.loads, (GENERATED / "expected.jsonl").read_text("utf-8").splitlines())
    text = (GENERATED / name).read_text("utf-8")
    for row, judgement in zip(
        (row for row in rows if row["file"] == name), judge(text, catalog()), strict=True
    ):
        if judgement.match.actor is None and judgement.match.declared and not judgement.match.resigned:
            continue  # Only its 'Result:' line says that it is over.
        found = verdict(Session.resume(text, judgement).afresh().log_text()).as_dict()
        known = {key: row[key] for key in ("status", "outcome", "score", "steps") if key in row}
        assert len(known) > 2 and {key: found[key] for key in known} == known


@every_game
def test_only_listed_steps_are_allowed(game):
    rules, rng = game.rules(), Random(1)
    history = [each for seed in range(8) for each in random_game(rules, Random(seed), most=60)]
    choices = [(state, step) for state, step, _ in history if rules.actor(state) != CHANCE]
    pool, refusals = list(dict.fromkeys(step for _, step in choices)), 0
    for state, _ in rng.sample(choices, min(len(choices), 30)):
        before, listed = repr(state), list(rules.steps(state))
        assert len(set(listed)) == len(listed)
        if isinstance(rules, HidesHands):
            assert list(rules.steps(rules.view(state, rules.actor(state)))) == listed
        reachable = {rules.apply(state, step) for step in listed}
        for step in (step for step in pool if step not in listed):
            try:
                after = rules.apply(state, step)
            except Illegal as refusal:
                refusals += 1
                assert refusal.rule in list(game.part(RULE_NAMES))
            else:
                assert after in reachable or is_vaguer_word(after, reachable)
        assert repr(state) == before
    assert refusals


def is_vaguer_word(after, reachable):
    """A Sprouts word may leave open which of several listed lines it means."""
    return after.planes <= {plane for state in reachable for plane in state.planes}


def mangled(text, rng):
    """A log with some of its words swapped, dropped or altered, as tired fingers would."""
    lines = [line.split(" ") for line in text.splitlines()]
    words = [word for line in lines[1:] for word in line if word]
    for line in rng.sample(lines[1:], 2):
        index, word = rng.randrange(len(line)), rng.choice(words)
        at = rng.randrange(len(word))
        line[index] = rng.choice(
            [word, "", word[:at] + rng.choice("0129azi-[]x*/") + word[at + rng.randrange(2) :]]
        )
    return "\n".join(" ".join(line) for line in lines)


@every_game
def test_any_slip_is_reported_and_drawn_without_a_traceback(game):
    rng, statuses = Random(2), set()
    for _ in range(120):
        text = mangled(example(game), rng)
        for judgement in judge(text, catalog()):
            found = verdict_of("slip.log", judgement)
            statuses.add(found.status)
            assert "{" not in REPORTER.report("any.log", judgement)
            if found.error:
                typed = text.splitlines()[found.error.line - 1]
                assert typed[found.error.column - 1 :].startswith(found.error.text)
            if found.status == "illegal":
                look = Look(COLOUR, judgement.match.players.names)
                assert fault_scene(judgement.match, judgement.fault, "", look).drawing.shapes
    assert {"illegal", "unreadable"} <= statuses


@every_game
@given(st.data())
def test_any_text_at_all_gives_a_verdict(game, data):
    pieces = [
        *example(game).split(),
        *"[]\n\n\n:,;#-*→'\"\t",
        "resign",
        "Result:",
        "Players:",
        "Game:",
        "9" * 5000,
    ]
    words = data.draw(st.lists(st.sampled_from(pieces) | st.text(max_size=4), max_size=25))
    text = f"Game: {game.id}\n" + data.draw(st.sampled_from([" ", ""])).join(words)
    for judgement in judge(text, catalog()):
        place = re.match(r"any.log:(\d+):", REPORTER.report("any.log", judgement))
        assert 1 <= int(place[1]) <= len(split_lines(text))


@every_game
def test_every_position_is_drawn_and_told(game):
    rules = game.rules()
    steps = [rules.spell(step) for _, step, _ in islice(random_game(rules, Random(5)), 40)]
    for played in (match(example(game)), match(f"Game: {game.id}\n{' '.join(steps)}")):
        look = Look(COLOUR, played.players.names, last=played.state)
        for count in range(1, len(played.steps) + 1):
            shown = scene(played, count, look)
            assert shown.caption.endswith((".", "!")) and "{" not in shown.caption + shown.in_text
            assert shown.drawing.width < 125 and shown.drawing.height < 115


def as_spreadsheet(text, delimiter, quoting=csv.QUOTE_MINIMAL):
    """A header's key and value in two cells, and each other word in its own, with Excel's padding."""
    output = StringIO()
    for line in text.splitlines():
        line, mark, comment = line.partition("#")
        key, colon, value = line.partition(":")
        cells = [key, value.strip()] if colon and value.strip() and not key[0].isdigit() else line.split()
        cells += [mark + comment] * bool(mark)
        csv.writer(output, delimiter=delimiter, quoting=quoting).writerow(cells + [""] * (12 - len(cells)))
    return output.getvalue()


SAVED = {
    "windows": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "notepad utf-8": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "notepad ansi": lambda text: text.replace("-", "–").replace("'", "’").encode("cp1252"),
    "shouted": lambda text: text.upper().encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "excel csv": lambda text: as_spreadsheet(text, ",").encode("cp1252"),
    "excel csv utf-8": lambda text: as_spreadsheet(text, ",").encode("utf-8-sig"),
    "excel semicolons": lambda text: as_spreadsheet(text, ";").encode("cp1252"),
    "excel unicode text": lambda text: as_spreadsheet(text, "\t").encode("utf-16"),
    "all quoted": lambda text: as_spreadsheet(text, ",", csv.QUOTE_ALL).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_examples_give_the_same_verdicts_however_they_are_saved(way):
    def essentials(text):
        return [
            (v.game, v.status, v.outcome, v.score, v.steps, v.error and (v.error.line, v.error.rule))
            for v in verdicts(text)
        ]

    for path in sorted(EXAMPLES.glob("*.log")):
        text = path.read_text("utf-8").replace("Ann", "Zoë")
        assert essentials(read_text(BytesIO(SAVED[way](text)))) == essentials(text), path.name
